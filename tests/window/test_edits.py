import json
import unittest

from driver import command_line
from window_test import WindowTest


class HandEdits(WindowTest):
    def open(self, **preset):
        (self.folder / "p.json").write_text(json.dumps({"generator_version": 2} | preset))
        return self.start("p.json", size="1600x1000")

    def level(self):
        return json.loads(command_line("generate", self.folder / "p.json"))

    def slide_save_and_reopen(self, editor, slider):
        editor.scroll_to("parameters", slider)
        editor.click(slider, 0.8)
        editor.key("ctrl+s")
        edits, saved = editor.param("edits"), editor.state["hash"]
        editor.close()
        reopened = self.start("p.json")
        self.assertEqual((reopened.param("edits"), reopened.state["hash"]), (edits, saved))
        level = self.level()
        self.assertEqual((level["hash"], level["problems"]), (saved, []))
        return level

    def test_an_enemy_of_the_encounters_is_added_from_the_list(self):
        editor = self.open(generator="dungeon", params={"encounters": [{"class": "Wraith", "cost": 3}]})
        floor = self.level()["dungeon"]["floors"][0]
        home = next(room for room in floor["rooms"] if room["type"] == "start")
        editor.click("tool.add")
        editor.click("item.Wraith")
        editor.click("level", (home["x"] + 2.5) / floor["width"], (home["y"] + 0.5) / floor["height"])
        self.assertEqual([edit["class"] for edit in editor.param("edits")], ["Wraith"])
        editor.key("ctrl+e")
        editor.click("format.json")
        self.assertFalse(editor.shows("export.unused_edits"))

    def test_an_export_says_when_it_would_lack_a_hand_edit(self):
        in_a_wall = {"seed": "1", "action": "add_entity", "type": "chest", "x": 0, "y": 0}
        editor = self.open(generator="dungeon", seed=1, params={"edits": [in_a_wall]})
        editor.click("export")
        editor.click("format.json")
        self.assertTrue(editor.shows("export.unused_edits"))

    def test_each_kind_of_dungeon_edit_survives_a_slider_and_reopening(self):
        params = {"room_types": [], "special_items": [], "room_width_min": 5, "room_height_min": 5,
                  "room_count_max": 9, "safe_distance": 0}
        editor = self.open(generator="dungeon", seed=3, params=params | {"loop_chance": 0.4, "chest_chance": 1})
        before = self.level()["dungeon"]["floors"][0]

        def at(thing, right=0):
            x, y = thing["x"] + right + 0.5, thing["y"] + 0.5
            return editor.point("level", x / before["width"], y / before["height"])

        def middle(room):
            x, y = room["x"] + room["width"] // 2 + 0.5, room["y"] + room["height"] // 2 + 0.5
            return editor.point("level", x / before["width"], y / before["height"])

        moved, deleted = [entity for entity in before["entities"] if entity["type"] == "chest"][:2]
        home = next(room for room in before["rooms"] if room["type"] == "start")
        editor.drag(at(moved), middle(home), at(home, 1))
        editor.click(at(deleted))
        editor.key("Delete")
        editor.click("tool.add")
        editor.click("item.Enemy")
        editor.click(at(home, 2))

        locked, unlocked, opened = [doorway for doorway in before["doorways"] if doorway["door"]][:3]
        editor.click(at(unlocked))
        editor.click("edit.lock")
        self.assertTrue(editor.shows("canvas.failed"))
        editor.click(at(home, 3))
        editor.click(at(unlocked))
        editor.click("edit.lock")
        editor.click(at(locked))
        editor.click("edit.lock")
        editor.click(at(opened))
        editor.click("edit.door")

        loop = next(edge for edge in before["edges"] if edge["kind"] == "loop")
        a, b = before["rooms"][loop["a"]], before["rooms"][loop["b"]]
        editor.click(tuple((one + other) // 2 for one, other in zip(middle(a), middle(b))))
        editor.click("edit.delete")
        without_the_loop = editor.state["hash"]
        editor.click("tool.add")
        editor.click("item.Corridor")
        editor.click(middle(a))
        editor.click(middle(b))
        editor.key("ctrl+z")
        self.assertEqual(editor.state["hash"], without_the_loop)
        editor.key("ctrl+shift+z")

        after = self.slide_save_and_reopen(editor, "param.tile_size")
        actions = ("move_entity delete_entity add_entity lock_door add_entity unlock_door lock_door remove_door "
                   "remove_corridor add_corridor")
        self.assertEqual([edit["action"] for edit in after["preset"]["params"]["edits"]], actions.split())
        floor = after["dungeon"]["floors"][0]
        types = {(entity["x"], entity["y"]): entity["type"] for entity in floor["entities"]}
        self.assertEqual([types.get((home["x"] + right, home["y"])) for right in (1, 2, 3)], ["chest", "enemy", "key"])
        self.assertNotIn((deleted["x"], deleted["y"]), types)
        doors = {(doorway["x"], doorway["y"]): (doorway["door"], doorway["lock"]) for doorway in floor["doorways"]}
        self.assertEqual([doors[each["x"], each["y"]] for each in (locked, unlocked, opened)],
                         [(True, 1), (True, 0), (False, 0)])

    def test_each_kind_of_ring_edit_survives_a_slider_and_reopening(self):
        editor = self.open(generator="rings", params={"ring_count": 3, "elements_max": 7, "radius_jitter": 0})
        before = self.level()["rings"]["elements"]
        centre = editor.point("level")
        # The picture reaches half a boss beyond the outer ring.
        scale = (editor.point("level", 1.0)[0] - centre[0]) / 420

        def at(element, factor=1.0):
            return round(centre[0] + element["x"] * factor * scale), round(centre[1] + element["y"] * factor * scale)

        editor.drag(at(before[1]), at(before[1], 1.2), at(before[1], 1.5))
        editor.click("edit.type")
        editor.click("item.boss")
        editor.click("edit.name")
        editor.type("Gatekeeper")
        editor.click(at(before[2]))
        editor.key("Delete")

        after = self.slide_save_and_reopen(editor, "param.health_base")["rings"]["elements"]
        self.assertEqual((len(after), after[1]["type"], after[1]["name"]), (len(before) - 1, "boss", "Gatekeeper"))
        self.assertAlmostEqual(after[1]["radius"], before[1]["radius"] * 1.5, delta=5)

    def test_a_picked_range_steers_every_seed_and_the_slowest_opens(self):
        editor = self.open(generator="dungeon")
        editor.click("page.Seed lab")
        editor.click("requirement.metric")
        editor.click("item.Boss distance")
        editor.click("requirement.least")
        editor.send("type", "6")
        editor.click("requirement.most")
        editor.type("8")
        editor.type_value("lab.attempts", "60")
        editor.click("lab.run")
        self.assertEqual(editor.state["preset"]["requirements"], ["6<=boss_distance<=8"])
        self.assertTrue(editor.shows("lab.passed.1000.of.1000"))
        editor.click("lab.slowest")
        editor.key("ctrl+s")
        self.assertGreater(self.level()["attempt"], 4)


if __name__ == "__main__":
    unittest.main()
