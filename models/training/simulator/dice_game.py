"""Legal Greed or Farkle, played by people with habits."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from clips.scoring import points, scoring_groups
from scenes.chance import Array, Chance
from simulator.dice_moves import DiceMoves
from simulator.hands import Arm

GREED_OPENING = 500
ALL = list(range(6))


@dataclass
class Habits:
    game: str
    throw: str
    keep: str
    carry: str
    passing: str
    players: int
    tilt: int
    tray: bool
    pointing: bool
    bystander: bool

    @staticmethod
    def drawn(chance: Chance) -> "Habits":
        return Habits(
            game=chance.pick(["greed", "farkle"]),
            throw=chance.pick(["hand", "hand", "pour", "slam"]),
            keep=chance.pick(["strip", "near", "stay"]),
            carry=chance.pick(["slide", "lift"]),
            passing=chance.pick(["scoop", "scoop", "handover"]),
            players=chance.whole(2, 4),
            tilt=chance.pick([0, 10, 20, 30, 40, 50]),
            tray=chance.odds(0.25),
            pointing=chance.odds(0.35),
            bystander=chance.odds(0.3),
        )


class DiceGame:
    def __init__(self, moves: DiceMoves, habits: Habits) -> None:
        self.moves, self.habits, self.world, self.chance = moves, habits, moves.world, moves.chance
        sides = sorted(self.chance.rng.permutation(4)[: habits.players])
        self.bearings = [side * np.pi / 2 + self.chance.between(-0.3, 0.3) for side in sides]
        self.arms = [self.world.add_arm(bearing, self.chance.pick([3, 7, 7])) for bearing in self.bearings]
        for arm in self.arms:
            arm.size *= moves.quirks.hand_size
        if habits.bystander:
            self.world.fidgeting.append(self.world.add_arm(self.chance.pick([2.2, 4.1]), self.chance.between(-1, 2)))
        self.player, self.accrued, self.loose = 0, 0, ALL
        self.scores = [0] * habits.players
        self.steps: list[list[Any]] = []
        self.times: list[float] = []

    @property
    def arm(self) -> Arm:
        return self.arms[self.player]

    def _in_field(self, place: Array) -> bool:
        return bool(0.1 < place[0] < 0.9 and 0.12 < place[1] < (0.76 if self.habits.keep == "strip" else 0.88))

    def _roll(self) -> list[str]:
        aim = self.world.camera.on_table(self.chance.between(0.35, 0.65), self.chance.between(0.38, 0.55))
        if self.habits.throw == "slam":
            self.moves.slam(self.arm, self.loose, aim)
        else:
            throw = self.moves.pour if self.habits.throw == "pour" else self.moves.throw
            throw(self.arm, self.loose, aim, self._in_field)
        faces = [self.moves.face(die) for die in self.loose]
        self.steps.append(["roll", faces])
        self.times.append(self.moves.landings[-1]["time"])
        self.world.wait(self.chance.between(0.2, 1.1))
        if self.habits.pointing and self.chance.odds(0.5):
            self.moves.point_at(self.arm, [self.chance.pick(self.loose) for _ in range(self.chance.whole(1, 3))])
        return faces

    def _keeping_place(self, further: float) -> Array:
        spread = self.chance.rng.normal(0, 0.3 + further, 2)
        if self.habits.keep == "strip":
            return self.world.camera.on_table(0.25 + abs(spread[0]) * 0.06, 0.87)
        return np.asarray(self.world.edge(self.bearings[self.player], 0.72) + spread)

    def _keep(self, faces: list[str], everything: bool) -> None:
        groups = scoring_groups(faces)
        self.chance.rng.shuffle(groups)
        chosen = [
            face for group, _ in groups[: None if everything else self.chance.whole(1, len(groups))] for face in group
        ]
        self.accrued += points(chosen)
        self.steps.append(["keep", chosen])
        kept: list[int] = []
        for face in chosen:
            kept.append(next(die for die in self.loose if self.moves.face(die) == face and die not in kept))
        self.loose = [die for die in self.loose if die not in kept] or ALL
        for die in kept if self.loose != ALL and self.habits.keep != "stay" else []:
            place = self.moves.free_place(self._keeping_place, [])
            self.moves.set_aside(self.arm, die, place, self.habits.carry == "slide")
        if self.chance.odds(0.25):
            self.world.withdraw(self.arm)

    def _end_turn(self, banked: int) -> None:
        following = (self.player + 1) % self.habits.players
        if self.habits.passing == "handover":
            self.moves.hand_over(self.arm, self.world.edge(self.bearings[following], self.chance.between(0.5, 0.7)))
            self.world.wait(self.chance.between(0.2, 1.2))
        else:
            self.world.withdraw(self.arm)
        self.scores[self.player] += banked
        self.player, self.accrued, self.loose = following, 0, ALL

    def play(self, rolls: int) -> dict[str, Any]:
        self.world.wait(0.8)
        while True:
            faces = self._roll()
            if len(self.times) == rolls:
                break
            total = self.accrued + points(faces)
            all_score = sum(len(group) for group, _ in scoring_groups(faces)) == len(faces)
            greed = self.habits.game == "greed"
            may_stick = not greed or (not all_score and (total >= GREED_OPENING or self.scores[self.player] > 0))
            if not points(faces):
                self._end_turn(0)
            elif may_stick and self.chance.odds(0.25 if all_score else 0.35):
                self.steps.append(["stick", None])
                self._end_turn(total)
            else:
                self._keep(faces, all_score)
        self.world.withdraw(self.arm)
        self.world.wait(2.5)
        return {
            "game": self.habits.game,
            "rules": "standard" if self.habits.game == "greed" else "minimal",
            "steps": self.steps,
            "rolls": [faces for kind, faces in self.steps if kind == "roll"],
            "times": self.times,
            "scores": {f"Player {seat + 1}": score for seat, score in enumerate(self.scores)},
            "landings": self.moves.landings,
        }
