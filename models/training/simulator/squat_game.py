"""Legal Diddly-Squat with the cards speaking, in the app's default zones and seats."""

from dataclasses import dataclass
from itertools import permutations
from typing import Any

import numpy as np

from scenes import props
from scenes.card_art import NUMBERS, Deck
from scenes.chance import Array, Chance
from scenes.chip_art import ChipSet
from scenes.stage import Solid
from simulator.dice_moves import DiceMoves
from simulator.hands import Arm
from simulator.world import lifted

CHIPS_EACH = 12
CHIP_RADIUS, CHIP_THICKNESS = 1.15, 0.16
CARD_WIDTH, CARD_ASPECT = 3.6, 1.45
ANTE_TIMES = ["early", "on time", "late"]


@dataclass
class SquatHabits:
    players: int
    tilt: int
    chips: str
    holding: bool  # Whether someone holds a hand-card where the camera can see it.
    antes: str  # Early ones come before the deal, and late ones after the roll.
    game: str = "diddly-squat"

    @staticmethod
    def drawn(chance: Chance, antes: str) -> "SquatHabits":
        chips = chance.pick(["together", "one by one"])
        return SquatHabits(chance.whole(2, 4), chance.pick([0, 10, 20, 30]), chips, chance.odds(0.3), antes)


