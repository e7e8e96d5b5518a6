"""What cameras and rooms do to a film, frame by frame."""

import cv2
import numpy as np

from scenes.chance import Array, Chance
from simulator.disturbances import DISTURBANCES, relit
from simulator.mishaps import MISHAPS, Mishaps

FAULTS = ["bands", "shadows", "glare", "shake", "focus", "exposure", "slow", "repeated", "torn", "missing"]
EVERY_FAULT = [*FAULTS, *MISHAPS, *DISTURBANCES]
SLOW_FRAME_SECONDS = 0.2
GRAINS = 4
MARGIN = 10


class Lens:
    def __init__(self, chance: Chance, size: tuple[int, int], faults: list[str]) -> None:
        self.chance, self.size, self.faults = chance, size, faults
        self.phase, self.pace = chance.between(0, 6.3), chance.between(0.6, 1.6)
        self.band_depth, self.band_count = chance.between(0.05, 0.12), chance.between(2, 8)
        self.shadow = chance.noise(36, 256, 3, 12) * chance.scale(1.5, 8)
        self.shake = chance.between(1.5, 5) * size[0] / 1280
        rows, columns = np.mgrid[: size[1], : size[0]] / size[0]
        spot = np.hypot(columns - chance.between(0.25, 0.75), rows - chance.between(0.15, 0.4))
        glare = np.exp(-((spot / chance.between(0.08, 0.2)) ** 2)) * chance.between(70, 140)
        self.glare = cv2.cvtColor(glare.astype(np.uint8), cv2.COLOR_GRAY2RGB)
        self.grain = chance.pick([0, 1.5, 3])
        noise = [chance.rng.standard_normal(size[::-1], np.float32) * self.grain for _ in range(GRAINS)]
        self.grains = [cv2.merge([one.astype(np.int8)] * 3) for one in noise]
        self.last: Array | None = None
        self.held_until = 0.0
        # A stream of its own, so that a seed's other faults are the same with mishaps and without.
        self.mishaps = Mishaps(Chance(24, int(self.phase * 1e6)), size, [name for name in faults if name in MISHAPS])
        own = Chance(25, int(self.phase * 1e6))
        self.disturbances = [DISTURBANCES[name](own, size) for name in faults if name in DISTURBANCES]

    def holds(self, time: float) -> bool:
        """Whether the camera sends its last frame again."""
        if self.last is not None and time < self.held_until - 1e-6:
            return True
        if "slow" in self.faults:
            self.held_until = time + SLOW_FRAME_SECONDS
        elif "repeated" in self.faults and self.chance.odds(0.4):
            self.held_until = time + self.chance.pick([0.1, 0.1, 0.15])
        elif "missing" in self.faults and self.chance.odds(0.06):
            self.held_until = time + self.chance.between(0.15, 0.45)
        self.held_until = max(self.held_until, time + self.mishaps.freezes_for())
        return False

    def _light(self, time: float) -> Array | None:
        """How many times as bright each part of the picture is."""
        if not {"bands", "shadows", "exposure"} & set(self.faults):
            return None
        light = np.ones((180, 64))
        if "bands" in self.faults:
            rows = np.linspace(0, 6.28 * self.band_count, 180)[:, None]
            light *= 1 + self.band_depth * np.sin(rows + time * 9 * self.pace)
        if "shadows" in self.faults:
            drift = np.array([[1, 0, -96 - 95 * np.sin(time * 0.5 * self.pace + self.phase)], [0, 5, 0]])
            light *= 1 - 0.4 * cv2.warpAffine(self.shadow, drift, (64, 180), borderMode=cv2.BORDER_REFLECT).clip(0, 1)
        if "exposure" in self.faults:
            light *= 0.95 + 0.28 * np.tanh(3 * np.sin(time * 2 * self.pace + self.phase))
        return light

    def film(self, picture: Array, time: float) -> Array:
        if "glare" in self.faults:
            picture = cv2.add(picture, cv2.multiply(~picture, self.glare, scale=1 / 255))
        if (light := self._light(time)) is not None:
            picture = relit(picture, light, self.size)
        if "shake" in self.faults:
            strength = self.shake * (0.4 + max(0.0, np.sin(time * self.pace + self.phase)) ** 4)
            down, across = np.rint(np.sin(np.array([31, 43]) * time * self.pace) * strength).astype(int) + MARGIN
            padded = cv2.copyMakeBorder(picture, MARGIN, MARGIN, MARGIN, MARGIN, cv2.BORDER_REFLECT)
            picture = padded[down : down + self.size[1], across : across + self.size[0]]
        blur = 3.2 * np.sin(time * 1.7 * self.pace + self.phase) ** 7 * self.size[0] / 1280
        if "focus" in self.faults and blur > 0.4:
            picture = cv2.GaussianBlur(picture, (0, 0), blur)
        if self.grain:
            picture = cv2.add(picture, self.chance.pick(self.grains), dtype=cv2.CV_8U)
        for spoil in self.disturbances:
            picture = spoil(picture, time)
        whole = picture = self.mishaps.befall(picture, time)
        if "torn" in self.faults and self.last is not None and self.chance.odds(0.15):
            row = self.chance.whole(1, self.size[1] - 1)
            picture = np.vstack([picture[:row], np.roll(self.last[row:], self.chance.pick([0, 0, 24]), 1)])
        self.last = whole
        return picture
