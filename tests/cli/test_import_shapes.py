"""Each thing in a map lands where its editor draws it, or is listed as not carried over."""

import json
import unittest

from maps import FLOOR, floor_tmx, layer, ldtk_level, ldtk_project, objects
from program import ProgramTest


class Shapes(ProgramTest):
    def imported(self, content, name="m.tmx", solid="Ground"):
        """The boxes other than the floor, and the rules of what was told."""
        self.write(name, content)
        (self.folder / "out.json").unlink(missing_ok=True)
        jump = "--set reach_model=limits --set max_gap=50 --set max_rise=50 --set max_drop=50"
        told = self.call(f"rooms import {name} --solid {solid} {jump} -o out.json").stderr
        (room,) = json.loads((self.folder / "out.json").read_text())["rooms"]
        boxes = {tuple(box[key] for key in ("x", "y", "width", "height")) for box in room["platforms"]}
        rules = {line.rpartition("[import-")[2][:-1] for line in told.splitlines() if "[import-" in line}
        return boxes - {FLOOR}, rules - {"door-guessed"}

    def test_a_tile_offset_moves_tiles_in_layers_and_as_objects(self):
        moved = 'tilewidth="16" tileheight="16"><tileoffset x="16" y="-32"/>'
        found = self.imported(floor_tmx(layer({(4, 4): 1, (5, 4): 2}), moved))
        self.assertEqual(found, ({(4, 3, 1, 1), (6, 5, 1, 1)}, set()))
        # The offset grows with the object.
        doubled = objects('<object gid="2" x="32" y="112" width="32" height="32"/>')
        self.assertEqual(self.imported(floor_tmx(doubled, moved)), ({(4, 5, 2, 2)}, set()))

    def test_a_tile_object_of_no_size_has_its_tiles(self):
        for size in ("", 'width="0" height="0"'):
            content = floor_tmx(objects(f'<object gid="2" x="32" y="64" {size}/>'), 'tilewidth="32" tileheight="8">')
            self.assertEqual(self.imported(content), ({(2, 4, 2, 0.5)}, set()))

    def test_a_tile_of_another_size_is_listed_unless_it_is_scaled_to_its_cell(self):
        for tileset, rules in (
            ('tilewidth="32" tileheight="32">', {"tile-shape"}),
            ('tilewidth="8" tileheight="8">', {"tile-shape"}),
            ('tilewidth="32" tileheight="32" tilerendersize="grid">', set()),
        ):
            self.assertEqual(self.imported(floor_tmx(layer({(5, 4): 2}), tileset)), ({(5, 3, 1, 1)}, rules))

    def test_only_a_closed_line_has_an_inside(self):
        def line(points):
            return floor_tmx(objects(f'<object x="32" y="64"><polyline points="{points}"/></object>'))

        self.assertEqual(self.imported(line("0,-32 64,-32")), ({(2, 5.875, 4, 0.125)}, set()))
        self.assertEqual(self.imported(line("0,0 0,-32 64,-32 64,0 0,0")), ({(2, 4, 4, 2)}, set()))

    def test_an_ellipse_is_the_box_around_it(self):
        ellipse = '<object x="32" y="32" width="64" height="32"><ellipse/></object>'
        self.assertEqual(self.imported(floor_tmx(objects(ellipse))), ({(2, 4, 4, 2)}, {"outline"}))

    def test_a_note_and_a_point_are_no_platforms(self):
        box = 'x="48" y="32" width="80" height="16"'
        self.assertEqual(
            self.imported(floor_tmx(objects(f"<object {box}><text>Later</text></object>"))), (set(), {"text"})
        )
        self.assertEqual(self.imported(floor_tmx(objects(f"<object {box}><point/></object>"))), (set(), {"no-area"}))

    def test_hidden_and_parallax_layers_stand_where_they_are_drawn_and_are_listed(self):
        for attributes, rule in (('visible="0"', "hidden"), ('parallaxx="0.5"', "parallax")):
            self.assertEqual(self.imported(floor_tmx(layer({(5, 4): 1}, attributes))), ({(5, 3, 1, 1)}, {rule}))
        level = ldtk_level("A")
        level["layerInstances"][1]["visible"] = False
        project = ldtk_project([level])
        project["defs"]["layers"][0]["parallaxFactorX"] = 0.5
        self.assertEqual(self.imported(project, "w.ldtk", "dirt")[1], {"hidden", "parallax", "left-out"})

    def test_the_json_of_tiled_1_0(self):
        tileset = {"firstgid": 1, "tilewidth": 16, "tileheight": 16, "tiles": {"1": {"type": "Rock"}}}
        tileset["tileproperties"] = {"1": {"speed": 2}}
        tiles = {"type": "tilelayer", "name": "Tiles", "x": 0, "y": 1, "width": 12, "height": 7}
        tiles["data"] = [0] * 60 + [1] * 12 + [2] * 12
        note = {"id": 1, "type": "Rock", "x": 0, "y": 0, "width": 32, "height": 16, "text": {"text": "Later"}}
        notes = {"type": "objectgroup", "name": "Notes", "objects": [note], "properties": {"author": "me"}}
        old = {"version": 1, "width": 12, "height": 8, "tilewidth": 16, "tileheight": 16}
        old |= {"tilesets": [tileset], "layers": [tiles, notes]}
        self.assertEqual(self.imported(old, "m.json", "Rock"), (set(), {"moving", "text", "left-out"}))


if __name__ == "__main__":
    unittest.main()
