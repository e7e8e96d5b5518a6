"""Still pictures for the tests: known traps, and sets of dice that the stock model has never met."""

import json
from pathlib import Path

import cv2
import numpy as np

from scenes import card_art, dice_art, paint, props, table_art
from scenes.chance import Array, Chance
from scenes.chip_art import ChipSet
from scenes.dice_art import GREED_FACES, DieDesign
from scenes.stage import Camera, Solid, Stage, rotation

BOLD = str(paint.FONT_ROOT / "truetype/liberation/LiberationSans-Bold.ttf")
INKS = [
    (0.45, 0.47, 0.5),
    (0.9, 0.55, 0.05),
    (0.8, 0.08, 0.1),
    (0.05, 0.55, 0.2),
    (0.07, 0.07, 0.07),
    (0.08, 0.25, 0.8),
]
OTHER_INKS = [*INKS[:3], (0.45, 0.15, 0.7), (0.4, 0.22, 0.08), INKS[5]]
PIPS = [str(value) for value in range(1, 7)]

Colour = tuple[float, float, float]

# The body, the vein and the pips, by what sets the pips apart.
MARBLES: dict[str, tuple[Colour, Colour, Colour]] = {
    "darkest": ((0.85, 0.85, 0.8), (0.8, 0.15, 0.1), (0.22, 0.2, 0.2)),
    "lightest": ((0.1, 0.1, 0.15), (0.85, 0.75, 0.1), (0.85, 0.85, 0.85)),
    "most-vivid": ((0.9, 0.9, 0.88), (0.08, 0.08, 0.08), (0.1, 0.65, 0.3)),
}


def _dice(marks: list[str], prints: list[tuple[str, str]], inks: list[Colour]) -> DieDesign:
    faces = []
    for (text, typeface), colour in zip(prints, inks, strict=True):
        face = paint.blank(96, 96, np.array([0.96, 0.94, 0.89]))
        mask = paint.empty_mask(face)
        for x, y in dice_art.PIP_PLACES[int(text)] if text.isdigit() else []:
            paint.oval(mask, 47.5 + x * 23, 47.5 + y * 23, 9, 9)
        if not text.isdigit():
            paint.write(mask, text, typeface, 48, 48, 58, 66)
        paint.ink(face, mask, np.array(colour, np.float32))
        faces.append(np.dstack([face, mask / 255]))
    return DieDesign(marks, np.stack(faces), rounding=0.22, corner_cut=2, gloss=0.2, clearness=0, engraving=1)


def plain_dice(kind: str) -> DieDesign:
    if kind == "pips":
        return _dice(PIPS, [(mark, "") for mark in PIPS], [INKS[4]] * 6)
    return _dice(GREED_FACES, [(mark[0], BOLD) for mark in GREED_FACES], INKS)


def unusual_dice() -> dict[str, DieDesign]:
    blackletter = str(paint.FONT_ROOT / "truetype/freefont/FreeSerif.ttf")
    return {
        "inks": _dice(GREED_FACES, [(mark[0], BOLD) for mark in GREED_FACES], OTHER_INKS),
        "typeface": _dice(GREED_FACES, [(letter, blackletter) for letter in "$𝕲𝕽𝕰𝕰𝕯"], INKS),
        "logo": _dice(PIPS, [("⌘", paint.SYMBOL_FONT)] + [(mark, "") for mark in PIPS[1:]], [INKS[4]] * 6),
    }


def marbled_dice(chance: Chance, body: Colour, vein: Colour, pips: Colour) -> DieDesign:
    design = _dice(PIPS, [(mark, "") for mark in PIPS], [pips] * 6)
    for face in design.faces:
        marble = paint.blank(96, 96, np.array(body))
        paint.ink(marble, (np.sin(chance.noise(96, 96, 4, 4) * 3.5) * 2 + 0.4).clip(0, 1) * 255, np.array(vein))
        paint.ink(marble, face[..., 3] * 255, np.array(pips))
        face[..., :3] = marble
    return design


def plain_deck(six_mark: str = "line") -> card_art.Deck:
    deck = card_art.Deck(Chance(8))
    deck.layout, deck.border, deck.typeface, deck.height, deck.six_mark = "oval", 6, BOLD, 58, six_mark
    deck.oval, deck.outlined, deck.self_ink, deck.patterned, deck.index_height = (46, 52, 0), False, False, False, 15
    deck.colours = {"yellow": np.array([0.98, 0.8, 0.12], np.float32), "blue": np.array([0.13, 0.4, 0.85], np.float32)}
    return deck


