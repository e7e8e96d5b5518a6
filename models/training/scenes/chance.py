"""Seeded choices of numbers, colours and noise."""

import colorsys
from collections.abc import Sequence
from typing import Any, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
T = TypeVar("T")


def luma(colour: Array) -> float:
    return float(colour[:3] @ np.array([0.3, 0.59, 0.11]))


class Chance:
    def __init__(self, *seed: int) -> None:
        self.rng = np.random.default_rng(list(seed))

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.rng.random()

    def scale(self, low: float, high: float) -> float:
        """Even on a log scale, as sizes and gains are."""
        return float(low * (high / low) ** self.rng.random())

    def whole(self, low: int, high: int) -> int:
        return int(self.rng.integers(low, high + 1))

    def odds(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[self.whole(0, len(options) - 1)]

    def weighted(self, weights: dict[T, float]) -> T:
        totals = np.cumsum(list(weights.values()))
        return list(weights)[int(np.searchsorted(totals, self.between(0, totals[-1])))]

    def colour(
        self,
        hue: tuple[float, float] = (0, 360),
        saturation: tuple[float, float] = (0, 1),
        value: tuple[float, float] = (0.1, 1),
    ) -> Array:
        shade = self.between(*hue) % 360 / 360, self.between(*saturation), self.between(*value)
        return np.array(colorsys.hsv_to_rgb(*shade), np.float32)

    def white(self) -> Array:
        return self.colour((25, 60), (0, 0.25 if self.odds(0.4) else 0.06), (0.82, 1))

    def black(self) -> Array:
        return np.full(3, self.between(0.02, 0.17), np.float32)

    def vivid(self) -> Array:
        return self.colour(saturation=(0.55, 1), value=(0.4, 1))

    def against(self, background: Array) -> Array:
        """An ink that can be seen on this background."""
        for _ in range(20):
            ink = self.weighted({self.white: 2, self.black: 2, self.vivid: 1.2})()
            if abs(luma(ink) - luma(background)) > 0.27:
                return ink
        return self.black() if luma(background) > 0.5 else self.white()

    def noise(self, height: int, width: int, rows: int, columns: int) -> Array:
        """Smooth noise of about unit spread, with rows by columns bumps."""
        coarse = self.rng.standard_normal((max(rows, 2), max(columns, 2)), dtype=np.float32)
        return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)