def _results(a: int, b: int) -> list[int]:
    return [a + b, a - b, b - a, a * b] + [x // y for x, y in ((a, b), (b, a)) if y and x % y == 0]


def nearest_to_zero(hand: int, table: list[int], die: int) -> int:
    orders = [order for card in table for order in permutations([hand, card, die])]
    return min(abs(value) for a, b, c in orders for pair in _results(a, b) for value in _results(pair, c))


class SquatGame:
    def __init__(self, moves: DiceMoves, habits: SquatHabits, deck: Deck, chip_set: ChipSet) -> None:
        self.moves, self.habits, self.deck, self.chip_set = moves, habits, deck, chip_set
        self.world, self.chance, count = moves.world, moves.chance, habits.players
        self.bearings = [2 * np.pi * seat / count + np.pi / 2 * (count == 2) for seat in range(count)]
        self.arms = [self.world.add_arm(bearing, 9) for bearing in self.bearings]
        self.chips = [CHIPS_EACH] * count
        self.pot: list[Solid] = []
        self.cards: list[Solid] = []
        self.yellow, self.blue = ([int(n) for n in self.chance.rng.permutation(NUMBERS)] for _ in range(2))
        names = ", ".join(f"Player {seat + 1}" for seat in range(count))
        self.record = ["game diddly-squat", f"players {names}", f"chips {CHIPS_EACH * count}"]

    def _bring(self, arm: Arm, pieces: list[Solid], ahead: float) -> None:
        """Carries pieces from beyond the picture to where they are set to lie."""
        places = [piece.centre for piece in pieces]
        grip = lifted(places[0] - arm.heading * ahead, 0.9)
        for piece, place in zip(pieces, places, strict=True):
            self.world.carry(arm, piece, place - grip)
        self.world.move(arm, grip, 0.6, 1.2, curl=0.2, fingertip=0.9)
        self.world.let_go()
        for piece, place in zip(pieces, places, strict=True):
            piece.centre = place
        self.world.wait(0.1)
        self.world.withdraw(arm)

    def _card(self, number: int, colour: str, place: Array, turn: float) -> Solid:
        face = self.deck.face(str(number), colour)
        return props.card(face, place, turn + self.chance.rng.normal(0, 0.12), 0, CARD_WIDTH, CARD_ASPECT, 0.03)

    def _lay_card(self, seat: int, card: Solid) -> None:
        self.cards.append(card)
        self._bring(self.arms[seat], [card], 2)

    def _chip(self, near: Array | None) -> Solid:
        """People drop a chip where there is room, or nearly."""
        for attempt in range(200):
            place = self.world.camera.on_table(self.chance.between(0.61, 0.75), self.chance.between(0.33, 0.67))
            gaps = [float(np.hypot(*(place - chip.centre[:2]))) / CHIP_RADIUS for chip in self.pot]
            if min(gaps, default=9) > 1.7 - attempt / 200 and (near is None or np.hypot(*(place - near)) < 3.5):
                break
        under = [chip.centre[2] for chip, gap in zip(self.pot, gaps, strict=True) if gap < 2]
        base = max(under) + CHIP_THICKNESS / 2 if under else 0
        design = self.chance.pick(self.chip_set.designs)
        self.pot.append(props.chip(design, place, self.chance.between(0, 6.3), base, CHIP_RADIUS, CHIP_THICKNESS))
        return self.pot[-1]

    def _pay(self, seat: int, count: int) -> None:
        self.chips[seat] -= count
        for handful in [count] if self.habits.chips == "together" else [1] * count:
            first = self._chip(None)
            self._bring(self.arms[seat], [first] + [self._chip(first.centre[:2]) for _ in range(handful - 1)], 0.3)

    def _take(self, seat: int, pieces: list[Solid]) -> None:
        arm, waiting = self.arms[seat], list(pieces)
        while waiting:
            place = waiting[0].centre
            self.world.move(arm, lifted(place, 0.8), 0.35, 0.8, curl=0.4, fingertip=0.3)
            for piece in [one for one in waiting if np.linalg.norm(one.centre - place) < 3]:
                self.world.carry(arm, piece, self.chance.rng.normal([0, 0, -0.5], [0.4, 0.4, 0.05]))
            waiting = [one for one in waiting if np.linalg.norm(one.centre - place) >= 3]
        self.world.withdraw(arm)
        self.world.let_go()
        self.world.remove(pieces)

    def _roll(self, dealer: int, table: list[int]) -> int:
        def clear_of_cards(place: Array) -> bool:
            return bool(0.25 < place[0] < 0.57 and 0.3 < place[1] < 0.7 and (place[0] > 0.5 or place[1] > 0.62))

        while True:
            self.moves.throw(self.arms[dealer], [0], self.world.camera.on_table(0.52, 0.58), clear_of_cards)
            self.record.append(f"die {self.moves.face(0)}")
            self.world.wait(self.chance.between(0.6, 1.4))
            if int(self.moves.face(0)) not in table:
                return int(self.moves.face(0))

    def _study_card(self, seat: int) -> None:
        arm = self.arms[seat]
        card = self._card(self.blue[0], "blue", arm.rest[:2], -self.bearings[seat])
        self.world.carry(arm, card, arm.heading * 1.2 - [0, 0, 0.6])
        self.world.move(arm, lifted(self.world.edge(self.bearings[seat], 0.85), 3), 0.5, fingertip=0.9)
        self.world.wait(self.chance.between(0.6, 1.5))
        self.world.withdraw(arm)
        self.world.let_go()
        self.world.remove([card])

    def _bet(self, order: list[int]) -> list[int]:
        """Returns those who are still in."""
        raised = min(self.chance.pick([0, 1, 1, 2]), self.chips[order[0]] - 1)
        self.record.append(f"raise {raised}")
        if not raised:
            return order
        self._pay(order[0], raised)
        still_in = order[:1]
        for seat in order[1:]:
            self.world.wait(self.chance.between(0.1, 0.9))
            follows = self.chips[seat] > raised and self.chance.odds(0.65)
            self.record.append(f"{'follow' if follows else 'pass'} Player {seat + 1}")
            if follows:
                self._pay(seat, raised)
                still_in.append(seat)
        return still_in

    def _ante_if(self, when: str, order: list[int]) -> None:
        for seat in order if self.habits.antes == when else []:
            self._pay(seat, 1)

    def _round(self, dealer: int) -> None:
        order = [(dealer + step) % self.habits.players for step in range(self.habits.players)]
        self._ante_if("early", order)
        table = [self.yellow.pop(), self.yellow.pop()]
        self.record.append(f"table {table[0]} {table[1]}")
        for across, number in zip((0.3, 0.42), table, strict=True):
            self._lay_card(dealer, self._card(number, "yellow", self.world.camera.on_table(across, 0.45), 0))
        self._ante_if("on time", order)
        die = self._roll(dealer, table)
        self._ante_if("late", order)
        if self.habits.holding:
            self._study_card(self.chance.pick(order))
        still_in = self._bet(order)
        self.world.wait(self.chance.between(0.3, 1.2))
        made = {dealer: 0}
        for seat in still_in if len(still_in) > 1 else []:
            number = self.blue.pop()
            self.record.append(f"show Player {seat + 1} {number}")
            self._lay_card(
                seat, self._card(number, "blue", self.world.edge(self.bearings[seat], 0.72), -self.bearings[seat])
            )
            made[seat] = nearest_to_zero(number, table, die)
        self.world.wait(self.chance.between(0.8, 1.6))
        winners = [seat for seat, distance in made.items() if distance == min(made.values())]
        share = len(self.pot) // len(winners)
        for seat in winners:
            self.chips[seat] += share
            self._take(seat, self.pot[-share:])
            self.pot = self.pot[:-share]
        self._take(dealer, self.cards)
        self.cards = []

    def play(self, rounds: int) -> dict[str, Any]:
        self.world.wait(0.8)
        for index in range(rounds):
            self._round(index % self.habits.players)
        self.world.wait(2)
        scores = {f"Player {seat + 1}": chips for seat, chips in enumerate(self.chips)}
        return {"game": "diddly-squat", "record": self.record, "scores": scores, "pot": len(self.pot)}
