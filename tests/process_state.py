"""Run by test_structure.py: imports the libraries, then the app's modules, and prints what those changed."""

import gc
import importlib.util
import json
import logging
import os
import signal
import sys
import threading
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import plotly.io
import streamlit as st
from starlette.formparsers import MultiPartParser
from threadpoolctl import threadpool_info


def state():
    return {
        "environment": dict(os.environ),
        "folder": Path.cwd(),
        "import path": list(sys.path),
        "signals": [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)],
        "threads": threading.active_count(),
        "interpreter": (sys.getrecursionlimit(), sys.getswitchinterval(), gc.isenabled(), gc.get_threshold()),
        "warnings": list(warnings.filters),
        "logging": (logging.root.level, list(logging.root.handlers)),
        "NumPy": (np.geterr(), np.get_printoptions(), [pool["num_threads"] for pool in threadpool_info()]),
        "pandas": pd.describe_option(_print_desc=False),
        "Plotly": (plotly.io.templates.default, list(plotly.io.templates)),
        "Streamlit": st.config.get_options_for_section("server") | st.config.get_options_for_section("global"),
        "Starlette": MultiPartParser.spool_max_size,
    }


if __name__ == "__main__":
    libraries, modules = json.load(sys.stdin)
    for name in libraries:
        if importlib.util.find_spec(name):  # Some exist on one system only.
            importlib.import_module(name)
    before = state()
    for name in modules:
        importlib.import_module(name)
    print(json.dumps([name for name, value in state().items() if value != before[name]]))