def quiet_table(chance: Chance) -> Array:
    return paint.blank(512, 512, np.array([0.1, 0.38, 0.27])) * (
        1 + 0.025 * chance.noise(512, 512, 400, 400)[..., None]
    )


class Studio:
    def __init__(self, folder: Path) -> None:
        self.folder, self.chance = folder, Chance(9)
        self.labels: dict[str, list[str]] = {}

    def shoot(
        self,
        name: str,
        solids: list[Solid],
        labels: list[str],
        tilt: float = 15,
        table: Array | None = None,
        light: tuple[float, ...] = (1, 1, 1),
        unit: float = 64,
    ) -> None:
        size = (1280, 720) if name in ("greed", "table") else (800, 450)
        camera = Camera(size[0] * 4 // 3 // 2 * 2, size[1] * 4 // 3, unit, tilt, 45, 0)
        stage = Stage(self.chance, camera, quiet_table(self.chance) if table is None else table.clip(0, 1))
        stage.light_evenly()
        pixels = cv2.transform(
            cv2.resize(stage.photograph(solids)[0], size, interpolation=cv2.INTER_AREA), np.diag(light)
        )
        cv2.imwrite(str(self.folder / f"{name}.jpg"), pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 82])
        self.labels[name] = labels

    def die(
        self, design: DieDesign, face: str, x: float, y: float, turn: float | None = None, lean: float = 0
    ) -> Solid:
        return props.die(
            design,
            design.marks.index(face),
            np.array([x, y]),
            self.chance.between(0, 6.3) if turn is None else turn,
            lean,
        )

    def spread(self, design: DieDesign, faces: list[str], reach: float = 5.5) -> list[Solid]:
        columns = np.linspace(-reach, reach, len(faces))
        return [
            self.die(design, face, x, self.chance.between(-2.2, 2.2)) for face, x in zip(faces, columns, strict=True)
        ]

    def block(self, name: str, columns: int, count: int) -> None:
        faces = [self.chance.pick(PIPS) for _ in range(count)]
        solids = [
            self.die(plain_dice("pips"), face, index % columns * 1.01 - 2, index // columns * 1.01 - 1, 0)
            for index, face in enumerate(faces)
        ]
        self.shoot(name, solids, faces)

    def card(self, deck: card_art.Deck, label: str, x: float, y: float, turn: float) -> Solid:
        colour, number = label.split()
        return props.card(deck.face(number, colour), np.array([x, y]), turn, 0, 3, 1.45, 0.03)


def _dice_photos(studio: Studio) -> None:
    pips, greed, roll = plain_dice("pips"), plain_dice("greed"), ["$", "G", "R", "D", "D", "Eg"]
    studio.shoot("greed", studio.spread(greed, roll), roll, unit=80)
    studio.shoot("pips-tilted", studio.spread(pips, PIPS, 6.3), PIPS, tilt=45)
    studio.block("pips-row", 5, 5)
    studio.block("pips-block", 3, 6)
    studio.block("pips-cluster", 5, 15)
    dotted = paint.blank(512, 512, np.array([0.75, 0.15, 0.2]))
    paint.ink(dotted, np.tile(paint.oval(np.zeros((32, 32), np.uint8), 16, 16, 5, 5), (16, 16)), np.ones(3, np.float32))
    for name, table in {
        "pale": np.full_like(dotted, 0.93),
        "dark": np.full_like(dotted, 0.08),
        "dotted": dotted,
    }.items():
        studio.shoot(f"pips-on-{name}", studio.spread(pips, PIPS), PIPS, table=table)
    clutter = [solid for x in (-5, 0, 5) for solid in props.clutter(studio.chance, np.array([x, 2.0]))[0]]
    clutter += [
        props.card(card_art.playing_card(studio.chance), np.array([x, -2.0]), x, 0, 3, 1.4, 0.1) for x in (-4, 0.3, 4)
    ]
    studio.shoot("nothing", clutter, [], table=dotted, unit=50)
    studio.shoot(
        "doubtful",
        [studio.die(pips, "4", -3, 0), studio.die(pips, "5", 0, 0, 0.4, 0.7), studio.die(pips, "6", 8.2, 0, 0)],
        [],
        0,
    )
    for name, design in unusual_dice().items():
        wood = table_art.wood(studio.chance)
        for index, face in enumerate(design.marks):
            studio.shoot(f"teach-{name}-{index}", studio.spread(design, [face], 0), [face], table=wood)
        for index, light in enumerate([(1, 1, 1), (0.9, 0.82, 0.7)]):
            studio.shoot(
                f"unusual-{name}-{index}", studio.spread(design, design.marks), design.marks, table=wood, light=light
            )


def _card_photos(studio: Studio) -> None:
    deck, chips = plain_deck(), ChipSet(Chance(6, 11))
    cards = ["yellow 3", "yellow 30", "blue 12", "blue 25", "blue 6", "blue 9", "blue 18", "blue 32"]
    solids = [
        studio.card(deck, label, index % 4 * 5.2 - 12, index // 4 * 6.5 - 3, index * 0.8)
        for index, label in enumerate(cards)
    ]
    solids += [
        props.chip(chips.designs[0], np.array([8 + index % 3 * 2.2, index // 3 * 2.2 - 3]), index, 0, 1, 0.15)
        for index in range(12)
    ]
    studio.shoot("table", [*solids, studio.die(plain_dice("pips"), "4", 8, -6)], [*cards, "4", *["chip"] * 12], unit=52)
    for name, light in {"warm": (1, 0.85, 0.62), "cool": (0.78, 0.9, 1.1), "dim": (0.36, 0.34, 0.3)}.items():
        faces = ["Eg", "Eb"] * 3
        studio.shoot(f"greed-{name}", studio.spread(plain_dice("greed"), faces), faces, light=light)
        pair = [studio.card(deck, "yellow 14", -3, 0, 2), studio.card(deck, "blue 21", 3, 0, 4)]
        studio.shoot(f"cards-{name}", pair, ["yellow 14", "blue 21"], light=light)
    strangers = [studio.card(deck, "other 12", -6, 0, 0.3), studio.card(deck, "blue 13", -2, 0, 0)]
    strangers.append(
        props.card(card_art.card_back(studio.chance, deck.colours["blue"]), np.array([2, 0]), 0, 0, 3, 1.45, 0.1)
    )
    studio.shoot("cards-strangers", [*strangers, studio.card(plain_deck("none"), "yellow 6", 6, 0, 3)], [], unit=56)


def _stack_photos(studio: Studio) -> None:
    design, heights = ChipSet(Chance(6, 11)).designs[0], [1, 2, 3, 6, 10]
    solids = [
        props.chip(
            design,
            np.array([place * 2.8 - 5.6, 0]) + studio.chance.rng.normal(0, 0.03, 2),
            studio.chance.between(0, 6.3),
            level * 0.17,
            1,
            0.17,
        )
        for place, height in enumerate(heights)
        for level in range(height)
    ]
    for name, tilt in {"stacks": 55, "stacks-from-above": 8}.items():
        studio.shoot(name, solids, [str(height) for height in heights], tilt, unit=68)


def _marbled_photos(studio: Studio) -> None:
    for trait, colours in MARBLES.items():
        dice = studio.spread(marbled_dice(studio.chance, *colours), PIPS)
        studio.shoot(f"marbled-{trait}", dice, PIPS, 25, table_art.wood(studio.chance))


def _cornered_photos(studio: Studio) -> None:
    """The last die stands on a corner, so that it looks like a flat one seen from low down."""
    for name, faces in {"greed": ["$", "G", "R", "Eg", "D"], "pips": PIPS[:5]}.items():
        dice = studio.spread(plain_dice(name), faces)
        dice[-1].pose = rotation(0, -0.9) @ studio.die(plain_dice(name), faces[-1], 0, 0, np.pi / 4).pose
        dice[-1].centre[2] = 0.85
        studio.shoot(f"cornered-{name}", dice, faces, 5)


def _white_card_photos(studio: Studio) -> None:
    """A white card has its colour in its numeral, or in a line round it."""
    deck, cards = plain_deck(), ["yellow 4", "blue 15", "yellow 28", "blue 7"]
    for name, line in {"numerals": 0, "borders": 4}.items():
        deck.layout, deck.line, deck.self_ink = "bare", line, not line
        solids = [studio.card(deck, label, index * 4.6 - 7, 0, index * 0.9) for index, label in enumerate(cards)]
        studio.shoot(f"cards-white-{name}", solids, cards, unit=52)


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    studio = Studio(folder)
    _dice_photos(studio)
    _card_photos(studio)
    _stack_photos(studio)
    _marbled_photos(studio)
    _cornered_photos(studio)
    _white_card_photos(studio)
    (folder / "pieces.json").write_text(json.dumps(studio.labels, ensure_ascii=False) + "\n")
