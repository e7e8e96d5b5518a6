"""The look of number cards, and of the cards that must not be taken for them."""

import cv2
import numpy as np

from scenes import paint
from scenes.chance import Array, Chance, luma

WIDTH, HEIGHT = 120, 176
NUMBERS = [*range(1, 11), 12, 14, 15, 16, 18, 20, 21, 24, 25, 28, 30, 32, 35, 36]
STRANGERS = ["0", "0", "0", "0", "+2", "+2", "+4", "⊘", "⊘", "⇅", "⇄", "⇋", "❐", "A", "K", "?"] + [
    str(number) for number in (11, 13, 17, 19, 22, 23, 26, 27, 29, 31, 33, 34, 38, 40, 42, 45, 50, 64)
]


def card_colour(chance: Chance, name: str) -> Array:
    if name == "yellow":
        return chance.colour((41, 62), (0.45, 1), (0.75, 1))
    if name == "blue":
        return chance.colour((194, 232), (0.4, 1), (0.42, 1))
    hue = chance.pick([(345, 378), (345, 372), (85, 160), (90, 150), (275, 330)])
    return chance.colour(hue, (0.55, 1), (0.45, 1)) if chance.odds(0.85) else chance.black()


def _both_ends(mask: Array) -> Array:
    return np.asarray(np.maximum(mask, mask[::-1, ::-1]))


