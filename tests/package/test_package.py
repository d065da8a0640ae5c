"""Makes the packages, unpacks them outside the checkout, and uses what they hold. It needs a display."""

import configparser
import json
import os
import re
import sys
import unittest
from xml.etree import ElementTree

from program import ProgramTest
from tools import BUILD, ROOT, run

sys.path.append(str(ROOT / "tests/window"))
import driver


class PackageTest(ProgramTest):
    def pack(self, generator, pattern):
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", self.folder / "packages", timeout=600)
        (package,) = self.folder.glob(f"packages/{pattern}")
        return package

    def assert_programs_work(self, prefix):
        # With no path into the checkout, they cannot tell whether it and its build folder are still there.
        for binary in (*prefix.glob("bin/*"), *prefix.rglob("*.so")):
            self.assertFalse(str(ROOT).encode() + b"/" in binary.read_bytes(), binary)
        level = run(prefix / "bin/stagesmith", "generate", "run/classic", cwd=self.folder).stdout
        self.assertEqual(level, self.call("generate run/classic").stdout)

        run(prefix / "bin/stagesmith", "generate", "dungeon/crypt", "--set=width=57", "--legend", "-o", "a.png", cwd=self.folder)
        editor = driver.Editor(self.folder, "a.png", programs=prefix / "bin")
        self.addCleanup(editor.close)
        self.assertEqual(editor.param("width"), 57)

    def assert_every_dependency_has_its_licence(self, prefix):
        notices = prefix / "share/doc/stagesmith/third_party"
        listed = re.findall(r"^\| .+ \| \d", (notices / "NOTICES.md").read_text(), re.MULTILINE)
        licences = list(notices.glob("*.txt"))
        self.assertEqual(len(licences), len(listed))
        for licence in licences:
            self.assertIn("copyright", licence.read_text(encoding="utf-8").lower(), licence)

    def assert_engines_are_ready(self, prefix):
        script = "godot/addons/stagesmith/stagesmith_level.gd"
        self.assertEqual((prefix / "share/stagesmith" / script).read_bytes(), (ROOT / "app/engines" / script).read_bytes())

        unity = prefix / "share/stagesmith/unity"
        self.assertEqual(json.loads((unity / "package.json").read_text())["version"], self.call("--version").stdout.split()[-1])
        paths = {str(path.relative_to(unity)) for path in unity.rglob("*")}
        assets = {path for path in paths if not path.endswith(".meta")}
        source = ROOT / "app/engines/unity"
        self.assertEqual(assets, {str(path.relative_to(source)) for path in source.rglob("*")} | {"Plugins", "Plugins/libstagesmith_c.so"})
        self.assertEqual(paths - assets, {f"{path}.meta" for path in assets})
        self.assertEqual([path for path in paths if (unity / path).is_symlink()], [])
        guids = {path: re.search(r"^guid: ([0-9a-f]{32})$", (unity / f"{path}.meta").read_text(), re.MULTILINE)[1] for path in assets}
        self.assertEqual(len(set(guids.values())), len(assets))
        # Users' scenes and prefabs refer to the components by these.
        self.assertEqual(guids["Runtime/LevelBuilder.cs"], "42f8e7646ce5694e5cd3026df51d96fc")
        self.assertEqual(guids["Runtime/PlacedPiece.cs"], "a60b4102d66d4ca41cc1059674ecbe56")
        self.assertIn("Standalone: Linux64", (unity / "Plugins/libstagesmith_c.so.meta").read_text())

        example = self.folder / "example.exe"
        run("mcs", f"-out:{example}", *unity.glob("Runtime/*.cs"), *prefix.glob("share/doc/stagesmith/docs/examples/csharp/*.cs"))
        self.write("preset.json", {"generator": "rings"})
        output = run("mono", example, "preset.json", 3, cwd=self.folder, env=os.environ | {"LD_LIBRARY_PATH": str(unity / "Plugins")}).stdout
        self.assertEqual(len(output.splitlines()), len(self.json("generate rings --seed 3")["rings"]["elements"]))

    def test_the_deb(self):
        package = self.pack("DEB", "stagesmith_*.deb")
        self.assertRegex(run("dpkg-deb", "--field", package, "Depends").stdout, "libsdl2")
        run("dpkg-deb", "--extract", package, self.folder / "root")
        prefix = self.folder / "root/usr"
        self.assert_programs_work(prefix)
        self.assert_every_dependency_has_its_licence(prefix)
        self.assert_engines_are_ready(prefix)

        desktop = configparser.ConfigParser(interpolation=None)
        desktop.read(prefix / "share/applications/stagesmith.desktop")
        entry = desktop["Desktop Entry"]
        self.assertTrue((prefix / "bin" / entry["Exec"].split()[0]).is_file())
        icon = ElementTree.parse(prefix / f"share/icons/hicolor/scalable/apps/{entry['Icon']}.svg")
        self.assertEqual(icon.getroot().tag, "{http://www.w3.org/2000/svg}svg")

    def test_the_archive(self):
        run("tar", "-xf", self.pack("TGZ", "stagesmith-*.tar.gz"), cwd=self.folder)
        (prefix,) = self.folder.glob("stagesmith-*")
        self.assert_programs_work(prefix)
        self.assert_every_dependency_has_its_licence(prefix)
        self.assert_engines_are_ready(prefix)


if __name__ == "__main__":
    unittest.main()
