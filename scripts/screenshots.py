"""Drives the editor to each scene that the manual shows, and saves it in docs/images."""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from pathlib import Path

from driver import Editor
from playing import begin, wait
from tasks import TASKS

IMAGES = Path(__file__).resolve().parents[1] / "docs/images"

Show = Callable[[str], None]


def dungeons(editor: Editor, show: Show) -> None:
    editor.click("canvas", 0.13, 0.39)
    show("dungeon")
    editor.key("Escape")
    editor.click("stage.rooms")
    editor.key("Left", "Left", "Left")
    show("stepping")
    editor.key("End")
    for layer in ("preview", "rooms", "tree", "loops", "grid"):
        editor.click(f"layer.{layer}")
    show("preview")


def floors(editor: Editor, show: Show) -> None:
    editor.click("preset")
    editor.click("item.Molten depths")
    editor.click("layer.zones")
    show("floors")


def pacing(editor: Editor, show: Show) -> None:
    editor.scroll_to("parameters", "param.loot")
    for layer in ("tree", "loops", "pacing"):
        editor.scroll_to("layers", f"layer.{layer}")
        editor.click(f"layer.{layer}")
    show("pacing")


def other_generators(editor: Editor, show: Show) -> None:
    for generator in ("run", "rings"):
        editor.click(f"generator.{generator}")
        show(generator)


def lab(editor: Editor, show: Show) -> None:
    editor.click("page.Seed lab")
    editor.click("requirement.metric")
    editor.click("item.Chests")
    editor.click("requirement.least")
    editor.type("2")
    editor.click("lab.run")
    editor.click("bar.boss_distance.4")
    show("lab")


def playing(editor: Editor, _: Show) -> None:
    """Play never settles, so this takes its own picture."""
    begin(editor)
    editor.key("Return", settle=False)
    wait(editor, lambda state: state["facts"]["Keys"] != "none")
    editor.key("Return", "minus", settle=False)
    editor.screenshot(IMAGES / "play.png")


def play(scene: Callable[[Editor, Show], None]) -> None:
    def show(name: str) -> None:
        editor.move("status", 0.9)
        editor.screenshot(IMAGES / f"{name}.png")

    with tempfile.TemporaryDirectory() as folder:
        editor = Editor(Path(folder), size="1600x900")
        try:
            scene(editor, show)
        finally:
            editor.close()


if __name__ == "__main__":
    for each in (dungeons, floors, pacing, other_generators, lab, playing, *TASKS):
        play(each)
