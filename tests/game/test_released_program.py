import unittest

from tools import BUILD, ROOT, run

RELEASED = ROOT / "tests/released"


class ReleasedProgram(unittest.TestCase):
    def test_it_prints_what_it_printed_with_the_release(self):
        printed = run(BUILD / "bin/released-game", RELEASED / "files").stdout
        self.assertEqual(printed, (RELEASED / "game.txt").read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
