"""Runs the Unity package under Mono, with stand-ins for Unity's classes, and compares it with the exports."""

import json
import os
import tempfile
import unittest
from pathlib import Path

from program import ProgramTest
from samples import RUN_WITH_EVERY_PART
from tools import BUILD, ROOT, records, run

PACKAGE = ROOT / "app/engines/unity"
CELLS = {"Rock": " ", "Wall": "#", "Floor": ".", "Corridor": ",", "Doorway": "+", "Pit": "~"}
FAILING = {"generator": "dungeon", "params": {"room_count_min": 9, "room_count_max": 8}}


def exported_pieces(instances):
    """Each is its part, theme, name and class, and then the first 13 numbers that UnityDriver.cs prints."""
    pieces = []
    for chunk in instances["chunks"]:
        for group in chunk["groups"]:
            count = group["count"]
            travels, launches = group.get("travels", [0] * 3 * count), group.get("launches", [0] * count)
            for i in range(count):
                three = slice(3 * i, 3 * i + 3)
                numbers = [*group["positions"][three], 0, group["rotations"][i], 0, *group["sizes"][three]]
                names = (str(chunk["part"]), group["theme"], group["piece"], group["class"])
                pieces.append((names, [*numbers, *travels[three], launches[i]]))
    return pieces


def placed_pieces(output):
    """Each is its prefab's name, its names, and its numbers."""
    lines = [line.split("\t")[1:] for line in output.splitlines() if line.startswith("piece\t")]
    return [(prefab, tuple(names), list(map(float, numbers.split()))) for prefab, *names, numbers in lines]


class UnityTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        engine, package, cls.driver = (Path(folder.name) / name for name in ("Engine.dll", "Stagesmith.dll", "a.exe"))
        # As in Unity, the package is an assembly of its own, so the driver reaches only what is public.
        mcs = ("mcs", "-warnaserror")
        run(*mcs, "-t:library", f"-out:{engine}", *ROOT.glob("docs/examples/csharp/*OutsideUnity.cs"))
        run(*mcs, "-t:library", f"-out:{package}", f"-r:{engine}", *PACKAGE.glob("Runtime/*.cs"))
        run(*mcs, f"-out:{cls.driver}", f"-r:{engine}", f"-r:{package}", ROOT / "tests/game/UnityDriver.cs")

    def mono(self, *words, code=0):
        environment = os.environ | {"LD_LIBRARY_PATH": str(BUILD / "lib"), "LC_ALL": "C.UTF-8"}
        return run("mono", self.driver, *words, code=code, cwd=self.folder, env=environment)

    def build(self, **setup):
        self.write("setup.json", {"preset": "preset.json"} | setup)
        return self.mono("build", "setup.json")

    def export(self, words, options=""):
        """Writes preset.json, and returns its pieces and their names."""
        self.call(f"generate {words} --format preset -o preset.json")
        pieces = exported_pieces(self.json(f"generate preset.json --format instances --up y {options}"))
        return pieces, sorted({names[2] for names, _ in pieces})

    def assert_placed(self, output, expected):
        # Both list the pieces of one group in the level's order, which a stable sort keeps.
        placed = sorted(placed_pieces(output), key=lambda piece: piece[1])
        expected = sorted(expected, key=lambda piece: piece[0])
        self.assertTrue(expected)
        self.assertEqual([piece[1] for piece in placed], [piece[0] for piece in expected])
        for (_, names, numbers), (_, wanted) in zip(placed, expected):
            # The export keeps three decimal places, and a float seven digits.
            self.assertLess(max(abs(a - b) for a, b in zip(numbers, wanted)), 0.003, (names, numbers, wanted))

    def test_every_generator_is_placed_as_in_the_instances_export(self):
        self.write("parts.json", RUN_WITH_EVERY_PART)
        for words in ("dungeon/depths --set tile_size=1.5", "flow/temple", "run/classic", "parts.json", "rings/arena"):
            with self.subTest(words):
                pieces, names = self.export(f"{words} --seed 4000000000")
                done = self.build(prefabs=names)
                self.assert_placed(done.stdout, pieces)
                self.assertEqual(done.stderr, "")
                pieces, names = self.export(words, "--seed moon --tile-size 2.5 --floor-height 4")
                self.assert_placed(self.build(prefabs=names, seed="moon", tileSize=2.5, floorHeight=4).stdout, pieces)

    def test_an_exported_level_is_built_again_one_floor_at_a_time(self):
        pieces, names = self.export("dungeon/depths --seed 9")
        self.call("generate preset.json -o level.json")
        output = self.build(preset="level.json", prefabs=names, part=1).stdout
        self.assert_placed(output, [piece for piece in pieces if piece[0][0] == "1"])

    def test_a_class_is_used_before_a_name_and_missing_prefabs_are_listed(self):
        self.export("flow/temple --set boss_class=魔王")
        done = self.build(prefabs=["door", "LockedDoor", "魔王", "boss", "key"], leftOut=["floor"])
        placed = placed_pieces(done.stdout)
        self.assertEqual(
            {(prefab, names[3]) for prefab, names, _ in placed if prefab != "key"},
            {("door", "Door"), ("LockedDoor", "LockedDoor"), ("魔王", "魔王")},
        )
        missing = done.stderr.strip().removeprefix("No prefab for: ").split(", ")
        self.assertEqual({"wall_corner", "Light (light)", "floor"} & set(missing), {"wall_corner", "Light (light)"})
        entities = self.json("generate preset.json")["flow"]["floors"][0]["entities"]
        self.assertEqual(
            [numbers[-2:] for _, names, numbers in placed if names[2] in ("key", "boss")],
            [[each["lock"], each["strength"]] for each in entities if each["type"] in ("key", "boss")],
        )

    def test_a_prefabs_scale_is_multiplied_or_kept(self):
        self.export("dungeon")
        for keep, scale in ((False, 1.5), (True, 0.5)):
            output = self.build(prefabs=["boss"], tileSize=3, prefabScale=0.5, keepScale=keep).stdout
            self.assertEqual([numbers[6:9] for _, _, numbers in placed_pieces(output)], [[scale] * 3])

    def test_a_second_level_replaces_the_first_unless_it_fails(self):
        self.call("generate dungeon/depths --format preset -o first.json")
        pieces, names = self.export("rings/arena")
        self.assert_placed(self.build(preset="first.json", nextPreset="preset.json", prefabs=names).stdout, pieces)
        self.write("failing.json", FAILING)
        output = self.build(nextPreset="failing.json", prefabs=names).stdout
        self.assertEqual(records(output, "thrown"), [["next", "GenerationException"]])
        self.assert_placed(output, pieces)
        output = self.build(preset="first.json", nextPreset="preset.json", prefabs=["floor"], part=1).stdout
        self.assertEqual(records(output, "thrown"), [["next", "InvalidOperationException"]])
        self.assertTrue(placed_pieces(output))

    def assert_same_fields(self, read, exported, but=()):
        self.assertEqual(len(read), len(exported))
        for ours, theirs in zip(read, exported):
            fields = {key.lower(): value for key, value in ours.items() if key.lower() not in but}
            self.assertEqual(fields, {key: theirs[key] for key in fields})

    def assert_same_floor(self, floor, plan, themes, is_flow):
        self.assertEqual((floor["Width"], floor["Height"]), (plan["width"], plan["height"]))
        self.assertEqual("".join(CELLS[cell] for cell in floor["Cells"]), "".join(plan["cells"]))
        self.assertEqual(floor["Themes"], [0 if c == " " else int(c, 36) + 1 for c in "".join(plan["theme_cells"])])
        self.assertEqual([floor["WallMasks"][cell] for cell in plan["walls"]["cells"]], plan["walls"]["masks"])
        start = next(entity for entity in plan["entities"] if entity["room"] > 0)
        self.assertEqual(floor["RoomIds"][start["y"] * plan["width"] + start["x"]], start["room"])
        rooms = [{"node": "", "template": ""} | room | {"theme": themes.index(room["theme"])} for room in plan["rooms"]]
        self.assert_same_fields(floor["Rooms"], rooms)
        self.assert_same_fields(floor["Entities"], plan["entities"])
        self.assert_same_fields(floor["Doorways"], plan["doorways"], but=["type"] if is_flow else ["type", "room"])
        self.assertEqual([way["Type"] == "door" for way in floor["Doorways"] if way["Type"] in ("door", "arch")],
                         [way["door"] for way in plan["doorways"] if not way.get("secret") and not way.get("one_way")])

    def test_handles_hold_the_level_and_throw_after_disposal(self):
        for preset in ("dungeon/depths", "flow/temple"):
            self.export(preset)
            level = self.json("generate preset.json --seed 4000000000")
            content = level[level["generator"]]
            output = self.mono("read", "preset.json", 4000000000).stdout
            info, floors = json.loads(output.splitlines()[-1])
            whole = level | content | {"floorcount": len(content["floors"]), "tilesize": content["tile_size"]}
            self.assert_same_fields([info], [whole])
            for floor, plan in zip(floors, content["floors"], strict=True):
                self.assert_same_floor(floor, plan, content["themes"], "flow" in level)
            self.assertEqual(
                dict(records(output, "thrown")),
                {"floor": "ArgumentOutOfRangeException", "level": "ObjectDisposedException",
                 "preset": "ObjectDisposedException", "empty": "InvalidOperationException"},
            )

    def test_an_error_from_a_handle_has_its_status_and_message(self):
        for preset, code, words in (({"generator": "ring"}, 2, "rings"), (FAILING, 1, "range-order")):
            self.write("preset.json", preset)
            self.assertIn(words, self.mono("read", "preset.json", 1, code=code).stderr)


if __name__ == "__main__":
    unittest.main()
