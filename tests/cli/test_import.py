"""Imports maps that are written here, in each form that Tiled and LDtk can save."""

import base64
import json
import os
import subprocess
import unittest
import zlib

from maps import HAZARD, LADDER, ROWS, SLOPE, TILESET, gids, ldtk_level, ldtk_project, tiled_json, tmx
from program import ProgramTest
from samples import packed_maps

KINDS = "--solid Ground --ladder Ladder --hazard Spikes"


def drawn(letter, rows=ROWS):
    return {(x, len(rows) - 1 - y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == letter}


def cells(room, kind):
    return sorted(
        (x, y)
        for box in room["platforms"]
        if box["kind"] == kind
        for x in range(round(box["x"]), round(box["x"] + box["width"]))
        for y in range(round(box["y"]), round(box["y"] + box["height"]))
    )


class Import(ProgramTest):
    def rooms(self):
        return json.loads((self.folder / "out.json").read_text(encoding="utf-8"))["rooms"]

    def imported(self, name, options=KINDS, code=0):
        self.told = self.call(f"rooms import {name} {options} -o out.json", code).stderr
        return self.rooms()[-1]

    def assert_is_the_drawing(self, room):
        for kind, letter in {"solid": "#", "ladder": "H", "hazard": "^"}.items():
            self.assertEqual(cells(room, kind), sorted(drawn(letter)), kind)

    def test_every_encoding_gives_the_same_few_rectangles(self):
        files = {"csv.tmx": tmx(), "list.tmj": tiled_json()}
        files["tiles.tmx"] = tmx("<data>" + "".join(f'<tile gid="{gid}"/>' for gid in gids()) + "</data>")
        files |= packed_maps()
        for name, content in files.items():
            with self.subTest(name):
                self.write(name, content)
                room = self.imported(name)
                self.assert_is_the_drawing(room)
                self.assertEqual((room["width"], room["height"], len(room["platforms"])), (14, 8, 5))

    def test_a_map_that_tiled_itself_converts_is_the_same_room(self):
        self.write("cave.tmx", tmx())
        subprocess.run(["tiled", "--export-map", "json", "cave.tmx", "saved.json"], cwd=self.folder, check=True, capture_output=True,
                       env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder)})
        self.assert_is_the_drawing(self.imported("saved.json"))

    def test_an_infinite_grouped_map_with_an_external_tileset_and_flipped_tiles(self):
        flipped = [gid | 0xA0000000 if gid else 0 for gid in gids()]
        chunk = {"x": -16, "y": -32, "width": 14, "height": 8, "data": flipped}
        layer = {"type": "tilelayer", "name": "Ground", "chunks": [chunk]}
        spawn = {"type": "objectgroup", "name": "Things", "objects": [{"id": 1, "class": "Spawn", "x": -14.5 * 16, "y": -25 * 16}]}
        group = {"type": "group", "name": "All", "offsetx": 32, "offsety": -16, "layers": [layer, spawn]}
        self.write("sets/tiles.tsx", f"<tileset {TILESET}")
        self.write("cave.tmj", tiled_json() | {"infinite": True, "layers": [group], "tilesets": [{"firstgid": 1, "source": "sets\\tiles.tsx"}]})
        room = self.imported("cave.tmj", KINDS + " --entry spawn")
        self.assert_is_the_drawing(room)
        self.assertEqual(room["entry"], {"x": 1.5, "y": 1})

    def test_objects_are_scaled_and_tile_objects_hang_from_their_bottom_left(self):
        objects = f"""<objectgroup name="Things"><object id="1" type="Ledge" x="16" y="64" width="40" height="8"/>
            <object id="2" gid="{HAZARD}" x="208" y="32" width="16" height="16"/></objectgroup>"""
        self.write("cave.tmx", tmx(more=objects))
        room = self.imported("cave.tmx", KINDS + " --one-way Ledge --units-per-tile 0,5")
        self.assertIn({"x": 0.5, "y": 1.75, "width": 1.25, "height": 0.25, "kind": "one_way"}, room["platforms"])
        self.assertIn({"x": 6.5, "y": 3, "width": 0.5, "height": 0.5, "kind": "hazard"}, room["platforms"])

    def test_ldtk_gives_a_room_for_each_level_inside_the_project_or_beside_it(self):
        self.write("world/Far.ldtkl", ldtk_level("Far"))
        far = ldtk_level("Far") | {"layerInstances": None, "externalRelPath": "world/Far.ldtkl"}
        self.write("world.ldtk", ldtk_project([ldtk_level("Near"), far]))
        self.imported("world.ldtk", "--solid dirt --ladder ladder --hazard Collisions:3 --entry Player")
        self.assertEqual([room["id"] for room in self.rooms()], ["near", "far"])
        for room in self.rooms():
            self.assert_is_the_drawing(room)
            self.assertEqual(room["entry"], {"x": 1.5, "y": 1})
        (self.folder / "world/Far.ldtkl").unlink()
        self.assertRegex(self.call("rooms import world.ldtk --solid dirt -o out.json", 2).stderr, r"level 'Far'.*Far\.ldtkl")

    def test_guesses_and_losses_are_told(self):
        mover = """<objectgroup name="Ground"><object id="1" type="Lift" x="16" y="16" width="32" height="8"/></objectgroup>
            <objectgroup name="Loot"><object id="2" type="Coin" x="16" y="16"/></objectgroup>"""
        tiles = [SLOPE if gid == LADDER else gid for gid in gids()]
        self.write("cave.tmx", tmx(f'<data encoding="csv">{",".join(map(str, tiles))}</data>', mover))
        self.imported("cave.tmx", "--solid Ground")
        for words in ("No entry is marked", "No exit is marked", "Slopes became", "Moving platforms.*Lift", r"left out: Coin \(1\)"):
            self.assertRegex(self.told, words)

    def test_a_room_that_cannot_be_crossed_is_still_written(self):
        self.write("cave.tmx", tmx())
        self.assertEqual(cells(self.imported("cave.tmx", "--solid Ground --ignore Ladder --ignore Spikes", code=1), "solid"), sorted(drawn("#")))

    def test_importing_again_updates_the_geometry_and_keeps_the_tags(self):
        self.write("cave.tmx", tmx())
        self.imported("cave.tmx")
        library = json.loads((self.folder / "out.json").read_text())
        tags = {"label": "洞穴", "world": "deep", "type": "elite", "shape": "l_shape", "min_index": 3, "weight": 2.5, "asset_key": "a/b"}
        library["rooms"][0] |= tags
        self.write("out.json", library)
        room = self.imported("cave.tmx", "--solid Ground --ladder Ladder --ignore Spikes")
        self.assertEqual((len(self.rooms()), cells(room, "hazard")), (1, []))
        self.assertEqual({key: room[key] for key in tags}, tags)

    def test_a_name_that_matches_nothing_gets_the_list(self):
        self.write("cave.tmx", tmx())
        told = self.call("rooms import cave.tmx --solid Grund -o out.json", 2).stderr
        self.assertRegex(told, r"(?s)'Grund'.*Ladder +\(tile class, 3\).*Ground +\(layer")
        self.assertFalse((self.folder / "out.json").exists())

    def test_bad_maps_name_the_cause_and_overwrite_nothing(self):
        bomb = base64.b64encode(zlib.compress(bytes(50_000_000))).decode()
        bad = {
            "": "empty",
            tmx()[:300]: "cut off",
            tmx().replace("orthogonal", "isometric"): "isometric",
            tmx('<data encoding="csv">1,2</data>'): "2 cells",
            tmx(f'<data encoding="base64" compression="zlib">{bomb}</data>'): "more than its size",
            tmx().replace('width="14" height="8"', 'width="90000" height="90000"'): "cells in all",
            '{"generator": "run"}': "neither a Tiled map nor",
        }
        self.write("cave.tmx", tmx())
        before = self.imported("cave.tmx")
        for content, cause in bad.items():
            self.write("cave.tmx", content)
            self.assertRegex(self.call("rooms import cave.tmx --solid Ground -o out.json", 2).stderr, f"cave.tmx.*{cause}")
        self.assertEqual(self.rooms(), [before])

    def test_a_file_that_is_no_library_is_never_replaced(self):
        self.write("cave.tmx", tmx())
        self.call("rooms import cave.tmx --solid Ground -o cave.tmx", 2)
        self.assertEqual((self.folder / "cave.tmx").read_text(), tmx())


if __name__ == "__main__":
    unittest.main()
