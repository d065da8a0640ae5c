import json
import unittest

from program import ProgramTest

ENEMIES = "--target 8<=enemy_count<=20 --seeds 100 --budget 100"
SLIDERS = "--vary enemy_chance --vary enemy_count_min --vary enemy_count_max"


class Tune(ProgramTest):
    def test_check_confirms_what_tune_reports(self):
        report = self.json(f"tune dungeon/crypt {ENEMIES} {SLIDERS} --json")
        settings = " ".join(f"--set {setting}" for setting in report["best"]["set"])
        words = f"check dungeon/crypt {settings} --require 8<=enemy_count<=20 --seeds 100 --seed {report['first_seed']}"
        self.assertEqual(self.json(words + " --json", 1)["passed"], report["best"]["passed"])
        self.assertGreater(report["best"]["passed"], 3 * report["passed_before"])

    def test_a_locked_parameter_stays(self):
        report = self.json(f"tune dungeon/crypt {ENEMIES} {SLIDERS} --lock enemy_chance --json")
        self.assertEqual({setting[:11] for setting in report["best"]["set"]}, {"enemy_count"})

    def test_bad_requests_name_their_cause(self):
        for words, cause in [
            ("", "nothing to tune for"),
            ("--target enemies>3", "enemy_count"),
            (f"{ENEMIES} --vary enemy_chanse", "enemy_chance"),
            (f"{ENEMIES} --vary pins", "can be tuned"),
            (f"{ENEMIES} --vary width --lock width", "no parameter"),
        ]:
            self.assertIn(cause, self.call(f"tune dungeon/crypt {words}", 2).stderr)

    def test_suggest_keeps_a_partial_result_apart(self):
        report = self.json("suggest dungeon/crypt --require 8<=enemy_count<=14 --seeds 100 --budget 100 --json", 1)
        self.assertEqual(report["suggestions"], [])
        self.assertTrue(30 < report["partial"]["passed"] < 100)

    def test_influence_gives_steps_and_curves(self):
        effects = self.json("influence rings --seeds 8 --curves --json")["effects"]
        effect = next(e for e in effects if (e["param"], e["metric"]) == ("elements_max", "element_count"))
        self.assertGreater(effect["change"], 0)
        self.assertGreater(effect["to"], effect["from"])
        self.assertIn(effect["from"], [point["value"] for point in effect["curve"]])
        self.assertIn("nothing to measure", self.call("influence dungeon --set width=5 --seeds 2", 1).stderr)


class ShareCode(ProgramTest):
    def test_a_code_opens_from_the_command_line_and_from_a_file_as_people_save_it(self):
        words = "generate dungeon/castle@2 --seed 5 --set loop_chance=0.5"
        code = self.call(words + " --format code").stdout
        (self.folder / "plain.txt").write_text(code)
        (self.folder / "powershell.txt").write_text(code.replace("\n", "\r\n"), encoding="utf-16")
        for given in (code.strip(), "plain.txt", "powershell.txt"):
            self.assertEqual(self.json(["generate", given]), self.json(words))
        self.assertIn("cut short", self.call(["check", code[:-6]], 2).stderr)

    def test_both_ends_hear_of_art_that_is_not_carried(self):
        preset = {"generator": "dungeon", "sprites": [{"class": "Bat", "image": "bat.png"}]}
        (self.folder / "p.json").write_text(json.dumps(preset))
        made = self.call("generate p.json --format code")
        self.assertIn("cannot carry bat.png", made.stderr)
        self.assertIn("cannot carry bat.png", self.call(["generate", made.stdout.strip()]).stderr)


if __name__ == "__main__":
    unittest.main()
