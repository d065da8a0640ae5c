"""Polygons, lines, tiles' own shapes and names become slopes and ledges."""

import math
import random
import unittest

from imports import ImportTest, is_ground, parts
from maps import floor_tmx, layer, ldtk_level, ldtk_project, objects, polygon, property_xml, shaped_tiles

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
RISING = polygon("0,16 16,0 16,16")
LOWER_HALF = '<object x="0" y="8" width="16" height="8"/>'


def inside(corners, x, y):
    edges = zip(corners, corners[1:] + corners[:1])
    return sum((a > x) != (c > x) and b + (d - b) * (x - a) / (c - a) > y for (a, b), (c, d) in edges) % 2 == 1


class Objects(ImportTest):
    def drawn(self, points, options="", form="polygon", place='x="48" y="112"', name="Ground"):
        return self.above_the_floor(floor_tmx(objects(polygon(points, place, form), name=name)), options)

    def test_a_ramp_is_a_slope_and_a_block_however_it_is_wound(self):
        for points in ("0,0 96,-48 144,-48 144,0", "144,0 144,-48 96,-48 0,0"):
            self.assertEqual(self.drawn(points), {("slope_up", 3, 1, 6, 3), ("solid", 9, 1, 3, 3)})
            self.assertEqual((self.rules, self.room()["exit"]), (set(), {"x": 11, "y": 4}))

    def test_a_ramp_that_is_too_high_to_jump_is_walked_up(self):
        self.drawn("0,0 96,-48 144,-48 144,0")
        self.assertTrue(self.is_usable, self.told)

    def test_a_corner_under_a_slope_does_not_cut_it(self):
        self.assertEqual(self.drawn("0,0 64,-32 64,0 24,0"), {("slope_up", 3, 1, 4, 2)})

    def test_a_shaky_hand_makes_no_slivers(self):
        self.assertEqual(self.drawn("0,0 0.2,-32 64,-32.3 64.1,0.1"), {("solid", 3, 1, 4, 2)})

    def test_a_door_stands_on_a_slope(self):
        for entry in ("5,4", "5,1.2"):
            self.drawn("0,0 96,-48 144,-48 144,0", f"--entry {entry}")
            self.assertEqual(self.room()["entry"], {"x": 5, "y": 2})

    def test_a_polygon_is_cut_off_at_the_maps_edge(self):
        self.assertEqual(self.drawn("0,0 288,-96 288,0"), {("slope_up", 3, 1, 9, 3)})
        self.assertEqual(self.rules, {"outside"})

    def test_a_line_is_thin_ledges_and_walls_and_has_no_inside(self):
        self.drawn("0,0 0,-80 128,-80 128,0", form="polyline")
        covered = [
            is_ground(self.room(), *point)
            for point in ((3.1, 3), (7, 5.9), (10.9, 3), (7, 3), (7, 5.8), (2.9, 3), (11.1, 3))
        ]
        self.assertEqual((covered, self.rules), ([True] * 3 + [False] * 4, set()))
        found = self.drawn("0,0 32,-16 64,-16 64,-48", "--one-way Rails", "polyline", name="Rails")
        self.assertEqual((found, self.rules), ({("slope_up", 3, 1, 2, 1), ("one_way", 5, 1.875, 2, 0.125)}, {"filled"}))

    def test_a_line_along_the_maps_base_is_a_floor(self):
        found = self.drawn("0,0 192,0", "--one-way Rails", "polyline", 'x="0" y="128"', "Rails")
        self.assertEqual((found, self.rules), ({("one_way", 0, 0, 12, 0.125)}, set()))

    def test_a_turned_box_has_a_slope_on_top_and_steps_underneath(self):
        found = self.above_the_floor(floor_tmx(objects('<object x="48" y="32" width="64" height="16" rotation="30"/>')))
        self.assertEqual(({kind for kind, *_ in found}, self.rules), ({"solid", "slope_up", "slope_down"}, {"steps"}))
        self.assertEqual(
            [is_ground(self.room(), *point) for point in ((5, 4.5), (6, 5.5), (3, 3.8))], [True, False, False]
        )

    def test_a_slanted_hazard_is_covered_by_steps(self):
        found = self.drawn("0,0 64,-16 64,0", "--hazard Lava", name="Lava")
        self.assertEqual((sum(width * height for _, _, _, width, height in found), self.rules), (2.5, {"steps"}))

    def test_any_polygon_is_covered_and_only_its_underside_grows(self):
        rng = random.Random(1)
        for _ in range(25):
            count = rng.randrange(3, 12)
            turns = [2 * math.pi * (i + rng.uniform(0, 0.4)) / count for i in range(count)]
            corners = [
                (round(6 + reach * math.cos(turn), 1), round(4.5 + reach * math.sin(turn), 1))
                for turn in turns
                for reach in [rng.uniform(1, 3)]
            ]
            self.drawn(" ".join(f"{16 * x},{16 * (8 - y)}" for x, y in corners), place='x="0" y="0"')
            room = self.room()
            for x, y in ((rng.uniform(2, 10), rng.uniform(1.1, 8)) for _ in range(400)):
                if is_ground(room, x, y):
                    self.assertTrue(
                        any(
                            inside(corners, x + aside, y + up / 100)
                            for up in range(-1, 31)
                            for aside in (-0.01, 0, 0.01)
                        ),
                        (corners, x, y)
                    )
                else:
                    self.assertFalse(inside(corners, x, y - 0.03) and inside(corners, x, y + 0.03), (corners, x, y))

    def test_shapes_that_need_too_many_platforms_become_boxes(self):
        teeth = " ".join(f"{i / 20},{-16 - 0.32 * (i % 2)}" for i in range(1281))
        self.assertEqual(self.drawn(f"0,0 {teeth} 64,0"), {("solid", 3, 1, 4, 1.02)})
        self.assertEqual(self.rules, {"too-detailed", "outline"})


