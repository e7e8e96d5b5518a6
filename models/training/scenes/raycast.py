"""Compiled kernels that trace one solid at a time into shared buffers.

A shape is (half x, half y, half z, rounding, corner cut, is slab). A box is rounded on every edge;
a slab is rounded only in plan, which also makes it a cylinder.
"""

from math import atan2, pi, sqrt

import numpy as np
from numba import njit

from scenes.chance import Array

Vector = tuple[float, float, float]
Shape = tuple[float, float, float, float, float, float]
compiled = njit(cache=True, fastmath=True, error_model="numpy")
inlined = njit(inline="always", fastmath=True, error_model="numpy")


@inlined
def distance(shape: Shape, x: float, y: float, z: float) -> float:
    rounding = shape[3]
    a, b = abs(x) - shape[0] + rounding, abs(y) - shape[1] + rounding
    if shape[5] > 0:
        bevel = min(shape[2] * 0.45, 0.05)
        plan = sqrt(max(a, 0.0) ** 2 + max(b, 0.0) ** 2) + min(max(a, b), 0.0) - rounding + bevel
        c = abs(z) - shape[2] + bevel
        return sqrt(max(plan, 0.0) ** 2 + max(c, 0.0) ** 2) + min(max(plan, c), 0.0) - bevel
    c = abs(z) - shape[2] + rounding
    box = sqrt(max(a, 0.0) ** 2 + max(b, 0.0) ** 2 + max(c, 0.0) ** 2) + min(max(a, max(b, c)), 0.0) - rounding
    return max(box, sqrt(x * x + y * y + z * z) - shape[4])


@inlined
def turned(m: Array, x: float, y: float, z: float) -> Vector:
    return (
        m[0, 0] * x + m[0, 1] * y + m[0, 2] * z,
        m[1, 0] * x + m[1, 1] * y + m[1, 2] * z,
        m[2, 0] * x + m[2, 1] * y + m[2, 2] * z,
    )


@inlined
def unit(v: Vector) -> Vector:
    scale = 1 / (sqrt(v[0] ** 2 + v[1] ** 2 + v[2] ** 2) + 1e-12)
    return v[0] * scale, v[1] * scale, v[2] * scale


@inlined
def span(shape: Shape, o: Vector, d: Vector) -> tuple[float, float]:
    """Where a ray enters and leaves the shape's bounding box."""
    near, far = -1e9, 1e9
    for axis in range(3):
        step = 1 / (d[axis] + 1e-9)
        a, b = (-shape[axis] - o[axis]) * step, (shape[axis] - o[axis]) * step
        near, far = max(near, min(a, b)), min(far, max(a, b))
    return near, far


@inlined
def box_face(x: float, y: float, z: float, n: Vector) -> tuple[int, float, float]:
    """The face that a normal points through, and the place on it, unmirrored from outside."""
    if abs(n[2]) >= max(abs(n[0]), abs(n[1])):
        return (4, x, y) if n[2] > 0 else (5, -x, y)
    if abs(n[0]) >= abs(n[1]):
        return (0, y, z) if n[0] > 0 else (1, -y, z)
    return (2, -x, z) if n[1] > 0 else (3, x, z)


@inlined
def sample(faces: Array, face: int, u: float, v: float, channel: int) -> float:
    x = min(max((u + 1) * 0.5, 0.0), 0.9999) * (faces.shape[2] - 1)
    y = min(max((1 - v) * 0.5, 0.0), 0.9999) * (faces.shape[1] - 1)
    i, j = int(y), int(x)
    top = faces[face, i, j, channel] * (j + 1 - x) + faces[face, i, j + 1, channel] * (x - j)
    bottom = faces[face, i + 1, j, channel] * (j + 1 - x) + faces[face, i + 1, j + 1, channel] * (x - j)
    return float(top * (i + 1 - y) + bottom * (y - i))


