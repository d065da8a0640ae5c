#!/usr/bin/env python3
"""Writes the JSON Schemas in assets/schemas from the built command line's parameters. With --check, only compares.

They describe files as Stagesmith writes them. Its own reader is more forgiving.
"""

from __future__ import annotations

import json
import sys
from typing import Any

from generated import GENERATORS, described, write_or_check

Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}
WHOLE: Schema = {"type": "integer"}
NUMBER: Schema = {"type": "number"}
FLAG: Schema = {"type": "boolean"}
SEED: Schema = {"type": "integer", "minimum": 0, "maximum": 2**32 - 1}
HASH: Schema = {"type": "string", "pattern": "^[0-9a-f]{16}$"}


def one_of(words: str) -> Schema:
    return {"enum": words.split()}


def many(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def each(keys: str, schema: Schema) -> dict[str, Schema]:
    return dict.fromkeys(keys.split(), schema)


def record(fields: dict[str, Schema], required: str | None = None, closed: bool = False) -> Schema:
    """A level may gain fields in a later release, so only what Stagesmith reads is closed."""
    schema: Schema = {"type": "object", "properties": fields, "required": list(fields) if required is None else required.split()}
    return schema | {"additionalProperties": False} if closed else schema


def with_later(schema: Schema, fields: dict[str, Schema]) -> Schema:
    """Adds fields to a record that an older file lacks."""
    return schema | {"properties": schema["properties"] | fields}


def for_each_generator(branch: dict[str, Schema], inside: str | None = None) -> Schema:
    """`inside` is the field that holds the preset, if the file is not one itself."""

    def is_for(name: str) -> Schema:
        key, _, version = name.partition("@")
        fields = {"generator": {"const": key}, "generator_version": {"const": int(version or 1)}}
        preset = record(fields, None if version else "generator")
        return record({inside: preset}) if inside else preset

    return {"allOf": [{"if": is_for(name), "then": then} for name, then in branch.items()]}


def parameters(specs: list[dict[str, Any]]) -> Schema:
    def parameter(spec: dict[str, Any]) -> Schema:
        kind = spec["kind"]
        if kind == "table":
            return {"description": spec["help"]} | many(parameters(spec["columns"]))
        schema = {"count": WHOLE, "flag": FLAG, "text": TEXT, "choice": {"enum": spec.get("choices")}}.get(kind, NUMBER)
        limits = {"minimum": spec["min"], "maximum": spec["max"]} if "min" in spec else {}
        return {"description": spec["help"]} | schema | limits | {"default": spec["default"]}

    return record({spec["key"]: parameter(spec) for spec in specs}, "", closed=True)


def head(name: str) -> dict[str, Schema]:
    return {"format": {"const": f"stagesmith-{name}"}, "format_version": {"const": 1}}


ROOM_TYPE = one_of("start combat elite reward shop rest boss")
PLATFORM = record(
    each("x y width height", NUMBER)
    | {"kind": one_of("solid one_way ladder hazard slope_up slope_down spring")}
    | each("launch travel_x travel_y", NUMBER),
    "",
    closed=True,
)
MARKER = record({"type": one_of("enemy pickup"), "class": TEXT} | each("x y", NUMBER), "type x y", closed=True)
PROTOTYPE = record(
    each("id label world asset_key", TEXT)
    | {"type": ROOM_TYPE, "shape": one_of("horizontal platform l_shape t_shape vertical")}
    | each("width height weight", NUMBER)
    | each("min_index max_index", WHOLE)
    | each("entry exit", record(each("x y", NUMBER), closed=True))
    | {"platforms": many(PLATFORM), "markers": many(MARKER)}
    | each("requires_jump requires_vertical_travel", FLAG)
    | {"needs": many(one_of("air_jumps dash_distance wall_jump drop_through fatal_falls")), "grade": one_of("exact hard medium easy")},
    "id world type entry exit platforms",
    closed=True,
)

BOX = each("x y width height", WHOLE)
ROTATION: Schema = {"enum": [0, 90, 180, 270]}
ENTITY_TYPE = one_of(
    "player_start boss key stairs_down stairs_up trapdoor chest enemy trap light decoration centrepiece rubble pillar"
)
ENTITY = record(
    {"type": ENTITY_TYPE, "class": TEXT, "rotation": ROTATION, "blocking": FLAG, "strength": NUMBER} | each("x y room lock", WHOLE)
)
FLOOR = record(
    {"seed": SEED}
    | each("width height", WHOLE)
    | {
        "cells": many(TEXT | {"pattern": "^[ #.,+]*$"}),
        "theme_cells": many(TEXT | {"pattern": "^[ 0-9a-z]*$"}),
        "walls": record(each("cells masks open_masks", many(WHOLE))),
        "rooms": many(
            with_later(record(BOX | each("type theme", TEXT) | each("zone distance", WHOLE) | {"pinned": FLAG}), {"progress": NUMBER})
        ),
        "edges": many(record(each("a b", WHOLE) | {"kind": one_of("tree loop"), "theme": TEXT})),
        "doorways": many(record(BOX | {"rotation": ROTATION, "class": TEXT, "door": FLAG, "lock": WHOLE})),
        "entities": many(with_later(ENTITY, {"item": TEXT})),
        "partitions": many(record(BOX)),
        "connections": many(record(each("a b", WHOLE))),
        "connections_complete": FLAG,
    },
    "seed width height cells theme_cells walls rooms edges doorways entities partitions",
)
CELLS = many(TEXT | {"pattern": "^[ #.~]*$"})
TEMPLATE = record(
    {"id": TEXT, "tags": many(TEXT), "weight": NUMBER, "shape": one_of("drawn rectangle l t cross round cave"), "cells": CELLS}
    | each("rotate mirror furnish", FLAG)
    | each("max_uses width_min width_max height_min height_max", WHOLE)
    | {
        "doors": many(record(BOX | {"opening": WHOLE, "socket": TEXT, "required": FLAG}, "", closed=True)),
        "entities": many(
            record(
                {"type": ENTITY_TYPE, "class": TEXT, "facing": one_of("north east south west"), "chance": NUMBER} | each("x y", WHOLE),
                "type x y",
                closed=True,
            )
        ),
        "tilesets": many(
            record(
                each("name image source", TEXT)
                | each("first_id tile_count columns tile_width tile_height image_width image_height margin spacing", WHOLE),
                "",
                closed=True,
            )
        ),
        "layers": many(record({"name": TEXT, "tiles": many(WHOLE)}, closed=True)),
    },
    "id",
    closed=True,
)


def flow_items(key: str, more: dict[str, Schema]) -> Schema:
    """A list of a dungeon's floor, with the fields that a flow adds to its items."""
    return many(record(FLOOR["properties"][key]["items"]["properties"] | more))


FLOW_FLOOR = record(
    FLOOR["properties"]
    | {
        "cells": many(TEXT | {"pattern": "^[ #.,+~]*$"}),
        "rooms": flow_items(
            "rooms",
            each("node template", TEXT)
            | each("origin_x origin_y", WHOLE)
            | {"rotation": ROTATION, "mirrored": FLAG, "shape": CELLS},
        ),
        "edges": flow_items("edges", {"kind": one_of("door arch secret one_way")} | each("lock length", WHOLE)),
        "doorways": flow_items("doorways", {"room": WHOLE} | each("secret one_way", FLAG)),
        "solution": many(WHOLE),
    }
)
DIFFICULTY = record(each("total_rooms weapon_mod_count world_count synergy_count", WHOLE) | each("upgrade_score purity pressure", NUMBER))
RUN_ROOM = record({"index": WHOLE, "type": ROOM_TYPE, "prototype": TEXT, "difficulty": DIFFICULTY} | each("x y", NUMBER))
ELEMENT = record(
    each("ring reveal_ms unlock_level parent", WHOLE) | each("angle radius x y size health reward", NUMBER) | each("type class", TEXT)
)
CONTENT = {
    "dungeon": record({"tile_size": NUMBER, "themes": many(TEXT), "floors": many(FLOOR)}),
    "flow": record({"tile_size": NUMBER, "floors": many(FLOW_FLOOR), "templates": many(TEMPLATE)} | each("themes keys", many(TEXT))),
    "run": record(
        {
            "prototypes": many(PROTOTYPE),
            "levels": many(record({"world": TEXT, "seed": SEED, "asset_keys": many(TEXT), "rooms": many(RUN_ROOM)})),
        }
    ),
    "rings": record(
        {
            "radii": many(NUMBER),
            "elements": many(with_later(ELEMENT, {"name": TEXT})),
            "paths": many(record({"points": many(record(each("x y", NUMBER)))})),
        }
        | each("links cross_links", many(record(each("a b", WHOLE)))),
        "radii elements paths links",
    ),
}
PROBLEM = record({"severity": one_of("error warning advice"), "params": many(TEXT)} | each("rule message remedy", TEXT))


def schemas() -> dict[str, Schema]:
    known = {key: described(key) for key in GENERATORS}
    generator: Schema = {"enum": [name for name in GENERATORS if "@" not in name]}
    preset_fields = head("preset") | each("name description", TEXT)
    preset_fields |= {"generator": generator, "generator_version": WHOLE, "seed": SEED, "params": {"type": "object"}}
    preset_fields |= {"requirements": many(TEXT), "library_rooms": many(PROTOTYPE), "library_templates": many(TEMPLATE)}
    preset_fields["attempts"] = WHOLE | {"minimum": 1, "maximum": 1000}
    preset_fields["favourites"] = many(record({"seed": SEED} | each("hash note", TEXT), "seed", closed=True))
    sprite = each("class image", TEXT) | each("x y width height", WHOLE) | {"scale": NUMBER}
    preset_fields["sprites"] = many(record(sprite, "class image", closed=True))
    preset = record(preset_fields, "generator", closed=True)
    preset |= for_each_generator({key: record({"params": parameters(known[key]["params"])}, "") for key in GENERATORS})

    def level_of(name: str) -> Schema:
        key = known[name]["generator"]
        content = CONTENT.get(name) or CONTENT.get(key, {"type": "object"})
        return record({"metrics": record({metric["key"]: NUMBER for metric in known[name]["metrics"]}, ""), key: content})

    # The preset inside a level has the preset's schema, which is left out so that each file stands alone.
    level_fields = head("level") | {"generator": generator, "seed": SEED, "hash": HASH, "problems": many(PROBLEM)}
    level = with_later(record(level_fields | each("preset metrics", {"type": "object"})), {"attempt": WHOLE})
    level |= for_each_generator({key: level_of(key) for key in GENERATORS}, "preset")
    rooms = record(head("rooms") | {"rooms": many(PROTOTYPE)}, "rooms", closed=True)
    templates = record(head("templates") | {"templates": many(TEMPLATE)}, "templates", closed=True)
    draft = "https://json-schema.org/draft/2020-12/schema"
    found = {"preset": preset, "level": level, "rooms": rooms, "templates": templates}
    return {name: {"$schema": draft, "title": f"stagesmith-{name}"} | schema for name, schema in found.items()}


def main() -> int:
    return write_or_check({f"assets/schemas/{name}.schema.json": json.dumps(schema, indent=1, ensure_ascii=False) + "\n" for name, schema in schemas().items()})


if __name__ == "__main__":
    sys.exit(main())
