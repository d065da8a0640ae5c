#!/usr/bin/env python3
"""Draws the built-in tilesets and their mask table into assets/tilesets. Run it after changing a texture here."""

from __future__ import annotations

import json
import math
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

Colour = tuple[float, float, float]
Texture = Callable[[int, int], Colour]

SIZE = 32
COLUMNS, ROWS = 8, 6
FACE = 9  # The height of a wall's south face, in pixels.
COMPASS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
MASKS = [m for m in range(256) if all(not m >> i & 1 or (m >> i - 1 & 1 and m >> (i + 1) % 8 & 1) for i in (1, 3, 5, 7))]
FOLDER = Path(__file__).resolve().parent.parent / "assets/tilesets"


def rgb(value: int) -> Colour:
    return value >> 16, value >> 8 & 255, value & 255


def shade(colour: Colour, factor: float) -> Colour:
    return colour[0] * factor, colour[1] * factor, colour[2] * factor


def noise(*numbers: int) -> float:
    """From -1 to 1, and always the same."""
    return zlib.crc32(zlib.crc32(repr(numbers).encode()).to_bytes(4, "big") * 3) / 2**31 - 1


def blocks(colour: int, width: int, height: int, joint: float, stagger: int = 0, grain: float = 0.0) -> Texture:
    def paint(x: int, y: int) -> Colour:
        row = y // height
        along = (x + row * stagger) % SIZE
        if y % height == 0 or along % width == 0:
            return shade(rgb(colour), joint)
        lit = 1.06 if y % height == 1 else 1
        return shade(rgb(colour), lit + 0.05 * noise(row, along // width) + grain * noise(y, along // 8))

    return paint


def crust(colour: int, seam: int, seeds: tuple[tuple[int, int], ...]) -> Texture:
    """Plates round the seeds, which repeat from tile to tile, with a seam where two meet."""

    def paint(x: int, y: int) -> Colour:
        shifts = (-SIZE, 0, SIZE)
        near = sorted((math.dist((x, y), (a + i, b + j)), a, b) for a, b in seeds for i in shifts for j in shifts)
        plate = shade(rgb(colour), 1 + 0.07 * noise(*near[0][1:]))
        share = max(0.0, 1 - (near[1][0] - near[0][0]) / 1.8)
        red, green, blue = (a + (b - a) * share for a, b in zip(plate, rgb(seam)))
        return red, green, blue

    return paint


SMALL_PLATES = ((4, 5), (17, 2), (27, 11), (12, 16), (2, 22), (22, 24))
LARGE_PLATES = ((7, 8), (24, 13), (12, 25))
# The top of a wall, its south face, and the floor.
THEMES: dict[str, tuple[Texture, Texture, Texture]] = {
    "stone": (blocks(0x8A91A0, 16, 8, 0.8, 8), blocks(0x555B69, 8, 4, 0.75, 4), blocks(0x3A3F4A, 16, 16, 0.84)),
    "wood": (blocks(0xA87440, 32, 8, 0.72, 13, 0.04), blocks(0x6B4624, 4, 32, 0.72), blocks(0x4A3626, 32, 8, 0.78, 11, 0.04)),
    "ice": (crust(0x9FD4EA, 0xDFF4FC, SMALL_PLATES), blocks(0x5A9BC0, 4, 32, 1.15), crust(0x2F4F6A, 0x3F6682, LARGE_PLATES)),
    "lava": (crust(0x8A3B2E, 0xFF9A3D, SMALL_PLATES), blocks(0x4A201C, 8, 4, 1.5, 4), crust(0x2E2427, 0x5E2C24, LARGE_PLATES)),
}


def wall_pixel(mask: int, x: int, y: int, top: Texture, face: Texture) -> Colour:
    def is_wall(a: int, b: int) -> bool:
        way = (a // SIZE, b // SIZE)
        return way == (0, 0) or bool(mask >> COMPASS.index(way) & 1)

    def is_top(a: int, b: int) -> bool:
        return is_wall(a, b) and is_wall(a, b + FACE)

    if not all(is_wall(x + dx, y + dy) for dx, dy in COMPASS):
        return shade(face(x, y), 0.35)
    if not is_top(x, y):
        return face(x, y - SIZE + FACE)
    on_the_rim = not all(is_top(x + dx * reach, y + dy * reach) for dx, dy in COMPASS for reach in (1, 2))
    return shade(top(x, y), 1.18 if on_the_rim else 1)


def png(rows: list[bytes]) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", len(rows[0]) // 3, len(rows), 8, 2, 0, 0, 0)
    data = b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(data) + chunk(b"IEND")


def atlas(top: Texture, face: Texture, floor: Texture) -> bytes:
    def pixel(x: int, y: int) -> Colour:
        tile = y // SIZE * COLUMNS + x // SIZE
        return wall_pixel(MASKS[tile], x % SIZE, y % SIZE, top, face) if tile < len(MASKS) else floor(x % SIZE, y % SIZE)

    across = range(COLUMNS * SIZE)
    return png([bytes(min(255, round(part)) for x in across for part in pixel(x, y)) for y in range(ROWS * SIZE)])


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, textures in THEMES.items():
        (FOLDER / f"{name}.png").write_bytes(atlas(*textures))
    table = {"columns": COLUMNS, "rows": ROWS, "floor_tile": len(MASKS), "wall_masks": MASKS}
    (FOLDER / "layout.json").write_text(json.dumps(table) + "\n")


if __name__ == "__main__":
    main()
