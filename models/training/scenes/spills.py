"""Tables strewn with dice of many designs. Each ray gives the reader four times the dice of an ordinary scene."""

from pieces import Picture
from scenes import dice_art, table_art
from scenes.chance import Chance
from scenes.compose import RENDER_SIZE
from scenes.labelling import labelled_picture
from scenes.layout import Layout
from scenes.stage import Camera, Stage

HANDFUL = 12
DESIGNS = dice_art.DesignMix(letter_share=0.4, greed_share=0.5, marbled_share=0.4)


def spill_scene(seed: int) -> Picture:
    chance = Chance(10, seed)
    tilt = chance.between(0, 20) if chance.odds(0.4) else chance.between(15, 58)
    unit, view = chance.scale(46, 90), chance.between(28, 75 if tilt < 35 else 45)
    roll = chance.between(0, 360) if tilt < 18 else chance.between(-8, 8)
    layout = Layout(chance, Camera(*RENDER_SIZE, unit, tilt, view, roll))
    for _ in range(round(RENDER_SIZE[0] * RENDER_SIZE[1] / unit**2 / 4 / HANDFUL) + 1):
        layout.add_dice([DESIGNS.drawn(chance) for _ in range(HANDFUL // 2)], HANDFUL)
    stage = Stage(chance, layout.camera, table_art.table_top(chance))
    if chance.odds(0.25):
        stage.light_evenly()
    return labelled_picture(layout, stage, tilt)
