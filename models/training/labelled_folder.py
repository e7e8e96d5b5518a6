"""Writes pictures as a folder that `npm run eval` can measure."""

import json
from pathlib import Path
from typing import Any

from pieces import Picture, Piece

SMALLEST = {"die": 22, "card": 60, "chip": 20}


def _is_fair(piece: Piece) -> bool:
    """Within what the product claims to read without asking."""
    if piece.kind == "clutter":
        return True
    legible = not piece.unclear and piece.seen > 0.7 and max(piece.box[2:]) >= SMALLEST[piece.kind]
    return legible and piece.tilt <= 60 and piece.mark != "6|9" and (piece.kind, piece.mark) != ("die", "other")


def _labels(picture: Picture, tables: bool) -> dict[str, Any]:
    def of(kind: str) -> list[Piece]:
        return [piece for piece in picture.pieces if piece.kind == kind]

    labels: dict[str, Any] = {"view": "top" if picture.tilt < 25 else "oblique"}
    labels["dice"] = [{"face": die.mark, "box": [round(side) for side in die.box]} for die in of("die")]
    if tables:
        labels["cards"] = [
            {
                "number": int(card.mark) if card.mark.isdigit() else None,
                "colour": card.colour,
                "box": [round(side) for side in card.box],
            }
            for card in of("card")
        ]
        stacks = [{"count": int(chip.mark), "box": [round(side) for side in chip.box]} for chip in of("chip")]
        labels["chips"] = {"total": sum(int(chip.mark) for chip in of("chip")), "stacks": stacks}
    return labels


def _write(folder: Path, pictures: list[Picture], tables: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    photos = []
    for index, picture in enumerate(pictures):
        (folder / f"{index:03}.jpg").write_bytes(picture.jpeg)
        photos.append({"file": f"{index:03}.jpg"} | _labels(picture, tables))
    (folder / "labels.json").write_text(json.dumps({"photos": photos}) + "\n")


def write(folder: Path, pictures: list[Picture], tables: bool = False) -> None:
    """Pictures with a cocked, hidden or tiny piece go in a folder beside it. There, asking is the right answer."""
    awkward = [one for one in pictures if not all(map(_is_fair, one.pieces))]
    _write(folder, [one for one in pictures if all(map(_is_fair, one.pieces))], tables)
    if awkward:
        _write(folder.with_name(f"{folder.name}-awkward"), awkward, tables)
    print(f"{folder.name}: {len(pictures) - len(awkward)} fair pictures and {len(awkward)} awkward", flush=True)
