"""Solids for the things on a table."""

import numpy as np

from scenes import paint, table_art
from scenes.chance import Array, Chance
from scenes.dice_art import DieDesign
from scenes.stage import Solid, rotation

QUARTER = np.pi / 2
FACE_UP = [rotation(1, -QUARTER), rotation(1, QUARTER), rotation(0, QUARTER), rotation(0, -QUARTER)]
FACE_UP += [np.eye(3), rotation(0, np.pi)]


def smooth(*pictures: Array) -> Array:
    return np.stack([np.dstack([picture, picture[..., 0] * 0]) for picture in pictures])


def painted(colour: Array) -> Array:
    return smooth(paint.blank(2, 2, colour))


def die(design: DieDesign, face: int, at: Array, turn: float, lean: float = 0, side: float = 1) -> Solid:
    half = side / 2
    height = half * (np.cos(lean) + abs(np.sin(lean)) * 0.8)
    pose = rotation(2, turn) @ rotation(0, lean) @ FACE_UP[face]
    solid = Solid(np.array([*at, height]), pose, (half, half, half), design.rounding * half, design.faces)
    solid.corner_cut, solid.gloss = design.corner_cut * half, design.gloss
    solid.clearness, solid.engraving = design.clearness, design.engraving
    return solid


def card(picture: Array, at: Array, turn: float, layer: int, width: float, aspect: float, gloss: float) -> Solid:
    faces = smooth(picture, paint.blank(picture.shape[0], picture.shape[1], picture[0, picture.shape[1] // 2]))
    centre, half = np.array([*at, 0.015 + 0.012 * layer]), (width / 2, width * aspect / 2, 0.008)
    return Solid(centre, rotation(2, turn), half, width * 0.06, faces, slab=True, gloss=gloss)


def chip(faces: Array, at: Array, turn: float, base: float, radius: float, thickness: float) -> Solid:
    centre, half = np.array([*at, base + thickness / 2]), (radius, radius, thickness / 2)
    return Solid(centre, rotation(2, turn), half, radius, faces, slab=True, gloss=0.15, engraving=2)


def rod(start: Array, end: Array, radius: float, faces: Array, flatness: float = 1) -> Solid:
    along = end - start
    length = float(np.linalg.norm(along))
    pose = rotation(2, np.arctan2(along[1], along[0])) @ rotation(1, -np.arcsin(along[2] / length))
    half = length / 2 + radius * flatness, radius, radius * flatness
    return Solid((start + end) / 2, pose, half, radius * flatness * 0.99, faces, gloss=0.1)


def skin(chance: Chance) -> Array:
    tone = paint.blank(24, 24, chance.colour((12, 30), (0.2, 0.6), (0.3, 0.97)))
    return smooth(tone * (1 + 0.025 * chance.noise(24, 24, 8, 8)[..., None]))


def hand(tone: Array, fingertips: Array, turn: float, height: float, spread: float = 0.25) -> list[Solid]:
    """A hand and forearm that reach along `turn` to the given point."""
    pose = rotation(2, turn)

    def point(x: float, y: float, z: float) -> Array:
        return np.asarray(pose @ [x, y, z + height] + [*fingertips, 0])

    parts = [rod(point(-7.4, 0, 1.4), point(-4.8, 0, 1.3), 2.3, tone, 0.4)]
    parts.append(rod(point(-22, 0, 2.6), point(-8.4, 0, 1.5), 1.7, tone, 0.7))
    for offset, short in ((-1.7, 1.1), (-0.57, 0.3), (0.57, 0), (1.7, 0.4)):
        knuckle = point(-2.4 - short / 2, offset * (1 + spread / 2), 1.5)
        parts.append(rod(point(-4.4, offset, 1.5), knuckle, 0.56, tone))
        parts.append(rod(knuckle, point(-0.3 - short, offset * (1 + spread), 0.5), 0.49, tone))
    parts.append(rod(point(-6.8, 2, 1.2), point(-3.8, 3.7, 0.6), 0.62, tone))
    return parts


def tray_corner(chance: Chance, corner: Array) -> list[Solid]:
    faces, turn = smooth(table_art.table_top(chance)[:128, :128]), chance.between(-0.4, 0.4)
    half = 9, chance.between(0.1, 0.4), chance.between(0.25, 0.7)
    poses = rotation(2, turn), rotation(2, turn - chance.pick([QUARTER, QUARTER / 1.5]))
    return [Solid(np.array([*corner, half[2]]) + pose[:, 0] * half[0], pose, half, 0.08, faces) for pose in poses]


def _gadget_top(chance: Chance) -> Array:
    top = paint.blank(96, 64, chance.weighted({chance.black: 2, chance.colour: 1, chance.white: 1})())
    style, mask = chance.pick(["plain", "screen", "buttons", "lenses"]), paint.empty_mask(top)
    if style == "screen":
        top[5:91, 4:60] = table_art.photograph(chance, 86, 56)
    elif style == "buttons":
        for x in range(12, 60, 13):
            for y in range(12, 90, 12):
                paint.oval(mask, x, y, 4, 3)
    elif style == "lenses":
        for x, y in [(10, 8), (10, 20), (22, 14)][: chance.whole(1, 3)]:
            paint.oval(mask, x, y, 5, 4)
    paint.ink(top, mask, chance.against(top[0, 0]))
    return top


def _odd_part(chance: Chance, at: Array, faces: Array) -> Solid:
    """Several of these together pass for a clamp, a plug, a toy or a tripod's foot."""
    half = chance.between(0.7, 1.6), chance.between(0.15, 0.7), chance.between(0.15, 0.6)
    pose = rotation(2, chance.between(0, 6.3)) @ rotation(1, chance.between(-0.6, 0.6))
    centre = np.array([*(at + chance.rng.normal(0, 0.45, 2)), chance.between(0.2, 0.9)])
    finish = faces if chance.odds(0.45) else painted(chance.black())
    return Solid(centre, pose, half, min(half) * chance.between(0.2, 0.99), finish, gloss=chance.scale(0.2, 1.5))


def _plug(chance: Chance, at: Array, pose: Array, faces: Array) -> list[Solid]:
    """A USB stick, whose two holes look like the pips of a 2."""
    metal = paint.blank(32, 32, chance.colour(saturation=(0, 0.1), value=(0.5, 0.95)))
    holed = metal.copy()
    holed[7:13, 12:19] = holed[19:25, 12:19] = chance.black()
    length, tall = chance.between(0.4, 1.3), chance.between(0.2, 0.32)
    centre = np.array([*at, tall])
    body = Solid(centre, pose, (length, chance.between(0.45, 0.62), tall), 0.15, faces, gloss=chance.scale(0.1, 1))
    tip = centre + pose[:, 0] * (length + 0.36)
    return [body, Solid(tip, pose, (0.4, 0.38, 0.14), 0.03, smooth(holed, metal), True, gloss=1)]


def clutter(chance: Chance, at: Array) -> tuple[list[Solid], float]:
    """Something that is no piece of any game, and the radius it takes up."""
    turn, faces = chance.between(0, 6.3), painted(chance.weighted({chance.colour: 2, chance.white: 1})())
    pose = rotation(2, turn)
    kind = chance.weighted(
        {"pen": 3, "gadget": 2, "mug": 1.5, "pebble": 2, "block": 1.2, "hand": 2.5, "contraption": 3, "plug": 1.5}
    )
    if kind == "hand":
        return hand(skin(chance), at, turn, chance.between(0, 1.2), chance.between(0, 0.5)), 1.5
    if kind == "contraption":
        return [_odd_part(chance, at, faces) for _ in range(chance.whole(2, 5))], 1.7
    if kind == "plug":
        return _plug(chance, at, pose, faces), 1.7
    if kind == "pen":
        radius = chance.between(0.2, 0.45)
        centre, along = np.array([*at, radius]), pose[:, 0] * chance.between(2.5, 4.5)
        cap = rod(centre + along * 0.5, centre + along, radius * 1.2, painted(chance.colour()))
        return [rod(centre - along, centre + along, radius, faces), cap], 1.5
    if kind == "gadget":
        top, width = _gadget_top(chance), chance.between(1.3, 2.4)
        half = width, width * chance.between(1.9, 2.6), 0.28
        return [Solid(np.array([*at, 0.28]), pose, half, 0.5, smooth(top, top * 0 + top[0, 0]), True, gloss=0.6)], 3.5
    if kind == "mug":
        outside, radius, tall = (
            paint.blank(64, 64, faces[0, 0, 0, :3]),
            chance.between(1.6, 2.6),
            chance.between(1.5, 2.8),
        )
        top = outside.copy()
        paint.ink(top, paint.oval(paint.empty_mask(top), 31.5, 31.5, 28, 28), outside[0, 0] * 0.65)
        paint.ink(
            top, paint.oval(paint.empty_mask(top), 31.5, 34, 24, 24), chance.colour((15, 35), (0.4, 1), (0.1, 0.6))
        )
        centre = np.array([*at, tall])
        handle = rod(centre + pose[:, 0] * radius, centre + pose[:, 0] * (radius + 1.1), 0.35, faces)
        return [Solid(centre, pose, (radius, radius, tall), radius, smooth(top, outside), True, gloss=0.6), handle], 3
    if kind == "pebble":
        radius = chance.between(0.25, 0.8)
        half = radius * chance.between(1, 1.6), radius, radius
        return [Solid(np.array([*at, radius]), pose, half, radius * 0.99, faces, gloss=chance.scale(0.1, 1))], 1
    half = chance.between(0.9, 2), chance.between(0.3, 0.8), chance.between(0.2, 0.5)
    printed = smooth(table_art.photograph(chance, 48, 48)) if chance.odds(0.5) else faces
    return [Solid(np.array([*at, half[2]]), pose, half, 0.08, printed)], 1.8
