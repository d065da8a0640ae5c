"""A save that cannot be finished says why, and leaves the old files whole."""

import os
import resource
import shutil
import tempfile
import unittest

from maps import tmx
from program import PROGRAM, ProgramTest

NOBODY = 65534
# Each writes something else for another {} value.
SAVES = [
    "generate dungeon --seed {} -o out.json",
    "generate rings --seed {} -o out.png",
    "generate dungeon --seed {} --format preset -o out.json",
    "generate dungeon --seed {} --format instances -o out.json",
    "generate dungeon --set floor_count=3 --seed {} -o out.tmx",
    "generate run --seed {} -o out.tmj",
    "generate dungeon --seed {} --format unreal-csv -o out.csv",
    "check dungeon --seeds 2 --seed {} --csv out.csv --junit out.xml",
    "search dungeon --seeds 2 --seed {} --where room_count>0 --sheet out.png",
    "search dungeon --seeds 1 --set reroll_contents={} --where room_count>0 --export .",
    "rooms import cave.tmx --solid Ground --ladder Ladder --hazard Spikes --prefix {} -o out.json",
]


def disk_that_holds(size):
    def limit():
        # A write past the limit fails as it does on a full disk.
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return limit


class Saving(ProgramTest):
    def files(self):
        return {file.name: file.read_bytes() for file in self.folder.iterdir()}

    def start_with(self, command):
        for file in self.folder.iterdir():
            file.unlink()
        self.write("cave.tmx", tmx())
        self.call(command)
        return self.files()

    def test_a_disk_that_fills_at_any_file_leaves_all_the_old_ones(self):
        for save in SAVES:
            sizes = {len(content) for name, content in self.start_with(save.format(2)).items() if name != "cave.tmx"}
            old = self.start_with(save.format(1))
            # A little under each file's size, since a report's timings vary in length.
            for size in sizes:
                with self.subTest(save, size=size):
                    told = self.call(save.format(2), 2, preexec_fn=disk_that_holds(size - 20)).stderr
                    self.assertRegex(told, r"error: [\w./-]+\.(json|png|tm.|csv|xml|h): cannot save it: File too large")
                    self.assertEqual(self.files(), old)

    def test_a_read_only_folder_leaves_the_old_files(self):
        # Root may write anywhere, and another user may not be able to reach the build.
        with tempfile.TemporaryDirectory() as public:
            os.chmod(public, 0o755)
            how = {"user": NOBODY, "group": NOBODY, "executable": shutil.copy(PROGRAM, public)} if os.geteuid() == 0 else {}
            for save in SAVES:
                with self.subTest(save):
                    old = self.start_with(save.format(1))
                    self.folder.chmod(0o555)
                    try:
                        self.assertIn("cannot save it: Permission denied", self.call(save.format(2), 2, **how).stderr)
                    finally:
                        self.folder.chmod(0o755)
                    self.assertEqual(self.files(), old)

    def test_one_read_only_file_stops_the_whole_export(self):
        save = "generate dungeon --set floor_count=3 --seed {} -o out.tmx"
        old = self.start_with(save.format(1))
        (self.folder / "out.tmx").chmod(0o444)
        self.assertIn("out.tmx: cannot save it: the file is read-only", self.call(save.format(2), 2).stderr)
        self.assertEqual(self.files(), old)

    def test_an_export_of_many_files_keeps_links_and_permissions(self):
        self.write("real.csv", "old")
        (self.folder / "real.csv").chmod(0o640)
        (self.folder / "out.csv").symlink_to("real.csv")
        self.call("generate dungeon --format unreal-csv -o out.csv")
        self.assertTrue((self.folder / "out.csv").is_symlink())
        self.assertEqual((self.folder / "real.csv").stat().st_mode & 0o777, 0o640)
        self.assertIn("PlayerStart", (self.folder / "real.csv").read_text())


if __name__ == "__main__":
    unittest.main()
