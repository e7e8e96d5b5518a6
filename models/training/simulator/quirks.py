"""Ways of handling dice that training sees and films do not, so that a network cannot learn one choreography."""

from dataclasses import dataclass

from scenes.chance import Chance


@dataclass
class Quirks:
    """Lengths are in sides of a die."""

    hand_size: float = 1
    cup_size: float = 1
    throw_reach: float = 1  # Scales how far from its aim a throw is let go.
    throw_height: float = 1
    hover_seconds: float = 0  # For which the hand stays where it let go.
    lift_height: float = 3
    lift_back: float = 2
    lift_tipping: float = 2.3
    swirls: int = 0  # Of a slammed cup, before it is lifted.
    palm_grip: float = 0  # 1 sets a die aside from under the palm.
    set_down_seconds: float = 0.05
    heap_radius: float = 1.2

    @staticmethod
    def drawn(chance: Chance) -> "Quirks":
        return Quirks(
            hand_size=chance.scale(0.8, 1.35),
            cup_size=chance.scale(0.8, 1.25),
            throw_reach=chance.pick([0.3, 0.6, 1, 1, 1.3]),
            throw_height=chance.pick([0.8, 1, 1, 1.5, 2.2]),
            hover_seconds=chance.pick([0, 0, 0.2, 0.6]),
            lift_height=chance.between(2.5, 9),
            lift_back=chance.between(0, 4),
            lift_tipping=chance.pick([1.8, 2.3, 3.1, 3.1]),
            swirls=chance.pick([0, 0, 0, 3]),
            palm_grip=chance.pick([0, 0, 0, 0.5, 1]),
            set_down_seconds=chance.pick([0, 0.05, 0.15, 0.4]),
            heap_radius=chance.between(1, 2.6),
        )
