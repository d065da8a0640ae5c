"""Drives the editor to each scene that the manual shows, and saves it in docs/images."""

from __future__ import annotations

import json
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from driver import Editor
from playing import begin, wait
from tasks import TASKS

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs/images"
GODOT_TEMPLATE = [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112,
                  17, 21, 85, 81, 29, 127, 253, 113, 31, 119, -1, 245,
                  1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241,
                  0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193]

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


def tuning(editor: Editor, show: Show) -> None:
    editor.click("page.Seed lab")
    editor.click("mode.Tune")
    for metric, low, high in (("enemy_count", 0.1, 0.3), ("chest_count", 0.45, 0.9)):
        editor.drag(editor.point(f"chart.{metric}", low), editor.point(f"chart.{metric}", high))
    editor.click("tune.start")
    show("tune")


def playing(editor: Editor, _: Show) -> None:
    """Play never settles, so this takes its own picture."""
    begin(editor)
    editor.key("Return", settle=False)
    wait(editor, lambda state: state["facts"]["Keys"] != "none")
    editor.key("Return", "minus", settle=False)
    editor.screenshot(IMAGES / "play.png")


def in_3d(editor: Editor, show: Show) -> None:
    editor.click("page.3D")
    show("3d")
    begin(editor)
    editor.key("Right", "Down", "Down", settle=False)
    time.sleep(1)  # for the turn to end
    editor.screenshot(IMAGES / "3d-walk.png")


def own_tileset(editor: Editor, show: Show) -> None:
    """The built-in wood, set out as Godot's template is, with a gap between its tiles."""
    masks = json.loads((ROOT / "assets/tilesets/layout.json").read_text(encoding="utf-8"))["wall_masks"]
    tiles = [masks.index(mask) if mask >= 0 else 47 for mask in GODOT_TEMPLATE]
    crops = [f"{ROOT}/assets/tilesets/wood.png[32x32+{tile % 8 * 32}+{tile // 8 * 32}]" for tile in tiles]
    options = ["-tile", "12x4", "-geometry", "+1+1", "-background", "none"]
    subprocess.run(["montage", *crops, *options, str(editor.folder / "walls.png")], check=True)
    editor.scroll_to("parameters", "art.tilesets")
    editor.click("art.tilesets")
    editor.click("tileset.browse")
    editor.type("walls.png")
    editor.type_value("tileset.margin", "1")
    editor.type_value("tileset.spacing", "2")
    editor.click("slot.21")
    show("tileset")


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
    for each in (dungeons, floors, pacing, other_generators, lab, tuning, playing, in_3d, own_tileset, *TASKS):
        play(each)
