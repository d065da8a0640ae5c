import json
import unittest

from driver import command_line
from imports import markers, parts
from maps import drawn_tmx, floor_tmx, layer, objects, polygon, shaped_tiles, tmx
from samples import RUN_WITH_EVERY_PART
from tasks import choose, export
from window_test import WindowTest


class Rooms(WindowTest):
    def open_bridge(self):
        editor = self.start()
        editor.click("generator.run")
        editor.click("page.Rooms")
        editor.click("room.waste_scrap_bridge")
        return editor

    def test_dragging_a_platform_breaks_the_room_and_undo_mends_it(self):
        editor = self.open_bridge()
        sound = editor.pixels("canvas")
        x, y = editor.point("platform.4")
        editor.move((x, y))
        editor.send("mousedown", 1)
        editor.move((x, y - 60))
        editor.move((x, y - 120))
        self.assertTrue(editor.shows("broken.waste_scrap_bridge") and editor.shows("problem.0"), "it shows during the drag")
        editor.send("mouseup", 1)
        editor.key("ctrl+z")
        self.assertFalse(editor.shows("broken.waste_scrap_bridge") or editor.shows("problem.0"))
        self.assertEqual(editor.param("library"), "builtin:1")
        editor.click("canvas", 0.5, 0.97)
        self.assertEqual(editor.pixels("canvas"), sound)

    def test_a_jump_slider_shows_the_pools_that_run_empty(self):
        editor = self.open_bridge()
        editor.click("param.max_gap", 0.15)
        self.assertTrue(editor.shows("empty.wasteland.elite") and editor.shows("broken.waste_scrap_bridge"))

    def test_a_drawn_room_is_saved_in_a_library_that_the_command_line_reads(self):
        editor = self.open_bridge()
        editor.click("room.add")
        editor.click("tool.hazard")
        editor.drag(editor.point("platform.0", 0.4, -0.5), editor.point("platform.0", 0.43, 0))
        editor.click("library")
        editor.click("item.Save the library as…")
        editor.type("mine")
        room = json.loads((self.folder / "mine.json").read_text())["rooms"][2]
        self.assertEqual([platform["kind"] for platform in room["platforms"]], ["solid", "hazard"])
        self.assertTrue(json.loads(command_line("rooms", "check", self.folder / "mine.json", "--json"))["rooms"][2]["requires_jump"])

    def test_a_tiled_map_is_mapped_previewed_imported_and_undone(self):
        (self.folder / "cave.tmx").write_text(tmx().replace("Ladder", "Chain"))
        editor = self.start()
        editor.key("ctrl+i")
        editor.type("cave.tmx")
        unmapped = editor.pixels("import.preview")
        editor.click("use.Chain")
        editor.click("item.Ladder")
        self.assertNotEqual(editor.pixels("import.preview"), unmapped)
        self.assertTrue(editor.shows("note.import-door-guessed"))
        editor.click("import.confirm")
        self.assertEqual(editor.state["notice"], "Imported 1 room.")
        self.assertTrue(editor.shows("room.cave") and not editor.shows("broken.cave"))
        editor.key("ctrl+z")
        self.assertEqual(editor.param("library"), "builtin:1")

    def test_a_walled_room_breaks_until_the_game_is_said_to_teleport_the_hero(self):
        (self.folder / "cell.tmx").write_text(drawn_tmx(["11111111", "1......1", "1......1", "1......1", "11111111"]))
        editor = self.start()
        editor.key("ctrl+i")
        editor.type("cell.tmx")
        editor.click("import.confirm")
        self.assertTrue(editor.shows("broken.cell") and editor.shows("crossed.unjoined"))
        choose(editor, "param.room_joins", "Is teleported")
        self.assertTrue(editor.shows("room.in_a_run") and not editor.shows("broken.cell"))

    def test_a_library_that_gives_no_run_says_so_and_leads_to_the_room_and_to_the_problems(self):
        editor = self.open_bridge()
        editor.click("param.max_gap", 0.15)
        editor.click("problem.library")
        self.assertTrue(editor.shows("problem.0"))
        editor.click("status.verdict")
        self.assertTrue(editor.shows("layers"))

    def test_a_run_cannot_be_exported_in_a_format_that_needs_a_grid(self):
        editor = self.open_bridge()
        editor.key("ctrl+e")
        for kind in ("ldtk", "tiles"):
            editor.click(f"format.{kind}")
            editor.click("export.choose")
            self.assertTrue(editor.shows("export.choose"), kind)

    def test_tiles_are_named_by_property_and_by_id_and_a_click_places_the_exit(self):
        rows = ["........", "........", "....44..", "....44..", "11231111"]
        tiles = {1: {"collides": "true"}, 2: {"collides": "true", "deadly": "true"}}
        (self.folder / "cave.tmx").write_text(drawn_tmx(rows, tiles))
        editor = self.start()
        editor.key("ctrl+i")
        editor.type("cave.tmx")
        editor.click("import.tile_ids")
        editor.type("bricks:2")
        self.assertTrue(editor.shows("import.tile_id_error"))
        editor.click("import.tile_ids")
        editor.type("blocks:2")
        editor.click("use.blocks:2")
        editor.click("item.One way")
        editor.click("import.place_exit")
        editor.click("import.preview", 0.53, 0.8)
        editor.click("import.confirm")
        export(editor, "preset", "with-cave")
        room = json.loads((self.folder / "with-cave.json").read_text(encoding="utf-8"))["library_rooms"][-1]
        self.assertEqual([(box["kind"], box["x"], box["height"]) for box in room["platforms"]],
                         [("solid", 0, 1), ("solid", 4, 1), ("one_way", 3, 1), ("hazard", 2, 1)])
        self.assertEqual((int(room["exit"]["x"]), room["exit"]["y"]), (4, 1))

    def test_slopes_a_spring_a_moving_platform_and_markers_are_imported_and_kept(self):
        things = objects('<object type="Pad" x="112" y="104" width="16" height="8"/>', '<object type="Raft" x="64" y="48" width="32" height="8"/>',
                         '<object type="Coin" x="160" y="96"/>', name="Things")
        (self.folder / "cave.tmx").write_text(floor_tmx(layer({(3, 6): 2}) + things, shaped_tiles(polygon("0,16 16,0 16,16"))))
        editor = self.start()
        editor.key("ctrl+i")
        editor.type("cave.tmx")
        editor.click("import.tile_shapes")
        self.assertTrue(editor.shows("note.import-slope"))
        editor.click("import.tile_shapes")
        choose(editor, "use.Pad", "Spring")
        editor.type_value("value.Pad.launch", "5.5")
        choose(editor, "use.Raft", "Moving")
        self.assertTrue(editor.shows("note.import-moving"))
        editor.type_value("value.Raft.travel_x", "3")
        editor.click("import.confirm")
        editor.key("ctrl+i")
        editor.type("cave.tmx")
        self.assertTrue(editor.shows("note.import-kept") and not editor.shows("note.import-moving"))
        editor.click("import.confirm")
        export(editor, "preset", "with-cave")
        room = json.loads((self.folder / "with-cave.json").read_text(encoding="utf-8"))["library_rooms"][-1]
        self.assertEqual(parts(room), {("solid", 0, 0, 12, 1), ("slope_up", 3, 1, 1, 1), ("spring", 7, 1, 1, 0.5, 5.5), ("solid", 4, 4.5, 2, 0.5, 3, 0)})
        self.assertEqual(markers(room), [("pickup", "Coin", 10, 2)])

    def test_a_run_that_was_exported_comes_back_with_nothing_to_name(self):
        (self.folder / "run.json").write_text(json.dumps(RUN_WITH_EVERY_PART).replace('"Coin"', '"spikes"'))
        command_line("generate", self.folder / "run.json", "-o", self.folder / "level.tmx")
        editor = self.start(self.folder / "run.json")
        editor.key("ctrl+i")
        editor.type("level.tmx")
        editor.click("import.confirm")
        export(editor, "preset", "with-level")
        first, *_, level = json.loads((self.folder / "with-level.json").read_text(encoding="utf-8"))["library_rooms"]
        self.assertEqual({part for part in parts(level) if part[1] < 12} ^ parts(first), {("solid", 0, 0, 12, 1), ("solid", 0, 0, 60, 1)})
        self.assertEqual((markers(level)[:2], level["exit"]), (markers(first), {"x": 59, "y": 1}))

    def test_a_placed_door_and_the_folder_for_saving_outlast_an_import(self):
        (self.folder / "maps").mkdir()
        (self.folder / "maps/cave.tmx").write_text(drawn_tmx(["........"] * 4 + ["11111111"], {1: {"collides": "true"}}))
        editor = self.open_bridge()
        choose(editor, "filter.type", "Boss")
        for name in ("maps/cave.tmx", "cave.tmx"):
            editor.key("ctrl+i")
            editor.type(name)
            if "/" in name:
                editor.click("import.place_exit")
                editor.click("import.preview", 0.53, 0.8)
            editor.click("import.confirm")
        self.assertTrue(editor.shows("room.cave"), "no filter hides it")
        editor.key("ctrl+s")
        editor.type("mine")
        room = json.loads((self.folder / "mine.json").read_text(encoding="utf-8"))["library_rooms"][-1]
        self.assertEqual(int(room["exit"]["x"]), 4)

    def test_escape_ends_a_list_or_the_placing_of_a_door_before_it_closes_the_dialog(self):
        (self.folder / "cave.tmx").write_text(tmx())
        editor = self.start()
        editor.key("ctrl+i")
        editor.type("cave.tmx")
        for control in ("import.room", "import.place_exit"):
            editor.click(control)
            editor.key("Escape")
            self.assertTrue(editor.shows("dialog.import"), control)
        editor.key("Escape")
        self.assertFalse(editor.shows("dialog.import"))


if __name__ == "__main__":
    unittest.main()
