import unittest

from window_test import WindowTest


class Rings(WindowTest):
    def test_a_table_is_edited_live_and_a_viewport_is_fitted(self):
        editor = self.start()
        editor.click("generator.rings")
        first = editor.state["hash"]
        editor.click("param.bands")
        editor.click("param.bands.1.weight", 0.99)
        self.assertEqual(editor.param("bands")[1]["weight"], 10)
        self.assertNotEqual(editor.state["hash"], first)
        editor.click("param.bands.done")

        editor.scroll_to("parameters", "action.fit_to_viewport")
        editor.click("param.viewport")
        editor.click("item.Tablet 800×1280")
        editor.click("action.fit_to_viewport")
        self.assertEqual((editor.param("radius_min"), editor.param("radius_max")), (120, 336))

    def test_the_reveal_ends_on_the_picture_that_it_began_from(self):
        editor = self.start()
        editor.click("generator.rings")
        whole, frame = editor.pixels("canvas"), editor.state["frame"]
        editor.key("p")
        self.assertGreater(editor.state["frame"], frame + 4)
        self.assertEqual(editor.pixels("canvas"), whole)


if __name__ == "__main__":
    unittest.main()
