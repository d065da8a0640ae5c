"""Other people's readers of our glTF: Khronos' validator, and Assimp."""

import json
import os
import re
import unittest

from program import ProgramTest
from samples import RUN_WITH_EVERY_PART
from scenes import scene_of
from tools import ROOT, run

VALIDATOR = os.environ | {"NODE_PATH": str(ROOT / "build/gltf-validator/node_modules")}


class GltfReaders(ProgramTest):
    def validate(self):
        return json.loads(
            run("node", ROOT / "tests/game/validate_gltf.js", self.folder / "level.glb", env=VALIDATOR).stdout
        )

    def test_every_preset_is_valid_and_loads(self):
        self.write("parts.json", RUN_WITH_EVERY_PART)
        presets = [line.split()[0] for line in self.call("presets").stdout.splitlines()]
        self.assertGreater(len(presets), 20)
        for number, preset in enumerate(["parts.json", *presets]):
            self.call(f"generate {preset} -o level.glb" + " --ceilings --collision --tile-size 0.37" * (number % 2))
            report = self.validate()
            self.assertEqual([issue for issue in report["issues"]["messages"] if issue["severity"] < 2], [], preset)
            scene = scene_of(self.folder / "level.glb")
            faces = (
                sum(
                    scene["accessors"][part["indices"]]["count"]
                    for mesh in scene["meshes"]
                    for part in mesh["primitives"]
                )
                // 3
            )
            loaded = run("assimp", "info", self.folder / "level.glb", "--raw").stdout
            self.assertEqual(int(re.search(r"^Faces: +(\d+)", loaded, re.MULTILINE)[1]), faces, preset)

    def test_the_validator_does_see_a_fault(self):
        self.call("generate rings -o level.glb")
        self.write(
            "level.glb", (self.folder / "level.glb").read_bytes().replace(b'"byteStride":32', b'"byteStride":36')
        )
        self.assertGreater(self.validate()["issues"]["numErrors"], 0)


if __name__ == "__main__":
    unittest.main()
