"""A table, a hand and a camera, filmed frame by frame into a video file."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from scenes import props
from scenes.chance import Array, Chance
from scenes.dice_art import DieDesign
from scenes.stage import Solid, Stage, rotation

RATE = 15
CODECS = {
    ".mp4": "-vf noise=alls=3:allf=t -c:v libx264 -preset veryfast -crf 27 -g 900",
    ".webm": "-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -crf 30 -b:v 0 -g 900",
}


@dataclass(eq=False)
class Die:
    face: str
    at: Array | None = None  # None while it is in a hand or off the table.
    turn: float = 0
    lean: float = 0
    spin: float = 0


class Film:
    def __init__(self, chance: Chance, stage: Stage, design: DieDesign, path: Path, width: int) -> None:
        self.chance, self.stage, self.design = chance, stage, design
        self.dice: list[Die] = []
        self.still_life: list[Solid] = []
        self.hand: Array | None = None
        self.skin, self.light, self.shift = props.skin(chance), np.ones(3), np.zeros(2)
        self.side = chance.pick([0, 1])
        self.size = width, width * 9 // 16
        self.frames = 0
        self.hovering = False  # The hand never leaves the picture, and never stops.
        self.tremor = 0.0  # In pixels, as from a camera on a springy arm.
        source = f"-v error -y -f rawvideo -pix_fmt rgb24 -s {width}x{self.size[1]} -r {RATE} -i -"
        command = ["ffmpeg", *source.split(), *CODECS[path.suffix].split(), "-pix_fmt", "yuv420p", str(path)]
        self.encoder = subprocess.Popen(command, stdin=subprocess.PIPE)

    def place(self, across: float, down: float) -> Array:
        return self.stage.camera.on_table(across, down)

    def offstage(self) -> Array:
        inward = 0.2 if self.hovering else -0.12
        return self.place(1 - inward if self.side else inward, 0.35)

    def _solids(self) -> list[Solid]:
        solids = list(self.still_life)
        for die in self.dice:
            if die.at is not None:
                solid = props.die(self.design, self.design.marks.index(die.face), die.at, die.turn, die.lean)
                solid.pose = rotation(1, die.spin) @ rotation(0, die.spin * 0.6) @ solid.pose
                solid.centre[2] += min(abs(die.spin), 1) * 0.3
                solids.append(solid)
        if self.hand is not None:
            solids += props.hand(self.skin, self.hand, np.pi + 0.25 if self.side else -0.25, 0.55)
        return solids

    def shoot(self, seconds: float = 0) -> None:
        pixels = cv2.resize(self.stage.photograph(self._solids())[0], self.size, interpolation=cv2.INTER_AREA)
        pixels = cv2.transform(cv2.GaussianBlur(pixels, (0, 0), 0.5), np.diag(self.light))
        assert self.encoder.stdin
        for _ in range(max(1, round(seconds * RATE))):
            sway = np.sin(np.array([[7, 17], [5, 13]]) * self.frames / RATE) @ [1, 0.5] * self.tremor
            moved = np.column_stack([np.eye(2), self.shift + sway])
            self.encoder.stdin.write(cv2.warpAffine(pixels, moved, self.size, borderMode=cv2.BORDER_REFLECT).tobytes())
            self.frames += 1

    def pause(self, seconds: float) -> None:
        self.withdraw()
        if not self.hovering:
            self.shoot(seconds)
            return
        for _ in range(round(seconds * RATE)):
            self.hand = self.offstage() + np.array([np.cos(self.frames / 2), np.sin(self.frames / 2)])
            self.shoot()

    def reach(self, to: Array, frames: int = 3, carrying: list[Die] | None = None) -> None:
        start = self.offstage() if self.hand is None else self.hand
        for step in range(1, frames + 1):
            self.hand = start + (to - start) * step / frames
            for die in carrying or []:
                assert die.at is not None
                die.at = die.at + (to - start) / frames
            self.shoot()

    def withdraw(self) -> None:
        if self.hand is not None:
            self.reach(self.offstage(), 2)
            self.hand = self.hand if self.hovering else None

    def slide(self, die: Die, to: Array) -> None:
        assert die.at is not None
        self.reach(die.at.copy(), 2)
        self.reach(to, 3, [die])

    def scoop(self, dice: list[Die]) -> None:
        for die in dice:
            if die.at is not None:
                self.reach(die.at, 1 if self.hand is not None else 2)
                die.at = None
        self.withdraw()

    def free_place(self, across: tuple[float, float], down: tuple[float, float], also: list[Array]) -> Array:
        taken = also + [die.at for die in self.dice if die.at is not None]
        if self.hovering:
            across = (across[0], 0.66) if self.side else (0.34, across[1])
        while True:
            at = self.place(self.chance.between(*across), self.chance.between(*down))
            if all(np.hypot(*(at - other)) > 1.45 for other in taken):
                return at

    def throw(self, dice: list[Die], places: list[Array]) -> None:
        """Tumbles the dice in from the player's side. Their faces and leans are already set."""
        origin = self.place(0.93 if self.side else 0.07, 0.3)
        durations = [self.chance.whole(6, 9) for _ in dice]
        for die in dice:
            die.turn = self.chance.between(0, 6.3)
        for step in range(1, max(durations) + 1):
            self.hand = origin + (self.offstage() - origin) * min(step / 3, 1) if step < 3 or self.hovering else None
            for die, place, duration in zip(dice, places, durations, strict=True):
                left = max(0, 1 - step / duration)
                die.at, die.spin = place + (origin - place) * left**1.5, left * duration * 0.9
            self.shoot()

    def finish(self) -> None:
        self.encoder.communicate()
        if self.encoder.returncode:
            raise RuntimeError("ffmpeg could not write the clip")
