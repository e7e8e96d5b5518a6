"""Tables of stacked chips, with the seams and markings that a stack is counted by."""

from dataclasses import replace

import numpy as np

from pieces import Picture, Piece
from scenes import dice_art, props, table_art
from scenes.chance import Array, Chance
from scenes.chip_art import SIZE, ChipSet
from scenes.compose import RENDER_SIZE
from scenes.labelling import labelled_picture
from scenes.layout import Layout
from scenes.stage import Camera, Solid, Stage, rotation

TALLEST = 24
CASINO_THICKNESS = 0.15, 0.19  # In radii: 3.3 mm on a chip of 39 mm.
HEIGHT, AROUND = np.abs(np.linspace(-1, 1, SIZE))[:, None, None], np.arange(SIZE)[None, :, None] / SIZE


def _edged(chance: Chance, chips: ChipSet) -> list[Array]:
    """The set's designs, with the shade that lies between stacked chips, and milled or striped edges."""
    seam = 1 - chance.pick([0, 1, 1, 1]) * chance.between(0.2, 0.85) * HEIGHT ** chance.scale(2.5, 12)
    milling = 1 - chance.odds(0.15) * chance.between(0.1, 0.35) * (np.arange(SIZE)[None, :, None] % 2)
    stripe = np.abs(AROUND * chips.spots % 1 / chips.spot_share - 0.5)[0, :, 0] < chance.pick([0, 0, 0.17])
    designs = [design.copy() for design in chips.designs]
    for design in designs:
        design[1, :, stripe, :3] = design[1, 0, -1, :3] if chance.odds(0.6) else chance.vivid()
        design[1, ..., :3] *= seam * milling
    return designs


def _any_height(chance: Chance) -> int:
    return chance.weighted({1: 2.4, chance.whole(2, 5): 3.6, chance.whole(6, 12): 3, chance.whole(13, TALLEST): 1})


def _stack(
    chance: Chance, designs: list[Array], at: Array, height: int, radius: float, thickness: float
) -> list[Solid]:
    untidy, drift = chance.scale(0.004, 0.08), chance.scale(0.003, 0.05)
    change, turn, aligned = chance.pick([0, 0, 0, 0.25, 1]), chance.between(0, 6.3), chance.odds(0.06)
    design, gloss, solids = chance.pick(designs), chance.scale(0.02, 0.3), []
    for level in range(height):
        design = chance.pick(designs) if chance.odds(change) else design
        at, turn = at + chance.rng.normal(0, drift, 2), turn + chance.rng.normal(0, 0.03 if aligned else 3)
        chip = props.chip(
            design, at + chance.rng.normal(0, untidy, 2), turn, 0.02 + level * thickness, radius, thickness
        )
        solids.append(replace(chip, gloss=gloss))
    return solids


def stack_scene(seed: int) -> Picture:
    chance = Chance(10, seed)
    tilt = chance.between(0, 25) if chance.odds(0.14) else chance.between(25, 74)
    if chance.odds(0.3):
        tilt = chance.between(70, 82)
    roll = chance.between(0, 360) if tilt < 18 or chance.odds(0.02) else chance.between(-6, 6)
    view, unit = chance.between(20, np.clip(2.2 * (80 - tilt), 21, 70)), chance.scale(38, 80)
    layout = Layout(chance, Camera(*RENDER_SIZE, unit, tilt, view, roll), 0.12)
    if chance.odds(0.3):
        layout.add_clutter(1)
        layout.add_cards(chance.whole(0, 2), 0.5)
        layout.add_dice([dice_art.pip_design(chance)], chance.whole(0, 1))
    beside = chance.pick([0, 0, 0.4, 0.9])
    for _ in range(2):
        chips, radius = ChipSet(chance), chance.between(0.95, 1.2)
        thickness = radius * (chance.between(*CASINO_THICKNESS) if chance.odds(0.5) else chance.between(0.07, 0.24))
        designs = _edged(chance, chips)
        for _ in range(chance.whole(3, 7)):
            if (at := layout.spot(radius * 1.05, beside)) is not None:
                solids = _stack(chance, designs, at, _any_height(chance), radius, thickness)
                layout.add(Piece("chip", (0, 0, 0, 0), str(len(solids))), solids, radius * 1.05)
    return labelled_picture(layout, Stage(chance, layout.camera, table_art.table_top(chance)), tilt)


def row_scene(seed: int) -> Picture:
    """Stacks set side by side, as they are for counting, seen from low down with the room behind them."""
    chance = Chance(11, seed)
    tilt = chance.between(68, 84) if chance.odds(0.8) else chance.between(45, 68)
    view, unit = chance.between(14, np.clip(2.2 * (85 - tilt), 15, 60)), chance.scale(42, 100)
    layout = Layout(chance, Camera(*RENDER_SIZE, unit, tilt, view, chance.between(-4, 4)), 0.12)
    for down in [chance.between(0.4, 0.6), chance.between(0.8, 0.92)][: chance.whole(1, 2)]:
        radius = chance.between(0.95, 1.2)
        thickness = radius * (chance.between(*CASINO_THICKNESS) if chance.odds(0.7) else chance.between(0.08, 0.24))
        designs = _edged(chance, ChipSet(chance, narrowest_spot=0.1))
        at, usual = layout.camera.on_table(chance.between(0.05, 0.35), down), chance.whole(2, 9)
        gaps, bearing = chance.pick([0.02, 0.02, 0.2, 1]), chance.rng.normal(0, 0.2)
        for _ in range(chance.whole(2, 7)):
            height = max(1, usual + chance.whole(-1, 1)) if chance.odds(0.75) else _any_height(chance)
            if layout.is_free(at, radius):
                solids = _stack(chance, designs, at, height, radius, thickness)
                layout.add(Piece("chip", (0, 0, 0, 0), str(height)), solids, radius)
            step = radius * (2.03 + chance.between(0, gaps))
            at = at + rotation(2, bearing + chance.rng.normal(0, 0.15))[:2, 0] * step
    table = chance.pick([table_art.table_top, table_art.wood, table_art.plain])(chance).clip(0, 1)
    return labelled_picture(layout, Stage(chance, layout.camera, table), tilt, shows_room=chance.odds(0.75))
