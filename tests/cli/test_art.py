"""A team's own tilesets and sprites, in pictures and in maps."""

import json
import os
import subprocess
import unittest
from xml.etree import ElementTree

import art
import samples
from program import ProgramTest
from tools import ROOT

MASKS = json.loads((ROOT / "assets/tilesets/layout.json").read_text())["wall_masks"]
PINK = (250, 10, 200)


class Tilesets(ProgramTest):
    def use(self, **theme):
        self.write("p.json", {"generator": "dungeon", "params": {"themes": [{"name": "mine", **theme}]}})

    def drawn_tiles(self):
        """The sheet's tile for each of the 47 masks, and then for the floor."""
        self.call("generate p.json --format tiles -o atlas.png")
        pixel = art.pixels(self.folder / "atlas.png")
        return [pixel(tile % 8 * 4 + 3, tile // 8 * 4 + 3)[0] for tile in range(48)]

    def test_a_tiled_terrain_is_read_as_xml_and_as_json_with_its_margin_and_spacing(self):
        self.write("art/keep.png", art.sheet(16, 4, margin=2, spacing=1))
        # Tiled cannot mark a lone post, so that takes the most alike: an end.
        tiles = {mask: 63 - number for number, mask in enumerate(MASKS) if mask}
        for name, write in (("keep.tsx", art.tsx), ("keep.tsj", art.tsj)):
            self.write(f"art/{name}", write("keep.png", "mixed", tiles, 2, 1))
            self.use(tileset=f"art/{name}")
            post, *rest = self.drawn_tiles()
            self.assertEqual(rest, [*tiles.values(), 15], name)
            self.assertIn(post, [tiles[end] for end in (1, 4, 16, 64)])
        self.use(tileset="art/keep.tsx", terrain="stone wall", remap="0=3, floor=4")
        self.assertEqual(self.drawn_tiles()[::47], [3, 4])
        self.assertIn("would replace it", self.call("generate p.json -o art/keep.png", 2).stderr)

    def test_edge_and_corner_terrains_take_their_own_parts_of_a_mask(self):
        self.write("keep.png", art.sheet(4, 4))
        for kind, tiles in (("edge", {1: 1, 85: 2}), ("corner", {128: 1, 170: 2})):
            self.write("keep.tsx", art.tsx("keep.png", kind, tiles))
            self.use(tileset="keep.tsx")
            drawn = self.drawn_tiles()
            self.assertEqual((drawn[MASKS.index(1)], drawn[MASKS.index(255)]), (1, 2), kind)

    def test_the_mapping_is_saved_and_changes_no_level(self):
        self.write("walls.png", art.sheet(12, 5, spacing=2))
        mapping = {"tileset": "walls.png", "layout": "blob_12x4", "spacing": 2, "remap": "floor=50"}
        self.use(**mapping)
        self.assertEqual(self.drawn_tiles()[46:], [33, 50])
        level = self.json("generate p.json")
        self.assertLessEqual(mapping.items(), level["preset"]["params"]["themes"][0].items())
        self.use()
        self.assertEqual(self.json("generate p.json")["hash"], level["hash"])

    def test_broken_and_huge_tilesets_say_what_is_wrong(self):
        self.write("keep.png", art.sheet(4, 4))
        good = art.tsx("keep.png", "edge", {1: 1})
        for name, content, cause in (
            ("a.png", samples.png(30000, 30000, b""), "30000 by 30000 pixels, which is above the limit of 4096"),
            ("a.png", art.sheet(12, 4)[:-20], "cut off or damaged"),
            ("a.png", art.sheet(5, 3), "20 by 12 pixels.*choose its layout"),
            ("a.tsx", good[:-30], "a.tsx: line"),
            ("a.tsx", good.replace("keep.png", "gone.png"), "gone.png"),
            ("a.tsx", good.replace('tileheight="4"', 'tileheight="8"'), "must be square"),
            ("a.tsx", good.replace('tileid="1"', 'tileid="16"'), "has tile 16, but its picture"),
            ("a.tsx", good.replace("wangset", "other"), "no terrain set"),
            ("a.tsx", good.replace("<image", "<other"), "collection of images"),
            ("a.tsj", {"generator": "dungeon"}, "not a Tiled tileset"),
        ):
            self.write(name, content)
            self.use(tileset=name)
            self.assertRegex(self.call("generate p.json -o out.tmx", 2).stderr, cause)
        self.write("a.tsx", good)
        self.use(tileset="a.tsx", terrain="Keep: Stone wal")
        self.assertIn("did you mean 'Keep: Stone wall'", self.call("generate p.json -o out.tmx", 2).stderr)


class Sprites(ProgramTest):
    def use(self, preset, **sprite):
        """The right half of the sheet is a sprite that is twice as high as it is wide."""
        self.write("art/cast.png", art.png(16, 16, lambda x, _: PINK if x >= 8 else (1, 2, 3)))
        self.write("p.json", preset | {"sprites": [{"image": "art/cast.png", "x": 8, **sprite}]})

    def test_a_sprite_stands_in_its_cell_in_the_picture_and_in_tiled(self):
        self.use({"generator": "dungeon", "params": {"boss_class": "Dragon <1>"}}, **{"class": "dragon <1>"})
        entities = self.json("generate p.json")["dungeon"]["floors"][0]["entities"]
        x, y = next((each["x"], each["y"]) for each in entities if each["type"] == "boss")
        self.call("generate p.json --cell-size 32 --layers entities -o level.png")
        (self.folder / "maps").mkdir()
        for extension in ("tmx", "tmj"):
            self.call(f"generate p.json -o maps/level.{extension}")
            subprocess.run(
                ["tmxrasterizer", "--hide-layer", "rooms", f"maps/level.{extension}", f"{extension}.png"],
                cwd=self.folder,
                check=True,
                capture_output=True,
                env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
            )
        for name in ("level.png", "tmx.png", "tmj.png"):
            pixel = art.pixels(self.folder / name)
            column = [pixel(32 * x + 16, 32 * y + down) == PINK for down in (-35, -29, 29, 35)]
            self.assertEqual(column, [False, True, True, False], name)

    def test_markers_and_elements_become_tile_objects(self):
        for preset, name in (
            (samples.RUN_WITH_EVERY_PART, "Coin"),
            (samples.RUN_WITH_EVERY_PART, "enemy"),
            (samples.RINGS, None),
        ):
            self.write("p.json", preset)
            name = name or self.json("generate p.json")["rings"]["elements"][1]["class"]
            self.use(preset, **{"class": name, "scale": 2})
            self.call("generate p.json -o level.tmx")
            root = ElementTree.parse(self.folder / "level.tmx").getroot()
            tileset = root.findall("tileset")[-1]
            objects = [each for each in root.iter("object") if each.get("gid") == tileset.get("firstgid")]
            self.assertEqual({each.get("name") or each.get("type") for each in objects}, {name})
            self.assertEqual(float(objects[0].get("height")), 2 * float(objects[0].get("width")))
            self.assertEqual(art.pixels(self.folder / tileset.find("image").get("source"))(0, 0), PINK)

    def test_a_sprite_follows_its_preset_to_another_folder(self):
        self.use({"generator": "rings"}, **{"class": "Player"})
        (self.folder / "out").mkdir()
        self.call("generate p.json --format preset -o out/p.json")
        self.assertEqual(self.json("generate out/p.json")["preset"]["sprites"][0]["image"], "../art/cast.png")
        self.assertIn("would replace it", self.call("generate out/p.json -o art/cast.png", 2).stderr)

    def test_a_bad_sprite_stops_only_what_would_draw_it(self):
        for sprite, cause in (({"width": 9}, "does not lie within"), ({"image": "gone.png"}, "gone.png")):
            self.use({"generator": "dungeon"}, **{"class": "Boss"} | sprite)
            self.call("generate p.json")
            for output in ("out.png", "out.tmx"):
                self.assertRegex(self.call(f"generate p.json -o {output}", 2).stderr, f"sprite for Boss.*{cause}")
        self.write(
            "p.json", {"generator": "dungeon", "sprites": [{"class": name, "image": "a.png"} for name in ("A", "a")]}
        )
        self.assertIn("has a sprite already", self.call("generate p.json", 2).stderr)


if __name__ == "__main__":
    unittest.main()
