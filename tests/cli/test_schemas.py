import json
import subprocess
import sys
import unittest
from pathlib import Path

from program import ProgramTest
from samples import RUN_WITH_EVERY_PART

ROOT = Path(__file__).parents[2]
# The distribution's validator, which the Python that runs this test may not have as a module.
VALIDATOR = "/usr/bin/jsonschema"


def closed(schema):
    """The same, but refusing any field that it does not describe. Branches describe only a part."""
    if not isinstance(schema, dict):
        return schema
    result = {key: closed(value) for key, value in schema.items()}
    for branch in result.get("allOf", []):
        branch["then"]["properties"] = closed(branch["then"]["properties"])
    is_whole = "properties" in schema and "allOf" not in schema
    return result | {"additionalProperties": False} if is_whole else result


class Schemas(ProgramTest):
    def faults(self, name, documents):
        schema = closed(json.loads((ROOT / f"assets/schemas/{name}.schema.json").read_text(encoding="utf-8")))
        command = [VALIDATOR]
        for number, document in enumerate([*documents, schema]):
            (self.folder / f"{number}.json").write_text(json.dumps(document))
            command += ["-i"] * (document is not schema) + [f"{number}.json"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        return done.stderr[-400:] if done.returncode else ""

    def test_the_committed_schemas_and_parameter_reference_are_current(self):
        for script in ("schemas.py", "parameters.py"):
            subprocess.run([sys.executable, "-B", ROOT / "scripts" / script, "--check"], check=True)

    def test_every_built_in_preset_and_its_level_fit(self):
        names = [line.split()[0] for line in self.call("presets").stdout.splitlines()]
        levels = [self.json(f"generate {name}") for name in names]
        sources = [json.loads(path.read_text(encoding="utf-8")) for path in ROOT.glob("assets/presets/*/*.json")]
        self.assertEqual(self.faults("level", levels), "")
        self.assertEqual(self.faults("preset", [level["preset"] for level in levels] + sources), "")
        self.assertEqual(self.faults("rooms", [json.loads((ROOT / "assets/rooms/builtin-1.json").read_text(encoding="utf-8"))]), "")
        templates = json.loads((ROOT / "assets/templates/builtin-1.json").read_text(encoding="utf-8"))
        self.assertEqual(self.faults("templates", [templates]), "")

    def test_slopes_springs_moving_platforms_and_markers_fit(self):
        self.write("p.json", RUN_WITH_EVERY_PART)
        level = self.json("generate p.json")
        self.assertEqual(self.faults("level", [level]) + self.faults("preset", [level["preset"]]), "")
        self.assertEqual(self.faults("rooms", [{"rooms": level["run"]["prototypes"]}]), "")

    def test_wrong_files_do_not(self):
        level = self.json("generate dungeon")
        level["dungeon"]["floors"][0]["entities"][0]["colour"] = "red"
        self.assertIn("colour", self.faults("level", [level]))
        self.assertIn("minimum", self.faults("preset", [{"generator": "dungeon", "params": {"width": 1}}]))
        self.assertIn("entry", self.faults("rooms", [{"rooms": [{"id": "a", "world": "b", "type": "boss", "exit": {"x": 1, "y": 1}, "platforms": []}]}]))


if __name__ == "__main__":
    unittest.main()
