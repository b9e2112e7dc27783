"""The fits and the first lessons also run in a browser's Python, which has NumPy and contourpy but none of these."""

import subprocess
import sys
from pathlib import Path

PROGRAM = """
import sys
sys.modules.update(dict.fromkeys(["scipy", "pandas", "pyarrow", "streamlit", "plotly"]))  # Importing None fails.

import numpy as np
from core import FAMILIES, family, fit, generate, landscape, load, outliers, score
from core.points import Points

families = [*FAMILIES.values(), family("student_t", 2.5)]
for noise in families:
    for data in (load("stars"), generate(2000, noise=noise)):
        x, y = data.x[:, 0], data.y
        best = fit(x, y, noise)
        assert score(x, y, best.coef + 1, noise).loglik < best.loglik
        assert len(best.predict([1, 2])) == 2
        surface = landscape.Surface.of(x, best, landscape.window_around(best.coef, x, y))
        assert landscape.loglik_rings(surface, x, best, landscape.second_peak(x, best))
    assert outliers.relative_cost(noise, 3) > 1

points = Points.edited(load("wild_y").x[:, 0], load("wild_y").y, {})
assert len(outliers.slope_by_distance(points, 5, 10, families).slopes) == len(families)
assert len(outliers.slope_by_share(points, families).slopes) == len(families)
"""


def test_the_fits_need_neither_scipy_nor_pandas():
    subprocess.run([sys.executable, "-c", PROGRAM], cwd=Path(__file__).parents[2], check=True)
