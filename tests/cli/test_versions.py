"""Runs the command line that also has the tests' own generator, halls, in two versions."""

import csv
import json
import os
import subprocess
import sys
import unittest
import xml.etree.ElementTree as xml
from unittest import mock

import program
from tools import ROOT, run

WITH_HALLS = program.PROGRAM.parent / "with-halls"


@mock.patch.object(program, "PROGRAM", WITH_HALLS / "stagesmith")
class Versions(program.ProgramTest):
    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def test_a_bare_name_is_version_one(self):
        for name, version in (("halls", 1), ("halls@1", 1), ("halls@2", 2)):
            self.assertEqual(self.json(f"generate {name}")["preset"]["generator_version"], version)
            described = self.json(f"params {name} --json")
            self.assertEqual(described["generator_version"], version)
            self.assertEqual("locks_last_room" in [spec["key"] for spec in described["params"]], version == 2)
        self.write("p.json", {"generator": "halls"})
        self.assertEqual(self.json("generate p.json"), self.json("generate halls"))
        self.assertIn("halls@2", self.call("generators").stdout)
        for words in ("generate halls@3", "params halls@3", "generate dungeon/crypt@99"):
            self.assertIn("newer", self.call(words, 2).stderr)

    def test_a_file_whose_name_has_an_at_sign_is_still_a_file(self):
        self.write("halls@2", {"generator": "rings"})
        self.assertEqual(self.json("generate halls@2")["generator"], "rings")

    def test_upgrade_says_what_changes(self):
        done = self.call("generate halls --set radius=5 --apply upgrade")
        self.assertEqual(json.loads(done.stdout), self.json("generate halls@2 --set radius=5"))
        self.assertRegex(done.stderr, "(?s)halls@2.*room_count takes its new default: 6.*locks_last_room is new")
        kept = self.json("generate halls --set room_count=4 --apply upgrade --format preset")
        self.assertEqual(kept["params"]["room_count"], 4)
        again = self.call("generate halls@2 --apply upgrade")
        self.assertIn("nothing changes", again.stderr)
        self.assertEqual(again.stdout, self.call("generate halls@2").stdout)

    def test_two_versions_compare_by_their_keys(self):
        found = self.json("compare halls halls@2 --set room_count=5 --seeds 20 --json")
        self.assertEqual([row["key"] for row in found["params"]], ["generator_version", "locks_last_room"])
        chests = {metric["name"]: metric for metric in found["metrics"]}["chest_count"]
        for side, name in (("before", "halls"), ("after", "halls@2")):
            checked = self.json(f"check {name} --set room_count=5 --seeds 20 --json")
            alone = {metric["name"]: metric for metric in checked["metrics"]}["chest_count"]
            self.assertEqual(chests[side]["mean"], alone["mean"])
        self.assertIn("not in this version", self.call("compare halls@2 halls --seeds 20").stdout)

    def test_every_export_shows_the_same_level(self):
        for name, struct in (("halls", "StagesmithHallsPresetRow"), ("halls@2", "StagesmithHallsV2PresetRow")):
            for file in ("l.json", "l.png", "l.tmx", "l.tmj", "l.csv"):
                self.call(f"generate {name} -o {file}")
            self.call("verify l.json l.png")
            level = json.loads(self.read("l.json"))["halls"]
            cells = "".join(level["cells"])
            classes = [each["class"] for each in level["doorways"] + level["entities"]]

            floor, walls = json.loads(self.read("l.tmj"))["layers"][:2]
            self.assertEqual([tile > 0 for tile in floor["data"]], [cell in ".,+" for cell in cells])
            self.assertEqual([tile > 0 for tile in walls["data"]], [cell == "#" for cell in cells])
            objects = xml.fromstring(self.read("l.tmx")).findall("objectgroup/object")
            self.assertEqual([each.get("name") for each in objects if each.get("type") != "room"], classes)

            instances = self.json(f"generate {name} --format instances")
            groups = instances["chunks"][0]["groups"]
            self.assertEqual(sum(group["count"] for group in groups if group["piece"] == "floor"), cells.count("."))
            self.assertEqual("2" in "".join(instances["walkability"][0]["rows"]), name == "halls@2")

            table = csv.DictReader(self.read("l.csv").splitlines())
            for rows in (self.json(f"generate {name} --format unreal-json"), table):
                self.assertEqual([row["ClassName"] for row in rows], classes)
            self.call(f"generate {name} --table preset -o t.csv")
            self.assertEqual("LocksLastRoom" in self.read(f"{struct}.h"), name == "halls@2")

    def test_the_lab_takes_both_versions(self):
        for name in ("halls", "halls@2"):
            self.call(f"check {name} --seeds 500 --csv c.csv --junit j.xml")
            self.call(f"search {name} --seeds 20 --where chest_count>=3 --limit 2 --sheet s.png --export {name}-found")
            found = list((self.folder / f"{name}-found").iterdir())
            self.assertEqual(len(found), 2)
            self.call(["verify", *found])
            self.assertIn("room_count", self.call(f"suggest {name} --seeds 20 --require chest_count>=3").stdout)

    def test_each_version_has_a_schema_of_its_own(self):
        script = "import json, schemas; print(json.dumps(schemas.schemas()['preset']))"
        environment = os.environ | {"STAGESMITH_BIN": str(WITH_HALLS)}
        self.write("schema.json", run(sys.executable, "-B", "-c", script, cwd=ROOT / "scripts", env=environment).stdout)
        for version, fits in (({"generator_version": 2}, True), ({"generator_version": 1}, False), ({}, False)):
            self.write("p.json", {"generator": "halls", "params": {"locks_last_room": True}} | version)
            command = ["/usr/bin/jsonschema", "-i", "p.json", "schema.json"]
            done = subprocess.run(command, cwd=self.folder, capture_output=True, check=False)
            self.assertEqual(done.returncode == 0, fits, version)


if __name__ == "__main__":
    unittest.main()
