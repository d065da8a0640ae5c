"""Files as people save them, and bad files, for every kind that is read."""

import json
import re
import struct
import unittest

import samples
from readers import KINDS, LDTK, RUN_SETTINGS, TILED, Kind, ReaderTest
from samples import as_bytes, png

CHOICES = {"format", "generator", "placement", "place", "kind", "symbol", "shape", "orientation", "objectalignment", "__type"}
TYPES = {"start", "combat", "shop", "rest", "boss", "map", "tilelayer", "tileset", "template", "IntGrid"}


def text_of(content):
    return as_bytes(content).decode()


def changed(node, change, key=None):
    """Passes every scalar, with its key, through `change`."""
    if isinstance(node, dict):
        return {name: changed(value, change, name) for name, value in node.items()}
    return [changed(item, change, key) for item in node] if isinstance(node, list) else change(key, node)


def numbers(change):
    return lambda content: changed(content, lambda key, value: change(key, value) if type(value) in (int, float) else value)


def as_float32(number):
    return struct.unpack("f", struct.pack("f", number))[0]


def shouted_choice(key, value):
    return f" {value.upper()} " if isinstance(value, str) and (key in CHOICES or (key == "type" and value in TYPES)) else value


ENCODINGS = {
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
}
NUMBER_FORMS = {
    "50.0": numbers(lambda _, value: float(value)),
    '"50"': numbers(lambda _, value: str(value)),
    "float noise": numbers(lambda _, value: as_float32(value) + 3.72529e-9 if isinstance(value, float) else value),
}
JSON_FORMS = NUMBER_FORMS | {
    "comments": lambda content: "// a, \"b\n" + text_of(content).replace("\n", " /* ] */ // }\n"),
    "trailing commas": lambda content: re.sub(r"\n *([\]}])", r",\n\1", text_of(content)),
    "keys in capitals": lambda content: re.sub(r'"(\w+)":', lambda key: f'" {key[1].upper()}":', text_of(content)),
    "choices in capitals": lambda content: changed(content, shouted_choice),
    "one world in capitals": lambda content: text_of(content).replace('"world": "cave"', '"world": " CAVE"', 1),
    "25%": numbers(lambda key, value: f"{value * 100:g}%" if key.endswith("_chance") else value),
}


