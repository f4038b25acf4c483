"""Runs the examples in the manual."""

import re

from tests.support.processes import ROOT

MANUAL = (ROOT / "docs/automation.md").read_text("utf-8")
PYTHON_EXAMPLE, GUI_EXAMPLE = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


def test_the_python_example_holds():
    assert "assert" in PYTHON_EXAMPLE
    exec(PYTHON_EXAMPLE, {})


def test_the_pytest_qt_example_passes(qtbot, tmp_path):
    names = {}
    exec(GUI_EXAMPLE, names)
    names["test_the_ai_answers_a_corner_with_the_centre"](qtbot, tmp_path)
