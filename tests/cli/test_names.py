"""A designer's names are read as they were meant, whatever signs and letters they hold."""

import copy
import unittest

import samples
from maps import tmx
from program import ProgramTest
from readers import RUN_SETTINGS

KEYS = ["rooms/a,b", "boss #2", "#start", 'the "shop", closed', "[rest]; // later"]


class AssetKeys(ProgramTest):
    def usable(self, keys, listed):
        library = copy.deepcopy(samples.LIBRARY)
        for room, key in zip(library["rooms"], keys):
            room["asset_key"] = key
        self.write("r.json", library)
        self.write("keys", listed)
        done = self.call(f"rooms check r.json {RUN_SETTINGS} --asset-keys keys --json", 0 if keys == KEYS else 1)
        return done.stdout.count('"usable": true')

    def test_commas_and_hashes_are_part_of_a_key(self):
        quoted = ",".join('"' + key.replace('"', '""') + '"' for key in KEYS[::-1]) + " # from the game"
        for listed in (KEYS, "\n".join(KEYS), "# keys\n" + "\n".join(KEYS[:4]) + '\n"[rest]; // later"'):
            self.assertEqual(self.usable(KEYS, listed), 5, listed)
        self.assertEqual(self.usable(KEYS, "other," + quoted), 5)

    def test_part_of_a_key_is_not_a_key(self):
        self.assertEqual(self.usable(["rooms/a", "b", "boss", "the", "closed"], KEYS), 0)


class LetterCase(ProgramTest):
    def test_a_reference_finds_its_row_in_any_case(self):
        def level(name):
            types = [{"name": "Höhle", "count_min": 1}]
            items = [{"room_type": name, "class": "Bat"}]
            self.write("p.json", {"generator": "dungeon", "params": {"room_types": types, "special_items": items}})
            return self.call("generate p.json").stdout

        self.assertIn('"class": "Bat", "x"', level("Höhle"))
        for name in ("HÖHLE", "ho\u0308hle"):
            self.assertEqual(level(name), level("Höhle"))
        bands = ["--set", 'bands=[{"type": "ДРАКОН"}]']
        types = ["--set", 'types=[{"name": "дракон"}]']
        for settings in (bands + types, types + bands):
            self.assertEqual(self.json(["generate", "rings", *settings])["rings"]["elements"][1]["type"], "дракон")

    def test_a_world_and_a_layer_are_the_same_in_any_case(self):
        def run_hash(first_world):
            rooms = [room | {"world": "Höhle"} for room in samples.LIBRARY["rooms"]]
            rooms[0]["world"] = first_world
            self.write("r.json", {"rooms": rooms})
            return self.json(f"generate run --set library=r.json {RUN_SETTINGS}")["hash"]

        self.assertEqual(run_hash("HÖHLE"), run_hash("Höhle"))
        self.write("m.tmx", tmx().replace("Ground", "Bödén"))
        self.call("rooms import m.tmx --solid BÖDÉN --ladder Ladder --ignore Spikes --world HÖHLE -o r.json")
        self.assertNotIn("HÖHLE", (self.folder / "r.json").read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
