"""Builds a game's project against Stagesmith in each way, and runs what it built.

The build folders are kept between runs and nothing is optimised, because two of the ways compile the library again.
"""

import os
import re
import shutil
import unittest

from program import ProgramTest
from tools import BUILD, PRESETS, ROOT, run

WORK = BUILD / "consumer"
ORIGIN = WORK / "origin.git"
DEPENDENCIES = ("sdl2", "imgui", "glad", "cli11", "pugixml", "zstd", "nlohmann", "stb", "zlib")


def commit_working_tree():
    """Puts the library's files as they are now in a repository of their own, and returns the commit."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    run("git", "init", "--bare", "--initial-branch=main", ORIGIN, env=environment)
    git = ["git", f"--git-dir={ORIGIN}", f"--work-tree={ROOT}", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run(*git, "add", "--all", "CMakeLists.txt", "assets", "core", "third_party", cwd=ROOT, env=environment)
    run(*git, "commit", "--allow-empty", "--no-gpg-sign", "--message=Snapshot", cwd=ROOT, env=environment)
    return run(*git, "rev-parse", "HEAD", env=environment).stdout.strip()


class ConsumerTest(ProgramTest):
    def build(self, name, *options):
        self.game = WORK / name
        (self.game / "CMakeCache.txt").unlink(missing_ok=True)
        for program in self.game.glob("examples/example-*"):
            program.unlink()
        launcher = ["-DCMAKE_CXX_COMPILER_LAUNCHER=ccache"] if shutil.which("ccache") else []
        run("cmake", "-G", "Ninja", "-S", ROOT / "tests/consumer", "-B", self.game, "-DCMAKE_CXX_FLAGS=-O0", *launcher, *options)
        run("cmake", "--build", self.game, "--parallel", os.cpu_count(), timeout=1500, env=os.environ | {"CCACHE_BASEDIR": str(ROOT)})

    def dependencies_looked_for(self):
        entries = re.findall(r"^(\w+):", (self.game / "CMakeCache.txt").read_text().lower(), re.MULTILINE)
        return {name for name in DEPENDENCIES if any(name in entry for entry in entries)}

    def assert_example_works(self, name, *words):
        program = self.game / "examples" / name
        self.assertEqual(run(program, *words).stdout, run(BUILD / "bin" / name, *words).stdout)
        self.assertNotRegex(run("ldd", program).stdout, "libSDL|libimgui|libGL")

    def assert_all_examples_work(self):
        self.assert_example_works("example-dungeon", 42)
        self.assert_example_works("example-walk-run", PRESETS / "run/classic.json", 42)
        self.assert_example_works("example-c", '{"generator": "rings"}', 42)

    def test_find_package_takes_an_install_that_has_been_moved(self):
        prefix = WORK / "prefix"
        shutil.rmtree(prefix, ignore_errors=True)
        WORK.mkdir(exist_ok=True)
        run("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        shutil.move(self.folder / "first", prefix)
        for file in prefix.rglob("stagesmith-*.cmake"):
            self.assertNotIn(str(ROOT), file.read_text(), file)
        self.build("installed", f"-DCMAKE_PREFIX_PATH={prefix}")
        self.assertEqual(self.dependencies_looked_for(), {"zlib"})
        self.assert_all_examples_work()

        headers = sorted(file for file in (prefix / "include").rglob("*") if file.is_file())
        every_header = "".join(f"#include <{file.relative_to(prefix / 'include')}>\n" for file in headers)
        run("c++", "-std=c++20", "-fsyntax-only", "-I", prefix / "include", "-x", "c++", "-", input=every_header)

    def test_fetch_content_and_add_subdirectory_take_the_source(self):
        self.build("source", f"-DGIT_URL={ORIGIN.as_uri()}", f"-DGIT_COMMIT={commit_working_tree()}")
        self.assertEqual(self.dependencies_looked_for(), set())
        self.assert_example_works("example-dungeon", 42)

        checkout = f"-DCHECKOUT={self.game / '_deps/stagesmith-src'}"
        self.build("source", checkout)
        self.assertEqual(self.dependencies_looked_for(), set())
        self.assert_example_works("example-dungeon", 42)

        self.build("source", checkout, "-DSTAGESMITH_RUNTIME=ON")
        self.assertEqual(self.dependencies_looked_for(), {"nlohmann", "stb", "zlib"})
        self.assert_all_examples_work()


if __name__ == "__main__":
    unittest.main()
