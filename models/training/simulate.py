"""Films whole games, one for each seed, with their labels. Films that are there already are left as they are."""

import argparse
import json
import shutil
from pathlib import Path

import cv2

from scenes.chance import Chance
from simulator import setting
from simulator.dice_moves import UnplayableError
from simulator.faults import EVERY_FAULT, FAULTS, Lens
from simulator.recording import QUICK, SMALL, recording

GAMES = {"dice": (setting.dice_game, (1280, 720), 12), "diddly-squat": (setting.squat_game, (1600, 900), 3)}


def faults_of(seed: int) -> list[str]:
    """Seeds take the faults in turn, with two clean films in each dozen, so that any run of seeds covers them all."""
    turn = seed % (len(FAULTS) + 2)
    return FAULTS[turn : turn + 1]


def film(kind: str, seed: int, folder: Path, length: int | None, encoding: str, faults: list[str] | None) -> None:
    play, size, usual_length = GAMES[kind]
    lens = Lens(Chance(22, seed), size, faults_of(seed) if faults is None else faults)
    with recording(folder / "game.mp4", lens, encoding) as record:
        labels = play(seed, size, lambda time, draw: record(time, lambda: draw()[0]), length or usual_length)
    about = {"labelledBy": "the simulator", "file": "game.mp4", "seed": seed, "faults": lens.faults}
    (folder / "labels.json").write_text(json.dumps(about | labels) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", choices=list(GAMES), default="dice")
    parser.add_argument("--seeds", nargs=2, type=int, required=True, metavar=("FIRST", "LAST"))
    parser.add_argument("--length", type=int, help="rolls or rounds in each film")
    parser.add_argument("--small", action="store_true", help="take longer, to make smaller files")
    parser.add_argument("--faults", nargs="*", choices=EVERY_FAULT, help="in place of each seed's own")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    for seed in range(options.seeds[0], options.seeds[1] + 1):
        folder = options.folder / f"{options.game}-{seed}"
        if (folder / "labels.json").exists():
            continue
        try:
            film(options.game, seed, folder, options.length, SMALL if options.small else QUICK, options.faults)
            print(f"filmed {folder}", flush=True)
        except UnplayableError as error:
            shutil.rmtree(folder)
            print(f"left out seed {seed}: {error}", flush=True)


if __name__ == "__main__":
    main()
