import struct
import subprocess
import unittest

from program import ProgramTest


class Pictures(ProgramTest):
    def picture(self, preset, *words):
        self.write("p.json", preset)
        self.call(["generate", "p.json", "-o", "p.png", *words])
        size = struct.unpack(">II", (self.folder / "p.png").read_bytes()[16:24])
        done = subprocess.run(["convert", "p.png", "rgb:-"], cwd=self.folder, check=True, capture_output=True)
        return size, done.stdout

    def test_chinese_japanese_and_korean_labels_are_drawn(self):
        def labelled(name):
            params = {"room_types": [{"name": name, "count_min": 1}], "special_items": []}
            return self.picture({"generator": "dungeon", "params": params}, "--cell-size", "40")[1]

        # Boxes in place of the letters would make these all the same.
        self.assertEqual(len({labelled(name) for name in ("宝物", "地牢", "たな", "つぼ", "보물", "동굴")}), 6)

    def test_a_layout_in_metres_is_about_as_large_as_one_in_pixels(self):
        params = {"radius_min": 5, "radius_max": 20, "min_distance": 1.5, "spawn_size": 1, "spawn_safe_radius": 3}
        params |= {"types": [{"name": "enemy", "size": 1}], "bands": [{"type": "enemy"}]}
        metres = {"generator": "rings", "params": params}
        self.assertEqual(self.picture(metres)[0], (890, 890))
        self.assertEqual(self.picture(metres, "--cell-size", "1")[0], (42, 42))


if __name__ == "__main__":
    unittest.main()
