"""Runs clang-tidy on every source file of the build, and skips those that have passed before, unchanged.

A file's key covers its flags, its text, the text of our headers that it includes, the checks, and the tool's version.
"""

from __future__ import annotations

import functools
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parents[1]
SOURCE_FOLDERS = [ROOT / name for name in ("app", "core", "editor", "tests", "docs")]
INCLUDE_FOLDERS = [*SOURCE_FOLDERS, ROOT / "core/include", ROOT / "core/src"]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "stagesmith-tidy"


@functools.cache
def includes(file: Path) -> list[Path]:
    names = re.findall(r'^#include [<"](.+)[>"]', file.read_text(encoding="utf-8"), re.MULTILINE)
    return [folder / name for name in names for folder in (file.parent, *INCLUDE_FOLDERS) if (folder / name).is_file()]


def key(file: Path, command: str, version: str) -> str:
    inputs, waiting = {ROOT / ".clang-tidy", file}, [file]
    while waiting:
        new = set(includes(waiting.pop())) - inputs
        inputs |= new
        waiting += new
    digest = hashlib.sha256((version + command.replace(str(ROOT), "")).encode())
    for path in sorted(inputs):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def passes(file: Path, stamp: Path) -> bool:
    if stamp.exists():
        return True
    done = subprocess.run([TIDY, "--quiet", "-p", ROOT / "build", file], capture_output=True, text=True, check=False)
    if done.returncode == 0:
        stamp.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], capture_output=True, text=True, check=True).stdout
    stamps: dict[Path, Path] = {}
    for entry in json.loads((ROOT / "build/compile_commands.json").read_text(encoding="utf-8")):
        file = Path(entry["file"]).resolve()
        if any(folder in file.parents for folder in SOURCE_FOLDERS):
            stamps[file] = PASSED / key(file, entry["command"], version)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, stamps, stamps.values()))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