class AsPeopleSaveThem(ReaderTest):
    def test_every_kind_gives_the_same_result_in_every_form(self):
        for name, kind in self.kinds().items():
            clean = self.result(kind, kind.content)
            forms = {form: encode(text_of(kind.content)) for form, encode in ENCODINGS.items()}
            if kind.is_json:
                forms |= {form: change(kind.content) for form, change in JSON_FORMS.items()}
            elif kind.content.startswith("<"):
                forms["comments"] = kind.content.replace(">\n <", "><!-- a -->\n <")
                forms["50.0"] = re.sub(r'="(\d+)"', r'="\1.0"', kind.content)
                forms["float noise"] = re.sub(r'(width|height)="(\d+)"', r'\1="\2.00000000372529"', kind.content)
                forms["choices in capitals"] = re.sub('"(orthogonal|csv)"', lambda word: f'" {word[1].upper()}"', kind.content)
            for form, content in forms.items():
                if as_bytes(content) != as_bytes(kind.content):
                    with self.subTest(name, form=form):
                        self.assertEqual(self.result(kind, content), clean)

    def test_a_level_verifies_in_every_form_that_keeps_its_words(self):
        level = self.kinds()["level"].content
        forms = [encode(text_of(level)) for encode in ENCODINGS.values()]
        forms += [change(level) for form, change in JSON_FORMS.items() if form != "choices in capitals"]
        forms.append(level | {"generator": "Dungeon", "hash": level["hash"].upper()})
        for number, content in enumerate(forms):
            self.write(f"{number}.json", content)
        self.assertEqual(self.call(["verify", *(f"{number}.json" for number in range(len(forms)))]).stdout.count(": ok"), len(forms))

    def test_a_picture_carries_a_preset_that_is_read_by_the_same_rules(self):
        level = self.kinds()["level"].content
        picture = Kind("l.png", None, "generate l.png -o out.json")
        results = [self.result(picture, carrying(change(level))) for change in (lambda same: same, *JSON_FORMS.values())]
        self.assertEqual(json.loads(results[0][2]), level)
        self.assertEqual(results, results[:1] * len(results))

    def test_names_that_refer_to_each_other_match_in_any_case(self):
        for preset, references in ((samples.DUNGEON, {"room_type", "theme", "tileset"}), (samples.RINGS, {"type"})):
            self.write("a.json", preset)
            self.write("b.json", changed(preset, lambda key, value: f" {value.upper()} " if key in references else value))
            self.assertEqual(self.json("generate b.json")["hash"], self.json("generate a.json")["hash"])
        self.write("a.json", samples.DUNGEON | {"requirements": [" Room_Count ≥ 3,0 "]})
        self.assertEqual(self.json("generate a.json --format preset")["requirements"], ["room_count>=3"])

    def test_asset_keys_from_a_spreadsheet_or_with_comments(self):
        kind, keys = KINDS["keys"], samples.ASSET_KEYS
        clean = self.result(kind, kind.content)
        for content in (";".join(keys), "\t".join(keys), "\r".join(keys), "".join(f' "{key}",\n' for key in keys),
                        "# rooms\n" + "".join(f"{key} // in use\n\n" for key in keys)):
            self.assertEqual(self.result(kind, content), clean, content)
        self.set_out(kind, "# " + kind.content)
        self.assertIn("'rooms/start' is not one of the allowed asset keys", self.call(kind.command, 1).stdout)

    def test_paths_with_spaces_any_script_and_backslashes(self):
        home, inner = "мои уровни", "部屋 é"
        themes = [{"name": "moss", "tileset": f"{inner}\\石 1.png"}]
        files = {
            f"{inner}/r 1.json": samples.LIBRARY, f"{inner}/石 1.png": png(8, 6), f"{inner}/t 1.tsx": samples.TSX,
            f"{inner}/o 1.tx": samples.TX, f"{inner}/l 1.ldtkl": KINDS["LDtk level"].content, "ключи 1.txt": KINDS["keys"].content,
            "run.json": {"generator": "run", "params": samples.RUN_PARAMS | {"library": f"{inner}\\r 1.json"}},
            "dungeon.json": samples.DUNGEON | {"params": samples.DUNGEON["params"] | {"themes": themes}},
            "m.tmj": samples.map_that_uses(f"{inner}\\t 1.tsx", f"{inner}/o 1.tx"), "w.ldtk": samples.project_that_uses(f"{inner}\\l 1.ldtkl"),
        }
        for name, content in files.items():
            self.write(f"{home}/{name}", content)
        self.call(["generate", f"{home}/run.json", "-o", f"{home}/ラン 1.json"])
        self.call(["generate", f"{home}/dungeon.json", "--layers", "preview", "-o", "地牢 1.png"])
        self.call(["generate", "地牢 1.png", "--layers", "preview", "-o", f"{home}/{inner}/again.png"])
        self.call(["verify", f"{home}/ラン 1.json", "地牢 1.png"])
        self.call(["rooms", "check", f"{home}/{inner}/r 1.json", "--asset-keys", f"{home}/ключи 1.txt", *RUN_SETTINGS.split()])
        self.call(["rooms", "import", f"{home}/m.tmj", *TILED.split()])
        self.assertIn("far", self.call(["rooms", "import", f"{home}/w.ldtk", *LDTK.split()]).stdout)

    def test_a_typed_decimal_comma_is_taken_unless_it_reads_two_ways(self):
        self.assertEqual(self.json("generate rings --set angle_jitter=0,250 --set radius_max=400,5 --format preset"),
                         self.json("generate rings --set angle_jitter=25% --set radius_max=400.5 --format preset"))
        self.assertIn("reads two ways", self.call("generate rings --set radius_max=1,500", 2).stderr)

    def test_a_preset_from_a_pipe(self):
        self.assertEqual(json.loads(self.call("generate /dev/stdin", input=text_of(samples.RINGS)).stdout)["seed"], 3)


def carrying(content):
    return png(1, 1, chunks=[b"iTXtstagesmith\0\0\0\0\0" + as_bytes(content)])


