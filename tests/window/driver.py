"""Drives the real editor with xdotool. It needs a display, such as Xvfb's, and the programs in STAGESMITH_BIN."""

from __future__ import annotations

import ctypes
import hashlib
import json
import os
import subprocess
import time
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

BIN = Path(os.environ.get("STAGESMITH_BIN", Path(__file__).parents[2] / "build/bin")).resolve()
PATIENCE = 60  # seconds; generous, because no test here measures time
FIRST_SPARE_KEY = 180  # from here on are media keys

State = dict[str, Any]
Place = str | tuple[int, int]


def command_line(*words: object) -> str:
    return subprocess.run([BIN / "stagesmith", *map(str, words)], check=True, capture_output=True, text=True).stdout


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, text=True, timeout=PATIENCE).stdout


def put_on_keyboard(characters: list[str]) -> None:
    """Gives each a key for good. xdotool would lend one for a moment, which a busy editor can miss."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    symbols = [0x1000000 + ord(character) for character in characters]
    x11.XChangeKeyboardMapping(display, FIRST_SPARE_KEY, 1, (ctypes.c_ulong * len(symbols))(*symbols), len(symbols))
    x11.XCloseDisplay(display)


class Editor:
    """One running editor, whose files and settings are in `folder`. Controls are found by their names."""

    def __init__(self, folder: Path, *arguments: object, size: str = "1280x720", programs: Path = BIN, first_start: bool = False) -> None:
        self.folder = folder
        self.held: dict[object, str] = {}  # each button and key that was pressed, with the command that releases it
        settings = folder / ".data/stagesmith/settings.json"
        if not first_start and not settings.exists():
            settings.parent.mkdir(parents=True, exist_ok=True)
            settings.write_text("{}")
        self.state_file = folder / f".state-{uuid.uuid4().hex}.json"  # Two editors may share a folder.
        command = [programs / "stagesmith-editor", "--size", size, "--state-file", self.state_file, *map(str, arguments)]
        self.process = subprocess.Popen(command, cwd=folder, env=os.environ | {"XDG_DATA_HOME": str(folder / ".data")})
        self.wait(lambda state: state["settled"])
        self.window = xdotool("search", "--sync", "--onlyvisible", "--pid", self.process.pid).split()[-1]
        xdotool("windowfocus", "--sync", self.window)
        self.move("status", 0.9)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        # The display would keep them down, and the next editor on it would miss their next press.
        while self.held:
            what, release = self.held.popitem()
            xdotool(release, what)

    @property
    def state(self) -> State:
        state: State = json.loads(self.state_file.read_text(encoding="utf-8"))
        state["areas"] = {area["name"]: area["box"] for area in state["areas"]}
        return state

    def param(self, key: str) -> Any:
        return self.state["preset"]["params"][key]

    def shows(self, name: str) -> bool:
        return name in self.state["areas"]

    def wait(self, holds: Callable[[State], Any], what: str = "the editor") -> State:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and self.process.poll() is None:
            if self.state_file.exists() and holds(state := self.state):
                return state
            time.sleep(0.01)
        last = {key: self.state[key] for key in ("frame", "settled", "error")} if self.state_file.exists() else None
        raise AssertionError(f"gave up waiting for {what}; exit code {self.process.poll()}; last state {last}")

    def send(self, *words: object, settle: bool = True) -> None:
        """Runs an xdotool command, and waits until the editor has drawn all that follows from it."""
        before = self.state["frame"]
        xdotool(*words)
        if words[0] in ("mousedown", "keydown"):
            self.held[words[-1]] = str(words[0]).replace("down", "up")
        self.wait(lambda state: state["frame"] >= before + 4 and (state["settled"] or not settle), f"{words}")

    def point(self, place: Place, across: float = 0.5, down: float = 0.5) -> tuple[int, int]:
        if not isinstance(place, str):
            return place
        left, top, right, bottom = self.wait(lambda state: place in state["areas"], place)["areas"][place]
        return round(left + (right - left) * across), round(top + (bottom - top) * down)

    def move(self, place: Place, across: float = 0.5, down: float = 0.5, settle: bool = True) -> None:
        x, y = self.point(place, across, down)
        # The first move makes sure of an event when the pointer is there already.
        self.send("mousemove", "--window", self.window, x + 1, y, "mousemove", "--window", self.window, x, y, settle=settle)

    def click(self, place: Place, across: float = 0.5, down: float = 0.5, button: int = 1, settle: bool = True) -> None:
        self.move(place, across, down, settle)
        self.send("mousedown", button, settle=settle)
        self.send("mouseup", button, settle=settle)

    def drag(self, start: tuple[int, int], *stops: tuple[int, int], button: int = 1) -> None:
        self.move(start)
        self.send("mousedown", button)
        for stop in stops:
            self.move(stop)
        self.send("mouseup", button)

    def key(self, *keys: str, settle: bool = True) -> None:
        for key in keys:
            self.send("key", "--delay", 40, key, settle=settle)

    def type(self, text: str, settle: bool = True) -> None:
        """Replaces the text of the field that has the keyboard, and presses Enter."""
        if not text.isascii():
            put_on_keyboard(sorted({character for character in text if not character.isascii()}))
        self.send("type", "--delay", 25, "--", text)
        self.key("Return", settle=settle)

    def type_value(self, name: str, text: str, settle: bool = True) -> None:
        self.move(name)
        self.send("keydown", "ctrl")
        self.click(name)
        self.send("keyup", "ctrl")
        self.type(text, settle)

    def scroll_to(self, region: str, name: str) -> None:
        """Turns the wheel over the region until the control is wholly in sight."""
        for wheel in [5] * 30 + [4] * 60:
            areas = self.state["areas"]
            if name in areas and areas[region][1] <= areas[name][1] and areas[name][3] <= areas[region][3]:
                return
            self.move(region, 0.02)
            self.send("click", wheel)
        raise AssertionError(f"{name} is not in {region}")

    def pixels(self, name: str, mid_drag: bool = False) -> str:
        """A digest of what the area shows. The pointer leaves first, so that no tooltip is part of it."""
        if not mid_drag:
            self.move("status", 0.9)
        left, top, right, bottom = self.state["areas"][name]
        crop = f"{right - left}x{bottom - top}+{left}+{top}"
        command = ["import", "-window", self.window, "-crop", crop, "rgb:-"]
        return hashlib.sha256(subprocess.run(command, check=True, capture_output=True).stdout).hexdigest()

    def screenshot(self, file: Path | str) -> None:
        subprocess.run(["import", "-window", self.window, "-strip", file], check=True)
