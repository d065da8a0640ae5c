import unittest

from driver import BIN
from window_test import WindowTest


class Versions(WindowTest):
    def test_an_older_preset_opens_as_it_is_and_can_be_upgraded(self):
        (self.folder / "old.json").write_text('{"generator": "halls", "params": {"radius": 5}}')
        editor = self.start("old.json", programs=BIN / "with-halls")
        editor.wait(lambda state: state["preset"]["generator"] == "halls" and state["settled"])
        self.assertEqual(editor.state["preset"]["generator_version"], 1)

        editor.click("preset.upgrade")
        state = editor.wait(lambda state: state["preset"]["generator_version"] == 2 and state["settled"])
        self.assertEqual((editor.param("radius"), editor.param("room_count"), state["passed"]), (5, 6, True))
        self.assertTrue(editor.shows("dialog.information"))
        editor.key("Return")
        self.assertIn("•", state["title"])
        self.assertFalse(editor.shows("preset.upgrade"))

        editor.click("page.Seed lab")
        editor.click("mode.Compare")
        editor.wait(lambda state: "compare.pair" in state["areas"], "the two versions side by side")


if __name__ == "__main__":
    unittest.main()
