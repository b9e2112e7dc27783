"""Timings, each beside a yardstick from the same run. See docs/performance.md."""
