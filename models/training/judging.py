"""How a model does on pictures that it was not trained on."""

from pathlib import Path

import numpy as np
import torch

from networks import Network
from quickening import locator_planes, with_alpha
from quiet_runtime import onnxruntime
from scenes.chance import Array

Batches = list[tuple[Array, ...]]


@torch.no_grad()
def batch_losses(network: Network, batches: Batches) -> Array:
    training = network.training
    network.eval()
    losses = [network.loss(*map(torch.from_numpy, batch)).item() for batch in batches]
    network.train(training)
    return np.array(losses)


def standard_error(losses: Array, other_losses: Array) -> float:
    """Of the difference between two models' mean losses on the same batches."""
    return float(np.std(losses - other_losses) / np.sqrt(max(1, len(losses) - 1)))


def outputs_of(session: onnxruntime.InferenceSession, pixels: Array) -> list[Array]:
    if session.get_outputs()[0].name == "heat":
        return locator_planes(session, pixels)
    takes_alpha = session.get_inputs()[0].shape[3] > pixels.shape[3]
    return list(session.run(None, {"pixels": with_alpha(pixels) if takes_alpha else pixels}))


def losses_of_file(kind: type[Network], path: Path, batches: Batches) -> Array:
    """The training losses of an exported model, as the app runs it, so that what 8 bits cost is counted."""
    network, session = kind(), onnxruntime.InferenceSession(path)

    def forward(pixels: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return tuple(map(torch.from_numpy, outputs_of(session, pixels.numpy())))

    network.forward = forward  # type: ignore[assignment, method-assign]
    return batch_losses(network, batches)
