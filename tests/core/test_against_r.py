"""reference.json comes from R's lm, rq and optim, by way of reference.R."""

import json
from pathlib import Path

import numpy as np
import pytest

from core import fit, load

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text())["sets"]
each_set = pytest.mark.parametrize("name", REFERENCE)


@each_set
def test_gaussian_is_lm(name):
    data = load(name)
    best = fit(data.x, data.y)
    for field, value in REFERENCE[name]["lm"].items():
        assert getattr(best, field) == pytest.approx(value, rel=1e-10), field


@each_set
def test_laplace_is_rq(name):
    data = load(name)
    best = fit(data.x, data.y, "laplace")
    misses = data.y - best.coef[0] - data.x @ best.coef[1:]
    assert np.abs(misses).sum() == pytest.approx(REFERENCE[name]["rq_sum"], rel=1e-12)
    assert best.scale == pytest.approx(np.abs(misses).mean())


@each_set
@pytest.mark.parametrize("noise", ["cauchy", "student_t"])
def test_heavy_tails_reach_the_highest_peak_that_optim_finds(name, noise):
    data, wanted = load(name), REFERENCE[name][noise]
    best = fit(data.x, data.y, noise)
    assert best.loglik == pytest.approx(wanted["loglik"], abs=1e-7)
    assert best.scale == pytest.approx(wanted["scale"], rel=1e-4)
    assert best.coef == pytest.approx(wanted["coef"], rel=1e-3)
