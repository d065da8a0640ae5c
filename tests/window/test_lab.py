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
        editor.click("compare.saved")
        self.assertTrue(editor.shows("compare.changed.1000") and editor.shows("compare.pair"))


if __name__ == "__main__":
    unittest.main()
