"""Measures the real editor's frames on large dungeons. Run it under a display: xvfb-run python3 editor_frames.py"""

import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "window"))
from driver import Editor, command_line


def new_folder(parent):
    """In a shared folder, an editor would first ask whether to restore the last one's unsaved changes."""
    return Path(tempfile.mkdtemp(dir=parent))


def start(folder, side, rooms):
    params = {"width": side, "height": side, "room_count_min": rooms, "room_count_max": rooms, "room_gap": 1}
    (folder / "p.json").write_text(json.dumps({"generator": "dungeon", "params": params} if side else {"generator": "dungeon"}))
    return Editor(folder, "p.json")


def frames_during(editor, work):
    """Each frame's milliseconds, and whether it left a level owing."""
    first = editor.state["frame"]
    work()
    return [(frame["milliseconds"], frame["owing"]) for frame in editor.state["frames"] if frame["number"] > first]


def pan(editor):
    x, y = editor.point("canvas")
    stops = [(x + 8 * step, y + 3 * step) for step in range(1, 20)]
    return statistics.median(spent for spent, _ in frames_during(editor, lambda: editor.drag((x, y), *stops, button=2)))


def zoom(editor, notches):
    editor.move("canvas")
    editor.send("click", "--repeat", notches, "--delay", 30, 4)


def slide(editor, moves, slider="param.loop_chance"):
    editor.scroll_to("parameters", slider)
    stops = [editor.point(slider, 0.1 + 0.02 * move) for move in range(moves + 1)]
    before = editor.state["preset"]
    frames = frames_during(editor, lambda: editor.drag(*stops))
    assert editor.state["preset"] != before, "the slider did not move"
    return frames


def latest_frame(frames):
    """The frame that takes a move counts as the first."""
    owing = "".join("x" if owes else " " for _, owes in frames)
    return 1 + max(map(len, owing.split()), default=0)


def start_flow(folder):
    """Forty rooms: a hub with a loop of eight, three wings of ten, and a start."""
    chains = {"Loop": 8, "East": 10, "West": 10, "North": 10}
    nodes = [{"name": "Start", "type": "start"}, {"name": "Hub", "type": "hub"}]
    nodes += [{"name": name, "count_min": count, "count_max": count} for name, count in chains.items()]
    links = [("Start", "Hub"), ("Hub", "Loop"), ("Loop", "Hub"), ("Hub", "East"), ("Start", "West"), ("Loop", "North")]
    params = {"nodes": nodes, "links": [{"a": a, "b": b} for a, b in links]}
    (folder / "p.json").write_text(json.dumps({"generator": "flow", "params": params}))
    return Editor(folder, "p.json")


def drag_in_acrobat_room(folder):
    """The longest frame of a drag on a platform, and on the jump. The room's verdict is a part of each frame."""
    (folder / "p.json").write_text(command_line("generate", "run/acrobat@2", "--format", "preset"))
    editor = Editor(folder, "p.json")
    editor.click("page.Rooms")
    editor.key("Down", "Down")
    x, y = editor.point("platform.1")
    frames = frames_during(editor, lambda: editor.drag((x, y), *[(x + 6 * step, y) for step in range(1, 20)]))
    stops = [editor.point("param.max_gap", 0.3 + 0.01 * move) for move in range(20)]
    frames += frames_during(editor, lambda: editor.drag(*stops))
    editor.close()
    return max(frames)[0]


def orbit_castle(folder):
    """The median frame of a pan in the Design view and of an orbit in 3D, and the longest frame of that orbit."""
    editor = Editor(folder)
    flat = pan(editor)
    editor.click("page.3D")
    x, y = editor.point("canvas")
    frames = frames_during(editor, lambda: editor.drag((x, y), *[(x + 8 * step, y + step) for step in range(1, 20)]))
    editor.close()
    # A move is drawn once, and the frames after it only show that picture again.
    drawing = sorted(spent for spent, _ in frames)[-19:]
    return flat, statistics.median(drawing), drawing[-1]


def idle_share(editor, seconds=20):
    def spent():
        return sum(map(int, Path(f"/proc/{editor.process.pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")

    time.sleep(2)  # for the last event's frames
    before = spent()
    time.sleep(seconds)
    return (spent() - before) / seconds


def main():
    with tempfile.TemporaryDirectory() as name:
        editor = start(new_folder(name), 0, 0)
        usual = pan(editor)
        print(f"default view: {usual:.1f} ms a frame")
        editor.key("bracketright")
        print(f"idle, with an open file and unsaved changes: {idle_share(editor):.2%} of a core")
        editor.close()

        editor = start(new_folder(name), 256, 387)
        print(f"256 by 256: a slider's move shows by frame {latest_frame(slide(editor, 20))} at the latest")
        editor.close()

        editor = start_flow(new_folder(name))
        print(f"a flow of 40 rooms: a slider's move shows by frame {latest_frame(slide(editor, 20, 'param.bend_chance'))} at the latest")
        editor.close()

        flat, orbiting, longest = orbit_castle(new_folder(name))
        print(f"the castle in 3D: {orbiting / flat:.2f} times the Design view's frame, and {longest / flat:.2f} at the most")
        print(f"a room with every ability: a drag's longest frame is {drag_in_acrobat_room(new_folder(name)) / usual:.1f} times the default view's")

        editor = start(new_folder(name), 4096, 99000)
        print(f"4096 by 4096: the longest frame while it generates is {max(slide(editor, 2))[0] / usual:.1f} times the default view's")
        for step in range(7):
            print(f"4096 by 4096, {editor.state['hints'][0]}: panning takes {pan(editor) / usual:.2f} times the default view's frame")
            zoom(editor, 4 if step else 5)
        editor.close()


if __name__ == "__main__":
    main()
