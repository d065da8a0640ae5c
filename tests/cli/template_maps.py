"""One top-down room with its art, as Tiled and LDtk save it, and a small flow."""

from typing import Any

ROWS = [
    "#######",
    "#.....#",
    "#.~...#",
    "#.....#",
    "#...###",
    "#####  ",
]
WIDTH, HEIGHT = len(ROWS[0]), len(ROWS)
FLIPS = [0, 0x80000000, 0x40000000, 0x20000000, 0xA0000000]

HALL = {
    "id": "hall", "tags": ["normal"], "rotate": True, "mirror": True, "cells": ROWS,
    "doors": [{"x": 1, "y": 0, "width": 5}, {"x": 0, "y": 3}, {"x": 2, "y": 5, "socket": "crawl"}],
    "entities": [{"type": "chest", "x": 5, "y": 3, "chance": 0.5, "class": "Urn"}],
    "tilesets": [{"name": "art", "image": "art.png", "first_id": 1, "tile_count": 2, "columns": 2, "image_width": 32}],
    "layers": [{"name": "floor", "tiles": [1, 2] * (WIDTH * HEIGHT // 2)}],
}
CAVE = {"id": "cave", "tags": ["normal", "start"], "shape": "cave", "width_min": 8, "width_max": 12}
LIBRARY = {"format": "stagesmith-templates", "format_version": 1, "templates": [HALL, CAVE]}
FLOW = {
    "generator": "flow",
    "params": {
        "templates": "custom",
        "nodes": [{"name": "In", "type": "start"}, {"name": "Wing", "count_max": 2, "key": "red"}, {"name": "End"}],
        "links": [{"a": "In", "b": "Wing"}, {"a": "In", "b": "End", "lock": "red"}],
    },
    "library_templates": LIBRARY["templates"],
}


def tiles(letter: str) -> list[int]:
    """Each cell of that letter has a tile of its own, and many are flipped."""
    return [(1 + cell) | FLIPS[cell % len(FLIPS)] if own == letter else 0 for cell, own in enumerate("".join(ROWS))]


def tmx() -> str:
    layers = "".join(
        f'''
 <layer name="{name}" width="{WIDTH}" height="{HEIGHT}">
  <data encoding="csv">{",".join(map(str, tiles(letter)))}</data>
 </layer>'''
        for name, letter in (("Floor", "."), ("Pits", "~"), ("Walls", "#"))
    )
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="{WIDTH}" height="{HEIGHT}" tilewidth="16" tileheight="16">
 <properties><property name="tags" value="normal, start"/></properties>
 <tileset firstgid="1" name="art" tilewidth="16" tileheight="16" tilecount="48" columns="8">
  <image source="art.png" width="128" height="96"/>
 </tileset>{layers}
 <objectgroup name="Things">
  <object id="1" type="Door" x="16" y="0" width="80" height="16"/>
  <object id="2" type="Door" x="0" y="48" width="16" height="16"/>
  <object id="3" type="Door" x="32" y="80" width="16" height="16"/>
  <object id="4" type="Chest" x="88" y="56">
   <properties><property name="chance" value="0.5"/></properties><point/></object>
 </objectgroup>
</map>
"""


def ldtk() -> dict[str, Any]:
    def entity(name: str, x: int, y: int, width: int = 1) -> dict[str, Any]:
        return {"__identifier": name, "px": [16 * x, 16 * y], "__pivot": [0, 0], "width": 16 * width, "height": 16}

    size = {"__gridSize": 16, "__cWid": WIDTH, "__cHei": HEIGHT}
    things = [entity("Door", 1, 0, 5), entity("Door", 0, 3), entity("Door", 2, 5), entity("Chest", 5, 3)]
    layers = [
        {"__identifier": "Things", "__type": "Entities", "entityInstances": things},
        {"__identifier": "Ground", "__type": "IntGrid", "intGridCsv": [" #.~".index(own) for own in "".join(ROWS)],
         "__tilesetDefUid": 1, "autoLayerTiles": [{"px": [16, 16], "t": 9, "f": 1}]} | size,
    ]
    values = [{"value": 1 + at, "identifier": name} for at, name in enumerate(("wall", "floor", "pit"))]
    tileset = {"uid": 1, "identifier": "art", "relPath": "art.png", "pxWid": 128, "pxHei": 96, "tileGridSize": 16,
               "__cWid": 8, "__cHei": 6}
    return {
        "defaultGridSize": 16,
        "defs": {
            "layers": [{"identifier": "Ground", "type": "IntGrid", "gridSize": 16, "intGridValues": values}],
            "entities": [{"identifier": "Door"}, {"identifier": "Chest"}],
            "tilesets": [tileset],
        },
        "levels": [{"identifier": "Hall", "pxWid": 16 * WIDTH, "pxHei": 16 * HEIGHT, "layerInstances": layers}],
    }
