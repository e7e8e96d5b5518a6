"""The crowded, random tables that the models are trained on."""

import numpy as np

from pieces import Picture
from scenes import cutouts, dice_art
from scenes.chance import Chance
from scenes.labelling import labelled_picture
from scenes.layout import Layout
from scenes.stage import Camera, Stage
from scenes.table_art import table_top

RENDER_SIZE = 896, 672


def _lay_out(chance: Chance, theme: str) -> tuple[Layout, float]:
    tilt = chance.between(0, 22) if chance.odds(0.45) else chance.between(15, 66 if theme in ("pips", "chips") else 52)
    if theme == "chips" and chance.odds(0.4):
        tilt = chance.between(50, 72)
    unit = chance.scale(42, 130) if theme in ("pips", "letters") else chance.scale(30, 58)
    roll = chance.between(0, 360) if tilt < 18 else chance.between(-8, 8)
    view = chance.between(22, np.clip(2.2 * (76 - tilt), 26, 70))
    layout = Layout(
        chance, Camera(*RENDER_SIZE, unit * (chance.between(1, 2.4) if theme == "chips" else 1), tilt, view, roll)
    )
    layout.add_clutter(chance.pick([0, 0, 1, 2, 4]))
    if theme in ("pips", "letters"):
        if chance.odds(0.12):
            layout.add_tray()
        if chance.odds(0.15):
            layout.add_cards(3, 0.8)
        if chance.odds(0.08):
            layout.add_chips(3, 0)
        design = dice_art.pip_design if theme == "pips" else dice_art.letter_design
        layout.add_dice(
            [design(chance) for _ in range(chance.pick([1, 3, 5, 7]))], chance.whole(*chance.pick([(4, 9), (8, 26)]))
        )
    else:
        if chance.odds(0.6):
            layout.add_dice([dice_art.pip_design(chance)], chance.whole(1, 2))
        layout.add_cards(
            chance.whole(9, 18) if theme == "cards" else chance.whole(0, 4),
            chance.pick([0.04, 0.04, 0.04, 0.5]) if theme == "cards" else 0.7,
        )
        layout.add_chips(
            chance.whole(0, 8) if theme == "cards" else chance.whole(8, 22),
            chance.pick([0.1, 0.5]) if tilt > 30 else 0.005,
        )
    return layout, tilt


def scene(seed: int) -> Picture:
    chance = Chance(6, seed)
    layout, tilt = _lay_out(chance, chance.weighted({"pips": 4, "letters": 2.3, "cards": 3.2, "chips": 1.4}))
    stage = Stage(chance, layout.camera, table_top(chance))
    cutouts.scatter(chance, stage.table, chance.pick([0, 0, 2, 4]))
    return labelled_picture(layout, stage, tilt)
