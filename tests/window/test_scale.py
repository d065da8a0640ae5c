import unittest

from window_test import WindowTest


class Scale(WindowTest):
    def test_a_size_from_the_menu_looks_as_it_does_from_the_start(self):
        editor = self.start("--scale", 1.5, size="1920x1080")
        expected = editor.pixels("toolbar")
        editor.close()

        editor = self.start("--scale", 1, size="1920x1080")
        self.assertNotEqual(editor.pixels("toolbar"), expected)
        for name in ("menu.View", "item.Interface size", "item.150 %"):
            editor.click(name)
        self.assertEqual(editor.pixels("toolbar"), expected)

    def test_no_page_cuts_a_text_short_at_1280_by_720(self):
        editor = self.start()
        for generator in ("dungeon", "flow", "run", "rings"):
            editor.click(f"generator.{generator}")
            for page in [name for name in editor.state["areas"] if name.startswith("page.")]:
                editor.click(page)
                cut = [name for name in editor.state["areas"] if name.startswith("cut.")]
                self.assertEqual(cut, [], (generator, page))


if __name__ == "__main__":
    unittest.main()
