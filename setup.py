"""Compiles the kernel, the games' rules and the bots as one unit, where that is possible."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/meadhall")
COMPILED = [
    "kernel/*.py",
    "games/*/rules/*.py",
    "games/*/verbs/*.py",
    "games/*/strategy/*.py",
    "bots/*.py",
]
# These run only at load or at the edges, and use what mypyc handles badly, such as `vars()`.
PLAIN = [
    f"kernel/{name}.py"
    for name in ("codec", "errors", "features", "game", "native", "observer", "options", "pack")
]


def extensions() -> list[Extension]:
    if os.environ.get("MEADHALL_PURE") == "1":
        return []
    from mypyc.build import mypycify

    paths = [path for pattern in COMPILED for path in sorted(PACKAGE.glob(pattern))]
    sources = [str(path) for path in paths if not any(map(path.match, ["__init__.py", *PLAIN]))]
    # The build has none of the run-time libraries, which only the uncompiled modules import.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    built = mypycify(flags + sources, opt_level="2", debug_level="0", group_name="meadhall.core")
    for extension in built:
        extension.optional = True
    return built


class AllOrNothing(build_ext):
    """Each module is a stub that loads one shared library, so a partial build could not import."""

    def run(self) -> None:
        # In an editable install, an older module would shadow the source that failed to build.
        for old in [*PACKAGE.rglob("*.so"), *PACKAGE.rglob("*.pyd")]:
            old.unlink()
        super().run()

    def build_extensions(self) -> None:
        for extension in self.extensions if self.compiler.compiler_type == "unix" else []:
            # Nobody can act on warnings about generated code, and looking for them takes minutes.
            extension.extra_compile_args = [*extension.extra_compile_args, "-w"]
        if self.extensions and self._is_gcc():
            # The library is one huge C file, and this is how GCC shares that among the cores.
            library = self.extensions[0]
            library.extra_compile_args.append("-flto=auto")
            library.extra_link_args = ["-flto=auto", "-w"]
        try:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                list(pool.map(self.build_extension, self.extensions))
        except (BaseError, CCompilerError) as error:
            print(f"Not compiled, so Meadhall will run more slowly: {error}", file=sys.stderr)
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)

    def _is_gcc(self) -> bool:
        """Version 10 or later. Its name says nothing: on macOS, `gcc` is Clang."""
        try:
            line = [*self.compiler.compiler, "-dM", "-E", "-x", "c", os.devnull]
            macros = subprocess.run(line, capture_output=True, text=True, check=True).stdout
        except (AttributeError, OSError, subprocess.CalledProcessError):
            return False
        return "__clang__" not in macros and bool(re.search(r"__GNUC__ \d\d", macros))


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
