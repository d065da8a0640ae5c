import json
import unittest

from driver import command_line
from tasks import choose, export
from template_maps import ROWS, tmx
from window_test import WindowTest


class Flow(WindowTest):
    def start_flow(self, **options):
        (self.folder / "p.json").write_text('{"generator": "flow"}')
        return self.start("p.json", **options)

    def test_a_drag_a_box_and_a_copy_are_each_one_undo_entry_and_moving_keeps_the_level(self):
        editor = self.start_flow()
        level, nodes = editor.state["hash"], editor.param("nodes")
        corner = editor.point("node:Key room", -0.2, -0.8)
        editor.drag(corner, editor.point("node:Key room"), editor.point("node:Side wing", 1, 1.2))
        x, y = editor.point("node:Key room")
        editor.drag((x, y), (x + 10, y - 20), (x + 10, y - 40))
        moved = [new["name"] for old, new in zip(nodes, editor.param("nodes")) if old != new]
        self.assertEqual((moved, editor.state["hash"]), (["Side wing", "Key room"], level))
        editor.key("ctrl+d")
        self.assertTrue(editor.shows("link.Side wing 2.Key room 2") and editor.shows("marked.node:Side wing 2"))
        editor.key("Delete")
        self.assertEqual(editor.state["hash"], level)
        editor.key("ctrl+z", "ctrl+z", "ctrl+z")
        self.assertEqual(editor.param("nodes"), nodes)

    def test_a_problem_marks_its_link_and_leads_to_it(self):
        editor = self.start_flow()
        editor.click("node:Key room")
        choose(editor, "node.key.list", "None")
        self.assertTrue(editor.shows("marked.link.Crossing.Boss"))
        editor.click("problem.0")
        choose(editor, "link.lock.list", "None")
        self.assertTrue(editor.state["passed"])

    def test_a_room_leads_to_its_node_and_stays_where_it_is_dragged(self):
        editor = self.start_flow()
        floor = json.loads(command_line("generate", "flow"))["flow"]["floors"][0]
        room = next(room for room in floor["rooms"] if room["node"] == "Boss")
        taken = {(each["x"], each["y"]) for each in floor["entities"]}
        x, y = next(
            (room["x"] + x, room["y"] + y) for y, row in enumerate(room["shape"]) for x, cell in enumerate(row)
            if cell == "." and min(x, y) > 2
            and all(abs(room["x"] + x - a) + abs(room["y"] + y - b) > 2 for a, b in taken))
        place = editor.point("level", (x + 0.5) / floor["width"], (y + 0.5) / floor["height"])
        editor.click(place)
        self.assertTrue(editor.shows("node.name") and editor.shows("pin.template"))
        editor.drag(place, (place[0] + 10, place[1]), (place[0] + 30, place[1]))
        (pin,) = editor.param("pins")
        self.assertEqual((pin["node"], pin["template"], pin["y"]), ("Boss", room["template"], room["y"]))
        self.assertGreater(pin["x"], room["x"])
        self.assertTrue(editor.state["passed"])

    def test_a_corridor_added_or_removed_on_the_level_is_a_link_of_the_graph(self):
        editor = self.start_flow()
        links = editor.param("links")

        def saved_floor():
            editor.key("ctrl+s")
            return json.loads(command_line("generate", self.folder / "p.json"))["flow"]["floors"][0]

        def click_cell(floor, x, y):
            editor.click(editor.point("level", (x + 0.5) / floor["width"], (y + 0.5) / floor["height"]))

        floor = saved_floor()
        editor.click("tool.add")
        editor.click("item.Corridor")
        for node in ("Entrance", "Key room"):
            room = next(room for room in floor["rooms"] if room["node"] == node)
            y = room["height"] // 2
            click_cell(floor, room["x"] + room["shape"][y].index("."), room["y"] + y)
        self.assertEqual([(link["a"], link["b"]) for link in editor.param("links")[len(links):]],
                         [("Entrance", "Key room")])
        self.assertTrue(editor.state["passed"])

        floor = saved_floor()
        cells = floor["cells"]
        boss = [room["node"] for room in floor["rooms"]].index("Boss")
        door = next(doorway for doorway in floor["doorways"] if doorway["room"] == boss)
        x, y = next((door["x"] + dx, door["y"] + dy) for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))
                    if cells[door["y"] + dy][door["x"] + dx] == ",")
        click_cell(floor, x, y)
        editor.key("Delete")
        self.assertEqual(len(editor.param("links")), len(links))
        editor.key("ctrl+z", "ctrl+z")
        self.assertEqual(editor.param("links"), links)

    def test_a_map_becomes_a_template_whose_picks_are_counted(self):
        (self.folder / "hall.tmx").write_text(tmx())
        editor = self.start_flow()
        editor.key("ctrl+i")
        editor.type("hall.tmx")
        editor.click("import.confirm")
        self.assertTrue(editor.shows("template.users.3"))
        editor.click("template.count_picks")
        self.assertTrue(editor.shows("template.picks"))
        export(editor, "preset", "with-hall")
        saved = json.loads((self.folder / "with-hall.json").read_text(encoding="utf-8"))["library_templates"][-1]
        self.assertEqual((saved["cells"], len(saved["layers"])), (ROWS, 3))

    def test_a_new_flow_has_only_a_start_and_a_boss_and_a_table_holds_still_as_it_grows(self):
        editor = self.start_flow()
        editor.key("ctrl+n")
        self.assertEqual([node["type"] for node in editor.param("nodes")], ["start", "boss"])
        self.assertFalse(editor.state["error"])
        editor.key("ctrl+f")
        editor.type("encounters")
        editor.click("param.encounters")
        add = editor.point("param.encounters.add")
        for _ in range(8):
            editor.click(add)
        self.assertEqual(len(editor.param("encounters")), 8)

    def test_the_toolbar_fits_the_smallest_window(self):
        for size in ("960x540", "1050x600", "1150x600", "1280x720"):
            editor = self.start_flow(size=size)
            self.assertLessEqual(editor.point("export", 1)[0], int(size.split("x")[0]) - 8, size)
            editor.close()


if __name__ == "__main__":
    unittest.main()
