"""What real light and cheap cameras do to a picture."""

import cv2
import numpy as np

from scenes.chance import Array, Chance

LEVELS = np.arange(256, dtype=np.float32)[:, None] / 255
GRAIN_SIDE = 1024
GRAIN = np.random.default_rng(0).standard_normal((GRAIN_SIDE, GRAIN_SIDE, 3), dtype=np.float32)
GRAIN = GRAIN * 0.5 + GRAIN[..., :1] * 0.7


def recolour(chance: Chance, pixels: Array, keep_hue: bool) -> Array:
    saturation = chance.between(0.6, 1.35) if keep_hue or chance.odds(0.9) else 0
    mix = np.eye(3) * saturation + (1 - saturation) * np.array([0.3, 0.59, 0.11])
    if not keep_hue and chance.odds(0.25):
        mix = mix[chance.rng.permutation(3)]
    warmth = np.clip(chance.rng.normal(0.02, 0.1), -0.2, 0.26)
    balance = 1 + warmth * np.array([0.7, 0, -1.3]) + chance.rng.normal(0, 0.02, 3)
    gain = chance.weighted({chance.between(0.8, 1.2): 6, chance.between(0.28, 0.8): 2.5, chance.between(1.2, 1.6): 1})
    haze = chance.between(0, 0.25) if chance.odds(0.25) else chance.between(-0.06, 0.03)
    curve = (LEVELS ** chance.scale(0.72, 1.5) * (1 - haze) + haze) * gain * balance
    return cv2.LUT(cv2.transform(pixels, mix), (curve.clip(0, 1) * 255).astype(np.uint8)[None])


def _uneven_light(chance: Chance, pixels: Array) -> Array:
    height, width = pixels.shape[:2]
    field = chance.noise(height, width, 3, 3)
    if chance.odds(0.35):
        field = 1 - chance.between(0.2, 0.6) * np.clip(field * chance.scale(2, 30), 0, 1)
    else:
        field = 1 + field * chance.between(0.03, 0.18)
    return cv2.multiply(pixels, cv2.merge([field] * 3), dtype=cv2.CV_8U)


def _blur(chance: Chance, pixels: Array, most: float) -> Array:
    if chance.odds(0.75):
        return cv2.GaussianBlur(pixels, (0, 0), chance.between(0.3, max(most, 0.35)))
    streak, (x, y) = (
        np.zeros((9, 9), np.float32),
        np.rint(chance.rng.uniform(-1.6, 1.6, 2) * most).clip(-4, 4).astype(int),
    )
    cv2.line(streak, (4 - x, 4 - y), (4 + x, 4 + y), (1,))
    return cv2.filter2D(pixels, -1, streak / streak.sum())


def spoil(chance: Chance, pixels: Array, keep_hue: bool, most_blur: float) -> Array:
    height, width = pixels.shape[:2]
    if chance.odds(0.45):
        pixels = _uneven_light(chance, pixels)
    pixels = recolour(chance, pixels, keep_hue)
    if chance.odds(0.5):
        pixels = _blur(chance, pixels, most_blur)
    if chance.odds(0.55):
        x, y = chance.whole(0, GRAIN_SIDE - width), chance.whole(0, GRAIN_SIDE - height)
        pixels = cv2.add(pixels, GRAIN[y : y + height, x : x + width] * chance.scale(1, 9), dtype=cv2.CV_8U)
    if chance.odds(0.3):
        amount = chance.between(0.3, 1.4)
        pixels = cv2.addWeighted(pixels, 1 + amount, cv2.GaussianBlur(pixels, (0, 0), 1.3), -amount, 0)
    if chance.odds(0.5):
        jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, chance.whole(35, 92)])[1]
        pixels = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    return pixels
