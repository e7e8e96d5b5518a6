"""From a seed to a game in its setting: the table, the light, the pieces and the players' habits."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import numpy as np

from scenes import card_art, dice_art, props, table_art
from scenes.chance import Array, Chance, luma
from scenes.chip_art import ChipSet
from scenes.stage import Camera, Solid, Stage
from simulator.dice_game import DiceGame, Habits
from simulator.dice_moves import DiceMoves
from simulator.drawing import Painter
from simulator.hands import Cup
from simulator.physics import Physics
from simulator.quirks import Quirks
from simulator.squat_game import ANTE_TIMES, SquatGame, SquatHabits
from simulator.world import Recorder, World, lifted


def _legible_dice(chance: Chance, game: str) -> dice_art.DieDesign:
    return dice_art.first_legible(
        lambda: dice_art.letter_design(chance, greed_only=True) if game == "greed" else dice_art.pip_design(chance)
    )


def _legible_deck(chance: Chance) -> card_art.Deck:
    """Nobody could tell an unmarked 6 from a 9."""
    deck = card_art.Deck(chance)
    deck.six_mark = "line"
    return deck


def _stage(chance: Chance, camera: Camera, any_table: bool) -> Stage:
    table: Array = chance.pick([table_art.plain, table_art.wood, table_art.wood, table_art.cloth])(chance)
    stage = Stage(chance, camera, table_art.table_top(chance) if any_table else table.clip(0, 1))
    stage.polish = 0
    if not any_table:
        stage.light_like_a_room(chance)
    return stage


def _tray(chance: Chance, camera: Camera) -> list[Solid]:
    (right, near), far = camera.on_table(0.97, 0.97), camera.on_table(0.5, 0.07)[1]
    height, middle, depth = chance.between(0.35, 0.6), (near + far) / 2, (far - near) / 2
    wood = props.smooth(table_art.wood(chance)[:128, :128].clip(0, 1))
    sides = [((x, middle), (0.3, depth + 0.3)) for x in (-right, right)] + [((0, y), (right, 0.3)) for y in (near, far)]
    return [Solid(np.array([*at, height]), np.eye(3), (x, y, height), 0.1, wood) for at, (x, y) in sides]


def _cup(chance: Chance, world: World, size: float) -> Cup:
    def leather() -> Array:
        return chance.colour((5, 35), (0.5, 0.9), (0.12, 0.5))

    finishes: dict[Callable[[], Array], float] = {chance.black: 1, chance.vivid: 1, leather: 2}
    outside = chance.weighted(finishes)()
    lining = outside * 0.6 if chance.odds(0.6) or luma(outside) > 0.6 else chance.colour()
    height = chance.between(4.5, 6) * size
    home = world.camera.on_table(chance.pick([0.04, 0.96, 1.15]), chance.between(0.1, 0.35))
    return Cup(chance.between(2.2, 2.7) * size, height, outside, lining, lifted(home, height / 2))


def dice_table(seed: int, size: tuple[int, int], record: Recorder, any_table: bool, quirks: Quirks) -> DiceGame:
    chance = Chance(20, seed)
    habits = Habits.drawn(chance)
    camera = Camera(*size, chance.between(38, 52) * size[0] / 1280, habits.tilt, chance.between(42, 62), 0)
    walls = _tray(chance, camera) if habits.tray else []
    world = World(chance, camera, Painter(chance, _stage(chance, camera, any_table), walls), record)
    world.cup = None if habits.throw == "hand" else _cup(chance, world, quirks.cup_size)
    moves = DiceMoves(world, Physics(chance, walls), _legible_dice(chance, habits.game), 6, quirks)
    return DiceGame(moves, habits)


def dice_game(
    seed: int, size: tuple[int, int], record: Recorder, rolls: int, any_table: bool = False
) -> dict[str, Any]:
    game = dice_table(seed, size, record, any_table, Quirks())
    return game.play(rolls) | {"habits": asdict(game.habits)}


def squat_game(
    seed: int, size: tuple[int, int], record: Recorder, rounds: int, any_table: bool = False
) -> dict[str, Any]:
    chance = Chance(21, seed)
    habits = SquatHabits.drawn(chance, antes=Chance(27, seed).pick(ANTE_TIMES))
    camera = Camera(*size, chance.between(33, 38) * size[0] / 1600, habits.tilt, chance.between(42, 62), 0)
    world = World(chance, camera, Painter(chance, _stage(chance, camera, any_table), []), record)
    moves = DiceMoves(world, Physics(chance, []), _legible_dice(chance, habits.game), 1, Quirks())
    game = SquatGame(moves, habits, _legible_deck(chance), ChipSet(chance))
    return game.play(rounds) | {"habits": asdict(habits)}
