"""Remakes the models. Run it again after a stop, and it carries on."""

import argparse
from collections.abc import Callable
from pathlib import Path

import cv2

import arrival_samples
import calibration
import cover_samples
import decoys
import real_photos
import scene_store
from export import NotReplacedError, export
from fitting import RECIPES, fit
from pieces import Material, Picture

SHARDS = 24
BACKDROPS = 2000
TRAINED_ON_SCENES = {"locator", "reader", "skimmer", "counter"}
STAGES = ["render", "fit", "export", "calibration"]


def _mixed(name: str, shelf: Callable[[str], list[Picture]]) -> list[Picture]:
    """The counter sees mostly stacks, and the reader few. All but the counter see spills and huddles of dice."""
    scenes = shelf("scenes")
    if name == "counter":
        with_chips = [one for one in scenes if any(piece.kind == "chip" for piece in one.pieces)]
        return shelf("stacks") + shelf("rows") + shelf("poker") + with_chips[::2]
    if name == "locator":
        few = [one for kind in ("stacks", "rows", "spills") for one in shelf(kind)[: len(scenes) // 6]]
        return scenes + few + shelf("huddles")[: len(scenes) // 2]
    dice = shelf("spills") + shelf("huddles")
    if name == "skimmer":
        return scenes + dice
    return scenes + dice + shelf("rows")[: len(scenes) // 10] + shelf("poker")


def _throws(pictures: list[Picture], real: list[Picture]) -> Material:
    with_dice = [one for one in real if any(piece.kind == "die" for piece in one.pieces)]
    troubles = [one for one in pictures if one.is_trouble]
    return Material([one for one in pictures if not one.is_trouble], with_dice, [], troubles=troubles)


def _material(name: str, real: list[Picture], from_shipped: bool) -> Material:
    if name == "decipherer":
        return _throws(scene_store.for_training("throws"), real)
    if name == "arrival":
        return Material([], [], [], clips=arrival_samples.clips(held_out=False))
    if name == "cover":
        return Material([], [], [], cover_samples.plays()[cover_samples.HELD_OUT :])
    rendered, backdrops = _mixed(name, scene_store.for_training), scene_store.backdrops(BACKDROPS)
    if name == "locator":
        return Material(rendered, real, backdrops)
    troubles = scene_store.for_training("troubles") if name == "reader" and from_shipped else []
    return Material(rendered, real, decoys.mine(backdrops + rendered[:2500]), troubles=troubles)


def _held_out(name: str, real: list[Picture]) -> Material:
    if name == "decipherer":
        return _throws(scene_store.held_out("throws"), real)
    if name == "arrival":
        return Material([], [], [], clips=arrival_samples.clips(held_out=True))
    if name == "cover":
        return Material([], [], [], cover_samples.plays()[: cover_samples.HELD_OUT])
    return Material(_mixed(name, scene_store.held_out), real, [])


def _shards_wanted(models: list[str], shards: int, from_shipped: bool) -> dict[str, int]:
    """For each shelf that these models are trained on."""
    counts = {"throws": shards * 2} if "decipherer" in models else {}
    if "reader" in models and from_shipped:
        counts["troubles"] = shards * 2
    if not set(models) & TRAINED_ON_SCENES:
        return counts
    # Only the counter needs many stacks.
    counts["stacks"] = shards // 2 if "counter" in models else shards // 6 + 1
    counts |= {"scenes": shards, "rows": shards // 4 + 1, "poker": shards // 6 + 1}
    return counts | {"spills": shards // 2, "huddles": shards // 2}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=Path, help="folder of labelled real photos to mix in")
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES)
    parser.add_argument("--models", nargs="+", choices=list(RECIPES), default=list(RECIPES))
    parser.add_argument("--workers", type=int, default=2, help="processes that render")
    parser.add_argument("--shards", type=int, default=SHARDS, help=f"lots of {scene_store.SHARD_SIZE} scenes")
    parser.add_argument("--steps", type=int, help="steps to train each model for")
    parser.add_argument("--from-shipped", action="store_true", help="train the committed models further")
    options = parser.parse_args()
    # Crops are too small to share out, and idle threads spin.
    cv2.setNumThreads(1)
    if "render" in options.stages:
        scene_store.render(_shards_wanted(options.models, options.shards, options.from_shipped), options.workers)
    real, held_out = real_photos.load(options.photos)
    refusals = []
    for name in options.models:
        if "fit" in options.stages:
            material = _material(name, real, options.from_shipped)
            fit(name, material, _held_out(name, held_out), options.from_shipped, options.steps)
        if "export" in options.stages:
            try:
                export(name, _held_out(name, held_out))
            except NotReplacedError as refusal:
                refusals.append(str(refusal))
    if "calibration" in options.stages:
        calibration.write(scene_store.WORK / "calibration", held_out)
    if refusals:
        raise SystemExit("\n".join(refusals))


if __name__ == "__main__":
    main()
