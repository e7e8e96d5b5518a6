"""Photographs of everyday things, pasted on the table so that the models learn to pass them by."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np

from scenes.chance import Array, Chance

STAMPS = Path("/usr/share/tuxpaint/stamps")
TOO_LIKE_A_PIECE = {"alphabets", "math", "money", "shapes", "hanukkah"}
SIDE = 200


@cache
def _cutouts() -> list[Array]:
    found = []
    for path in sorted(STAMPS.rglob("*.png")):
        picture = None if TOO_LIKE_A_PIECE & set(path.parts) else cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
        if picture is not None and picture.dtype == np.uint8 and picture.shape[2:] == (4,):
            shrink = SIDE / max(picture.shape)
            small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
            found += [cv2.cvtColor(small, cv2.COLOR_BGRA2RGBA)] * (4 if "household" in path.parts else 1)
    return found


def scatter(chance: Chance, table: Array, count: int) -> None:
    for _ in range(count):
        cutout, side = chance.pick(_cutouts()), int(chance.scale(40, min(table.shape[:2]) * 0.7))
        middle = cutout.shape[1] / 2, cutout.shape[0] / 2
        placing = cv2.getRotationMatrix2D(middle, chance.between(0, 360), side / SIDE * 0.85)
        placing[:, 2] += side / 2 - np.array(middle)
        thing = cv2.warpAffine(cutout, placing, (side, side)).astype(np.float32) / 255
        x, y = chance.whole(0, table.shape[1] - side), chance.whole(0, table.shape[0] - side)
        part, alpha = table[y : y + side, x : x + side], thing[..., 3]
        shadow = cv2.blur(np.roll(alpha, (side // 20, chance.whole(-1, 1) * side // 20), (0, 1)), (7, 7))
        part *= 1 - shadow[..., None] * chance.between(0.2, 0.7)
        part += (thing[..., :3] * chance.pick([1, 1, 0.6, 0.3]) - part) * alpha[..., None]
