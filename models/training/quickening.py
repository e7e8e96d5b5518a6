"""Rewrites an exported model, to give the same results sooner."""

from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from quiet_runtime import onnxruntime
from scenes.chance import Array

MID_GREY, SPREAD = 114, 58
SQUARE = 8  # Pixels along a square of four of the locator's cells.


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


def leave_maps_packed(path: Path) -> None:
    """The locator's heads give a row for each square of four cells, as the runtime has them, and not whole planes.

    Shapes are given only for the `squares` in which some heat reaches a second input, `floor`.
    """
    model = onnx.load(path)
    graph = model.graph
    heat, shapes = (next(node for node in graph.node if node.name == f"/{name}/Conv") for name in ("heat", "shapes"))
    features, *scaling = next(node for node in graph.node if heat.input[0] in node.output).input
    for node in [heat, shapes, *(node for node in graph.node if node.op_type == "DepthToSpace")]:
        graph.node.remove(node)
    for tensor in graph.initializer:
        if tensor.name in (heat.input[1], shapes.input[1]):
            del tensor.dims[2:]
    graph.node.extend(
        [
            helper.make_node("Transpose", [features], ["feature_pixels"], perm=[0, 2, 3, 1]),
            helper.make_node("Flatten", ["feature_pixels"], ["feature_bytes"], axis=3),
            helper.make_node("DequantizeLinear", ["feature_bytes", *scaling], ["features"]),
            helper.make_node("Gemm", ["features", *heat.input[1:]], ["heat"], "/heat/Gemm", transB=1),
            helper.make_node("ReduceMax", ["heat"], ["hottest"], axes=[1], keepdims=0),
            helper.make_node("GreaterOrEqual", ["hottest", "floor"], ["is_warm"]),
            helper.make_node("NonZero", ["is_warm"], ["warm"]),
            helper.make_node("Cast", ["warm"], ["squares"], to=onnx.TensorProto.FLOAT),
            helper.make_node("Compress", ["features", "is_warm"], ["warm_features"], axis=0),
            helper.make_node("Gemm", ["warm_features", *shapes.input[1:]], ["shapes"], "/shapes/Gemm", transB=1),
        ]
    )
    graph.input.append(helper.make_tensor_value_info("floor", onnx.TensorProto.FLOAT, [1]))
    del graph.output[:]
    for name in ("heat", "shapes", "squares"):
        graph.output.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [None, None]))
    _prune(graph)
    onnx.save(model, path)


def locator_planes(session: onnxruntime.InferenceSession, pixels: Array) -> list[Array]:
    """The heat and shapes of every cell, laid out as the network gives them in training."""
    heat, shapes, _ = session.run(None, {"pixels": with_alpha(pixels), "floor": np.array([-np.inf], np.float32)})
    count, rows, columns = len(pixels), pixels.shape[1] // SQUARE, pixels.shape[2] // SQUARE
    cells = heat.reshape(count, rows, columns, -1, 2, 2).transpose(0, 3, 1, 4, 2, 5)
    planes = cells.reshape(count, -1, rows * 2, columns * 2)
    return [planes, shapes.reshape(count, rows, columns, -1).transpose(0, 3, 1, 2)]


def enlarge_by_copying(path: Path) -> None:
    """The runtime doubles a map's size one byte at a time. Joining each pixel and each row to itself is the same."""
    model = onnx.load(path)
    graph = model.graph
    graph.initializer.append(numpy_helper.from_array(np.array([2]), "after_rows"))
    graph.initializer.append(numpy_helper.from_array(np.array([1, 2, 2, 1]), "doubling"))
    for resize in [node for node in graph.node if node.op_type == "Resize"]:
        small = next(node for node in graph.node if resize.input[0] in node.output).input[0]
        quantise = next(node for node in graph.node if resize.output[0] in node.input)
        pixels, sides, doubled, wide, row, rows, large = (f"{resize.name}/{step}" for step in range(7))
        copying = [
            helper.make_node("Transpose", [small], [pixels], perm=[0, 2, 3, 1]),
            helper.make_node("Shape", [pixels], [sides]),
            helper.make_node("Mul", [sides, "doubling"], [doubled]),
            helper.make_node("Concat", [pixels, pixels], [wide], axis=3),
            helper.make_node("Unsqueeze", [wide, "after_rows"], [row]),
            helper.make_node("Concat", [row, row], [rows], axis=2),
            helper.make_node("Reshape", [rows, doubled], [large]),
            helper.make_node("Transpose", [large], quantise.output, perm=[0, 3, 1, 2]),
        ]
        place = list(graph.node).index(quantise)
        del graph.node[place]
        for node in reversed(copying):
            graph.node.insert(place, node)
    _prune(graph)
    onnx.save(model, path)
