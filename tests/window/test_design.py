import json
import time
import unittest

from driver import command_line, xdotool
from window_test import WindowTest


class Design(WindowTest):
    def test_tune_step_toggle_undo_and_export(self):
        editor = self.start()
        first, first_hash = editor.pixels("canvas"), editor.state["hash"]

        editor.scroll_to("parameters", "param.loop_chance")
        editor.move("param.loop_chance", 0.6)
        editor.send("mousedown", 1)
        editor.move("param.loop_chance", 0.01)
        self.assertNotEqual(editor.pixels("canvas", mid_drag=True), first, "the canvas redraws before the button is let go")
        editor.send("mouseup", 1)
        self.assertEqual(editor.param("loop_chance"), 0)
        self.assertIn("•", editor.state["title"])
        editor.key("ctrl+z")
        self.assertEqual((editor.state["hash"], editor.pixels("canvas")), (first_hash, first), "a drag is one undo")
        editor.key("ctrl+y")

        editor.click("stage.tree")
        step, whole_tree = editor.state["step"], editor.pixels("canvas")
        editor.key("Left")
        self.assertEqual((editor.state["stage"], editor.state["step"]), ("tree", step - 1))
        self.assertNotEqual(editor.pixels("canvas"), whole_tree)
        editor.key("End")

        finished = editor.pixels("canvas")
        editor.click("layer.tiles")
        self.assertNotEqual(editor.pixels("canvas"), finished)
        editor.click("layer.tiles")

        expected = json.loads(command_line("generate", "dungeon/castle@2", "--set", "loop_chance=0"))
        for kind in ("json", "png"):
            editor.key("ctrl+e")
            editor.click(f"format.{kind}")
            editor.click("export.choose")
            editor.type("out")
            self.assertIn(f"out.{kind}", editor.state["notice"])
        self.assertEqual(json.loads((self.folder / "out.json").read_text())["hash"], expected["hash"])
        editor.close()
        self.assertEqual(self.start("out.png").state["hash"], expected["hash"])

    def test_a_drag_and_a_ctrl_click_that_fit_in_one_frame_are_not_lost(self):
        editor = self.start()
        editor.scroll_to("parameters", "param.loop_chance")
        start, end = editor.point("param.loop_chance", 0.1), editor.point("param.loop_chance", 0.99)
        move = ("mousemove", "--window", editor.window)
        editor.send(*move, *start, "mousedown", 1, *move, *end, "mouseup", 1)
        editor.wait(lambda state: state["preset"]["params"]["loop_chance"] == 1 and state["settled"])
        editor.send("keydown", "ctrl", *move, *start, "mousedown", 1, "mouseup", 1, "keyup", "ctrl")
        editor.type("7")
        self.assertEqual(editor.param("loop_chance"), 0.07)

    def test_a_failure_marks_its_controls_and_keeps_the_picture(self):
        editor = self.start()
        editor.type_value("param.width", "5")
        self.assertTrue(editor.shows("canvas.stale") and editor.shows("marked.width") and editor.shows("problem.0"))
        editor.click("param.width", button=3)
        editor.click("item.Reset")
        self.assertEqual(editor.param("width"), 84)
        editor.type_value("param.width", "9999")
        self.assertIn("3 to 4096", editor.state["notice"])
        self.assertEqual(editor.param("width"), 84)

    def test_a_problem_leads_to_its_step_and_its_thing(self):
        command_line("generate", "dungeon", "--set", "corridor_width=4", "--format", "preset", "-o", self.folder / "p.json")
        editor = self.start("p.json")
        editor.click("problem.0")
        self.assertEqual(editor.state["stage"], "corridors")
        self.assertIn("Corridor", editor.state["selection"])

    def test_keys_do_not_fire_while_typing(self):
        editor = self.start()
        editor.click("seed")
        editor.type("r f]")
        self.assertEqual(editor.state["preset"]["seed"], json.loads(command_line("generate", "dungeon", "--seed", "r f]"))["seed"])
        self.assertEqual(editor.state["stage"], "result")

    def test_unsaved_work_is_asked_about_and_overwriting_too(self):
        (self.folder / "mine.json").write_text("old")
        editor = self.start()
        editor.key("shift+r", "bracketright", "ctrl+q")
        editor.click("unsaved.cancel")
        editor.key("ctrl+s")
        editor.type("mine")
        self.assertEqual((self.folder / "mine.json").read_text(), "old")
        editor.click("overwrite.replace")
        self.assertEqual(json.loads((self.folder / "mine.json").read_text())["seed"], 12)
        self.assertEqual(editor.state["title"], "mine.json – Stagesmith")
        xdotool("key", "ctrl+q")
        self.assertEqual(editor.process.wait(60), 0)

    def test_an_idle_editor_draws_nothing_even_with_a_caret_in_a_field(self):
        editor = self.start()
        editor.click("seed")
        time.sleep(1)
        frame = editor.state["frame"]
        time.sleep(1)
        self.assertEqual(editor.state["frame"], frame)


if __name__ == "__main__":
    unittest.main()
