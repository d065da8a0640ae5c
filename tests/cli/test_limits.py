"""Input past the limits is refused in little memory, our own largest files are not, and long work can be stopped."""

import json
import os
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

import samples
from maps import ldtk_level, tiled_json, tmx
from program import PROGRAM
from readers import KINDS, Kind, ReaderTest

MB = 1 << 20
# A fresh, small parent, since a child starts with the memory of the process that forked it.
MEASURE = "import resource, subprocess, sys; subprocess.run(sys.argv[1:]); print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"


class Limits(ReaderTest):
    def measured(self, command):
        """What the command prints, and the most megabytes that it held."""
        done = subprocess.run([sys.executable, "-c", MEASURE, PROGRAM, *command.split()], cwd=self.folder, capture_output=True, text=True, timeout=120)
        return done.stderr, int(done.stdout.split()[-1]) // 1024

    def assert_refused_unread(self, kind, cause):
        told, megabytes = self.measured(kind.command)
        self.assertRegex(told, f"{kind.file}: .*limit of {cause}")
        self.assertLess(megabytes, self.measured("generate run -o small.json")[1] + 20)

    def test_a_huge_file_of_any_kind_is_refused_by_its_size(self):
        preset = {"generator": "dungeon", "params": {"themes": [{"name": "moss", "tileset": "t.png"}]}}
        pictures = {"picture": Kind("l.png", samples.png(1, 1), "generate l.png"),
                    "tileset": Kind("t.png", samples.png(8, 6), "generate p.json -o out.tmx", {"p.json": preset})}
        for name, kind in (self.kinds() | pictures).items():
            with self.subTest(name):
                self.set_out(kind, kind.content)
                os.truncate(self.folder / kind.file, 900 * MB)
                self.assert_refused_unread(kind, r"\d+ MB")

    def test_a_file_of_countless_small_values_is_refused_before_it_is_parsed(self):
        cases = [("rings preset", b"[", b"0,", 30, "16,000,000 values"), ("library", b"[", b"{},", 12, "3,000,000 lists"),
                 ("LDtk", b"[", b"0,", 41, "40,000,000 values"), ("TMX", b"<map>", b"<a/>", 11, "10,000,000 lists")]
        for name, opening, item, millions, cause in cases:
            with self.subTest(name):
                self.set_out(KINDS[name], opening + item * (millions * 1_000_000))
                self.assert_refused_unread(KINDS[name], cause)

    def test_too_many_of_anything_is_refused_with_the_limit(self):
        group = {"type": "group", "name": "g", "layers": []}
        for _ in range(25):
            group = group | {"layers": [group]}
        crowded = samples.room("start") | {"platforms": [0] * 1001}
        cases = [
            ("rings preset", "[" * 100_000, "nested more than 64"),
            ("rings preset", {f"k{i}": 0 for i in range(10_001)}, "more than 10,000 keys"),
            ("rings preset", samples.RINGS | {"requirements": ["element_count>0"] * 1001}, "requirements: .*limit of 1,000"),
            ("rings preset", samples.RINGS | {"favourites": [0] * 100_001}, "favourites: .*limit of 100,000"),
            ("rings preset", {"generator": "rings", "params": {"elements_max": 501}}, "1 to 500"),
            ("dungeon preset", {"generator": "dungeon", "params": {"floor_count": 65}}, "1 to 64"),
            ("dungeon preset", {"generator": "dungeon", "params": {"pins": [{}] * 1001}}, "0 to 1000 rows"),
            ("library", {"rooms": [0] * 2001}, "up to 2,000 rooms"),
            ("library", {"rooms": [crowded]}, "platforms: .*up to 1,000"),
            ("keys", "k" * MB + "\nk", "limit.*1048576 bytes"),
            ("TMX", tmx().replace("Ground", "G" * 1001), "longer than 1,000 bytes"),
            ("Tiled JSON", tiled_json() | {"layers": [group]}, "nested more than 24"),
            ("LDtk", KINDS["LDtk"].content | {"levels": [ldtk_level("A") | {"layerInstances": []}] * 2001}, "more than 2,000 levels"),
        ]
        for name, content, cause in cases:
            with self.subTest(cause):
                self.assert_refused(KINDS[name], content, cause)

    def test_a_grid_or_a_picture_that_is_too_large_is_refused_before_it_is_made(self):
        small = self.measured("generate dungeon -o small.png")[1]
        for options, limit in (("--set width=4096 --set height=4096 --set floor_count=3", "33,554,432"), ("--cell-size 512 -o a.png", "pixels")):
            told, megabytes = self.measured(f"generate dungeon {options}")
            self.assertRegex(told, f"error: .*{limit}")
            self.assertLess(megabytes, small + 20)

    def test_a_level_that_is_too_large_to_parse_still_opens(self):
        self.call("generate dungeon --seed 5 -o l.json")
        level = (self.folder / "l.json").read_bytes()
        padded = level.replace(b'"masks": [', b'"masks": [' + b"0," * 17_000_000)
        self.write("l.json", padded)
        self.assertEqual(self.call("generate l.json").stdout.encode(), level)
        self.assertIn("dungeon.floors.walls.masks is not as it was exported", self.call("verify l.json", 1).stderr)
        cut = padded[:-100]
        self.write("l.json", cut)
        self.assertRegex(self.call("generate l.json", 2).stderr, f"l.json: line {len(cut.splitlines())}: .*cut off")

    def test_a_large_level_must_have_every_field_of_the_first_release(self):
        level = self.json("generate dungeon --seed 5")
        floor = level["dungeon"]["floors"][0]
        # Commas in a comment count towards the limit, and leave the level as it is.
        padding = "/*" + "," * 17_000_000 + "*/"
        for missing, code, told in (("connections", 0, ""), ("connections_complete", 0, ""), ("edges", 1, "floors.edges is missing")):
            del floor[missing]
            self.write("l.json", json.dumps(level).replace('"floors":', f'"floors":{padding}'))
            self.assertIn(told, self.call("verify l.json", code).stderr)

    def test_ctrl_c_stops_a_batch_and_writes_nothing(self):
        self.write("out.csv", "old")
        words = "check dungeon --set width=600 --set height=600 --seeds 10000000 --jobs 2 --csv out.csv".split()
        with subprocess.Popen([PROGRAM, *words], cwd=self.folder, stderr=subprocess.PIPE, text=True) as process:
            # The second thread starts after the handler is in place.
            while process.poll() is None and len(list(Path(f"/proc/{process.pid}/task").iterdir())) < 2:
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            try:
                told = process.communicate(timeout=120)[1]
            finally:
                process.kill()
        self.assertEqual((process.returncode, told, (self.folder / "out.csv").read_text()), (-signal.SIGINT, "Interrupted.\n", "old"))


if __name__ == "__main__":
    unittest.main()
