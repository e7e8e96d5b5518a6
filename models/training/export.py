"""Writes a trained network as an 8-bit ONNX file."""

import json
import shutil
from pathlib import Path

import onnx
import torch

from fitting import RECIPES, held_out_batches, trained
from judging import Batches, losses_of_file, standard_error
from pieces import Material
from quickening import enlarge_by_copying, leave_maps_packed, take_rgba
from quiet_runtime import quantization
from reader_samples import HEADS
from scene_store import MODELS, WORK
from scenes.chance import Array, Chance

OUTPUTS = {
    "locator": ["heat", "shapes"],
    "reader": ["logits", "features"],
    "decipherer": ["logits"],
    "skimmer": ["logits"],
    "counter": ["logits", "edges"],
    "cover": ["marks"],
    "arrival": ["logits", "path"],
}
# Nodes that are left exact, by the start of their names. The counter ends in sums that 8 bits would ruin.
FULL_PRECISION = {
    "locator": ("/heat", "/shapes"),
    "reader": (),
    "decipherer": (),
    "skimmer": (),
    "counter": ("/Add", "/edges", "/heads"),
    "cover": ("/Add", "/marks"),
    "arrival": (),
}


class NotReplacedError(Exception):
    """A new model is worse than the shipped one."""


class Calibration(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, batches: list[Array]) -> None:
        self.batches = iter(batches)

    def get_next(self) -> dict[str, Array] | None:
        batch = next(self.batches, None)
        return None if batch is None else {"pixels": batch}


def replace_if_better(name: str, made: Path, shipped: Path, batches: Batches) -> None:
    losses = losses_of_file(RECIPES[name].network, made, batches)
    result = f"its held-out loss is {losses.mean():.3f}"
    if shipped.exists():
        to_beat = losses_of_file(RECIPES[name].network, shipped, batches)
        result += f" against {to_beat.mean():.3f}, with a standard error of {standard_error(losses, to_beat):.3f}"
        if losses.mean() > to_beat.mean():
            raise NotReplacedError(f"{name} was not replaced: {result}. See {made}.")
    shutil.copy(made, shipped)
    print(f"{name} was replaced: {result}.", flush=True)


def export(name: str, material: Material) -> None:
    batches = [RECIPES[name].batch(Chance(3, seed), material)[0] for seed in range(8)]
    exact, made = WORK / f"{name}.onnx", WORK / f"{name}-8-bit.onnx"
    free_axes = {0: "count"} | ({1: "height", 2: "width"} if name in ("locator", "cover") else {})
    torch.onnx.export(
        trained(name),
        (torch.from_numpy(batches[0][:1]),),
        exact,
        input_names=["pixels"],
        output_names=OUTPUTS[name],
        dynamic_axes={"pixels": free_axes},
        opset_version=17,
        dynamo=False,
    )
    last_layers = [node.name for node in onnx.load(exact).graph.node if node.name.startswith(FULL_PRECISION[name])]
    quantization.quantize_static(
        exact,
        made,
        Calibration(batches),
        op_types_to_quantize=["Conv", "Add", "Relu", "MaxPool", "Resize"],
        nodes_to_exclude=last_layers,
        per_channel=True,
        # Processors without VNNI overflow on full 8-bit weights.
        reduce_range=True,
        activation_type=quantization.QuantType.QUInt8,
        extra_options={"CalibMovingAverage": True},
    )
    # The reader has a larger first filter, which this would slow.
    if name in ("locator", "skimmer"):
        take_rgba(made)
    if name == "locator":
        enlarge_by_copying(made)
        leave_maps_packed(made)
    replace_if_better(name, made, MODELS / f"{name}.onnx", held_out_batches(name, material, 60))
    (MODELS / "reader-heads.json").write_text(json.dumps(HEADS) + "\n")
