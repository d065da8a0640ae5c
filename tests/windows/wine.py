"""A Wine prefix with the zip unpacked in it, under Chinese names. It needs a display."""

import os
import shlex
import subprocess
import zipfile
from pathlib import Path

CJK_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")


class Wine:
    """Drive D: and the network share \\\\server\\share are both `drive`, a folder of `home`."""

    def __init__(self, home, package):
        self.prefix = home / "prefix"
        self.drive = home / "drive"
        # Wine names the user's profile after USER, and reads file names in the locale's encoding.
        self.environment = {"WINEPREFIX": str(self.prefix), "WINEDEBUG": "-all", "USER": "设计师", "LC_ALL": "C.UTF-8",
                            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
        with zipfile.ZipFile(package) as archive:
            archive.extractall(self.drive / "关卡 工具")
        (self.programs,) = self.drive.glob("关卡 工具/*")

        self.control("wineboot", "--init")
        self.control("wineserver", "--wait")  # Drives are listed when it starts.
        self.profile = self.prefix / "drive_c/users/设计师"
        self.fonts = self.prefix / "drive_c/windows/Fonts"
        (self.prefix / "dosdevices/d:").unlink(missing_ok=True)
        (self.prefix / "dosdevices/d:").symlink_to(self.drive)
        (self.prefix / "dosdevices/unc/server").mkdir(parents=True)
        (self.prefix / "dosdevices/unc/server/share").symlink_to(self.drive)
        # With no server kept, each program would wait for a new one to start.
        self.control("wineserver", "--persistent")
        self.control("wineboot")

        # The window tests' driver starts whatever has the editor's name in this folder.
        self.launchers = home / "launchers"
        self.launchers.mkdir()
        launcher = self.launchers / "stagesmith-editor"
        launcher.write_text(f'#!/bin/sh\nexec {shlex.join(self.command("stagesmith-editor.exe"))} "$@"\n', encoding="utf-8")
        launcher.chmod(0o755)

    def control(self, *words):
        quiet = subprocess.DEVNULL
        subprocess.run(words, env=os.environ | self.environment, check=True, stdout=quiet, stderr=quiet, timeout=300)

    def stop(self):
        """Ends this prefix's server and programs, and no other's."""
        self.control("wineserver", "--kill")
        self.control("wineserver", "--wait")

    def command(self, program, *words):
        """`program` is one of the zip's, or else Wine's own."""
        path = self.programs / program
        settings = [f"{name}={value}" for name, value in self.environment.items()]
        return ["env", *settings, "wine", str(path if path.exists() else program), *map(str, words)]
