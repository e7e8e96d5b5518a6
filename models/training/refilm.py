"""Plays labelled films through camera faults, to measure the faults on games that are otherwise known to go right."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import cv2

from scenes.chance import Array, Chance
from simulator.faults import EVERY_FAULT, Lens
from simulator.recording import QUICK, recording


def _frames(video: cv2.VideoCapture) -> Iterator[Array]:
    while (read := video.read())[0]:
        yield cv2.cvtColor(read[1], cv2.COLOR_BGR2RGB)


def refilm(source: Path, folder: Path, faults: list[str], seed: int) -> None:
    labels = json.loads((source / "labels.json").read_text())
    video = cv2.VideoCapture(str(source / labels["file"]))
    if not video.isOpened():
        raise SystemExit(f"{source / labels['file']} could not be opened as a film.")
    size = int(video.get(cv2.CAP_PROP_FRAME_WIDTH)), int(video.get(cv2.CAP_PROP_FRAME_HEIGHT))
    rate = video.get(cv2.CAP_PROP_FPS)
    with recording(folder / "game.mp4", Lens(Chance(23, seed), size, faults), QUICK, rate) as record:
        for index, picture in enumerate(_frames(video)):
            record(index / rate, picture.copy)
    changes = {"file": "game.mp4", "faults": labels.get("faults", []) + faults}
    (folder / "labels.json").write_text(json.dumps(labels | changes) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the new films go")
    parser.add_argument("films", type=Path, nargs="+", help="folders that each hold a film and its labels.json")
    parser.add_argument("--faults", nargs="+", choices=EVERY_FAULT, required=True, help="all at once")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    for index, source in enumerate(options.films):
        folder = options.folder / "-".join([source.resolve().name, *options.faults])
        if not (folder / "labels.json").exists():
            refilm(source, folder, options.faults, options.seed + index)
            print(f"filmed {folder}", flush=True)


if __name__ == "__main__":
    main()
