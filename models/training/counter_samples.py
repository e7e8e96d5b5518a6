"""Tall crops of chips and stacks, with the count and the row where each chip's edge lies."""

import cv2
import numpy as np

from camera_faults import spoil
from pieces import Material, Picture, Piece
from reader_samples import cut_out, empty_place
from scenes.chance import Array, Chance
from scenes.stacks import TALLEST
from scenes.stage import rotation

# These four match src/main/vision/crops.ts. The box is stretched to fill the crop, so every chip gets a few rows.
WIDTH, HEIGHT = 64, 128
MARGIN = 1.2
EXTRA_HEIGHT = 0.12  # In widths, since a low stack's box often stops short of its foot.

COUNTS = TALLEST + 1  # A count of 0 means that it is no chip.
EDGE_ROWS = 64
Sample = tuple[Array, int, Array]


def _placement(chance: Chance, piece: Piece) -> tuple[Array, Array]:
    """The crop's centre, and the two vectors that span it, as a locator's errors would leave them."""
    x, y, width, height = piece.box
    slips = chance.rng.normal(0, chance.pick([0.02, 0.03, 0.06]), 4) * [width, height, width, height]
    left, top, right, bottom = np.array([x, y, x + width, y + height]) + slips
    sides = [(right - left) * chance.pick([-1, 1]), bottom - top + (right - left) * EXTRA_HEIGHT]
    span = rotation(2, chance.rng.normal(0, 0.05))[:2, :2] @ np.diag(sides) * MARGIN
    return np.array([left + right, top + bottom]) / 2, span


def sample(chance: Chance, pixels: Array, piece: Piece) -> Sample:
    centre, span = _placement(chance, piece)
    native = np.hypot(*span)
    size = np.clip(native, 16, 256).astype(int)
    part = cut_out(pixels, centre, span, size)
    zoom = min(1, chance.scale(55, 260) / size[0])
    part = spoil(chance, cv2.resize(part, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA), False, 0.9)
    if part.shape[0] > 1.7 * HEIGHT:
        part = cv2.resize(part, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    rows = ((np.reshape(piece.rims, (-1, 2)) - centre) @ np.linalg.inv(span)[1] + 0.5) * EDGE_ROWS - 0.5
    bumps = np.exp(-((np.arange(EDGE_ROWS) - rows.clip(0, EDGE_ROWS - 1)[:, None]) ** 2) / 2)
    edges = (bumps / bumps.sum(1, keepdims=True)).sum(0).astype(np.float32)
    return cv2.resize(part, (WIDTH, HEIGHT)), len(piece.rims), edges


def _interest(piece: Piece) -> float:
    if piece.seen < 0.3 or piece.box[2] < 22 or piece.box[3] < 12:
        return 0
    if piece.kind != "chip":
        return 0.1
    if len(piece.rims) == 1:
        return 0.5
    # Stacks with no edges to see teach doubt. Too many would make every flat chip doubtful.
    rows_a_chip = (piece.rims[0][1] - piece.rims[-1][1]) / (len(piece.rims) - 1)
    return 1 if rows_a_chip > max(2, piece.box[2] * 0.025) else 0.22


def _samples(chance: Chance, picture: Picture, decoy: bool) -> list[Sample]:
    chosen = [piece for piece in picture.pieces if chance.odds(_interest(piece) * (10 if decoy else 1))][:10]
    pixels = picture.pixels()
    if not decoy and chance.odds(0.4) and (empty := empty_place(chance, picture, pixels)):
        chosen.append(empty)
    return [sample(chance, pixels, piece) for piece in chosen]


def batch(chance: Chance, material: Material, size: int = 48) -> tuple[Array, ...]:
    found: list[Sample] = []
    while len(found) < size:
        decoy = bool(material.decoys) and chance.odds(0.22)
        found += _samples(
            chance, chance.pick(material.decoys) if decoy else material.any_picture(chance, 0.05, 0), decoy
        )
    return tuple(np.stack(part) for part in zip(*found[:size], strict=True))
