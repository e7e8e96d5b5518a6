"""Muon, for filters: momentum, with each update made nearly orthogonal. PyTorch's own takes only plain matrices."""

from typing import Any

import torch
from torch import Tensor

MOMENTUM = 0.93
ROUNDS = 4
# Keller Jordan's coefficients, which drive every singular value towards 1 in few rounds.
LINEAR, CUBIC, QUINTIC = 3.4445, -4.775, 2.0315
ADAM_SIZED = 0.2  # Scales an update to the size of AdamW's, so that both can share a rate.


def orthogonalised(matrix: Tensor) -> Tensor:
    is_tall = matrix.shape[0] > matrix.shape[1]
    wide: Tensor = (matrix.T if is_tall else matrix) / (matrix.norm() + 1e-7)
    for _ in range(ROUNDS):
        gram = wide @ wide.T
        wide = torch.addmm(wide, CUBIC * gram + QUINTIC * gram @ gram, wide, beta=LINEAR)
    return wide.T if is_tall else wide


class Muon(torch.optim.Optimizer):
    def __init__(self, groups: list[dict[str, Any]], precision: torch.dtype) -> None:
        super().__init__(groups, {"lr": 0, "weight_decay": 0})
        self.precision = precision

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is None:
                    continue
                speed = self.state[weight].setdefault("speed", torch.zeros_like(weight))
                speed.mul_(MOMENTUM).add_(weight.grad)
                update = orthogonalised(weight.grad.add(speed, alpha=MOMENTUM).flatten(1).to(self.precision))
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.sub_(update.reshape(weight.shape), alpha=group["lr"] * ADAM_SIZED * max(update.shape) ** 0.5)
