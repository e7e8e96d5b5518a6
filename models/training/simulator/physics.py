"""Tumbling dice, by MuJoCo. One unit is a die's side, so gravity is scaled to suit."""

from dataclasses import dataclass

import mujoco
import numpy as np

from scenes.chance import Array, Chance
from scenes.stage import Solid

DIE_METRES = 0.016
STEP = 0.001
STEPS_A_SAMPLE = 10
SAMPLE_SECONDS = STEP * STEPS_A_SAMPLE
MOST_SAMPLES = 200
AT_REST = 0.2
UNSEEN = 0.02


@dataclass
class Flight:
    """Every die's centre and turn, at each sample until all have stopped."""

    centres: Array
    poses: Array

    @property
    def seconds(self) -> float:
        return len(self.centres) * SAMPLE_SECONDS


def _numbers(values: Array | tuple[float, ...]) -> str:
    return " ".join(f"{value:.4f}" for value in values)


def _quaternion(pose: Array) -> Array:
    result = np.zeros(4)
    mujoco.mju_mat2Quat(result, np.ascontiguousarray(pose).ravel())
    return result


class Physics:
    def __init__(self, chance: Chance, walls: list[Solid]) -> None:
        self.chance, self.tray = chance, walls
        self.surface = f'friction="{chance.between(0.3, 0.8):.2f}" solref="0.012 {chance.between(0.16, 0.24):.2f}"'
        self.walls = "".join(
            f'<geom type="box" pos="{_numbers(wall.centre)}" size="{_numbers(wall.half)}"/>' for wall in walls
        )
        self._models: dict[int, mujoco.MjModel] = {}

    def clear_of_walls(self, place: Array) -> bool:
        inward = [
            (np.abs(wall.centre[:2]) - np.sign(wall.centre[:2]) * place)[np.argmin(wall.half[:2])] for wall in self.tray
        ]
        return bool(min(inward, default=9) > 1.1)

    def _model(self, count: int) -> mujoco.MjModel:
        if count not in self._models:
            dice = '<body><freejoint/><geom type="box" size=".5 .5 .5" density="1"/></body>' * count
            self._models[count] = mujoco.MjModel.from_xml_string(
                f'<mujoco><option timestep="{STEP}" gravity="0 0 {-9.81 / DIE_METRES}"/>'
                f"<default><geom {self.surface}/></default>"
                f'<worldbody><geom type="plane" size="0 0 1"/>{self.walls}{dice}</worldbody></mujoco>'
            )
        return self._models[count]

    def throw(self, thrown: list[Solid], lying: list[Solid], velocity: Array) -> Flight:
        """The thrown dice come first in the flight. Those lying may be knocked."""
        model = self._model(len(thrown) + len(lying))
        data, random = mujoco.MjData(model), self.chance.rng
        data.qpos[:] = np.concatenate([[*die.centre, *_quaternion(die.pose)] for die in thrown + lying])
        for speeds in data.qvel.reshape(-1, 6)[: len(thrown)]:
            speeds[:3] = velocity * random.uniform(0.7, 1.2) + random.normal(0, 4, 3)
            speeds[3:] = random.normal(0, 22, 3)
        centres, poses = [], []
        for _ in range(MOST_SAMPLES):
            mujoco.mj_step(model, data, STEPS_A_SAMPLE)
            centres.append(data.xpos[1:].copy())
            poses.append(data.xmat[1:].reshape(-1, 3, 3).copy())
            if np.abs(data.qvel).max() < AT_REST:
                break
        # The solver can go on trembling long after anything that a camera would see.
        astir = np.flatnonzero(
            np.abs(np.array(poses) - poses[-1]).max((1, 2, 3)) + np.abs(np.array(centres) - centres[-1]).max((1, 2))
            > UNSEEN
        )
        samples = astir[-1] + 2 if len(astir) else 1
        return Flight(np.array(centres[:samples]), np.array(poses[:samples]))
