"""Drives the editor to each scene that the manual shows, and saves it in docs/images."""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from pathlib import Path

from driver import Editor

IMAGES = Path(__file__).resolve().parents[1] / "docs/images"


def dungeon(editor: Editor) -> None:
    editor.click("canvas", 0.13, 0.39)


def stepping(editor: Editor) -> None:
    editor.click("stage.rooms")
    editor.key("Left", "Left", "Left")


SCENES: list[Callable[[Editor], None]] = [dungeon, stepping]


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    for scene in SCENES:
        with tempfile.TemporaryDirectory() as folder:
            editor = Editor(Path(folder), size="1600x900")
            try:
                scene(editor)
                editor.move("status", 0.9)
                editor.screenshot(IMAGES / f"{scene.__name__}.png")
            finally:
                editor.close()


if __name__ == "__main__":
    main()
