"""Mounting a folder of static/ as a Streamlit component."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from server.assets import STATIC, static_root


@cache
def component(name: str) -> Any:
    """static/`name`/ holds layout.html, style.css, and an index.js that exports `mount`."""
    modules = sorted(path.relative_to(STATIC).as_posix() for path in _imported_by(STATIC / name / "index.js"))
    loader = (STATIC / "old-loader.js").read_text(encoding="utf-8")
    script = f"{loader}\nexport default loader({json.dumps(modules)}, {json.dumps(static_root())});"
    return st.components.v2.component(name, js=script, isolate_styles=False)


@cache
def _imported_by(module: Path) -> frozenset[Path]:
    """The module and all that it brings in. The loader fetches them together, not one level at a time."""
    paths = re.findall(r'from "(\.[^"]+)";', module.read_text(encoding="utf-8"))
    return frozenset([module]).union(*(_imported_by((module.parent / path).resolve()) for path in paths))
