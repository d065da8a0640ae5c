"""Uses the Windows zip under Wine, and compares it with this machine's build. `scripts/test-windows` runs it."""

import contextlib
import json
import os
import pty
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from wine import CJK_FONT, Wine

ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT / "tests/window"), str(ROOT / "tests/cli")]
import driver
from maps import tmx

WINDOWS_LIBRARIES = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "setupapi", "shell32",
                     "user32", "version", "winmm"}


def setUpModule():
    global wine
    home = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(home.cleanup)
    wine = Wine(Path(home.name), max(ROOT.glob("build-windows/packages/*.zip"), key=os.path.getmtime))
    unittest.addModuleCleanup(wine.stop)


def output_of(*words, **options):
    return subprocess.run(words, check=True, capture_output=True, timeout=120, **options).stdout


def compile_for_windows(source, name):
    """Beside the DLL, with the zip's header."""
    output_of("x86_64-w64-mingw32-gcc-posix", ROOT / source, "-Iinclude", "stagesmith_c.dll", "-o", name, cwd=wine.programs)


class WineEditor(driver.Editor):
    def move(self, place, across=0.5, down=0.5, settle=True):
        """Wine merges moves that come together, so a step aside and back must be two, with a frame between them."""
        x, y = self.point(place, across, down)
        self.send("mousemove", "--window", self.window, x + 1, y + 1, settle=settle)
        self.send("mousemove", "--window", self.window, x, y, settle=settle)


class WineTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="我的 关卡", dir=wine.drive))
        self.on_drive = f"D:\\{self.folder.name}"
        self.on_share = f"\\\\server\\share\\{self.folder.name}"

    def call(self, *words, code=0, program="stagesmith.exe"):
        done = subprocess.run(wine.command(program, *words), cwd=self.folder, capture_output=True, timeout=120)
        self.assertEqual(done.returncode, code, done.stderr.decode(errors="replace"))
        return done

    def native(self, *words):
        return output_of(driver.BIN / "stagesmith", *words, cwd=self.folder)

    def read(self, name):
        return json.loads((self.folder / name).read_bytes())

    def names(self):
        return sorted(path.name for path in self.folder.iterdir())


class Contents(unittest.TestCase):
    def headers(self, name):
        return output_of("x86_64-w64-mingw32-objdump", "-p", wine.programs / name).decode()

    def test_nothing_needs_a_library_that_windows_lacks(self):
        for name in ("stagesmith.exe", "stagesmith-editor.exe", "stagesmith_c.dll"):
            needed = set(re.findall(r"dll name: (.+)\.dll", self.headers(name).lower()))
            self.assertIn("kernel32", needed)
            self.assertLessEqual(needed, WINDOWS_LIBRARIES, name)

    def test_the_editor_has_an_icon_and_no_console(self):
        self.assertIn("(Windows GUI)", self.headers("stagesmith-editor.exe"))
        self.assertIn("(Windows CUI)", self.headers("stagesmith.exe"))
        self.assertIn(b"group_icon", output_of("wrestool", "--list", wine.programs / "stagesmith-editor.exe"))

    def test_every_dependency_and_the_compiler_have_their_licences(self):
        notices = wine.programs / "doc/third_party"
        listed = re.findall(r"^\| .+ \| \d", (notices / "NOTICES.md").read_text(), re.MULTILINE)
        licences = {path.stem: path.read_text(encoding="utf-8") for path in notices.glob("*.txt")}
        self.assertEqual(len(licences.keys() - {"gcc", "mingw-w64"}), len(listed))
        self.assertIn("winpthreads", licences["mingw-w64"])
        self.assertIn("GCC RUNTIME LIBRARY EXCEPTION", licences["gcc"])


