"""Names things by property and by tile id, ignores layers, and places doors."""

import json
import subprocess
import unittest

from maps import drawn_tmx, ldtk_level, ldtk_project, property_xml, tiled_json
from program import PROGRAM, ProgramTest

SPIKES = ["........", "........", "........", "11222211"]


class ImportTest(ProgramTest):
    def imported(self, options, name="map.tmx"):
        (self.folder / "out.json").unlink(missing_ok=True)
        result = subprocess.run([PROGRAM, "rooms", "import", name, *options.split(), "-o", "out.json"],
                                cwd=self.folder, capture_output=True, encoding="utf-8", timeout=120)
        # A room that cannot be crossed is written too.
        self.assertIn(result.returncode, (0, 1), result.stderr)
        self.told = result.stderr
        return json.loads((self.folder / "out.json").read_text(encoding="utf-8"))["rooms"][0]

    def row(self, options, name="map.tmx", y=0):
        """The first letter of each cell's kind."""
        room = self.imported(options, name)
        kinds = {x: box["kind"][0] for box in room["platforms"] if box["y"] <= y < box["y"] + box["height"]
                 for x in range(round(box["x"]), round(box["x"] + box["width"]))}
        return "".join(kinds.get(x, ".") for x in range(round(room["width"])))

    def refusal(self, options):
        return self.call(f"rooms import map.tmx {options} -o out.json", 2).stderr


class Properties(ImportTest):
    def test_a_property_is_a_name_with_or_without_its_value(self):
        self.write("map.tmx", drawn_tmx(SPIKES, {1: {"deadly": "false"}, 2: {"deadly": "true"}}))
        for typed in ("deadly", "deadly=true", "DEADLY=True"):
            self.assertEqual(self.row(f"--solid Ground --hazard {typed}"), "sshhhhss", typed)
        self.assertEqual(self.row("--solid deadly=false"), "ss....ss")
        self.assertIn("deadly=true  (property, 4)", self.refusal(""))
        self.assertIn("deadly=false", self.refusal("--solid deadly=maybe"))

    def test_spikes_that_also_collide_are_a_hazard_in_either_order(self):
        for spikes in ({"collides": "true", "deadly": "true"}, {"deadly": "true", "collides": "true"}):
            self.write("map.tmx", drawn_tmx(SPIKES, {1: {"collides": "true"}, 2: spikes}))
            self.assertEqual(self.row("--solid collides --hazard deadly"), "sshhhhss")
            self.assertEqual(self.row("--solid collides --ladder Ground"), "ssssssss")

    def test_an_own_value_replaces_that_of_the_layer_or_the_tile(self):
        ghost = f"""<objectgroup name="Things"><object id="1" gid="1" x="48" y="64" width="16" height="16">
            {property_xml({"collides": "false"})}</object><object id="2" gid="1" x="64" y="64"/></objectgroup>"""
        tiles = {1: {"collides": "true"}, 2: {"collides": "false"}}
        rows = [*SPIKES[:3], "13222231"]
        self.write("map.tmx", drawn_tmx(rows, tiles, layer={"collides": "true"}, more=ghost))
        self.assertEqual(self.row("--solid collides"), "ss..s.ss")

    def test_json_of_each_age_and_ldtk_fields_give_the_same_names(self):
        new, old = tiled_json(), tiled_json()
        new["tilesets"][0]["tiles"] = [{"id": 2, "properties": [{"name": "damage", "type": "int", "value": 2}]}]
        old["tilesets"][0] |= {"tiles": {}, "tileproperties": {"2": {"damage": 2}}}
        for content in (new, old):
            self.write("map.tmj", content)
            self.assertEqual(self.row("--solid Ground --hazard damage=2", "map.tmj", 1), "...h.sssss....")
        level = ldtk_level("Cave")
        saw = {"__identifier": "Saw", "px": [16, 96], "width": 16, "height": 16,
               "fieldInstances": [{"__identifier": "damage", "__type": "Int", "__value": 2}]}
        level["layerInstances"][0]["entityInstances"].append(saw)
        self.write("map.ldtk", ldtk_project([level]))
        self.assertEqual(self.row("--solid dirt --hazard damage", "map.ldtk", 1), ".h....ssss....")

    def test_serial_numbers_and_long_texts_never_refuse_a_map(self):
        properties = ({"serial": n + 1, f"key{n}": 1, "say": "a" * 2000} for n in range(11000))
        notes = "".join(f'<object x="0" y="0">{property_xml(own)}</object>' for own in properties)
        self.write("map.tmx", drawn_tmx(SPIKES, {2: {"deadly": "true"}}, more=f"<objectgroup>{notes}</objectgroup>"))
        self.assertEqual(self.row("--solid Ground --hazard deadly"), "sshhhhss")
        self.assertIn("Some properties cannot be used as names", self.told)
        self.assertIn("serial=(other)  (property, 10,968)", self.refusal(""))


