"""Compiles source into extension modules. Each cache key covers this file, so an edit rebuilds all.

mypyc and setuptools change the state of their process, so this runs in one of its own.
"""

import os
import re
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path
from typing import cast

from mypyc.build import mypycify
from setuptools import Distribution, Extension
from setuptools.errors import BaseError, CCompilerError

from meadhall._native import PACKAGE, Group, groups
from meadhall.kernel.errors import InputError

# Without site-packages the C is the same whatever is installed. Only plain modules import from it.
_MYPY_FLAGS = [
    "--disable-error-code=type-abstract",
    "--config-file=",
    "--explicit-package-bases",  # A wheel is built inside the package, which mypy would count in.
    "--follow-imports=silent",
    "--ignore-missing-imports",
    "--no-site-packages",
]
# Nobody can act on warnings about generated code, and looking for them takes minutes.
_UNIX_FLAGS = ["-w", "-fno-plt"]
# A quarter of the C runs only once, at import. GCC knows the first attribute, and Clang the second.
_RUNS_ONCE = re.compile(
    r"^(?=[\w *]+\b(CPyDef_\w+___top_level__|CPyInit\w+|CPyExec\w+|CPyGlobalsInit)\([^;\n]*$)", re.M
)
_UNOPTIMIZED = '__attribute__((optimize("O0"), optnone)) '


def build_missing(root: Path, work: Path, report: Callable[[float, str], None]) -> None:
    """Build the groups that `root` lacks, in the empty folder `work`, which is on the same disk.

    A group appears in `root` whole or not at all. `report` gets the share done and a status.
    """
    # From a copy, so that an edit meanwhile cannot put one source's code under another's key.
    copy = Path(shutil.copytree(PACKAGE, work / PACKAGE.name, ignore=_all_but_source))
    core, *others = groups(copy)
    missing = [group for group in (core, *others) if not group.is_built(root)]
    if not missing:
        return
    left = {group.name: group.size for group in missing}
    total = sum(left.values())

    def report_remaining() -> None:
        report(1 - sum(left.values()) / total, f"Compiling {', '.join(left)}")

    def build(group: Group) -> None:
        made = group.folder(work)
        _run_c_compiler([extensions[name] for name in group.libraries(work)], made)
        shutil.rmtree(group.folder(root), ignore_errors=True)  # Somebody deleted part of it.
        made.rename(group.folder(root))
        del left[group.name]
        if left:
            report_remaining()

    with chdir(work):
        _check_c_compiler()
        report(0, "Translating to C")
        extensions = _translate([core, *(group for group in others if group in missing)], work)
        report_remaining()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(build, sorted(missing, key=lambda group: -group.size)))


def _all_but_source(folder: str, names: list[str]) -> list[str]:
    return [
        name
        for name in names
        if not (name.endswith(".py") or Path(folder, name, "__init__.py").exists())
    ]


def _check_c_compiler() -> None:
    Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe() { return 0; }\n")
    try:
        _run_c_compiler([Extension("probe", ["probe.c"])], Path("probe"))
    except InputError:
        raise InputError("It needs a C compiler, and Python's header files.") from None


def _translate(wanted: list[Group], work: Path) -> dict[str, Extension]:
    separate: list[tuple[list[str], str | None]] = [
        ([str(path.relative_to(work)) for path in group.sources.values()], f"meadhall.{group.name}")
        for group in wanted
    ]
    sources = [path for paths, _ in separate for path in paths]
    try:
        extensions = mypycify(
            _MYPY_FLAGS + sources, opt_level="2", debug_level="0", separate=separate
        )
    except SystemExit:
        raise InputError("mypyc refused the source.") from None
    if os.name != "nt":
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *_UNIX_FLAGS]
            path, *_ = map(Path, extension.sources)
            path.write_text(_RUNS_ONCE.sub(_UNOPTIMIZED, path.read_text("utf-8")), "utf-8")
    return {extension.name: cast(Extension, extension) for extension in extensions}


def _run_c_compiler(extensions: list[Extension], target: Path) -> None:
    options = {"build_ext": {"build_lib": str(target), "build_temp": "objects"}}
    try:
        Distribution({"ext_modules": extensions, "options": options}).run_command("build_ext")
    except (BaseError, CCompilerError) as error:
        raise InputError(f"The C compiler failed: {error}") from None
