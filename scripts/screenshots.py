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


def floors(editor: Editor) -> None:
    editor.click("preset")
    editor.click("item.Molten depths")
    editor.click("layer.zones")


def preview(editor: Editor) -> None:
    for layer in ("preview", "rooms", "tree", "loops", "grid"):
        editor.click(f"layer.{layer}")


def run(editor: Editor) -> None:
    editor.click("generator.run")


def rooms(editor: Editor) -> None:
    run(editor)
    editor.click("page.Rooms")
    editor.type_value("param.max_gap", "2.4")
    editor.click("room.waste_collapsed_overpass")


def rings(editor: Editor) -> None:
    editor.click("generator.rings")


def lab(editor: Editor) -> None:
    editor.click("page.Seed lab")
    editor.click("requirement.new")
    editor.type("chest_count>=2")
    editor.click("lab.run")
    editor.click("bar.boss_distance.4")


SCENES: list[Callable[[Editor], None]] = [dungeon, stepping, floors, preview, run, rooms, rings, lab]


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
