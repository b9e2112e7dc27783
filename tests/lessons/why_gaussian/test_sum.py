import numpy as np
import pytest
from scipy import stats

from lessons.common.given import Given
from lessons.why_gaussian.sum import HARMS, OPENING, State, answer

SHUFFLER = np.random.default_rng(4)
DRAWN = [tuple(SHUFFLER.random(8) ** power) for power in (1, 8)]
NEARLY_A_BELL = tuple(stats.binom.pmf(range(8), 7, 0.5))
RARE_LEAP = (1, 0, 0, 0, 0, 0, 0, 0.01)


@pytest.mark.parametrize("flaw", ["none", *HARMS])
@pytest.mark.parametrize("heights", [*DRAWN, NEARLY_A_BELL, RARE_LEAP])
def test_a_prompt_speaks_of_a_bell_just_when_the_overlap_beside_it_is_a_match(heights, flaw):
    found = answer(State(heights, flaw), Given())
    for step in found.steps[1:]:
        overlap = np.minimum(step.density * np.diff(found.edges), np.diff(stats.norm.cdf(found.edges))).sum()
        assert step.overlap == pytest.approx(overlap, abs=0.002)
        is_a_match = round(100 * step.overlap) >= 97
        assert ("a bell" in step.prompt.lead.lower()) == step.is_bell == is_a_match
        assert (step.prompt in HARMS.values()) == (flaw != "none" and not is_a_match)
    assert found.steps[0].prompt not in HARMS.values()  # One source has no others to copy or dominate.


def test_the_prediction_comes_true():
    assert OPENING.bars(()) == OPENING.shapes["lopsided"]
    first, *_, last = answer(State(), Given()).steps
    assert (first.is_bell, last.is_bell, last.count) == (False, True, 50)


def test_an_empty_source_is_not_taken_for_a_flat_one():
    assert answer(State((0,) * 8), Given()).steps == []
