"""The real photos that may be trained on. Every other folder is kept for measuring."""

import json
from collections.abc import Callable
from math import pi
from pathlib import Path
from typing import Any

from pieces import Picture, Piece
from scenes.card_art import NUMBERS

Photo = dict[str, Any]

TRAYS = "pips/rune55-trays"
SOURCES = ["pips/epanemu-roboflow", "pips/mac785-roboflow", "letters/zawaer-bananagrams", TRAYS]
CARD_SOURCE = "cards/thealinivan-uno-single"
TILE_SOURCE = "cards/rummikue-rummikub"
MISLABELLED = ("240931", "342359", "405902")
LETTER_MARKS = {"G": "G", "R": "R", "E": "Eb", "D": "D", "S": ""}
CARD_COLOURS = {"yellow": "yellow", "orange": "yellow", "blue": "blue"}
UPRIGHT_TILE = 1.3  # The box of a tile that is turned is squarer than this.
LEFT_OUT = 0.3  # A piece with so little of it seen is neither to be found nor to be passed over.


def _card(card: dict[str, Any]) -> Piece:
    mark = str(card["number"]) if card["number"] in NUMBERS else "other"
    colour = CARD_COLOURS.get(card["colour"], "other")
    return Piece("card", tuple(card["box"]), mark, colour, axes=(pi / 2, card["box"][3], card["box"][2]))


def _pieces(photo: Photo, tilt: float) -> list[Piece]:
    pieces = [Piece("die", tuple(die["box"]), die["face"], tilt=tilt) for die in photo.get("dice", [])]
    for tile in photo.get("letters", []):
        pieces.append(Piece("die", tuple(tile["box"]), LETTER_MARKS.get(tile["letter"], "other")))
    return pieces + [_card(card) for card in photo.get("cards", [])]


def _tiles(photo: Photo, _tilt: float) -> list[Piece]:
    """A number tile is no die. An upright one stands in for a white card; the axis of the others is not labelled."""
    pieces = []
    for tile in map(_card, photo.get("cards", [])):
        tile.seen = 1 if tile.box[3] > tile.box[2] * UPRIGHT_TILE else LEFT_OUT
        pieces += [tile, Piece("clutter", tile.box)]
    return pieces


def _source(root: Path, name: str, pieces_of: Callable[[Photo, float], list[Piece]] = _pieces) -> list[Picture]:
    pictures = []
    for photo in json.loads((root / name / "labels.json").read_text())["photos"]:
        # The trays are seen from fairly high, and some of their photos are turned over.
        tilt = 10 if photo["view"] == "top" else 30 if name == TRAYS else 50
        if not Path(photo["file"]).stem.endswith(MISLABELLED):
            pictures.append(Picture((root / name / photo["file"]).read_bytes(), pieces_of(photo, tilt), tilt, True))
    return pictures


def load(root: Path | None) -> tuple[list[Picture], list[Picture]]:
    """Photos to train on, and every eighth held out to set thresholds. Alternate card photos are left to measure."""
    if root is None:
        return [], []
    photos = [picture for source in SOURCES for picture in _source(root, source)]
    training = [picture for index, picture in enumerate(photos) if index % 8]
    return training + _source(root, CARD_SOURCE)[::2] + _source(root, TILE_SOURCE, _tiles)[::2], photos[::8]