class Deck:
    """One layout, printed with any number in any colour."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.layout = chance.weighted({"solid": 4, "oval": 2.6, "ring": 2.8, "panel": 1, "white": 1.4, "bare": 2.2})
        self.border = chance.whole(4, 11) if chance.odds(0.65) else 0
        self.typeface = chance.pick(paint.typefaces())
        self.height = chance.between(0.22, 0.36 if self.layout == "ring" else 0.5) * HEIGHT
        self.stretch, self.bolder = chance.between(0.85, 1.2), chance.weighted({0: 3, 1: 1})
        self.outlined = chance.odds(0.7 if self.layout == "ring" else 0.25)
        self.drop_shadow = chance.whole(1, 3) if self.outlined and chance.odds(0.6) else 0
        self.index_height = chance.between(11, 24) if chance.odds(0.7) else 0
        self.four_corners = chance.odds(0.15)
        self.six_mark = chance.weighted({"line": 6, "dot": 1, "none": 2})
        self.oval = chance.between(38, 50), chance.between(48, 80), float(chance.pick([0, 0, 25, 30, 35]))
        if chance.odds(0.7 if self.layout == "ring" else 0.5):
            self.oval = chance.between(36, 47), chance.between(66, 80), chance.between(22, 36)
            self.outlined |= self.layout == "oval" and chance.odds(0.5)
            self.drop_shadow = chance.whole(0, 4) * self.outlined
        self.paper, self.dark = chance.white(), chance.black()
        self.light_ink, self.self_ink = chance.odds(0.45), chance.odds(0.6)
        self.patterned = chance.odds(0.2)
        self.colours = {name: card_colour(chance, name) for name in ("yellow", "blue")}
        self.white_inset = self.border + chance.whole(3, 9)
        # A bare card is white, and has its colour in its numeral, or in a line round it.
        self.line = chance.whole(2, 6) if chance.odds(0.5) else 0
        self.self_ink |= self.layout == "bare" and not self.line
        if self.layout == "bare":
            self.outlined, self.bolder = chance.odds(0.25), chance.whole(0, 2)

    def _numeral(self, mask: Array, text: str, x: float, y: float, height: float, widest: float) -> Array:
        typeface = self.typeface if text.isascii() else paint.SYMBOL_FONT
        width = paint.write(mask, text, typeface, x, y, height, widest, self.stretch)
        if text in ("6", "9") and self.six_mark == "line":
            top = y + height * 0.58
            corners = (round(x - width * 0.45), round(top)), (round(x + width * 0.45), round(top + height * 0.08))
            cv2.rectangle(mask, *corners, (255,), -1)
        elif text in ("6", "9") and self.six_mark == "dot":
            paint.oval(mask, x + width * 0.5 + height * 0.15, y + height * 0.42, height * 0.09, height * 0.09)
        return mask

    def _print(self, card: Array, mask: Array, ground: Array, colour: Array, edge: int) -> None:
        if self.outlined:
            outline = paint.thicken(mask, edge)
            outline = np.maximum(outline, np.roll(outline, (self.drop_shadow * edge // 2,) * 2, (0, 1)))
            paint.ink(card, outline, self.dark)
        if ground is self.paper:
            shade = colour * (1 if self.outlined else 0.85) if self.self_ink else self.dark
        elif self.outlined or luma(ground) < 0.28 or (self.light_ink and luma(ground) < 0.65):
            shade = self.paper
        else:
            shade = self.dark
        paint.ink(card, mask, shade)

    def face(self, text: str, colour_name: str) -> Array:
        colour = self.colours[colour_name] if colour_name in self.colours else card_colour(self.chance, "other")
        card = paint.blank(HEIGHT, WIDTH, colour)
        if self.patterned:
            card *= 1 + 0.05 * self.chance.noise(HEIGHT, WIDTH, self.chance.whole(2, 20), 6)[..., None]
        middle = paint.empty_mask(card)
        if self.layout in ("oval", "ring"):
            paint.oval(middle, 60, 88, *self.oval, line=4 if self.layout == "ring" else -1)
        elif self.layout == "panel":
            cv2.rectangle(middle, (16, 42), (104, 134), (255,), -1)
        elif self.layout == "white":
            paint.frame(middle, self.white_inset)
        elif self.layout == "bare":
            middle = 255 - (paint.frame(middle, 8, self.line) if self.line else middle)
        is_white = self.layout in ("white", "bare")
        if self.border and not is_white:
            middle = np.maximum(middle, 255 - paint.frame(paint.empty_mask(card), self.border))
        paint.ink(card, middle, self.paper)
        on_paper = is_white or self.layout in ("oval", "panel")
        numeral = self._numeral(paint.empty_mask(card), text, 60, 88, self.height, 80 if on_paper else 92)
        self._print(card, paint.thicken(numeral, self.bolder), self.paper if on_paper else colour, colour, 2)
        if self.index_height:
            inset = self.border + (13 if is_white else 4)
            x, y = inset + self.index_height * 0.3 * (len(text) + 0.5), inset + self.index_height / 2
            index = self._numeral(paint.empty_mask(card), text, x, y, self.index_height, 32)
            if self.four_corners:
                self._numeral(index, text, WIDTH - x, y, self.index_height, 32)
            self._print(card, _both_ends(index), self.paper if is_white else colour, colour, 1)
        return card.clip(0, 1)


def card_back(chance: Chance, colour: Array) -> Array:
    card = paint.blank(HEIGHT, WIDTH, colour)
    mask = paint.empty_mask(card)
    if chance.odds(0.5):
        step = chance.whole(6, 22)
        for at in range(-HEIGHT, HEIGHT, step):
            cv2.line(mask, (at, 0), (at + HEIGHT, HEIGHT), (150,), 1, cv2.LINE_AA)
        mask = np.maximum(mask, mask[:, ::-1])
    if chance.odds(0.4):
        paint.oval(mask, 60, 88, 40, chance.between(40, 70), chance.between(0, 35), chance.pick([-1, 3]))
    paint.ink(card, mask, chance.against(colour))
    if chance.odds(0.65):
        word = "".join(chance.pick("ACDEHKMNQRTUWYadequty") for _ in range(chance.whole(3, 7)))
        text, typeface = chance.pick(
            [(word, chance.pick(paint.typefaces())), (paint.emblem(chance), paint.SYMBOL_FONT)]
        )
        logo = paint.empty_mask(card)
        paint.write(logo, text, typeface, 60, 88, chance.between(18, 55), 95)
        paint.ink(card, logo, chance.against(colour))
    if chance.odds(0.7):
        paint.ink(card, 255 - paint.frame(paint.empty_mask(card), chance.whole(4, 10)), chance.white())
    return card


def playing_card(chance: Chance) -> Array:
    card = paint.blank(HEIGHT, WIDTH, chance.white())
    suit, rank = chance.pick("♠♣♥♦"), chance.whole(1, 13)
    corner = paint.empty_mask(card)
    name = {1: "A", 11: "J", 12: "Q", 13: "K"}.get(rank, str(rank))
    paint.write(corner, name, chance.pick(paint.typefaces()), 12, 16, chance.between(14, 24), 18)
    paint.write(corner, suit, paint.SYMBOL_FONT, 12, 36, 12, 14)
    mask = _both_ends(corner)
    if rank > 10 or chance.odds(0.1):
        court = np.dstack([chance.noise(128, 76, 16, 10) for _ in range(3)]) > -0.2
        card[24:152, 22:98] = court * np.array([0.9, 0.8, 0.7])
    else:
        rows = np.linspace(38, 138, min(rank // 2, 4) if rank > 3 else 0)
        middles = [[], [88], [38, 138], [38, 88, 138]][rank - 2 * len(rows)]
        for x, y in [(x, y) for x in (38, 82) for y in rows] + [(60, y) for y in middles]:
            paint.write(mask, suit, paint.SYMBOL_FONT, x, y, 25, 23)
    paint.ink(card, mask, chance.black() if suit in "♠♣" else chance.colour((350, 365), (0.7, 1), (0.7, 0.95)))
    return card
