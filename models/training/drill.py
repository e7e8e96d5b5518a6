"""Batches for the reader that pass over most of the pieces which it already gets right."""

from collections import deque
from math import sqrt

import numpy as np
from torch import Tensor, nn

import reader_samples
from pieces import Box, Material, Piece
from scenes.chance import Array, Chance

SIZE = 128
# An error is the squared distance between what the reader said of a crop and its target.
HARD = 0.45  # A piece with this error is never passed over.
LUCK = 0.05  # Is added to every error, since the next crop of an easy piece may be a hard one.
NEWEST_SHARE = 0.4


class Drill:
    """A piece that is seldom cropped counts for more. So the mean loss is the same, and the reader's doubt is fair."""

    def __init__(self, heads: nn.Module) -> None:
        self.errors: dict[Box, float] = {}
        self._unmarked: deque[tuple[list[Piece], Array]] = deque()
        heads.register_full_backward_hook(lambda _heads, _inputs, outputs: self._mark(outputs[0]))

    def _error(self, piece: Piece) -> float:
        return self.errors.get(piece.box, LUCK if piece.kind == "clutter" else HARD)

    def batch(self, chance: Chance, material: Material) -> tuple[Array, ...]:
        found: list[tuple[Piece, float, Array, Array]] = []
        while len(found) < SIZE:
            picture = reader_samples.any_picture(chance, material)
            pixels = picture.pixels()
            for piece in reader_samples.pieces_to_crop(chance, picture, pixels, reader_samples.interest_in):
                odds = min(1, sqrt((self._error(piece) + LUCK) / (HARD + LUCK)))
                if chance.odds(odds):
                    found.append((piece, 1 / odds, *reader_samples.sample(chance, picture, pixels, piece)))
        pieces, rarities, crops, targets = zip(*found[:SIZE], strict=True)
        weights = np.array(rarities, np.float32) / np.float32(np.mean(rarities))
        self._unmarked.append((list(pieces), weights))
        return np.stack(crops), np.stack(targets) * weights[:, None]

    def _mark(self, slopes: Tensor) -> None:
        """The slope of the loss at a crop's logits is the reader's error on it, scaled by its weight."""
        pieces, weights = self._unmarked.popleft()
        errors = (slopes.float().norm(dim=1).numpy() * SIZE / weights) ** 2
        for piece, error in zip(pieces, errors.tolist(), strict=True):
            self.errors[piece.box] = error * NEWEST_SHARE + self.errors.get(piece.box, error) * (1 - NEWEST_SHARE)
