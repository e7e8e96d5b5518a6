"""Pictures with no piece, and the places where the locator is fooled. The reader learns to overrule it there."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from locator_samples import KINDS, STRIDE, UNIT
from pieces import Picture, Piece, encode
from quickening import locator_planes
from quiet_runtime import onnxruntime, session_on_one_thread
from scenes import cutouts
from scenes.chance import Array, Chance
from scenes.table_art import photograph, table_top

LOCATOR = Path(__file__).parent.parent / "locator.onnx"
FOOLED_LOGIT = -2.1
MOST_PER_PICTURE = 4


def backdrop(seed: int) -> Picture:
    chance = Chance(1, seed)
    table = photograph(chance) if chance.odds(0.3) else table_top(chance)
    cutouts.scatter(chance, table, chance.pick([0, 2, 6, 10]))
    return Picture(encode((table.clip(0, 1) * 255).astype(np.uint8)), [], 0)


def is_a_piece(picture: Picture, x: float, y: float, size: float) -> bool:
    """Whether a square there would be a fair crop of a die or a chip."""
    for piece in picture.pieces:
        left, top, width, height = piece.box
        extent = max(width, height)
        near = np.hypot(left + width / 2 - x, top + height / 2 - y) < extent * 0.42
        if piece.kind in ("die", "chip") and near and 0.45 < size / extent < 2.2:
            return True
    return False


def _false_finds(session: onnxruntime.InferenceSession, picture: Picture, pixels: Array, side: int) -> list[Piece]:
    zoom = side / pixels.shape[1]
    small = cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    heat, shapes = locator_planes(session, small[None, : small.shape[0] & ~31, : small.shape[1] & ~31])
    plane = np.maximum(heat[0, KINDS.index("die")], heat[0, KINDS.index("chip")])
    rows, columns = np.nonzero((plane > FOOLED_LOGIT) & (plane == cv2.dilate(plane, np.ones((3, 3)))))
    found = []
    for at in np.argsort(-plane[rows, columns]):
        dx, dy, across, down = shapes[0, rows[at] % 2 * 2 + columns[at] % 2 : 16 : 4, rows[at] // 2, columns[at] // 2]
        x, y = ((columns[at] + 0.5) * STRIDE + dx * UNIT) / zoom, ((rows[at] + 0.5) * STRIDE + dy * UNIT) / zoom
        size = float(np.exp(max(across, down)) * UNIT / zoom)
        if not is_a_piece(picture, x, y, size):
            found.append(Piece("clutter", (x - size / 2, y - size / 2, size, size)))
    return found[:MOST_PER_PICTURE]


def mine(pictures: list[Picture]) -> list[Picture]:
    """Copies of those pictures that fool the exported locator, holding only the places that do."""
    session, chance = session_on_one_thread(LOCATOR), Chance(4)
    finds = ((one, _false_finds(session, one, one.pixels(), chance.pick([224, 320, 448, 544]))) for one in pictures)
    return [replace(picture, pieces=pieces, real=False) for picture, pieces in finds if pieces]
