"""Short clips of the table round a die, ending as it is first seen at rest, with how it got there."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np

from pieces import Clip, Material, encode
from scene_store import WORK, stored
from scenes.chance import Array, Chance
from scenes.stage import Camera, Solid
from simulator import setting
from simulator.dice_moves import UnplayableError
from simulator.drawing import CUP, HAND
from simulator.quirks import Quirks
from simulator.world import RATE

# The app has the same ways and side in networks.ts, times and span in arrival-clip.ts, and tones in change.ts.
WAYS = ["flew", "slammed", "placed"]
SECONDS_BEFORE = np.array([1.2, 1, 0.85, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.05, 0])
SIDE = 48
SPAN = 9  # In widths of the die's box.
TONES = np.rint(100 * np.log(1 + np.arange(256) / 30)).astype(np.uint8)

# A stored clip is wider and longer than a sample, which is cut from it at random.
STORED_SIDE, FRAMES_BEFORE, FRAMES_AFTER = 64, 31, 4
PICTURE = 288, 162
ROLLS = 3
MOST_OF_A_THROW = 4
SHARDS, PLAYS_A_SHARD = 90, 25
FIRST_SEED = 2_000_000  # Far from any seed that is filmed.
# Uncovering a die that lay there already is far commoner than any other arrival, and teaches little.
UNCOVERINGS_KEPT = 0.25
KNOCKED = 0.25  # In widths of its box. A die that has moved further is rare, and looks thrown, so each is kept.
# The throwing arm can sweep over a die before the app has seen it at rest. If it shows again within the first of these
# many frames, its clip still holds the throw. Until the second, a clip may or may not, and is left out.
SWEPT_OVER = 15, 26
LONGEST_STALL = 9  # In frames.


@dataclass
class Sight:
    """One die in one frame."""

    corners: Array
    box: Array  # Left, top, right and bottom.
    in_view: bool


def _sight(die: Solid, camera: Camera, cover: Array) -> Sight:
    # A die has round corners.
    corners = camera.project(die.centre + (die.corners() - die.centre) * 0.88)
    box = np.concatenate([corners.min(0), corners.max(0)])
    left, top, right, bottom = np.rint(box / 2).astype(int)
    place = cover[top:bottom, left:right] if min(left, top) >= 0 else cover[:0]
    return Sight(corners, box, place.size > 0 and bool((place > 0).mean() < 0.2))


def _first_rests(sights: list[Sight]) -> list[int]:
    """The frames in which a die lies still and in view, having just been neither."""
    rests = [
        now.in_view and np.abs(later.corners - now.corners).max() < 0.4
        for now, later in zip(sights, sights[2:], strict=False)
    ]
    return [at for at in range(1, len(rests)) if rests[at] and not rests[at - 1]]


def _cut(frames: list[Array], box: Array, scale: float, blending: int) -> list[Array]:
    """The same square of each frame."""
    reach = max(box[2:] - box[:2]) * SPAN * STORED_SIDE / SIDE / 2 * scale
    corner, side = np.rint((box[:2] + box[2:]) / 2 * scale - reach).astype(int), round(2 * reach)
    shift = np.column_stack([np.eye(2), -corner])
    squares = (
        cv2.warpAffine(frame, shift, (side, side), flags=cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
        for frame in frames
    )
    return [cv2.resize(square, (STORED_SIDE, STORED_SIDE), interpolation=blending) for square in squares]


def _path(sights: list[Sight], end: Array) -> Array:
    shifts = np.array([(one.box - end).reshape(2, 2).mean(0) for one in sights]) / max(end[2:] - end[:2])
    return np.column_stack([shifts, [one.in_view for one in sights]]).astype(np.float32)


def _landing_at(landings: list[dict[str, Any]], box: Array, seconds: float) -> dict[str, Any] | None:
    centre, reach = (box[:2] + box[2:]) / 2, max(box[2:] - box[:2]) * 0.3
    here = (one for one in landings if np.hypot(*(np.multiply(one["at"], PICTURE) - centre)) < reach)
    return next((one for one in here if -2 < seconds - one["time"] < 2.5), None)


def way_when_uncovered(thrown: str, frames_since_thrown: float) -> str | None:
    if frames_since_thrown <= SWEPT_OVER[0]:
        return thrown
    return "placed" if frames_since_thrown > SWEPT_OVER[1] else None


def play(seed: int) -> list[Clip]:
    chance = Chance(24, seed)
    pictures: list[Array] = []
    covers: list[Array] = []
    sights: list[list[Sight]] = []

    def record(_time: float, draw: Callable[[], tuple[Array, Array]]) -> None:
        picture, cover = draw()
        pictures.append(picture)
        covers.append(cover)
        sights.append([_sight(die, game.world.camera, cover) for die in game.moves.dice])

    quirks = Quirks.drawn(chance) if chance.odds(0.6) else Quirks()
    game = setting.dice_table(FIRST_SEED + seed, PICTURE, record, chance.odds(0.35), quirks)
    # Handing over is rare in play, and is what a slam must be told from.
    game.habits.passing = "handover"
    with suppress(UnplayableError):
        game.play(ROLLS)
        game.moves.hand_over(game.arm, game.world.camera.on_table(*chance.rng.uniform(0.25, 0.75, 2)))
    clips, unclaimed, times = [], list(game.moves.landings), []
    for die in chance.rng.permutation(len(game.moves.dice)):
        thrown_at, box = -np.inf, np.zeros(4)
        for at in _first_rests([one[die] for one in sights]):
            earlier_box, box = box, sights[at][die].box
            if landing := _landing_at(unclaimed, box, (at + 1) / RATE):
                unclaimed.remove(landing)
                times.append(landing["time"])
                thrown_at = at if landing["how"] == "thrown" else -np.inf
            way = way_when_uncovered("slammed" if game.habits.throw == "slam" else "flew", at - thrown_at)
            if way is None or (landing and times.count(landing["time"]) > MOST_OF_A_THROW):
                continue
            was_knocked = np.abs(box - earlier_box).max() > KNOCKED * max(box[2:] - box[:2])
            if not landing and way == "placed" and not was_knocked and not chance.odds(UNCOVERINGS_KEPT):
                continue
            shown = np.arange(at - FRAMES_BEFORE, at + FRAMES_AFTER + 1).clip(0, len(pictures) - 1)
            pixels = _cut([pictures[one] for one in shown], box, 1, cv2.INTER_AREA)
            marks = _cut([covers[one] for one in shown], box, 0.5, cv2.INTER_NEAREST)
            pngs = [cv2.imencode(".png", one)[1].tobytes() for one in marks]
            clips.append(Clip(list(map(encode, pixels)), pngs, way, _path([sights[one][die] for one in shown], box)))
    return clips


def shard(number: int) -> list[Clip]:
    seeds = range(number * PLAYS_A_SHARD, (number + 1) * PLAYS_A_SHARD)
    return stored(WORK / "arrivals" / f"{number}.pickle", lambda: [clip for seed in seeds for clip in play(seed)])


@cache
def clips(held_out: bool) -> list[Clip]:
    return [clip for number in (range(2) if held_out else range(2, SHARDS)) for clip in shard(number)]


def _frames_sent(chance: Chance) -> Array:
    """Which frames a camera sends, of a while that runs on past the stored ones. It may be slow, or stall."""
    frames = np.arange(FRAMES_BEFORE + 2 * LONGEST_STALL)
    if chance.odds(0.22):
        step = chance.pick([2, 2, 3, 4, 4])
        frames = frames[chance.whole(0, step - 1) :: step]
    if chance.odds(0.3):
        stalls = np.flatnonzero(chance.rng.random(FRAMES_BEFORE + 1) < chance.between(0.03, 0.1))
        for stall in stalls:
            if stall in frames:
                frames = frames[(frames <= stall) | (frames > stall + chance.whole(2, LONGEST_STALL))]
    return frames


def _frames_shown(chance: Chance) -> Array:
    """The app notices a rest a little late, and people differ in pace."""
    sent = _frames_sent(chance)
    noticed = sent[sent >= FRAMES_BEFORE + chance.weighted({-1: 1, 0: 5, 1: 3, 2: 1, 3: 0.5, 4: 0.5})][0]
    wanted = noticed - np.rint(SECONDS_BEFORE * RATE * chance.scale(0.7, 1.3))
    shown = sent[(np.searchsorted(sent, wanted, "right") - 1).clip(0)]
    return np.asarray(shown.clip(0, FRAMES_BEFORE + FRAMES_AFTER))


def _repaint(chance: Chance, frames: Array, covers: Array) -> None:
    """Hands and cups of any colour and pattern, often alike, so that shape and motion must tell the two apart."""
    grey = frames[..., 1] + np.float32(4)
    colour = chance.colour((12, 32), (0.18, 0.65), (0.2, 1)) if chance.odds(0.7) else chance.colour()
    if chance.odds(0.25):
        colour = np.median(frames[-1, ::4, ::4], (0, 1)) / 220 * np.exp(chance.rng.normal(0, 0.1, 3))
    for label in (HAND, CUP):
        covered = covers == label
        if covered.any() and chance.odds(0.7):
            pattern = 1 + chance.noise(SIDE, SIDE, 12, 12) * chance.scale(0.01, 0.2)
            shading = ((grey * pattern)[covered] / np.median(grey[covered])).clip(0.4, 1.25)
            frames[covered] = (shading[:, None] * colour * 220).clip(0, 255)
        colour = colour * chance.scale(0.4, 1.2) if chance.odds(0.5) else chance.colour()


def _relit(chance: Chance, frames: Array) -> Array:
    """Exposure, bands, shadows, glare and noise, changing from frame to frame. Gives the frames one above another."""
    count = len(frames)
    gains = np.exp(chance.rng.normal(0, 0.15 if chance.odds(0.2) else 0.01, (count, 1, 1))) * chance.scale(0.5, 1.3)
    if chance.odds(0.15):
        hunting = np.sin(np.arange(count) * chance.between(0.2, 0.8) + chance.between(0, 6.3))
        gains *= 1 + 0.3 * np.tanh(3 * hunting)[:, None, None]
    light = np.ones((count, SIDE, SIDE), np.float32) * gains.astype(np.float32)
    if chance.odds(0.15):
        phases = np.arange(SIDE)[:, None] * chance.between(0.1, 0.8) + chance.rng.uniform(0, 6.3, (count, 1, 1))
        light *= 1 + 0.12 * np.sin(phases)
    if chance.odds(0.25):
        shadow, drift = chance.noise(SIDE, SIDE + 4 * count, 3, 4) * chance.scale(1, 10), chance.whole(0, 4)
        shadows = np.stack([shadow[:, at * drift : at * drift + SIDE] for at in range(count)])
        light *= 1 - chance.between(0.15, 0.5) * shadows.clip(0, 1)
    light += (chance.rng.random(light.shape, np.float32) - 0.5) * chance.scale(0.005, 0.08)
    tinted = cv2.merge([light.reshape(-1, SIDE) * float(tint) for tint in 1 + chance.rng.normal(0, 0.07, 3)])
    lit = cv2.multiply(frames.reshape(-1, SIDE, 3), tinted, dtype=cv2.CV_8U)
    haze = chance.between(0, 0.5) if chance.odds(0.15) else 0
    return np.asarray(cv2.convertScaleAbs(lit, alpha=1 - haze, beta=255 * haze))


def sample(chance: Chance, clip: Clip, shown: Array) -> Array:
    side = chance.whole(38, 58)
    corner = (STORED_SIDE - side) // 2 + chance.rng.integers(-1, 2, 2)
    shaken = chance.rng.integers(-1, 2, (len(shown), 2)) * chance.odds(0.08)

    def cut(stored: list[bytes], reading: int, blending: int) -> Array:
        wholes = (np.asarray(cv2.imdecode(np.frombuffer(stored[at], np.uint8), reading)) for at in shown)
        squares = (whole[y : y + side, x : x + side] for whole, (x, y) in zip(wholes, corner + shaken, strict=True))
        return np.stack([cv2.resize(square, (SIDE, SIDE), interpolation=blending) for square in squares])

    frames = cut(clip.jpegs, cv2.IMREAD_COLOR_RGB, cv2.INTER_LINEAR)
    if chance.odds(0.35):
        _repaint(chance, frames, cut(clip.covers, cv2.IMREAD_GRAYSCALE, cv2.INTER_NEAREST))
    if chance.odds(0.3):
        frames = np.ascontiguousarray(np.rot90(frames, chance.whole(1, 3), (1, 2)))
    tones = cv2.LUT(_relit(chance, frames), TONES)
    tones = cv2.flip(tones, 1) if chance.odds(0.5) else tones
    return np.asarray(tones[..., chance.rng.permutation(3)] if chance.odds(0.15) else tones)


def batch(chance: Chance, material: Material, size: int = 32) -> tuple[Array, ...]:
    chosen = [chance.pick(material.clips) for _ in range(size)]
    shown = [_frames_shown(chance) for _ in chosen]
    pixels = np.stack([sample(chance, clip, frames) for clip, frames in zip(chosen, shown, strict=True)])
    paths = np.stack([clip.path[frames] for clip, frames in zip(chosen, shown, strict=True)])
    # Distance, unlike direction, is the same however a sample is turned. Far off, it matters little how far.
    away = np.log1p(np.hypot(paths[..., 0], paths[..., 1]).clip(0, SPAN))
    return pixels, np.array([WAYS.index(clip.way) for clip in chosen]), np.stack([away, paths[..., 2]], 2)
