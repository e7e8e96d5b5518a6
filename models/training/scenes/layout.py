"""Puts pieces and clutter on a table."""

import numpy as np

from pieces import Piece
from scenes import card_art, dice_art, keyboards, paint, props
from scenes.chance import Array, Chance
from scenes.chip_art import ChipSet
from scenes.stage import Camera, Solid, rotation


class Layout:
    def __init__(self, chance: Chance, camera: Camera, margin: float = 0.05) -> None:
        self.chance, self.camera, self.margin = chance, camera, margin
        self.things: list[tuple[Piece, list[Solid]]] = []
        self.taken: list[tuple[Array, float]] = []

    def add(self, piece: Piece, solids: list[Solid], radius: float) -> None:
        self.things.append((piece, solids))
        self.taken.append((solids[0].centre[:2], radius))

    def is_free(self, at: Array, radius: float) -> bool:
        return all(np.hypot(*(at - centre)) >= radius + other - 1e-6 for centre, other in self.taken)

    def spot(self, radius: float, beside: float = 0) -> Array | None:
        """A free place; `beside` is the chance of trying to touch something already there."""
        for _ in range(25):
            at = self.camera.on_table(*self.chance.rng.uniform(self.margin, 1 - self.margin, 2))
            if self.taken and self.chance.odds(beside):
                centre, other = self.chance.pick(self.taken[-3:])
                at = centre + rotation(2, self.chance.between(0, 6.3))[:2, 0] * (radius + other)
            if self.is_free(at, radius):
                return at
        return None

    def add_die(self, design: dice_art.DieDesign, at: Array, turn: float, side: float, radius: float) -> None:
        face = self.chance.whole(0, 5)
        lean = np.radians(self.chance.between(24, 45)) if self.chance.odds(0.09) else 0
        piece = Piece("die", (0, 0, 0, 0), design.marks[face], unclear=lean > 0)
        self.add(piece, [props.die(design, face, at, turn, lean, side)], radius)

    def add_dice(self, designs: list[dice_art.DieDesign], count: int) -> None:
        chance = self.chance
        origin = self.spot(1) if count > 2 and chance.odds(0.35) else None
        if origin is not None:
            turn, columns, pitch = chance.between(0, 6.3), chance.whole(2, 5), chance.between(1.01, 1.12)
            design, packed = chance.pick(designs), chance.whole(2, count)
            for index in range(packed):
                place = np.array([index % columns, index // columns]) * pitch + chance.rng.normal(0, 0.015, 2)
                at = origin + rotation(2, turn)[:2, :2] @ place
                if self.is_free(at, 0.35):
                    quarter = chance.whole(0, 3) * np.pi / 2 + chance.between(-0.05, 0.05)
                    self.add_die(design, at, turn + quarter, 1, 0.6)
            count -= packed
        beside = chance.pick([0, 0.3, 0.9, 0.9])
        for _ in range(count):
            side = chance.between(0.8, 1.25) if len(designs) > 1 else 1
            room = side * chance.between(0.56, 0.63)
            if (free := self.spot(room, beside)) is not None:
                self.add_die(chance.pick(designs), free, chance.between(0, 6.3), side, room)

    def add_cards(self, count: int, stranger_share: float) -> None:
        chance = self.chance
        decks = [card_art.Deck(chance) for _ in range(3)]
        width, aspect, crowding = chance.between(2.6, 3.9), chance.between(1.35, 1.62), chance.pick([0.5, 0.62, 0.8])
        gloss = chance.scale(0.02, 0.35)
        for layer in range(count):
            if (at := self.spot(width * crowding, 0.3)) is not None:
                picture, mark, colour = self._card_face(chance.pick(decks), stranger_share)
                solid = props.card(picture, at, chance.between(0, 6.3), layer, width, aspect, gloss)
                self.add(Piece("card", (0, 0, 0, 0), mark, colour), [solid], width * crowding)

    def _card_face(self, deck: card_art.Deck, stranger_share: float) -> tuple[Array, str, str]:
        chance = self.chance
        colour = chance.weighted({"yellow": 4, "blue": 4, "other": 1.2})
        if chance.odds(stranger_share):
            return card_art.playing_card(chance), "", "other"
        if chance.odds(0.07):
            return card_art.card_back(chance, card_art.card_colour(chance, colour)), "other", colour
        if chance.odds(0.16):
            text = chance.pick(card_art.STRANGERS) if chance.odds(0.75) else paint.emblem(chance)
            return deck.face(text, colour), "other", colour
        number = str(chance.pick([*card_art.NUMBERS, 6, 9, 6, 9, 1, 8]))
        unmarked = number in ("6", "9") and deck.six_mark == "none"
        return deck.face(number, colour), "6|9" if unmarked else number, colour

    def add_chips(self, count: int, stack_share: float, chips: ChipSet | None = None) -> None:
        chance, chips = self.chance, chips or ChipSet(self.chance)
        radius, beside = chance.between(0.85, 1.3), chance.pick([0, 0.5, 0.9])
        thickness, room = chips.thickness * radius, radius * chance.pick([1, 1, 1, 0.8, 0.6])
        laid: list[tuple[Array, float]] = []
        for _ in range(count):
            if (at := self.spot(room, beside)) is None:
                continue
            base = max([top for centre, top in laid if np.hypot(*(centre - at)) < radius * 1.98], default=0.1)
            stacked = room == radius and chance.odds(stack_share)
            height, untidy = chance.whole(2, 12) if stacked else 1, chance.scale(0.01, 0.1)
            design, mixed = chance.pick(chips.designs), chance.odds(0.25)
            solids = [
                props.chip(
                    chance.pick(chips.designs) if mixed else design,
                    at + chance.rng.normal(0, untidy, 2) * stacked,
                    chance.between(0, 6.3),
                    base - 0.08 + level * thickness,
                    radius,
                    thickness,
                )
                for level in range(height)
            ]
            laid.append((at, base + height * thickness))
            self.add(Piece("chip", (0, 0, 0, 0), str(height)), solids, room)

    def add_tray(self) -> None:
        """Two walls that meet at a corner, with their hard shadows."""
        corner = self.camera.on_table(*self.chance.rng.uniform(0.05, 0.3, 2))
        walls = props.tray_corner(self.chance, corner)
        self.things.append((Piece("clutter", (0, 0, 0, 0)), walls))
        self.taken += [
            (wall.centre[:2] + wall.pose[:2, 0] * along, 0.4) for wall in walls for along in np.arange(-9, 9, 0.7)
        ]

    def add_keyboard(self) -> None:
        solids = keyboards.keyboard(self.chance, self.camera.on_table(*self.chance.rng.uniform(0, 1, 2)))
        self.things.append((Piece("clutter", (0, 0, 0, 0)), solids))
        self.taken += [(key.centre[:2], 1.0) for key in solids[1:]]

    def add_clutter(self, count: int) -> None:
        for _ in range(count):
            if (at := self.spot(1.6)) is not None:
                self.add(Piece("clutter", (0, 0, 0, 0)), *props.clutter(self.chance, at))
