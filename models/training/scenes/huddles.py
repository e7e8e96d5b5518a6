"""Dice as a throw or a cup leaves them: alike, touching, and mostly seen from so low that one hides part of another."""

import numpy as np

from pieces import Picture
from scenes import dice_art, table_art
from scenes.chance import Array, Chance
from scenes.compose import RENDER_SIZE
from scenes.labelling import labelled_picture
from scenes.layout import Layout
from scenes.stage import Camera, Stage, rotation

HUDDLES = 12
TRIES = 8
DESIGNS = dice_art.DesignMix(letter_share=0.45, greed_share=0.8, marbled_share=0.15)


def _beside(chance: Chance, at: Array, room: float) -> Array:
    """Half are in line with the camera, where two dice are most easily taken for one."""
    bearing = chance.pick([-1, 1]) * np.pi / 2 + chance.rng.normal(0, 0.4)
    turn = bearing if chance.odds(0.5) else chance.between(0, 2 * np.pi)
    return np.asarray(at + rotation(2, turn)[:2, 0] * 2 * room * chance.scale(1, 1.25))


def _add_huddle(chance: Chance, layout: Layout, first: Array) -> None:
    design, room = DESIGNS.drawn(chance), chance.between(0.54, 0.62)
    places: list[Array] = []
    for _ in range(chance.pick([1, 2, 2, 3, 4, 5])):
        tried = (_beside(chance, chance.pick(places), room) if places else first for _ in range(TRIES))
        if (at := next((one for one in tried if layout.is_free(one, room)), None)) is not None:
            layout.add_die(design, at, chance.between(0, 2 * np.pi), 1, room)
            places.append(at)


def huddle_scene(seed: int) -> Picture:
    chance = Chance(14, seed)
    tilt = chance.between(0, 30) if chance.odds(0.2) else chance.between(30, 56)
    camera = Camera(*RENDER_SIZE, chance.scale(50, 78), tilt, chance.between(30, 52), chance.between(-6, 6))
    layout = Layout(chance, camera, 0.1)
    for _ in range(HUDDLES):
        if (first := layout.spot(1.5)) is not None:
            _add_huddle(chance, layout, first)
    stage = Stage(chance, camera, table_art.table_top(chance))
    # Under even light a side is as bright as the top.
    if chance.odds(0.45):
        stage.light_evenly()
    return labelled_picture(layout, stage, tilt)
