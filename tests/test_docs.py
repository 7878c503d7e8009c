"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def output_of(page, capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    exec(example, {})
    return capsys.readouterr().out.strip()


def test_the_readmes_example_plays_a_whole_game(capsys):
    assert output_of("README.md", capsys) in ("(1.0, 0.0)", "(0.0, 1.0)", "(0.5, 0.5)")


def test_the_example_bot_makes_a_move(capsys):
    assert output_of("docs/library.md", capsys).startswith("Draw from the")


@pytest.mark.slow
@pytest.mark.parametrize("page", ["README.md", "docs/cards.md", "docs/lab.md"])
def test_the_commands_on_a_page_work_in_their_order(run, page):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    lines = re.findall(r"^meadhall (.*)", "".join(blocks), re.MULTILINE)
    assert lines
    assert {line: run(line).code for line in lines} == dict.fromkeys(lines, 0)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
