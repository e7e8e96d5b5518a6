"""Films whole games, one for each seed, with their labels. Films that are there already are left as they are."""

import argparse
import json
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import cv2

from scenes.chance import Array, Chance
from simulator import setting
from simulator.dice_moves import UnplayableError
from simulator.faults import FAULTS, Lens
from simulator.world import RATE

GAMES = {"dice": (setting.dice_game, (1280, 720), 12), "diddly-squat": (setting.squat_game, (1600, 900), 3)}
# A film for measuring is made quickly, and one that is kept with the project is made small.
QUICK, SMALL = "-preset ultrafast -tune fastdecode -crf 23", "-preset slow -crf 28 -g 900"


def faults_of(seed: int) -> list[str]:
    """Seeds take the faults in turn, with two clean films in each dozen, so that any run of seeds covers them all."""
    turn = seed % (len(FAULTS) + 2)
    return FAULTS[turn : turn + 1]


def film(kind: str, seed: int, folder: Path, length: int | None, encoding: str) -> None:
    play, size, usual_length = GAMES[kind]
    folder.mkdir(parents=True, exist_ok=True)
    source = f"-v error -y -f rawvideo -pix_fmt yuv420p -s {size[0]}x{size[1]} -r {RATE} -i - -threads 1 -c:v libx264"
    lens, frame = Lens(Chance(22, seed), size, faults_of(seed)), b""
    command = ["ffmpeg", *source.split(), *encoding.split(), str(folder / "game.mp4")]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as encoder:

        def record(time: float, draw: Callable[[], tuple[Array, Array]]) -> None:
            nonlocal frame
            if not lens.holds(time):
                frame = cv2.cvtColor(lens.film(draw()[0], time), cv2.COLOR_RGB2YUV_I420).tobytes()
            assert encoder.stdin
            encoder.stdin.write(frame)

        labels = play(seed, size, record, length or usual_length)
    if encoder.returncode:
        raise RuntimeError("ffmpeg could not write the film")
    about = {"labelledBy": "the simulator", "file": "game.mp4", "seed": seed, "faults": lens.faults}
    (folder / "labels.json").write_text(json.dumps(about | labels) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", choices=list(GAMES), default="dice")
    parser.add_argument("--seeds", nargs=2, type=int, required=True, metavar=("FIRST", "LAST"))
    parser.add_argument("--length", type=int, help="rolls or rounds in each film")
    parser.add_argument("--small", action="store_true", help="take longer, to make smaller files")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    for seed in range(options.seeds[0], options.seeds[1] + 1):
        folder = options.folder / f"{options.game}-{seed}"
        if (folder / "labels.json").exists():
            continue
        try:
            film(options.game, seed, folder, options.length, SMALL if options.small else QUICK)
            print(f"filmed {folder}", flush=True)
        except UnplayableError as error:
            shutil.rmtree(folder)
            print(f"left out seed {seed}: {error}", flush=True)


if __name__ == "__main__":
    main()
