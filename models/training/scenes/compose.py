"""The crowded, random tables that the models are trained on."""

import numpy as np

from pieces import Picture
from scenes import cutouts, dice_art, table_art
from scenes.chance import Array, Chance
from scenes.labelling import labelled_picture
from scenes.layout import Layout
from scenes.stage import Camera, Stage

RENDER_SIZE = 896, 672
THEMES = {"pips": 4.6, "letters": 2.3, "cards": 3, "chips": 1.4}


def _lay_out(chance: Chance, theme: str, camouflaged: bool) -> tuple[Layout, float]:
    tilt = chance.between(0, 22) if chance.odds(0.45) else chance.between(15, 69 if theme in ("pips", "chips") else 52)
    if theme == "chips" and chance.odds(0.4):
        tilt = chance.between(50, 79)
    unit = chance.scale(42, 130) if theme in ("pips", "letters") else chance.scale(30, 58)
    roll = chance.between(0, 360) if tilt < 18 else chance.between(-8, 8)
    view = chance.between(22, np.clip(2.2 * (76 - tilt), 26, 70))
    if camouflaged and tilt < 40:
        view, unit = chance.between(50, 78), min(unit, chance.between(45, 75))
    layout = Layout(
        chance, Camera(*RENDER_SIZE, unit * (chance.between(1, 2.4) if theme == "chips" else 1), tilt, view, roll)
    )
    if chance.odds(0.16):
        layout.add_keyboard()
    layout.add_clutter(chance.pick([0, 0, 1, 2, 4]))
    if theme in ("pips", "letters"):
        if chance.odds(0.2):
            layout.add_tray()
        if chance.odds(0.15):
            layout.add_cards(3, 0.8)
        if chance.odds(0.15):
            layout.add_chips(3, 0)
        design = dice_art.pip_design if theme == "pips" else dice_art.letter_design
        layout.add_dice(
            [design(chance) for _ in range(1 if camouflaged else chance.pick([1, 3, 5, 7]))],
            chance.whole(*chance.pick([(4, 9), (8, 26)])),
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


def _table_like_a_piece(chance: Chance, layout: Layout) -> Array:
    """On such a table a die's side and its shadow look like a second die."""
    table = chance.pick([table_art.plain, table_art.plain, table_art.wood, table_art.cloth])(chance)
    piece = chance.pick([solids[0] for _, solids in layout.things[-6:]])
    colour = np.median(piece.faces[0, ..., :3], (0, 1)) * chance.between(0.65, 1.1)
    return np.asarray((table / (table.mean((0, 1)) + 1e-3) * colour).clip(0, 1), np.float32)


def scene(seed: int, camouflaged: bool = False) -> Picture:
    chance = Chance(6, seed)
    themes = {"pips": 4, "letters": 4, "chips": 1.4} if camouflaged else THEMES
    layout, tilt = _lay_out(chance, chance.weighted(themes), camouflaged)
    table = _table_like_a_piece(chance, layout) if camouflaged and layout.things else table_art.table_top(chance)
    stage = Stage(chance, layout.camera, table)
    cutouts.scatter(chance, stage.table, chance.pick([0, 0, 2, 4]))
    return labelled_picture(layout, stage, tilt)
