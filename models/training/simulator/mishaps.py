"""Rarer troubles of cameras and rooms. A film has them only when they are asked for by name."""

import cv2
import numpy as np

from scenes.chance import Array, Chance

MISHAPS = ["tint", "lamp", "flicker", "dim", "coarse", "smear", "knock", "breathing", "blank", "freeze", "drift"]
LEVELS = np.arange(256, dtype=np.float32)[:, None]
NOISES = 7


class Mishaps:
    def __init__(self, chance: Chance, size: tuple[int, int], names: list[str]) -> None:
        self.chance, self.size, self.names = chance, size, names
        self.phase, self.pace = chance.between(0, 6.3), chance.between(0.6, 1.6)
        self.next_upset = chance.between(3, 12)
        self.lamp_is_off = False
        self.shift = np.zeros(2)
        self.last: Array | None = None
        shape = size[1], size[0], 3
        count = NOISES if "dim" in names else 0
        self.noises = [(chance.rng.standard_normal(shape, np.float32) * 7).astype(np.int8) for _ in range(count)]

    def freezes_for(self) -> float:
        """In seconds, from this frame."""
        return self.chance.between(0.5, 1) if "freeze" in self.names and self.chance.odds(0.008) else 0

    def _upset(self, time: float) -> None:
        """Every so often, a lamp is switched or the camera is knocked."""
        if time < self.next_upset:
            return
        self.next_upset = time + self.chance.between(6, 16)
        self.lamp_is_off = "lamp" in self.names and not self.lamp_is_off
        if "knock" in self.names:
            self.shift = self.chance.rng.uniform(-0.014, 0.014, 2) * self.size[0]

    def _gains(self, time: float) -> Array:
        gains = np.ones(3)
        if "tint" in self.names:
            gains *= 1 + 0.14 * np.tanh(3 * np.sin(time * self.pace + self.phase)) * np.array([0.8, 0, -1.2])
        if "flicker" in self.names:
            gains *= 1 + 0.12 * np.sin(time * 40 * self.pace)
        if "dim" in self.names:
            gains *= 0.45
        return gains * ([0.62, 0.55, 0.45] if self.lamp_is_off else 1)

    def _drift(self, time: float) -> Array:
        """As of a phone in a hand, or on a long arm."""
        sway = np.sin(np.array([0.9, 0.6]) * time * self.pace + self.phase) * 0.015 * self.size[0]
        return np.asarray(sway if "drift" in self.names else np.zeros(2))

    def _moved(self, picture: Array, time: float) -> Array:
        zoom = 1 + 0.015 * np.sin(time * 2.3 * self.pace + self.phase) if "breathing" in self.names else 1
        shift = self.shift + self._drift(time)
        if zoom == 1 and not shift.any():
            return picture
        warp = np.column_stack([np.eye(2) * zoom, (1 - zoom) * np.array(self.size) / 2 + shift])
        return cv2.warpAffine(picture, warp, self.size, borderMode=cv2.BORDER_REPLICATE)

    def befall(self, picture: Array, time: float) -> Array:
        if not self.names:
            return picture
        self._upset(time)
        if "smear" in self.names:
            picture = self.last = cv2.addWeighted(picture, 0.6, picture if self.last is None else self.last, 0.4, 0)
        picture = self._moved(picture, time)
        picture = cv2.LUT(picture, (LEVELS * self._gains(time)).clip(0, 255).astype(np.uint8)[None])
        if self.noises:
            picture = cv2.add(picture, self.chance.pick(self.noises), dtype=cv2.CV_8U)
        if "coarse" in self.names:
            small = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            jpeg = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 45])[1]
            picture = cv2.resize(np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR)), self.size)
        return np.zeros_like(picture) if "blank" in self.names and self.chance.odds(0.02) else picture
