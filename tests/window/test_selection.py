"""Selecting several things, copying them, the right-click menu and Escape, on each canvas."""

import json
import unittest

from driver import command_line
from window_test import WindowTest


def shift_drag(editor, *places):
    editor.send("keydown", "shift")
    editor.drag(*places)
    editor.send("keyup", "shift")


def drag_and_escape(editor, start, end):
    editor.move(start)
    editor.send("mousedown", 1)
    editor.move(end)
    editor.key("Escape")
    editor.send("mouseup", 1)


class Selection(WindowTest):
    def open(self, **preset):
        (self.folder / "p.json").write_text(json.dumps(preset))
        return self.start("p.json")

    def test_a_level_in_2d_and_3d(self):
        pins = [{"x": 2, "y": 2, "width": 12, "height": 10}]
        params = {"width": 40, "height": 30, "room_count_min": 4, "safe_distance": 0, "pins": pins}
        editor = self.open(generator="dungeon", params=params)
        floor = json.loads(command_line("generate", self.folder / "p.json"))["dungeon"]["floors"][0]

        def at(x, y):
            return editor.point("level", (x + 0.5) / 40, (y + 0.5) / 30)

        taken = {(each["x"], each["y"]) for each in floor["entities"]}
        x, y = next((x, y) for y in range(3, 9) for x in range(3, 10)
                    if not taken & {(x + right, y + down) for right in range(-1, 3) for down in range(3)})
        editor.click(at(x, y), button=3)
        editor.click("item.Add here")
        editor.key("Escape", "Escape")
        self.assertEqual(editor.state["selection"], "", "the keys work once the menu has closed")
        editor.click(at(x, y), button=3)
        editor.click("item.Add here")
        editor.click("item.Enemy")
        editor.key("ctrl+c")
        editor.move(at(x + 1, y))
        editor.key("ctrl+v", "Escape")
        shift_drag(editor, at(x - 0.4, y - 0.4), at(x + 1.4, y + 0.4))
        drag_and_escape(editor, at(x, y), at(x, y + 2))
        editor.key("d", "Escape")
        self.assertTrue(editor.shows("selected.2"), "each Escape ended one thing")
        editor.drag(at(x, y), at(x, y + 1))
        self.assertEqual([(edit["action"], edit["x"] - x) for edit in editor.param("edits")],
                         [("add_entity", 0), ("add_entity", 1), ("move_entity", 1), ("move_entity", 0)])

        editor.key("ctrl+z", "ctrl+4", "Escape")
        for added in (0, 1):
            shift_drag(editor, editor.point(f"3d.Enemy {len(floor['entities']) + added}"))
        editor.click(f"3d.Enemy {len(floor['entities'])}", button=3)
        editor.click("item.Delete")
        self.assertEqual([edit["action"] for edit in editor.param("edits")[2:]], ["delete_entity"] * 2)

    def test_platforms_are_pasted_into_another_room(self):
        editor = self.open(generator="run")
        editor.click("page.Rooms")
        editor.click("room.add")
        editor.key("ctrl+a", "ctrl+d", "9")
        editor.click("canvas")
        shift_drag(editor, editor.point("canvas", 0.01, 0.2), editor.point("canvas", 0.99, 0.99))
        before = editor.state["areas"]["marker.0"]
        editor.key("Escape")
        drag_and_escape(editor, editor.point("marker.0"), editor.point("canvas", 0.5, 0.3))
        self.assertEqual(editor.state["areas"]["marker.0"], before)
        self.assertTrue(editor.shows("selected.5"))
        editor.key("ctrl+c")
        self.assertIn("one exit", editor.state["notice"])
        editor.click("room.add")
        editor.click("canvas", button=3)
        editor.click("item.Paste")
        self.assertTrue(editor.shows("selected.3") and editor.shows("platform.2") and editor.shows("marker.0"))

    def test_entities_are_pasted_into_another_template(self):
        editor = self.open(generator="flow")
        editor.click("page.Templates")
        editor.click("template.add")
        editor.key("6")
        editor.click("template")
        editor.key("ctrl+d")
        shift_drag(editor, editor.point("template", 0.2, 0.2), editor.point("template", 0.8, 0.8))
        editor.key("ctrl+c")
        editor.click("template.add")
        editor.click("template", button=3)
        editor.click("item.Paste")
        editor.key("Escape")
        self.assertTrue(editor.shows("selected.2"))
        editor.key("Escape")
        self.assertFalse(editor.shows("selected.2"))


if __name__ == "__main__":
    unittest.main()
