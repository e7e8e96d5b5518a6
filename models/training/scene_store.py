"""Rendered scenes on disk, in shards, so that rendering can stop and carry on."""

import pickle
from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path

from decoys import backdrop
from pieces import Picture
from scenes.compose import scene
from scenes.stacks import stack_scene

MODELS = Path(__file__).parent.parent
WORK = MODELS / "training" / "work"
SHARD_SIZE = 250
HELD_OUT_SHARD = 0
CAMOUFLAGE_EVERY = 5
SHELVES: dict[str, Callable[[int], Picture]] = {
    "scenes": lambda seed: scene(seed, seed % CAMOUFLAGE_EVERY == 0),
    "stacks": stack_scene,
}


def _path(shelf: str, shard: int) -> Path:
    return WORK / shelf / f"{shard:04}.pickle"


def _save(path: Path, pictures: list[Picture]) -> None:
    path.with_suffix(".partial").write_bytes(pickle.dumps(pictures))
    path.with_suffix(".partial").replace(path)


def _render_shard(shelf: str, shard: int) -> None:
    _save(_path(shelf, shard), [SHELVES[shelf](seed) for seed in range(shard * SHARD_SIZE, (shard + 1) * SHARD_SIZE)])
    print(f"rendered shard {shard} of the {shelf}", flush=True)


def render(shards: int, stack_shards: int, workers: int) -> None:
    for shelf in SHELVES:
        (WORK / shelf).mkdir(parents=True, exist_ok=True)
    counts = {"scenes": shards, "stacks": stack_shards}
    wanted = [(shelf, shard) for shelf, count in counts.items() for shard in range(count)]
    missing = [(shelf, shard) for shelf, shard in wanted if not _path(shelf, shard).exists()]
    with get_context("spawn").Pool(workers) as pool:
        pool.starmap(_render_shard, missing, 1)


def _load(path: Path) -> list[Picture]:
    return list(pickle.loads(path.read_bytes()))


def backdrops(count: int) -> list[Picture]:
    path = WORK / f"backdrops-{count}.pickle"
    if not path.exists():
        _save(path, [backdrop(seed) for seed in range(count)])
    return _load(path)


def held_out(shelf: str) -> list[Picture]:
    return _load(_path(shelf, HELD_OUT_SHARD))


def for_training(shelf: str) -> list[Picture]:
    paths = sorted(set((WORK / shelf).glob("*.pickle")) - {_path(shelf, HELD_OUT_SHARD)})
    return [picture for path in paths for picture in _load(path)]
