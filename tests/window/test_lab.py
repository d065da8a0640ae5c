import json
import unittest

from window_test import WindowTest

# Twelve rooms fit this grid on some seeds only.
CRAMPED = {"generator": "dungeon", "params": {"width": 23, "height": 22, "room_count_min": 12, "room_count_max": 12}}


class Lab(WindowTest):
    def open_lab(self, preset):
        (self.folder / "p.json").write_text(json.dumps(preset))
        editor = self.start("p.json")
        editor.click("page.Seed lab")
        return editor

    def test_a_failure_leads_to_its_step_and_a_suggestion_mends_the_batch(self):
        editor = self.open_lab(CRAMPED)
        editor.click("lab.run")
        self.assertFalse(editor.shows("lab.passed.1000.of.1000"))
        editor.click("rule.too-few-rooms")
        self.assertEqual((editor.state["passed"], editor.state["stage"]), (False, "rooms"))

        editor.click("apply.0")
        self.assertTrue(editor.state["passed"])
        editor.click("page.Seed lab")
        self.assertTrue(editor.shows("lab.stale"))
        editor.key("ctrl+z")
        self.assertFalse(editor.state["passed"] or editor.shows("lab.stale"))
        editor.click("apply.0")
        self.assertTrue(editor.shows("lab.passed.1000.of.1000"))

    def test_a_found_seed_is_starred_and_a_change_to_it_is_noticed(self):
        editor = self.open_lab({"generator": "dungeon"})
        editor.click("mode.Search")
        editor.click("search.least")
        editor.type("14")
        seed = next(name for name in editor.state["areas"] if name.startswith("star.")).split(".")[1]
        editor.click(f"star.{seed}")
        editor.click("gallery.sheet")
        editor.type("sheet")
        self.assertTrue((self.folder / "sheet.png").exists())

        editor.click(f"thumbnail.{seed}")
        self.assertEqual(editor.state["preset"]["favourites"], [{"seed": int(seed), "hash": editor.state["hash"], "note": ""}])
        editor.click("param.width", 0.9)
        editor.click("page.Seed lab")
        self.assertTrue(editor.shows(f"changed.{seed}"))
        editor.click("mode.Compare")
        self.assertTrue(editor.shows("compare.changed.1000") and editor.shows("compare.pair"))

    def test_a_dragged_target_is_tuned_and_applied_as_one_undo_entry(self):
        editor = self.open_lab({"generator": "dungeon", "params": {"enemy_chance": 0.3}})
        editor.click("lab.run")
        editor.drag(editor.point("chart.enemy_count", 0.6), editor.point("chart.enemy_count", 0.95))
        self.assertTrue(editor.shows("tune.charts"))
        editor.drag(editor.point("target.enemy_count.high"), editor.point("chart.enemy_count", 1.02))
        self.assertTrue(editor.shows("target.enemy_count.remove") and editor.shows("target.enemy_count.low"))

        def count(prefix):
            return next(int(name[len(prefix):]) for name in editor.state["areas"] if name.startswith(prefix))

        before = (editor.state["preset"], count("tune.now."))
        editor.click("lock.enemy_count_min")
        editor.click("tune.start")
        passed = count("tune.passed.")
        self.assertGreater(passed, 3 * before[1])
        editor.click("tune.apply")
        self.assertEqual(count("tune.now."), passed)
        self.assertEqual(editor.param("enemy_count_max"), before[0]["params"]["enemy_count_max"])
        editor.key("ctrl+z")
        self.assertEqual((editor.state["preset"], count("tune.now.")), before)

        editor.move("param.enemy_chance", 0.3)
        editor.send("mousedown", 1)
        editor.move("param.enemy_chance", 0.9)
        self.assertGreater(count("tune.now."), before[1])
        editor.send("mouseup", 1)

    def test_a_target_is_the_same_after_its_drag_as_during_it(self):
        editor = self.open_lab({"generator": "dungeon"})
        editor.click("mode.Tune")
        editor.scroll_to("tune.charts", "chart.enemy_count")
        editor.move("chart.enemy_count", 0.3)
        editor.send("mousedown", 1)
        editor.move("chart.enemy_count", 0.45)
        during = [name for name in editor.state["areas"] if name.startswith("tune.now.")]
        editor.send("mouseup", 1)
        self.assertEqual(len(during), 1)
        self.assertIn(during[0], editor.state["areas"])

    def test_a_new_target_stays_in_view_and_names_a_requirement_that_it_contradicts(self):
        editor = self.open_lab({"generator": "dungeon", "requirements": ["enemy_count<=2"]})
        editor.click("mode.Tune")
        editor.scroll_to("tune.charts", "chart.chest_count")
        editor.drag(editor.point("chart.chest_count", 0.3), editor.point("chart.chest_count", 0.6))
        view, chart = (editor.state["areas"][name] for name in ("tune.charts", "chart.chest_count"))
        self.assertTrue(view[1] <= chart[1] and chart[3] <= view[3], (view, chart))
        self.assertFalse(editor.shows("target.chest_count.conflict"))
        editor.scroll_to("tune.charts", "chart.enemy_count")
        editor.drag(editor.point("chart.enemy_count", 0.5), editor.point("chart.enemy_count", 0.7))
        self.assertTrue(editor.shows("target.enemy_count.conflict"))
        editor.click("tune.require")
        self.assertFalse(editor.shows("target.enemy_count.conflict"))

    def test_influence_shows_in_its_table_and_in_a_tooltip(self):
        editor = self.open_lab({"generator": "rings"})
        editor.click("mode.Influence")
        editor.click("effect.elements_max.element_count")
        self.assertTrue(editor.shows("influence.curve") and editor.shows("influence.done"))
        editor.click("page.Design")
        editor.scroll_to("parameters", "param.elements_min")
        editor.move("param.elements_min")
        editor.wait(lambda state: "influence.tip" in state["areas"], "the tooltip")


if __name__ == "__main__":
    unittest.main()
