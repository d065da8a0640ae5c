import json
import subprocess
import unittest

from driver import command_line
from playing import begin, cells_of, route, wait
from scenes import scene_of
from test_play import SMALL_LOCKED_DUNGEON
from window_test import WindowTest

HEADINGS = {"north": "Up", "east": "Right", "south": "Down", "west": "Left"}


class Preview3d(WindowTest):
    def open(self):
        preset = SMALL_LOCKED_DUNGEON | {"params": SMALL_LOCKED_DUNGEON["params"] | {"door_chance": 1}}
        (self.folder / "small.json").write_text(json.dumps(preset))
        self.floor = json.loads(command_line("generate", self.folder / "small.json"))["dungeon"]["floors"][0]
        editor = self.start("small.json")
        editor.click("page.3D")
        return editor

    def step_towards(self, editor, goal):
        """One key press: a turn, or a step forward."""
        play = editor.state["play"]
        wanted = route(self.floor, (play["x"], play["y"]), frozenset(), goal)[0]
        is_facing = HEADINGS[play["facts"]["Facing"]] == wanted
        editor.send("key", "--delay", 0, "Up" if is_facing else "Right", settle=False)
        wait(editor, lambda now: now["facts"] != play["facts"], "a turn or a step")

    def test_it_orbits_walks_through_a_door_and_exports(self):
        editor = self.open()
        fitted = editor.pixels("canvas")
        x, y = editor.point("canvas")
        editor.drag((x, y), (x + 60, y + 10), (x + 120, y + 20))
        self.assertNotEqual(editor.pixels("canvas"), fitted)
        editor.key("f")
        self.assertEqual(editor.pixels("canvas"), fitted)

        start = begin(editor)
        doors = [
            cell for door in self.floor["doorways"] if door["door"] and not door["lock"] for cell in cells_of(door)
        ]
        door = min(doors, key=lambda cell: abs(cell[0] - start["x"]) + abs(cell[1] - start["y"]))
        key = next((each["x"], each["y"]) for each in self.floor["entities"] if each["type"] == "key")
        for goal in (door, key):
            while (editor.state["play"]["x"], editor.state["play"]["y"]) != goal:
                self.step_towards(editor, goal)
        self.assertEqual(editor.state["play"]["facts"]["Keys"], "1")
        editor.key("F6")

        editor.type_value("param.wall_height", "3")
        editor.click("3d.export")
        editor.click("export.choose")
        editor.type("level")
        scene = scene_of(self.folder / "level.glb")
        self.assertEqual(max(each["max"][1] for each in scene["accessors"] if "max" in each), 3)
        editor.click("3d.save_view")
        editor.type("view")
        command_line("verify", self.folder / "level.glb", self.folder / "view.png")
        colours = subprocess.run(
            ["identify", "-format", "%k", self.folder / "view.png"], check=True, capture_output=True
        ).stdout
        self.assertGreater(int(colours), 200)
        editor.key("ctrl+o")
        editor.type("level.glb")
        self.assertEqual(editor.state["hash"], json.loads(command_line("generate", self.folder / "small.json"))["hash"])

    def test_a_click_selects_the_same_thing_as_in_2d_and_the_scene_follows_a_drag(self):
        editor = self.open()
        number, boss = next(each for each in enumerate(self.floor["entities"]) if each[1]["type"] == "boss")
        editor.click(f"3d.Boss {number}")
        in_3d = editor.state["selection"], editor.state["facts"]
        editor.key("Escape", "ctrl+1")
        editor.click("level", (boss["x"] + 0.5) / 34, (boss["y"] + 0.5) / 24)
        self.assertEqual((editor.state["selection"], editor.state["facts"]), in_3d)
        editor.key("ctrl+4")
        before = editor.pixels("canvas")
        editor.move("param.width", 0.4)
        editor.send("mousedown", 1, settle=False)
        editor.move("param.width", 0.6)
        self.assertNotEqual(editor.pixels("canvas", mid_drag=True), before)

    def test_every_generator_shows_and_the_toolbar_fits(self):
        for size in ("1280x720", "1100x700", "960x540"):
            editor = self.start(size=size)
            editor.click("page.3D")
            for generator in ("flow", "run", "rings"):
                editor.click(f"generator.{generator}")
                self.assertTrue(
                    any(name.startswith(("3d.Room", "3d.Element")) for name in editor.state["areas"]), generator
                )
                areas = editor.state["areas"]
                self.assertLessEqual(
                    areas.get("export", areas["page.Seed lab"])[2], areas["toolbar"][2], (size, generator)
                )
            editor.close()

    def test_a_level_past_the_limit_says_so(self):
        (self.folder / "huge.json").write_text(
            json.dumps({"generator": "dungeon", "params": {"width": 2000, "height": 2000}})
        )
        editor = self.start("huge.json")
        editor.click("page.3D")
        self.assertTrue(editor.shows("3d.too_large"))


if __name__ == "__main__":
    unittest.main()
