"""The look of poker chips."""

import cv2
import numpy as np

from scenes import paint
from scenes.chance import Array, Chance, luma

SIZE = 128
ROWS, COLUMNS = np.mgrid[:SIZE, :SIZE] / (SIZE - 1) * 2 - 1
RADIUS, BEARING = np.hypot(ROWS, COLUMNS), np.arctan2(-ROWS, COLUMNS) / (2 * np.pi) + 0.5


class ChipSet:
    def __init__(self, chance: Chance, narrowest_spot: float = 0.25) -> None:
        self.chance = chance
        self.spots = 0 if chance.odds(0.35) else chance.pick([3, 4, 6, 6, 6, 8, 8, 12])
        self.spot_share, self.spot_start = chance.between(narrowest_spot, 0.55), chance.between(0.68, 0.84)
        self.ring = chance.between(0.5, 0.8) if chance.odds(0.55) else 0
        self.dashes = chance.pick([0, 0, 12, 18])
        self.inlay = chance.between(0.4, 0.68) if chance.odds(0.35) else 0
        self.centre = chance.weighted({"plain": 5, "value": 2, "emblem": 1, "busy": 1})
        self.small_dice = self.spots > 0 and chance.odds(0.4)
        self.ridged = chance.odds(0.3)
        self.lettered = chance.between(0.4, 0.72) if self.spots and chance.odds(0.35) else 0
        self.thickness = chance.between(0.08, 0.2)
        if chance.odds(0.25):
            self.spots, self.ring, self.inlay, self.centre, self.small_dice, self.lettered = 0, 0, 0, "plain", False, 0
        self.designs = [self._design() for _ in range(chance.whole(1, 5))]

    def _design(self) -> Array:
        """The top and the edge, each with its depth of engraving."""
        chance = self.chance
        colour = chance.weighted({chance.vivid: 5, chance.white: 2, chance.black: 1.2, chance.colour: 1})()
        trim = chance.white() if luma(colour) < 0.72 and chance.odds(0.85) else chance.against(colour)
        top, edge = paint.blank(SIZE, SIZE, colour), paint.blank(SIZE, SIZE, colour)
        marked = np.zeros((SIZE, SIZE), bool)
        if self.spots:
            marked |= (BEARING * self.spots % 1 < self.spot_share) & (self.spot_start < RADIUS)
            edge[:, np.arange(SIZE) / SIZE * self.spots % 1 < self.spot_share] = trim
        if self.small_dice:
            along = (BEARING * self.spots % 1 - (1 + self.spot_share) / 2) * 2 * np.pi * RADIUS / self.spots / 0.1
            outward = (RADIUS - 0.84) / 0.1
            square = np.maximum(np.abs(along), np.abs(outward))
            dots = np.cos(along * 5) * np.cos(outward * 5) > 0.3
            marked |= (square < 1) & ((square > 0.8) | dots if chance.odds(0.5) else ~dots)
        if self.ring:
            marked |= (np.abs(RADIUS - self.ring) < 0.027) & (BEARING * self.dashes % 1 < 0.6)
        paint.ink(top, cv2.GaussianBlur(marked.astype(np.uint8) * 255, (0, 0), 0.6), trim)
        ground = chance.white() if self.inlay and chance.odds(0.75) else colour
        if self.inlay:
            paint.ink(top, paint.oval(paint.empty_mask(top), 63.5, 63.5, self.inlay * 64, self.inlay * 64), ground)
        if self.lettered:
            lettering = (chance.noise(SIZE, SIZE, 40, 40) > 0) & (np.abs(RADIUS - self.lettered) < 0.08)
            paint.ink(top, lettering * 255, chance.against(ground if self.lettered < self.inlay else colour))
        middle = paint.empty_mask(top)
        if self.centre == "value":
            value = chance.pick(["1", "5", "10", "25", "50", "100", "$5", "500"])
            paint.write(middle, value, chance.pick(paint.typefaces()), 64, 64, chance.between(18, 38), 58)
        elif self.centre == "emblem":
            paint.write(middle, paint.emblem(chance), paint.SYMBOL_FONT, 64, 64, chance.between(26, 54), 58)
        elif self.centre == "busy":
            middle[(chance.noise(SIZE, SIZE, 20, 20) > 0) & (RADIUS < 0.6)] = 255
        paint.ink(top, middle, chance.against(ground))
        ridges = np.sin(RADIUS * 40) * (RADIUS < 0.6) + np.sin(BEARING * 200) * (RADIUS > 0.8)
        depth = ridges * 0.2 * self.ridged
        return np.stack([np.dstack([top, depth]), np.dstack([edge, depth * 0])]).astype(np.float32)
