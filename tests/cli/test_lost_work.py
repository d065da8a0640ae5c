"""No command replaces its own input, loses one of its outputs, or leaves a level half replaced."""

import fcntl
import json
import os
import signal
import subprocess
import unittest

from maps import tmx
from program import PROGRAM, ProgramTest
from tools import ROOT

WITH_ART = {"generator": "dungeon", "name": "Moss", "params": {"themes": [{"name": "own", "tileset": "art.png"}]}}


class LostWork(ProgramTest):
    def files(self):
        return {file.name: file.read_bytes() for file in self.folder.iterdir() if file.is_file()}

    def with_art(self, name):
        self.write("art.png", (ROOT / "assets/tilesets/ice.png").read_bytes())
        self.write(name, WITH_ART)

    def test_imports_at_once_keep_every_room(self):
        self.write("cave.tmx", tmx())
        words = "rooms import cave.tmx --solid Ground --ladder Ladder --hazard Spikes -o out.json --prefix".split()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        jobs = [subprocess.Popen([PROGRAM, *words, f"{n}_"], cwd=self.folder, **quiet) for n in range(16)]
        self.assertEqual({job.wait(120) for job in jobs}, {0})
        files = self.files()
        self.assertEqual(set(files), {"cave.tmx", "out.json"})
        self.assertEqual(len(json.loads(files["out.json"])["rooms"]), 16)

    def test_no_output_replaces_an_input_or_another_output(self):
        self.with_art("moss-2.json")
        self.write("map-floor1.tmj", {"generator": "dungeon", "params": {"floor_count": 2}})
        search = "search moss-2.json --seeds 3 --where room_count>0"
        before = self.files()
        for command, cause in {
            f"{search} --export .": "moss-2.json: this is a preset",
            f"{search} --sheet art.png": "art.png: this is a preset or a file that one uses",
            "check moss-2.json --seeds 1 --junit art.png": "art.png: this is a preset or a file that one uses",
            "check moss-2.json --seeds 1 --csv r.txt --junit ./r.txt": "two outputs have this name",
            "generate map-floor1.tmj -o map.tmj": "map-floor1.tmj: this is a preset",
        }.items():
            with self.subTest(command):
                self.assertIn(cause, self.call(command, 2).stderr)
                self.assertEqual(self.files(), before)

    def test_a_searchs_levels_still_find_their_tileset(self):
        self.with_art("p.json")
        self.call("search p.json --seeds 1 --where room_count>0 --export deep/out")
        self.call("generate deep/out/moss-1.json -o map.tmx")

    def test_a_long_name_still_gives_a_file_for_each_level(self):
        self.write("p.json", {"generator": "rings", "name": "地下城" * 100})
        self.call("search p.json --seed 4294967294 --seeds 2 --where element_count>0 --export out")
        self.assertEqual(len(list((self.folder / "out").iterdir())), 2)

    def test_maps_that_an_earlier_export_left_are_named(self):
        for words, fewer, old in (
            ("dungeon --set floor_count=4 -o m.tmx", "floor_count=2", "m-floor2.tmx, m-floor3.tmx are"),
            ("run -o m.tmj", "level_count=2", "m-level2.tmj is"),
        ):
            self.assertNotIn("old-maps", self.call(f"generate {words}").stderr)
            self.assertIn(f"warning: {old} from an earlier export", self.call(f"generate {words} --set {fewer}").stderr)

    def test_an_interrupt_at_the_first_rename_lets_the_rest_finish(self):
        words = "generate dungeon --set floor_count=40 -o m.tmx --seed"
        self.call(f"{words} 2")
        new = self.files()
        for interrupt in (signal.SIGINT, signal.SIGTERM):
            self.call(f"{words} 1")
            watched = os.open(self.folder, os.O_RDONLY)
            self.addCleanup(os.close, watched)

            def signal_me_at_a_rename(folder=watched, number=interrupt):
                signal.signal(number, signal.SIG_DFL)
                fcntl.fcntl(folder, fcntl.F_SETSIG, number)
                fcntl.fcntl(folder, fcntl.F_NOTIFY, fcntl.DN_RENAME)

            self.call(f"{words} 2", -interrupt, preexec_fn=signal_me_at_a_rename, pass_fds=[watched])
            self.assertTrue(self.files() == new, interrupt)


def each_key(value, path=()):
    """The path to each field, in the first item of any list."""
    if isinstance(value, list) and value:
        yield from each_key(value[0], (*path, 0))
    for key, field in value.items() if isinstance(value, dict) else ():
        yield (*path, key)
        yield from each_key(field, (*path, key))


class Verify(ProgramTest):
    def test_only_fields_from_after_the_first_release_may_be_missing(self):
        pinned = {"generator": "dungeon", "params": {"pins": [{}], "placement": "bsp"}}
        for preset, later in (
            (pinned, "connections connections_complete taken_from progress item distance_min distance_max "
                     "door_count_min door_count_max holds_keys "
                     "separate_corridors fair_traps loop_boss_distance key_min_detour "
                     "dead_end_reward_chance encounters budget_start budget_end "
                     "safe_distance loot edits layout "
                     "tile_pixels margin spacing first_tile terrain remap"),
            ({"generator": "run"}, "repeats separate_rewards room_joins air_jumps dash_distance wall_jump drop_through "
                                   "fatal_falls max_slope least_grade run_speed jump_speed gravity needs grade"),
            ({"generator": "rings", "params": {"path_count": 1, "links": True}},
             "name cross_links path_mode path_start_type path_clearance cross_link_chance spread_types names edits"),
        ):
            self.write("p.json", preset)
            exported = self.call("generate p.json").stdout
            names = {}
            for path in each_key(json.loads(exported)):
                owner = level = json.loads(exported)
                for step in path[:-1]:
                    owner = owner[step]
                del owner[path[-1]]
                name = "-".join(map(str, path)) + ".json"
                names[name] = path[-1]
                self.write(name, level)
            verdicts = self.call(["verify", *names], 2).stdout.splitlines()
            self.assertEqual({names[line[:-4]] for line in verdicts if line.endswith(": ok")},
                             {"attempt", "attempts", *later.split()})

    def test_a_gutted_floor_differs(self):
        level = self.json("generate dungeon")
        level["dungeon"]["floors"][0] = {}
        self.write("l.json", level)
        self.assertIn("dungeon.floors[0].seed is missing", self.call("verify l.json", 1).stderr)


if __name__ == "__main__":
    unittest.main()
