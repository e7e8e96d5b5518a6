"""Writes a trained network as an 8-bit ONNX file."""

import json

import onnx
import torch

from fitting import RECIPES, trained
from pieces import Material
from quiet_runtime import quantization
from reader_samples import HEADS
from scene_store import MODELS, WORK
from scenes.chance import Array, Chance

OUTPUTS = {
    "locator": ["heat", "shapes"],
    "reader": ["logits", "features"],
    "counter": ["logits", "edges"],
    "cover": ["marks"],
}
# Nodes that are left exact, by the start of their names. The counter ends in sums that 8 bits would ruin.
FULL_PRECISION = {
    "locator": ("/heat", "/shapes"),
    "reader": (),
    "counter": ("/Add", "/edges", "/heads"),
    "cover": ("/Add", "/marks"),
}


class Calibration(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, batches: list[Array]) -> None:
        self.batches = iter(batches)

    def get_next(self) -> dict[str, Array] | None:
        batch = next(self.batches, None)
        return None if batch is None else {"pixels": batch}


def export(name: str, material: Material) -> None:
    batches = [RECIPES[name].batch(Chance(3, seed), material)[0] for seed in range(8)]
    exact = WORK / f"{name}.onnx"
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
        MODELS / f"{name}.onnx",
        Calibration(batches),
        op_types_to_quantize=["Conv", "Add", "Relu", "MaxPool", "Resize"],
        nodes_to_exclude=last_layers,
        per_channel=True,
        # Processors without VNNI overflow on full 8-bit weights.
        reduce_range=True,
        activation_type=quantization.QuantType.QUInt8,
        extra_options={"CalibMovingAverage": True},
    )
    (MODELS / "reader-heads.json").write_text(json.dumps(HEADS) + "\n")
