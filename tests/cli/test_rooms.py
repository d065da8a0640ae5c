import itertools
import math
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

    def test_a_replay_leads_from_the_entry_to_the_exit(self):
        rooms = {room["id"]: room for room in self.json("rooms check --preset run/acrobat@2 --replay --json")["rooms"]}
        chimney = rooms["foundry_chimney"]
        self.assertEqual((chimney["needs"], chimney["grade"]), (["wall_jump"], "easy"))
        self.assertEqual(chimney["replay"][0], {"x": 1, "y": 1, "supported": True, "time": 0})
        self.assertEqual((chimney["replay"][-1]["x"], chimney["replay"][-1]["y"]), (21, 11))
        for room in rooms.values():
            steps = [math.dist((a["x"], a["y"]), (b["x"], b["y"])) for a, b in itertools.pairwise(room["replay"])]
            self.assertLess(max(steps), 0.26, room["id"])
        self.assertIn("reach_model=arc", self.call("rooms check --replay --set reach_model=limits", 2).stderr)

    def test_a_room_that_fails_says_which_ability_it_lacks(self):
        self.assertRegex(self.call("rooms check builtin:2", 1).stdout, r"FAIL +foundry_chimney.*would pass with a wall jump")
        self.assertIn("only a run has a hero", self.call("rooms check --preset rings", 2).stderr)

    def test_a_preset_is_not_a_library(self):
        self.call("generate run --format preset -o p.json")
        self.assertIn("not a room library", self.call("rooms check p.json", 2).stderr)


if __name__ == "__main__":
    unittest.main()
