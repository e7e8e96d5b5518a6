"""What a low camera sees beyond the table's far edge."""

import cv2
import numpy as np

from scenes import cutouts
from scenes.chance import Array, Chance
from scenes.table_art import photograph, plain


def room(chance: Chance, height: int, width: int) -> Array:
    """Walls, screens, furniture and lamps, more or less out of focus."""
    picture = np.ascontiguousarray(photograph(chance) if chance.odds(0.6) else plain(chance))
    side = len(picture)
    for _ in range(chance.whole(6, 40)):
        centre = chance.between(0, side), chance.between(0, side)
        outline = centre, (chance.scale(4, 170), chance.scale(4, 170)), chance.rng.normal(0, chance.pick([2, 2, 30]))
        colour = chance.weighted({chance.white: 2, chance.black: 2, chance.colour: 2})().tolist()
        if chance.odds(0.2):
            cv2.ellipse(picture, outline, colour, -1)
        else:
            cv2.fillConvexPoly(picture, cv2.boxPoints(outline).astype(np.int32), colour)
    cutouts.scatter(chance, picture, chance.pick([0, 3, 8]))
    blurred = cv2.GaussianBlur(cv2.resize(picture, (width, height)), (0, 0), chance.scale(0.7, 5))
    return np.asarray(blurred.clip(0, 1) * 255 * chance.between(0.5, 1), np.uint8)


def beyond_edge(chance: Chance, height: int, width: int, row: float) -> Array:
    """Which pixels lie beyond a table's edge that never comes below this row."""
    slope = chance.rng.normal(0, 0.06) * np.linspace(-width / 2, width / 2, width)
    return np.asarray(np.arange(height)[:, None] < row + slope - slope.max())
