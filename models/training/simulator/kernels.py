"""Compiled kernels that draw hands and cups, and lay one picture over another by depth."""

from math import sqrt

from scenes.chance import Array
from scenes.raycast import Vector, compiled, inlined, turned, unit

Window = tuple[int, int, int, int]


@inlined
def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@inlined
def _along(start: Vector, way: Vector, length: float) -> Vector:
    return start[0] + way[0] * length, start[1] + way[1] * length, start[2] + way[2] * length


@inlined
def _paint(layer: Array, row: int, column: int, colour: Vector, shade: float) -> None:
    for channel in range(3):
        layer[row, column, channel] = min(colour[channel] * shade * 255, 255)
    layer[row, column, 3] = 255


@inlined
def _lit(normal: Vector, lamp: Vector, flatness: float) -> float:
    return flatness + (1 - flatness) * (0.42 + 0.66 * max(_dot(normal, lamp), 0.0))


@compiled
def draw_capsule(
    start: Vector,
    end: Vector,
    radius: float,
    colour: Vector,
    lamp: Vector,
    flatness: float,
    rays: Array,
    window: Window,
    layer: Array,
    depth: Array,
) -> None:
    """The ends are measured from the eye. The ray meets the ball round the nearest point of the axis."""
    axis = _along(end, start, -1.0)
    length2, start_along = _dot(axis, axis) + 1e-9, _dot(start, axis)
    for row in range(window[1], window[3]):
        for column in range(window[0], window[2]):
            ray = unit(turned(rays, column + 0.5, row + 0.5, 1.0))
            slant = _dot(ray, axis)
            share = (slant * _dot(ray, start) - start_along) / (length2 - slant * slant + 1e-9)
            centre = _along(start, axis, min(max(share, 0.0), 1.0))
            reach = _dot(ray, centre)
            inside = radius * radius - (_dot(centre, centre) - reach * reach)
            if inside <= 0 or reach - sqrt(inside) >= depth[row, column]:
                continue
            reach -= sqrt(inside)
            depth[row, column] = reach
            normal = unit(_along((-centre[0], -centre[1], -centre[2]), ray, reach))
            _paint(layer, row, column, colour, _lit(normal, lamp, flatness))


@compiled
def draw_cup(
    eye: Vector,
    radius: float,
    height: float,
    outside: Vector,
    lining: Vector,
    lamp: Vector,
    rays: Array,
    window: Window,
    layer: Array,
    depth: Array,
) -> None:
    """All is in the cup's own frame, where its base is at 0 and its mouth at `height`."""
    for row in range(window[1], window[3]):
        for column in range(window[0], window[2]):
            ray = unit(turned(rays, column + 0.5, row + 0.5, 1.0))
            reach = -eye[2] / (ray[2] + 1e-9)
            at = _along(eye, ray, reach)
            normal, outer = (0.0, 0.0, 1.0 if eye[2] > 0 else -1.0), eye[2] < 0
            if reach < 0 or at[0] ** 2 + at[1] ** 2 > radius**2:
                reach = 1e9
            flat, toward = ray[0] ** 2 + ray[1] ** 2 + 1e-9, eye[0] * ray[0] + eye[1] * ray[1]
            crossing = toward**2 - flat * (eye[0] ** 2 + eye[1] ** 2 - radius**2)
            for side in (-1.0, 1.0):
                wall = (side * sqrt(max(crossing, 0.0)) - toward) / flat
                at = _along(eye, ray, wall)
                if crossing > 0 and 0 < wall < reach and 0 <= at[2] <= height:
                    reach, outer = wall, side < 0 or at[2] > height - 0.3
                    normal = (-side * at[0] / radius, -side * at[1] / radius, 0.0)
            if reach < min(depth[row, column], 1e8):
                depth[row, column] = reach
                _paint(layer, row, column, outside if outer else lining, _lit(normal, lamp, 0.0))


@compiled
def paste(picture: Array, depth: Array, sprite: Array, sprite_depth: Array, left: int, top: int) -> None:
    """The sprite's colours are already multiplied by its opacity."""
    for row in range(max(0, -top), min(sprite.shape[0], picture.shape[0] - top)):
        for column in range(max(0, -left), min(sprite.shape[1], picture.shape[1] - left)):
            opacity, y, x = int(sprite[row, column, 3]), row + top, column + left
            if opacity == 0 or sprite_depth[row, column] > depth[y, x] + 0.35:
                continue
            if opacity > 127:
                depth[y, x] = sprite_depth[row, column]
            for channel in range(3):
                behind = picture[y, x, channel] * (255 - opacity) // 255
                picture[y, x, channel] = min(sprite[row, column, channel] + behind, 255)
