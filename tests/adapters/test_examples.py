"""The manual's examples and the training script run."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent


def test_the_manuals_examples_play(capsys):
    page = (ROOT / "docs" / "researchers.md").read_text("utf-8")
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, {})

    shapes, *rewards, key = capsys.readouterr().out.splitlines()

    assert shapes == "(4, 90) (4, 267) (4, 2)"
    assert sorted(float(line.split()[1]) for line in rewards) in ([-1, 1], [0, 0])
    assert key.startswith("draw:")


@pytest.mark.slow
def test_a_little_training_improves_the_example_policy():
    script = ROOT / "examples" / "train_valhalla.py"
    command = [sys.executable, script, "--games=250", "--trials=60"]

    before, after = re.findall(r"scores ([\d.]+)%", subprocess.check_output(command, text=True))

    assert float(after) > max(float(before), 50)
