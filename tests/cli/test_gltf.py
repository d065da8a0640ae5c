import math
import unittest

from program import ProgramTest
from samples import RUN_WITH_EVERY_PART
from scenes import placed_nodes, scene_of


class Gltf(ProgramTest):
    def export(self, words):
        self.call(f"generate {words} -o level.glb")
        self.scene = scene_of(self.folder / "level.glb")
        return placed_nodes(self.scene)

    def bounds(self, node):
        accessors = [
            self.scene["accessors"][part["attributes"]["POSITION"]]
            for part in self.scene["meshes"][node["mesh"]]["primitives"]
        ]
        return tuple(
            [round(pick(each[key][axis] for each in accessors), 3) for axis in range(3)]
            for pick, key in ((min, "min"), (max, "max"))
        )

    def test_each_entity_stands_in_its_cell_under_its_room_with_its_data(self):
        self.write("p.json", {"generator": "dungeon", "params": {"floor_count": 2, "boss_class": '魔王"-noimp'}})
        nodes = self.export("p.json --tile-size 2 --floor-height 4")
        expected = [
            (
                each["type"],
                each["class"],
                each["room"],
                (2 * each["x"] + 1, -8 * depth, 2 * each["y"] + 1),
                each["rotation"],
            )
            for depth, floor in enumerate(self.json("generate p.json")["dungeon"]["floors"])
            for each in floor["entities"]
        ]
        found = []
        for node, place in nodes:
            extras = node.get("extras", {})
            if "blocking" in extras:
                _, sine, _, cosine = node.get("rotation", (0, 0, 0, 1))
                clockwise = round(-2 * math.degrees(math.atan2(sine, cosine))) % 360
                found.append((extras["type"], extras["class"], extras["room"], place, clockwise))
            if extras.get("type") == "room":
                self.assertEqual(
                    {self.scene["nodes"][child]["extras"]["room"] for child in node.get("children", ())}
                    - {extras["room"]},
                    set(),
                )
            self.assertNotIn("noimp", node["name"], "an importer would obey it")
        self.assertCountEqual(found, expected)

    def test_wall_height_ceilings_and_collision_are_options(self):
        plain = {node["name"]: node for node, _ in self.export("flow/temple")}
        self.assertEqual(self.bounds(plain["Walls 0 0"])[1][1], 2)
        self.assertFalse([name for name in plain if "col" in name or "Ceiling" in name])
        nodes = {
            node["name"]: node
            for node, _ in self.export("flow/temple --wall-height 3.5 --tile-size 2 --ceilings --collision")
        }
        self.assertEqual([self.bounds(nodes[name])[1][1] for name in ("Walls 0 0-col", "Ceiling 0 0-col")], [7, 7])
        self.assertIn("Room 0-col", nodes)
        for name, node in nodes.items():
            if "blocking" in node.get("extras", {}):
                self.assertEqual(name.endswith("-convcol"), node["extras"]["blocking"], name)
        self.assertIn("does not apply", self.call("generate flow --ceilings -o level.tmx", 2).stderr)

    def test_a_runs_platforms_keep_their_sizes_and_an_arenas_elements_their_places(self):
        self.write("p.json", RUN_WITH_EVERY_PART)
        parts = {(node["extras"]["type"], place): node for node, place in self.export("p.json --seed 5")}
        self.assertEqual(self.bounds(parts["slope_up", (12.5, 6.25, 0)]), ([0, 0, -1], [3.25, 1.5, 1]))
        self.assertEqual(parts["spring", (19, 6, 0)]["extras"]["launch"], 3.5)
        self.assertEqual(parts["pickup", (14.5, 1.75, 0)]["extras"]["class"], "Coin")
        self.assertIn(
            (-2, 2.5), [(each["extras"].get("travel_x"), each["extras"].get("travel_y")) for each in parts.values()]
        )
        found = [
            (node["extras"]["class"], place, node["scale"][0])
            for node, place in self.export("rings")
            if "scale" in node
        ]
        elements = self.json("generate rings")["rings"]["elements"]
        self.assertEqual(found, [(each["class"], (each["x"], 0, each["y"]), each["size"]) for each in elements])

    def test_it_reopens_and_verifies_and_damage_is_named(self):
        self.export("flow/loops --seed 8")
        self.call("verify level.glb")
        self.assertEqual(self.call("generate level.glb").stdout, self.call("generate flow/loops --seed 8").stdout)
        whole = (self.folder / "level.glb").read_bytes()
        for data, code, cause in (
            (whole[:-9], 2, "cut off"),
            (whole[:9], 2, "cut off"),
            (whole.replace(b'"stagesmith":', b'"somebodies":'), 2, "carries no preset"),
            (whole.replace(b'seed\\": 8', b'seed\\": 9'), 1, "hash"),
        ):
            self.write("other.glb", data)
            self.assertIn(cause, self.call("verify other.glb", code).stderr)

    def test_a_level_past_the_limit_is_refused(self):
        done = self.call("generate dungeon --set width=2048 --set height=1025 -o level.glb", 2)
        self.assertIn("limit for a 3D scene", done.stderr)
        self.assertFalse((self.folder / "level.glb").exists())


if __name__ == "__main__":
    unittest.main()