class TileShapes(ImportTest):
    def laid(self, tiles, *shapes, options="--tile-shapes", size=16):
        return self.above_the_floor(floor_tmx(layer(tiles), shaped_tiles(*shapes, size=size)), options)

    def test_without_the_option_a_tile_is_its_cell_and_the_warning_names_the_option(self):
        self.assertEqual(self.laid({(5, 4): 2}, RISING, options=""), {("solid", 5, 3, 1, 1)})
        self.assertRegex(self.told, "(?s)Slopes became whole blocks.*--tile-shapes")

    def test_each_flip_and_turn(self):
        corner = '<object x="0" y="0" width="8" height="4"/>'
        expected = {
            0: (5, 3.75, 0.5, 0.25), ACROSS: (5.5, 3.75, 0.5, 0.25), DOWN: (5, 3, 0.5, 0.25),
            ACROSS | DOWN: (5.5, 3, 0.5, 0.25), DIAGONAL: (5, 3.5, 0.25, 0.5),
            DIAGONAL | ACROSS: (5.75, 3.5, 0.25, 0.5), DIAGONAL | DOWN: (5, 3, 0.25, 0.5),
            DIAGONAL | ACROSS | DOWN: (5.75, 3, 0.25, 0.5)
        }
        for flips, box in expected.items():
            self.assertEqual(
                (self.laid({(5, 4): 2 | flips}, corner), self.rules), ({("solid", *box)}, set()), hex(flips)
            )

    def test_a_row_of_half_tiles_is_one_ledge_and_a_marked_shape_is_one_way(self):
        thin = f'<object x="0" y="0" width="16" height="4">{property_xml({"one_way": "true"})}</object>'
        found = self.laid({(2, 4): 2, (3, 4): 2, (4, 4): 2 | ACROSS, (7, 4): 3, (8, 4): 3}, LOWER_HALF, thin)
        self.assertEqual(found, {("solid", 2, 3, 3, 0.5), ("one_way", 7, 3.75, 2, 0.25)})

    def test_slopes_in_line_join_only_over_solid_ground(self):
        stairs = {(3, 6): 2, (4, 5): 2, (5, 4): 2, (6, 4): 2 | ACROSS, (7, 5): 2 | ACROSS}
        filling = {(4, 6): 1, (5, 6): 1, (5, 5): 1}
        self.assertEqual(
            self.laid(stairs | filling, RISING),
            {("slope_up", 3, 1, 3, 3), ("slope_down", 6, 3, 1, 1), ("slope_down", 7, 2, 1, 1)}
        )

    def test_a_gentle_slope_of_two_tiles_joins_and_a_bend_does_not(self):
        shapes = polygon("0,16 16,8 16,16"), polygon("0,16 0,8 16,0 16,16"), RISING
        found = self.laid({(3, 6): 2, (4, 6): 3, (5, 5): 4, (5, 6): 1}, *shapes)
        self.assertEqual(found, {("slope_up", 3, 1, 2, 1), ("slope_up", 5, 2, 1, 1), ("solid", 5, 1, 1, 1)})

    def test_shapes_that_just_miss_their_tiles_edges_reach_them(self):
        self.assertEqual(self.laid({(5, 4): 2}, polygon("0.4,15.7 15.6,0.3 16.2,16")), {("slope_up", 5, 3, 1, 1)})

    def test_a_large_tile_stands_on_its_cell_and_an_object_is_scaled_and_turned(self):
        self.assertEqual(self.laid({(5, 4): 2}, polygon("0,32 32,0 32,32"), size=32), {("slope_up", 5, 3, 2, 2)})
        for fields, expected in (
            (f'gid="{2 | ACROSS}"', ("slope_down", 3, 4, 4, 1)), ('gid="2" rotation="90"', ("slope_down", 3, 0, 1, 4))
        ):
            content = floor_tmx(
                objects(f'<object {fields} x="48" y="64" width="64" height="16"/>'), shaped_tiles(RISING)
            )
            self.assertEqual(self.above_the_floor(content, "--tile-shapes"), {expected})

    def test_a_ladder_fills_its_cell_and_a_spike_is_its_shapes_box(self):
        found = self.laid(
            {(2, 6): 2, (5, 6): 3}, LOWER_HALF, polygon("0,16 8,8 16,16"),
            options="--tile-shapes --ladder more:0 --hazard more:1"
        )
        self.assertEqual((found, self.rules), ({("ladder", 2, 1, 1, 1), ("hazard", 5, 1, 1, 0.5)}, set()))

    def test_the_heights_of_a_slopes_ends_as_properties(self):
        tileset = f'tilewidth="16" tileheight="16"><tile id="0">{property_xml({"LeftTop": 8, "RightTop": 0})}</tile>'
        self.assertEqual(
            self.above_the_floor(floor_tmx(layer({(5, 6): 2}), tileset), "--tile-shapes"),
            {("slope_down", 5, 1, 1, 0.5)}
        )


