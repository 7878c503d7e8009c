"""Compiled code is loaded only when it matches the source, the interpreter and the compiler."""

import ast
import os
import sys
import time
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path

import pytest

from meadhall import _native
from meadhall.compiling.__main__ import delete_unused


@pytest.mark.parametrize(
    ("edited", "renewed"),
    [
        ("games/tafl/rules/turn.py", {"tafl"}),
        ("games/tafl/ai/new.py", {"tafl"}),
        ("bots/simple.py", {"callers"}),
        ("kernel/state.py", {"core", "tafl", "kubb", "callers"}),
        ("compiling/libraries.py", {"core", "tafl", "kubb", "callers"}),
        ("games/tafl/pack.py", set()),
        ("kernel/errors.py", set()),
        ("server/app.py", set()),
    ],
)
def test_an_edit_changes_the_keys_of_what_it_reaches(miniature, edited, renewed):
    miniature.write("games/kubb/rules/turn.py", "")
    miniature.write("bots/simple.py", "")
    before = miniature.keys()

    miniature.write(edited, "EDITED = True")

    assert {name for name, key in miniature.keys().items() if key != before[name]} == renewed


def test_each_interpreter_and_compiler_has_a_folder_of_its_own(monkeypatch, tmp_path):
    compiler = tmp_path / "cc"
    compiler.touch(0o755)
    folders = [_native.cache_folder()]
    for change in (
        lambda: monkeypatch.setattr("sys.version", "3.99"),
        lambda: monkeypatch.setenv("CFLAGS", "-march=native"),
        lambda: monkeypatch.setenv("CC", str(compiler)),
        lambda: compiler.write_text("upgraded"),
    ):
        change()
        folders.append(_native.cache_folder())

    assert len(set(folders)) == 5
    assert _native.cache_folder() == folders[-1]


def test_a_library_beside_the_source_is_ignored(miniature):
    miniature.write(f"games/tafl/rules/turn{EXTENSION_SUFFIXES[0]}", "left by an older build")

    assert miniature.play() == ("pure", 21)


def _names_imported_from_plain_modules():
    compiled = {name: path for group in _native.groups() for name, path in group.sources.items()}
    for path in compiled.values():
        for node in ast.walk(ast.parse(path.read_bytes())):
            is_ours = isinstance(node, ast.ImportFrom) and node.module.startswith("meadhall")
            if is_ours and node.module not in compiled:
                yield node.module


def test_no_constant_of_a_plain_module_can_be_built_into_a_library():
    """mypyc copies the value of a `Final`, and no key would notice an edit to it."""
    modules = set(_names_imported_from_plain_modules())
    assert modules
    assert [
        module
        for module in modules
        if ": Final" in Path(find_spec(module).origin).read_text("utf-8")
    ] == []


def test_what_has_not_been_loaded_for_a_month_is_deleted(tmp_path):
    for days in (29, 31):
        folder = tmp_path / "python" / f"jack-{days}"
        folder.mkdir(parents=True)
        os.utime(folder, (time.time() - days * 86_400,) * 2)

    delete_unused(tmp_path / "another-python")

    assert [folder.name for folder in tmp_path.glob("*/*")] == ["jack-29"]


def test_an_old_group_that_todays_source_needs_is_not_deleted(tmp_path):
    core = _native.groups()[0].folder(tmp_path / "python")
    core.mkdir(parents=True)
    os.utime(core, (time.time() - 31 * 86_400,) * 2)

    delete_unused(tmp_path / "python")

    assert core.exists()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "win32" and not _native.c_compiler(), reason="No C compiler.")
def test_only_a_whole_and_matching_build_is_loaded(miniature):
    assert miniature.play() == ("pure", 21)
    assert "Compiling core, tafl" in miniature.compile()
    assert miniature.play() == ("compiled", 21)
    assert not list(miniature.package.rglob(f"*{EXTENSION_SUFFIXES[0]}"))

    miniature.edit("games/tafl/pack.py", "10", "20")
    assert miniature.play() == ("compiled", 41)

    miniature.edit("games/tafl/rules/turn.py", "+ 1", "+ 2")
    assert miniature.play() == ("pure", 42)
    assert miniature.compile()[-1] == "Compiling tafl"
    assert miniature.play() == ("compiled", 42)

    next(miniature.cache.rglob(f"state{EXTENSION_SUFFIXES[0]}")).unlink()
    assert miniature.play() == ("pure", 42)


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Only GCC and Clang are told.")
def test_code_that_runs_only_at_import_is_left_unoptimized(miniature):
    """That code is found by mypyc's names for it, which a new version of mypyc may change."""
    miniature.start(
        "import os\n"
        "from meadhall._native import PACKAGE, groups\n"
        "from meadhall.compiling.libraries import _translate\n"
        "os.chdir(PACKAGE.parent)\n"
        "_translate(groups(), PACKAGE.parent)"
    ).communicate()
    (source,) = miniature.package.parent.rglob("__native_tafl.c")
    marked = "\n".join(line for line in source.read_text("utf-8").splitlines() if "optnone" in line)

    assert "___top_level__(" in marked
    assert "CPyGlobalsInit(" in marked
    assert "score" not in marked


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "win32" and not _native.c_compiler(), reason="No C compiler.")
def test_a_build_inside_the_package_is_loaded_as_a_wheels_is(miniature):
    target = str(miniature.package / "_compiled")
    program = "from meadhall.compiling.__main__ import Path, bundle"
    miniature.start(f"{program}; bundle(Path({target!r}))").communicate()

    assert miniature.play() == ("compiled", 21)
    assert not miniature.cache.exists()
