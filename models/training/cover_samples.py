"""Small frames of simulated play, each beside an earlier view of its table, with what hands and cups cover."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

import cv2
import numpy as np

from pieces import Material, Play
from scene_store import WORK, stored
from scenes.chance import Array, Chance
from scenes.table_art import photograph
from simulator import setting
from simulator.dice_moves import UnplayableError
from simulator.drawing import CUP, HAND

WIDTH, HEIGHT = 160, 90
PATCH = 128, 80
PLAYS = 900
HELD_OUT = 30
FIRST_SEED = 1_000_000  # Far from any seed that is filmed.
GRAIN = Chance(25, 0).rng.standard_normal(400_000, np.float32)  # Fresh noise would be a third of a sample's time.


def play(seed: int) -> Play:
    chance = Chance(23, seed)
    frames: list[Array] = []
    covers: list[Array] = []

    def record(time: float, draw: Callable[[], tuple[Array, Array]]) -> None:
        if not frames or (time > 0.8 and chance.odds(0.04 if squat else 0.09)):
            picture, cover = draw()
            frames.append(cv2.resize(picture, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA))
            covers.append(cover)

    squat = seed % 5 == 0
    game, length = (setting.squat_game, 1) if squat else (setting.dice_game, 2)
    with suppress(UnplayableError):
        game(FIRST_SEED + seed, (2 * WIDTH, 2 * HEIGHT), record, length, any_table=chance.odds(0.6))
    return np.stack(frames), np.stack(covers)


@cache
def plays() -> list[Play]:
    return stored(WORK / "covers.pickle", lambda: [play(seed) for seed in range(PLAYS)])


def _relit(chance: Chance, pixels: Array) -> Array:
    """What changes between two frames of one camera: exposure, bands, shadows, focus, shake and noise."""
    light = np.full((HEIGHT, WIDTH), chance.scale(0.65, 1.35) if chance.odds(0.4) else 1, np.float32)
    if chance.odds(0.25):
        light *= 1 + 0.12 * np.sin(np.arange(HEIGHT)[:, None] * chance.between(0.1, 0.8) + chance.between(0, 6.3))
    if chance.odds(0.3):
        shadow = chance.noise(HEIGHT, WIDTH, chance.whole(2, 5), chance.whole(2, 7)) * chance.scale(1, 20)
        light *= 1 - chance.between(0.15, 0.6) * shadow.clip(0, 1)
    tint = 1 + chance.rng.normal(0, 0.1 if chance.odds(0.15) else 0.01, 3).astype(np.float32)
    pixels = cv2.merge([light * gain for gain in tint]) * pixels
    if chance.odds(0.3):
        moved = np.column_stack([np.eye(2), chance.rng.normal(0, chance.pick([0.4, 1.2]), 2)])
        pixels = cv2.warpAffine(pixels, moved, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REFLECT)
    start = chance.whole(0, len(GRAIN) - pixels.size)
    return np.asarray(pixels + GRAIN[start : start + pixels.size].reshape(pixels.shape) * chance.scale(0.3, 3))


def _dressed(chance: Chance, pixels: Array, cover: Array) -> Array:
    """Real skin, sleeves and cups have a pattern and a shading that capsules lack."""
    pattern = photograph(chance, HEIGHT, WIDTH)
    pattern = 1 + (pattern / (pattern.mean() + 0.05) - 1) * chance.scale(0.1, 0.7)
    return np.where(cover[..., None] > 0, pixels * pattern.clip(0.3, 1.6), pixels).astype(np.float32)


def _recoloured(chance: Chance, pixels: Array, cover: Array) -> Array:
    """Darker skin, and cups of any colour, often the hand's own, so that shape must tell the two apart."""
    painted = pixels.astype(np.float32)
    hand, cup = cover == HAND, cover == CUP
    painted[hand] *= chance.scale(0.45, 1.2)
    if cup.any():
        like_the_hand = hand.any() and chance.odds(0.5)
        colour = np.median(painted[hand], 0) * chance.scale(0.5, 1.2) if like_the_hand else chance.colour() * 220
        shading = painted[cup].mean(1, keepdims=True) + 4
        painted[cup] = colour * shading / np.median(shading)
    return painted.clip(0, 255)


