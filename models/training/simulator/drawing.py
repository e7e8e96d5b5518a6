"""Draws frames quickly: what lies still is drawn once, and only what moves is drawn again."""

from dataclasses import dataclass

import cv2
import numpy as np

from scenes import raycast
from scenes.chance import Array, Chance
from scenes.stage import Solid, Stage
from simulator import kernels
from simulator.hands import Capsules, Cup

FAR = 1e9
NEAREST_DRAWN = 4
HAND, CUP = 1, 2


@dataclass
class Sprite:
    pixels: Array
    depth: Array
    left: int
    top: int

    def smeared(self, travel: Array) -> "Sprite":
        """Blurred along its travel, in pixels, while the shutter was open."""
        reach = int(min(np.abs(travel).max() / 2, 14))
        if reach < 1:
            return self
        x, y = np.rint(travel / np.abs(travel).max() * reach).astype(int)
        padded = cv2.copyMakeBorder(self.pixels, reach, reach, reach, reach, cv2.BORDER_CONSTANT)
        ends = cv2.addWeighted(np.roll(padded, (y, x), (0, 1)), 0.5, np.roll(padded, (-y, -x), (0, 1)), 0.5, 0)
        pixels = cv2.blur(cv2.addWeighted(padded, 0.34, ends, 0.66, 0), (abs(x) | 1, abs(y) | 1))
        depth = np.pad(self.depth, reach, constant_values=FAR)
        depth[depth == FAR] = self.depth.min()
        return Sprite(pixels, depth, self.left - reach, self.top - reach)


def _vector(values: Array) -> raycast.Vector:
    return float(values[0]), float(values[1]), float(values[2])


