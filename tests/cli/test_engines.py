import csv
import json
import os
import re
import subprocess
import unittest
import xml.etree.ElementTree as xml
from collections import Counter

from program import ProgramTest
from tools import ROOT

AWKWARD = '=1+1 <b> & "地牢", x'


class Tiled(ProgramTest):
    def tiled(self, *words):
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder)}
        subprocess.run(words, cwd=self.folder, env=environment, check=True, capture_output=True, timeout=120)

    def pixels(self, name, *steps):
        command = ["convert", name, *steps, "-background", "#101318", "-flatten", "-depth", "8", "rgb:-"]
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True).stdout

    def as_tiled_reads_it(self, name):
        self.tiled("tiled", "--export-map", "json", name, "read.json")
        return json.loads((self.folder / "read.json").read_text(encoding="utf-8"))

    def test_an_export_never_replaces_the_presets_own_tileset(self):
        art = (ROOT / "assets/tilesets/ice.png").read_bytes()
        (self.folder / "crypt-tiles.png").write_bytes(art)
        (self.folder / "p.json").write_text('{"generator": "dungeon", "params": {"themes": [{"name": "ice", "tileset": "crypt-tiles.png"}]}}')
        for output in ("crypt.tmx", "crypt-tiles.png"):
            self.assertIn("crypt-tiles.png: this is a preset or a file that one uses", self.call(f"generate p.json -o {output}", 2).stderr)
        self.assertEqual((self.folder / "crypt-tiles.png").read_bytes(), art)

    def test_tiled_draws_a_floor_exactly_as_our_preview_does(self):
        self.call("generate dungeon/depths -o ours.png --floor 2 --layers preview --cell-size 32")
        for kind in ("tmx", "tmj"):
            self.call(f"generate dungeon/depths -o map.{kind}")
            self.tiled("tmxrasterizer", "--show-layer", "floor", "--show-layer", "walls", f"map-floor2.{kind}", "theirs.png")
            self.assertTrue(self.pixels("theirs.png") == self.pixels("ours.png"), kind)

    def test_both_forms_are_one_map_to_tiled_for_every_generator(self):
        for words, layer in (("dungeon/castle", "entities"), ("flow/temple", "entities"), ("run", "platforms"), ("rings/skill_tree --set path_count=2", "elements")):
            maps = []
            for kind in ("tmx", "tmj"):
                self.call(f"generate {words} -o map.{kind}")
                maps.append(self.as_tiled_reads_it(f"map.{kind}"))
            self.assertTrue(maps[0] == maps[1], words)
            self.assertGreater(len(next(each for each in maps[0]["layers"] if each["name"] == layer)["objects"]), 10)
            self.tiled("tmxrasterizer", "map.tmx", "map.png")
            self.assertGreater(len(set(self.pixels("map.png"))), 5, words)

    def test_objects_wang_sets_and_a_designers_text(self):
        words = ["generate", "dungeon/castle", "--set", f"enemy_class={AWKWARD}"]
        floor = self.json(words)["dungeon"]["floors"][0]
        self.call([*words, "-o", "a & b.tmx"])
        read = self.as_tiled_reads_it("a & b.tmx")
        layers = {layer["name"]: layer for layer in read["layers"]}
        found = [(each["type"], each["name"], each["x"] / 32, each["y"] / 32) for each in layers["entities"]["objects"]]
        self.assertEqual(found, [(each["type"], each["class"], each["x"], each["y"]) for each in floor["entities"]])
        self.assertEqual([each["width"] / 32 for each in layers["rooms"]["objects"]], [each["width"] for each in floor["rooms"]])
        sides = {tile["tileid"] + 1: tile["wangid"] for each in read["tilesets"][0]["wangsets"] for tile in each["wangtiles"]}
        for cell, mask in zip(floor["walls"]["cells"], floor["walls"]["masks"]):
            self.assertEqual(sides.get(layers["walls"]["data"][cell], [0] * 8), [mask >> way & 1 for way in range(8)])
        self.assertEqual(xml.parse(self.folder / "a & b.tmx").find(".//image").get("source"), "a & b-tiles.png")

    def shapes(self, read):
        """For each global id, the tile's collision boxes, and whether each is one-way."""
        return {
            tile["id"] + 1: [(*(box[key] for key in ("x", "y", "width", "height")), "properties" in box) for box in tile["objectgroup"]["objects"]]
            for tile in read["tilesets"][0]["tiles"] if "objectgroup" in tile
        }

    def test_walls_collide_and_every_object_is_a_trigger(self):
        for words in ("run", "rings --set path_count=1 --set links=true", "dungeon/castle"):
            self.call(f"generate {words} -o map.tmx")
            read = self.as_tiled_reads_it("map.tmx")
            for each in (each for layer in read["layers"] for each in layer.get("objects", [])):
                properties = {field["name"]: field["value"] for field in each["properties"]}
                self.assertEqual((properties["godot_node_type"], properties["unity:IsTrigger"]), ("area", True))
        shapes = self.shapes(read)
        used = {layer["name"]: set(layer.get("data", [])) - {0} for layer in read["layers"]}
        self.assertEqual({tuple(shapes[tile]) for tile in used["walls"]}, {((0, 0, 32, 32, False),)})
        self.assertFalse(used["floor"] & set(shapes))

    def test_a_runs_tiles_collide_exactly_where_its_platforms_do(self):
        self.call("generate run/gauntlet -o map.tmx")
        read = self.as_tiled_reads_it("map.tmx")
        layers, shapes = {layer["name"]: layer for layer in read["layers"]}, self.shapes(read)
        boxes = [(16 * (cell % read["width"]) + x, 16 * (cell // read["width"]) + y, *rest) for cell, tile in enumerate(layers["tiles"]["data"]) for x, y, *rest in shapes.get(tile, [])]
        platforms = layers["platforms"]["objects"]
        solids = [[each[key] for key in ("x", "y", "width", "height")] for each in platforms if each["type"] == "solid"]
        for x, y, width, height, _ in (box for box in boxes if not box[4]):
            self.assertTrue(any(a - 0.001 <= x and b - 0.001 <= y and x + width <= a + w + 0.001 and y + height <= b + h + 0.001 for a, b, w, h in solids), (x, y))
        self.assertAlmostEqual(sum(box[2] * box[3] for box in boxes if not box[4]), sum(w * h for _, _, w, h in solids), places=1)
        tops = Counter()
        for each in platforms:
            tops[round(each["y"], 2)] += each["width"] * (each["type"] == "one_way")
        self.assertGreater(sum(tops.values()), 0)
        for _, y, width, _, one_way in boxes:
            tops[round(y, 2)] -= width * one_way
        self.assertLess(max(map(abs, tops.values())), 0.01)

    def test_a_missing_tileset_or_no_file_is_refused_and_nothing_is_written(self):
        themes = 'themes=[{"name":"a","tileset":"gone.png"}]'
        self.assertIn("gone.png", self.call(["generate", "dungeon", "--set", themes, "-o", "m.tmx"], 2).stderr)
        self.assertIn("-o FILE.tmx", self.call("generate dungeon --format tmx", 2).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])


class Instances(ProgramTest):
    def placed(self, words):
        found = self.json(f"generate {words} --format instances")
        groups = [(chunk, group) for chunk in found["chunks"] for group in chunk["groups"]]
        return found, [(chunk, group["piece"], *group["positions"][3 * i : 3 * i + 3]) for chunk, group in groups for i in range(group["count"])]

    def test_each_cell_and_entity_stands_where_the_level_has_it(self):
        floors = self.json("generate dungeon/depths")["dungeon"]["floors"]
        found, placed = self.placed("dungeon/depths --tile-size 2 --floor-height 4 --chunk-size 16")
        expected = Counter()
        for number, floor in enumerate(floors):
            cells = [(x, y) for y, row in enumerate(floor["cells"]) for x, cell in enumerate(row) if cell != " "]
            expected.update((2 * x + 1, -8 * number, -2 * y - 1) for x, y in cells + [(each["x"], each["y"]) for each in floor["entities"] + floor["doorways"]])
            free = sum(cell in ".,+" for row in floor["cells"] for cell in row) - sum(each["blocking"] for each in floor["entities"])
            marks = Counter("".join(found["walkability"][number]["rows"]))
            self.assertEqual((marks["1"] + marks["2"] + marks["3"], marks["2"]), (free, 1))
        self.assertEqual(Counter(each[2:] for each in placed), expected)
        self.assertTrue(all((chunk["x"], chunk["y"]) == (x // 32, -z // 32) for chunk, _, x, _, z in placed))

    def test_the_up_axis_and_the_other_generators(self):
        boss = next(each for each in self.json("generate rings")["rings"]["elements"] if each["type"] == "boss")
        self.assertIn(("boss", boss["x"], boss["y"], 0), [each[1:] for each in self.placed("rings --up z")[1]])
        room = self.json("generate run")["run"]["levels"][0]["rooms"][-1]
        self.assertIn(("boss", room["x"], room["y"], 0), [each[1:] for each in self.placed("run")[1]])
        self.assertIn("does not apply", self.call("generate rings --up z", 2).stderr)


class Unreal(ProgramTest):
    def table(self, words):
        self.call([*words, "-o", "t.csv"])
        with open(self.folder / "t.csv", newline="", encoding="utf-8") as file:
            return self.json([*words, "--format", "unreal-json"]), list(csv.DictReader(file))

    def fields(self, header):
        return re.findall(r"^    \S+ (\w+)(?: = \w+)?;$", (self.folder / header).read_text().split("FTableRowBase")[1], re.MULTILINE)

    def test_a_spawn_list_matches_its_struct_and_holds_no_formula(self):
        words = ["generate", "dungeon", "--set", f"boss_class={AWKWARD}"]
        boss = next(each for each in self.json(words)["dungeon"]["floors"][0]["entities"] if each["type"] == "boss")
        rows, cells = self.table(words)
        self.assertEqual(len({row["Name"] for row in rows}), len(cells))
        self.assertEqual([list(rows[0]), list(cells[0])], [["Name", *self.fields("StagesmithSpawnRow.h")]] * 2)
        row, cell = next(pair for pair in zip(rows, cells) if pair[0]["Type"] == "boss")
        self.assertEqual((row["X"], row["Y"], row["Yaw"]), (100 * boss["x"] + 50, 100 * boss["y"] + 50, boss["rotation"]))
        self.assertEqual((row["ClassName"], cell["ClassName"]), (AWKWARD, "'" + AWKWARD))

    def test_an_actor_faces_as_its_entity_does_and_a_room_has_its_width(self):
        rows, _ = self.table(["generate", "dungeon/castle"])
        # North is -Y, and an actor's yaw runs from +X towards +Y.
        self.assertEqual({(row["Yaw"], row["ActorYaw"]) for row in rows}, {(0, 270), (90, 0), (180, 90), (270, 180)})
        widths = {room["asset_key"]: 100 * room["width"] for room in self.json("generate run")["run"]["prototypes"]}
        rows, _ = self.table(["generate", "run"])
        self.assertEqual({(row["ClassName"], row["Width"], row["ActorYaw"]) for row in rows}, {(*each, 0) for each in widths.items()})

    def test_an_empty_array_is_an_empty_cell(self):
        (row,), (cells,) = self.table(["generate", "dungeon", "--table", "preset"])
        self.assertEqual((row["Pins"], cells["Pins"]), ([], ""))

    def test_a_row_of_version_1_has_a_later_column_only_when_it_is_used(self):
        (row,), _ = self.table(["generate", "dungeon", "--table", "preset"])
        self.assertFalse({"Edits", "Encounters"} & set(row))
        (used,), _ = self.table(["generate", "dungeon", "--table", "preset", "--set", "separate_corridors=true"])
        self.assertEqual(set(used) - set(row), {"SeparateCorridors"})

    def test_a_preset_row_has_every_parameter(self):
        for generator in ("dungeon", "run", "rings"):
            (row,), (cells,) = self.table(["generate", f"{generator}@2", "--table", "preset", "--seed", "4000000000"])
            self.assertEqual([list(row), list(cells)], [["Name", *self.fields(f"Stagesmith{generator.title()}V2PresetRow.h")]] * 2)
            self.assertEqual(len(row), 5 + len(self.json(f"generate {generator}@2 --format preset")["params"]))
        self.assertEqual((row["Seed"], row["Bands"][0]["Type"]), (4000000000, "enemy"))
        self.assertTrue(cells["Bands"].startswith('((Type="enemy",From=0,To=0.65,'))


if __name__ == "__main__":
    unittest.main()
