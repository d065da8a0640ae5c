"""The C interface's handles, read through the structs that the header declares."""

import ctypes
import json
import re
import unittest
from concurrent.futures import ThreadPoolExecutor

from program import ProgramTest
from tools import BUILD, PRESETS, ROOT

OK, FAILED, BAD_INPUT = range(3)
LIBRARY_FILE = BUILD / "lib/libstagesmith_c.so"
LIBRARY = ctypes.CDLL(str(LIBRARY_FILE))
HEADER = re.sub(r"/\*.*?\*/", "", (ROOT / "core/include/stagesmith/stagesmith.h").read_text(), flags=re.DOTALL)
TYPES = {
    "const char*": ctypes.c_char_p,
    "const char* const*": ctypes.POINTER(ctypes.c_char_p),
    "double": ctypes.c_double,
    "int32_t": ctypes.c_int32,
    "uint32_t": ctypes.c_uint32,
    "const uint8_t*": ctypes.POINTER(ctypes.c_uint8),
    "const int32_t*": ctypes.POINTER(ctypes.c_int32),
}


def struct_of(name):
    fields = []
    for line in re.search(rf"struct stagesmith_{name} {{(.*?)}}", HEADER, re.DOTALL)[1].split(";")[:-1]:
        kind = max((each for each in TYPES if line.strip().startswith(each)), key=len)
        for field, count in re.findall(r"(\w+)(\[3\])?", line.strip()[len(kind):]):
            fields.append((field, TYPES[kind] * 3 if count else TYPES[kind]))
    return type(name, (ctypes.Structure,), {"_fields_": fields})


def get(name, level, *indices):
    function = getattr(LIBRARY, f"stagesmith_level_get_{name}")
    found = function(level, *indices)
    return found.contents if found else None


for part in ("info", "floor", "room", "doorway", "entity", "piece"):
    getattr(LIBRARY, f"stagesmith_level_get_{part}").restype = ctypes.POINTER(
        struct_of("level_info" if part == "info" else part)
    )


def call(function, *arguments):
    handle, message = ctypes.c_void_p(1), ctypes.c_char_p(b"left over")
    status = function(*arguments, ctypes.byref(handle), ctypes.byref(message))
    text = message.value and message.value.decode()
    LIBRARY.stagesmith_free(message)
    return status, handle, text


class Handles(ProgramTest):
    def open(self, preset):
        status, handle, message = call(LIBRARY.stagesmith_preset_open, preset)
        self.assertEqual((status, message), (OK, None))
        return handle

    def make(self, name, seed):
        """The level outlasts its preset."""
        preset = self.open((PRESETS / f"{name}.json").read_bytes())
        status, level, _ = call(LIBRARY.stagesmith_level_make, preset, seed)
        LIBRARY.stagesmith_preset_close(preset)
        self.assertEqual(status, OK)
        self.addCleanup(LIBRARY.stagesmith_level_free, level)
        return level

    def assert_same(self, name, level, index, expected):
        renamed = {"class_name": "class", "template_name": "template"}
        for number, thing in enumerate(expected):
            found = get(name, level, index, number)
            for field, _ in found._fields_:
                key, value = renamed.get(field, field), getattr(found, field)
                if key in thing and key != "theme":
                    self.assertEqual(value.decode() if isinstance(value, bytes) else value, thing[key], (name, field))
        self.assertIsNone(get(name, level, index, len(expected)))

    def test_cells_rooms_doorways_and_entities_are_those_of_the_json(self):
        for name in ("dungeon/depths@2", "dungeon/castle", "flow/temple"):
            level, exported = self.make(name, 7), self.json(f"generate {name} --seed 7")
            info, content = get("info", level), exported[exported["generator"]]
            self.assertEqual(
                (info.hash.decode(), info.seed, info.attempt, info.floor_count, info.tile_size),
                (exported["hash"], 7, exported["attempt"], len(content["floors"]), content["tile_size"]),
            )
            self.assertEqual([each.decode() for each in info.themes[: info.theme_count]], content["themes"])
            for index, expected in enumerate(content["floors"]):
                floor = get("floor", level, index)
                self.assertEqual(
                    "".join(" #.,+~"[cell] for cell in floor.cells[: floor.width * floor.height]),
                    "".join(expected["cells"]),
                )
                self.assertEqual(
                    [floor.wall_masks[cell] for cell in expected["walls"]["cells"]], expected["walls"]["masks"]
                )
                self.assertEqual(
                    [floor.room_ids[each["y"] * floor.width + each["x"]] for each in expected["entities"]],
                    [each["room"] for each in expected["entities"]],
                )
                self.assertEqual(content["themes"][get("room", level, index, 1).theme], expected["rooms"][1]["theme"])
                for part, key in (("room", "rooms"), ("doorway", "doorways"), ("entity", "entities")):
                    self.assertEqual(getattr(floor, f"{part}_count"), len(expected[key]))
                    self.assert_same(part, level, index, expected[key])

    def test_a_level_with_no_grid_has_pieces(self):
        level = self.make("rings/boss@2", 3)
        pieces = [get("piece", level, index) for index in range(LIBRARY.stagesmith_level_piece_count(level))]
        self.assertEqual(
            [(each.class_name.decode(), *each.position, each.size[0]) for each in pieces],
            [
                (each["class"], each["x"], each["y"], 0, each["size"])
                for each in self.json("generate rings/boss@2 --seed 3")["rings"]["elements"]
            ],
        )
        self.assertEqual(
            (get("info", level).floor_count, get("floor", level, 0), get("piece", level, -1)), (0, None, None)
        )

    def test_errors_give_a_message_and_no_handle(self):
        status, handle, message = call(LIBRARY.stagesmith_preset_open, b'{"generator": "ring"}')
        self.assertEqual((status, handle.value, "rings" in message), (BAD_INPUT, None, True))
        preset = self.open(json.dumps({"generator": "dungeon", "requirements": ["room_count>5000"]}).encode())
        status, handle, message = call(LIBRARY.stagesmith_level_make, preset, 1)
        self.assertEqual((status, handle.value, "room_count" in message), (FAILED, None, True))
        self.assertEqual(LIBRARY.stagesmith_level_make(preset, 1, None, None), BAD_INPUT)
        LIBRARY.stagesmith_preset_close(preset)
        self.assertEqual(call(LIBRARY.stagesmith_level_make, None, 1)[0], BAD_INPUT)
        self.assertEqual(
            (get("info", None), get("entity", None, 0, 0), LIBRARY.stagesmith_level_piece_count(None)), (None, None, -1)
        )

    def test_threads_share_one_preset(self):
        preset = self.open((PRESETS / "flow/loops.json").read_bytes())

        def hash_of(seed):
            _, level, _ = call(LIBRARY.stagesmith_level_make, preset, seed)
            found = get("info", level).hash
            LIBRARY.stagesmith_level_free(level)
            return found

        with ThreadPoolExecutor(8) as pool:
            self.assertEqual(list(pool.map(hash_of, range(200))), [hash_of(seed) for seed in range(200)])
        LIBRARY.stagesmith_preset_close(preset)

    def test_the_library_has_no_rasteriser_font_or_tileset(self):
        runtime = (BUILD / "core/libstagesmith_runtime.a").read_bytes()
        for sign in (b"6Raster", b"fonts/regular", b"tilesets/stone.png"):
            self.assertEqual((sign in runtime, sign in LIBRARY_FILE.read_bytes()), (True, False), sign)


if __name__ == "__main__":
    unittest.main()
