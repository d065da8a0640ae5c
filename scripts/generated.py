"""Shared by the scripts that write committed files from the generators' parameters."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = Path(os.environ.get("STAGESMITH_BIN", ROOT / "build/bin")) / "stagesmith"
# Every version, as the command line names it: "dungeon", "dungeon@2".
GENERATORS = [line.split()[0] for line in subprocess.run([PROGRAM, "generators"], check=True, capture_output=True, text=True).stdout.splitlines()]


def described(generator: str) -> dict[str, Any]:
    found: dict[str, Any] = json.loads(subprocess.run([PROGRAM, "params", generator, "--json"], check=True, capture_output=True).stdout)
    return found


def write_or_check(files: dict[str, str]) -> int:
    """Takes each file's content by its path from the root, and returns the exit code. With --check, nothing is written."""
    for name, content in files.items():
        if "--check" not in sys.argv:
            (ROOT / name).write_text(content, encoding="utf-8")
        elif (ROOT / name).read_text(encoding="utf-8") != content:
            print(f"{name} is out of date; run scripts/{Path(sys.argv[0]).name}", file=sys.stderr)
            return 1
    return 0
