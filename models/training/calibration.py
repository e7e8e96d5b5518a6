"""Tables as people lay them, from seeds that training never uses. The thresholds of doubt are set on these."""

from pathlib import Path

import labelled_folder
from camera_faults import spoil
from pieces import Picture, encode
from scenes import cutouts, dice_art
from scenes.chance import Chance
from scenes.labelling import labelled_picture
from scenes.layout import Layout
from scenes.stage import Camera, Stage
from scenes.table_art import table_top

COUNTS = {"pips": 400, "greed": 240, "diddly-squat": 300, "empty": 160, "stacks": 120}


def table(theme: str, seed: int) -> Picture:
    chance = Chance(5, list(COUNTS).index(theme), seed)
    tilt = chance.between(0, 24) if chance.odds(0.55) else chance.between(26, 55 if theme == "pips" else 42)
    unit = chance.between(38, 50) if theme == "diddly-squat" else chance.scale(40, 130)
    if theme == "stacks":
        tilt, unit = chance.between(25, 55), chance.between(40, 80)
    layout = Layout(chance, Camera(1280, 720, unit, tilt, chance.between(30, 55), chance.between(-5, 5)), 0.17)
    layout.add_clutter(chance.whole(1, 4) if theme == "empty" else chance.pick([0, 0, 1]))
    if theme == "empty":
        layout.add_cards(chance.pick([0, 3]), 1)
    elif theme == "stacks":
        layout.add_chips(chance.whole(1, 5), 0.5)
    elif theme == "greed":
        layout.add_dice([dice_art.letter_design(chance, greed_only=True)], chance.whole(3, 6))
    else:
        layout.add_dice([dice_art.pip_design(chance)], chance.whole(1, 9) if theme == "pips" else 1)
    if theme == "diddly-squat":
        layout.add_cards(chance.whole(2, 6), 0.05)
        layout.add_chips(chance.whole(0, 10), 0)
    stage = Stage(chance, layout.camera, table_top(chance))
    cutouts.scatter(chance, stage.table, chance.pick([0, 0, 3]))
    picture = labelled_picture(layout, stage, tilt)
    picture.jpeg = encode(spoil(chance, picture.pixels(), True, 0.9))
    return picture


def write(folder: Path, real: list[Picture]) -> None:
    for theme, count in COUNTS.items():
        pictures = [table(theme, seed) for seed in range(count)]
        labelled_folder.write(folder / theme, pictures, tables=theme in ("diddly-squat", "stacks"))
    if real:
        labelled_folder.write(folder / "real-pips", [one for one in real if all(p.mark.isdigit() for p in one.pieces)])
