"""Compares the constants and JSON keys in the Godot 4 add-on's source with the exports. It does not run the add-on."""

import ast
import json
import re
import struct
import unittest
import zlib

from program import ProgramTest
from tools import ROOT

SOURCE = (ROOT / "app/engines/godot/addons/stagesmith/stagesmith_level.gd").read_text()
CONSTANTS = {
    name: ast.literal_eval(value) for name, value in re.findall(r"^const (\w+) := (\[[^]]*\]|.*)", SOURCE, re.MULTILINE)
}
TILESETS = ROOT / "assets/tilesets"
PRESETS = ("dungeon/depths", "flow/temple")


def keys_read(pattern):
    """The keys that each variable is asked for."""
    keys = {}
    for variable, key in re.findall(pattern, SOURCE):
        keys.setdefault(variable, set()).add(key)
    return keys


def predicted(kind, left, above, corner):
    nearest = min((left, above, corner), key=lambda value: abs(left + above - corner - value))
    return (0, left, above, (left + above) // 2, nearest)[kind]


def pixel_rows(path):
    """The pixels of each row of an 8-bit RGB or RGBA PNG, as RGBA."""
    data = path.read_bytes()
    width, height, depth, colour = struct.unpack(">IIBB", data[16:26])
    step = {(8, 2): 3, (8, 6): 4}[depth, colour]
    packed, at = b"", 8
    while at < len(data):
        size, name = struct.unpack(">I4s", data[at:at + 8])
        packed += data[at + 8:at + 8 + size] if name == b"IDAT" else b""
        at += size + 12
    filtered, stride = zlib.decompress(packed), step * width + 1
    rows = [bytearray(step * (width + 1))]  # One blank row and column, for the filters.
    for start in range(0, height * stride, stride):
        above, row = rows[-1], bytearray(step) + filtered[start + 1:start + stride]
        for i in range(step, len(row)):
            row[i] = (row[i] + predicted(filtered[start], row[i - step], above[i], above[i - step])) % 256
        rows.append(row)
    return [[(*row[i:i + step], 255)[:4] for i in range(step, len(row), step)] for row in rows[1:]]


class GodotAddonTest(ProgramTest):
    def level(self, preset):
        level = self.json(f"generate {preset}")
        return level, level[level["generator"]]

    def test_a_themes_tiles_are_in_the_order_of_the_tilesets(self):
        ours = {"columns": "COLUMNS", "rows": "THEME_ROWS", "floor_tile": "FLOOR_TILE", "wall_masks": "WALL_MASKS"}
        layout = json.loads((TILESETS / "layout.json").read_text())
        self.assertEqual({key: CONSTANTS[name] for key, name in ours.items()}, {key: layout[key] for key in ours})

    def test_the_atlas_has_each_theme_in_order_and_then_the_pit(self):
        for preset in PRESETS:
            level, content = self.level(preset)
            self.call(f"generate {preset} --format tiles -o tiles.png")
            atlas = pixel_rows(self.folder / "tiles.png")
            side = len(atlas[0]) // CONSTANTS["COLUMNS"]
            height = side * CONSTANTS["THEME_ROWS"]
            self.assertEqual(len(atlas), height * len(content["themes"]) + side)
            tilesets = {theme["name"]: theme["tileset"] for theme in level["preset"]["params"]["themes"]}
            for index, theme in enumerate(content["themes"]):
                tileset = pixel_rows(TILESETS / f"{tilesets[theme].removeprefix('builtin:')}.png")
                self.assertTrue(atlas[index * height:(index + 1) * height] == tileset, f"{preset}: {theme}")
            self.assertEqual({pixel[3] for row in atlas[-side:] for pixel in row[:side]}, {255})

    def test_the_keys_that_it_reads_are_exported(self):
        required, optional = keys_read(r'(\w+)\["(\w+)"\](?! = )'), keys_read(r'(\w+)\.get\("(\w+)"')
        found = {}
        for preset in PRESETS:
            level, content = self.level(preset)
            plan = content["floors"][0]
            objects = {
                "root": [level], "content": [content], "plan": [plan], "wall_lists": [plan["walls"]],
                "doorway": plan["doorways"], "fields": plan["doorways"] + plan["entities"],
            }
            self.assertEqual(required.keys() | optional.keys(), objects.keys())
            for variable, examples in objects.items():
                for example in examples:
                    self.assertEqual(required.get(variable, set()) - example.keys(), set(), f"{preset}: {variable}")
                    found.setdefault(variable, set()).update(example)
        for variable, keys in optional.items():
            self.assertEqual(keys - found[variable], set(), variable)

    def test_it_knows_the_letters_masks_and_decimal_fields(self):
        level, content = self.level("flow/temple")
        plan = content["floors"][0]
        self.assertEqual(level["format"], CONSTANTS["LEVEL_FORMAT"])
        cells, themes = "".join(plan["cells"]), "".join(plan["theme_cells"])
        self.assertEqual(set(cells) - set("#.,+"), {CONSTANTS["ROCK"], CONSTANTS["PIT"]})
        self.assertEqual([cell == CONSTANTS["ROCK"] for cell in cells], [theme == " " for theme in themes])
        self.assertEqual([int(letter, 36) for letter in CONSTANTS["THEME_LETTERS"]], list(range(36)))
        self.assertLessEqual(set(plan["walls"]["masks"]), set(CONSTANTS["WALL_MASKS"]))

        things = [thing for preset in PRESETS for plan in self.level(preset)[1]["floors"]
                  for thing in plan["entities"] + plan["doorways"]]
        decimals = {key for thing in things for key, value in thing.items() if isinstance(value, float)}
        self.assertEqual(decimals, set(CONSTANTS["DECIMAL_FIELDS"]))


if __name__ == "__main__":
    unittest.main()
