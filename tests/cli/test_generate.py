import struct
import unittest

from program import ProgramTest


class Generate(ProgramTest):
    def test_every_export_reopens_as_the_same_level(self):
        for name in [line.split()[0] for line in self.call("presets").stdout.splitlines()]:
            level = self.json(f"generate {name} --seed 9")
            for output in ("l.json", "l.png", "p.json --format preset"):
                self.call(f"generate {name} --seed 9 -o {output}")
                self.assertEqual(self.json(f"generate {output.split()[0]}"), level)
            self.assertEqual(self.call("verify l.json l.png").stdout, "l.json: ok\nl.png: ok\n")

    def test_a_picture_is_exactly_its_grid_unless_it_has_a_legend(self):
        def size(flags):
            self.call(f"generate dungeon --set width=40 --set height=30 --cell-size 12 -o a.png {flags}")
            return struct.unpack(">II", (self.folder / "a.png").read_bytes()[16:24])

        self.assertEqual(size("--stage rooms"), (480, 360))
        self.assertGreater(size("--legend")[0], 480)

    def test_a_failure_writes_nothing_unless_asked(self):
        failing = "generate dungeon --set room_count_min=35 --set room_count_max=48 --set room_width_min=4 -o out.json"
        self.assertIn("room_count_min", self.call(failing, 1).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])
        self.call(failing + " --keep-failed", 1)
        self.assertIn("failed", self.call("verify out.json", 1).stderr)

    def test_bad_usage_names_the_cause(self):
        cases = {
            "genrate dungeon": "did you mean 'generate'",
            "generate": "PRESET",
            "generate dungeon/cript": "did you mean 'dungeon/crypt'",
            "generate missing.json": "missing.json",
            "generate dungeon --set widht=3": "did you mean 'width'",
            "generate dungeon --set width": "KEY=VALUE",
            "generate dungeon -o a.bmp": ".bmp",
            "generate dungeon --legend": "FILE.png",
            "generate dungeon -o a.png --layers tile": "did you mean 'tiles'",
            "generate dungeon -o a.png --stage zzzzzzz": "corridors",
            "generate dungeon -o no/a.json": "does not exist",
            "params cave": "dungeon",
        }
        for words, expected in cases.items():
            done = self.call(words, 2)
            self.assertIn(expected, done.stderr)
            self.assertEqual((done.stdout, list(self.folder.iterdir())), ("", []))

    def test_a_level_never_replaces_its_own_preset(self):
        self.call("generate dungeon --format preset -o p.json")
        self.assertIn("p.json: this is a preset", self.call("generate p.json -o p.json", 2).stderr)
        self.assertIn("not .png", self.call("generate p.json --format preset -o p.png", 2).stderr)

    def test_seeds_as_people_type_them(self):
        self.assertEqual(self.json("generate dungeon --seed -1")["seed"], 2**32 - 1)
        self.assertEqual(self.json("generate --set width=60 dungeon --seed=010")["seed"], 10)
        seed = self.json("generate dungeon --seed dragon")["seed"]
        self.assertIn(f"seed {seed}", self.call("generate dungeon --seed dragon").stderr)

    def test_a_trace_differs_only_from_the_stage_that_changed(self):
        poor, rich = (self.call(f"trace dungeon --set chest_chance={chance}").stdout.splitlines() for chance in (0, 1))
        # Chests take space from enemies, and the last stage reports the difficulty.
        changed = {line for line in set(poor) ^ set(rich) if "Its hardest has a difficulty" not in line}
        self.assertEqual({line.split(":")[0] for line in changed}, {"contents"})

    def test_params_gives_the_defaults_that_a_preset_gets(self):
        listed = {spec["key"]: spec["default"] for spec in self.json("params dungeon --json")["params"]}
        self.assertEqual(listed, self.json("generate dungeon --format preset")["params"])


if __name__ == "__main__":
    unittest.main()
