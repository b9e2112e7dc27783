import ast
import subprocess
import sys
import tomllib

import pytest

from lessons import course
from run import ROOT


def imported_by(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.split(".")[0]


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        # Within core, imports are relative, so that it also works as likelihood_lab.core.
        ("core", {"streamlit", "plotly", "statsmodels", "ui", "pages", "app", "core"}),
        ("ui", {"pages", "app", "scipy", "statsmodels"}),
        ("pages", {"pages", "app", "scipy", "statsmodels"}),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    assert not forbidden & set(imported_by(folder))


def test_the_first_lesson_loads_no_slow_library():
    check = (
        "import sys; import ui.renderer, lessons.drag_the_line.explorer;"
        "print([name for name in ('pandas', 'scipy') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", check], cwd=ROOT, text=True).strip() == "[]"


def test_every_page_is_in_the_lesson_list():
    pages = {"", *(page.stem for page in ROOT.glob("pages/*.py"))}
    assert {course.page(title) for title in course.titles()} == pages - {"Lectures"}


def test_the_app_keeps_to_this_machine_by_default():
    config = tomllib.loads((ROOT / ".streamlit/config.toml").read_text(encoding="utf-8"))
    assert config["server"]["address"] == "127.0.0.1"
    assert config["browser"]["gatherUsageStats"] is False
