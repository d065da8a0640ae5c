"""Where things are, and a way to run programs other than our command line."""

import subprocess
from pathlib import Path

from program import PROGRAM

ROOT = Path(__file__).resolve().parents[2]
BUILD = PROGRAM.parents[1]
PRESETS = ROOT / "assets/presets"


def run(*words, code=0, timeout=120, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, encoding="utf-8", timeout=timeout, **options)
    if done.returncode != code:
        raise AssertionError(f"{words} gave {done.returncode}:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done


def records(output, kind):
    """The other words of each line that starts with `kind`."""
    return [line.split()[1:] for line in output.splitlines() if line.startswith(kind + " ")]
