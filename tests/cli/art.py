"""Tilesets and sprites for tests. Each tile is one colour, whose red is its number."""

import struct
import subprocess
import zlib


def png(width, height, colour_at):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = b"".join(b"\0" + b"".join(bytes(colour_at(x, y)) for x in range(width)) for y in range(height))
    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND")


def sheet(columns, rows, side=4, margin=0, spacing=0):
    def colour_at(x, y):
        (column, across), (row, down) = (divmod(each - margin, side + spacing) for each in (x, y))
        is_tile = 0 <= column < columns and 0 <= row < rows and max(across, down) < side
        return (row * columns + column, 200, 9) if is_tile else (255, 0, 255)

    return png(*(2 * margin + count * (side + spacing) - spacing for count in (columns, rows)), colour_at)


def pixels(file):
    """A function from x and y to red, green and blue."""
    data = subprocess.run(["convert", file, "-depth", "8", "rgb:-"], check=True, capture_output=True).stdout
    width = struct.unpack(">I", file.read_bytes()[16:20])[0]
    return lambda x, y: tuple(data[3 * (y * width + x):][:3])


def wang_tiles(tile_of_mask):
    """The second terrain is wall, and tile 15 is all of the first."""
    walls = [(tile, [2 if mask >> way & 1 else 0 for way in range(8)]) for mask, tile in tile_of_mask.items()]
    return [(15, [1] * 8), *walls]


def tsx(image, kind, tile_of_mask, margin=0, spacing=0):
    tiles = "".join(
        f'<wangtile tileid="{tile}" wangid="{",".join(map(str, ways))}"/>\n' for tile, ways in wang_tiles(tile_of_mask)
    )
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.10" name="keep" tilewidth="4" tileheight="4" margin="{margin}" spacing="{spacing}">\n'
        f'<image source="{image}"/>\n<wangsets><wangset name="Keep" type="{kind}">\n'
        f'<wangcolor name="Grass"/><wangcolor name="Stone wall"/>\n{tiles}</wangset></wangsets></tileset>\n'
    )


def tsj(image, kind, tile_of_mask, margin=0, spacing=0):
    tiles = [{"tileid": tile, "wangid": ways} for tile, ways in wang_tiles(tile_of_mask)]
    terrains = [
        {"name": "Keep", "type": kind, "colors": [{"name": "Grass"}, {"name": "Stone wall"}], "wangtiles": tiles}
    ]
    return {
        "type": "tileset",
        "tilewidth": 4,
        "tileheight": 4,
        "margin": margin,
        "spacing": spacing,
        "image": image,
        "wangsets": terrains,
    }
