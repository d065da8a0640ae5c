import json
import unittest

from driver import command_line
from playing import DIRECTIONS, begin, cells_of, hold, route, wait, walk_to
from window_test import WindowTest

SMALL_LOCKED_DUNGEON = {"generator": "dungeon", "generator_version": 2, "seed": 2, "params": {
    "width": 34, "height": 24, "room_count_min": 4, "room_count_max": 4, "room_width_min": 4, "room_width_max": 5,
    "room_height_min": 4, "room_height_max": 5, "room_types": [], "special_items": [], "boss_min_distance": 2,
    "lock_count": 1}}


def box(x, y, width, height, kind="solid", **more):
    return {"x": x, "y": y, "width": width, "height": height, "kind": kind, **more}


# Each move ends against a wall or a ladder's top, so a key may be held for any time.
STEPS = {"id": "steps", "world": "cave", "type": "start", "width": 16, "height": 12,
         "entry": {"x": 3, "y": 1}, "exit": {"x": 15, "y": 7},
         "platforms": [box(0, 0, 16, 1), box(0, 1, 1, 0.5, "hazard"), box(6, 1, 4, 1), box(10, 1, 6, 6),
                       box(9.25, 2, 0.75, 5, "ladder"), box(1, 9, 2, 0.25, "one_way", travel_x=4)],
         "markers": [{"type": "pickup", "class": "Coin", "x": 5, "y": 1.5}]}


