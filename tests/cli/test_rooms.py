import unittest

from program import ProgramTest


class Rooms(ProgramTest):
    def test_each_failure_is_explained_in_words(self):
        self.assertIn("36 of 36 rooms can be used", self.call("rooms check").stdout)
        done = self.call("rooms check --set max_gap=1.8", 1)
        self.assertRegex(done.stdout, r"FAIL +waste_scrap_bridge.*\n.*gap 2\.00, can jump 1\.80")
        self.assertIn("Wasteland has no elite room", done.stderr)

    def test_asset_keys_are_checked_against_the_games_list(self):
        (self.folder / "keys.txt").write_bytes("rooms/waste_scrap_bridge\r\nrooms/other\r\n".encode("utf-16"))
        rooms = self.json("rooms check --asset-keys keys.txt --json", 1)["rooms"]
        self.assertEqual([room["id"] for room in rooms if room["usable"]], ["waste_scrap_bridge"])

    def test_a_preset_is_not_a_library(self):
        self.call("generate run --format preset -o p.json")
        self.assertIn("not a room library", self.call("rooms check p.json", 2).stderr)


if __name__ == "__main__":
    unittest.main()
