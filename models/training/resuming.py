"""Turns a shipped 8-bit model back into a network, since checkpoints are not kept with the project."""

from collections.abc import Iterator
from pathlib import Path

import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_weights

Weights = tuple[Tensor, Tensor]


def _module_name(node: onnx.NodeProto) -> str:
    """For example, /layer1/layer1.0/conv1/Conv is layer1.0.conv1."""
    scopes = node.name.split("/")[1:-1]
    return ".".join(
        one for one, after in zip(scopes, [*scopes[1:], ""], strict=True) if not after.startswith(f"{one}.")
    )


def _layers(path: Path) -> dict[str, Weights]:
    graph = onnx.load(path).graph
    values = {tensor.name: torch.tensor(to_array(tensor)).float() for tensor in graph.initializer}
    for node in graph.node:
        if node.op_type == "DequantizeLinear" and node.input[0] in values:
            steps, scale = values[node.input[0]], values[node.input[1]]
            values[node.output[0]] = steps * scale.reshape(-1, *[1] * (steps.ndim - 1))
    weighted = (node for node in graph.node if node.op_type in ("Conv", "Gemm"))
    layers = {_module_name(node): (values[node.input[1]], values[node.input[2]]) for node in weighted}
    # A quickened model's first layer has a fourth channel, all zeros.
    return {name: (weight[:, :3] if weight.shape[1] == 4 else weight, bias) for name, (weight, bias) in layers.items()}


def _unfold(norm: nn.BatchNorm2d, bias: Tensor, scale: Tensor, inputs: Tensor) -> None:
    """Export folds each normalisation into its layer. This sets it to pass on the same values while training."""
    variance, mean = torch.var_mean(inputs, (0, 2, 3))
    state = {"running_mean": mean, "running_var": variance}
    norm.load_state_dict(state | {"weight": (variance + norm.eps).sqrt() / scale, "bias": mean / scale + bias}, False)


def _beside(network: nn.Module, path: Path) -> Iterator[tuple[nn.Conv2d | nn.Linear, nn.Module, Weights]]:
    """Each weighted layer, the module after it, and its weights in the file."""
    layers, modules = _layers(path), list(network.named_modules())
    for (name, layer), (_, after) in zip(modules, [*modules[1:], ("", network)], strict=True):
        if isinstance(layer, nn.Conv2d | nn.Linear):
            weight, bias = layers[name]
            yield layer, after, (weight.reshape(layer.weight.shape), bias)


@torch.no_grad()
def resume(network: nn.Module, path: Path, pixels: Tensor) -> None:
    hooks = []
    for layer, after, (weight, bias) in _beside(network, path):
        if isinstance(after, nn.BatchNorm2d):
            # Filters of one length all learn at one rate.
            scale = 0.05 / weight.flatten(1).std(1).clamp(min=1e-4)
            layer.load_state_dict({"weight": weight * scale.reshape(-1, 1, 1, 1)})
            hooks.append(after.register_forward_pre_hook(lambda n, x, b=bias, s=scale: _unfold(n, b, s, x[0])))
        else:
            layer.load_state_dict({"weight": weight, "bias": bias})
    network.eval()(pixels)
    for hook in hooks:
        hook.remove()
    network.train()


@torch.no_grad()
def blend(network: nn.Module, path: Path, share: float) -> None:
    """Mixes in a share of the model that a network was trained from, which wins back what a short run forgets."""
    for layer, after, (weight, bias) in _beside(network, path):
        own = layer.state_dict()
        if isinstance(after, nn.BatchNorm2d):
            norm = after.state_dict()
            statistics = norm["running_mean"], norm["running_var"], after.eps, norm["weight"], norm["bias"]
            own_weight, own_bias = fuse_conv_bn_weights(own["weight"], None, *statistics)
            layer.load_state_dict({"weight": own_weight.lerp(weight, share)})
            after.reset_parameters()
            norm["bias"].copy_(torch.as_tensor(own_bias).lerp(bias, share))
        else:
            layer.load_state_dict({"weight": own["weight"].lerp(weight, share), "bias": own["bias"].lerp(bias, share)})
