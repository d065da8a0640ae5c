"""Runs the built command line in a folder of its own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from samples import as_bytes

PROGRAM = Path(os.environ.get("STAGESMITH_BIN", Path(__file__).parents[2] / "build/bin")).resolve() / "stagesmith"


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(as_bytes(content))

    def call(self, words, code=0, **how):
        words = words.split() if isinstance(words, str) else words
        done = subprocess.run([PROGRAM, *words], cwd=self.folder, capture_output=True, encoding="utf-8", errors="replace", timeout=120, **how)
        self.assertEqual(done.returncode, code, f"{words}: {done.stderr}")
        return done

    def json(self, words, code=0):
        return json.loads(self.call(words, code).stdout)
