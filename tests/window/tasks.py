"""The designer's guide's tasks, with the mouse and keyboard alone. `show(name)` marks a picture of the guide."""

import json

from driver import command_line
from maps import tmx


def choose(editor, control, item):
    editor.click(control)
    editor.click(f"item.{item}")


def export(editor, kind, name):
    editor.key("ctrl+e")
    editor.click(f"format.{kind}")
    editor.click("export.choose")
    editor.type(name)


def prove_a_crypt(editor, show):
    choose(editor, "preset", "Small crypt")
    editor.scroll_to("parameters", "param.boss_min_distance")
    editor.type_value("param.boss_min_distance", "5")
    editor.click("page.Seed lab")
    choose(editor, "requirement.metric", "Boss distance")
    editor.click("requirement.least")
    editor.type("5")
    choose(editor, "lab.seeds", "10,000")
    editor.click("lab.run")
    show("crypt-proved")
    assert editor.shows("lab.passed.10000.of.10000")
    export(editor, "preset", "crypt")
    assert json.loads(command_line("check", editor.folder / "crypt.json", "--json"))["failed"] == 0


def mend_a_room(editor, show):
    editor.click("generator.run")
    editor.click("page.Rooms")
    editor.type_value("param.max_gap", "2.4")
    choose(editor, "filter.verdict", "Broken")
    editor.click("room.waste_collapsed_overpass")
    show("rooms")
    assert editor.shows("broken.waste_collapsed_overpass")
    editor.drag(editor.point("platform.1", 1), editor.point("platform.1", 1.1), editor.point("platform.1", 1.17))
    assert editor.shows("room.in_a_run") and not editor.shows("broken.waste_collapsed_overpass")


def import_a_room(editor, show):
    (editor.folder / "cave.tmx").write_text(tmx())
    editor.key("ctrl+i")
    editor.type("cave.tmx")
    show("import")
    editor.click("import.confirm")
    editor.scroll_to("room fields", "param.type")
    choose(editor, "param.type", "Elite")
    editor.click("room.in_a_run")
    show("in-a-run")
    assert (editor.state["facts"]["Library room"], editor.state["facts"]["Type"]) == ("cave", "Elite")


def open_a_bug_report(editor, show):
    command_line("generate", "dungeon/crypt", "--seed", 8080, "-o", editor.folder / "bug.png")
    editor.key("ctrl+o")
    editor.type("bug.png")
    floor = json.loads(command_line("generate", editor.folder / "bug.png"))["dungeon"]["floors"][0]
    chest = next(entity for entity in floor["entities"] if entity["type"] == "chest")
    editor.click("level", (chest["x"] + 0.5) / floor["width"], (chest["y"] + 0.5) / floor["height"])
    editor.click("selection.step")
    show("chest")
    assert editor.state["stage"] == "contents" and "Chest" in editor.state["selection"]


def fit_an_arena(editor, show):
    editor.click("generator.rings")
    editor.scroll_to("parameters", "action.fit_to_viewport")
    for frame in ("Tablet 800×1280", "Phone 360×800"):
        choose(editor, "param.viewport", frame)
        editor.click("action.fit_to_viewport")
        assert editor.state["passed"] and not editor.shows("marked.viewport")
    show("phone")


def keep_a_layout(editor, show):
    editor.click("tool.pin_all")
    choose(editor, "tool.reroll", "Room contents")
    for _ in range(3):
        editor.click("seed.star")
        editor.key("bracketright")
    editor.click("preset")
    editor.click("preset.rename")
    editor.type("龙之城堡")
    editor.click("page.Seed lab")
    editor.click("favourites.show")
    show("favourites")
    editor.click("gallery.sheet")
    editor.key("Return")
    assert (editor.folder / "龙之城堡-sheet.png").exists()


def draw_a_locked_vault(editor, show):
    editor.click("generator.flow")
    editor.click("node:Hub")
    editor.click("graph.add")
    editor.click("node.name")
    editor.type("Reliquary")
    editor.click("link.Hub.Reliquary")
    choose(editor, "link.lock.list", "A new key: blue")
    assert editor.shows("marked.link.Hub.Reliquary")
    editor.click("node:Shop")
    choose(editor, "node.key.list", "blue")

    editor.click("page.Templates")
    editor.click("template.add")
    editor.click("template.id")
    editor.type("relic_room")
    editor.click("template.tags")
    editor.type("relics")
    # The new template is 11 cells by 9, and the first drag adds 3 columns.
    editor.drag(editor.point("template", 9.5 / 11, 2.5 / 9), editor.point("template", 12.5 / 11, 6.5 / 9))
    editor.click("tool.pit")
    editor.drag(editor.point("template", 4.5 / 14, 3.5 / 9), editor.point("template", 6.5 / 14, 5.5 / 9))
    editor.click("tool.entity")
    choose(editor, "tool.entity_type", "Chest")
    editor.click("template", 11.5 / 14, 4.5 / 9)
    show("templates")

    editor.click("page.Design")
    editor.click("node:Reliquary")
    editor.click("node.tags")
    editor.type("relics")
    show("flow")
    export(editor, "json", "temple")
    flow = json.loads((editor.folder / "temple.json").read_text(encoding="utf-8"))["flow"]
    floor = flow["floors"][0]
    vault, room = next(each for each in enumerate(floor["rooms"]) if each[1]["node"] == "Reliquary")
    (edge,) = [edge for edge in floor["edges"] if vault in (edge["a"], edge["b"])]
    key = next(each for each in floor["entities"] if each["type"] == "key" and each["lock"] == edge["lock"])
    assert (flow["keys"][edge["lock"] - 1], floor["rooms"][key["room"]]["node"]) == ("blue", "Shop")
    cells = "".join(room["shape"])
    assert (room["template"], cells.count("~"), cells.count(".")) == ("relic_room", 9, 63 + 15 - 9)
    assert any(each["type"] == "chest" and each["room"] == vault for each in floor["entities"])


TASKS = [prove_a_crypt, draw_a_locked_vault, mend_a_room, import_a_room, open_a_bug_report, fit_an_arena, keep_a_layout]
