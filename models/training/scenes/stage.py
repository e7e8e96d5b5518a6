"""A camera, lights and a table, which together photograph solids. One unit is a die's side."""

from dataclasses import dataclass, replace
from itertools import product

import cv2
import numpy as np

from scenes import raycast
from scenes.chance import Array, Chance

CORNERS = np.array(list(product((-1, 1), repeat=3)), float)


def rotation(axis: int, angle: float) -> Array:
    return np.asarray(cv2.Rodrigues(np.eye(3)[axis] * angle)[0])


@dataclass
class Solid:
    centre: Array
    pose: Array
    half: tuple[float, float, float]
    rounding: float
    faces: Array
    slab: bool = False
    corner_cut: float = 1e3
    gloss: float = 0.2
    clearness: float = 0
    engraving: float = 0

    def shape(self) -> raycast.Shape:
        x, y, z = map(float, self.half)
        return x, y, z, float(self.rounding), float(self.corner_cut), float(self.slab)

    def corners(self) -> Array:
        return np.asarray(self.centre + (CORNERS * self.half) @ self.pose.T)


class Camera:
    def __init__(self, width: int, height: int, unit_pixels: float, tilt: float, view: float, roll: float) -> None:
        """Looks at the origin, where one unit spans `unit_pixels`. Angles are in degrees."""
        self.width, self.height = width, height
        focal = max(width, height) / 2 / np.tan(np.radians(view) / 2)
        pose = rotation(0, np.radians(tilt)) @ rotation(2, np.radians(roll)) @ np.diag([1.0, -1, -1])
        self.eye = -pose[:, 2] * focal / unit_pixels
        self.rays = pose @ np.linalg.inv([[focal, 0, width / 2], [0, focal, height / 2], [0, 0, 1]])
        self.lens = np.linalg.inv(self.rays)

    def project(self, points: Array) -> Array:
        seen = (points - self.eye) @ self.lens.T
        return np.asarray(seen[..., :2] / np.maximum(seen[..., 2:], 0.05))

    def on_table(self, across: float, down: float) -> Array:
        """The point of the table seen at these fractions of the picture."""
        ray = self.rays @ [across * self.width, down * self.height, 1]
        return np.asarray((self.eye - ray * self.eye[2] / min(ray[2], -0.05))[:2])

    def seen_from(self, solid: Solid) -> tuple[raycast.Vector, Array]:
        """The eye and the rays in the solid's own frame."""
        x, y, z = solid.pose.T @ (self.eye - solid.centre)
        return (x, y, z), solid.pose.T @ self.rays

    def tilt_at(self, point: Array) -> float:
        sight = self.eye - point
        return float(np.degrees(np.arccos(sight[2] / np.linalg.norm(sight))))

    def window(self, points: Array) -> tuple[int, int, int, int]:
        seen = self.project(points)
        limits = [self.width, self.height]
        left, top = np.clip(seen.min(0) - 2, 0, limits).astype(int)
        right, bottom = np.clip(seen.max(0) + 3, 0, limits).astype(int)
        return int(left), int(top), int(right), int(bottom)


@dataclass
class Outline:
    window: tuple[int, int, int, int]
    covered: Array  # 1 where the solid would be seen if nothing hid it, 2 on its top.


