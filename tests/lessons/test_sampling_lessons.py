"""Many samples and Testing a slope, without a browser."""

import pytest

from core import DATASETS, FAMILIES, load
from core.lessons.slope_tests import Profile
from ui.stages import bridge


def words(app):
    return " ".join(element.proto.body for element in app.get("html"))


@pytest.fixture
def answers(monkeypatch):
    """What each stage was sent. Packing it still refuses any NaN."""
    sent, pack = [], bridge.pack
    monkeypatch.setattr(bridge, "pack", lambda message, arrays: sent.append(message["answer"]) or pack(message, arrays))
    return sent


def test_the_longest_draw_is_played_in_few_frames(open_lesson, monkeypatch, answers):
    monkeypatch.setattr(bridge, "read_request", lambda *_: bridge.Request(state={"drawn": 1e300, "since": 0}))
    open_lesson("Many samples")
    assert len(answers[0]["frames"]) <= 120
    assert answers[0]["frames"][-1]["count"] == 50_000


def test_a_draw_of_100_shows_every_sample_landing(open_lesson, monkeypatch, answers):
    monkeypatch.setattr(bridge, "read_request", lambda *_: bridge.Request(state={"drawn": 101, "since": 1, "n": 30}))
    open_lesson("Many samples")
    frames = answers[0]["frames"]
    assert [frame["count"] for frame in frames] == [frame["slope"]["bins"].sum() for frame in frames]
    assert [frame["count"] for frame in frames] == list(range(2, 102))
    assert all(frame["slope"]["value"] == frame["line"][1] for frame in frames)


@pytest.mark.parametrize("name", DATASETS)
def test_every_data_set_can_be_tested_against_a_flat_line(name):
    data = load(name)
    assert 0 < Profile.of(data.x[:, 0], data.y).test(0).p_exact < 1


@pytest.mark.parametrize("n", [3, 100_000])
def test_the_ratio_test_counts_every_point(open_lesson, answers, n):
    open_lesson("Testing a slope", part="ratio", data="generated", n=n)
    assert answers[0]["profile"].n == n
    assert bool(answers[0]["note"]) == (n > 3)


def test_the_grid_pairs_every_family_of_fixed_shape_and_refuses_a_huge_n(open_lesson):
    said = words(open_lesson("Many samples", part="estimators", points=10**9))
    assert said.count(" fit: ") == sum(not noise.takes_df for noise in FAMILIES.values()) ** 2
    assert "Gaussian noise, Gaussian fit: 1.0" in said
    assert "“points” is not one of the choices" in said
