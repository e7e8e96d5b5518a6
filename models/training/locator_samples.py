"""Patches of whole tables, with maps of where the locator should find each piece."""

from dataclasses import replace
from math import atan2, cos, hypot, sin

import cv2
import numpy as np

from camera_faults import spoil
from pieces import Material, Picture, Piece
from scenes.chance import Array, Chance

PATCH = 256
STRIDE = 4
KINDS = ["die", "card", "chip"]
CELLS = PATCH // STRIDE
CENTRES = (np.arange(CELLS, dtype=np.float32) + 0.5) * STRIDE
# Centre offset and log size of a die or chip; the same of a card; then the card's doubled bearing and log sides.
SHAPE_CHANNELS = 12
UNIT = 32
PADDING = 114


def _moved(piece: Piece, matrix: Array) -> Piece:
    (a, b, right), (c, d, down) = matrix.tolist()
    x, y, width, height = piece.box
    x, y = x + width / 2, y + height / 2
    size = abs(a) * width + abs(b) * height, abs(c) * width + abs(d) * height
    left, top = a * x + b * y + right - size[0] / 2, c * x + d * y + down - size[1] / 2
    bearing, length, breadth = piece.axes
    along = a * cos(bearing) + b * sin(bearing), c * cos(bearing) + d * sin(bearing)
    stretch, area = hypot(*along), abs(a * d - b * c)
    axes = atan2(along[1], along[0]), length * stretch, breadth * area / stretch
    return replace(piece, box=(left, top, *size), axes=axes)


def _view(chance: Chance, picture: Picture) -> tuple[Array, list[Piece]]:
    """The picture at a scale that gives its pieces a size the locator is used on, turned at random."""
    pixels, pieces = picture.pixels(), [piece for piece in picture.pieces if piece.kind != "clutter"]
    sizes = [max(piece.box[2:]) / (2.6 if piece.kind == "card" else 1) for piece in pieces]
    zoom = (chance.scale(14, 55) if chance.odds(0.85) else chance.between(55, 105)) / float(np.median(sizes or [45]))
    height, width = pixels.shape[:2]
    zoom = min(zoom, 1.8)
    size = round(width * zoom * chance.scale(0.92, 1.08)), round(height * zoom)
    if zoom < 0.5:
        pixels = cv2.resize(pixels, (width // 2, height // 2), interpolation=cv2.INTER_AREA)
    pixels, matrix = cv2.resize(pixels, size), np.diag([size[0] / width, size[1] / height, 1])
    if chance.odds(0.5):
        pixels, matrix = pixels[:, ::-1], np.array([[-1, 0, size[0]], [0, 1, 0], [0, 0, 1]]) @ matrix
    if chance.odds(0.4 if picture.tilt < 35 else 0.08):
        pixels, matrix = pixels.transpose(1, 0, 2), matrix[[1, 0, 2]]
    return pixels, [_moved(piece, matrix[:2]) for piece in pieces]


def _fill(chance: Chance, picture: Picture, patch: Array, left: int, top: int) -> tuple[list[Piece], int, int]:
    """Pastes as much of the picture as fits, and returns its pieces and the corner it reached."""
    pixels, pieces = _view(chance, picture)
    height, width = min(pixels.shape[0], PATCH - top), min(pixels.shape[1], PATCH - left)
    x, y = chance.whole(0, pixels.shape[1] - width), chance.whole(0, pixels.shape[0] - height)
    if pieces and picture.real and chance.odds(0.7):
        box = chance.pick(pieces).box
        x = int(np.clip(box[0] - chance.between(0, width * 0.7), 0, pixels.shape[1] - width))
        y = int(np.clip(box[1] - chance.between(0, height * 0.7), 0, pixels.shape[0] - height))
    patch[top : top + height, left : left + width] = pixels[y : y + height, x : x + width]
    shown = []
    for piece in pieces:
        a, b, across, down = piece.box
        right, bottom = min(a + across, x + width), min(b + down, y + height)
        a, b = max(a, x), max(b, y)
        if right > a + 2 and bottom > b + 2:
            share = (right - a) * (bottom - b) / (across * down)
            shown.append(
                replace(piece, box=(a - x + left, b - y + top, right - a, bottom - b), seen=piece.seen * share)
            )
    return shown, left + width, top + height


def _bell(offsets: Array, side: float) -> Array:
    bell = np.exp(-((offsets / max(side * 0.13, 2.6)) ** 2) / 2)
    # The processor is very slow with numbers that are almost zero.
    return np.asarray(np.where(bell > 1e-9, bell, 0), np.float32)


def _maps(pieces: list[Piece]) -> tuple[Array, Array, Array, Array]:
    heat, counted = np.zeros((3, CELLS, CELLS), np.float32), np.ones((3, CELLS, CELLS), np.float32)
    shapes, weights = np.zeros((2, SHAPE_CHANNELS, CELLS, CELLS), np.float32)
    nearest = np.zeros((2, CELLS, CELLS), np.float32)
    for piece in pieces:
        x, y, width, height = piece.box
        kind, is_card = KINDS.index(piece.kind), int(piece.kind == "card")
        dx, dy = x + width / 2 - CENTRES, y + height / 2 - CENTRES
        bump = np.outer(_bell(dy, height), _bell(dx, width))
        if piece.seen < (0.25 if piece.kind == "chip" else 0.42) or max(width, height) < 9:
            counted[kind][bump > 0.02] = 0
            continue
        bump /= bump.max()
        np.maximum(heat[kind], bump, out=heat[kind])
        near = np.nonzero(bump > np.maximum(nearest[is_card], 0.35))
        nearest[is_card][near] = bump[near]
        shares = bump[near] / bump[near].sum()
        values = [dx[near[1]] / UNIT, dy[near[0]] / UNIT, np.log(width / UNIT), np.log(height / UNIT)]
        scales = [UNIT / width * 2, UNIT / height * 2, 1, 1]
        if is_card:
            bearing, length, breadth = piece.axes
            values += [np.cos(2 * bearing), np.sin(2 * bearing), np.log(length / UNIT), np.log(breadth / UNIT)]
            scales += [1, 1, 1, 1]
        for channel, (value, scale) in enumerate(zip(values, scales, strict=True), 4 * is_card):
            shapes[channel][near], weights[channel][near] = value, shares * scale
    return heat, np.maximum(counted, heat == 1), shapes, weights


def sample(chance: Chance, material: Material) -> tuple[Array, ...]:
    patch = np.full((PATCH, PATCH, 3), chance.whole(0, 255) if chance.odds(0.5) else PADDING, np.uint8)
    pieces, right, bottom = _fill(chance, material.any_picture(chance, 0.19, 0.12), patch, 0, 0)
    if min(right, bottom) < PATCH - 60:
        corner = (right, 0) if right < bottom else (0, bottom)
        pieces += _fill(chance, material.any_picture(chance, 0.19, 0.12), patch, *corner)[0]
    return spoil(chance, patch, False, 1.1), *_maps(pieces)


def batch(chance: Chance, material: Material, size: int = 12) -> tuple[Array, ...]:
    return tuple(np.stack(part) for part in zip(*(sample(chance, material) for _ in range(size)), strict=True))
