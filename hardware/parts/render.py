"""Draws meshes in parallel projection with a depth buffer, so it needs no display or GPU."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from trimesh import Trimesh, transformations

from host_sim.design.art.shapes import Colour, Picture

Array = NDArray[np.float64]
Position = tuple[float, float, float]

_OVERSAMPLE = 2
_MARGIN_PX = 20
_LABELS_PX = 330
_LIGHT = np.array([-0.35, 0.55, 0.76])  # from over the viewer's left shoulder
_INK = (30, 32, 40)
_DECAL_PX_PER_MM = 8


class Body(NamedTuple):
    mesh: Trimesh
    colour: Colour
    label: str = ""


class Decal(NamedTuple):
    """Painted on whatever is level with its origin, and over engravings there."""

    picture: Picture
    origin_mm: Position


def render(
    bodies: Sequence[Body],
    *,
    turn_deg: float,
    elevation_deg: float,
    width_px: int,
    decals: Sequence[Decal] = (),
) -> Image.Image:
    tilt, turn = np.radians([elevation_deg - 90, turn_deg])
    rotation = transformations.euler_matrix(turn, tilt, 0, "szxy")[:3, :3]
    seen = np.vstack([body.mesh.vertices for body in bodies]) @ rotation.T
    labels_px = _LABELS_PX if any(body.label for body in bodies) else 0
    scale = _OVERSAMPLE * (width_px - labels_px - 2 * _MARGIN_PX) / np.ptp(seen[:, 0])
    to_pixels = np.diag([scale, -scale, scale]) @ rotation
    margin = _OVERSAMPLE * _MARGIN_PX
    shift = np.array([margin - scale * seen[:, 0].min(), margin + scale * seen[:, 1].max(), 0])
    size = (round(scale * np.ptp(seen[:, 1])) + 2 * margin, _OVERSAMPLE * width_px)

    owners = np.concatenate([np.full(len(body.mesh.faces), n) for n, body in enumerate(bodies)])
    normals = np.vstack([body.mesh.face_normals for body in bodies]) @ rotation.T
    triangles = np.vstack([body.mesh.triangles for body in bodies]) @ to_pixels.T + shift
    faces, depth = _rasterise(triangles, normals, size)

    owner, normal = np.where(faces < 0, -1, owners[faces]), normals[faces]
    colours = np.array([body.colour for body in bodies], dtype=float)[owner]
    colours *= (0.58 + 0.45 * np.clip(normal @ _LIGHT, 0, 1))[..., None]
    colours[faces < 0] = 255
    colours[_outlines(owner, normal, depth, scale)] *= 0.45
    rows, columns = np.indices(size)
    points_mm = (np.dstack([columns, rows, depth]) - shift) @ np.linalg.inv(to_pixels).T
    for decal in decals:
        _paint(colours, points_mm, decal)

    image = Image.fromarray(colours.clip(0, 255).astype(np.uint8))
    _label(image, bodies, owner)
    return image.reduce(_OVERSAMPLE)


def _rasterise(triangles: Array, normals: Array, size: tuple[int, int]) -> tuple[NDArray, Array]:
    """The nearest triangle at each pixel (-1 for none), and how near it is."""
    faces, depth = np.full(size, -1), np.full(size, -1e9)
    for index in np.flatnonzero(normals[:, 2] > 1e-6):
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = triangles[index].tolist()
        area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
        left, top = int(min(ax, bx, cx)), int(min(ay, by, cy))
        right, bottom = int(max(ax, bx, cx)) + 1, int(max(ay, by, cy)) + 1
        x, y = np.arange(left, right) - ax, np.arange(top, bottom)[:, None] - ay
        u = (x * (cy - ay) - y * (cx - ax)) / area
        v = (y * (bx - ax) - x * (by - ay)) / area
        z = az + u * (bz - az) + v * (cz - az)
        window = np.s_[top:bottom, left:right]
        nearer = (u >= -1e-9) & (v >= -1e-9) & (u + v <= 1 + 1e-9) & (z > depth[window])
        depth[window][nearer] = z[nearer]
        faces[window][nearer] = index
    return faces, depth


def _paint(colours: Array, points_mm: Array, decal: Decal) -> None:
    corners = np.array([point for shape in decal.picture for point in shape.points_mm])
    low, size = corners.min(axis=0), (np.ptp(corners, axis=0) * _DECAL_PX_PER_MM).astype(int) + 1
    paper = Image.new("RGBA", tuple(size))
    for shape in decal.picture:
        outline = (np.array(shape.points_mm) - low) * _DECAL_PX_PER_MM
        ImageDraw.Draw(paper).polygon(outline.ravel().tolist(), shape.colour)

    above_mm = points_mm[..., 2] - decal.origin_mm[2]
    rows, columns = np.nonzero((above_mm < 0.05) & (above_mm > -0.45))
    texels = (points_mm[rows, columns, :2] - decal.origin_mm[:2] - low) * _DECAL_PX_PER_MM
    inside = ((texels >= 0) & (texels < size)).all(axis=1)
    x, y = texels[inside].astype(int).T
    ink = np.asarray(paper)[y, x]
    inked = ink[:, 3] > 0
    colours[rows[inside][inked], columns[inside][inked]] = ink[inked, :3]


def _outlines(owner: NDArray, normal: Array, depth: Array, px_per_mm: float) -> NDArray:
    edges = np.zeros(owner.shape, dtype=bool)
    for axis in (0, 1):
        crease = (normal * np.roll(normal, 1, axis)).sum(axis=2) < 0.8
        bend = np.roll(depth, 1, axis) + np.roll(depth, -1, axis) - 2 * depth
        edges |= (owner != np.roll(owner, 1, axis)) | crease | (abs(bend) > 0.15 * px_per_mm)
    return edges


def _label(image: Image.Image, bodies: Sequence[Body], owner: NDArray) -> None:
    """Names go in a column on the right, each with a line to the rightmost of its body."""
    anchors = []
    for index, body in enumerate(bodies):
        if body.label:
            rows, columns = np.nonzero(owner == index)
            pick = np.argsort(columns, kind="stable")[int(0.97 * len(columns))]
            anchors.append((int(rows[pick]), int(columns[pick]), body.label))
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(19 * _OVERSAMPLE)
    text_x, text_y = image.width - _LABELS_PX * _OVERSAMPLE, 0
    for y, x, label in sorted(anchors):
        text_y = max(y, text_y + 26 * _OVERSAMPLE)
        draw.line([(x, y), (text_x, text_y)], _INK, _OVERSAMPLE)
        draw.circle((x, y), 3 * _OVERSAMPLE, (226, 70, 50))
        draw.text((text_x + 6 * _OVERSAMPLE, text_y), label, _INK, font, anchor="lm")
