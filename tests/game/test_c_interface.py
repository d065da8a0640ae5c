"""The shared library, loaded as an engine would load it."""

import ctypes
import json
import re
import resource
import unittest
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from program import ProgramTest
from tools import BUILD, PRESETS, ROOT, run

OK, FAILED, BAD_INPUT, OUT_OF_MEMORY = range(4)
LIBRARY_FILE = BUILD / "lib/libstagesmith_c.so"
LIBRARY = ctypes.CDLL(str(LIBRARY_FILE))
LIBRARY.stagesmith_version.restype = ctypes.c_char_p
PRESET_FILES = sorted(PRESETS.glob("*/*.json"))


def generate(preset, seed=1):
    output = ctypes.c_char_p(b"left over")
    status = LIBRARY.stagesmith_generate(preset, ctypes.c_uint32(seed), ctypes.byref(output))
    text = None if output.value is None else output.value.decode()
    LIBRARY.stagesmith_free(output)
    return status, text


def dungeon(**params):
    return json.dumps({"generator": "dungeon", "params": params}).encode()


def limit_memory(spare_bytes):
    used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + spare_bytes, resource.getrlimit(resource.RLIMIT_AS)[1]))


def generate_with_little_memory():
    limit_memory(8 << 20)
    return generate(dungeon(width=4096, height=4096)), generate(dungeon())[0]


def count_levels_with_little_memory(attempts):
    limit_memory(16 << 20)
    return sum(generate(dungeon(width=256, height=256))[0] == OK for _ in range(attempts))


def generate_on_threads(jobs):
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(generate, *zip(*jobs)))


def in_new_process(function, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


class CInterfaceTest(ProgramTest):
    def test_every_preset_gives_the_bytes_that_the_command_line_does(self):
        self.assertGreater(len(PRESET_FILES), 3)
        for file in PRESET_FILES:
            for seed in (0, 2**32 - 1):
                expected = self.call(["generate", file, "--seed", str(seed)]).stdout
                self.assertEqual(generate(file.read_bytes(), seed), (OK, expected), file)

    def test_an_exported_level_serves_as_a_preset(self):
        level = self.call("generate run/gauntlet --seed 9").stdout
        self.assertEqual(generate(level.encode(), 9), (OK, level))

    def test_bad_input_says_what_is_wrong(self):
        for preset, words in ((None, "null"), (b"{\n[", "line 2"), (dungeon(widht=9), "width"), (b"", ""), (b"\xff", "")):
            status, message = generate(preset)
            self.assertEqual(status, BAD_INPUT, preset)
            self.assertRegex(message, words or ".")
        self.assertEqual(LIBRARY.stagesmith_generate(dungeon(), 1, None), BAD_INPUT)

    def test_a_level_that_fails_gives_its_rule_and_no_json(self):
        status, message = generate(dungeon(room_count_min=9, room_count_max=8))
        self.assertEqual((status, message.split(":")[0]), (FAILED, "range-order"))
        status, message = generate(b'{"generator": "dungeon", "requirements": ["room_count>5000"]}')
        self.assertEqual(status, FAILED)
        self.assertIn("room_count", message)

    def test_running_out_of_memory_is_a_status_and_the_next_call_works(self):
        self.assertEqual(in_new_process(generate_with_little_memory), ((OUT_OF_MEMORY, None), OK))

    def test_released_levels_leave_no_memory_behind(self):
        # Together they are three times the memory that there is.
        self.assertEqual(in_new_process(count_levels_with_little_memory, 240), 240)

    def test_threads_get_the_same_answers_from_their_first_call(self):
        presets = [b"{", *(file.read_bytes() for file in PRESET_FILES)]
        jobs = [(preset, seed) for preset in presets for seed in range(8)]
        self.assertTrue(in_new_process(generate_on_threads, jobs) == [generate(*job) for job in jobs])

    def test_typed_seeds_are_the_command_lines(self):
        seed = ctypes.c_uint32()
        for typed in ("007", "0xff", "-1", "地牢"):
            self.assertEqual(LIBRARY.stagesmith_parse_seed(typed.encode(), ctypes.byref(seed)), OK)
            self.assertEqual(seed.value, self.json(f"generate rings --seed={typed}")["seed"])
        self.assertEqual(LIBRARY.stagesmith_parse_seed(None, ctypes.byref(seed)), BAD_INPUT)
        self.assertEqual(LIBRARY.stagesmith_parse_seed(b"1", None), BAD_INPUT)

    def test_the_version_is_the_programs(self):
        self.assertIn(LIBRARY.stagesmith_version().decode(), self.call("--version").stdout.split())

    def test_it_exports_what_the_header_declares_and_nothing_else(self):
        header = (ROOT / "core/include/stagesmith/stagesmith.h").read_text()
        exported = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", LIBRARY_FILE).stdout.split()
        self.assertCountEqual(exported, re.findall(r"^STAGESMITH_API .*?(\w+)\(", header, re.MULTILINE))

    def test_it_needs_no_library_but_zlib_and_the_compilers(self):
        needed = set(re.findall(r"NEEDED\s+(?:lib)?([\w+]+)", run("objdump", "-p", LIBRARY_FILE).stdout))
        self.assertEqual(needed - {"z", "stdc++", "gcc_s", "m", "ld"}, {"c"})


if __name__ == "__main__":
    unittest.main()
