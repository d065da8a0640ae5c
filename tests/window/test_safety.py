import json
import os
import subprocess
import time
import unittest
from pathlib import Path

from driver import BIN, PATIENCE, command_line, xdotool
from window_test import WindowTest


class Safety(WindowTest):
    def drafts(self):
        return list(self.folder.glob(".data/stagesmith/recovery/*/*.json"))

    def wait_for_draft(self, editor, seed):
        editor.wait(lambda state: any(f'\n  "seed": {seed},' in draft.read_text() for draft in self.drafts()), "a draft")

    def test_two_editors_are_killed_and_each_ones_work_is_offered_back(self):
        first = self.start()
        first.key("shift+r", "bracketright")
        self.wait_for_draft(first, 12)
        second = self.start()
        self.assertFalse(second.shows("dialog.recovery"), "the first editor is still running")
        second.key("shift+r", "bracketleft")
        self.wait_for_draft(second, 10)
        first.close()
        second.close()

        third = self.start()
        third.click("recovery.later")
        third.click("recovery.restore")
        self.assertEqual(third.state["preset"]["seed"], 12)
        third.key("ctrl+q")
        third.move("unsaved.discard")
        xdotool("click", 1)
        self.assertEqual(third.process.wait(PATIENCE), 0)

        fourth = self.start()
        fourth.click("recovery.restore")
        self.assertEqual((fourth.state["preset"]["seed"], fourth.shows("dialog.recovery")), (10, False))

    def kill_in_the_middle_of(self, key, temporary_files):
        """Returns whether the editor died with a half-written file. It holds seed 4, and has a draft of that."""
        editor = self.start("work/p.json")
        editor.key("shift+r", "bracketright")
        self.wait_for_draft(editor, 4)
        pressing = subprocess.Popen(["xdotool", "key", key])
        deadline = time.monotonic() + 5
        while not any(self.folder.glob(temporary_files)) and time.monotonic() < deadline:
            pass
        editor.close()
        pressing.wait()
        return any(self.folder.glob(temporary_files))

    def test_a_kill_during_a_save_or_an_autosave_loses_neither_the_file_nor_the_draft(self):
        (self.folder / "work").mkdir()
        preset = json.loads(command_line("generate", "run/classic", "--format", "preset"))
        rooms = json.loads((Path(__file__).parents[2] / "assets/rooms/builtin-1.json").read_text())["rooms"]
        # Many rooms make a save long enough to hit.
        preset["library_rooms"] = [room | {"id": f"{room['id']}_{copy}"} for copy in range(55) for room in rooms]
        original = json.dumps(preset)
        for key, temporary_files in (("ctrl+s", "work/.*.tmp"), ("bracketright", ".data/stagesmith/recovery/*/.*.tmp")):
            for _ in range(20):
                (self.folder / "work/p.json").write_text(original)
                for draft in self.drafts():
                    draft.unlink()
                if self.kill_in_the_middle_of(key, temporary_files):
                    break
            else:
                self.fail("no kill landed inside a save")
            self.assertEqual((self.folder / "work/p.json").read_text(), original)
            editor = self.start()
            editor.click("recovery.restore")
            self.assertEqual((editor.state["preset"]["seed"], editor.state["title"]), (4, "p.json • – Stagesmith"))
            editor.key("ctrl+s")
            self.assertEqual(len(json.loads((self.folder / "work/p.json").read_text())["library_rooms"]), 1980)
            editor.close()

    def test_a_file_that_changes_on_disk_wakes_the_editor_to_offer_it(self):
        command_line("generate", "rings", "--format", "preset", "-o", self.folder / "p.json")
        editor = self.start("p.json")
        command_line("generate", "rings", "--seed", 99, "--format", "preset", "-o", self.folder / "p.json")
        editor.wait(lambda state: "changed.reload" in state["areas"] and state["settled"])
        editor.click("changed.reload")
        self.assertEqual((editor.state["preset"]["seed"], editor.state["title"]), (99, "p.json – Stagesmith"))

    def test_a_bad_file_gets_the_command_lines_message_and_the_document_stays(self):
        bad = self.folder / "bad.json"
        bad.write_text('{"generator": "dungeon", "params": {"widht": 50}}')
        editor = self.start()
        editor.key("shift+r", "bracketright", "ctrl+o")
        editor.type("bad.json")
        told = subprocess.run([BIN / "stagesmith", "generate", bad], capture_output=True, text=True).stderr
        self.assertEqual(f"error: {editor.state['error']}\n", told)
        editor.click("error.ok")
        self.assertEqual(editor.state["preset"]["seed"], 12)

    def test_a_full_disk_is_told_and_the_work_stays_unsaved(self):
        (self.folder / "full.json").symlink_to("/dev/full")
        editor = self.start()
        editor.key("shift+r", "bracketright", "ctrl+s")
        editor.type("full.json")
        editor.click("overwrite.replace")
        self.assertRegex(editor.state["error"], "full.json.*No space left")
        self.assertIn("•", editor.state["title"])

    def test_damaged_settings_give_the_defaults(self):
        (self.folder / ".data/stagesmith").mkdir(parents=True)
        (self.folder / ".data/stagesmith/settings.json").write_bytes(b'{"left_panel": 9\xff\x00')
        self.assertTrue(self.start().state["passed"])

    def test_no_display_and_no_opengl_get_plain_messages(self):
        lacking = {"no display": {"DISPLAY": "", "WAYLAND_DISPLAY": "none"}, "OpenGL 3.3": {"MESA_GL_VERSION_OVERRIDE": "2.1"}}
        for words, changes in lacking.items():
            environment = os.environ | changes | {"XDG_DATA_HOME": str(self.folder)}
            done = subprocess.run([BIN / "stagesmith-editor", "--state-file", self.folder / "state.json"], env=environment,
                                  capture_output=True, text=True, timeout=PATIENCE)
            self.assertEqual(done.returncode, 2)
            self.assertRegex(done.stderr, f"error: .*{words}.*works without a window")


if __name__ == "__main__":
    unittest.main()
