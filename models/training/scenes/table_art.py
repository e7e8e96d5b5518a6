"""Table tops: plain, wooden, woven, dotted, ruled, printed and photographed."""

from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np

from scenes import paint
from scenes.chance import Array, Chance

SIZE = 512
WALLPAPERS = Path("/usr/share/backgrounds")
SAMPLE_PHOTOS = ["brick", "grass", "gravel", "coffee", "chelsea", "astronaut", "motorcycle_left", "page", "text"]


@cache
def photographs() -> list[Array]:
    package = find_spec("skimage")
    samples = Path(package.origin).parent / "data" if package and package.origin else Path()
    paths = [
        *sorted(WALLPAPERS.glob("mate/nature/*.jpg")),
        *sorted(WALLPAPERS.glob("*_by_*.jpg")),
        *(samples / f"{name}.png" for name in SAMPLE_PHOTOS),
    ]
    pictures = [cv2.imread(str(path), cv2.IMREAD_COLOR_RGB) for path in paths]
    return [cv2.resize(p, (900, 700), interpolation=cv2.INTER_AREA) for p in pictures if p is not None]


def photograph(chance: Chance, height: int = SIZE, width: int = SIZE) -> Array:
    source, side = chance.pick(photographs()), chance.whole(300, 700)
    x, y = chance.whole(0, 900 - side), chance.whole(0, 700 - side)
    part = cv2.resize(source[y : y + side, x : x + side], (width, height), interpolation=cv2.INTER_AREA)
    tint = chance.colour(saturation=(0, 0.6), value=(0.6, 1))
    return np.asarray(part[..., chance.rng.permutation(3)] * (tint / 255), np.float32)


def _shaded(colour: Array, relief: Array) -> Array:
    return np.asarray(cv2.merge([(1 + relief) * float(channel) for channel in colour]), np.float32)


def plain(chance: Chance) -> Array:
    colour = chance.weighted({chance.white: 3, chance.colour: 4, chance.black: 0.6})()
    if chance.odds(0.2):
        colour = chance.colour((110, 170), (0.4, 0.9), (0.2, 0.6))
    bumps = chance.pick([12, 60, 200, 400])
    return _shaded(colour, chance.noise(SIZE, SIZE, bumps, bumps) * chance.scale(0.004, 0.08))


def wood(chance: Chance) -> Array:
    rows = np.arange(SIZE, dtype=np.float32)[:, None]
    bend = chance.noise(SIZE, SIZE, 6, 3) * chance.between(2, 25)
    grain = np.sin((rows + bend) * chance.scale(0.1, 0.9)) ** 3 * chance.between(0, 0.8)
    grain += chance.noise(SIZE, SIZE, 260, 14) + chance.noise(SIZE, SIZE, 30, 4) * 0.7
    relief = grain * chance.scale(0.03, 0.22)
    if chance.odds(0.3):
        relief[:: chance.whole(60, 200)] -= 0.6
    for _ in range(chance.pick([0, 0, 3])):
        x, y = chance.rng.uniform(0, SIZE, 2)
        knot = paint.oval(np.zeros((SIZE, SIZE), np.uint8), x, y, chance.between(4, 18), 6)
        relief -= cv2.blur(knot, (5, 5)) / np.float32(500)
    return _shaded(chance.colour((10, 42), (0.1, 0.85), (0.2, 0.92)), relief)


def cloth(chance: Chance) -> Array:
    bumps = chance.whole(50, 260)
    relief = chance.noise(SIZE, SIZE, bumps, bumps)
    if chance.odds(0.5):
        wave = np.sin(np.arange(SIZE, dtype=np.float32) * chance.between(0.4, 1.6))
        relief += wave[:, None] * wave * 2
    if chance.odds(0.4):
        # Loops of carpet or knit, lit from one side.
        loops = np.abs(chance.noise(SIZE, SIZE, bumps // 2, bumps // 2))
        relief = np.sqrt(loops) * 2.5 - 2 + (loops - np.roll(loops, 2, 0)) * 2 + relief * 0.3
    elif chance.odds(0.3):
        relief = np.where(relief > chance.between(0, 1), 3, -1).astype(np.float32)
    return _shaded(chance.colour(saturation=(0, 0.7), value=(0.15, 0.85)), relief * chance.scale(0.05, 0.3))


def patterned(chance: Chance) -> Array:
    table, step = plain(chance), chance.whole(12, 70)
    colour = chance.against(table[0, 0]) if chance.odds(0.7) else chance.colour()
    mask = paint.empty_mask(table)
    pattern = chance.weighted({"dots": 4, "grid": 2, "check": 2, "motif": 1.5, "blots": 1, "print": 1.5})
    if pattern in ("dots", "motif"):
        tile = np.zeros((step, step), np.uint8)
        if pattern == "dots":
            radius = step * chance.between(0.08, 0.3)
            paint.oval(tile, step / 2, step / 2, radius, radius)
        else:
            paint.write(tile, paint.emblem(chance), paint.SYMBOL_FONT, step / 2, step / 2, step * 0.7, step)
        block = np.vstack([tile, np.roll(tile, chance.pick([0, step // 2]), 1)])
        mask = np.tile(block, (SIZE // step + 1,) * 2)[:SIZE, :SIZE]
    elif pattern == "grid":
        across = chance.pick([step, step, SIZE])
        for offset in range(chance.pick([1, 2, 3, step // 4])):
            mask[offset::step] = 230
            mask[:, offset::across] = 230
    elif pattern == "check":
        bands = (np.arange(SIZE) // step % 2).astype(np.uint8)
        mask = chance.pick([(bands[:, None] + bands) * 110, (bands[:, None] ^ bands) * 230, mask + bands * 200])
    elif pattern == "blots":
        mask[chance.noise(SIZE, SIZE, step, step) > chance.between(0, 1.5)] = 255
    else:
        for y in range(20, SIZE, step // 2 + 6):
            words = "".join(chance.pick("aeioustnrDGRE 0123456  ") for _ in range(90))
            cv2.putText(mask, words, (5, y), cv2.FONT_HERSHEY_SIMPLEX, step / 70, (255,), 1, cv2.LINE_AA)
    paint.ink(table, mask, colour)
    return table


def table_top(chance: Chance) -> Array:
    makers: dict[Callable[[Chance], Array], float] = {plain: 3, wood: 3, cloth: 2.4, patterned: 2.3, photograph: 1.2}
    table = chance.weighted(makers)(chance)
    if chance.odds(0.3):
        # A mat, a sheet of paper or the table's edge.
        x, y = chance.whole(0, 300), chance.whole(0, 300)
        part = np.s_[y : y + chance.whole(100, 400), x : x + chance.whole(100, 400)]
        table[part] = chance.weighted(makers)(chance)[part]
    return table.clip(0, 1)
