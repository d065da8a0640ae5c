"""Every export carries slopes, springs, moving platforms and markers."""

import csv
import json
import os
import random
import subprocess
import unittest

from imports import ImportTest, is_ground, markers, parts
from samples import RUN, RUN_WITH_EVERY_PART

OBJECTS = (
    "--ignore tiles --solid solid --one-way one_way --slope-up slope_up --slope-down slope_down --spring spring "
    "--enemy enemy --pickup pickup"
)


class PlatformExports(ImportTest):
    def setUp(self):
        super().setUp()
        self.use(RUN_WITH_EVERY_PART)

    def use(self, preset):
        """`self.level` is the first level as one room. Every room is level with the first."""
        self.write("p.json", preset)
        run = self.json("generate p.json")["run"]
        used = {each["id"]: each for each in run["prototypes"]}
        self.level = {
            key: [
                each | {"x": round(each["x"] + room["x"], 3)}
                for room in run["levels"][0]["rooms"]
                for each in used[room["prototype"]].get(key, [])
            ]
            for key in ("platforms", "markers")
        }

    def test_tiled_reads_both_forms_alike_and_they_import_with_the_same_shapes(self):
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder)}
        for form in ("tmx", "tmj"):
            self.call(f"generate p.json -o map.{form}")
            subprocess.run(
                ["tiled", "--export-map", "json", f"map.{form}", f"{form}.json"], cwd=self.folder, env=environment,
                check=True, capture_output=True
            )
        self.assertEqual(*((self.folder / f"{form}.json").read_text() for form in ("tmx", "tmj")))
        floors = {part for part in parts(self.level) if part[2] == 0}
        for name in ("map.tmx", "map.tmj", "tmx.json"):
            room = self.import_anew(None, OBJECTS, name)
            self.assertEqual(parts(room), parts(self.level) - floors | {("solid", 0, 0, 60, 1)})
            self.assertEqual((markers(room), self.rules), (markers(self.level), {"left-out"}))

    def test_the_tiles_collide_as_any_slopes_do_and_hold_no_moving_platform(self):
        rng = random.Random(1)
        preset = json.loads(json.dumps(RUN_WITH_EVERY_PART))
        for room in preset["library_rooms"]:
            for slope in room["platforms"][2:4]:
                slope |= {key: round(slope[key] + rng.uniform(-0.45, 0.2), 3) for key in ("x", "y", "width", "height")}
        self.use(preset)
        self.call("generate p.json -o map.tmx")
        room = self.import_anew(None, "--solid tiles --tile-shapes", "map.tmx")
        for x, y in ((rng.uniform(0, 60), rng.uniform(5, 12)) for _ in range(6000)):
            around = {is_ground(self.level, x + aside, y + up) for aside in (-0.003, 0.003) for up in (-0.003, 0.003)}
            self.assertIn(is_ground(room, x, y), around, (x, y))
        self.assertEqual({y + height for kind, _, y, _, height in parts(room) if kind == "one_way"}, {2.5})

    def test_instances_have_travels_and_launches_in_the_engines_axes(self):
        for up, travel in (("y", [-4, 5, 0]), ("z", [-4, 0, 5])):
            (chunk,) = self.json(f"generate p.json --format instances --tile-size 2 --up {up}")["chunks"]
            groups = {(group["piece"], group["class"]): group for group in chunk["groups"]}
            self.assertEqual(groups["moving_platform", "one_way"]["travels"], travel * 5)
            self.assertEqual(groups["spring", ""]["launches"], [7] * 5)
        self.assertEqual(
            [groups[key]["positions"][:3] for key in (("pickup", "Coin"), ("enemy", ""))], [[5, 0, 3.5], [16, 0, 2]]
        )
        self.assertEqual((groups["slope_up", ""]["sizes"][:3], groups["solid", ""]["count"]), ([6.5, 2, 3], 5))
        self.assertFalse({"travels", "launches"} & set(groups["solid", ""]))

    def test_unreal_gets_a_wider_struct_only_for_a_level_that_needs_it(self):
        rows = self.json("generate p.json --format unreal-json")
        found = [
            [row[key] for key in ("Type", "ClassName", "X", "Z", "Width", "Height", "Launch", "TravelX", "TravelZ")]
            for row in rows[:8]
        ]
        self.assertEqual(
            found,
            [
                ["start", "rooms/start", 0, 0, 1200, 0, 0, 0, 0], ["slope_up", "", 212.5, 700, 325, 150, 0, 0, 0],
                ["slope_down", "", 475, 737.5, 150, 275, 0, 0, 0], ["spring", "", 750, 625, 100, 50, 350, 0, 0],
                ["moving_platform", "one_way", 1000, 725, 200, 50, 0, -200, 250],
                ["moving_platform", "solid", 200, 1050, 200, 100, 0, 300, 0],
                ["enemy", "", 800, 100, 100, 100, 0, 0, 0], ["pickup", "Coin", 250, 175, 100, 100, 0, 0, 0]
            ]
        )
        self.call("generate p.json -o t.csv")
        self.assertIn("double TravelZ", (self.folder / "StagesmithPlatformSpawnRow.h").read_text())
        self.use(RUN)
        self.assertEqual(list(self.json("generate p.json --format unreal-json")[0])[-1], "ActorYaw")

    def test_a_markers_class_stays_text(self):
        awkward = '=1+1 <b> & "地牢", x'
        self.use(json.loads(json.dumps(RUN_WITH_EVERY_PART).replace('"Coin"', json.dumps(awkward))))
        self.call("generate p.json -o t.csv")
        with open(self.folder / "t.csv", newline="", encoding="utf-8") as file:
            self.assertIn("'" + awkward, [row["ClassName"] for row in csv.DictReader(file)])
        for form in ("tmx", "tmj"):
            self.call(f"generate p.json -o map.{form}")
            self.assertEqual(markers(self.import_anew(None, OBJECTS, f"map.{form}"))[1][1], awkward)


if __name__ == "__main__":
    unittest.main()
