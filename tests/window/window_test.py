import tempfile
import unittest
from pathlib import Path

from driver import Editor


class WindowTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, *arguments, **options):
        editor = Editor(self.folder, *arguments, **options)
        self.addCleanup(editor.close)
        return editor
