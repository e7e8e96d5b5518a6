"""What hands do with dice: gather, throw, pour, slam, set aside and point."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np

from scenes import props
from scenes.chance import Array
from scenes.dice_art import DieDesign
from scenes.stage import rotation
from simulator.hands import Arm
from simulator.physics import Flight, Physics
from simulator.quirks import Quirks
from simulator.world import World, lifted

FLAT = 0.995
APART = 1.35
TRIES = 60


class UnplayableError(Exception):
    """The seed leads to a table on which no throw can land well."""


def top_of(pose: Array) -> int:
    """The index of the upper face, in the order +x, -x, +y, -y, +z, -z."""
    axis = int(np.abs(pose[2]).argmax())
    return 2 * axis + int(pose[2, axis] < 0)


class DiceMoves:
    def __init__(self, world: World, physics: Physics, design: DieDesign, count: int, quirks: Quirks) -> None:
        self.world, self.physics, self.design, self.chance = world, physics, design, world.chance
        self.quirks = quirks
        self.dice = [props.die(design, 0, np.full(2, 500.0), 0) for _ in range(count)]
        self.on_table: list[int] = []
        self.landings: list[dict[str, Any]] = []

    def face(self, die: int) -> str:
        return self.design.marks[top_of(self.dice[die].pose)]

    def in_picture(self, centre: Array) -> Array:
        camera = self.world.camera
        return np.asarray(camera.project(centre) / [camera.width, camera.height])

    def _landed(self, dice: list[int], how: str, seconds_from_now: float = 0) -> None:
        self.on_table = sorted({*self.on_table, *dice})
        time = round(self.world.time + seconds_from_now, 2)
        for die in dice:
            at = self.in_picture(self.dice[die].centre).round(4).tolist()
            self.landings.append({"time": time, "at": at, "face": self.face(die), "how": how})

    def free_place(self, propose: Callable[[float], Array], also: list[Array]) -> Array:
        """`propose` is told how much further afield to look, as places run out."""
        taken = also + [self.dice[die].centre[:2] for die in self.on_table]
        for attempt in range(400):
            place = propose(attempt / 40)
            in_view = np.abs(self.in_picture(lifted(place, 0.5)) - 0.5).max() < 0.45
            if (
                in_view
                and self.physics.clear_of_walls(place)
                and all(np.hypot(*(place - other)) > APART for other in taken)
            ):
                break
        return place

    def gather(self, arm: Arm, dice: list[int]) -> None:
        waiting = [die for die in dice if die in self.on_table]
        for die in set(dice) - set(waiting):
            self.world.carry(arm, self.dice[die], self.chance.rng.normal(0, [0.4, 0.4, 0.1]))
        while waiting:
            nearest = min(waiting, key=lambda die: float(np.linalg.norm(self.dice[die].centre - arm.pose.at)))
            place = self.dice[nearest].centre
            self.world.move(arm, lifted(place, 0.6), 0.3, 1, curl=0.45, fingertip=0, pointing=0)
            for die in [die for die in waiting if np.linalg.norm(self.dice[die].centre - place) < 2.6]:
                waiting.remove(die)
                self.on_table.remove(die)
                self.world.carry(arm, self.dice[die], self.chance.rng.normal(0, [0.5, 0.5, 0.1]))
        self.world.move(arm, arm.pose.at + np.array([0, 0, 1.5]), 0.12, curl=0.85)

    def _shake(self, arm: Arm) -> None:
        centre = arm.pose.at
        for _ in range(self.chance.whole(0, 6)):
            self.world.move(arm, centre + self.chance.rng.normal(0, 0.7, 3), 0.1)

    def _plan(self, dice: list[int], origin: Array, aim: Array, allowed: Callable[[Array], bool]) -> Flight:
        """A throw in which every die lands flat and in view, and none that lay there turns over."""
        lying = [self.dice[die] for die in self.on_table]
        way = lifted(aim, origin[2]) - origin
        for attempt in range(10 * TRIES):
            # As throws fail, the dice leave the hand nearer their aim, and more gently.
            boldness = max(0.0, 1 - attempt / TRIES)
            for at, die in enumerate(dice):
                spot = np.array([at % 2 - 0.5, at // 2 % 2 - 0.5, at // 4]) * 1.7
                self.dice[die].centre = origin + spot + way * (1 - boldness) * 0.9
                self.dice[die].pose = np.asarray(cv2.Rodrigues(self.chance.rng.normal(0, 2, 3))[0])
            velocity = way * self.chance.between(1.5, 5) * max(boldness, 0.15)
            flight = self.physics.throw([self.dice[die] for die in dice], lying, velocity)
            centres, poses = flight.centres[-1], flight.poses[-1]
            flat = np.abs(poses[:, 2]).max(1).min() > FLAT and centres[:, 2].max() < 0.6
            unturned = all(top_of(die.pose) == top_of(p) for die, p in zip(lying, poses[len(dice) :], strict=True))
            if flat and unturned and all(allowed(self.in_picture(centre)) for centre in centres[: len(dice)]):
                return flight
        raise UnplayableError("No throw lands in the picture")

    def _release(self, arm: Arm, dice: list[int], flight: Flight, leave: Callable[[], None]) -> None:
        ends = self.world.time + flight.seconds
        self.world.launch([self.dice[die] for die in dice + self.on_table], flight)
        self.world.move(arm, arm.pose.at + arm.heading * 0.8 + [0, 0, 0.6], 0.15, curl=0.05)
        self.world.wait(self.quirks.hover_seconds)
        leave()
        self.world.wait(max(0, ends - self.world.time) + 0.05)
        self._landed(dice, "thrown", ends - self.world.time)

    def throw(self, arm: Arm, dice: list[int], aim: Array, allowed: Callable[[Array], bool]) -> None:
        self.gather(arm, dice)
        self.world.move(arm, lifted(arm.rest + (lifted(aim, 0) - arm.rest) * self.chance.between(0, 0.4), 3), 0.4)
        self._shake(arm)
        way = arm.rest[:2] - aim
        reach = self.chance.between(3, 8) * self.quirks.throw_reach
        height = self.chance.between(2, 3.5) * self.quirks.throw_height
        release = lifted(aim + way / np.linalg.norm(way) * reach, height)
        self.world.move(arm, release, 0.25, roll=self.chance.pick([0, 0, 1.3]))
        self._release(arm, dice, self._plan(dice, release, aim, allowed), lambda: self.world.withdraw(arm))

    def _take_cup(self, arm: Arm, dice: list[int]) -> Array:
        world, cup = self.world, self.world.cup
        assert cup
        home = cup.centre
        self.gather(arm, dice)
        world.move(arm, lifted(home, cup.height + 1.5), 0.45, 1)
        world.put_in_cup([self.dice[die] for die in dice])
        world.move(arm, home - arm.heading * cup.grip, 0.3, curl=0.4, roll=1.2)
        world.cup_holder = arm
        world.move(arm, lifted(arm.pose.at * 0.75, 5), 0.35, tipping=0.25)
        self._shake(arm)
        return home

    def _return_cup(self, arm: Arm, home: Array) -> None:
        world, cup = self.world, self.world.cup
        assert cup
        world.move(arm, home - arm.heading * cup.grip, 0.6, 2, tipping=0)
        world.cup_holder, cup.centre, cup.pose = None, home, np.eye(3)
        world.withdraw(arm)

    def pour(self, arm: Arm, dice: list[int], aim: Array, allowed: Callable[[Array], bool]) -> None:
        home, cup = self._take_cup(arm, dice), self.world.cup
        assert cup
        self.world.move(arm, lifted(aim, 4) - arm.heading * self.chance.between(9, 13), 0.45, tipping=2)
        flight = self._plan(dice, lifted(2 * cup.centre - cup.base, 2.5), aim, allowed)
        self._release(arm, dice, flight, lambda: self._return_cup(arm, home))

    def _lay_together(self, dice: list[int], centre: Array, radius: float) -> None:
        places: list[Array] = []
        for die in dice:
            places.append(
                self.free_place(lambda far: centre + self.chance.rng.uniform(-1, 1, 2) * (radius + far / 4), places)
            )
            laid = props.die(self.design, self.chance.whole(0, 5), places[-1], self.chance.between(0, 6.3))
            self.dice[die].centre, self.dice[die].pose = laid.centre, laid.pose

    def slam(self, arm: Arm, dice: list[int], aim: Array) -> None:
        home, cup, world, quirks = self._take_cup(arm, dice), self.world.cup, self.world, self.quirks
        assert cup
        lying = [self.dice[die].centre[:2] for die in self.on_table]
        options = [aim + self.chance.rng.normal(0, 0.1 + at / 10, 2) for at in range(30)]
        aim = next((one for one in options if all(np.hypot(*(one - die)) > cup.radius + 1 for die in lying)), aim)
        world.move(arm, lifted(aim, cup.height / 2) - arm.heading * cup.grip, 0.35, 1.5, tipping=np.pi)
        for _ in range(quirks.swirls):
            world.move(arm, arm.pose.at + lifted(self.chance.rng.normal(0, 0.5, 2), 0), 0.15)
        world.let_go()
        self._lay_together(dice, cup.centre[:2], cup.radius - 1)
        world.wait(self.chance.between(0.2, 0.9))
        lift = np.array([0, 0, quirks.lift_height]) - arm.heading * quirks.lift_back
        world.move(arm, arm.pose.at + lift, 0.3, tipping=quirks.lift_tipping)
        self._landed(dice, "thrown", 0.2)
        self._return_cup(arm, home)

    def set_aside(self, arm: Arm, die: int, place: Array, slides: bool) -> None:
        solid, world = self.dice[die], self.world
        fingertip = self.chance.pick([1, 1, 0.6]) * (1 - self.quirks.palm_grip)
        grip = {"fingertip": fingertip, "curl": 0.25 if slides else 0.42}
        world.move(arm, lifted(solid.centre, 1.3), 0.35, 1.2, pointing=float(slides and self.chance.odds(0.4)), **grip)
        self.on_table.remove(die)
        world.carry(arm, solid, np.array([0, 0, -0.8]))
        solid.pose = rotation(2, self.chance.rng.normal(0, 0.3)) @ solid.pose
        world.move(arm, lifted(place, 1.3), 0.45, 0 if slides else 2)
        world.let_go()
        self._landed([die], "placed")
        world.wait(self.quirks.set_down_seconds)

    def hand_over(self, arm: Arm, place: Array) -> None:
        everything = list(range(len(self.dice)))
        self.gather(arm, everything)
        self.world.move(arm, lifted(place, 0.7), 0.55, 1.5)
        self.world.let_go()
        self._lay_together(everything, place, self.quirks.heap_radius)
        self.world.move(arm, lifted(place, 1.2), self.chance.between(0.1, 0.4), curl=0.2)
        self._landed(everything, "placed")
        self.world.withdraw(arm)

    def point_at(self, arm: Arm, dice: list[int]) -> None:
        for die in dice:
            self.world.move(arm, lifted(self.dice[die].centre, 1.8), 0.3, 0.5, pointing=1, fingertip=1)
            self.world.wait(self.chance.between(0, 0.3))
