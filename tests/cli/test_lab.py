import csv
import json
import signal
import subprocess
import time
import unittest
import xml.etree.ElementTree as xml

from program import PROGRAM, ProgramTest


class Lab(ProgramTest):
    def test_check_is_a_gate_and_its_three_reports_agree(self):
        (self.folder / "p.json").write_text(json.dumps({"generator": "dungeon", "name": "A <b> & 龙", "requirements": ["room_count<13"]}))
        report = self.json("check p.json --seeds 80 --json --csv r.csv --junit r.xml", 1)
        rows = list(csv.DictReader((self.folder / "r.csv").read_text().splitlines()))
        self.assertEqual([int(row["seed"]) for row in rows], list(range(1, 81)))
        self.assertEqual(report["failed"], sum(int(row["room_count"]) >= 13 for row in rows))
        case = xml.parse(self.folder / "r.xml").find(".//testcase[failure]")
        self.assertEqual((case.get("classname"), case.get("name")), ("A <b> & 龙", "room_count<13"))
        self.assertEqual(xml.parse(self.folder / "r.xml").find("testsuite").get("errors"), "0")
        self.assertIn("80 of 80 seeds pass", self.call("check dungeon --seeds 80").stdout)

    def test_search_writes_its_matches(self):
        matches = self.json("search dungeon --where room_count>=12 loop_count<3 --limit 3 --json --sheet s.png --export out")["matches"]
        self.assertEqual(len(matches), 3)
        for match in matches:
            self.assertTrue(match["metrics"]["room_count"] >= 12 and match["metrics"]["loop_count"] < 3)
            self.assertEqual(json.loads((self.folder / f"out/dungeon-{match['seed']}.json").read_text())["hash"], match["hash"])
        self.assertEqual((self.folder / "s.png").read_bytes()[1:4], b"PNG")

    def test_a_bad_condition_lists_the_metrics(self):
        self.assertIn("closest_pair", self.call("check rings --require boss_distance>1", 2).stderr)

    def test_an_interrupt_leaves_no_file(self):
        process = subprocess.Popen([PROGRAM, *"check dungeon --seeds 10000000 --csv r.csv".split()], cwd=self.folder, stderr=subprocess.DEVNULL)
        time.sleep(0.5)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(60), -signal.SIGINT)
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
