import unittest

from tasks import TASKS
from window_test import WindowTest


class Guide(WindowTest):
    def test_each_task_can_be_done_as_the_guide_says(self):
        for task in TASKS:
            with self.subTest(task.__name__):
                self.setUp()
                editor = self.start()
                task(editor, lambda name: None)
                editor.close()


if __name__ == "__main__":
    unittest.main()
