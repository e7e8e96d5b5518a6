"""A table with its players, moving in time. A game tells the arms what to do, and each frame goes to a recorder."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from scenes.chance import Array, Chance
from scenes.stage import Camera, Solid
from simulator.drawing import Painter
from simulator.hands import Arm, Cup, Pose
from simulator.physics import SAMPLE_SECONDS, Flight

RATE = 20
Recorder = Callable[[float, Callable[[], tuple[Array, Array]]], None]


def lifted(place: Array, height: float) -> Array:
    return np.array([place[0], place[1], height])


class World:
    def __init__(self, chance: Chance, camera: Camera, painter: Painter, record: Recorder) -> None:
        self.chance, self.camera, self.painter, self.record = chance, camera, painter, record
        self.frames = 0
        self.pace = chance.between(0.75, 1.3)
        self.shutter = chance.pick([0.1, 0.3, 0.6])
        self.pieces: list[Solid] = []
        self.arms: list[Arm] = []
        self.fidgeting: list[Arm] = []
        self.cup: Cup | None = None
        self.cup_holder: Arm | None = None
        self._carried: list[tuple[Solid, Arm, Array]] = []
        self._in_cup: list[tuple[Solid, Array]] = []
        self._flight: tuple[float, list[Solid], Flight] | None = None
        self._drawn: tuple[bytes, tuple[Array, Array]] | None = None

    @property
    def time(self) -> float:
        return self.frames / RATE

    def edge(self, bearing: float, share: float = 1) -> Array:
        """The table at the picture's border, clockwise from the bottom. A smaller share is nearer the middle."""
        way = np.array([-np.sin(bearing), np.cos(bearing)])
        return self.camera.on_table(*(0.5 + way / np.abs(way).max() * share / 2))

    def add_arm(self, bearing: float, beyond_edge: float) -> Arm:
        edge = self.edge(bearing)
        outward = edge / np.linalg.norm(edge)
        shoulder = edge + outward * self.chance.between(16, 40) + self.chance.rng.normal(0, 2.5, 2)
        self.arms.append(Arm(self.chance, shoulder, lifted(edge + outward * beyond_edge, 0.8)))
        return self.arms[-1]

    def remove(self, pieces: list[Solid]) -> None:
        self.pieces = [one for one in self.pieces if not any(one is other for other in pieces)]

    def carry(self, arm: Arm, piece: Solid, offset: Array) -> None:
        self.remove([piece])
        self.pieces.append(piece)
        self._carried.append((piece, arm, offset))

    def let_go(self) -> None:
        self._carried, self._in_cup = [], []

    def put_in_cup(self, dice: list[Solid]) -> None:
        self.let_go()
        ring = [np.array([np.cos(at * 2.1), np.sin(at * 2.1), 0.7 + at // 3]) for at in range(len(dice))]
        self._in_cup = list(zip(dice, ring, strict=True))

    def launch(self, dice: list[Solid], flight: Flight) -> None:
        self.let_go()
        self._flight = self.time, dice, flight

    def _advance(self) -> None:
        for arm in self.fidgeting:
            sway = np.sin(self.time * np.array([1.3, 2.1, 0])) * 0.5
            arm.pose = Pose(arm.rest + sway, curl=0.25 + 0.15 * np.sin(self.time * 5))
        for piece, arm, offset in self._carried:
            piece.centre = arm.pose.at + offset
        if self.cup and self.cup_holder:
            self.cup_holder.place_cup(self.cup)
        for die, place in self._in_cup:
            assert self.cup
            rattle = self.chance.rng.normal(0, 0.15, 3) * bool(self.cup_holder)
            die.centre = self.cup.base + self.cup.pose @ (place + rattle)
        if self._flight:
            began, dice, flight = self._flight
            sample = min(round((self.time - began) / SAMPLE_SECONDS), len(flight.centres) - 1)
            for die, centre, pose in zip(dice, flight.centres[sample], flight.poses[sample], strict=True):
                if np.abs(die.centre - centre).max() + np.abs(die.pose - pose).max() > 0.01:
                    die.centre, die.pose = centre, pose
            if sample == len(flight.centres) - 1:
                self._flight = None

    def _travel(self, before: Array, now: Array) -> Array:
        start, end = self.camera.project(np.array([before, now]))
        return np.asarray((end - start) * self.shutter)

    def _draw(self, were: list[Array], hands_were: list[Array]) -> tuple[Array, Array]:
        numbers = [one.centre for one in self.pieces] + were + hands_were + [arm.pose.at for arm in self.arms]
        key = np.array(numbers).tobytes() + repr([arm.pose.curl for arm in self.arms]).encode()
        if not self._drawn or self._drawn[0] != key:
            steps = [(one, self._travel(was, one.centre)) for one, was in zip(self.pieces, were, strict=True)]
            arms = [
                (arm.capsules(), self._travel(was, arm.pose.at))
                for arm, was in zip(self.arms, hands_were, strict=True)
                if self._near_view(arm)
            ]
            resting = [one for one, travel in steps if not travel.any()]
            self._drawn = key, self.painter.frame(resting, [one for one in steps if one[1].any()], arms, self.cup)
        return self._drawn[1]

    def _near_view(self, arm: Arm) -> bool:
        place = self.camera.project(lifted(arm.pose.at + arm.heading * 4, 0)) / [self.camera.width, self.camera.height]
        return bool(np.abs(place - 0.5).max() < 0.6 or np.abs(arm.pose.at - arm.rest).max() > 0.5)

    def shoot(self, change: Callable[[], None] = lambda: None) -> None:
        were, hands_were = [one.centre for one in self.pieces], [arm.pose.at for arm in self.arms]
        self.frames += 1
        change()
        self._advance()
        self.record(self.time, lambda: self._draw(were, hands_were))

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * RATE)):
            self.shoot()

    def move(self, arm: Arm, at: Array, seconds: float, arc: float = 0, **shape: float) -> None:
        """Takes the hand there as people do, slowly at both ends."""
        start, end = arm.pose, replace(arm.pose, at=at, **shape)
        steps = max(1, round(seconds * self.pace * self.chance.between(0.85, 1.15) * RATE))
        for step in range(1, steps + 1):
            share = step / steps
            pose = start.toward(end, share**3 * (10 - 15 * share + 6 * share**2))
            pose.at = pose.at + np.array([0, 0, arc * np.sin(np.pi * share)])
            self.shoot(lambda pose=pose: setattr(arm, "pose", pose))  # type: ignore[misc]

    def withdraw(self, arm: Arm, curl: float = 0.2) -> None:
        self.move(arm, arm.rest, 0.45, 1.5, curl=curl, pointing=0, fingertip=0, roll=0)