class CommandLine(WineTest):
    def test_every_built_in_preset_gives_the_same_bytes(self):
        presets = [f"{path.parent.name}/{path.stem}" for path in ROOT.glob("assets/presets/*/*.json")]
        self.assertGreater(len(presets), 10)
        for preset in presets:
            for seed in ("7", "地牢🗝"):
                words = ("generate", preset, "--seed", seed)
                self.assertEqual(self.call(*words).stdout, self.native(*words), words)

    def test_every_export_is_the_same(self):
        for kind in ("json", "preset", "instances", "tmx", "tmj", "unreal-json", "unreal-csv"):
            written = []
            for generate in (self.call, self.native):
                generate("generate", "dungeon/crypt", "--format", kind, "-o", "地牢.out")
                written.append({name: (self.folder / name).read_bytes() for name in self.names()})
                for name in self.names():
                    (self.folder / name).unlink()
            self.assertIn("地牢.out", written[0])
            self.assertEqual(*written, kind)

    def test_a_batch_on_threads_gives_the_same_report(self):
        words = ("check", "dungeon/crypt", "--seeds", "200", "--jobs", "3", "--json")
        self.assertEqual(json.loads(self.call(*words).stdout)["metrics"], json.loads(self.native(*words))["metrics"])

    def test_a_tiled_map_imports_the_same(self):
        (self.folder / "洞穴.tmx").write_text(tmx())
        for run, name in ((self.call, "a.json"), (self.native, "b.json")):
            run("rooms", "import", "洞穴.tmx", "--solid", "Ground", "--ladder", "Ladder", "-o", name)
        self.assertEqual(self.read("a.json"), self.read("b.json"))

    def test_a_picture_with_a_chinese_path_carries_its_level(self):
        self.call("generate", "rings/arena", "--seed", "9", "-o", f"{self.on_drive}\\竞技场🗝.png")
        self.assertEqual(self.call("generate", "竞技场🗝.png").stdout, self.native("generate", "rings/arena", "--seed", "9"))

    def test_a_preset_from_notepad_is_read(self):
        preset = json.loads(self.native("generate", "dungeon/crypt", "--format", "preset")) | {"name": "地牢🗝"}
        (self.folder / "p.json").write_text(json.dumps(preset, ensure_ascii=False, indent=1), encoding="utf-16", newline="\r\n")
        self.assertIn("地牢🗝", self.call("generate", "p.json").stdout.decode())

    def test_a_library_is_found_from_its_preset_on_a_drive_and_on_a_share(self):
        (self.folder / "房间").mkdir()
        shutil.copy(ROOT / "assets/rooms/builtin-1.json", self.folder / "房间/库.json")
        preset = json.loads(self.native("generate", "run", "--format", "preset"))
        preset["params"]["library"] = "房间\\库.json"
        (self.folder / "p.json").write_text(json.dumps(preset))
        for folder in (self.on_drive, self.on_share):
            self.assertEqual(self.call("generate", f"{folder}\\p.json").stdout, self.native("generate", "p.json"))

    def test_a_saved_preset_leads_to_its_tileset_from_a_drive_and_from_a_share(self):
        (self.folder / "图块").mkdir()
        shutil.copy(ROOT / "assets/tilesets/ice.png", self.folder / "图块/冰.png")
        for source, target, way in ((self.on_drive, self.on_drive, "图块/冰.png"),
                                    (self.on_share, self.on_share, "图块/冰.png"),
                                    (self.on_share, self.on_drive, f"//server/share/{self.folder.name}/图块/冰.png")):
            themes = json.dumps([{"name": "a", "tileset": f"{source}\\图块\\冰.png"}])
            self.call("generate", "dungeon", "--set", f"themes={themes}", "--format", "preset", "-o", f"{target}\\p.json")
            self.assertEqual(self.read("p.json")["params"]["themes"][0]["tileset"], way)
            self.call("generate", f"{target}\\p.json", "-o", f"{target}\\map.tmx")  # It fails without the tileset.

    def test_an_error_names_the_file_in_a_pipe_and_on_a_console(self):
        self.assertIn("没有.json", self.call("generate", "没有.json", code=2).stderr.decode())
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        subprocess.run(wine.command("stagesmith.exe", "generate", "没有.json"), cwd=self.folder, stdin=theirs, stdout=theirs,
                       stderr=theirs, timeout=120)
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):  # This is how a terminal's output ends.
            while chunk := os.read(ours, 4096):
                shown += chunk
        self.assertIn("没有.json", re.sub(r"\x1b\[[?\d;]*\w", "", shown.decode()))


