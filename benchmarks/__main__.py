"""Runs the benchmarks named on the command line, or all of them."""

import importlib
import sys

for name in sys.argv[1:] or [
    "fitting",
    "refitting",
    "simulating",
    "coverage",
    "reading",
    "marking",
    "dragging",
    "responding",
    "first_picture",
    "player",
    "controls",
    "room",
    "wandering",
    "live",
    "uploads",
]:
    print(f"\n== {name} ==")
    importlib.import_module(f"benchmarks.{name}").main()
