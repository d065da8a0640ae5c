"""Compares what a build of the runner prints with catalogue.txt.

Usage: compare.py [--write] COMMAND...
"""

import difflib
import json
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ASSETS = HERE.parents[1] / "assets"


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


def lines_of(value):
    if isinstance(value, dict):
        return [line for key, field in value.items() for line in (key, *lines_of(field))] + ["end"]
    if isinstance(value, list):
        return [str(len(value))] + [line for item in value for line in lines_of(item)]
    return [str(value)]


def runner_input():
    lines = []
    for number in (1, 2):
        rooms = load(ASSETS / f"rooms/builtin-{number}.json")["rooms"]
        lines.append(str(len(rooms)))
        for room in rooms:
            parts = [room.pop(key, []) for key in ("entry", "exit", "platforms", "markers")]
            tags = {key: value for key, value in room.items() if not key.startswith("requires_")}
            lines += [line for part in (tags, *parts) for line in lines_of(part)]
    templates = load(ASSETS / "templates/builtin-1.json")["templates"]
    lines.append(str(len(templates)))
    for room in templates:
        parts = [room.pop(key, []) for key in ("tags", "cells", "doors", "entities")]
        lines += [line for part in (room, *parts) for line in lines_of(part)]
    built_in = {f"{path.parent.name}/{path.stem}": load(path) for path in sorted(ASSETS.glob("presets/*/*.json"))}
    for name, preset in (built_in | load(HERE / "cases.json")).items():
        lines += [name, preset["generator"], str(preset.get("generator_version", 1)), *lines_of(preset.get("params", {}))]
        lines += [str(preset.get("attempts", 0)), ";".join(preset.get("requirements", []))]
    return "\n".join([*lines, "end", ""])


def main(words):
    command = [word for word in words if word != "--write"]
    found = subprocess.run(command, input=runner_input(), stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    if "--write" in words:
        (HERE / "catalogue.txt").write_text(found)
    changes = list(difflib.unified_diff((HERE / "catalogue.txt").read_text().splitlines(), found.splitlines(), lineterm="", n=0))
    print("\n".join(changes) or f"all {len(found.splitlines())} lines of the catalogue agree")
    return bool(changes)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
