"""The reader's crops, mixed for the decipherer. Most are of dice that trouble the reader, and only faces count."""

from functools import partial

import numpy as np

import reader_samples
from pieces import Material, Picture, Piece
from scenes.chance import Array, Chance

BATCH = 128
TROUBLE_SHARE = 0.6  # Of the pictures.
REAL_SHARE = 0.08  # Of the other pictures.
MOST_PER_PICTURE = 4
EMPTY_PLACES = 0.12  # For each picture.
UNCLEAR_SHARE = 0.25  # Of the cocked and hidden dice, which are asked about whatever they show.
OF_THE_FACE = np.array([head in ("die", "ink") for head, _ in reader_samples.CLASSES], np.float32)


def _pieces_to_crop(chance: Chance, picture: Picture, pixels: Array) -> list[Piece]:
    dice = [
        piece for piece in picture.pieces if piece.kind == "die" and piece.mark and reader_samples.interest_in(piece)
    ]
    dice = [die for die in dice if not die.unclear or chance.odds(UNCLEAR_SHARE)]
    chosen = [dice[at] for at in chance.rng.permutation(len(dice))[:MOST_PER_PICTURE]]
    empty = reader_samples.empty_place(chance, picture, pixels) if chance.odds(EMPTY_PLACES) else None
    return [*chosen, empty] if empty else chosen


def _any_picture(chance: Chance, material: Material) -> Picture:
    is_trouble = material.troubles and chance.odds(TROUBLE_SHARE)
    return chance.pick(material.troubles) if is_trouble else material.any_picture(chance, REAL_SHARE, 0)


def batch(chance: Chance, material: Material) -> tuple[Array, ...]:
    draw, choose = partial(_any_picture, chance, material), partial(_pieces_to_crop, chance)
    crops, targets = reader_samples.batch_of(chance, BATCH, draw, choose)
    return crops, targets * OF_THE_FACE
