"""Runs the examples of docs/examples, and compares what they make with the command line's levels."""

import json
import os
import unittest

from program import ProgramTest
from samples import RUN_WITH_EVERY_PART
from tools import BUILD, PRESETS, ROOT, records, run

EXAMPLES = ROOT / "docs/examples"
UNITY = ROOT / "app/engines/unity/Runtime"
CSHARP_EXAMPLE = [*EXAMPLES.glob("csharp/*.cs"), *UNITY.glob("*.cs")]
TILESETS = ROOT / "assets/tilesets"


def spawns(things):
    return [[thing["class"], str(thing["x"]), str(thing["y"])] for thing in things]


def placed_rooms(content, level):
    keys = {prototype["id"]: prototype["asset_key"] for prototype in content["prototypes"]}
    return [[keys[room["prototype"]], str(room["x"]), str(room["y"])] for room in level["rooms"]]


def assert_has_every_part(test, output):
    """The second room of RUN_WITH_EVERY_PART starts at x = 12."""
    for line in ("spawn enemy 20 1", "spawn Coin 14.5 1.75", "slope_up 12.5 6.25 3.25 1.5", "spring 19 6 3.5", "move 21 7 -2 2.5"):
        test.assertIn(line, output.splitlines())


def leaves(value, path=""):
    if not isinstance(value, (dict, list)):
        return [(path, value)]
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return [leaf for key, part in parts for leaf in leaves(part, f"{path}/{key}")]


class CppTest(ProgramTest):
    def test_the_dungeon_is_the_command_lines(self):
        floor = self.json("generate dungeon --seed 42 --set loop_chance=0.35")["dungeon"]["floors"][0]
        output = run(BUILD / "bin/example-dungeon", 42).stdout
        self.assertEqual(output.splitlines()[: floor["height"]], floor["cells"])
        self.assertEqual(records(output, "spawn"), spawns(floor["entities"]))

    def test_a_walk_holds_the_nearby_rooms_and_no_others(self):
        for preset in ("classic", "gauntlet", "stroll"):
            content = self.json(f"generate run/{preset} --seed 5")["run"]
            levels = [placed_rooms(content, level) for level in content["levels"]]
            expected = [
                (room, {near[0] for near in rooms[max(i - 1, 0) : i + 2]}) for rooms in levels for i, room in enumerate(rooms)
            ]
            loaded, entered = set(), []
            for line in run(BUILD / "bin/example-walk-run", PRESETS / f"run/{preset}.json", 5).stdout.splitlines():
                event, *words = line.split()
                if event == "enter":
                    entered.append((words, set(loaded)))
                else:
                    self.assertEqual(words[0] in loaded, event == "unload", line)
                    loaded ^= {words[0]}
            self.assertEqual(entered, expected)
            self.assertEqual(loaded, set())

    def test_a_walk_makes_slopes_springs_moving_platforms_and_markers(self):
        self.write("p.json", RUN_WITH_EVERY_PART)
        assert_has_every_part(self, run(BUILD / "bin/example-walk-run", self.folder / "p.json", 5).stdout)

    def test_a_walk_refuses_another_generators_preset(self):
        self.assertIn("not for a run", run(BUILD / "bin/example-walk-run", PRESETS / "rings/arena.json", 5, code=2).stderr)


class CTest(ProgramTest):
    def test_it_prints_the_level_or_the_error(self):
        output = run(BUILD / "bin/example-c", '{"generator": "rings"}', "moon").stdout
        self.assertEqual(output, self.call("generate rings --seed moon").stdout)
        self.assertIn("rings", run(BUILD / "bin/example-c", '{"generator": "ring"}', 1, code=2).stderr)

    def test_handles_give_the_entities_of_each_seed(self):
        program = BUILD / "bin/example-c-handles"
        output = run(program, '{"generator": "dungeon"}').stdout
        floors = [self.json(f"generate dungeon --seed {seed}")["dungeon"]["floors"][0] for seed in (1, 2, 3)]
        self.assertEqual(records(output, "spawn"), [spawn for floor in floors for spawn in spawns(floor["entities"])])
        self.assertEqual(len(records(run(program, '{"generator": "rings"}').stdout, "level")), 3)
        self.assertIn("rings", run(program, '{"generator": "ring"}', code=2).stderr)