class BadFiles(ReaderTest):
    def test_every_kind_refuses_a_file_that_is_empty_cut_off_or_something_else(self):
        for name, kind in self.kinds().items():
            text = text_of(kind.content)
            cases = [(b"", "empty"), (b"\xef\xbb\xbf \r\n", "empty"), (b"\xff\xfe", "empty"), (bytes(100), "not a text file"),
                     (b"PK\x03\x04\x14\0\0\0", "not a text file"), (png(8, 6), "PNG"), (text.encode() + b"\0x", "not a text file"),
                     (samples.LIBRARY if name != "library" else samples.RINGS, "(this is n|is missing)")]
            if name != "keys":
                cut = text[: len(text) * 2 // 3].rstrip()
                cases.append((cut, f"line {cut.count(chr(10)) + 1}: .*cut off"))
            if kind.ours or name.startswith("keys"):
                cases.append((KINDS["TMX"].content, "XML"))
            for content, cause in cases:
                with self.subTest(name, cause=cause):
                    self.assert_refused(kind, content, cause)

    def test_every_kind_refuses_a_key_that_is_given_twice(self):
        for name, kind in self.kinds().items():
            text = text_of(kind.content)
            twice = re.sub(r'"\w+": \d+,' if kind.is_json else r' width="\d+"', r"\g<0>\g<0>", text, count=1)
            if not name.startswith("keys"):
                with self.subTest(name):
                    self.assert_refused(kind, twice, r"'\w+' is given twice")

    def test_each_mistake_is_named_with_its_place(self):
        kinds = self.kinds()
        cases = [
            ("dungeon preset", '"seed": 50', '"sead": 50', "unknown key 'sead'; did you mean 'seed'"),
            ("dungeon preset", '"note"', '"notes"', r"favourites\[0\]: unknown key 'notes'; did you mean 'note'"),
            ("dungeon preset", '"place"', '"plase"', "params: room_types: row 1: unknown key 'plase'; did you mean 'place'"),
            ("dungeon preset", '"x": 2', '"x": 2, "X": 3', r"params.pins\[0\]: the key 'X' is given twice"),
            ("dungeon preset", '"x": 2', '"x": 2.5', "pins: row 1: x: 2.5 is not a whole number"),
            ("dungeon preset", '"weight": 1.5', '"weight": 1001', "themes: row 1: weight: 1001 is out of range"),
            ("dungeon preset", "room_count>", "room_cont>", r"requirements\[0\]: .*no metric 'room_cont'.*room_count"),
            ("dungeon preset", '"seed": 7', '"seed": 4294967296', r"favourites\[0\]: seed: 4294967296 is not a whole number"),
            ("dungeon preset", '"format_version": 1', '"format_version": 2, "future": 1', "newer"),
            ("dungeon preset", '"generator_version": 1', '"generator_version": 99', "newer"),
            ("run preset", '"min_index": 1', '"min_index": 1.5', "library_rooms: start: min_index: 1.5 is not a whole number"),
            ("level", '"metrics"', '"metrix"', "unknown key 'metrix'; did you mean 'metrics'"),
            ("level", '"width": 24', '"width": 9999', "preset: params: width: 9999 is out of range"),
            ("level", '"format_version": 1', '"format_version": 2', "newer"),
            ("library", '"format_version": 1', '"format_version": 2', "newer"),
            ("library", '"kind"', '"kinde"', r"start: platforms\[0\]: unknown key 'kinde'; did you mean 'kind'"),
            ("library", '"width": 12', '"width": 1e6', "start: width: .* out of range"),
            ("TMX", 'version="1.8"', 'version="2.0"', "newer"),
            ("TMX", 'width="14"', 'width="14.5"', "width: 14.5 is not a whole number"),
            ("Tiled JSON", '"1.10"', '"2.0"', "newer"),
            ("Tiled JSON", '"tilewidth": 16', '"tilewidth": 0', "tilewidth: 0 is not a whole number from 1"),
            ("TSX", '"1.10"', '"2.0"', "newer"),
            ("TSJ", '"id": 1', '"id": -1', "id: -1 is not a whole number"),
            ("TX", '"32"', '"wide"', "width: 'wide' is not a number"),
            ("LDtk", '"1.5.3"', '"2.0.0"', "newer"),
            ("LDtk level", '"IntGrid"', '"IntGird"', "layer 'Collisions': 'IntGird' is not a type of layer"),
            ("LDtk level", '"__cWid": 14', '"__cWid": 14.5', "layer 'Collisions': __cWid: 14.5 is not a whole number"),
        ]
        for name, right, wrong, cause in cases:
            with self.subTest(name, cause=cause):
                self.assert_refused(kinds[name], text_of(kinds[name].content).replace(right, wrong, 1), cause)

    def test_text_in_a_legacy_encoding_says_how_to_save_it(self):
        self.assert_refused(KINDS["rings preset"], '{"generator": "rings",\n"name": "café"}'.encode("cp1252"), "line 2: .*save the file as UTF-8")
        self.assert_refused(KINDS["keys"], "a\ncafé\n".encode("cp1252"), "line 2: .*save the file as UTF-8")

    def test_a_missing_library_is_named(self):
        for library, cause in (("gone.json", "gone.json: cannot open it"), ("builtin:9", "newer"), ("/dev/zero", "not a plain file")):
            self.assert_refused(KINDS["run preset"], {"generator": "run", "params": {"library": library}}, f"library: .*{cause}")

    def test_bad_pictures(self):
        level = self.kinds()["level"].content
        whole = carrying(level)
        cases = [(whole[:200], "cut off"), (whole[:-20], "cut off"), (whole.replace(b"moss", b"mess"), "damaged"), (png(1, 1), "carries no preset"),
                 (carrying(""), "empty"), (carrying(level | {"format_version": 2}), "newer"), (carrying(level | {"sead": 1}), "did you mean 'seed'")]
        for content, cause in cases:
            with self.subTest(cause):
                self.assert_refused(Kind("l.png", None, "generate l.png -o out.json"), content, cause)

    def test_bad_tilesets(self):
        preset = {"generator": "dungeon", "params": {"themes": [{"name": "moss", "tileset": "t.png"}]}}
        cases = [(b"", "empty"), (png(8, 6)[:-20], "cut off"), (b"GIF89a", "not a PNG"), (png(9, 6), "9 by 6 pixels"),
                 (png(8, 6, bytes(5_000_000)), "damaged"), (png(800_000_000, 600_000_000, b""), "800000000 by 600000000 pixels")]
        for output in ("out.png --layers preview", "out.tmx"):
            for content, cause in cases:
                with self.subTest(output, cause=cause):
                    self.assert_refused(Kind("t.png", None, f"generate p.json -o {output}", {"p.json": preset}), content, cause)
                    self.assertEqual({file.name for file in self.folder.iterdir()}, {"p.json", "t.png", "out.json"})


if __name__ == "__main__":
    unittest.main()
