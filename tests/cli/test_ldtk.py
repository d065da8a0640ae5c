import json
import re
import unittest

from program import ProgramTest
from tools import ROOT

MASKS = json.loads((ROOT / "assets/tilesets/layout.json").read_text())["wall_masks"]


class Ldtk(ProgramTest):
    def export(self, words):
        self.call(f"generate {words} -o level.ldtk")
        return json.loads((self.folder / "level.ldtk").read_text(encoding="utf-8"))

    def test_each_floor_has_its_cells_tiles_rooms_and_entities(self):
        for words, key in (('dungeon/depths@2 --set boss_class=魔王"', "dungeon"), ("flow/temple", "flow")):
            levels, floors = self.export(words)["levels"], self.json(f"generate {words}")[key]["floors"]
            self.assertEqual(len(levels), len(floors))
            for level, floor in zip(levels, floors):
                layers = {layer["__identifier"]: layer for layer in level["layerInstances"]}
                self.assertEqual(
                    "".join(" #.,+~"[value] for value in layers["Cells"]["intGridCsv"]), "".join(floor["cells"])
                )
                tiles = {tile["d"][0]: tile["t"] for tile in layers["Tiles"]["gridTiles"]}
                self.assertEqual([MASKS[tiles[cell] % 48] for cell in floor["walls"]["cells"]], floor["walls"]["masks"])
                self.assertEqual(
                    [(each["__grid"], each["width"] // 32) for each in layers["Rooms"]["entityInstances"]],
                    [([room["x"], room["y"]], room["width"]) for room in floor["rooms"]],
                )
                found = [
                    (each["__identifier"], each["fieldInstances"][0]["__value"], each["__grid"])
                    for each in layers["Entities"]["entityInstances"]
                ]
                self.assertEqual(
                    found,
                    [
                        (each.get("type", "doorway"), each["class"], [each["x"], each["y"]])
                        for each in floor["doorways"] + floor["entities"]
                    ],
                )

    def test_ids_are_unique_and_every_instance_has_its_definition(self):
        project = self.export("dungeon/depths@2")
        whole = json.dumps(project)
        uids = [int(uid) for uid in re.findall(r'"uid": (\d+)', whole)]
        iids = re.findall(r'[iI]id": "([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"', whole)
        self.assertEqual((len(set(uids)), len(set(iids))), (len(uids), whole.count('"iid"') + 1))
        self.assertLess(max(uids), project["nextUid"])
        definitions = {each["uid"]: each for each in project["defs"]["entities"]}
        for entity in project["levels"][1]["layerInstances"][0]["entityInstances"]:
            fields = definitions[entity["defUid"]]["fieldDefs"]
            self.assertEqual(
                [(each["defUid"], each["__type"]) for each in entity["fieldInstances"]],
                [(each["uid"], each["__type"]) for each in fields],
            )
            for field in entity["fieldInstances"]:
                self.assertEqual(
                    [each["params"][0] for each in field["realEditorValues"]] or [None], [field["__value"]]
                )
        self.assertTrue((self.folder / project["defs"]["tilesets"][0]["relPath"]).exists())

    def test_no_other_export_of_the_same_name_changes_its_files(self):
        self.export("dungeon/depths")
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        for output in ("level.tmx", "level.tmj", "level.png", "level.glb", "level.json"):
            self.call(f"generate dungeon/depths -o {output}")
        self.assertEqual({path: path.read_bytes() for path in before}, before)

    def test_our_own_reader_takes_it_and_a_level_with_no_grid_is_refused(self):
        self.export("dungeon/crypt")
        self.assertIn("player_start", self.call("rooms import level.ldtk -o rooms.json", 2).stderr)
        self.assertIn("needs a level on a grid", self.call("generate rings -o other.ldtk", 2).stderr)


if __name__ == "__main__":
    unittest.main()
