import json
import unittest

from driver import command_line
from window_test import WindowTest

PRESET = {"generator": "dungeon", "params": {"floor_count": 2, "pins": [{"x": 20, "y": 15, "width": 6, "height": 5}]}}


class Pins(WindowTest):
    def open(self):
        (self.folder / "p.json").write_text(json.dumps(PRESET))
        editor = self.start("p.json")
        editor.wait(lambda state: "pin.0" in state["areas"])
        width, height = editor.param("width"), editor.param("height")
        return editor, lambda x, y: editor.point("level", x / width, y / height)

    def box(self, editor, row):
        return tuple(editor.param("pins")[row][key] for key in ("floor", "x", "y", "width", "height"))

    def test_move_resize_draw_undo_and_save(self):
        editor, at = self.open()
        editor.drag(at(21.5, 16.5), at(23, 17), at(24.5, 18.5))
        self.assertEqual(self.box(editor, 0), (0, 23, 17, 6, 5))
        self.assertTrue(editor.state["selection"].startswith("Room"))
        editor.drag(at(29, 22), at(31, 23), at(36, 24))
        self.assertEqual(self.box(editor, 0), (0, 23, 17, 13, 7))

        editor.key("Next", "d")
        editor.drag(at(2.5, 2.5), at(4, 4), at(7.5, 5.5))
        self.assertEqual((editor.state["page"], self.box(editor, 1), editor.state["passed"]), (1, (1, 2, 2, 6, 4), True))
        editor.key("ctrl+s")
        self.assertEqual(json.loads(command_line("generate", self.folder / "p.json"))["hash"], editor.state["hash"])
        editor.key("ctrl+z", "ctrl+z")
        self.assertEqual((len(editor.param("pins")), self.box(editor, 0)), (1, (0, 23, 17, 6, 5)), "each drag is one undo")

    def test_pins_that_clash_can_be_put_right_on_the_canvas(self):
        editor, at = self.open()
        editor.click("tool.draw")
        editor.drag(at(27.5, 15.5), at(29, 17), at(31.5, 19.5))
        self.assertTrue(editor.shows("canvas.stale"))
        self.assertLess(editor.state["areas"]["level"][3], editor.state["areas"]["canvas.stale"][1], "nothing is covered")
        editor.drag(at(29.5, 17.5), at(32, 17.5), at(36.5, 17.5))
        self.assertTrue(editor.state["passed"])
        editor.key("Delete")
        self.assertEqual(len(editor.param("pins")), 1)

    def test_keep_the_layout_and_reroll_the_loot(self):
        editor, _ = self.open()
        editor.click("tool.pin_all")
        editor.key("bracketright", "ctrl+s")
        before = json.loads(command_line("generate", self.folder / "p.json"))["dungeon"]["floors"]
        self.assertTrue(all(room["pinned"] for floor in before for room in floor["rooms"]), "another seed adds no room")
        editor.click("tool.reroll")
        editor.click("item.Room contents")
        editor.key("ctrl+s")
        after = json.loads(command_line("generate", self.folder / "p.json"))["dungeon"]["floors"]
        self.assertEqual([floor["cells"] for floor in before], [floor["cells"] for floor in after])
        self.assertNotEqual(before[0]["entities"], after[0]["entities"])
        editor.key("ctrl+z")
        self.assertEqual(editor.param("reroll_contents"), 0)


if __name__ == "__main__":
    unittest.main()
