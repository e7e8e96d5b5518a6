"""Remakes the models. Run it again after a stop, and it carries on."""

import argparse
from pathlib import Path

import real_photos
import scene_store
from export import export
from fitting import RECIPES, fit

SHARDS = 20
STAGES = ["render", "fit", "export"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=Path, help="folder of labelled real photos to mix in")
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES)
    parser.add_argument("--models", nargs="+", choices=list(RECIPES), default=list(RECIPES))
    parser.add_argument("--workers", type=int, default=2, help="processes that render")
    options = parser.parse_args()
    if "render" in options.stages:
        scene_store.render(SHARDS, options.workers)
    real, _ = real_photos.load(options.photos)
    for name in options.models:
        if "fit" in options.stages:
            fit(name, scene_store.for_training(), real)
        if "export" in options.stages:
            export(name, scene_store.held_out(), real)


if __name__ == "__main__":
    main()