class Saving(WineTest):
    def setUp(self):
        super().setUp()
        self.file = self.folder / "level.json"
        self.file.write_text("old")

    def hold(self, milliseconds):
        compile_for_windows("tests/windows/hold_open.c", "hold_open.exe")
        command = wine.command("hold_open.exe", self.file.name, milliseconds)
        holder = self.enterContext(subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE))
        self.addCleanup(holder.kill)
        self.assertEqual(holder.stdout.readline().strip(), b"held")

    def assert_refused(self, reason):
        self.assertIn(reason, self.call("generate", "rings", "-o", self.file.name, code=2).stderr.decode())
        self.assertEqual((self.file.read_text(), self.names()), ("old", [self.file.name]))

    def test_a_file_that_is_held_for_a_moment_is_replaced(self):
        self.hold(700)
        self.call("generate", "rings", "-o", self.file.name)
        self.assertEqual((self.file.read_bytes(), self.names()), (self.native("generate", "rings"), [self.file.name]))

    def test_a_file_that_stays_open_is_kept(self):
        self.hold(60_000)
        self.assert_refused("another program has it open")

    def test_a_read_only_file_is_kept(self):
        self.file.chmod(0o444)
        self.assert_refused("read-only")

    def test_nul_takes_output_but_a_file_named_after_it_is_refused(self):
        self.call("generate", "rings", "--format", "json", "-o", "NUL")
        for name in ("nul.json", "what?.json"):
            self.assertIn(b"cannot save it", self.call("generate", "rings", "-o", name, code=2).stderr)
        self.assertEqual(self.names(), [self.file.name])


class Library(WineTest):
    def test_a_c_program_gets_the_same_level_from_the_dll(self):
        compile_for_windows("docs/examples/c/generate.c", "example.exe")
        preset = json.dumps(json.loads(self.native("generate", "dungeon/crypt", "--format", "preset")))
        level = self.call(preset, "7", program="example.exe").stdout
        self.assertEqual(json.loads(level), json.loads(self.native("generate", "dungeon/crypt", "--seed", "7")))
        self.assertIn(b"line 1", self.call("{", "7", code=2, program="example.exe").stderr)


