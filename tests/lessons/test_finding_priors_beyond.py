"""What the stages of Finding the line and Priors answer at the ends of their controls."""

import json
import struct

import numpy as np
import pytest

from core.lessons.priors import LASSO, RIDGE
from ui.stages import bridge, priors

HUGE = 1e300


@pytest.fixture
def ask(monkeypatch):
    """Runs a stage on one request, and returns the answer as the browser would read it."""

    def run(stage, *arguments, edits=None, **state):
        sent = []
        monkeypatch.setattr(bridge, "read_request", lambda *_: bridge.Request(1, True, edits or {}, state))
        monkeypatch.setattr(bridge, "component", lambda _: lambda data, **__: sent.append(data))
        stage.__wrapped__(*arguments)
        (length,) = struct.unpack_from("<I", sent[0])
        return json.loads(sent[0][4 : 4 + length])["answer"]

    return run


@pytest.mark.parametrize("end", [-HUGE, HUGE])
def test_priors_at_both_ends_of_every_control(ask, end):
    state = dict.fromkeys(["height", "slope", "width", "points", "draw"], end)
    flat = end > 0
    bells = ask(priors.posterior_stage, **state)
    assert (bells["posterior"]["peak"] == pytest.approx(bells["likelihood"]["peak"])) == flat
    for prior in (RIDGE, LASSO):
        found = ask(priors.shrinkage_stage, prior, ("", ""), **state)["estimates"]
        assert (found["peak"] == pytest.approx(found["likelihood"])) == flat
    intervals = ask(priors.credible_stage, **state)
    assert (intervals["credible"] == intervals["confidence"]) == flat
    assert ask(priors.credible_stage, varied=1, **state)["credible"]["coverage"] == pytest.approx(0.95)


@pytest.mark.parametrize("points", range(len(priors.COUNTS)))
def test_the_posteriors_slope_is_the_weighted_average_wherever_the_prior_is(ask, points):
    bells = ask(priors.posterior_stage, height=8.8, slope=0.61, points=points)
    slopes, widths = np.transpose([(bells[n]["peak"][1], bells[n]["slope_width"]) for n in ("prior", "likelihood")])
    assert bells["posterior"]["peak"][1] == pytest.approx(np.average(slopes, weights=widths**-2))


@pytest.mark.parametrize("slip", [-0.03, 0.03])
def test_the_suggested_slope_tells_ridge_from_the_lasso(ask, slip):
    ridge, lasso = (ask(priors.shrinkage_stage, p, ("", ""), slope=priors.SLIGHT + slip) for p in (RIDGE, LASSO))
    assert lasso["estimates"]["peak"] == 0
    assert ridge["estimates"]["peak"] > 0.05
