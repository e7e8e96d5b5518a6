"""Crops of single pieces, with what the reader should say of each."""

from collections.abc import Callable
from functools import partial
from math import pi

import cv2
import numpy as np

from camera_faults import recolour, spoil
from decoys import is_a_piece
from pieces import Material, Picture, Piece
from scenes.card_art import NUMBERS
from scenes.chance import Array, Chance
from scenes.stage import rotation

# These three match src/main/vision/crops.ts.
CROP = 80
MARGIN = 1.25
CARD_MARGIN = (1.05, 0.95)

HEADS = {
    "die": ["none", "1", "2", "3", "4", "5", "6", "$", "G", "R", "E", "D", "other"],
    "ink": ["Eg", "Eb"],
    "clarity": ["clear", "unclear"],
    "number": ["other", *map(str, NUMBERS)],
    "colour": ["other", "yellow", "blue"],
    "chips": ["none", *map(str, range(1, 13))],
    "angle": ["steep", "low"],
}
CLASSES = [(head, name) for head, names in HEADS.items() for name in names]
COLUMN = {pair: column for column, pair in enumerate(CLASSES)}
BATCH = 64
MOST_PER_PICTURE = 10  # So that a batch shows many tables and lights.
TROUBLE_SHARE = 0.62  # Of the pictures, which is about half of the crops.
SPARED_SHARE = 0.65  # Of the crops from soft pictures. Spoiling them again leaves many illegible.
LOW_TILT = 52
UPRIGHT_PAST_TILT = 36  # Further from vertical, only "up" tells the top face from a side.


def _target(piece: Piece, real: bool, may_be_card: bool) -> Array:
    """Class weights. A head whose weights are all zero is not trained on this crop."""
    target = np.zeros(len(CLASSES), np.float32)
    legible = 0.3 if piece.unclear else 1
    if piece.kind != "clutter":
        target[COLUMN["clarity", "unclear" if piece.unclear else "clear"]] = 0.9 if piece.unclear else 0.5
    if piece.kind == "die" and not real and not piece.unclear:
        target[COLUMN["angle", "low" if piece.tilt > LOW_TILT else "steep"]] = 0.15
    if piece.kind != "die":
        target[COLUMN["die", "none"]] = 0.7
    elif piece.mark:
        target[COLUMN["die", "E" if piece.mark[0] == "E" else piece.mark]] = legible
        if piece.mark[0] == "E":
            target[COLUMN["ink", piece.mark]] = legible
    if piece.kind == "chip":
        target[COLUMN["chips", piece.mark if piece.mark in HEADS["chips"] else HEADS["chips"][-1]]] = legible
    else:
        target[COLUMN["chips", "none"]] = 0.5
    if piece.kind == "card":
        target[COLUMN["colour", piece.colour]] = 0.5
        for number in filter(None, piece.mark.split("|")):
            target[COLUMN["number", number]] = legible / len(piece.mark.split("|"))
    elif piece.kind == "clutter" and not may_be_card:
        target[COLUMN["number", "other"]] = 0.3
    return target


def _placement(chance: Chance, piece: Piece, real: bool) -> tuple[Array, Array]:
    """The crop's centre, and the two vectors that span it, as a locator's errors would leave them."""
    x, y, width, height = piece.box
    jitter = np.diag(np.exp(chance.rng.normal(0, 0.05, 2) + chance.rng.normal(0, 0.07)))
    if piece.kind == "card":
        bearing, length, breadth = piece.axes
        turn = bearing - pi / 2 + chance.pick([0, pi]) + chance.rng.normal(0, 0.1 if chance.odds(0.95) else 0.5)
        span = rotation(2, turn)[:2, :2] @ np.diag([breadth * CARD_MARGIN[0], length * CARD_MARGIN[1]])
    else:
        free = piece.tilt < UPRIGHT_PAST_TILT and piece.mark not in HEADS["chips"][7:]
        turn = chance.between(0, 2 * pi) if free else chance.rng.normal(0, 0.17)
        span = rotation(2, turn)[:2, :2] * max(width, height) * MARGIN
        if real:
            span = np.diag([(width / height) ** (power := chance.between(0, 0.5)), (height / width) ** power]) @ span
        if (piece.mark.isdigit() or piece.kind == "clutter") and chance.odds(0.5):
            span = span * [-1, 1]
    return np.array([x + width / 2, y + height / 2]) + span @ chance.rng.normal(0, 0.03, 2), span @ jitter


