"""Plotly figures, one a file: results from core go in, and a figure comes out."""

# Plotly uses pandas if it finds it in sys.modules, even while another learner's thread is halfway through
# importing it. Importing it here waits for that to finish.
import pandas  # noqa: F401