def _camouflaged(chance: Chance, pixels: Array, cover: Array, table: Array) -> Array:
    """Skin on wood, or a dark sleeve on a dark cloth: nearly the table's colour, and with its own shading."""
    painted = pixels.astype(np.float32)
    for part in (cover == HAND, cover == CUP):
        if part.any():
            gains = (np.median(table[part], 0) + 4) / (np.median(painted[part], 0) + 4)
            painted[part] *= gains ** chance.between(0.5, 1) * chance.rng.normal(1, 0.04, 3)
    # A pixel on the outline is partly table, and would give the hand away as a bright or dark line.
    outline = cv2.morphologyEx((cover > 0).astype(np.uint8), cv2.MORPH_GRADIENT, np.ones((3, 3))) > 0
    painted[outline] = cv2.medianBlur(painted, 5)[outline]
    return painted.clip(0, 255)


def _graded(chance: Chance, pair: Array) -> Array:
    """What one camera does to both frames: weak or strong colour, a curve of its own, haze and softness."""
    frames = pair.clip(0, 255).reshape(HEIGHT, WIDTH * 2, 3).astype(np.float32) / 255
    saturation = chance.scale(0.35, 1.3)
    frames = cv2.transform(frames, np.eye(3) * saturation + (1 - saturation) / 3).clip(0, 1)
    haze = chance.pick([0, 0, 0.1, 0.25])
    graded = (cv2.pow(frames, chance.scale(0.55, 1.5)) * (1 - haze) + haze).reshape(pair.shape) * 255
    return np.asarray(cv2.GaussianBlur(graded, (3, 3), chance.between(0.3, 0.9)))


def sample(chance: Chance, filmed: Play) -> tuple[Array, Array, Array]:
    frames, covers = filmed
    now = chance.whole(0, len(frames) - 1)
    # A cup in use is rare, and is all that tells a slammed throw from dice that were put down.
    carried = np.flatnonzero(((covers == CUP) & (covers[0] != CUP)).mean((1, 2)) > 0.02)
    now = chance.pick(carried.tolist()) if len(carried) and chance.odds(0.7) else now
    # The app's view of the table is mostly clear of hands, but it may have caught one.
    before = min(
        (chance.whole(0, len(frames) - 1) for _ in range(chance.pick([1, 6, 12]))), key=lambda at: covers[at].sum()
    )
    before = 0 if chance.odds(0.3) else before
    current = _recoloured(chance, frames[now], covers[now]) if chance.odds(0.3) else frames[now]
    current = _camouflaged(chance, current, covers[now], frames[0]) if chance.odds(0.25) else current
    current = _dressed(chance, current, covers[now]) if chance.odds(0.2) else current
    pair = cv2.merge([_relit(chance, current), _relit(chance, frames[before])])
    pair = _graded(chance, pair) if chance.odds(0.4) else pair
    order = chance.rng.permutation(3) if chance.odds(0.15) else np.arange(3)
    colours = np.eye(3)[order] * chance.scale(0.5, 1.3) * (1 + chance.rng.normal(0, 0.07, 3))
    pair = cv2.transform(pair, np.kron(np.eye(2), colours)).clip(0, 255).astype(np.uint8)
    # What was there before is part of the table, so a picture that never changes is never covered.
    cover = covers[now] * (before != now)
    counted = (covers[now] == 0) | (covers[before] == 0) | (before == now)
    masks = cv2.merge([mask * np.uint8(255) for mask in (cover == HAND, cover == CUP, counted)])
    width = chance.whole(80, WIDTH)
    height = min(HEIGHT, round(width * PATCH[1] / PATCH[0]))
    x, y = chance.whole(0, WIDTH - width), chance.whole(0, HEIGHT - height)
    pair, masks = (cv2.resize(part[y : y + height, x : x + width], PATCH) for part in (pair, masks))
    if (axis := chance.pick([None, 0, 1, -1])) is not None:
        pair, masks = cv2.flip(pair, axis), cv2.flip(masks, axis)
    halved = cv2.resize(masks, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    labels = halved.transpose(2, 0, 1) / np.float32(255)
    return pair, labels[:2], labels[2:]


def batch(chance: Chance, material: Material, size: int = 16) -> tuple[Array, ...]:
    samples = [sample(chance, chance.pick(material.plays)) for _ in range(size)]
    return tuple(np.stack(part) for part in zip(*samples, strict=True))