class Painter:
    def __init__(self, chance: Chance, stage: Stage, furniture: list[Solid]) -> None:
        self.stage, self.camera = stage, stage.camera
        self.size = self.camera.width, self.camera.height
        self.table = stage.photograph(furniture)[0]
        self.table_depth = np.full(self.table.shape[:2], FAR, np.float32)
        for solid in furniture:
            self._paste(self.table.copy(), self.table_depth, self._sprite(solid, 1))
        self.lamp = stage.lamps[0, :3]
        self.shadow_depth, self.shadow_blur = chance.between(0.15, 0.6), chance.pick([1, 3, 7, 15])
        self.flatness = chance.pick([0, 0, 0, 0.3, 0.8])
        self.tint = np.sqrt(stage.colours.sum(0) / stage.colours.sum(0).max())
        self.mottle = chance.noise(self.size[1] // 2, self.size[0] // 2, 40, 70) * chance.scale(0.01, 0.12)
        self._still: tuple[bytes, Array, Array] = b"none", self.table, self.table_depth
        self._sprites: dict[bytes, Sprite | None] = {}

    def _sprite(self, solid: Solid, fineness: int) -> Sprite | None:
        left, top, right, bottom = self.camera.window(solid.corners())
        if right - left < 3 or bottom - top < 3:
            return None
        width, height = (right - left) * fineness, (bottom - top) * fineness
        zoom = np.array([[1 / fineness, 0, left], [0, 1 / fineness, top], [0, 0, 1]])
        eye, rays = self.camera.seen_from(solid)
        surface = np.zeros((height, width, 8), np.float32)
        surface[..., 0] = FAR
        owner, covered = np.zeros((height, width), np.int16), np.zeros((height, width), np.uint8)
        finish = float(solid.gloss), float(solid.clearness), float(solid.engraving)
        faces, pose = np.ascontiguousarray(solid.faces, np.float32), np.ascontiguousarray(solid.pose)
        whole = 0, 0, width, height
        raycast.trace(solid.shape(), faces, finish, eye, rays @ zoom, pose, whole, 0, surface, owner, covered)
        stage, lit = self.stage, np.ones((height, width, 3), np.float32)
        colours = raycast.shade(self.camera.rays @ zoom, stage.lamps, stage.colours, stage.sharpness, surface, lit)
        pixels = np.dstack([colours, np.minimum(covered, 1) * np.uint8(255)])
        pixels = cv2.resize(pixels, (right - left, bottom - top), interpolation=cv2.INTER_AREA)
        depth = cv2.erode(np.ascontiguousarray(surface[::fineness, ::fineness, 0]), np.ones((3, 3), np.uint8))
        return Sprite(pixels, depth, left, top)

    @staticmethod
    def _paste(picture: Array, depth: Array, sprite: Sprite | None) -> None:
        if sprite:
            kernels.paste(picture, depth, sprite.pixels, sprite.depth, sprite.left, sprite.top)

    def _cast(self, points: Array) -> Array:
        """Where these points' shadows fall, in half-size pixels."""
        on_table = points - points[..., 2:] / self.lamp[2] * self.lamp
        return np.asarray(np.clip(self.camera.project(on_table) / 2, -5000, 5000).astype(np.int32))

    def _shade(self, picture: Array, hulls: list[Array], limbs: list[Capsules], blur: int) -> None:
        mask = np.zeros((self.size[1] // 2, self.size[0] // 2), np.uint8)
        darkness = (round(self.shadow_depth * 255),)
        for hull in hulls:
            cv2.fillConvexPoly(mask, cv2.convexHull(self._cast(hull)), darkness)
        for limb in limbs:
            beside = self._cast(limb.ends[:, 0] + limb.radii[:, None] * [1, 0, 0])
            ends = self._cast(limb.ends)
            widths = np.clip(2 * np.hypot(*(beside - ends[:, 0]).T), 1, 400).astype(int)
            for (start, end), width in zip(ends.tolist(), widths.tolist(), strict=True):
                cv2.line(mask, start, end, darkness, width)
        mask = np.asarray(cv2.blur(mask, (blur, blur)), np.uint8)
        x, y, width, height = cv2.boundingRect(mask)
        if width:
            light = cv2.resize(255 - mask[y : y + height, x : x + width], (2 * width, 2 * height))
            part = np.s_[2 * y : 2 * (y + height), 2 * x : 2 * (x + width)]
            picture[part] = cv2.multiply(picture[part], cv2.cvtColor(light, cv2.COLOR_GRAY2RGB), scale=1 / 255)

    def _with_resting(self, resting: list[Solid]) -> tuple[Array, Array]:
        keys = [solid.centre.tobytes() + solid.pose.tobytes() for solid in resting]
        if b"".join(keys) != self._still[0]:
            picture, depth = self.table.copy(), self.table_depth.copy()
            self._shade(picture, [solid.corners() for solid in resting if not solid.slab], [], 3)
            known = self._sprites
            self._sprites = {k: known.get(k) or self._sprite(s, 2) for k, s in zip(keys, resting, strict=True)}
            for _, key in sorted(zip([solid.centre[2] for solid in resting], keys, strict=True)):
                self._paste(picture, depth, self._sprites[key])
            self._still = b"".join(keys), picture, depth
        return self._still[1].copy(), self._still[2].copy()

    def _half_windows(self, capsules: Capsules) -> Array:
        """Left, top, right and bottom round each capsule, in half-size pixels."""
        seen = (capsules.ends - self.camera.eye) @ self.camera.lens.T
        nearest, limits = seen[..., 2].min(1), np.array(self.size) // 2
        places = seen[..., :2] / np.maximum(seen[..., 2:], 1) / 2
        reach = (capsules.radii * self.camera.lens[0, 0] / np.maximum(nearest, 1) * 0.65)[:, None]
        windows = np.hstack([np.clip(places.min(1) - reach, 0, limits), np.clip(places.max(1) + reach + 1, 0, limits)])
        return np.asarray(windows.astype(int) * (nearest > NEAREST_DRAWN)[:, None])

    def _layer(self, capsules: Capsules, cup: Cup | None) -> Sprite | None:
        """An arm, or the cup that the capsules enclose. It is drawn at half size, which also softens its edge."""
        windows = self._half_windows(capsules)
        visible = np.flatnonzero((windows[:, 2:] > windows[:, :2]).all(1))
        if not len(visible):
            return None
        corner, far_corner = windows[visible, :2].min(0), windows[visible, 2:].max(0)
        layer = np.zeros((*(far_corner - corner)[::-1], 4), np.uint8)
        depth = np.full(layer.shape[:2], FAR, np.float32)
        rays = self.camera.rays @ np.array([[2.0, 0, 2 * corner[0]], [0, 2, 2 * corner[1]], [0, 0, 1]])
        eye, windows = self.camera.eye, windows - np.tile(corner, 2)
        if cup:
            own_eye, own_lamp = _vector(cup.pose.T @ (eye - cup.base)), _vector(cup.pose.T @ self.lamp)
            shape = own_eye, cup.radius, cup.height, _vector(cup.outside), _vector(cup.lining)
            kernels.draw_cup(*shape, own_lamp, cup.pose.T @ rays, tuple(windows[0].tolist()), layer, depth)
        ends, colours = (capsules.ends - eye).tolist(), (capsules.colours * self.tint).tolist()
        for at in [] if cup else visible:
            limb = tuple(ends[at][0]), tuple(ends[at][1]), capsules.radii[at], tuple(colours[at])
            window = tuple(windows[at].tolist())
            kernels.draw_capsule(*limb, _vector(self.lamp), float(self.flatness), rays, window, layer, depth)
        x, y, width, height = cv2.boundingRect(np.ascontiguousarray(layer[..., 3]))
        if not width:
            return None
        part = np.s_[y : y + height, x : x + width]
        skin = 1 + self.mottle[:height, :width]
        pixels = cv2.multiply(layer[part], cv2.merge([skin, skin, skin, np.ones_like(skin)]), dtype=cv2.CV_8U)
        return Sprite(pixels, cv2.erode(depth[part], np.ones((3, 3), np.uint8)), x + corner[0], y + corner[1])

    def frame(
        self,
        resting: list[Solid],
        moving: list[tuple[Solid, Array]],
        arms: list[tuple[Capsules, Array]],
        cup: Cup | None,
    ) -> tuple[Array, Array]:
        """The picture, and at half size what covers each place: 0, HAND or CUP. Each thing comes with its travel."""
        picture, depth = self._with_resting(resting)
        cover = np.zeros((self.size[1] // 2, self.size[0] // 2), np.uint8)
        casting = [capsules for capsules, _ in arms] + ([cup.within(1)] if cup else [])
        if moving or casting:
            self._shade(picture, [solid.corners() for solid, _ in moving], casting, self.shadow_blur)
        for solid, travel in sorted(moving, key=lambda one: float(one[0].centre[2])):
            sprite = self._sprite(solid, 1)
            self._paste(picture, depth, sprite and sprite.smeared(travel))
        layers = [(HAND, self._layer(capsules, None), travel) for capsules, travel in arms]
        for label, half, travel in [*layers, (CUP, cup and self._layer(cup.within(cup.height / 2), cup), np.zeros(2))]:
            if not half:
                continue
            rows, columns = half.depth.shape
            nearer = half.depth < depth[::2, ::2][half.top : half.top + rows, half.left : half.left + columns]
            cover[half.top : half.top + rows, half.left : half.left + columns][nearer] = label
            half = half.smeared(travel / 2)
            pixels = cv2.resize(half.pixels, None, fx=2, fy=2)
            depths = cv2.resize(half.depth, None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
            self._paste(picture, depth, Sprite(pixels, depths, 2 * half.left, 2 * half.top))
        return picture, cover
