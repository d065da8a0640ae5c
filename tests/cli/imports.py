"""What the tests of importing rooms share."""

import json
import subprocess

from program import PROGRAM, ProgramTest


def parts(room):
    """Each platform as its kind and box, and then its launch or travel."""
    keys = ("kind", "x", "y", "width", "height", "launch", "travel_x", "travel_y")
    return {tuple(platform[key] for key in keys if key in platform) for platform in room["platforms"]}


def markers(room):
    return [(marker["type"], marker["class"], marker["x"], marker["y"]) for marker in room.get("markers", [])]


def is_ground(room, x, y):
    """Whether a still solid, a spring or a slope covers the point."""
    for platform in room["platforms"]:
        along = (x - platform["x"]) / platform["width"]
        share = {"solid": 1, "spring": 1, "slope_up": along, "slope_down": 1 - along}.get(platform["kind"], 0)
        if "travel_x" not in platform and 0 <= along < 1 and 0 <= y - platform["y"] < share * platform["height"]:
            return True
    return False


class ImportTest(ProgramTest):
    def room(self):
        return json.loads((self.folder / "out.json").read_text(encoding="utf-8"))["rooms"][0]

    def import_again(self, content, options="", name="m.tmx"):
        """The room, whether or not it can be crossed. `self.rules` are those of the notes, but for guessed doors."""
        if content is not None:
            self.write(name, content)
        done = subprocess.run([PROGRAM, "rooms", "import", name, *options.split(), "-o", "out.json"],
                              cwd=self.folder, capture_output=True, encoding="utf-8", timeout=120)
        self.assertIn(done.returncode, (0, 1), done.stderr)
        self.told, self.is_usable = done.stderr, done.returncode == 0
        rules = {line.rpartition("[import-")[2][:-1] for line in done.stderr.splitlines() if "[import-" in line}
        self.rules = rules - {"door-guessed", "door-kept"}
        return self.room()

    def import_anew(self, content, options="", name="m.tmx"):
        (self.folder / "out.json").unlink(missing_ok=True)
        return self.import_again(content, options, name)

    def above_the_floor(self, content, options=""):
        return parts(self.import_anew(content, f"--solid Ground {options}")) - {("solid", 0, 0, 12, 1)}