def cut_out(pixels: Array, centre: Array, span: Array, size: Array) -> Array:
    """What the two vectors of `span` cover round `centre`, at a width and height of `size`."""
    to_source = np.column_stack([span / size, centre - 0.5 - span @ (0.5 - 0.5 / size)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(pixels, to_source, tuple(size), flags=flags, borderMode=cv2.BORDER_REPLICATE)


def crop(chance: Chance, pixels: Array, piece: Piece, picture: Picture) -> Array:
    centre, span = _placement(chance, piece, picture.real)
    if picture.is_soft and chance.odds(SPARED_SHARE):
        return recolour(chance, cut_out(pixels, centre, span, np.array([CROP, CROP])), piece.mark[:1] == "E")
    native = float(np.hypot(*span[:, 0]))
    size = int(np.clip(native * 1.2, 24, 2 * CROP))
    part = cut_out(pixels, centre, span, np.array([size, size]))
    smallest = 44 if piece.kind == "card" or piece.tilt > 45 else 32
    seen_at = min(size, CROP if chance.odds(0.55) else chance.whole(smallest, CROP))
    part = cv2.resize(part, (seen_at, seen_at), interpolation=cv2.INTER_AREA)
    part = spoil(
        chance, part, piece.kind == "card" or piece.mark[:1] == "E", seen_at / (55 if chance.odds(0.85) else 32)
    )
    return cv2.resize(part, (CROP, CROP))


def empty_place(chance: Chance, picture: Picture, pixels: Array) -> Piece | None:
    """Table, clutter, part of a card, or the gap between pieces."""
    size = chance.scale(22, 130)
    x, y = chance.between(0, pixels.shape[1]), chance.between(0, pixels.shape[0])
    dice = [piece for piece in picture.pieces if piece.kind == "die"]
    if dice and chance.odds(0.5):
        # A side face and its shadow can pass for a second die.
        left, top, width, height = chance.pick(dice).box
        bearing, reach = chance.between(0, 2 * pi), chance.between(0.45, 0.75)
        x, y = left + width * (0.5 + reach * np.cos(bearing)), top + height * (0.5 + reach * np.sin(bearing))
        size = max(width, height) * chance.between(0.6, 1)
    elif picture.pieces and chance.odds(0.5):
        left, top, width, height = chance.pick(picture.pieces).box
        x, y, size = (
            left + chance.between(0, width),
            top + chance.between(0, height),
            max(width, height) * chance.scale(0.25, 1.5),
        )
    return None if is_a_piece(picture, x, y, size) else Piece("clutter", (x - size / 2, y - size / 2, size, size))


def interest_in(piece: Piece) -> float:
    """How often a piece is cropped, against others."""
    if piece.seen < 0.3 or max(piece.box[2:]) < (36 if piece.kind == "card" else 17):
        return 0
    if piece.kind == "die" and piece.unclear and piece.seen > 0.9:
        return 2
    if piece.kind == "chip":
        return 0.35 if piece.mark == "1" else 1.2 * (piece.tilt > 22)
    return (0.8 if piece.mark else 0.4) if piece.kind == "card" else 1.3


def _is_labelled(picture: Picture) -> bool:
    return any(piece.kind != "clutter" for piece in picture.pieces)


def any_picture(chance: Chance, material: Material) -> Picture:
    if material.troubles and chance.odds(TROUBLE_SHARE):
        return chance.pick(material.troubles)
    return material.any_picture(chance, real_share=0.17, decoy_share=0.35)


def pieces_to_crop(chance: Chance, picture: Picture, pixels: Array, interest: Callable[[Piece], float]) -> list[Piece]:
    chosen = [piece for piece in picture.pieces if chance.odds(interest(piece) * 0.55)]
    chosen = [chosen[at] for at in chance.rng.permutation(len(chosen))[:MOST_PER_PICTURE]]
    if picture.real:
        whole = [piece for piece in picture.pieces if piece.seen == 1]
        chosen = [chance.pick(whole) for _ in range(min(len(whole) + 1, 9))] if whole else []
    if _is_labelled(picture) and chance.odds(0.9) and (empty := empty_place(chance, picture, pixels)):
        chosen.append(empty)
    # A playing card, cropped as a die would be, looks much like one.
    return chosen + [
        Piece("clutter", one.box) for one in picture.pieces if one.kind == "card" and not one.mark and chance.odds(0.3)
    ]


def sample(chance: Chance, picture: Picture, pixels: Array, piece: Piece) -> tuple[Array, Array]:
    may_be_card = not _is_labelled(picture) or any(one.kind == "card" for one in picture.pieces)
    return crop(chance, pixels, piece, picture), _target(piece, picture.real, may_be_card)


def batch_of(
    chance: Chance, size: int, draw: Callable[[], Picture], choose: Callable[[Picture, Array], list[Piece]]
) -> tuple[Array, ...]:
    """Draws pictures, and crops the pieces that are chosen from each, until there are enough."""
    found: list[tuple[Array, Array]] = []
    while len(found) < size:
        picture = draw()
        pixels = picture.pixels()
        found += [sample(chance, picture, pixels, one) for one in choose(picture, pixels)]
    return tuple(np.stack(part) for part in zip(*found[:size], strict=True))


def batch(chance: Chance, material: Material, interest: Callable[[Piece], float] = interest_in) -> tuple[Array, ...]:
    choose = partial(pieces_to_crop, chance, interest=interest)
    return batch_of(chance, BATCH, partial(any_picture, chance, material), choose)
