"""The look of a set of dice."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from scenes import paint
from scenes.chance import Array, Chance, luma

SIZE = 96
GREED_FACES = ["$", "G", "R", "Eg", "Eb", "D"]
OTHER_LETTERS = "ABBCCFFHIJKLMNOOPPQTUVWXYZ"
ODD_SIGNS = "&@%#2479ЖЮФДЩΨΩΦξζ¶❦☙♞♛☘✿❄⚓⚜☯✪ႠႣႫჵᘓᘔᘛشصغ"
PIP_PLACES = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


@dataclass
class DieDesign:
    marks: list[str]  # In the order +x, -x, +y, -y, +z, -z.
    faces: Array  # Six pictures of red, green, blue and depth of engraving.
    rounding: float
    corner_cut: float
    gloss: float
    clearness: float
    engraving: float


def _body(chance: Chance, colour: Array, patterned: bool, vein: Array | None = None) -> Array:
    body = paint.blank(SIZE, SIZE, colour)
    if patterned:
        rows = chance.pick([3, 5, 9, 40])
        swirl = chance.noise(SIZE, SIZE, rows, chance.pick([rows, 3]))
        body += swirl[..., None] * chance.between(0.02, 0.12) * (0.5 + colour)
    if vein is not None:
        flow = chance.noise(SIZE, SIZE, chance.whole(2, 5), chance.whole(2, 4))
        marbling = np.sin(flow * chance.between(1, 4)) * chance.between(0.5, 2) + chance.between(-0.2, 0.6)
        paint.ink(body, marbling.clip(0, 1) * 255, vein)
    return body


def _vein(chance: Chance, colour: Array, pips: Array) -> Array:
    """The second colour of a marbled die. The pips still show on it."""
    vein = chance.weighted({chance.white: 2, chance.vivid: 2, chance.black: 1})()
    while abs(luma(vein) - luma(pips)) < abs(luma(colour) - luma(pips)) * 0.5:
        vein = (vein * 2 + colour) / 3
    return vein


def _pip_places(value: int, spread: tuple[float, float], two_apart: float) -> list[tuple[float, float]]:
    """In pixels from the middle of the face. With `two_apart`, the pips of the 2 lie side by side."""
    if value == 2 and two_apart:
        return [(-two_apart, 0), (two_apart, 0)]
    return [(x * spread[0], y * spread[1]) for x, y in PIP_PLACES[value]]


def _face(body: Array, mask: Array, colour: Array, depth: Array | None = None) -> Array:
    picture = body.copy()
    paint.ink(picture, mask, colour)
    carved = cv2.GaussianBlur(mask, (0, 0), 1.2) / np.float32(255) if depth is None else depth
    return np.dstack([picture.clip(0, 1), carved])


def _dimples(mask: Array, radius: float) -> Array:
    inside = np.minimum(cv2.distanceTransform(mask // 128, cv2.DIST_L2, 5) / radius, 1)
    return np.asarray(cv2.GaussianBlur(1 - (1 - inside) ** 2, (0, 0), 1), np.float32)


def pip_design(chance: Chance, marbled: bool = False) -> DieDesign:
    colour = chance.weighted({chance.white: 4, chance.vivid: 3.5, chance.black: 0.8, chance.colour: 2})()
    if chance.odds(0.12):
        colour = chance.colour((345, 375), (0.75, 1), (0.35, 0.95))
    clear = luma(colour) < 0.7 and chance.odds(0.35)
    pips = chance.against(colour)
    if luma(colour) > 0.7 and chance.odds(0.7):
        pips = chance.black()
    elif clear or (luma(colour) < 0.68 and chance.odds(0.5)):
        pips = chance.white() if chance.odds(0.9) else chance.colour((40, 55), (0.4, 0.8), (0.85, 1))
    if chance.odds(0.12):
        pips = pips + (colour - pips) * chance.between(0.2, 0.45)
    wear = chance.between(0.1, 0.3) if chance.odds(0.15) else 0
    corner_cut = chance.weighted({chance.between(1.33, 1.46): 3, chance.between(1.46, 1.62): 2, 2: 4.5})
    spread = chance.between(0.16, 0.25 if corner_cut < 1.5 else 0.31) * SIZE
    radius = min(chance.between(0.06, 0.135) * SIZE, spread * 0.56)
    two_apart = max(spread * chance.between(0.8, 1.15), radius * 1.25) if chance.odds(0.4) else 0
    two_pip = chance.between(1, 1.25) if two_apart else 1
    vein = _vein(chance, colour, pips) if chance.odds(0.14) or marbled else None
    six_across, six_down = chance.between(0.68, 1), chance.between(0.98, 1.2)
    asian = luma(colour) > 0.6 and chance.odds(0.25)
    big_one = asian or chance.odds(0.2)
    rainbow, ringed, hollow = chance.odds(0.05), chance.odds(0.08), chance.odds(0.03)
    logo = chance.pick([1, 6]) if chance.odds(0.08) else 0
    patterned, red = chance.odds(0.25), chance.colour((350, 368), (0.75, 1), (0.6, 0.95))
    marks, faces = [], []
    for value in chance.pick([[1, 6, 2, 5, 3, 4], [1, 6, 5, 2, 3, 4]]):
        body = _body(chance, colour, patterned, vein)
        mask = paint.empty_mask(body)
        if ringed:
            disc = paint.oval(mask.copy(), 47.5, 47.5, 45, 45)
            paint.ink(body, 255 - disc if clear else disc, colour * 0.6 + (1 - pips) * 0.25)
        shade = chance.against(colour) if rainbow else pips
        if asian and (value == 1 or (value == 4 and chance.odds(0.7))):
            shade = red
        size = radius * chance.between(1.3, 2.3) if value == 1 and big_one else radius
        size *= two_pip if value == 2 else 1
        if value == logo:
            paint.write(mask, paint.emblem(chance), paint.SYMBOL_FONT, 48, 48, chance.between(45, 66), 66)
        else:
            across, down = (six_across, six_down) if value == 6 else (1, 1)
            turn = chance.pick([-1, 1])
            for x, y in _pip_places(value, (turn * spread * across, spread * down), two_apart):
                paint.oval(mask, 47.5 + x, 47.5 + y, size, size, line=3 if hollow else -1)
            mask = np.rot90(mask, chance.whole(0, 1)).copy()
        marks.append("other" if value == logo else str(value))
        inked = mask * (1 - wear * np.abs(chance.noise(SIZE, SIZE, 12, 12))).clip(0.3, 1)
        faces.append(_face(body, inked, shade, _dimples(mask, size)))
    return DieDesign(
        marks,
        np.stack(faces),
        rounding=chance.scale(0.03, 0.55 if corner_cut == 2 else 0.3),
        corner_cut=corner_cut,
        gloss=chance.scale(0.08, 1.2),
        clearness=chance.between(0.3, 0.9) if clear else 0,
        engraving=chance.pick([0, 2, 4, 6, 8]),
    )


def _greed_inks(chance: Chance, body: Array) -> dict[str, Array]:
    dark = luma(body) < 0.3
    value = (0.65, 1) if dark else (0.45, 0.9)
    neutral = chance.white() if luma(body) < 0.22 else chance.black()
    inks = {
        "$": chance.colour((190, 250), (0, 0.1), (0.7, 0.9) if luma(body) < 0.5 else (0.35, 0.68)),
        "G": chance.colour((22, 52), (0.65, 1), (0.7, 0.98)),
        "R": chance.colour((348, 370), (0.7, 1), value),
        "D": chance.colour((200, 240), (0.55, 1), value),
    }
    # The letter must come from its shape, so half the sets have other inks.
    if chance.odds(0.5):
        same = chance.against(body) if chance.odds(0.4) else None
        inks = {face: chance.against(body) if same is None else same for face in inks}
    green = chance.colour((95, 165), (0.55, 1), (0.55, 0.9) if dark else (0.36, 0.78))
    return inks | {"Eg": green, "Eb": neutral}


def letter_design(chance: Chance, greed_only: bool = False) -> DieDesign:
    colour = {
        "white": chance.white(),
        "grey": chance.colour(saturation=(0, 0.18), value=(0.28, 0.8)),
        "black": chance.black(),
        "pastel": chance.colour(saturation=(0.15, 0.45), value=(0.7, 1)),
        "deep": chance.colour((190, 380), (0.3, 0.9), (0.15, 0.4)),
    }[chance.weighted({"white": 6, "grey": 1.8, "black": 1, "pastel": 0.8, "deep": 0.5})]
    inks = _greed_inks(chance, colour)
    typeface = chance.pick(paint.typefaces())
    height, stretch = chance.between(0.42, 0.76) * SIZE, chance.between(0.85, 1.2)
    bolder, framed, patterned = chance.weighted({0: 5, 1: 2, 2: 0.5}), chance.odds(0.07), chance.odds(0.12)
    strangers = not greed_only and chance.odds(0.3)
    marks, faces = [], []
    for index in chance.rng.permutation(6):
        mark = GREED_FACES[index]
        letter, shade = mark[0], inks[mark]
        if strangers and chance.odds(0.65):
            mark, letter = "other", chance.pick(OTHER_LETTERS if chance.odds(0.4) else ODD_SIGNS)
        body = _body(chance, colour, patterned)
        mask = paint.empty_mask(body)
        paint.write(
            mask,
            letter,
            typeface if letter.isascii() else paint.SYMBOL_FONT,
            48,
            48,
            height * (1.12 if letter == "$" else 1),
            74,
            stretch,
        )
        mask = paint.thicken(mask, bolder)
        if framed:
            paint.frame(mask, 7, 2)
        marks.append(mark)
        faces.append(_face(body, np.rot90(mask, chance.whole(0, 3)).copy(), shade))
    return DieDesign(
        marks,
        np.stack(faces),
        rounding=chance.scale(0.05, 0.36),
        corner_cut=chance.between(1.45, 1.65) if chance.odds(0.25) else 2,
        gloss=chance.scale(0.05, 0.9),
        clearness=0,
        engraving=chance.pick([0, 0, 1, 2]),
    )


@dataclass
class DesignMix:
    letter_share: float
    greed_share: float  # Of the letter dice.
    marbled_share: float  # Of the pip dice.

    def drawn(self, chance: Chance) -> DieDesign:
        if chance.odds(self.letter_share):
            return letter_design(chance, greed_only=chance.odds(self.greed_share))
        return pip_design(chance, marbled=chance.odds(self.marbled_share))


def is_legible(design: DieDesign) -> bool:
    """Whether a person reads these dice at a glance, as films that test the referee need."""
    brightness = design.faces[..., :3] @ np.array([0.3, 0.59, 0.11])
    inked = np.abs(brightness - np.median(brightness)) > 0.3
    return "other" not in design.marks and float(inked.mean((1, 2)).min()) > (0.02 if "1" in design.marks else 0.09)


def first_legible(draw: Callable[[], DieDesign]) -> DieDesign:
    while True:
        if is_legible(design := draw()):
            return design
