"""A jointed hand and its arm, as capsules, and the cup that it may hold. One unit is a die's side."""

from dataclasses import dataclass, field, fields

import numpy as np

from scenes.chance import Array, Chance
from scenes.stage import rotation

# Across the knuckles, and length against the middle finger's. The index finger comes first.
FINGERS = [(1.75, 0.93), (0.6, 1.0), (-0.55, 0.94), (-1.65, 0.76)]
# Length, radius, and how far the joint bends in a fist.
PHALANGES = [(2.5, 0.56, 1.1), (1.5, 0.51, 1.45), (1.15, 0.46, 0.9)]
ARM_PARTS = np.arange(0, 36, 3)
UNDER_THE_PALM = np.array([5.4, 0, -1.7])


@dataclass
class Capsules:
    ends: Array  # Two points for each.
    radii: Array
    colours: Array


@dataclass
class Pose:
    at: Array  # Where the hand grips.
    curl: float = 0.2
    pointing: float = 0
    fingertip: float = 0  # 1 when it grips with the index finger's tip, 0 with the palm.
    roll: float = 0
    tipping: float = 0  # Of the cup in it: 0 upright, pi upside down.

    def toward(self, other: "Pose", share: float) -> "Pose":
        names = [one.name for one in fields(self)]
        return Pose(*(getattr(self, name) * (1 - share) + getattr(other, name) * share for name in names))


@dataclass
class Cup:
    radius: float
    height: float
    outside: Array
    lining: Array
    centre: Array
    pose: Array = field(default_factory=lambda: np.eye(3))

    @property
    def base(self) -> Array:
        return np.asarray(self.centre - self.pose[:, 2] * self.height / 2)

    @property
    def grip(self) -> float:
        """From its centre to the palm that holds it."""
        return self.radius + 2.4

    def within(self, reach: float) -> Capsules:
        """A capsule of the cup's width, whose ends are this far from its centre."""
        ends = self.centre + np.outer([-reach, reach], self.pose[:, 2])
        return Capsules(ends[None], np.array([self.radius]), self.outside[None])


class Arm:
    def __init__(self, chance: Chance, shoulder: Array, rest: Array) -> None:
        self.shoulder, self.rest, self.pose = shoulder, rest, Pose(rest)
        self.skin = chance.colour((12, 32), (0.18, 0.65), (0.28, 0.98))
        self.sleeve = chance.colour()
        self.bare_length = chance.pick([1.5, 4, 9, 40])
        self.size = chance.between(0.78, 1.1)
        self.handedness = chance.pick([1, 1, 1, -1])
        self.pitch, self.spread = chance.between(0.05, 0.35), chance.between(0, 0.16)

    @property
    def heading(self) -> Array:
        way = np.append(self.pose.at[:2] - self.shoulder, 0)
        return np.asarray(way / np.linalg.norm(way))

    def _hand(self) -> tuple[list[tuple[Array, Array, float]], Array]:
        """Bones from the wrist, reaching along x, and the index finger's tip."""
        bones, tips = [], []
        for index, (across, share) in enumerate(FINGERS):
            joint, bend = np.array([4.6 + share, across, 0]), 0.0
            bones.append((np.array([0.6, across * 0.5, 0]), joint, 0.88))
            curl = self.pose.curl + self.pose.pointing * ((0.1 if index == 0 else 0.95) - self.pose.curl)
            for length, radius, most in PHALANGES:
                bend += most * curl
                way = np.array([np.cos(bend), across * self.spread * (1 - curl), -np.sin(bend)])
                bones.append((joint, joint + way * length * share, radius))
                joint = bones[-1][1]
            tips.append(joint)
        closed = self.pose.curl
        thumb = np.array([[1, 1.2, -0.3], [3, 2.9, -0.8], [4.7, 3.7 - closed, -1.3], [6, 4.2 - 2.4 * closed, -1.7]])
        bones += [(thumb[at], thumb[at + 1], radius) for at, radius in enumerate([0.9, 0.64, 0.54])]
        return bones, tips[0]

    def capsules(self) -> Capsules:
        bones, tip = self._hand()
        grip = UNDER_THE_PALM + (tip - UNDER_THE_PALM) * self.pose.fingertip
        turn = rotation(2, float(np.arctan2(self.heading[1], self.heading[0])))
        frame = turn @ rotation(1, self.pitch) @ rotation(0, self.pose.roll * self.handedness)
        frame = frame @ np.diag([1, self.handedness, 1]) * self.size
        hand = np.array([bone[:2] for bone in bones]) @ frame.T
        arm = (ARM_PARTS[:, None, None] + [[0], [ARM_PARTS[1]]]) * (turn @ [-0.98, 0, 0.16])
        sleeved = np.append(np.zeros(len(bones), bool), self.bare_length <= ARM_PARTS)
        radii = np.append([bone[2] for bone in bones], np.minimum(1.55 + ARM_PARTS * 0.055, 2.4)) + 0.4 * sleeved
        wrist, colours = self.pose.at - frame @ grip, np.where(sleeved[:, None], self.sleeve, self.skin)
        return Capsules(wrist + np.concatenate([hand, arm]), radii * self.size, colours)

    def place_cup(self, cup: Cup) -> None:
        cup.centre = self.pose.at + self.heading * cup.grip
        turn = rotation(2, float(np.arctan2(self.heading[1], self.heading[0])))
        cup.pose = turn @ rotation(1, self.pose.tipping)
