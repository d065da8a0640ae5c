import json
import unittest

from window_test import WindowTest


class Exports(WindowTest):
    def export(self, editor, kind, name, choose=lambda: None):
        editor.key("ctrl+e")
        editor.click(f"format.{kind}")
        choose()
        editor.key("Return")
        editor.type(str(self.folder / name))
        editor.wait(lambda state: name in state["notice"])

    def test_the_formats_stay_under_the_pointer_when_the_dialog_grows(self):
        editor = self.start()
        editor.key("ctrl+e")
        place, box = editor.point("format.png"), editor.state["areas"]["dialog.export"]
        editor.click(place)
        self.assertGreater(editor.state["areas"]["dialog.export"][3], box[3])
        self.assertEqual(editor.point("format.png"), place)

    def test_the_engine_formats_and_their_options(self):
        editor = self.start()
        self.export(editor, "tmx", "map.tmx")
        self.assertIn("with 1 file beside it", editor.state["notice"])
        self.assertTrue((self.folder / "map-tiles.png").exists())

        self.export(editor, "instances", "pieces.json", lambda: (editor.click("param.up"), editor.click("item.Z")))
        found = json.loads((self.folder / "pieces.json").read_text())
        self.assertEqual((found["up"], found["hash"]), ("z", editor.state["hash"]))

        self.export(editor, "unreal-csv", "row.csv", lambda: (editor.click("param.table"), editor.click("item.Preset")))
        self.assertIn("Large castle", (self.folder / "row.csv").read_text())
        self.assertTrue((self.folder / "StagesmithDungeonV2PresetRow.h").exists())

    def test_the_dialog_keeps_the_last_format_and_refuses_the_name_of_another(self):
        editor = self.start()
        self.export(editor, "tmx", "map.tmx")
        editor.key("ctrl+e", "Return")
        editor.type("again")
        editor.wait(lambda state: "again.tmx" in state["notice"])
        self.assertTrue((self.folder / "again.tmx").exists())

        editor.key("ctrl+e", "Return")
        editor.type("picture.png")
        editor.wait(lambda state: "is for Picture" in state["error"])
        self.assertEqual(list(self.folder.glob("picture*")), [])


if __name__ == "__main__":
    unittest.main()
