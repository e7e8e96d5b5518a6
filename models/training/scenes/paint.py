"""Flat drawing: masks, text and ink on float RGB pictures."""

from functools import cache, lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scenes.chance import Array, Chance

FONT_ROOT = Path("/usr/share/fonts")
SYMBOL_FONT = str(FONT_ROOT / "truetype/dejavu/DejaVuSans.ttf")
NOT_TEXT = ("D050000L", "Symbol", "Fallback", "Emoji", "Math", "Initials", "_I.", "_K.", "Hairline", "Thin")
HEAVY = ("Bold", "Black", "Heavy", "Demi")
SLANTED = ("Italic", "Oblique")


@cache
def typefaces() -> list[str]:
    """Installed fonts, with the heavy upright ones that games favour listed most often."""
    found = []
    for path in sorted(FONT_ROOT.rglob("*.[ot]tf")):
        if not any(word in path.name for word in NOT_TEXT):
            heavy = any(word in path.name for word in HEAVY)
            upright = not any(word in path.name for word in SLANTED)
            found += [str(path)] * ((3 if heavy else 1) * (4 if upright else 1))
    return found


@lru_cache(maxsize=6000)
def glyphs(text: str, typeface: str) -> Array:
    font = ImageFont.truetype(typeface, 72)
    page = Image.new("L", (90 * len(text) + 60, 150))
    ImageDraw.Draw(page).text((30, 20), text, 255, font)
    return np.asarray(page.crop(page.getbbox() or (0, 0, 1, 1)))


def blank(height: int, width: int, colour: Array) -> Array:
    return np.tile(colour.astype(np.float32), (height, width, 1))


def ink(picture: Array, mask: Array, colour: Array) -> None:
    picture += (colour - picture) * (mask.astype(np.float32) * (1 / 255))[..., None]


def empty_mask(picture: Array) -> Array:
    return np.zeros(picture.shape[:2], np.uint8)


def oval(mask: Array, x: float, y: float, across: float, down: float, turn: float = 0, line: int = -1) -> Array:
    centre, axes = (round(x * 16), round(y * 16)), (round(across * 16), round(down * 16))
    return cv2.ellipse(mask, centre, axes, turn, 0, 360, (255,), line, cv2.LINE_AA, 4)


def frame(mask: Array, inset: int, line: int = -1) -> Array:
    height, width = mask.shape
    return cv2.rectangle(mask, (inset, inset), (width - 1 - inset, height - 1 - inset), (255,), line)


def write(
    mask: Array,
    text: str,
    typeface: str,
    x: float,
    y: float,
    height: float,
    widest: float,
    stretch: float = 1,
) -> float:
    """Centres the text on (x, y) and returns its width."""
    shape = glyphs(text, typeface)
    width = min(widest, height * stretch * shape.shape[1] / shape.shape[0])
    small = cv2.resize(shape, (max(1, round(width)), max(1, round(height))), interpolation=cv2.INTER_AREA)
    shift = np.array([[1, 0, x - width / 2], [0, 1, y - height / 2]], np.float32)
    np.maximum(mask, cv2.warpAffine(small, shift, mask.shape[::-1]), out=mask)
    return float(width)


def thicken(mask: Array, by: int) -> Array:
    return cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * by + 1, 2 * by + 1)))


def emblem(chance: Chance) -> str:
    return chance.pick("★♠♣♥♦☠♛♞☘✿❄⚓☀✈☎✪❖⚜☯✚⊘⇄♫✦")
