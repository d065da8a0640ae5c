import json
import subprocess
import unittest

import art
from driver import command_line
from playing import begin
from tasks import choose
from window_test import WindowTest


class Art(WindowTest):
    def open(self, button):
        (self.folder / "p.json").write_text(json.dumps({"generator": "dungeon"}))
        editor = self.start("p.json")
        editor.scroll_to("parameters", button)
        editor.click(button)
        return editor

    def shows_colour(self, editor, colour):
        pixels = subprocess.run(
            ["import", "-window", editor.window, "-depth", "8", "rgb:-"], check=True, capture_output=True
        ).stdout
        return bytes(colour) * 2 in pixels

    def test_a_sheet_with_spacing_is_mapped_remapped_and_undone(self):
        (self.folder / "walls.png").write_bytes(art.sheet(12, 5, side=8, spacing=1))
        editor = self.open("art.tilesets")
        editor.click("tileset.browse")
        editor.type("walls.png")
        self.assertTrue(editor.shows("tileset.error") and editor.shows("tileset.sheet"))
        choose(editor, "tileset.layout", "Godot 47, 12 × 4")
        editor.type_value("tileset.spacing", "1")
        self.assertFalse(editor.shows("tileset.error"))
        editor.click("tileset.sheet", 2.5 / 12, 4.5 / 5)
        editor.click("tileset.sample", 0.5 / 24, 0.5 / 8)
        editor.click("tileset.sheet", 3.5 / 12, 4.5 / 5)
        editor.click("tileset.for_all")
        editor.click("tilesets.confirm")
        theme = editor.param("themes")[-1]
        self.assertEqual(
            [theme[key] for key in ("tileset", "layout", "spacing", "remap")],
            ["walls.png", "blob_12x4", 1, "floor=50, 20=51"],
        )
        self.assertTrue(self.shows_colour(editor, (50, 200, 9)))
        editor.key("ctrl+z")
        self.assertEqual(editor.param("themes")[0]["tileset"], "builtin:stone")

    def test_the_themes_table_takes_a_tiled_tileset_whose_picture_is_watched(self):
        (self.folder / "keep.png").write_bytes(art.sheet(4, 4))
        (self.folder / "keep.tsx").write_text(art.tsx("keep.png", "edge", {1: 1, 17: 2}))
        editor = self.open("section.Themes")
        editor.scroll_to("parameters", "param.themes")
        editor.click("param.themes")
        choose(editor, "param.themes.0.tileset", "Choose a file…")
        editor.type("keep.tsx")
        choose(editor, "tileset.terrain", "Keep: Stone wall")
        editor.click("tilesets.confirm")
        self.assertEqual(editor.param("themes")[0]["terrain"], "Keep: Stone wall")
        self.assertTrue(self.shows_colour(editor, (15, 200, 9)))
        (self.folder / "keep.png").write_bytes(art.png(16, 16, lambda x, y: (250, 10, 200)))
        editor.wait(lambda _: self.shows_colour(editor, (250, 10, 200)), "the new picture")

    def test_a_frame_of_a_sheet_becomes_a_sprite_in_the_preview_and_in_play(self):
        (self.folder / "cast.png").write_bytes(art.sheet(4, 2, side=8))
        editor = self.open("art.sprites")
        editor.scroll_to("classes", "class.PlayerStart")
        editor.click("class.PlayerStart")
        editor.click("sprite.browse")
        editor.type("cast.png")
        for side in ("width", "height"):
            editor.type_value(f"sprite.{side}", "8")
        editor.click("sprite.sheet", 0.6, 0.7)
        editor.click("sprites.confirm")
        self.assertEqual(
            editor.state["preset"]["sprites"],
            [{"class": "PlayerStart", "image": "cast.png", "x": 16, "y": 8, "width": 8, "height": 8, "scale": 1}],
        )
        self.assertTrue(self.shows_colour(editor, (6, 200, 9)))
        begin(editor)
        self.assertTrue(self.shows_colour(editor, (6, 200, 9)))

    def test_one_sprite_is_given_to_every_class_of_its_kind(self):
        (self.folder / "foe.png").write_bytes(art.sheet(1, 1, side=8))
        command_line("generate", "dungeon/castle@2", "--format", "preset", "-o", self.folder / "p.json")
        editor = self.start("p.json")
        editor.click("menu.File")
        editor.click("item.Choose sprites…")
        editor.scroll_to("classes", "class.Guard")
        editor.click("class.Guard")
        editor.click("sprite.browse")
        editor.type("foe.png")
        editor.click("sprite.same_kind")
        self.assertFalse(editor.shows("sprite.same_kind"))
        editor.click("sprites.confirm")
        classes = {sprite["class"] for sprite in editor.state["preset"]["sprites"]}
        self.assertLessEqual({"Guard", "Hound"}, classes)
        self.assertFalse({"Chest", "Warlord"} & classes)


if __name__ == "__main__":
    unittest.main()