class Editor(WineTest):
    def setUp(self):
        super().setUp()
        self.settings = wine.profile / "AppData/Roaming/stagesmith/settings.json"
        shutil.rmtree(self.settings.parent, ignore_errors=True)
        self.settings.parent.mkdir(parents=True)
        self.settings.write_text("{}")  # A first start would open the gallery.
        preset = json.loads(self.native("generate", "dungeon/crypt", "--format", "preset")) | {"name": "地下墓穴"}
        (self.folder / "墓穴.json").write_text(json.dumps(preset))

    def start(self, *arguments):
        editor = WineEditor(self.folder, *arguments, programs=wine.launchers)
        self.addCleanup(editor.close)
        return editor

    def test_open_tune_save_export_and_quit(self):
        editor = self.start("墓穴.json")
        self.assertEqual(editor.state["title"], "墓穴.json – Stagesmith")
        first = editor.pixels("canvas")
        editor.scroll_to("parameters", "param.loop_chance")
        editor.type_value("param.loop_chance", "100")
        self.assertNotEqual(editor.pixels("canvas"), first)
        editor.key("ctrl+s")
        self.assertEqual(self.read("墓穴.json")["params"]["loop_chance"], 1)

        editor.key("ctrl+e")
        editor.click("format.json")
        editor.click("export.choose")
        editor.type("out")
        editor.wait(lambda state: "out.json" in state["notice"])
        self.assertEqual((self.folder / "out.json").read_bytes(), self.native("generate", "墓穴.json"))

        driver.xdotool("key", "ctrl+q")
        self.assertEqual(editor.process.wait(60), 0)
        self.assertIn(f"{self.on_drive}\\墓穴.json", json.loads(self.settings.read_bytes())["recent"])

    def test_3d_and_a_share_code(self):
        editor = self.start("墓穴.json")
        shared = editor.state["hash"]
        editor.click("page.3D")
        fitted = editor.pixels("canvas")
        x, y = editor.point("canvas")
        editor.drag((x, y), (x + 60, y + 10), (x + 120, y + 20))
        self.assertNotEqual(editor.pixels("canvas"), fitted)
        editor.key("ctrl+shift+c")
        editor.click("generator.run")
        editor.key("ctrl+v")
        self.assertEqual(editor.state["hash"], shared)

    def test_a_draft_is_offered_once_its_editor_is_killed_and_not_before(self):
        first = self.start("墓穴.json")
        first.key("shift+r", "bracketright")
        seed = first.state["preset"]["seed"]
        first.wait(lambda state: any(self.settings.parent.glob("recovery/*/*.json")))
        second = self.start()
        self.assertFalse(second.shows("dialog.recovery"))
        second.close()
        first.close()
        third = self.start()
        third.click("recovery.restore")
        self.assertEqual((third.state["preset"]["seed"], third.state["title"]), (seed, "墓穴.json • – Stagesmith"))

    def test_the_browser_reaches_drives_home_and_shares(self):
        (wine.profile / "家.json").touch()
        editor = self.start()
        editor.key("ctrl+o")
        editor.click("files.up")
        self.assertTrue(editor.shows("file.关卡 工具"))
        editor.click("files.drive")
        editor.click("item.C:")
        self.assertTrue(editor.shows("file.windows"))
        editor.click("files.drive")
        editor.click("item.D:")
        self.assertTrue(editor.shows("file.关卡 工具"))
        editor.click("files.home")
        self.assertTrue(editor.shows("file.家.json"))
        for typed, entry in (("d:", "关卡 工具"), ('"C:\\users"', "设计师"), ("\\\\server\\share", "关卡 工具")):
            editor.click("files.name")
            editor.type(typed)
            self.assertTrue(editor.shows(f"file.{entry}"), typed)

    def test_chinese_is_drawn_with_a_font_from_windows(self):
        def toolbar():
            editor = self.start("墓穴.json")
            pixels = editor.pixels("toolbar")
            editor.close()
            return pixels

        with_no_font = toolbar()
        self.assertEqual(toolbar(), with_no_font)
        # Wine has none of Microsoft's fonts, so a free one stands in.
        shutil.copy(CJK_FONT, wine.fonts / "msyh.ttc")
        self.addCleanup((wine.fonts / "msyh.ttc").unlink)
        self.assertNotEqual(toolbar(), with_no_font)

    def test_an_error_goes_to_a_pipe_or_else_to_a_message_box(self):
        self.assertIn("--尺寸", self.call("--尺寸", code=2, program="stagesmith-editor.exe").stderr.decode())
        wine.control("wine", "start", "/unix", wine.programs / "stagesmith-editor.exe", "--size", "big")
        box = driver.xdotool("search", "--sync", "--onlyvisible", "--name", "^Stagesmith$").split()[0]
        self.addCleanup(driver.xdotool, "windowfocus", "--sync", box, "key", "Return")
        self.assertLess(int(re.search(r"HEIGHT=(\d+)", driver.xdotool("getwindowgeometry", "--shell", box))[1]), 240)


if __name__ == "__main__":
    unittest.main()
