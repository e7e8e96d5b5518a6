"""Marks the dice that the exported reader is unsure of, to be cropped oftener. The others teach it little."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from pieces import Picture, Piece
from quiet_runtime import onnxruntime
from reader_samples import CROP, HEADS, MARGIN, cut_out, interest_in
from scenes.chance import Array

READER = Path(__file__).parent.parent / "reader.onnx"
EASY = 0.97


def _is_legible_die(piece: Piece) -> bool:
    return piece.kind == "die" and piece.mark != "" and not piece.unclear and interest_in(piece) > 0


def _upright_crop(pixels: Array, die: Piece) -> Array:
    x, y, width, height = die.box
    centre, span = np.array([x + width / 2, y + height / 2]), np.eye(2) * max(width, height) * MARGIN
    return cut_out(pixels, centre, span, np.array([CROP, CROP]))


def _chance_of_its_face(die: Piece, logits: Array) -> float:
    odds = np.exp(logits[: len(HEADS["die"])])
    return float(odds[HEADS["die"].index("E" if die.mark[0] == "E" else die.mark)] / odds.sum())


def _marked(reader: onnxruntime.InferenceSession, picture: Picture) -> Picture:
    dice = [piece for piece in picture.pieces if _is_legible_die(piece)]
    if not dice:
        return picture
    pixels = picture.pixels()
    (logits,) = reader.run(["logits"], {"pixels": np.stack([_upright_crop(pixels, die) for die in dice])})
    hard = [die for die, said in zip(dice, logits, strict=True) if _chance_of_its_face(die, said) < EASY]
    return replace(picture, pieces=[replace(piece, hard=piece in hard) for piece in picture.pieces])


def mark(pictures: list[Picture]) -> list[Picture]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    reader = onnxruntime.InferenceSession(READER, options)
    return [_marked(reader, picture) for picture in pictures]
