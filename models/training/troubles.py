"""Close-ups of dice that the exported reader finds hard. Training it further on the rest would be wasted."""

from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

import numpy as np

from pieces import Picture, Piece
from quiet_runtime import onnxruntime, session_on_one_thread
from reader_samples import CROP, HEADS, MARGIN, cut_out
from scenes import dice_art
from scenes.chance import Array, Chance
from scenes.close_ups import CloseUps, close_up

READER = Path(__file__).parent.parent / "reader.onnx"
SURE = 0.9
DESIGNS = dice_art.DesignMix(letter_share=0.38, greed_share=0.9, marbled_share=0.15)
LEGIBLE_SHARE = 0.7
SETS_A_SEED = 10
FURTHER_THROWS = 4


@cache
def _reader() -> onnxruntime.InferenceSession:
    return session_on_one_thread(READER)


def _plain_crop(pixels: Array, die: Piece) -> Array:
    x, y, width, height = die.box
    centre, span = np.array([x + width / 2, y + height / 2]), np.eye(2) * max(width, height) * MARGIN
    return cut_out(pixels, centre, span, np.array([CROP, CROP]))


def is_trouble(picture: Picture) -> bool:
    """Whether the reader is less than sure of the right face of any die that lies flat and in view."""
    pixels, dice = picture.pixels(), [die for die in picture.pieces if not die.unclear and die.mark != "other"]
    if not dice:
        return False
    logits = _reader().run(["logits"], {"pixels": np.stack([_plain_crop(pixels, die) for die in dice])})[0]
    odds = np.exp(logits[:, : len(HEADS["die"])].astype(float))
    right = [HEADS["die"].index(die.mark[0]) for die in dice]
    return bool((odds[np.arange(len(dice)), right] < SURE * odds.sum(1)).any())


def troublesome_close_up(seed: int) -> Picture:
    return next(filter(is_trouble, (close_up(seed, attempt) for attempt in count())))


def _throws_of_a_set(chance: Chance) -> list[Picture]:
    """Few sets trouble the reader, and finding one costs more than throwing it again."""
    legible = chance.odds(LEGIBLE_SHARE)
    dice = CloseUps(chance, dice_art.first_legible(lambda: DESIGNS.drawn(chance)) if legible else DESIGNS.drawn(chance))
    first = dice.throw()
    if not is_trouble(first):
        return [first]
    return [replace(one, is_trouble=True) for one in [first, *(dice.throw() for _ in range(FURTHER_THROWS))]]


def throws_of_many_sets(seed: int) -> list[Picture]:
    return [picture for index in range(SETS_A_SEED) for picture in _throws_of_a_set(Chance(17, seed, index))]
