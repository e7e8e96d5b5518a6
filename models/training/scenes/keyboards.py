"""Keyboards and number pads. Most tables have a laptop in view, and its keys are the size of dice."""

import numpy as np

from scenes import paint, props
from scenes.chance import Array, Chance, luma
from scenes.stage import Solid, rotation

LEGENDS = "QWERTYUIOPASDFGHJKLZXCVBNM1234567890$:;,.=+-*/<>"
CAP = 48


def keyboard(chance: Chance, at: Array) -> list[Solid]:
    """The base, then each key."""
    pose = rotation(2, chance.between(0, 6.3))
    rows, columns = chance.whole(3, 5), chance.whole(4, 11)
    pitch, stagger = chance.between(0.8, 1.3), chance.pick([0, 0.3, 0.3, 0.5])
    colour = chance.weighted({chance.black: 5, chance.white: 2.5, chance.colour: 1})()
    ink = chance.white() if luma(colour) < 0.45 else chance.black() + chance.between(0, 0.3)
    base = chance.pick([colour * 0.8, chance.black(), chance.colour(saturation=(0, 0.1), value=(0.4, 0.9))])
    half, tall = pitch * chance.between(0.39, 0.47), chance.scale(0.04, 0.3)
    rounding, gloss = half * chance.between(0.1, 0.45), chance.scale(0.03, 0.6)
    typeface, height, off_centre = chance.pick(paint.typefaces()), chance.between(9, 19), chance.pick([0, 0, 9])
    extent = (columns + 1) * pitch / 2, (rows + 0.5) * pitch / 2, 0.15
    solids = [Solid(np.array([*at, 0.15]), pose, extent, 0.3, props.painted(base), True, gloss=gloss)]
    for row in range(rows):
        for column in range(columns):
            cap = paint.blank(CAP, CAP, colour)
            mask = paint.empty_mask(cap)
            for line in chance.pick([[24 - off_centre]] * 3 + [[14, 34]]):
                paint.write(mask, chance.pick(LEGENDS), typeface, 24 - off_centre, line, height, 20)
            paint.ink(cap, mask, ink)
            x, y = column - (columns - 1) / 2 + row * stagger % 1 - 0.3, row - (rows - 1) / 2
            centre = np.array([*at, 0.3 + tall]) + pose @ [x * pitch, y * pitch, 0]
            faces = props.smooth(cap, paint.blank(CAP, CAP, colour))
            solids.append(Solid(centre, pose, (half, half, tall), rounding, faces, True, gloss=gloss))
    return solids
