"""A labelled picture, whether rendered or real."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from scenes.chance import Array, Chance

Box = tuple[float, float, float, float]
Play = tuple[Array, Array]  # Small frames of one simulated game, and what covers the table in each.


@dataclass
class Piece:
    kind: str  # die, card, chip or clutter
    box: Box
    mark: str = ""  # A face, a number, "6|9", a stack's count, "other", or "" when it cannot be seen.
    colour: str = ""
    unclear: bool = False  # Cocked or half hidden.
    tilt: float = 0  # Degrees from vertical at which it is seen.
    axes: tuple[float, float, float] = (0, 0, 0)  # A card's bearing, length and width.
    seen: float = 1
    rims: tuple[tuple[float, float], ...] = ()  # The lowest point in the picture of each chip's edge.


@dataclass
class Picture:
    jpeg: bytes
    pieces: list[Piece]
    tilt: float
    real: bool = False
    is_soft: bool = False  # Already as small and blurred as a webcam leaves it.
    is_trouble: bool = False  # Of a set of dice that the reader finds hard.

    def pixels(self) -> Array:
        return np.asarray(cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR_RGB))


@dataclass
class Clip:
    """The table round a die as it came to rest."""

    jpegs: list[bytes]
    covers: list[bytes]  # A PNG of what covers the table in each frame.
    way: str
    path: Array  # For each frame, how far across and down the die is from its place, in widths, and 1 if in view.


@dataclass
class Material:
    """What a network is trained on."""

    rendered: list[Picture]
    real: list[Picture]
    decoys: list[Picture]
    plays: list[Play] = field(default_factory=list)
    clips: list[Clip] = field(default_factory=list)
    troubles: list[Picture] = field(default_factory=list)

    def any_picture(self, chance: Chance, real_share: float, decoy_share: float) -> Picture:
        if self.decoys and chance.odds(decoy_share):
            return chance.pick(self.decoys)
        return chance.pick(self.real if self.real and chance.odds(real_share) else self.rendered)


def encode(pixels: Array) -> bytes:
    options = [cv2.IMWRITE_JPEG_QUALITY, 93, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444]
    return cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), options)[1].tobytes()
