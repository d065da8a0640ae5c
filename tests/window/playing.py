"""Plays with real keys. Each press waits for what it should do, so nothing depends on the machine's speed."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Any

from driver import Editor, State, xdotool

Cell = tuple[int, int]
DIRECTIONS = {"Up": (0, -1), "Right": (1, 0), "Down": (0, 1), "Left": (-1, 0)}
MOST_PRESSES = 1000
BLOCKING = {"chest", "decoration", "centrepiece", "pillar"}


def wait(editor: Editor, holds: Callable[[State], Any], what: str = "Play") -> State:
    """Play never settles, so this waits for its own part of the state."""
    play: State = editor.wait(lambda state: holds(state["play"]), what)["play"]
    return play


def begin(editor: Editor, key: str = "F6") -> State:
    editor.key(key, settle=False)
    return wait(editor, lambda play: play["on"] and play["facts"] and "…" not in play["facts"].values())


def hold(editor: Editor, keys: str, until: Callable[[State], Any]) -> State:
    xdotool("keydown", *keys.split())
    try:
        return wait(editor, until, f"what {keys} does")
    finally:
        editor.send("keyup", *keys.split(), settle=False)


def cells_of(area: State) -> list[Cell]:
    return [(area["x"] + x, area["y"] + y) for x in range(area["width"]) for y in range(area["height"])]


def route(floor: State, start: Cell, keys: frozenset[int], goal: Cell) -> list[str]:
    """The arrow keys of a shortest walk on one floor of an exported dungeon."""
    blocked = {(entity["x"], entity["y"]) for entity in floor["entities"] if entity["type"] in BLOCKING}
    lying = {(entity["x"], entity["y"]): entity["lock"] for entity in floor["entities"] if entity["type"] == "key"}
    locks = {cell: door["lock"] for door in floor["doorways"] if door.get("lock") for cell in cells_of(door)}
    waiting: deque[tuple[Cell, frozenset[int], list[str]]] = deque([(start, keys, [])])
    seen = set()
    while waiting:
        cell, held, presses = waiting.popleft()
        held |= {lying[cell]} if cell in lying else set()
        if cell == goal:
            return presses
        if (cell, held) in seen:
            continue
        seen.add((cell, held))
        for name, (x, y) in DIRECTIONS.items():
            to = (cell[0] + x, cell[1] + y)
            is_open = floor["cells"][to[1]][to[0]] not in " #" and to not in blocked
            if is_open and (to not in locks or locks[to] in held):
                waiting.append((to, held, [*presses, name]))
    raise AssertionError(f"no walk leads to {goal}")


def walk_to(editor: Editor, floor: State, goal: Cell) -> State:
    """Plans again after each press, since a key that a busy machine holds down too long takes several steps."""
    for _ in range(MOST_PRESSES):
        play: State = editor.state["play"]
        keys = frozenset(int(key) for key in play["facts"]["Keys"].split(", ") if key != "none")
        presses = route(floor, (play["x"], play["y"]), keys, goal)
        if not presses:
            return play
        editor.send("key", "--delay", 0, presses[0], settle=False)
        wait(editor, lambda now: now["facts"]["Steps"] != play["facts"]["Steps"], "a step")
    raise AssertionError(f"the walk never came to {goal}")
