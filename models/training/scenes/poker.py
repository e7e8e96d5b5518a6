"""Poker tables: chips with printed labels, among ordinary playing cards, which must not pass for number cards."""

import cv2
import numpy as np

from pieces import Picture, Piece
from scenes import card_art, paint, props, table_art
from scenes.chance import Array, Chance
from scenes.chip_art import BEARING, RADIUS, SIZE, ChipSet
from scenes.compose import RENDER_SIZE
from scenes.labelling import labelled_picture
from scenes.layout import Layout
from scenes.stage import Camera, Stage

PORTRAIT = np.s_[24:152, 22:98]


def _print_label(chance: Chance, top: Array) -> None:
    """Covers the middle of a chip with rays, rings, lettering and suits."""
    reach, own = chance.between(0.55, 0.8), top[SIZE // 2, 2].copy()
    label = paint.blank(SIZE, SIZE, chance.pick([chance.white(), chance.white(), chance.black(), own]))
    for _ in range(chance.whole(2, 6)):
        inner = chance.between(0, reach)
        band = (inner < RADIUS) & (inner + chance.scale(0.03, 0.4) > RADIUS)
        rays = BEARING * chance.pick([4, 6, 8, 16, 30]) % 1 < chance.between(0.3, 1.2)
        speckle = chance.noise(SIZE, SIZE, bumps := chance.whole(14, 60), bumps) > chance.between(-0.5, 0.8)
        colour = chance.pick([own, own, chance.white(), chance.black(), chance.vivid()])
        paint.ink(label, (band & chance.pick([rays, speckle])) * chance.between(120, 255), colour)
    count, ring = chance.pick([1, 1, 4, 4, 8]), chance.between(16, 30)
    for turn in np.linspace(0, 2 * np.pi, count, endpoint=False):
        x, y = SIZE / 2 + (count > 1) * ring * np.array([np.cos(turn), np.sin(turn)])
        suit = paint.empty_mask(label)
        paint.write(suit, chance.pick("♠♣♥♦"), paint.SYMBOL_FONT, x, y, 30 / count**0.4, 30)
        paint.ink(label, suit, chance.against(label[int(y), int(x)]))
    top[reach > RADIUS] = cv2.GaussianBlur(label, (0, 0), 0.6)[reach > RADIUS]


def _court_card(chance: Chance) -> Array:
    """A figure in gold, red, blue and black, the same from both ends."""
    card = card_art.playing_card(chance)
    height, width = card[PORTRAIT].shape[:2]
    figure = paint.blank(height, width, card[2, 60] * [1, 1, chance.between(0.7, 1)])
    body = paint.oval(paint.empty_mask(figure), width / 2, height / 2, chance.between(25, 50), chance.between(40, 75))
    for hues in ((40, 55), (350, 368), (200, 240), (40, 55), (0, 360)):
        cloth = chance.noise(height, width, chance.whole(6, 40), chance.whole(5, 24)) > chance.between(0, 1.2)
        colour = chance.black() if hues == (0, 360) else chance.colour(hues, (0.5, 1), (0.55, 1))
        paint.ink(figure, body * cloth, colour)
    figure[height // 2 :] = figure[: height // 2][::-1, ::-1]
    paint.ink(figure, paint.frame(paint.empty_mask(figure), 0, 1), chance.colour())
    card[PORTRAIT] = figure
    return card


def poker_scene(seed: int) -> Picture:
    chance = Chance(12, seed)
    tilt = chance.between(0, 20) if chance.odds(0.4) else chance.between(15, 55)
    layout = Layout(chance, Camera(*RENDER_SIZE, chance.scale(32, 62), tilt, chance.between(30, 55), 0))
    width = chance.between(2.8, 3.6)
    for layer in range(chance.whole(2, 6)):
        if (at := layout.spot(width * 0.75)) is not None:
            face = _court_card(chance) if chance.odds(0.65) else card_art.playing_card(chance)
            card = props.card(face, at, chance.between(0, 6.3), layer, width, 1.4, chance.scale(0.02, 0.35))
            layout.add(Piece("card", (0, 0, 0, 0), "", "other"), [card], width * 0.75)
    layout.add_cards(chance.whole(1, 3), 0)
    for _ in range(3):
        chips = ChipSet(chance)
        for design in chips.designs:
            _print_label(chance, design[0, ..., :3])
        layout.add_chips(chance.whole(2, 5), 0.15 if tilt > 30 else 0, chips)
    return labelled_picture(layout, Stage(chance, layout.camera, table_art.table_top(chance)), tilt)