class Play(WindowTest):
    def open_dungeon(self):
        (self.folder / "locked.json").write_text(json.dumps(SMALL_LOCKED_DUNGEON))
        self.floor = json.loads(command_line("generate", self.folder / "locked.json"))["dungeon"]["floors"][0]
        self.place_of = {entity["type"]: (entity["x"], entity["y"]) for entity in self.floor["entities"]}
        return self.start("locked.json")

    def open_room(self, **params):
        library = {"format": "stagesmith-rooms", "format_version": 1, "rooms": [STEPS]}
        (self.folder / "rooms.json").write_text(json.dumps(library))
        params["library"] = "rooms.json"
        (self.folder / "run.json").write_text(json.dumps({"generator": "run", "params": params}))
        editor = self.start("run.json")
        editor.click("page.Rooms")
        return editor

    def test_a_locked_dungeon_is_walked_to_its_boss_and_then_the_solution_plays_itself(self):
        editor = self.open_dungeon()
        shortest = len(route(self.floor, self.place_of["player_start"], frozenset(), self.place_of["boss"]))
        play = begin(editor)
        self.assertEqual((play["x"], play["y"]), self.place_of["player_start"])
        self.assertEqual(play["facts"]["Shortest"], str(shortest))

        self.assertEqual(walk_to(editor, self.floor, self.place_of["key"])["facts"]["Keys"], "1")
        play = walk_to(editor, self.floor, self.place_of["boss"])
        steps = int(play["facts"]["Steps"])
        self.assertTrue(play["finished"])
        self.assertEqual(play["message"],
                         f"You reached the boss in {steps} steps. The shortest solution takes {shortest}.")

        editor.key("Return", settle=False)
        ending = f"The solution reached the boss in {shortest} steps. You took {steps}."
        wait(editor, lambda play: play["message"] == ending)
        editor.key("F6")
        self.assertFalse(editor.state["play"]["on"])
        self.assertEqual(editor.state["stage"], "result", "the arrow keys have not moved the timeline")

    def test_a_lock_refuses_a_player_without_its_key(self):
        editor = self.open_dungeon()
        begin(editor)
        lock = cells_of(next(doorway for doorway in self.floor["doorways"] if doorway.get("lock")))[0]
        press = route(self.floor, self.place_of["player_start"], frozenset({1}), lock)[-1]
        walk_to(editor, self.floor, (lock[0] - DIRECTIONS[press][0], lock[1] - DIRECTIONS[press][1]))
        play = hold(editor, press, lambda play: play["message"] == "This door needs key 1.")
        self.assertNotEqual((play["x"], play["y"]), lock)

    def test_play_starts_at_the_pointer_or_at_a_click_after_the_menu_command(self):
        editor = self.open_dungeon()
        x, y = self.place_of["key"]
        key = editor.point("level", (x + 0.5) / 34, (y + 0.5) / 24)
        editor.move(key)
        play = begin(editor, "shift+F6")
        self.assertEqual((play["x"], play["y"], play["facts"]["Keys"]), (x, y, "1"))
        editor.key("Escape")
        editor.click("menu.Play")
        editor.click("item.Play from the pointer")
        self.assertTrue(editor.shows("play.picker"))
        editor.click(key, settle=False)
        wait(editor, lambda play: (play["x"], play["y"]) == (x, y))

    def test_a_room_is_played_to_its_exit_after_a_death(self):
        editor = self.open_room()
        begin(editor)
        self.assertTrue(editor.shows("control.Jump") and not editor.shows("control.Dash"))
        play = hold(editor, "Left", lambda play: play["facts"]["Deaths"] != "0")
        self.assertIn("you touched a hazard", play["message"])
        hold(editor, "Right", lambda play: play["x"] == 5.7)
        hold(editor, "Right space", lambda play: (play["x"], play["y"]) == (9.7, 2))
        hold(editor, "Up", lambda play: play["y"] == 7)
        play = hold(editor, "Right", lambda play: play["finished"])
        self.assertRegex(play["message"], r"^You reached the exit in [\d.]+ s, after \d+ deaths?\.$")
        self.assertEqual(play["facts"]["Pickups"], "1 of 1")

    def test_the_hero_drops_from_the_pointer_and_only_a_later_shift_dashes(self):
        editor = self.open_room(dash_distance=1)
        editor.move("marker.0")
        editor.send("keydown", "shift")
        begin(editor)
        landed = wait(editor, lambda play: play["y"] == 1)
        editor.send("keyup", "shift", settle=False)
        self.assertAlmostEqual(landed["x"], 5, delta=0.1)
        self.assertTrue(editor.shows("control.Dash"))
        hold(editor, "shift", lambda play: play["x"] == 5.7)

    def test_a_slider_and_a_platform_edit_take_effect_during_play(self):
        editor = self.open_room()
        begin(editor)
        hold(editor, "Right", lambda play: play["x"] == 5.7)
        editor.click("param.max_rise", 0.01, settle=False)
        self.assertLess(editor.param("max_rise"), 1)
        x, y = editor.point("platform.2")
        unit = (editor.point("platform.0", 1)[0] - editor.point("platform.0", 0)[0]) / 16
        editor.move((x, y), settle=False)
        editor.send("mousedown", 1, settle=False)
        editor.move((round(x + unit), y), settle=False)
        hold(editor, "Right", lambda play: play["x"] == 6.7)
        editor.send("mouseup", 1, settle=False)

        seconds = float(editor.state["play"]["facts"]["Time"].split()[0])
        play = hold(editor, "Right space", lambda play: float(play["facts"]["Time"].split()[0]) > seconds + 1.5)
        self.assertEqual(play["x"], 6.7, "the step is too high now")
        editor.key("ctrl+z", "ctrl+z", settle=False)
        editor.key("r", settle=False)
        hold(editor, "Right", lambda play: play["x"] == 5.7)
        hold(editor, "Right space", lambda play: play["x"] == 9.7)

    def test_the_ghost_moves_and_stops_when_told_or_at_the_exit(self):
        editor = self.open_room()
        editor.type_value("param.run_speed", "0.1")
        editor.click("room.replay", settle=False)
        first = editor.wait(lambda state: "ghost" in state["areas"], "the ghost")["areas"]["ghost"]
        editor.wait(lambda state: state["areas"]["ghost"] != first, "the ghost to move")
        editor.key("p")
        self.assertFalse(editor.shows("ghost"))

        editor.type_value("param.run_speed", "10")
        frame = editor.state["frame"]
        editor.key("p")
        self.assertGreater(editor.state["frame"], frame + 12, "it takes over a second, and a frame at most a tenth")
        self.assertEqual((editor.shows("ghost"), editor.state["notice"]), (False, ""))

    def test_every_generator_is_played_from_its_button_and_another_view_ends_play(self):
        editor = self.start()
        for generator in ("flow", "run", "rings"):
            editor.click(f"generator.{generator}")
            self.assertFalse(editor.state["play"]["on"])
            editor.click("play.toggle", settle=False)
            start = wait(editor, lambda play: play["facts"])
            hold(editor, "d", lambda play: play["x"] > start["x"])
            editor.key("r", settle=False)
            wait(editor, lambda play: play["x"] == start["x"])
            editor.move("generator.dungeon", settle=False)
            editor.send("click", 1)


if __name__ == "__main__":
    unittest.main()