class CSharpTest(ProgramTest):
    def compile(self, *sources):
        run("mcs", "-warnaserror", f"-out:{self.folder / 'example.exe'}", *sources)

    def mono(self, *words, code=0):
        environment = os.environ | {"LD_LIBRARY_PATH": str(BUILD / "lib"), "LC_ALL": "C.UTF-8"}
        return run("mono", "example.exe", *words, code=code, cwd=self.folder, env=environment)

    def test_it_spawns_what_each_generator_made(self):
        self.compile(*CSHARP_EXAMPLE)
        expected_from = {
            "dungeon": lambda content: spawns(content["floors"][0]["entities"]),
            "flow": lambda content: spawns(content["floors"][0]["entities"]),
            "run": lambda content: placed_rooms(content, content["levels"][0]),
            "rings": lambda content: spawns(content["elements"]),
        }
        for generator, expected in expected_from.items():
            params = {"boss_class": '魔王"\\'} if generator == "dungeon" else {}
            preset = json.dumps({"generator": generator, "params": params}, ensure_ascii=False)
            (self.folder / "preset.json").write_text(preset, encoding="utf-8")
            content = self.json("generate preset.json --seed=-2")[generator]
            self.assertEqual(records(self.mono("preset.json", -2).stdout, "spawn"), expected(content))

    def test_it_makes_slopes_springs_moving_platforms_and_markers(self):
        self.compile(*CSHARP_EXAMPLE)
        self.write("p.json", RUN_WITH_EVERY_PART)
        assert_has_every_part(self, self.mono("p.json", 5).stdout)

    def test_an_error_becomes_an_exception_with_its_status(self):
        self.compile(*CSHARP_EXAMPLE)
        for params, code, words in (({"widht": 9}, 2, "width"), ({"room_count_min": 9, "room_count_max": 8}, 1, "range-order")):
            (self.folder / "preset.json").write_text(json.dumps({"generator": "dungeon", "params": params}))
            self.assertIn(words, self.mono("preset.json", 1, code=code).stderr)

    def test_the_classes_hold_every_field_of_a_level(self):
        self.compile(ROOT / "tests/game/PrintFields.cs", UNITY / "Level.cs", EXAMPLES / "csharp/OutsideUnity.cs")
        self.write("parts.json", RUN_WITH_EVERY_PART)
        for words in (
            "parts.json",
            "dungeon/depths",
            "dungeon --set placement=bsp",
            "dungeon --set room_count_min=2 --set room_count_max=900",  # which has a warning
            "flow/temple",
            "flow/cave",
            "run/classic",
            "rings --set path_count=2 --set links=true",
        ):
            self.call(f"generate {words} --seed 4000000000 -o level.json")
            level = json.loads((self.folder / "level.json").read_text(encoding="utf-8"))
            del level["preset"]
            fields = dict(line.split("=", 1) for line in self.mono("level.json").stdout.splitlines())
            for path, value in leaves(level):
                self.assertEqual(fields.get(path), str(value), f"{words}: {path}")


class GodotTest(ProgramTest):
    def godot(self, *options, code=0):
        # Godot exits with 0 after a script's error, so the tests go by what it prints.
        command = ["godot3-server", "--path", EXAMPLES / "godot", "-s", "print_map.gd"]
        environment = os.environ | {name: str(self.folder) for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")}
        return run(*command, f"--level={self.folder / 'level.json'}", *options, code=code, env=environment, timeout=60)

    def test_each_cell_gets_the_tile_of_its_theme_and_mask(self):
        self.call("generate dungeon/depths -o level.json")
        floor = self.json("generate level.json")["dungeon"]["floors"][1]
        masks = json.loads((TILESETS / "layout.json").read_text())["wall_masks"]

        def tile(cell, position):
            y, x = divmod(cell, floor["width"])
            tile_id = int(floor["theme_cells"][y][x], 36) * 48 + position
            return list(map(str, (x, y, tile_id, position % 8 * 32, position // 8 * 32)))

        output = self.godot(f"--tilesets={TILESETS}", "--floor=1").stdout
        ground = [tile(cell, 47) for cell, letter in enumerate("".join(floor["cells"])) if letter != " "]
        walls = [tile(cell, masks.index(mask)) for cell, mask in zip(floor["walls"]["cells"], floor["walls"]["masks"])]
        centres = [thing | {"x": thing["x"] * 32 + 16, "y": thing["y"] * 32 + 16} for thing in floor["entities"]]
        self.assertGreater(len({record[2] for record in ground}), 1, "the floor should have several themes")
        self.assertEqual(sorted(records(output, "ground")), sorted(ground))
        self.assertEqual(sorted(records(output, "wall")), sorted(walls))
        self.assertEqual(records(output, "spawn"), spawns(centres))

    def test_a_flow_has_no_ground_in_its_pits(self):
        self.call("generate flow/temple -o level.json")
        cells = "".join(self.json("generate level.json")["flow"]["floors"][0]["cells"])
        self.assertIn("~", cells)
        ground = records(self.godot(f"--tilesets={TILESETS}").stdout, "ground")
        self.assertEqual(len(ground), sum(letter not in " ~" for letter in cells))

    def test_it_says_why_a_floor_cannot_be_shown(self):
        self.call("generate rings -o level.json")
        self.assertIn("not an exported dungeon", self.godot(code=1).stderr)
        self.call("generate dungeon -o level.json")
        self.assertIn("no floor 1", self.godot("--floor=1", code=1).stderr)
        self.assertIn("no layout.json", self.godot(code=1).stderr)


if __name__ == "__main__":
    unittest.main()
