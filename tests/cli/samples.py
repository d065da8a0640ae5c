"""A small, clean file of each kind that Stagesmith reads. Each uses as much of its format as it can."""

import base64
import gzip
import json
import struct
import zlib

from maps import TILESET, gids, ldtk_level, ldtk_project, tiled_json, tmx, zstd_frame

DUNGEON = {
    "format": "stagesmith-preset", "format_version": 1, "name": "Crypte 地牢 🗝", "generator": "dungeon", "generator_version": 1, "seed": 50,
    "params": {
        "width": 24, "height": 20, "room_count_min": 3, "room_count_max": 4, "placement": "scatter", "loop_chance": 0.25, "pins_only": False,
        "pins": [{"floor": 0, "x": 2, "y": 2, "width": 4, "height": 4}],
        "room_types": [{"name": "vault", "count_min": 0, "count_max": 1, "weight": 0.75, "place": "anywhere"}],
        "special_items": [{"room_type": "vault", "kind": "chest", "class": "Coffer"}],
        "themes": [{"name": "moss", "weight": 1.5, "tileset": "builtin:stone"}],
        "theme_weights": [{"room_type": "vault", "theme": "moss", "weight": 2}],
    },
    "requirements": ["room_count>=3"],
    "favourites": [{"seed": 7, "hash": "9f2c41d07be3a856", "note": "wide"}],
}
RINGS = {
    "generator": "rings", "seed": 3,
    "params": {
        "ring_count": 2, "elements_min": 3, "elements_max": 4, "angle_jitter": 0.25, "path_count": 1, "links": True, "cluster_chance": 0.25,
        "types": [{"name": "imp", "class": "Imp", "size": 10.1, "hostile": True, "symbol": "enemy"}],
        "bands": [{"type": "imp", "from": 0, "to": 1, "weight": 1}],
    },
}


def room(kind):
    platforms = [{"x": 0, "y": 0, "width": 12, "height": 1, "kind": "solid"}, {"x": 4, "y": 2.25, "width": 2.1, "height": 0.25, "kind": "one_way"}]
    return {"id": kind, "world": "cave", "type": kind, "shape": "horizontal", "width": 12, "height": 8, "min_index": 1, "asset_key": f"rooms/{kind}",
            "entry": {"x": 1, "y": 1}, "exit": {"x": 11, "y": 1}, "platforms": platforms}


LIBRARY = {"format": "stagesmith-rooms", "format_version": 1, "rooms": [room(kind) for kind in ("start", "combat", "shop", "rest", "boss")]}
RUN_PARAMS = {"level_count": 1, "world_size_min": 1, "room_count_min": 5, "room_count_max": 5, "elite_density": 0, "reward_count_max": 0}
RUN = {"generator": "run", "params": RUN_PARAMS | {"library": "custom"}, "library_rooms": LIBRARY["rooms"]}


def room_with_every_part(kind):
    """The new parts are over a plain floor, so that the room can be crossed whatever they do."""
    whole = room(kind) | {"height": 12}
    whole["platforms"] += [
        {"x": 0.5, "y": 6.25, "width": 3.25, "height": 1.5, "kind": "slope_up"},
        {"x": 4, "y": 6, "width": 1.5, "height": 2.75, "kind": "slope_down"},
        {"x": 7, "y": 6, "width": 1, "height": 0.5, "kind": "spring", "launch": 3.5},
        {"x": 9, "y": 7, "width": 2, "height": 0.5, "kind": "one_way", "travel_x": -2, "travel_y": 2.5},
        {"x": 1, "y": 10, "width": 2, "height": 1, "kind": "solid", "travel_x": 3, "travel_y": 0},
    ]
    return whole | {"markers": [{"type": "enemy", "class": "", "x": 8, "y": 1}, {"type": "pickup", "class": "Coin", "x": 2.5, "y": 1.75}]}


RUN_WITH_EVERY_PART = RUN | {"library_rooms": [room_with_every_part(each["type"]) for each in LIBRARY["rooms"]]}
ASSET_KEYS = [each["asset_key"] for each in LIBRARY["rooms"]]

TSX = f'<?xml version="1.0" encoding="UTF-8"?>\n<tileset version="1.10" {TILESET}'
TSJ = {"type": "tileset", "version": "1.10", "tilewidth": 16, "tileheight": 16, "objectalignment": "bottomleft",
       "tiles": [{"id": 1, "type": "Ladder"}, {"id": 2, "type": "Spikes", "properties": [{"name": "speed", "value": 0}]}]}
TX = '<template>\n <object type="Ground" width="32" height="8"/>\n</template>\n'
TJ = {"type": "template", "object": {"type": "Ground", "width": 32, "height": 8}}


def map_that_uses(tileset, template):
    things = {"type": "objectgroup", "name": "Things", "objects": [{"id": 1, "template": template, "x": 176, "y": 80}]}
    whole = tiled_json()
    return whole | {"version": "1.10", "tilesets": [{"firstgid": 1, "source": tileset}], "layers": [*whole["layers"], things]}


def project_that_uses(level_file):
    return ldtk_project([ldtk_level("Far") | {"layerInstances": None, "externalRelPath": level_file}]) | {"jsonVersion": "1.5.3"}


def packed_maps():
    raw = struct.pack(f"<{len(gids())}I", *gids())
    for compression, data in {"": raw, "zlib": zlib.compress(raw), "gzip": gzip.compress(raw), "zstd": zstd_frame(raw)}.items():
        letters = base64.b64encode(data).decode()
        yield f"b64{compression}.tmx", tmx(f'<data encoding="base64" compression="{compression}">\n {letters}\n</data>')
        yield f"j64{compression}.json", tiled_json(data=letters, encoding="base64", compression=compression)


def png(width, height, rows=None, depth=8, colour=6, interlace=0, chunks=()):
    """`rows` is the unpacked data; by default, that of a white RGBA picture."""
    rows = (b"\0" + b"\xff" * 4 * width) * height if rows is None else rows
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, depth, colour, 0, 0, interlace)
    bodies = [header, *chunks, b"IDAT" + zlib.compress(rows), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body)) for body in bodies)


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content, indent=1, ensure_ascii=False)).encode()
