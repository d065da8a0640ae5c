import json
import os
import random
import subprocess
import unittest

from program import ProgramTest
from template_maps import FLOW, HALL, HEIGHT, LIBRARY, ROWS, WIDTH, ldtk, tmx

USES = "--floor Floor --wall Walls --pit Pits --door Door --entity Chest=chest"


class Import(ProgramTest):
    def imported(self, name="templates.json"):
        return json.loads((self.folder / name).read_text(encoding="utf-8"))["templates"]

    def run_tool(self, *words, **how):
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder)}
        done = subprocess.run(words, cwd=self.folder, env=environment, check=True, capture_output=True, **how)
        return done.stdout

    def test_tiled_and_ldtk_give_the_same_room(self):
        self.write("hall.tmx", tmx())
        self.write("hall.ldtk", ldtk())
        self.call(f"templates import hall.tmx {USES} -o tiled.json")
        self.call("templates import hall.ldtk --floor floor --wall wall --pit pit --door Door --entity Chest=chest "
                  "-o ldtk.json")
        for name in ("tiled.json", "ldtk.json"):
            (room,) = self.imported(name)
            self.assertEqual(room["cells"], ROWS)
            doors = [(door["x"], door["y"], door["width"], door["opening"]) for door in room["doors"]]
            self.assertEqual(doors, [(1, 0, 5, 1), (0, 3, 1, 1), (2, 5, 1, 1)])
            self.assertEqual([(each["type"], each["x"], each["y"]) for each in room["entities"]], [("chest", 5, 3)])
            self.assertEqual(room["tilesets"][0]["image"], "art.png")
            self.call(f"templates check {name}")
        self.assertEqual(self.imported("tiled.json")[0]["entities"][0]["chance"], 0.5)
        self.assertEqual(self.imported("ldtk.json")[0]["layers"][0]["tiles"][WIDTH + 1], 0x80000000 + 10)

    def test_a_second_import_redraws_a_template_and_keeps_its_settings(self):
        self.write("templates.json", LIBRARY | {"templates": [HALL | {"weight": 4, "entities": []}]})
        self.write("hall.tmx", tmx().replace('<property name="tags" value="normal, start"/>', ""))
        self.call(f"templates import hall.tmx {USES} -o templates.json")
        (room,) = self.imported()
        self.assertEqual((room["weight"], room["rotate"], len(room["entities"])), (4, True, 1))

    def test_an_ignored_layer_is_ignored_whole(self):
        self.write("hall.tmx", tmx())
        self.call(f"templates import hall.tmx {USES} --ignore Things -o templates.json")
        self.assertEqual(self.imported()[0]["entities"], [])

    def test_a_wrong_name_lists_the_maps_own_and_writes_nothing(self):
        self.write("hall.tmx", tmx())
        self.assertIn("Walls", self.call("templates import hall.tmx --floor Flor -o templates.json", 2).stderr)
        self.assertFalse((self.folder / "templates.json").exists())

    def test_tiled_draws_each_rooms_own_art_turned_with_it(self):
        noise = random.Random(1).randbytes(128 * 96 * 3)
        self.run_tool("convert", "-size", "128x96", "-depth", "8", "rgb:-", "PNG24:art.png", input=noise)
        self.write("hall.tmx", tmx())
        self.call(f"templates import hall.tmx {USES} --rotate --mirror -o templates.json")
        nodes = [{"name": "In", "type": "start"}, {"name": "Wing", "count_min": 80, "count_max": 80}]
        params = {"templates": "templates.json", "nodes": nodes, "links": [{"a": "In", "b": "Wing"}], "corridor_min": 3}
        self.write("p.json", {"generator": "flow", "params": params})
        (self.folder / "out").mkdir()
        self.call("generate p.json -o out/level.tmx")
        self.run_tool("tmxrasterizer", "hall.tmx", "--hide-layer", "Things", "hall.png")
        hidden = [word for name in ("rooms", "entities", "doorways") for word in ("--hide-layer", name)]
        self.run_tool("tmxrasterizer", *hidden, "out/level.tmx", "level.png")
        floor = self.json("generate p.json")["flow"]["floors"][0]
        rooms = {(room["rotation"], room["mirrored"]): room for room in floor["rooms"]}
        self.assertEqual(len(rooms), 8)
        # The template's first three rows of floor, which no passage changes.
        inside = f"{16 * (WIDTH - 2)}x{16 * (HEIGHT - 3)}+16+16"
        for (rotation, mirrored), room in rooms.items():
            box = f"{16 * room['width']}x{16 * room['height']}+{16 * room['x']}+{16 * room['y']}"
            back = ["-rotate", str(-rotation), *["-flop"] * mirrored, "+repage", "-crop", inside.replace("+16", "+0")]
            self.assertTrue(
                self.run_tool("convert", "level.png", "-crop", box, "+repage", *back, "-depth", "8", "rgb:-")
                == self.run_tool("convert", "hall.png", "-crop", inside, "-depth", "8", "rgb:-"),
                (rotation, mirrored))


class Libraries(ProgramTest):
    def test_check_names_each_template_that_cannot_be_used(self):
        self.call("templates check")
        leaky = HALL | {"id": "leaky", "cells": [ROWS[0], "......#", *ROWS[2:]]}
        self.write("templates.json", LIBRARY | {"templates": [HALL, leaky]})
        done = self.call("templates check templates.json", 1)
        self.assertIn("'leaky'", done.stdout + done.stderr)

    def test_input_past_a_limit_is_refused(self):
        for change, words in (
            ({"cells": ["#" * 257], "layers": []}, "256"),
            ({"doors": [{"x": 0, "y": 1}] * 65}, "64"),
            ({"entities": [{"type": "chest", "x": 1, "y": 1}] * 1001}, "000"),
            ({"layers": [{"name": "short", "tiles": [1]}]}, "tiles"),
        ):
            self.write("templates.json", LIBRARY | {"templates": [HALL | change]})
            self.assertIn(words, self.call("templates check templates.json", 2).stderr)
        self.write("templates.json", LIBRARY | {"templates": [{"id": f"t{n}", "shape": "l"} for n in range(2001)]})
        self.assertIn("000", self.call("templates check templates.json", 2).stderr)

    def test_a_library_as_people_save_it_gives_the_same_level(self):
        self.write("carried.json", FLOW)
        self.write("p.json", {"generator": "flow", "params": FLOW["params"] | {"templates": "templates.json"}})
        expected = self.json("generate carried.json")["hash"]
        clean = json.dumps(LIBRARY, indent=1)
        for saved in (
            clean.replace("\n", "\r\n").encode("utf-8-sig"),
            clean.encode("utf-16"),
            ("// ours\n" + clean.replace('#####  "', '#####",')).encode(),
            clean.replace('"normal"', '"Normal"').encode(),
        ):
            self.write("templates.json", saved)
            self.assertEqual(self.json("generate p.json")["hash"], expected, saved[:20])

    def test_an_exported_level_carries_its_templates(self):
        self.write("templates.json", LIBRARY)
        self.write("p.json", {"generator": "flow", "params": FLOW["params"] | {"templates": "templates.json"}})
        expected = self.json("generate p.json")["hash"]
        for name in ("level.json", "level.png"):
            self.call(f"generate p.json -o {name}")
        (self.folder / "templates.json").unlink()
        for name in ("level.json", "level.png"):
            self.assertEqual(self.json(f"generate {name}")["hash"], expected)


if __name__ == "__main__":
    unittest.main()
