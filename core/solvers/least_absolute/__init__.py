"""Least absolute deviations, the Laplace fit. `band.py` is the way in, and `simplex.py` the method."""
