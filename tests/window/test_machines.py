"""The editor on other people's keyboards and displays."""

import os
import subprocess
import unittest

from driver import BIN, PATIENCE, xdotool
from window_test import WindowTest

# X11's codes for keys, by where they are on a US keyboard. Pressing these lets the layout decide what they mean.
ALT_GR, CTRL, SHIFT = 108, 37, 50
KEY_3, KEY_5, KEY_6, KEY_8, KEY_9, MINUS = 12, 14, 15, 17, 18, 20
Q, W, E, R, Y, A, Z = 24, 25, 26, 27, 29, 38, 52
LEFT_BRACKET, RIGHT_BRACKET, SLASH = 34, 35, 61

SHORTCUTS = {
    "us": {"[": [LEFT_BRACKET], "]": [RIGHT_BRACKET], "-": [MINUS], "undo": [CTRL, Z], "all": [CTRL, A]},
    "de": {"[": [ALT_GR, KEY_8], "]": [ALT_GR, KEY_9], "-": [SLASH], "undo": [CTRL, Y], "all": [CTRL, A]},
    "fr": {"[": [ALT_GR, KEY_5], "]": [ALT_GR, MINUS], "-": [KEY_6], "undo": [CTRL, W], "all": [CTRL, Q]},
    "ru": {"[": [LEFT_BRACKET], "]": [RIGHT_BRACKET], "-": [MINUS], "undo": [CTRL, Z], "all": [CTRL, A]},
}


def use_layout(name):
    subprocess.run(["setxkbmap", "-layout", name], check=True)


def press(editor, codes):
    downs = [word for code in codes for word in ("keydown", code)]
    ups = [word for code in reversed(codes) for word in ("keyup", code)]
    editor.send(*downs, *ups)


class Machines(WindowTest):
    def check_layout(self, layout):
        self.addCleanup(use_layout, "us")
        use_layout(layout)
        keys = SHORTCUTS[layout]
        editor = self.start()

        def seed():
            return editor.state["preset"]["seed"]

        first = seed()
        for name, change in (("]", 1), ("]", 2), ("[", 1), ("undo", 2)):
            press(editor, keys[name])
            self.assertEqual(seed(), first + change, name)
        press(editor, [R])
        self.assertNotIn(seed() - first, range(4))

        fitted = editor.pixels("canvas")
        press(editor, keys["-"])
        self.assertNotEqual(editor.pixels("canvas"), fitted)

        editor.click("seed")
        editor.key("End")
        press(editor, keys["all"])
        press(editor, [SHIFT, KEY_8] if layout == "fr" else [KEY_8])
        editor.key("Return")
        self.assertEqual(seed(), 8)

        press(editor, [CTRL, KEY_3])
        self.assertTrue(editor.shows("lab.run"))

        press(editor, [CTRL, E])
        self.assertTrue(editor.shows("dialog.export"))

    def test_shortcuts_on_a_us_keyboard(self):
        self.check_layout("us")

    def test_shortcuts_on_a_german_keyboard(self):
        self.check_layout("de")

    def test_shortcuts_on_a_french_keyboard(self):
        self.check_layout("fr")

    def test_shortcuts_on_a_russian_keyboard(self):
        self.check_layout("ru")

    def test_an_old_opengl_is_explained_in_a_box(self):
        old = os.environ | {"MESA_GL_VERSION_OVERRIDE": "2.1", "XDG_DATA_HOME": str(self.folder)}
        with subprocess.Popen([BIN / "stagesmith-editor"], env=old, stderr=subprocess.PIPE, text=True) as editor:
            try:
                box = xdotool("search", "--sync", "--onlyvisible", "--name", "Stagesmith cannot start").split()[-1]
                xdotool("windowfocus", "--sync", box, "sleep", 0.2, "key", "Return")
                told = editor.communicate(timeout=PATIENCE)[1]
            finally:
                editor.kill()
        self.assertEqual(editor.returncode, 2)
        self.assertIn("needs OpenGL 3.3", told)


if __name__ == "__main__":
    unittest.main()
