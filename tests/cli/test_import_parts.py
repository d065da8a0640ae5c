"""Springs, moving platforms and markers come from a map, and stay when it is imported again."""

import json
import unittest

from imports import ImportTest, markers, parts
from maps import drawn_tmx, floor_tmx, layer, ldtk_level, ldtk_project, objects, property_xml


def thing(kind, x, y, width=32, height=8, **properties):
    box = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<object type="{kind}" {box}>{property_xml(properties)}</object>'


def coins(*columns):
    return floor_tmx(objects(*(thing("Coin", 16 * x, 96, 0, 0) for x in columns), name="Things"))


class FromTheMap(ImportTest):
    def test_names_give_a_launch_and_a_travel_in_the_rooms_units(self):
        content = floor_tmx(
            objects(thing("Pad", 32, 104), thing("Pad2", 64, 104, bouncy="true"), thing("Raft", 96, 64), name="Things")
        )
        found = self.above_the_floor(content, "--spring Pad=6,5 --spring bouncy=true --moving Raft=-2,1.5")
        self.assertEqual(
            found, {("spring", 2, 1, 2, 0.5, 6.5), ("spring", 4, 1, 2, 0.5, 4), ("solid", 6, 3.5, 2, 0.5, -2, 1.5)}
        )
        self.assertIn(
            ("one_way", 6, 3.5, 2, 0.5, 1, 0), self.above_the_floor(content, "--one-way Raft --moving Raft=1,0")
        )

    def test_properties_give_them_in_tiles_and_an_option_wins(self):
        content = floor_tmx(objects(thing("Pad", 32, 104, launch=3), thing("Raft", 96, 64, travel_x=-2, Travel_Y=1)))
        room = self.import_anew(content, "--solid Ground --spring Pad --units-per-tile 2")
        self.assertEqual(
            parts(room), {("solid", 0, 0, 24, 2), ("spring", 4, 2, 4, 1, 6), ("solid", 12, 7, 4, 1, -4, 2)}
        )
        self.assertIn(("solid", 6, 3.5, 2, 0.5), self.above_the_floor(content, "--moving Raft=0,0"))

    def test_a_property_in_pixels_or_in_words_is_not_used_and_says_so(self):
        for value, cause in ((64, "leaves the room"), ("far", "'far', which is not a number")):
            self.assertEqual(
                self.above_the_floor(floor_tmx(objects(thing("Raft", 96, 64, travel_x=value)))),
                {("solid", 6, 3.5, 2, 0.5)}
            )
            self.assertIn(cause, self.told)

    def test_moving_tiles_are_one_platform_apart_from_the_ground(self):
        found = self.above_the_floor(floor_tmx(layer({(3, 6): 2, (4, 6): 2})), "--moving more:0=0,3")
        self.assertEqual(found, {("solid", 3, 1, 2, 1, 0, 3)})

    def test_a_slope_with_a_speed_keeps_its_shape(self):
        ice = f'<object x="48" y="112">{property_xml({"speed": 2})}<polygon points="0,0 32,-16 32,0"/></object>'
        self.assertEqual(self.above_the_floor(floor_tmx(objects(ice))), {("slope_up", 3, 1, 2, 1)})

    def test_a_markers_class_is_its_most_exact_name(self):
        things = objects(
            '<object name="Bob" type="Goblin" x="32" y="96" width="16" height="16"/>',
            '<object name="Bat" x="64" y="32"/>', thing("Goblin", 96, 112, 0, 0, type="archer"),
            '<object x="128" y="112"/>', thing("enemy", 144, 112, 0, 0), '<object x="400" y="112"/>', name="Foes"
        )
        room = self.import_anew(
            floor_tmx(things + layer({(2, 5): 2, (3, 5): 2})), "--solid Ground --enemy Foes --pickup more:0"
        )
        self.assertEqual(
            markers(room),
            [
                ("enemy", "Goblin", 2.5, 1), ("enemy", "Bat", 4, 6), ("enemy", "archer", 6, 1), ("enemy", "Foes", 8, 1),
                ("enemy", "", 9, 1), ("pickup", "more:0", 2.5, 2.5), ("pickup", "more:0", 3.5, 2.5)
            ]
        )
        self.assertEqual(self.rules, {"outside"})

    def test_ldtk_entities_and_their_fields(self):
        level = ldtk_level("A")
        raft = {
            "__identifier": "Raft", "px": [16, 32], "width": 32, "height": 8,
            "fieldInstances": [{"__identifier": "travel_x", "__value": 2.5}]
        }
        level["layerInstances"][0]["entityInstances"].append(raft)
        room = self.import_anew(ldtk_project([level]), "--solid dirt --one-way Raft --enemy Player", "w.ldtk")
        self.assertIn(("one_way", 1, 5.5, 2, 0.5, 2.5, 0), parts(room))
        self.assertEqual(markers(room), [("enemy", "Player", 1.5, 1)])

    def test_too_many_markers_or_too_long_a_class_refuse_the_level(self):
        for content, cause in (
            (drawn_tmx(["2" * 101] * 10 + ["1" * 101]), "1,000 markers"),
            (
                drawn_tmx(["2", "1"], {2: {"a": "b"}}).replace('<tile id="1">', f'<tile id="1" type="{"x" * 201}">'),
                "the class 'xx"
            )
        ):
            self.write("m.tmx", content)
            self.assertIn(cause, self.call("rooms import m.tmx --solid Ground --pickup blocks:1 -o out.json", 2).stderr)


