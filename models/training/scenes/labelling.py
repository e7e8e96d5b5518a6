"""Photographs a layout, and labels what can be seen of each piece."""

import cv2
import numpy as np

from pieces import Picture, Piece, encode
from scenes.chance import Array
from scenes.layout import Layout
from scenes.rooms import beyond_edge, room
from scenes.stage import Camera, Outline, Solid, Stage

SHRINK = 0.75  # Rays are not smoothed, so each picture is rendered large and shrunk.
CIRCLE = np.array([[np.cos(turn), np.sin(turn), 0] for turn in np.linspace(0, 2 * np.pi, 48)])


def _card_axes(camera: Camera, solid: Solid) -> tuple[float, float, float]:
    ends = camera.project(
        solid.centre + np.array([[0, 1, 0], [0, -1, 0], [1, 0, 0], [-1, 0, 0]]) * solid.half @ solid.pose.T
    )
    along, across = ends[0] - ends[1], ends[2] - ends[3]
    length = float(np.hypot(*along))
    return float(np.arctan2(along[1], along[0])), length, abs(along[0] * across[1] - along[1] * across[0]) / length


def _rim(camera: Camera, chip: Solid) -> tuple[float, float]:
    edge = camera.project(chip.centre + CIRCLE * chip.half[0])
    x, y = edge[edge[:, 1].argmax()] * SHRINK
    return float(x), float(y)


def _label(piece: Piece, solids: list[Solid], outlines: list[Outline], mine: Array, camera: Camera) -> bool:
    """Fills in the piece's box and clarity, and says whether any of it is in the picture."""
    boxes = []
    for outline in outlines:
        if outline.covered.any():
            x, y, width, height = cv2.boundingRect(outline.covered)
            boxes.append(np.array([x, y, x + width, y + height]) + outline.window[:2] * 2)
    if not boxes:
        return False
    (left, top), (right, bottom) = np.min(boxes, 0)[:2], np.max(boxes, 0)[2:]
    piece.box = float(left), float(top), float(right - left), float(bottom - top)
    solid, outline = solids[-1], outlines[-1]
    x0, y0, x1, y1 = outline.window
    shown = mine[y0:y1, x0:x1]
    upper = outline.covered == 2 if (outline.covered == 2).sum() > 20 else outline.covered > 0
    corners = camera.project(solid.centre + (solid.corners() - solid.centre) * 0.8)
    inside = (x1 - x0) * (y1 - y0) / np.prod(np.ptp(corners, axis=0) * 1.25 + 5)
    piece.seen = float((shown & upper).sum() / max(upper.sum(), 1) * min(1, inside))
    piece.tilt = camera.tilt_at(solid.centre)
    if piece.kind == "card":
        piece.axes = _card_axes(camera, solid)
        middle = camera.project(
            solid.centre + np.mgrid[-0.6:0.7:0.3, -0.4:0.5:0.2, :1].reshape(3, -1).T * solid.half @ solid.pose.T
        )
        hits = [0 <= x < camera.width and 0 <= y < camera.height and mine[int(y), int(x)] for x, y in middle]
        piece.unclear = float(np.mean(hits)) < 0.8
    else:
        piece.unclear |= piece.seen < (0.72 if piece.kind == "die" else 0.35)
    return piece.seen > 0.05


def _show_room(layout: Layout, pixels: Array, is_table: Array) -> None:
    """The table ends a little behind the furthest thing on it."""
    chance, (height, width) = layout.chance, is_table.shape
    behind = np.array([[x, y + radius, 0] for (x, y), radius in layout.taken])
    row = layout.camera.project(behind)[:, 1].min() - chance.scale(1, 80)
    is_room = is_table & beyond_edge(chance, height, width, row)
    pixels[is_room] = room(chance, height, width)[is_room]


def labelled_picture(layout: Layout, stage: Stage, tilt: float, shows_room: bool = False) -> Picture:
    pixels, owner, outlines = stage.photograph([solid for _, solids in layout.things for solid in solids])
    if shows_room:
        _show_room(layout, pixels, owner < 0)
    pieces, first = [], 0
    for piece, solids in layout.things:
        last = first + len(solids)
        if _label(piece, solids, outlines[first:last], (owner >= first) & (owner < last), layout.camera):
            x, y, width, height = (value * SHRINK for value in piece.box)
            piece.box, piece.axes = (
                (x, y, width, height),
                (piece.axes[0], piece.axes[1] * SHRINK, piece.axes[2] * SHRINK),
            )
            if piece.kind == "chip":
                piece.rims = tuple(_rim(layout.camera, solid) for solid in solids)
            pieces.append(piece)
        first = last
    return Picture(encode(cv2.resize(pixels, None, fx=SHRINK, fy=SHRINK, interpolation=cv2.INTER_AREA)), pieces, tilt)
