"""The reader's crops, mixed for the skimmer. It reads only dice, and sees other pieces only to refuse them."""

import reader_samples
from pieces import Material, Piece
from scenes.chance import Array, Chance

SHARES = {"die": 1, "clutter": 0.7, "chip": 0.12, "card": 0.05}


def _interest(piece: Piece) -> float:
    return reader_samples.interest_in(piece) * SHARES[piece.kind]


def batch(chance: Chance, material: Material) -> tuple[Array, ...]:
    return reader_samples.batch(chance, material, _interest)