class ImportingAgain(ImportTest):
    def edit(self, change):
        room = self.room()
        change(room)
        self.write("out.json", {"rooms": [room]})

    def test_a_travel_stays_with_a_platform_that_would_merge_with_the_ground(self):
        content = floor_tmx(layer({(3, 6): 2, (4, 6): 2, (5, 6): 1}))
        first = self.import_anew(content, "--solid Ground --moving more:0=0,3")
        self.assertEqual((self.import_again(content, "--solid Ground"), self.rules), (first, {"kept"}))
        self.assertIn(
            ("solid", 3, 1, 2, 1, 1, 1), parts(self.import_again(content, "--solid Ground --moving more:0=1,1"))
        )

    def test_the_ground_stays_under_a_lift_that_is_sunk_into_it(self):
        content = floor_tmx(objects(thing("Lift", 48, 112, 32, 16)))
        self.import_anew(content, "--solid Ground --moving Lift=0,3")
        self.assertEqual(
            parts(self.import_again(content, "--solid Ground")), {("solid", 0, 0, 12, 1), ("solid", 3, 0, 2, 1, 0, 3)}
        )

    def test_values_set_by_hand_follow_things_that_moved_in_the_map(self):
        def drawn(shift):
            return floor_tmx(
                objects(
                    thing("Lift", 16 + shift, 32), thing("Lift", 112 + shift, 32), thing("Pad", 32 + shift, 104),
                    thing("Plank", 80 + shift, 64, 16)
                )
            )

        def set_values(room):
            for platform in room["platforms"][1:]:
                travel = {"travel_x": 0, "travel_y": -platform["x"] / 10}
                platform |= {"launch": 7} if platform["kind"] == "spring" else travel

        self.import_anew(drawn(0), "--solid Ground --spring Pad")
        self.assertEqual(self.rules, {"moving"})
        self.edit(set_values)
        self.assertEqual(parts(self.import_again(drawn(16), "--solid Ground --spring Pad")), {
            ("solid", 0, 0, 12, 1), ("solid", 2, 5.5, 2, 0.5, 0, -0.1), ("solid", 8, 5.5, 2, 0.5, 0, -0.7),
            ("solid", 6, 3.5, 1, 0.5, 0, -0.5), ("spring", 3, 1, 2, 0.5, 7)})
        self.assertEqual(self.rules, {"kept"})
        self.import_again(floor_tmx(""), "--solid Ground")
        self.assertIn("are gone: moving platforms (3), springs (1)", self.told)

    def test_markers_by_hand_stay_and_the_maps_own_follow_the_map(self):
        self.import_anew(coins(1, 2, 6, 7), "--solid Ground --pickup Coin")
        by_hand = [("enemy", "Bat", 5, 5), ("pickup", "Coin", 11, 6)]
        self.edit(lambda room: room["markers"].extend(dict(zip(("type", "class", "x", "y"), each)) for each in by_hand))
        for _ in range(2):
            room = self.import_again(coins(2, 6, 8), "--solid Ground --pickup Coin")
            self.assertEqual(markers(room), [("pickup", "Coin", x, 2) for x in (2, 6, 8)] + by_hand)
            self.assertIn("Bat markers (1), Coin markers (1)", self.told)
        self.import_again(coins(2), "--solid Ground --units-per-tile 0.8")
        self.assertIn("are gone: Coin markers (1)", self.told)


class Verdicts(ImportTest):
    """Small maps that were judged wrongly while their things could not be named."""

    def is_crossed(self, content, options, hero=""):
        self.import_anew(content, options)
        settings = "--set level_count=1 --set world_size_min=1"
        done = self.call(f"rooms check out.json --json {settings} {hero}", 1)
        return json.loads(done.stdout)["rooms"][0]["reachable"]

    def test_deadly_tiles_are_no_floor(self):
        content = drawn_tmx(["." * 12] * 5 + ["111222222111"], {1: {"collides": "true"}, 2: {"deadly": "true"}})
        self.assertEqual(
            [self.is_crossed(content, f"--solid Ground {more}") for more in ("", "--hazard deadly")], [True, False]
        )

    def test_scenery_is_no_wall(self):
        content = drawn_tmx([".....2......"] * 5 + ["1" * 12], {1: {"collides": "true"}, 2: {"collides": "false"}})
        self.assertEqual(
            [self.is_crossed(content, f"--solid {name}") for name in ("Ground", "collides=true")], [False, True]
        )

    def test_a_tile_with_only_an_id_is_one_way(self):
        content = drawn_tmx(["........"] * 3 + [".......1", "22222221", ".......1", "11111111"])
        options = "--solid Ground --entry 1,1 --exit 7.5,4"
        self.assertEqual(
            [self.is_crossed(content, f"{options} {more}") for more in ("", "--one-way blocks:1")], [False, True]
        )

    def test_a_hero_drops_through_a_thin_floor(self):
        content = drawn_tmx(["........"] * 3 + ["11122111", "........", "........", "11111111"])
        options = "--solid Ground --one-way blocks:1 --entry 1,4 --exit 7,1"
        self.assertEqual(
            [self.is_crossed(content, options, f"--set drop_through={on}") for on in ("false", "true")], [False, True]
        )


if __name__ == "__main__":
    unittest.main()
