"""Build dist/dice-parlor, a folder that plays without Python, for the system that this runs on."""

import os
import shutil
import tomllib
from pathlib import Path

import PyInstaller.__main__

ROOT = Path(__file__).resolve().parents[1]
BUILD, DIST = ROOT / "build", ROOT / "dist"
# The processes that share a long `simulate` are copies of the program, and must know it.
LAUNCHER = """\
import multiprocessing, sys
from game.cli.main import main
multiprocessing.freeze_support()
sys.exit(main())
"""


def build() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    data = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    BUILD.mkdir(exist_ok=True)
    (BUILD / "launcher.py").write_text(LAUNCHER, encoding="utf-8")
    commands = (f"game.cli.{path.stem}" for path in (ROOT / "game" / "cli").glob("[a-z]*.py"))
    PyInstaller.__main__.run(
        [
            str(BUILD / "launcher.py"),
            "--name=dice-parlor",
            "--noconfirm",
            "--log-level=WARN",
            *(f"--{name}={BUILD}" for name in ("workpath", "specpath")),
            f"--distpath={DIST}",
            f"--paths={ROOT}",
            *(f"--hidden-import={command}" for command in commands),
            *(f"--exclude-module={name}" for name in ("matplotlib", "PIL", "pytest", "tkinter")),
            *(f"--add-data={ROOT / source}{os.pathsep}{place}" for source, place in data.items()),
        ]
    )
    shutil.copy(ROOT / "LICENSE", DIST / "dice-parlor")
    print(DIST / "dice-parlor")


if __name__ == "__main__":
    build()
