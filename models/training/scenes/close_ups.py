"""A few like dice, as small as a webcam sees them. Each has its own design, camera and light, and costs little."""

from dataclasses import replace
from functools import lru_cache

import cv2
import numpy as np

from pieces import Picture
from scenes import dice_art, table_art
from scenes.chance import Array, Chance
from scenes.labelling import labelled_picture
from scenes.layout import Layout
from scenes.stage import Camera, Stage

DESIGNS = dice_art.DesignMix(letter_share=0.5, greed_share=1, marbled_share=0.3)
DICE = 5
SPAN = 4  # In dice.
TABLES = 150  # A table takes far longer to paint than these dice do.


@lru_cache(TABLES)
def _table(number: int) -> Array:
    chance = Chance(16, number)
    paint = chance.pick([table_art.plain, table_art.wood, table_art.cloth, table_art.table_top])
    return np.asarray(paint(chance).clip(0, 1)[:384, :384].copy())


class CloseUps:
    """One set of dice under one camera and light, which can be thrown again and again."""

    def __init__(self, chance: Chance, design: dice_art.DieDesign) -> None:
        self.chance, self.design = chance, design
        self.tilt = chance.between(0, 36) if chance.odds(0.35) else chance.between(30, 62)
        # Away from the middle of a wide picture, a die leans outwards.
        roll = chance.between(0, 360) if self.tilt < 30 and chance.odds(0.6) else chance.rng.normal(0, 14)
        unit = chance.scale(42, 84)
        side = 8 * round(unit * SPAN / 8)
        camera = Camera(side, side, unit, self.tilt, 12, roll)
        self.stage = Stage(chance, camera, _table(chance.whole(0, TABLES - 1)))
        if chance.odds(0.7):
            self.stage.light_like_a_room(chance)

    def throw(self) -> Picture:
        layout = Layout(self.chance, self.stage.camera, 0.2)
        for _ in range(DICE):
            if (at := layout.spot(0.62)) is not None:
                layout.add_die(self.design, at, self.chance.between(0, 2 * np.pi), 1, 0.62)
        picture = labelled_picture(layout, self.stage, self.tilt)
        # A webcam sends colour at half size.
        quality = [cv2.IMWRITE_JPEG_QUALITY, self.chance.whole(60, 92)]
        jpeg = cv2.imencode(".jpg", cv2.cvtColor(picture.pixels(), cv2.COLOR_RGB2BGR), quality)[1].tobytes()
        return replace(picture, jpeg=jpeg, is_soft=True)


def close_up(*seeds: int) -> Picture:
    chance = Chance(15, *seeds)
    return CloseUps(chance, dice_art.first_legible(lambda: DESIGNS.drawn(chance))).throw()
