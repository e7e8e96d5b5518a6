"""The real photos that may be trained on. Every other folder is kept for measuring."""

import json
from math import pi
from pathlib import Path
from typing import Any

from pieces import Picture, Piece
from scenes.card_art import NUMBERS

SOURCES = ["pips/epanemu-roboflow", "pips/mac785-roboflow", "letters/zawaer-bananagrams"]
CARD_SOURCE = "cards/thealinivan-uno-single"
LETTER_MARKS = {"G": "G", "R": "R", "E": "Eb", "D": "D", "S": ""}


def _pieces(photo: dict[str, Any], tilt: float) -> list[Piece]:
    pieces = [Piece("die", tuple(die["box"]), die["face"], tilt=tilt) for die in photo.get("dice", [])]
    for tile in photo.get("letters", []):
        pieces.append(Piece("die", tuple(tile["box"]), LETTER_MARKS.get(tile["letter"], "other")))
    for card in photo.get("cards", []):
        mark = str(card["number"]) if card["number"] in NUMBERS else "other"
        colour = card["colour"] if card["colour"] in ("yellow", "blue") else "other"
        pieces.append(Piece("card", tuple(card["box"]), mark, colour, axes=(pi / 2, card["box"][3], card["box"][2])))
    return pieces


def _source(folder: Path) -> list[Picture]:
    pictures = []
    for photo in json.loads((folder / "labels.json").read_text())["photos"]:
        tilt = 10 if photo["view"] == "top" else 50
        pictures.append(Picture((folder / photo["file"]).read_bytes(), _pieces(photo, tilt), tilt, real=True))
    return pictures


def load(root: Path | None) -> tuple[list[Picture], list[Picture]]:
    """Photos to train on, and every eighth held out to set thresholds. Alternate card photos are left to measure."""
    if root is None:
        return [], []
    photos = [picture for source in SOURCES for picture in _source(root / source)]
    training = [picture for index, picture in enumerate(photos) if index % 8]
    return training + _source(root / CARD_SOURCE)[::2], photos[::8]
