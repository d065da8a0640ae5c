import unittest

from window_test import WindowTest


class Habits(WindowTest):
    def test_a_first_start_offers_the_presets_and_a_saved_one_joins_the_list(self):
        editor = self.start(first_start=True)
        editor.click("preset.rings/arena@2")
        editor.key("bracketright")
        self.assertEqual(editor.state["title"], "Arena – Stagesmith")
        editor.key("ctrl+s")
        editor.click("files.new_folder")
        editor.type("my levels")
        editor.type("lava_pit")
        self.assertTrue((self.folder / "my levels/lava_pit.json").exists())
        saved = editor.state["hash"]
        editor.close()

        editor = self.start(first_start=True)
        self.assertFalse(editor.shows("dialog.presets"))
        editor.click("preset")
        editor.click("item.Lava pit")
        self.assertEqual(editor.state["hash"], saved)

    def test_a_share_code_is_copied_and_pasted(self):
        editor = self.start()
        editor.click("param.width", 0.6)
        shared = editor.state["hash"]
        editor.key("ctrl+shift+c")
        editor.click("generator.run")
        editor.key("ctrl+v")
        editor.click("unsaved.discard")
        self.assertEqual(editor.state["hash"], shared)

    def test_the_gallery_opens_a_file_and_a_share_code(self):
        (self.folder / "p.json").write_text('{"generator": "rings", "seed": 77}')
        editor = self.start(first_start=True)
        editor.click("presets.open")
        editor.type("p.json")
        self.assertEqual((editor.state["preset"]["generator"], editor.state["preset"]["seed"]), ("rings", 77))
        shared = editor.state["hash"]
        editor.key("ctrl+shift+c", "bracketright", "ctrl+k")
        editor.type("new from a preset")
        editor.click("presets.paste")
        self.assertEqual((editor.state["hash"], editor.shows("dialog.presets")), (shared, False))

    def test_searches_tables_and_escape(self):
        editor = self.start()
        editor.key("ctrl+f")
        editor.type("encounters")
        self.assertFalse(editor.shows("param.width"))
        editor.click("param.encounters")
        areas = editor.state["areas"]
        self.assertLessEqual(areas["canvas"][3], areas["table"][1])
        editor.click("param.encounters.0.cost", 0.5, 0.4)
        editor.type("7")
        self.assertEqual(editor.param("encounters")[0]["cost"], 7)
        editor.click("param.encounters.0.cost", button=3)
        editor.key("Escape")
        self.assertTrue(editor.shows("table") and not editor.shows("item.Reset"))
        editor.key("Escape")
        self.assertFalse(editor.shows("table"))

        seed = editor.state["preset"]["seed"]
        editor.key("ctrl+k")
        editor.type("seed next")
        self.assertEqual((editor.state["preset"]["seed"], editor.shows("dialog.commands")), (seed + 1, False))


if __name__ == "__main__":
    unittest.main()
