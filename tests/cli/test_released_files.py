import json
import shutil
import unittest

from program import ProgramTest
from tools import ROOT


class ReleasedFiles(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "tests/released/files", self.folder, dirs_exist_ok=True)

    def saved(self, name):
        return json.loads((self.folder / name).read_text(encoding="utf-8"))

    def assert_holds(self, now, released, where):
        """A later release may add fields, and must keep every one that was there."""
        if isinstance(released, dict):
            for key, value in released.items():
                self.assert_holds(now[key], value, f"{where}.{key}")
        elif isinstance(released, list):
            self.assertEqual(len(now), len(released), where)
            for item, old in zip(now, released):
                self.assert_holds(item, old, where)
        else:
            self.assertEqual(now, released, where)

    def test_a_preset_a_level_and_a_picture_each_give_the_released_level(self):
        for key in ("dungeon", "run", "rings"):
            released = self.saved(f"{key}-level.json")
            del released["problems"]  # prose, which a release may word better
            for name in (f"{key}-preset.json", f"{key}-level.json", f"{key}.png"):
                self.assert_holds(self.json(f"generate {name}"), released, name)
            self.call(f"verify {key}-level.json {key}.png")

    def test_the_library_opens_whole(self):
        preset = self.json("generate run-preset.json --set library=rooms.json --format preset")
        self.assert_holds(preset["library_rooms"], self.saved("rooms.json")["rooms"], "rooms")


if __name__ == "__main__":
    unittest.main()
