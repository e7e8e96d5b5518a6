"""Rendered scenes on disk, in shards, so that rendering can stop and carry on."""

import pickle
from multiprocessing import get_context
from pathlib import Path

from decoys import backdrop
from pieces import Picture
from scenes.compose import scene

MODELS = Path(__file__).parent.parent
WORK = MODELS / "training" / "work"
SHARD_SIZE = 250
HELD_OUT_SHARD = 0
CAMOUFLAGE_EVERY = 5


def _path(shard: int) -> Path:
    return WORK / "scenes" / f"{shard:04}.pickle"


def _save(path: Path, pictures: list[Picture]) -> None:
    path.with_suffix(".partial").write_bytes(pickle.dumps(pictures))
    path.with_suffix(".partial").replace(path)


def _render_shard(shard: int) -> None:
    seeds = range(shard * SHARD_SIZE, (shard + 1) * SHARD_SIZE)
    pictures = [scene(seed, seed % CAMOUFLAGE_EVERY == 0) for seed in seeds]
    _save(_path(shard), pictures)
    print(f"rendered shard {shard}", flush=True)


def render(shards: int, workers: int) -> None:
    _path(0).parent.mkdir(parents=True, exist_ok=True)
    with get_context("spawn").Pool(workers) as pool:
        pool.map(_render_shard, [shard for shard in range(shards) if not _path(shard).exists()], 1)


def _load(path: Path) -> list[Picture]:
    return list(pickle.loads(path.read_bytes()))


def backdrops(count: int) -> list[Picture]:
    path = WORK / f"backdrops-{count}.pickle"
    if not path.exists():
        _save(path, [backdrop(seed) for seed in range(count)])
    return _load(path)


def held_out() -> list[Picture]:
    return _load(_path(HELD_OUT_SHARD))


def for_training() -> list[Picture]:
    paths = sorted(set(_path(0).parent.glob("*.pickle")) - {_path(HELD_OUT_SHARD)})
    return [picture for path in paths for picture in _load(path)]
