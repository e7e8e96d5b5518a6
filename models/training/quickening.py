"""Rewrites an exported model's first layer, to give the same results sooner."""

from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from scenes.chance import Array

MID_GREY, SPREAD = 114, 58


def with_alpha(pixels: Array) -> Array:
    """RGB pixels, as a quickened model takes them."""
    return np.concatenate([pixels, np.zeros_like(pixels[..., :1])], -1)


def _prune(graph: onnx.GraphProto) -> None:
    needed = {output.name for output in graph.output}
    for node in reversed(list(graph.node)):
        if needed.intersection(node.output):
            needed.update(node.input)
        else:
            graph.node.remove(node)
    for tensor in [tensor for tensor in graph.initializer if tensor.name not in needed]:
        graph.initializer.remove(tensor)
    del graph.value_info[:]


def take_rgba(path: Path) -> None:
    """The bytes go straight into the first layer, with four channels, which the runtime takes far quicker."""
    model = onnx.load(path)
    graph = model.graph
    tensors = {tensor.name: tensor for tensor in graph.initializer}
    makers = {output: node for node in graph.node for output in node.output}
    first = next(node for node in graph.node if node.op_type == "Conv")
    weights, bias = (makers[name].input for name in first.input[1:])

    def value(name: str) -> Array:
        return numpy_helper.to_array(tensors[name])

    def store(name: str, array: Array) -> None:
        (tensors.get(name) or graph.initializer.add()).CopyFrom(numpy_helper.from_array(array, name))

    bias_scale = (value(weights[1]) / SPREAD).astype(np.float32)
    store(bias[0], np.rint(value(bias[0]) * value(bias[1]) / bias_scale).astype(np.int32))
    store(bias[1], bias_scale)
    store(weights[0], np.pad(value(weights[0]), ((0, 0), (0, 1), (0, 0), (0, 0))))
    store("pixel_scale", np.array(1 / SPREAD, np.float32))
    store("pixel_zero", np.array(MID_GREY, np.uint8))
    first.input[0] = "planes"
    graph.node.insert(0, helper.make_node("DequantizeLinear", ["byte_planes", "pixel_scale", "pixel_zero"], ["planes"]))
    graph.node.insert(0, helper.make_node("Transpose", ["pixels"], ["byte_planes"], perm=[0, 3, 1, 2]))
    graph.input[0].type.tensor_type.shape.dim[3].dim_value = 4
    _prune(graph)
    onnx.save(model, path)