@inlined
def far_side(shape: Shape, faces: Array, p: Vector, d: Vector, n: Vector) -> float:
    """How much pip a ray meets on the far side of a translucent die."""
    cosine = -(d[0] * n[0] + d[1] * n[1] + d[2] * n[2])
    bend = cosine / 1.5 - sqrt(1 - (1 - cosine * cosine) / 2.25)
    r = (d[0] / 1.5 + bend * n[0], d[1] / 1.5 + bend * n[1], d[2] / 1.5 + bend * n[2])
    t = span(shape, p, r)[1]
    e = ((p[0] + t * r[0]) / shape[0], (p[1] + t * r[1]) / shape[1], (p[2] + t * r[2]) / shape[2])
    face, u, v = box_face(e[0], e[1], e[2], e)
    return float(min(sample(faces, face, u, v, 3) * 2, 1.0) - 0.6 * max(abs(u), abs(v)) ** 6 - 0.12 * (face % 3))


@compiled
def trace(
    shape: Shape,
    faces: Array,
    finish: Vector,
    eye: Vector,
    rays: Array,
    to_world: Array,
    window: tuple[int, int, int, int],
    index: int,
    surface: Array,
    owner: Array,
    covered: Array,
) -> None:
    """Writes depth, normal, colour and gloss. `covered` gets 1 on the solid's outline, 2 on its top."""
    gloss, clearness, engraving = finish
    for row in range(window[1], window[3]):
        for column in range(window[0], window[2]):
            d = unit(turned(rays, column + 0.5, row + 0.5, 1.0))
            t, far = span(shape, eye, d)
            gap, x, y, z = 1.0, 0.0, 0.0, 0.0
            for _ in range(24):
                if t > far:
                    break
                x, y, z = eye[0] + t * d[0], eye[1] + t * d[1], eye[2] + t * d[2]
                gap = distance(shape, x, y, z)
                if gap < 0.002:
                    break
                t += gap
            if gap > 0.004:
                continue
            n = unit(
                (
                    distance(shape, x + 0.002, y, z) - gap,
                    distance(shape, x, y + 0.002, z) - gap,
                    distance(shape, x, y, z + 0.002) - gap,
                )
            )
            covered[row - window[1], column - window[0]] = 2 if turned(to_world, n[0], n[1], n[2])[2] > 0.9 else 1
            if t >= surface[row, column, 0]:
                continue
            face, u, v = box_face(x / shape[0], y / shape[1], z / shape[2], n)
            side = face
            if shape[5] > 0 and face < 4:
                face, u, v = 1, atan2(y, x) / pi, z / shape[2]
            elif shape[5] > 0:
                face = 0
            face = min(face, faces.shape[0] - 1)
            carved = sample(faces, face, u, v, 3)
            through = 1.0
            if clearness > 0:
                through += clearness * (1 - min(carved * 4, 1.0)) * (far_side(shape, faces, (x, y, z), d, n) - 0.3)
            if engraving > 0 and carved != 0:
                du = (sample(faces, face, u + 0.02, v, 3) - carved) * engraving
                dv = (sample(faces, face, u, v + 0.02, 3) - carved) * engraving
                sign = 1.0 if side in (0, 3, 4) else -1.0
                if side >= 4:
                    n = unit((n[0] + sign * du, n[1] + dv, n[2]))
                elif side >= 2:
                    n = unit((n[0] + sign * du, n[1], n[2] + dv))
                else:
                    n = unit((n[0], n[1] + sign * du, n[2] + dv))
            normal = turned(to_world, n[0], n[1], n[2])
            surface[row, column, 0] = t
            for channel in range(3):
                surface[row, column, 1 + channel] = normal[channel]
                surface[row, column, 4 + channel] = sample(faces, face, u, v, channel) * through
            surface[row, column, 7] = gloss
            owner[row, column] = index