class TileIds(ImportTest):
    def test_the_narrower_range_wins(self):
        self.write("map.tmx", drawn_tmx([*SPIKES[:3], "11223344"]))
        self.assertEqual(self.row("--solid Ground --one-way blocks:1"), "ssoossss")
        self.assertEqual(self.row("--hazard Blocks:2 --solid blocks:0-3 --ladder blocks:2-3"), "sssshhll")

    def test_an_id_that_is_wrong_says_why(self):
        self.write("map.tmx", drawn_tmx(SPIKES))
        for typed in ("bricks:1", "blocks:x", "blocks:-1", "blocks:99999999999"):
            self.assertIn("Tilesets: blocks.", self.refusal(f"--solid {typed}"), typed)
        self.imported("--solid Ground --hazard blocks:9")
        self.assertIn("Nothing is drawn as 'blocks:9'", self.told)

    def test_a_missing_tileset_goes_by_its_file_and_ldtk_by_its_identifier(self):
        self.write("map.tmj", tiled_json() | {"tilesets": [{"firstgid": 1, "source": "sets/cave.tsx"}]})
        self.assertEqual(self.row("--solid Ground --hazard cave:2", "map.tmj", 1), "...h.sssss....")
        level = ldtk_level("Cave")
        level["layerInstances"].append({"__identifier": "Art", "__type": "Tiles", "__gridSize": 16,
                                        "__tilesetDefUid": 5, "gridTiles": [{"px": [16, 96], "t": 7}]})
        project = ldtk_project([level])
        project["defs"]["tilesets"] = [{"uid": 5, "identifier": "Sheet"}]
        self.write("map.ldtk", project)
        self.assertEqual(self.row("--solid dirt --hazard Sheet:7", "map.ldtk", 1), ".h....ssss....")


class IgnoredLayers(ImportTest):
    def test_a_layer_or_a_group_is_ignored_whole(self):
        scenery = """<group name="Far"><objectgroup name="Hills"><object id="1" type="Rock" gid="1" x="48" y="48"/>
            </objectgroup></group>"""
        self.write("map.tmx", drawn_tmx(SPIKES, {1: {"collides": "true"}}, more=scenery))
        self.assertEqual(self.row("--solid collides", y=1), "...s....")
        for ignored in ("Hills", "Far"):
            self.assertEqual(self.row(f"--solid collides --solid Rock --ignore {ignored}", y=1), "........")
            self.assertIn("All that is drawn as 'Rock' lies in ignored layers", self.told)


class Doors(ImportTest):
    def doors(self, rows, options=""):
        self.write("map.tmx", drawn_tmx(["." * len(rows[0])] * 3 + rows))
        room = self.imported(f"--solid Ground {options}")
        return [(room[door]["x"], room[door]["y"]) for door in ("entry", "exit")]

    def test_a_position_moves_down_to_the_ground(self):
        self.assertEqual(self.doors(["......11", "11111111"], "--entry 2.5,1 --exit 7,4"), [(2.5, 1), (7, 2)])
        self.assertNotIn("guessed", self.told)
        refusal = self.refusal("--solid Ground --exit 9,1")
        self.assertIn("the exit at 9, 1 lies outside the room, which is 8 by 5", refusal)

    def test_no_door_is_guessed_on_the_outer_wall_or_the_roof(self):
        walls = ["1........11"] * 3
        self.assertEqual(self.doors([*walls, "11111111111"]), [(2, 1), (8, 1)])
        self.assertEqual(self.doors([*walls, "1..1111..11"]), [(4, 1), (6, 1)])
        self.assertEqual(self.doors(["11111111111", *["111.....111"] * 2, "11111111111"]), [(4, 1), (7, 1)])

    def test_high_ground_and_a_step_at_the_side_keep_their_doors(self):
        self.assertEqual(self.doors(["1111.......", "1111......1", "11111111111"]), [(1, 3), (10.5, 2)])


if __name__ == "__main__":
    unittest.main()