class NamedSlopes(ImportTest):
    def test_tile_ids_with_flips_and_heights(self):
        content = floor_tmx(layer({(2, 6): 2, (3, 6): 2 | ACROSS, (6, 6): 3, (7, 6): 4}))
        found = self.above_the_floor(content, "--slope-up more:0 --slope-down more:1=0.5,1 --slope-down more:2=0,0.5")
        self.assertEqual(found, {("slope_up", 2, 1, 1, 1), ("slope_down", 3, 1, 1, 1), ("slope_down", 6, 1, 2, 1)})

    def test_an_intgrid_value(self):
        room = self.import_anew(
            ldtk_project([ldtk_level("A")]), "--solid dirt --slope-up Collisions:3 --units-per-tile 2", "w.ldtk"
        )
        self.assertIn(("slope_up", 6, 2, 2, 2), parts(room))

    def test_bad_values_name_the_cause(self):
        self.write("m.tmx", floor_tmx(layer({(2, 6): 2})))
        for option, cause in (
            ("--slope-up more:0=0,16", "from 0 to 1"), ("--slope-up more:0=steep", "'steep' is not LOW,HIGH"),
            ("--spring more:0=900", "launch of 'more:0' can be from 0.01 to 500"),
            ("--moving more:0=3", "'3' is not X,Y"), ("--moving more:0=9000,0", "travel of 'more:0'"),
            ("--spring Nothing=2", "called 'Nothing'")
        ):
            self.assertIn(cause, self.call(f"rooms import m.tmx --solid Ground {option} -o out.json", 2).stderr)


if __name__ == "__main__":
    unittest.main()
