import numpy as np
import pytest

from core import DATASETS, DataProblem, fit, generate, load


def slopes(name):
    data = load(name)
    return [fit(data.x, data.y, noise).coef[1] for noise in ("gaussian", "laplace", "cauchy")]


@pytest.mark.parametrize("name", DATASETS)
def test_each_set_has_units_a_source_and_something_to_notice(name):
    data = load(name)
    assert data.x.shape == (len(data.y), len(data.about.x_labels))
    assert all("(" in label for label in (*data.about.x_labels, data.about.y_label))
    assert data.about.notice
    assert data.about.source.startswith("Made up" if "made up" in data.about.title else "Data: ")


@pytest.mark.parametrize(
    ("name", "holds"),
    [
        ("wild_y", [False, True, True]),
        ("far_x", [False, False, True]),
        ("cluster", [False, False, True]),
        ("stars", [False, False, True]),
    ],
)
def test_each_case_fools_the_families_that_it_says(name, holds):
    data = load(name)
    clean = fit(*(np.delete(values, data.about.suspects, axis=0) for values in (data.x, data.y))).coef[1]
    assert [abs(slope / clean - 1) < 0.15 for slope in slopes(name)] == holds


@pytest.mark.parametrize("df", [1, 2, 4])
def test_a_narrow_curve_with_heavy_tails_lets_the_giant_stars_go(df):
    stars = load("stars")
    assert fit(stars.x, stars.y, "student_t", df, scale=0.1).coef[1] > 2 > 0 > slopes("stars")[0]


def test_anscombes_four_share_a_line():
    assert [slopes(f"anscombe{number}")[0] for number in range(1, 5)] == pytest.approx([0.5] * 4, abs=1e-3)


def test_the_suspect_years_are_those_named():
    phones = load("phones")
    assert sorted(phones.x[phones.about.suspects, 0]) == list(range(64, 70))


def test_a_seed_always_gives_the_same_points():
    """Links name their data by a seed, so these values must never change."""
    data = generate(3, seed=1)
    assert data.x[:, 0] == pytest.approx([5.118216247002568, 1.4415961271963373, 3.118314520104856], rel=1e-12)
    assert data.y == pytest.approx([6.743939332085294, 3.785174283387346, 3.3012607879544476], rel=1e-12)
    assert generate(50, seed=1).y[:3].tolist() == data.y.tolist()
    assert generate(3, seed=2).y[0] != data.y[0]


@pytest.mark.parametrize(
    "recipe", [{"n": 2}, {"n": 100_001}, {"n": 3.5}, {"seed": -1}, {"scale": 0}, {"slope": np.nan}]
)
def test_a_bad_recipe_is_refused(recipe):
    with pytest.raises(DataProblem):
        generate(**recipe)