class Stage:
    def __init__(self, chance: Chance, camera: Camera, table: Array) -> None:
        self.camera = camera
        self.lamps = np.array([self._lamp(chance), self._lamp(chance)])
        strengths = np.array([chance.scale(0.15, 1.5), chance.scale(0.01, 0.5), chance.scale(0.04, 0.8)])
        strengths *= chance.between(0.65, 1.25) / (strengths @ [self.lamps[0, 2], self.lamps[1, 2], 1])
        warmth = chance.rng.normal(0, 0.09, (3, 1)) * [1, 0, -1.2]
        self.colours = strengths[:, None] * (1 + warmth)
        self.sharpness = chance.scale(12, 250)
        reach = float(np.linalg.norm(camera.on_table(0, 0.5) - camera.on_table(1, 0.5)))
        to_world = rotation(2, chance.between(0, 6.3)) @ np.diag([*[reach / chance.scale(400, 1100)] * 2, 1])
        to_world[:2, 2] = chance.rng.uniform(-reach, reach, 2)
        to_picture = camera.lens @ np.column_stack([np.eye(3)[:, :2], -camera.eye]) @ to_world
        size = camera.width, camera.height
        self.table = cv2.warpPerspective(table, to_picture, size, borderMode=cv2.BORDER_REFLECT)
        self.table_gloss = chance.scale(0.005, 0.35)
        self.polish = chance.between(0.1, 0.45) if chance.odds(0.1) else 0

    def light_evenly(self) -> None:
        """An ordinary room, for pictures that should not be hard to read."""
        self.lamps = np.array([[-0.35, 0.3, 0.887, 0.35], [0.5, -0.2, 0.843, 0.5]])
        self.colours = np.array([[0.5, 0.48, 0.44], [0.12, 0.12, 0.13], [0.45, 0.45, 0.46]])
        self.table_gloss, self.polish = 0.01, 0

    def light_like_a_room(self, chance: Chance) -> None:
        """Even light, from a lamp that may be anywhere overhead."""
        self.light_evenly()
        bearing, slant = chance.between(0, 6.3), chance.between(0.15, 0.8)
        self.lamps[0, :3] = np.sin(slant) * np.cos(bearing), np.sin(slant) * np.sin(bearing), np.cos(slant)
        warmth = chance.rng.normal(0.03, 0.08)
        self.colours *= chance.between(0.6, 1.1) * (1 + warmth * np.array([1, 0, -1.2]))

    @staticmethod
    def _lamp(chance: Chance) -> list[float]:
        height, bearing = np.radians(chance.between(17, 88)), chance.between(0, 6.3)
        flat = np.cos(height)
        return [flat * np.cos(bearing), flat * np.sin(bearing), np.sin(height), chance.scale(0.03, 0.5)]

    def _trace(self, solids: list[Solid], surface: Array) -> tuple[Array, list[Outline]]:
        owner, outlines = np.full(surface.shape[:2], -1, np.int16), []
        for index, solid in enumerate(solids):
            window, (eye, rays) = self.camera.window(solid.corners()), self.camera.seen_from(solid)
            covered = np.zeros((window[3] - window[1], window[2] - window[0]), np.uint8)
            finish = float(solid.gloss), float(solid.clearness), float(solid.engraving)
            faces, pose = np.ascontiguousarray(solid.faces, np.float32), np.ascontiguousarray(solid.pose)
            raycast.trace(solid.shape(), faces, finish, eye, rays, pose, window, index, surface, owner, covered)
            outlines.append(Outline(window, covered))
        return owner, outlines

    def _with_reflections(self, solids: list[Solid]) -> Array:
        """A polished table shows a second, fainter die under each real one."""
        below = np.diag([1.0, 1, -1])
        surface = np.full((self.camera.height, self.camera.width, 8), 1e9, np.float32)
        owner, _ = self._trace([replace(s, centre=below @ s.centre, pose=below @ s.pose) for s in solids], surface)
        image = np.where(owner[..., None] >= 0, surface[..., 4:7], self.table)
        return cv2.addWeighted(self.table, 1 - self.polish, cv2.blur(image, (3, 5)), self.polish, 0)

    def photograph(self, solids: list[Solid]) -> tuple[Array, Array, list[Outline]]:
        """The picture, the index of the solid seen at each pixel, and each solid's outline."""
        camera = self.camera
        surface = np.empty((camera.height, camera.width, 8), np.float32)
        table = self._with_reflections(solids) if self.polish else self.table
        raycast.lay_table(tuple(camera.eye), camera.rays, table, self.table_gloss, surface)
        owner, outlines = self._trace(solids, surface)
        lit = np.ones((camera.height // 2, camera.width // 2, 3), np.float32)
        for index, solid in enumerate(solids):
            eye, rays = camera.seen_from(solid)
            lamps = np.column_stack([self.lamps[:, :3] @ solid.pose, self.lamps[:, 3]])
            window, darkness = camera.window(self._shadow_bounds(solid)), 1 - 0.5 * solid.clearness
            raycast.cast_shadow(solid.shape(), eye, rays, lamps, window, index, darkness, surface, owner, lit)
        light = cv2.resize(lit, (camera.width, camera.height))
        return raycast.shade(camera.rays, self.lamps, self.colours, self.sharpness, surface, light), owner, outlines

    def _shadow_bounds(self, solid: Solid) -> Array:
        corners = solid.corners()
        margin = min(corners[:, 2].max(), 3) * 0.7 + 0.05
        cast = np.vstack([corners, *(corners - corners[:, 2:] / lamp[2] * lamp[:3] for lamp in self.lamps)])
        return np.vstack([cast + np.array([x, y, 0]) * margin for x, y in product((-1, 1), repeat=2)])