@compiled
def lay_table(eye: Vector, rays: Array, table: Array, gloss: float, surface: Array) -> None:
    for row in range(surface.shape[0]):
        for column in range(surface.shape[1]):
            d = unit(turned(rays, column + 0.5, row + 0.5, 1.0))
            surface[row, column, 0] = -eye[2] / min(d[2], -0.01)
            surface[row, column, 1], surface[row, column, 2], surface[row, column, 3] = 0.0, 0.0, 1.0
            for channel in range(3):
                surface[row, column, 4 + channel] = table[row, column, channel]
            surface[row, column, 7] = gloss


@compiled
def cast_shadow(
    shape: Shape,
    eye: Vector,
    rays: Array,
    lamps: Array,
    window: tuple[int, int, int, int],
    index: int,
    darkness: float,
    surface: Array,
    owner: Array,
    lit: Array,
) -> None:
    """Darkens `lit` (two lamps, then the ambient light) in blocks of 2 by 2. All is in the solid's frame."""
    reach = min(shape[2], min(shape[0], shape[1])) * 1.1 + 0.02
    for row in range(window[1] // 2, window[3] // 2):
        for column in range(window[0] // 2, window[2] // 2):
            if owner[2 * row, 2 * column] == index:
                continue
            d = unit(turned(rays, 2 * column + 0.5, 2 * row + 0.5, 1.0))
            depth = surface[2 * row, 2 * column, 0]
            x, y, z = eye[0] + depth * d[0], eye[1] + depth * d[1], eye[2] + depth * d[2]
            start = distance(shape, x, y, z)
            if start < reach:
                lit[row, column, 2] *= 1 - 0.55 * (1 - max(start, 0.0) / reach) ** 2
            for lamp in range(2):
                t, gap, openness = max(start, 0.03), start, 1.0
                for _ in range(10):
                    last = gap
                    gap = distance(shape, x + t * lamps[lamp, 0], y + t * lamps[lamp, 1], z + t * lamps[lamp, 2])
                    openness = min(openness, gap / (t * lamps[lamp, 3]))
                    if openness < 0.01 or gap > last + 0.01:
                        break
                    t += max(gap, 0.04)
                lit[row, column, lamp] *= 1 - darkness * (1 - max(openness, 0.0))


@compiled
def shade(rays: Array, lamps: Array, colours: Array, sharpness: float, surface: Array, lit: Array) -> Array:
    """Lights the buffers, with a gamma of 2. `colours` holds the two lamps, then the ambient light."""
    picture = np.empty((surface.shape[0], surface.shape[1], 3), np.uint8)
    for row in range(surface.shape[0]):
        for column in range(surface.shape[1]):
            d = unit(turned(rays, column + 0.5, row + 0.5, 1.0))
            nx, ny, nz = surface[row, column, 1], surface[row, column, 2], surface[row, column, 3]
            facing = -(d[0] * nx + d[1] * ny + d[2] * nz)
            mx, my, mz = d[0] + 2 * facing * nx, d[1] + 2 * facing * ny, d[2] + 2 * facing * nz
            first = max(nx * lamps[0, 0] + ny * lamps[0, 1] + nz * lamps[0, 2], 0.0) * lit[row, column, 0]
            second = max(nx * lamps[1, 0] + ny * lamps[1, 1] + nz * lamps[1, 2], 0.0) * lit[row, column, 1]
            ambient = (0.72 + 0.28 * nz) * lit[row, column, 2]
            glint = (0.02 + 0.25 * (1 - min(abs(facing), 1.0)) ** 4) * max(mz + 0.3, 0.0)
            for lamp in range(2):
                off = (1 - mx * lamps[lamp, 0] - my * lamps[lamp, 1] - mz * lamps[lamp, 2]) * sharpness
                glint += lit[row, column, lamp] * colours[lamp, 1] * 1.3 / (1 + off * off)
            glint *= surface[row, column, 7]
            for channel in range(3):
                light = first * colours[0, channel] + second * colours[1, channel] + ambient * colours[2, channel]
                value = surface[row, column, 4 + channel] ** 2 * light + glint
                picture[row, column, channel] = min(sqrt(value), 1.0) * 255
    return picture
