import ast
import json
import re
import subprocess
import sys
import tomllib
from collections import Counter

import pytest

from lessons import course
from run import ROOT

PACKAGES = ("core", "lessons", "paths", "server", "ui")
FRAMES = {"streamlit", "plotly", "starlette", "ui", "server", "pages", "app"}
PRIVATE_FILES = {"ui/streamlit_private.py", "static/page/streamlit.js", "static/page/streamlit.css"}
# Its markup, its styles' variables, its bundler, the way to make it follow the address, and its inner modules.
PRIVATE = re.compile(
    r"data-test|st-key-|\bst[A-Z]\w+|--st-|modebar|vite:|PopStateEvent|_stcore|\bst\._|"
    r"^\s*(from|import) streamlit(\.(?!delta_generator|errors|web import cli)| import)",
    re.MULTILINE,
)


def imported_by(folder):
    return {name.split(".")[0] for name in modules_imported_by(folder)}


def modules_imported_by(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        # Within core, imports are relative, so that it also works as likelihood_lab.core.
        ("core", FRAMES | {"statsmodels", "lessons", "paths", "core"}),
        ("lessons", FRAMES | {"statsmodels", "paths"}),
        ("paths", FRAMES | {"statsmodels"}),
        ("server", {"pages", "app", "plotly", "statsmodels"}),
        ("ui", {"pages", "app", "scipy", "statsmodels"}),
        ("pages", {"pages", "app", "scipy", "statsmodels"}),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    assert not forbidden & imported_by(folder)


def test_reliance_on_streamlits_private_behaviour_is_in_three_files():
    sources = [path for folder in (*PACKAGES, "pages") for path in (ROOT / folder).rglob("*.py")]
    sources += [*ROOT.glob("*.py"), *(path for path in (ROOT / "static").rglob("*.*") if path.suffix != ".woff2")]
    found = {path.relative_to(ROOT).as_posix() for path in sources if PRIVATE.search(path.read_text(encoding="utf-8"))}
    assert found == PRIVATE_FILES


def test_only_streamlits_frame_needs_streamlit():
    """Everything else in static/ also runs in the player, on a plain page."""
    static = ROOT / "static"

    def needs_streamlit(script, seen=()):
        imports = re.findall(r'^(?:import|export|\}) .*?"(\.[^"]+)";', script.read_text("utf-8"), re.MULTILINE)
        others = {(script.parent / path).resolve() for path in imports} - {*seen}
        return script.name == "streamlit.js" or any(needs_streamlit(other, (*seen, script)) for other in others)

    users = {script.relative_to(static).parts[0] for script in static.rglob("*.js") if needs_streamlit(script)}
    assert users == {"page", "slots"}


def test_no_module_changes_the_process_when_imported():
    files = [path.relative_to(ROOT) for folder in PACKAGES for path in (ROOT / folder).rglob("*.py")]
    modules = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in files]
    libraries = {
        name for folder in PACKAGES for name in modules_imported_by(folder) if name.split(".")[0] not in PACKAGES
    }
    asked = json.dumps([sorted(libraries), [*modules, "app", "launch", "run"]])
    changed = subprocess.check_output([sys.executable, "-m", "tests.process_state"], cwd=ROOT, input=asked, text=True)
    assert json.loads(changed) == []


def test_no_class_name_has_two_meanings():
    sources = (path.read_text(encoding="utf-8") for folder in PACKAGES for path in (ROOT / folder).rglob("*.py"))
    names = Counter(name for source in sources for name in re.findall(r"^class (\w+)", source, re.MULTILINE))
    assert {name for name, count in names.items() if count > 1} == {"State", "Opening", "Answer"}  # Each part's own.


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
