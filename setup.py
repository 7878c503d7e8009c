"""Puts the compiled engine into a wheel, where that is possible. An editable install has none."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


class CompileEngine(build_ext):
    def run(self) -> None:
        if self.editable_mode:
            return
        target = Path(self.build_lib, "meadhall", "_compiled").absolute()
        command = [sys.executable, "-m", "meadhall.compiling", "--bundle", str(target)]
        if subprocess.call(command, cwd="src", env=os.environ | {"MEADHALL_PURE": "1"}):
            print("Not compiled, so Meadhall will run more slowly.", file=sys.stderr)


if os.environ.get("MEADHALL_PURE") == "1":
    setup()
else:
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    setup(
        setup_requires=project["optional-dependencies"]["compile"],
        # Any extension will do to mark the wheel as one platform's, and to have `build_ext` run.
        ext_modules=[Extension("meadhall._compiled", [], optional=True)],
        cmdclass={"build_ext": CompileEngine},
    )
