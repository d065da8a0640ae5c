"""One small platformer room, as Tiled and LDtk save it."""

import struct

ROWS = [
    ".............#",  # so that an infinite map, which has no size of its own, is as large
    "..............",
    "..............",
    "..............",
    ".....H####....",
    ".....H####....",
    "...^.H####....",
    "##############",
]
GROUND, LADDER, HAZARD, SLOPE = 1, 2, 3, 4

TILESET = """name="tiles" tilewidth="16" tileheight="16" tilecount="4" columns="4"><image source="missing.png" width="64" height="16"/>
  <tile id="1" type="Ladder"/><tile id="2" type="Spikes"/>
  <tile id="3"><objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile></tileset>"""


def gids():
    return [{"#": GROUND, "H": LADDER, "^": HAZARD, ".": 0}[cell] for cell in "".join(ROWS)]


def zstd_frame(data):
    """One stored block, which any zstd reader takes."""
    return b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(data)) + struct.pack("<I", len(data) << 3 | 1)[:3] + data


def tmx(data=None, more=""):
    data = data or f'<data encoding="csv">\n{",".join(map(str, gids()))}\n</data>'
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="14" height="8" tilewidth="16" tileheight="16" infinite="0">
 <tileset firstgid="1" {TILESET}
 <layer id="1" name="Ground" width="14" height="8">{data}</layer>{more}
</map>
"""


def property_xml(properties):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    return f"<properties>{listed}</properties>"


def drawn_tmx(rows, tiles=None, layer=None, more=""):
    """Each digit of `rows` is a global id. `tiles` has properties by global id, and `layer` those of the layer."""
    described = "".join(f'<tile id="{gid - 1}">{property_xml(own)}</tile>' for gid, own in (tiles or {}).items())
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    data = ",".join("".join(rows).replace(".", "0"))
    return f"""<map version="1.10" orientation="orthogonal" {size} tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="blocks" tilewidth="16" tileheight="16" tilecount="4" columns="4">{described}</tileset>
 <layer id="1" name="Ground" {size}>{property_xml(layer or {})}<data encoding="csv">{data}</data></layer>{more}
</map>
"""


def tiled_json(**layer):
    tiles = [{"id": 1, "class": "Ladder"}, {"id": 2, "type": "Spikes"}]
    return {
        "type": "map", "orientation": "orthogonal", "width": 14, "height": 8, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "missing.png", "tiles": tiles}],
        "layers": [{"type": "tilelayer", "name": "Ground", "width": 14, "height": 8, "data": gids()} | layer],
    }


def ldtk_level(name):
    player = {"__identifier": "Player", "px": [24, 112], "__pivot": [0.5, 1], "width": 12, "height": 24}
    grid = {"__identifier": "Collisions", "__type": "IntGrid", "__gridSize": 16, "__cWid": 14, "__cHei": 8, "intGridCsv": gids()}
    entities = {"__identifier": "Entities", "__type": "Entities", "entityInstances": [player]}
    return {"identifier": name, "pxWid": 224, "pxHei": 128, "layerInstances": [entities, grid]}


def ldtk_project(levels):
    values = [{"value": GROUND, "identifier": "dirt"}, {"value": LADDER, "identifier": "ladder"}, {"value": HAZARD, "identifier": None}]
    layer = {"identifier": "Collisions", "type": "IntGrid", "gridSize": 16, "intGridValues": values}
    return {"defaultGridSize": 16, "defs": {"layers": [layer], "entities": [{"identifier": "Player"}]}, "levels": levels}


FLOOR = (0, 0, 12, 1)


def floor_tmx(more, tileset=""):
    """A floor, 12 by 8 tiles of 16 pixels, and a second tileset from the id 2."""
    return f"""<map orientation="orthogonal" width="12" height="8" tilewidth="16" tileheight="16">
 <tileset firstgid="1" tilewidth="16" tileheight="16"/>
 <tileset firstgid="2" name="more" {tileset or 'tilewidth="16" tileheight="16">'}</tileset>
 {layer({(x, 7): 1 for x in range(12)})}{more}</map>"""


def layer(tiles, attributes=""):
    data = ",".join(str(tiles.get((x, y), 0)) for y in range(8) for x in range(12))
    return f'<layer name="Ground" width="12" height="8" {attributes}><data encoding="csv">{data}</data></layer>'


def objects(*items, name="Ground"):
    return f'<objectgroup name="{name}">{"".join(items)}</objectgroup>'


def shaped_tiles(*shapes, size=16):
    """For floor_tmx(): a tile with each of these collision shapes, from the id 2."""
    tiles = "".join(f'<tile id="{index}"><objectgroup>{shape}</objectgroup></tile>' for index, shape in enumerate(shapes))
    return f'tilewidth="{size}" tileheight="{size}">{tiles}'


def polygon(points, place='x="0" y="0"', form="polygon"):
    return f'<object {place}><{form} points="{points}"/></object>'
