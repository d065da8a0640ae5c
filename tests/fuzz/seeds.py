"""Writes each fuzz target's seeds, from the tests' samples and the program's own exports. Usage: seeds.py PROGRAM FOLDER"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "cli"))
import art
import samples
import template_maps
from maps import ldtk_level, ldtk_project, tiled_json, tmx

OBJECTS = """<group name="All" offsetx="8" parallaxx="0.5"><objectgroup name="Things" class="Props">
<object id="1" type="Lift" x="16" y="16" width="32" height="8" rotation="45"><properties><property name="speed" value="2"/></properties></object>
<object id="2" gid="3" x="48" y="32"/><object id="3" name="Spawn" x="24" y="112"><point/></object><object id="4" template="1" x="8" y="8"><ellipse/></object>
<object id="5" x="1" y="2"><polyline points="0,0 16,0 16,-16"/></object><object id="6" x="64" y="112"><polygon points="0,0 32,-16 48,-16 56,-4"/></object>
<object id="7" gid="2684354564" x="96" y="48" rotation="90"><properties><property name="travel_x" value="2"/><property name="launch" value="3"/></properties></object>
</objectgroup><imagelayer name="Sky"/></group>"""
CHUNK = '<data><chunk x="-2" y="0" width="2" height="1"><tile gid="1"/><tile/></chunk></data>'


def files(*contents):
    return b"\n---\n".join(map(samples.as_bytes, contents))


def exported(program, preset, name, *options):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "preset.json").write_bytes(samples.as_bytes(preset))
        subprocess.run([program, "generate", "preset.json", "-o", name, *options], cwd=folder, check=True, capture_output=True)
        return Path(folder, name).read_bytes()


def full_ldtk():
    level = ldtk_level("Near")
    level["layerInstances"][0]["entityInstances"][0] |= {
        "__tags": ["actor"], "fieldInstances": [{"__identifier": "patrol", "__type": "Array<Point>", "__value": [{"cx": 1, "cy": 2}]}]}
    level["layerInstances"].append({"__identifier": "Tiles", "__type": "Tiles", "__gridSize": 16, "__tilesetDefUid": 1, "__pxTotalOffsetX": 8,
                                    "__pxTotalOffsetY": 0, "gridTiles": [{"px": [16, 32], "t": 2}], "autoLayerTiles": [{"px": [0, 0], "t": 1}]})
    project = ldtk_project([]) | {"worlds": [{"identifier": name, "levels": [level]} for name in ("Up", "Down")]}
    project["defs"]["tilesets"] = [{"uid": 1, "enumTags": [{"enumValueId": "Slope", "tileIds": [1, 2]}]}]
    project["defs"]["layers"][0]["intGridValuesGroups"] = [{"uid": 1, "identifier": "walls"}]
    project["defs"]["layers"][0]["intGridValues"][0]["groupUid"] = 1
    return project


def seeds(program):
    presets = [samples.DUNGEON, samples.RINGS, samples.RUN, samples.RUN_WITH_EVERY_PART, template_maps.FLOW]
    odd = samples.room("elite")
    odd["platforms"] += [{"x": 2, "y": 1, "width": 1, "height": 5, "kind": "ladder"}, {"x": 8, "y": 1, "width": 1, "height": 0.5, "kind": "hazard"}]
    listed = [json.loads(subprocess.run([program, "params", each["generator"], "--json"], check=True, capture_output=True).stdout) for each in presets]
    return {
        "preset": [*presets, *(exported(program, each, "out.json", "--format", "preset") for each in presets),
                   '// a\n{"generator": "rings", /* b */ "params": {"angle_jitter": "25%",},}'.encode("utf-16")],
        "level": [*(exported(program, each, "out.json") for each in presets), exported(program, samples.RINGS, "out.glb")],
        "tileset": [files(write("1", kind, {2: 0, 17: 1, 255: 2}), samples.png(16, 16)) for write in (art.tsx, art.tsj)
                    for kind in ("mixed", "corner", "edge")],
        "library": [samples.LIBRARY, {"rooms": [odd, samples.room_with_every_part("boss")]}, "# keys\n" + "\n".join(samples.ASSET_KEYS), samples.ASSET_KEYS],
        "templates": [template_maps.LIBRARY],
        "png": [*(exported(program, each, "out.png", "--cell-size", "0.1") for each in presets), samples.png(8, 6),
                samples.png(8, 6, bytes(30), depth=4, colour=3, chunks=[b"PLTE" + bytes(48), b"tRNS\x80"]),
                samples.png(16, 12, bytes(600), depth=16, colour=0, interlace=1)],
        "tiled": [tmx(), template_maps.tmx(), tiled_json(), *(content for _, content in samples.packed_maps()), files(tmx(more=OBJECTS), samples.TX),
                  tmx(CHUNK).replace('infinite="0"', 'infinite="1"'), files(samples.map_that_uses("1", "2"), samples.TSX, samples.TX),
                  files(samples.map_that_uses("1", "2"), samples.TSJ, samples.TJ),
                  *(exported(program, each, name) for each in (samples.RINGS, samples.RUN_WITH_EVERY_PART) for name in ("out.tmx", "out.tmj"))],
        "ldtk": [template_maps.ldtk(), ldtk_project([ldtk_level("Near")]), full_ldtk(), files(samples.project_that_uses("1"), ldtk_level("Far"))],
        "condition": [f"{metric['key']} {sign} -1.5e2; {metric['key']}=0,25" for each in listed
                      for metric, sign in zip(each["metrics"], (">=", "<", "!=", "≤"))],
    }


def main():
    program, folder = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    for target, contents in seeds(program).items():
        (folder / target).mkdir(parents=True, exist_ok=True)
        words = {b"1e9", b"-1", b"0.001", b"2147483647", b"4294967295", b"100000", b"null", b"true"}
        for number, content in enumerate(contents):
            # Indentation would only soak up mutations.
            data = json.dumps(content, separators=(",", ":")).encode() if isinstance(content, dict) else samples.as_bytes(content)
            (folder / target / f"seed-{number}").write_bytes(data)
            words |= set(re.findall(rb"[A-Za-z_]{4,30}", data))
        (folder / f"{target}.dict").write_bytes(b"".join(b'"%s"\n' % word for word in sorted(words)))


if __name__ == "__main__":
    main()
