"""Runs clang-tidy on every source file of the build, and skips what has passed before, unchanged.

Parsing the standard library's headers takes long, so files that the build compiles as one are checked as
one. Their text is joined, since several checks look only at the main file, and findings are mapped back to their files.
A unit's key covers its flags, its text, the text of our headers that it includes, the checks, and the tool's version.
"""

from __future__ import annotations

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parents[1]
SOURCE_FOLDERS = [ROOT / name for name in ("app", "core", "editor", "tests", "docs")]
INCLUDE_FOLDERS = [*SOURCE_FOLDERS, ROOT / "core/include", ROOT / "core/src"]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "stagesmith-tidy"
INCLUDE = re.compile(r'^#include [<"](.+)[>"]', re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    files: tuple[Path, ...]
    flags: tuple[str, ...]
    folder: str


@functools.cache
def includes(file: Path) -> list[Path]:
    names = INCLUDE.findall(file.read_text(encoding="utf-8"))
    return [folder / name for name in names for folder in (file.parent, *INCLUDE_FOLDERS) if (folder / name).is_file()]


def key(unit: Unit, version: str) -> str:
    inputs, waiting = {ROOT / ".clang-tidy", *unit.files}, list(unit.files)
    while waiting:
        new = set(includes(waiting.pop())) - inputs
        inputs |= new
        waiting += new
    digest = hashlib.sha256((version + " ".join(unit.flags).replace(str(ROOT), "")).encode())
    for path in sorted(inputs):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def joined_lines(files: tuple[Path, ...]) -> list[tuple[str, str]]:
    """Each line with its place. What an earlier file has included is blanked, or it would count as included twice."""
    lines: list[tuple[str, str]] = []
    included: set[str] = set()
    for file in files:
        text = file.read_text(encoding="utf-8")
        own: set[str] = set()
        for number, line in enumerate(text.splitlines(), 1):
            lines.append(("" if line in included else line, f"{file}:{number}"))
            if INCLUDE.match(line):
                own.add(line)
        included |= own
    return lines


def passes(unit: Unit, version: str) -> bool:
    stamp = PASSED / key(unit, version)
    if stamp.exists():
        return True
    lines = joined_lines(unit.files)
    with tempfile.TemporaryDirectory() as scratch:
        joined = Path(scratch) / f"joined{unit.files[0].suffix}"
        joined.write_text("".join(line + "\n" for line, _ in lines), encoding="utf-8")
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(joined), "--", *unit.flags]
        command.append(f"-iquote{unit.files[0].parent}")
        done = subprocess.run(command, cwd=unit.folder, capture_output=True, text=True, check=False)
    if done.returncode == 0:
        stamp.touch()
    else:
        place = re.compile(re.escape(str(joined)) + r":(\d+)")
        print(place.sub(lambda found: lines[int(found[1]) - 1][1], done.stdout or done.stderr), flush=True)
    return done.returncode == 0


def unit_of(entry: dict[str, str]) -> Unit:
    file = Path(entry["file"])
    members = INCLUDE.findall(file.read_text(encoding="utf-8")) if file.parent.name == "Unity" else [str(file)]
    files = [Path(member).resolve() for member in members]
    words = shlex.split(entry["command"])
    ours = tuple(file for file in files if any(folder in file.parents for folder in SOURCE_FOLDERS))
    return Unit(ours, tuple(words[1:words.index("-o")]), entry["directory"])


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], capture_output=True, text=True, check=True).stdout
    entries = json.loads((ROOT / "build/compile_commands.json").read_text(encoding="utf-8"))
    units = [unit for unit in map(unit_of, entries) if unit.files]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: passes(unit, version), units))
    clean = sum(len(unit.files) for unit, passed in zip(units, results) if passed)
    print(f"clang-tidy: {clean} of {sum(len(unit.files) for unit in units)} files are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
