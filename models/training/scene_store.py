"""Rendered scenes on disk, in shards, so that rendering can stop and carry on."""

import pickle
from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path
from typing import Any, TypeVar

from decoys import backdrop
from pieces import Picture
from scenes.compose import scene
from scenes.huddles import huddle_scene
from scenes.poker import poker_scene
from scenes.spills import spill_scene
from scenes.stacks import row_scene, stack_scene
from troubles import throws_of_many_sets, troublesome_close_up

MODELS = Path(__file__).parent.parent
WORK = MODELS / "training" / "work"
SHARD_SIZE = 250
HELD_OUT_SHARD = 0
CAMOUFLAGE_EVERY = 5
SHELVES: dict[str, Callable[[int], Picture]] = {
    "scenes": lambda seed: scene(seed, seed % CAMOUFLAGE_EVERY == 0),
    "stacks": stack_scene,
    "rows": row_scene,
    "poker": poker_scene,
    "spills": spill_scene,
    "huddles": huddle_scene,
    "troubles": troublesome_close_up,
}
SHELVES_OF_SERIES: dict[str, Callable[[int], list[Picture]]] = {"throws": throws_of_many_sets}

Item = TypeVar("Item")


def _path(shelf: str, shard: int) -> Path:
    return WORK / shelf / f"{shard:04}.pickle"


def stored(path: Path, make: Callable[[], list[Item]]) -> list[Item]:
    """Makes the items only if the file lacks them. A run that is stopped leaves no half-written file."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".partial").write_bytes(pickle.dumps(make()))
        path.with_suffix(".partial").replace(path)
    return _load(path)


def _pictures(shelf: str, seed: int) -> list[Picture]:
    return SHELVES_OF_SERIES[shelf](seed) if shelf in SHELVES_OF_SERIES else [SHELVES[shelf](seed)]


def _render_shard(shelf: str, shard: int) -> None:
    seeds = range(shard * SHARD_SIZE, (shard + 1) * SHARD_SIZE)
    stored(_path(shelf, shard), lambda: [picture for seed in seeds for picture in _pictures(shelf, seed)])
    print(f"rendered shard {shard} of the {shelf}", flush=True)


def render(counts: dict[str, int], workers: int) -> None:
    """Takes the number of shards wanted on each shelf."""
    wanted = [(shelf, shard) for shelf, count in counts.items() for shard in range(count)]
    missing = [(shelf, shard) for shelf, shard in wanted if not _path(shelf, shard).exists()]
    with get_context("spawn").Pool(workers) as pool:
        pool.starmap(_render_shard, missing, 1)


def _load(path: Path) -> list[Any]:
    return list(pickle.loads(path.read_bytes()))


def backdrops(count: int) -> list[Picture]:
    return stored(WORK / f"backdrops-{count}.pickle", lambda: [backdrop(seed) for seed in range(count)])


def held_out(shelf: str) -> list[Picture]:
    return _load(_path(shelf, HELD_OUT_SHARD))


def for_training(shelf: str) -> list[Picture]:
    paths = sorted(set((WORK / shelf).glob("*.pickle")) - {_path(shelf, HELD_OUT_SHARD)})
    return [picture for path in paths for picture in _load(path)]
