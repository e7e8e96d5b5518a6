"""Batches whose targets are partly what the exported reader says of each crop."""

from collections.abc import Callable

import numpy as np

from judging import outputs_of
from pieces import Material
from quiet_runtime import onnxruntime
from reader_samples import HEADS
from scene_store import MODELS
from scenes.chance import Array, Chance

READERS_SAY = 0.7
HEAD_ENDS = np.cumsum([len(names) for names in HEADS.values()])[:-1]

Draw = Callable[[Chance, Material], tuple[Array, ...]]


def softened(targets: Array, logits: Array) -> Array:
    """Each head keeps its weight, so one that is not trained on a crop stays so."""
    heads = []
    for target, said in zip(np.split(targets, HEAD_ENDS, 1), np.split(logits, HEAD_ENDS, 1), strict=True):
        odds = np.exp(said - said.max(1, keepdims=True))
        chances = odds / odds.sum(1, keepdims=True)
        heads.append((1 - READERS_SAY) * target + READERS_SAY * chances * target.sum(1, keepdims=True))
    return np.concatenate(heads, 1)


def taught_by_the_reader(draw: Draw) -> Draw:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    reader = onnxruntime.InferenceSession(MODELS / "reader.onnx", options)

    def batch(chance: Chance, material: Material) -> tuple[Array, ...]:
        crops, targets = draw(chance, material)
        return crops, softened(targets, outputs_of(reader, crops)[0])

    return batch
