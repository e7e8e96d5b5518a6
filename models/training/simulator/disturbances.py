"""Troubles that no network was trained on. A film has them only when they are asked for by name."""

from collections import deque
from collections.abc import Callable

import cv2
import numpy as np

from scenes.chance import Array, Chance

Spoil = Callable[[Array, float], Array]
Size = tuple[int, int]
# Smooth fields of light are worked out at this fraction of the picture's size.
COARSENESS = 8
BROKEN_COLOURS = [(128, 128, 128), (0, 135, 0)]


def _places(size: Size) -> Array:
    """Rows and columns, in widths of the picture."""
    return np.indices((size[1] // COARSENESS, size[0] // COARSENESS)) * (COARSENESS / size[0])


def _spread(levels: Array, size: Size) -> Array:
    return cv2.cvtColor(cv2.resize(levels.clip(0, 255).astype(np.uint8), size), cv2.COLOR_GRAY2RGB)


def relit(picture: Array, gains: Array, size: Size) -> Array:
    """`gains` say how many times as bright each part of the picture becomes, on a grid of any size."""
    return cv2.multiply(picture, _spread(gains * 128, size), scale=1 / 128)


def _lit(gains_at: Callable[[float], Array], size: Size) -> Spoil:
    return lambda picture, time: relit(picture, gains_at(time), size)


def _warped(warp_at: Callable[[float], Array], size: Size) -> Spoil:
    return lambda picture, time: cv2.warpAffine(picture, warp_at(time), size, borderMode=cv2.BORDER_REPLICATE)


def clock(_: Chance, size: Size) -> Spoil:
    """A running time that the camera prints on its picture."""

    def spoil(picture: Array, time: float) -> Array:
        text, stamped = f"18:{25 + time // 60:.0f}:{time % 60:05.2f}", picture.copy()
        for level, thickness in [(0, 5), (255, 2)]:
            cv2.putText(stamped, text, (20, 40), cv2.FONT_HERSHEY_SIMPLEX, size[0] / 1400, (level,) * 3, thickness)
        return stamped

    return spoil


def screen(chance: Chance, size: Size) -> Spoil:
    """A television in a top corner."""
    width, height = size[0] // 7, size[1] // 6
    left = chance.pick([0, size[0] - width])
    scenes = [cv2.resize(chance.rng.integers(0, 255, (5, 12, 3), np.uint8), (2 * width, height)) for _ in range(7)]

    def spoil(picture: Array, time: float) -> Array:
        shown, pan = picture.copy(), int(time * 90) % width
        shown[:height, left : left + width] = scenes[int(time * 1.3) % len(scenes)][:, pan : pan + width]
        return shown

    return spoil


def fan(chance: Chance, size: Size) -> Spoil:
    """The hard shadows of a ceiling fan's blades."""
    (rows, columns), pace = _places(size), chance.between(5, 10)
    angles = 3 * np.arctan2(rows + 0.25, columns - 0.5)
    return _lit(lambda time: 1 - 0.3 * (8 * np.sin(angles + time * pace)).clip(0, 1), size)


def passer(chance: Chance, size: Size) -> Spoil:
    """The deep shadow of somebody who keeps walking past the lamp."""
    (rows, columns), pace, start = _places(size), chance.between(0.2, 0.4), chance.between(0, 2.4)

    def gains_at(time: float) -> Array:
        from_middle = abs(columns + 0.3 * rows + 0.5 - (start + time * pace) % 2.4)
        return np.asarray(1 - 0.5 * (60 * (0.12 - from_middle)).clip(0, 1))

    return _lit(gains_at, size)


def stripes(chance: Chance, size: Size) -> Spoil:
    """The hard bands of a dimmed LED lamp. They stand upright in a camera that is on its side."""
    shape = (1, size[0]) if chance.odds(0.25) else (size[1], 1)
    phases = np.linspace(0, chance.scale(3, 25) * 2 * np.pi, max(shape)).reshape(shape)
    depth, hardness, pace = chance.between(0.08, 0.25), chance.scale(1.5, 8), chance.scale(2, 60)
    return _lit(lambda time: 1 + depth * np.tanh(hardness * np.sin(phases + time * pace)), size)


def glint(chance: Chance, size: Size) -> Spoil:
    """A patch of glare that wanders over the table."""
    (rows, columns), pace = _places(size), chance.between(0.5, 1.1)

    def spoil(picture: Array, time: float) -> Array:
        distance = np.hypot(columns - 0.5 - 0.3 * np.sin(time * pace), rows - 0.28 - 0.12 * np.sin(time / 2))
        return cv2.add(picture, _spread(170 * np.exp(-((distance / 0.09) ** 2)), size))

    return spoil


def bright(_: Chance, __: Size) -> Spoil:
    return lambda picture, _: cv2.convertScaleAbs(picture, alpha=1.6, beta=10)


def steps(chance: Chance, _: Size) -> Spoil:
    """Exposure that jumps."""
    gains, pace = chance.rng.uniform(0.6, 1.35, 97), chance.between(1, 2.5)
    return lambda picture, time: cv2.convertScaleAbs(picture, alpha=gains[int(time * pace) % len(gains)])


def rocking(chance: Chance, size: Size) -> Spoil:
    """A stand that sways about its foot."""
    pace, foot = chance.between(16, 32), (size[0] / 2, size[1])

    def warp_at(time: float) -> Array:
        degrees = 0.5 * np.sin(time * pace) * (0.4 + max(0.0, np.sin(time)) ** 2)
        return cv2.getRotationMatrix2D(foot, degrees, 1)

    return _warped(warp_at, size)


def wobble(chance: Chance, size: Size) -> Spoil:
    """What a rolling shutter makes of a trembling camera."""
    pace = chance.between(26, 52)

    def warp_at(time: float) -> Array:
        shear = 0.012 * np.sin(time * pace)
        return np.array([[1, shear, -shear * size[1] / 2], [0, 1 + 0.008 * np.sin(time * 29), 0]])

    return _warped(warp_at, size)


def broken(chance: Chance, size: Size) -> Spoil:
    """A frame that is cut short, and is flat grey or green from there down."""

    def spoil(picture: Array, _: float) -> Array:
        if not chance.odds(0.04):
            return picture
        cut = picture.copy()
        cut[chance.whole(size[1] // 8, size[1] - 40) :] = chance.pick(BROKEN_COLOURS)
        return cut

    return spoil


def stale(chance: Chance, _: Size) -> Spoil:
    """An older frame that comes in place of the newest."""
    recent: deque[Array] = deque(maxlen=4)

    def spoil(picture: Array, _: float) -> Array:
        recent.append(picture)
        return recent[0] if chance.odds(0.08) else picture

    return spoil


def interlaced(_: Chance, __: Size) -> Spoil:
    recent: deque[Array] = deque(maxlen=2)

    def spoil(picture: Array, _: float) -> Array:
        recent.append(picture)
        woven = picture.copy()
        woven[::2] = recent[0][::2]
        return woven

    return spoil


DISTURBANCES: dict[str, Callable[[Chance, Size], Spoil]] = {
    make.__name__: make
    for make in [clock, screen, fan, passer, stripes, glint, bright, steps, rocking, wobble, broken, stale, interlaced]
}
