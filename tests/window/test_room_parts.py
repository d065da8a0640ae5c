"""Slopes, springs, moving platforms, markers and the hero's parameters, in the Rooms view."""

import json
import unittest

from tasks import choose, export
from window_test import WindowTest

TOOLS = "select solid one_way ladder hazard slope spring moving enemy pickup snap arcs".split()


class RoomParts(WindowTest):
    def open_new_room(self, **options):
        """A room of 24 by 12 with a floor that is 1 high."""
        (self.folder / "run.json").write_text('{"generator": "run"}')
        self.editor = self.start(self.folder / "run.json", **options)
        for control in ("page.Rooms", "room.add"):
            self.editor.click(control)
        return self.editor

    def at(self, x, y):
        left, _, right, bottom = self.editor.state["areas"]["platform.0"]
        unit = (right - left) / 24
        return round(left + x * unit), round(bottom - y * unit)

    def drag_by(self, name, x, y):
        start, origin, end = self.editor.point(name), self.at(0, 0), self.at(x, y)
        stops = [(start[0] + (end[0] - origin[0]) // part, start[1] + (end[1] - origin[1]) // part) for part in (2, 1)]
        self.editor.drag(start, *stops)

    def room(self):
        file = self.folder / "exported.json"
        file.unlink(missing_ok=True)
        export(self.editor, "preset", "exported")
        return next(room for room in json.loads(file.read_text())["library_rooms"] if room["id"] == "new_room")

    def test_slopes_follow_the_drag_and_a_spring_keeps_the_launch_that_its_handle_sets(self):
        editor = self.open_new_room()
        editor.click("tool.slope")
        editor.drag(self.at(3, 1), self.at(6, 3))
        editor.drag(self.at(6, 3), self.at(9, 1))
        editor.key("6")
        editor.drag(self.at(12, 1), self.at(14, 2))
        self.assertTrue(editor.shows("platform.launch") and not editor.shows("platform.travel_x"))
        self.drag_by("handle.launch", 0, 2)
        editor.key("v")
        self.drag_by("platform.3", 3, 0)
        self.assertEqual(self.room()["platforms"][1:], [
            {"x": 3, "y": 1, "width": 3, "height": 2, "kind": "slope_up"},
            {"x": 6, "y": 1, "width": 3, "height": 2, "kind": "slope_down"},
            {"x": 15, "y": 1, "width": 2, "height": 1, "kind": "spring", "launch": 6}])
        editor.key("ctrl+z", "ctrl+z")
        self.assertEqual(
            self.room()["platforms"][3], {"x": 12, "y": 1, "width": 2, "height": 1, "kind": "spring", "launch": 4}
        )

    def test_a_handle_sets_travel_and_a_kind_that_cannot_move_clears_it(self):
        editor = self.open_new_room()
        editor.click("tool.moving")
        editor.drag(self.at(4, 3), self.at(7, 4))
        self.drag_by("handle.travel", 2, 3)
        editor.key("ctrl+d")
        choose(editor, "platform.kind", "Hazard")
        self.assertFalse(editor.shows("handle.travel") or editor.shows("platform.travel_x"))
        choose(editor, "platform.kind", "Solid")
        self.assertEqual(self.room()["platforms"][1:], [
            {"x": 4, "y": 3, "width": 3, "height": 1, "kind": "one_way", "travel_x": 5, "travel_y": 3},
            {"x": 5, "y": 4, "width": 3, "height": 1, "kind": "solid"}])

    def test_markers_are_placed_named_moved_and_deleted(self):
        editor = self.open_new_room()
        editor.click("tool.pickup")
        editor.click(self.at(5, 3))
        editor.click("marker.class")
        editor.type("Coin")
        editor.click(self.at(7, 3))
        editor.click("tool.enemy")
        editor.click(self.at(12, 1.3))
        editor.click(self.at(15, 1.3))
        editor.key("ctrl+z", "v")
        self.drag_by("marker.1", 2, -1)
        editor.click("marker.0")
        editor.key("Delete")
        self.assertEqual(self.room()["markers"], [{"type": "pickup", "class": "Coin", "x": 9, "y": 2},
                                                  {"type": "enemy", "class": "", "x": 12, "y": 1}])

    def test_the_jump_switches_to_speeds_and_shows_the_gap_that_they_give(self):
        editor = self.open_new_room()
        self.assertTrue(editor.shows("needs.nothing") and editor.shows("grade.easy"))
        editor.click("action.switch_jump_form")
        self.assertGreater(editor.param("jump_speed"), 0)
        self.assertTrue(
            editor.shows("param.gravity") and editor.shows("given.max_gap") and not editor.shows("param.max_gap")
        )

    def test_the_verdict_follows_what_a_room_needs(self):
        editor = self.open_new_room()
        editor.click("tool.solid")
        editor.drag(self.at(10, 1), self.at(14, 4))
        self.assertTrue(editor.shows("broken.new_room"))
        editor.scroll_to("room fields", "section.Abilities")
        editor.click("section.Abilities")
        editor.scroll_to("room fields", "param.air_jumps")
        editor.type_value("param.air_jumps", "1")
        self.assertTrue(editor.shows("needs.an air jump") and not editor.shows("broken.new_room"))

    def test_the_tools_and_a_selected_platforms_fields_are_in_sight_in_a_small_window(self):
        for size in ("1280x720", "960x540"):
            editor = self.open_new_room(size=size)
            editor.click("platform.0", 0.3)
            areas = editor.state["areas"]
            last_field = "platform.delete" if size == "1280x720" else "platform.kind"
            for region, name in [("room tools", f"tool.{tool}") for tool in TOOLS] + [("room fields", last_field)]:
                self.assertTrue(areas[name][2] <= areas[region][2] and areas[name][3] <= areas[region][3], (size, name))
            editor.close()
            self.setUp()


if __name__ == "__main__":
    unittest.main()
