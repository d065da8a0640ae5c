"""Each kind of text file that Stagesmith reads, with a command that shows what was read from it."""

import json
from dataclasses import dataclass, field

import samples
from maps import ldtk_level, ldtk_project, tiled_json, tmx
from program import ProgramTest

RUN_SETTINGS = " ".join(f"--set {key}={value}" for key, value in samples.RUN_PARAMS.items())
TILED = "--solid Ground --ladder Ladder --hazard Spikes -o out.json"
LDTK = "--solid dirt --ladder ladder --hazard Collisions:3 --entry Player -o out.json"


@dataclass
class Kind:
    file: str
    content: object
    command: str
    beside: dict = field(default_factory=dict)
    ours: bool = False

    @property
    def is_json(self):
        return not isinstance(self.content, str)


def tiled_part(file, content, tileset="t.tsx", template="o.tx"):
    beside = {"t.tsx": samples.TSX, "o.tx": samples.TX, "m.tmj": samples.map_that_uses(tileset, template)}
    return Kind(file, content, f"rooms import m.tmj {TILED}", beside)


KINDS = {
    "dungeon preset": Kind("p.json", samples.DUNGEON, "generate p.json -o out.json", ours=True),
    "rings preset": Kind("p.json", samples.RINGS, "generate p.json -o out.json", ours=True),
    "run preset": Kind("p.json", samples.RUN, "generate p.json -o out.json", ours=True),
    "library": Kind("r.json", samples.LIBRARY, f"generate run --set library=r.json {RUN_SETTINGS} -o out.json", ours=True),
    "keys": Kind("k.txt", "\n".join(samples.ASSET_KEYS) + "\n", f"rooms check r.json {RUN_SETTINGS} --asset-keys k.txt", {"r.json": samples.LIBRARY}),
    "keys in JSON": Kind("k.json", samples.ASSET_KEYS, f"rooms check r.json {RUN_SETTINGS} --asset-keys k.json", {"r.json": samples.LIBRARY}),
    "TMX": Kind("m.tmx", tmx(), f"rooms import m.tmx {TILED}"),
    "Tiled JSON": Kind("m.tmj", tiled_json() | {"version": "1.10"}, f"rooms import m.tmj {TILED}"),
    "TSX": tiled_part("t.tsx", samples.TSX),
    "TSJ": tiled_part("t.tsj", samples.TSJ, tileset="t.tsj"),
    "TX": tiled_part("o.tx", samples.TX),
    "TJ": tiled_part("o.tj", samples.TJ, template="o.tj"),
    "LDtk": Kind("w.ldtk", ldtk_project([ldtk_level("Near")]) | {"jsonVersion": "1.5.3"}, f"rooms import w.ldtk {LDTK}"),
    "LDtk level": Kind("l.ldtkl", ldtk_level("Far"), f"rooms import w.ldtk {LDTK}", {"w.ldtk": samples.project_that_uses("l.ldtkl")}),
}


class ReaderTest(ProgramTest):
    def kinds(self):
        """With a level, which has to be exported first."""
        self.write("p.json", samples.DUNGEON)
        level = json.loads(self.call("generate p.json").stdout)
        return KINDS | {"level": Kind("l.json", level, "generate l.json -o out.json", ours=True)}

    def set_out(self, kind, content):
        for name, each in (kind.beside | {kind.file: content}).items():
            self.write(name, each)

    def result(self, kind, content):
        self.set_out(kind, content)
        output = self.folder / "out.json"
        output.unlink(missing_ok=True)
        done = self.call(kind.command)
        return done.stdout, done.stderr, output.exists() and output.read_text(encoding="utf-8")

    def assert_refused(self, kind, content, cause):
        self.set_out(kind, content)
        self.write("out.json", samples.LIBRARY)
        done = self.call(kind.command, 2)
        self.assertRegex(done.stderr, f"^error: .*{kind.file}: .*{cause}")
        self.assertEqual((done.stdout, (self.folder / "out.json").read_bytes()), ("", samples.as_bytes(samples.LIBRARY)))
