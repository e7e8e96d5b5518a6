"""Remakes the demo, and the pictures and clips under fixtures/. None of them is trained on."""

import argparse
import json
from pathlib import Path

import numpy as np

import fixture_photos
from clips import dice_game, squat_game
from clips.film import Film
from fixture_photos import plain_deck, plain_dice, quiet_table
from scenes import dice_art, table_art
from scenes.chance import Chance
from scenes.chip_art import ChipSet
from scenes.stage import Camera, Stage

ROOT = Path(__file__).parents[2]
CLIPS = ROOT / "fixtures" / "clips"
PLAIN_CLIPS = 20
HABIT_CLIPS = 22
# With a target of 1,000 this is a whole game: a bust, a keep, a stick, the last turn and a winner.
DEMO = [
    ("G D $ R R Eg", False),
    ("$ R Eb Eg", False),
    ("$ $ $ D R Eg", True),
    ("R R R G Eb $", False),
    ("D Eg", True),
    ("G G G D Eb R", True),
    ("D R $ Eb Eb R", False),
    ("$ $ R Eg Eb", False),
]


def _ordinary_film(seed: int, design: dice_art.DieDesign, path: Path, unit: float) -> Film:
    chance = Chance(6, seed)
    stage = Stage(chance, Camera(1600, 900, unit, 14, 42, 0), quiet_table(chance))
    stage.light_evenly()
    return Film(chance, stage, design, path, 1280)


def demo() -> None:
    film = _ordinary_film(0, plain_dice("greed"), ROOT / "src/renderer/public/demo.webm", 72)
    dice_game.DiceGame(film, ["strip"], [], 2).play(0, DEMO)
    film.finish()


def squat() -> None:
    film = _ordinary_film(1, plain_dice("pips"), CLIPS / "diddly-squat.mp4", 58)
    squat_game.play(film, plain_deck(), ChipSet(Chance(6, 11)))
    film.finish()


def habit_clip(index: int, folder: Path) -> None:
    chance = Chance(7, index)
    design = dice_art.first_legible(
        lambda: dice_art.pip_design(chance) if index % 4 == 3 else dice_art.letter_design(chance, greed_only=True)
    )
    camera = Camera(960, 540, chance.between(40, 50), chance.between(0, 35), chance.between(35, 55), 0)
    table = chance.pick([table_art.plain, table_art.wood, table_art.plain, table_art.cloth])(chance)
    film = Film(chance, Stage(chance, camera, np.clip(table, 0, 1)), design, folder / f"habits-{index:02}.mp4", 960)
    if index >= PLAIN_CLIPS:
        film.hovering, film.tremor = index % 3 == 2, 2.5 * (index % 3 == 0)
    events = dice_game.ACCIDENTS + dice_game.FOULS
    habits = [
        habit
        for habit in sorted({events[index % 12], events[(index * 2 + 3) % 5]})
        if habit != "early-stick" or index % 4 != 3
    ]
    keeps = ["out-of-view"] if index in (1, 15) else [dice_game.KEEPS[index % 5], chance.pick(dice_game.KEEPS[:5])]
    labels = dice_game.DiceGame(film, keeps, habits, 0.34 if index % 3 == 0 else 0.8).play(6)
    film.finish()
    (folder / f"habits-{index:02}.json").write_text(json.dumps(labels) + "\n")


def main() -> None:
    parts = ["demo", "squat", "photos", "habits"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--clips", nargs="+", type=int, default=range(HABIT_CLIPS), help="seeds of the habit clips")
    parser.add_argument("--folder", type=Path, default=CLIPS, help="where the habit clips go")
    options = parser.parse_args()
    chosen = options.parts
    options.folder.mkdir(parents=True, exist_ok=True)
    if "demo" in chosen:
        demo()
    if "squat" in chosen:
        squat()
    if "photos" in chosen:
        fixture_photos.write(ROOT / "fixtures" / "photos")
    for index in options.clips if "habits" in chosen else []:
        habit_clip(index, options.folder)


if __name__ == "__main__":
    main()
