"""Outliers: each family's best line as one point is dragged away, and the loss and pull that explain them."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from core import FAMILIES, DataProblem, Line, Noise, family
from core.arrays import Floats, Ints
from core.framing import Range, extent, featured, worst
from core.lessons.gaussian import GAUSSIAN
from core.outliers import favoured, follower, laplace_leverage_limit, profile, shifts
from core.points import Points
from core.words import figure, verdict
from lessons.common.blocks import AIC_NOTE, Block, Markdown, Section, SmallPrint, about
from lessons.common.given import DATA, DF, Given, chosen_data, pick_data
from lessons.common.line import best_line
from lessons.common.part import Part, Stage
from lessons.common.picture import NoiseLook, Pair, ScatterAxes, noise_look, pair, scatter_axes
from lessons.common.questions import MultipleChoice
from lessons.common.settings import Control, Switch
from lessons.common.words import Prompt, Words

from .comparison import SelectedPoint, first_selected, lines_without
from .sweeps import sweep_charts

STAGE = "outliers"
CASES = {"wild_y": "Wild y", "far_x": "Far x", "cluster": "Bad cluster", "phones": "Phones", "stars": "Stars"}
STUDENT_T = Switch("t", "Student t")

FAR_OUT = 3  # In σ.
FAINTEST_PULL = 0.05  # Its arrow would be about a pixel long.
_ABOVE = np.r_[0.001, np.arange(1, 40) / 10, np.arange(8, 33) / 2]  # The Laplace pull jumps at zero.
DISTANCES = np.r_[-_ABOVE[::-1], 0, _ABOVE]

WORDS: Words = {
    "main_plot": "The data and each family's line",
    "without_point": "Fits without the ringed point",
    "without_group": "Fits without the {count} ringed points",
    "arrows": "Arrows: pull on",
    "whose_arrows": "Whose pull the arrows show",
    "few_arrows": "{arrows} of {count} points have an arrow.",
    "far_x": "Make room for a far x",
    "leverage_limit": "Right of this dashed line, the selected\npoint carries the Laplace line with it.",
    "noise": "Noise",
    "best_line": "Best line",
    "width": "Width",
    "loglik": "Log-lik.",
    "aic": "AIC",
    "aic_tip": "The log-likelihood with a penalty for each parameter. Lower is better",
    "no_peak": "no peak",
    "which_curve": "Which curve to show",
    "all_curves": "All",
    "density": "Density",
    "density_meaning": "how expected a point is",
    "density_plot": "Each family's density against distance",
    "log_view": "Log view",
    "loss": "Loss",
    "loss_meaning": "the log-likelihood it costs",
    "loss_plot": "Each family's loss against distance",
    "pull": "Pull",
    "pull_meaning": "how hard it tugs the line: the loss's slope",
    "pull_plot": "Each family's pull against distance",
    "distance": "Distance from the other points' line (σ)",
    "is_out": "{name} is {distance}σ out (the other points' σ is {sigma}).",
    "is_out_by_stand_in": "{name} is {distance}σ out (the others have no σ, so say {sigma}).",
    "costs": "Next to a 1σ point, it costs:",
    "describe": "{count} points. The best slopes are: {slopes}. {verdict}",
}
START = Prompt("Drag the ringed point far up.", "Each line is the most likely one under its own kind of noise.")
NO_LINE = Prompt("No line can be fitted.", "Undo, or move a point, to get the lines back.")
ALONE = Prompt("Drag the ringed point up and down.", "With no other point to oppose it, which lines can let it go?")
NO_FOLLOWER = Prompt("No line stands out from the rest.", "Compare each with its fit without what is ringed. Drag on.")


@dataclass(frozen=True)
class State:
    selected: int | None = None  # At first, the opening's.


@dataclass(frozen=True)
class Opening(ScatterAxes):
    selected: int
    far_x_view: Range  # Wide enough for one point to carry the Laplace line.
    names: tuple[str, ...] | None


@dataclass(frozen=True)
class FamilyCurves:
    """At each of the answer's distances."""

    noise: NoiseLook
    log_density: Floats
    loss: Floats
    pull: Floats


@dataclass(frozen=True)
class FamilyFit:
    line: Pair
    scale: float
    loglik: float | None
    aic: float | None
    favoured: bool
    pulls: dict[int, float]  # Of each point that gets an arrow.


@dataclass(frozen=True)
class Comparison:
    """The selected point, against the other points. The lists follow the families."""

    left_out: tuple[int, ...]
    lines: list[Pair]
    clean_line: Pair
    sigma: float
    sigma_is_stand_in: bool
    distance: float
    costs: list[float]  # Its loss, as a multiple of the loss at 1σ.
    leverage_limit: float


@dataclass(frozen=True)
class Answer:
    families: list[FamilyCurves]
    distances: Floats
    featured: Ints
    worst: Ints
    prompt: Prompt
    fits: list[FamilyFit] | None = None
    comparison: Comparison | None = None
    gaussian_follows: bool = False
    is_too_high: bool = False  # The ringed point is an outlier above the others.
    has_outlier: bool = False
    verdict: str = ""
    note: str = ""


def opening(given: Given) -> Opening:
    data = given.data
    # Clean data needs room to make an outlier in.
    right, above = (0.16, 0.2) if data.dataset.about.suspects else (0.4, 1.15)
    x_view = extent(data.x).padded(0.08, right)
    axes = scatter_axes(data, x_view, extent(data.y).padded(0.25, above))
    far = Range(x_view.low, max(x_view.high, laplace_leverage_limit(data.x))).padded(0, 0.35)
    return Opening(**vars(axes), selected=first_selected(data), far_x_view=far, names=data.dataset.names)


def answer(state: State, given: Given) -> Answer:
    data, families, points = given.data, _families(given), given.data.points(given.moves)
    curves = [_curves(noise) for noise in families]
    try:
        lines = [best_line(data, given.moves, noise) for noise in families]
    except DataProblem as problem:
        return Answer(curves, DISTANCES, points.numbers[:0], points.numbers[:0], NO_LINE, note=str(problem))

    selected, best = _selected(state, given, points), favoured(lines)
    rows = np.union1d(featured(points.x, lines), np.flatnonzero(points.numbers == selected))
    fitted = Answer(
        curves,
        DISTANCES,
        featured=points.numbers[rows],
        worst=points.numbers[worst(lines)],
        prompt=ALONE,
        fits=[_family_fit(line, points, rows, line in best) for line in lines],
        verdict=verdict([line.noise.label for line in best]),
        note=next((line.note for line in sorted(lines, key=lambda line: line.has_maximum) if line.note), ""),
    )
    try:
        point = SelectedPoint.of(data, given.moves, points, selected)
    except DataProblem as problem:
        return replace(fitted, note=str(problem))

    without, clean = lines_without(data, point.without, families), point.clean_fit
    comparison = Comparison(
        left_out=point.left_out,
        lines=[pair(line) for line in without],
        clean_line=pair(clean.coef),
        sigma=clean.sigma,
        sigma_is_stand_in=clean.is_stand_in,
        distance=point.distance,
        costs=[float(profile(noise, np.array([point.distance])).cost[0]) for noise in families],
        leverage_limit=laplace_leverage_limit(points.without((selected,)).x) + data.origin,
    )
    moved = dict(zip(families, shifts(lines, without, point.x).tolist(), strict=True))
    margin = clean.sigma / math.sqrt(len(points.x) - len(point.left_out))  # The standard error of a height.
    has_outlier = abs(point.distance) >= FAR_OUT or len(point.left_out) > 1
    return replace(
        fitted,
        comparison=comparison,
        prompt=_who_follows(moved, margin) if has_outlier else START,
        has_outlier=has_outlier,
        gaussian_follows=has_outlier and follower(moved, margin) is GAUSSIAN,
        is_too_high=point.distance >= FAR_OUT,
    )


def _who_follows(moved: dict[Noise, float], margin: float) -> Prompt:
    least, *_, most = sorted(moved, key=moved.__getitem__)
    if follower(moved, margin):
        lead, first, second = f"The {most.label} line follows furthest.", most, least
    elif follower({noise: -shift for noise, shift in moved.items()}, margin):
        lead, first, second = f"The {least.label} line follows least.", least, most
    else:
        return NO_FOLLOWER
    decimals = 1 - math.floor(math.log10(moved[most]))  # Two figures of the greater, and as fine for the lesser.
    own, other = (figure(round(moved[noise], decimals)) for noise in (first, second))
    return Prompt(lead, f"At the selected x, what is ringed moves it by {own}, and the {second.label} line by {other}.")


def _families(given: Given) -> tuple[Noise, ...]:
    fixed = tuple(noise for noise in FAMILIES.values() if not noise.takes_df)
    return (*fixed, family("student_t", given[DF])) if given[STUDENT_T] else fixed


def _selected(state: State, given: Given, points: Points) -> int:
    """The nearest number that is still a point's, since a link can name any."""
    wanted = first_selected(given.data) if state.selected is None else state.selected
    return int(points.numbers[np.abs(points.numbers - float(wanted)).argmin()])


@lru_cache(maxsize=32)
def _curves(noise: Noise) -> FamilyCurves:
    shape = profile(noise, DISTANCES)
    return FamilyCurves(noise_look(noise), shape.log_density.round(4), shape.loss.round(3), shape.pull.round(3))


def _family_fit(line: Line, points: Points, rows: Ints, is_favoured: bool) -> FamilyFit:
    marked = {} if line.pulls is None else dict(zip(points.numbers[rows].tolist(), line.pulls[rows], strict=True))
    pulls = {number: float(pull) for number, pull in marked.items() if abs(pull) >= FAINTEST_PULL}
    return FamilyFit(pair(line.coef), line.scale, line.loglik, line.aic, is_favoured, pulls)


def follow_up(state: State, given: Given) -> list[Block]:
    points = given.data.points(given.moves)
    if not len(points.x):
        return []
    return [sweep_charts(given.data, given.moves, _selected(state, given, points), _families(given))]


def notes(given: Given) -> list[Block]:
    costs = [
        f"**{figure(profile(noise, np.array([10.0])).cost[0])}** under {noise.label}" for noise in _families(given)
    ]
    why = Markdown(
        "A Gaussian curve all but rules out far points, so the fit will do anything to get closer to one. "
        "Heavier tails expect a few, and let them be. Against a point at 1σ, one at 10σ costs this many "
        f"times as much log-likelihood: {', '.join(costs)}.\n\n"
        "A point far out in x has **leverage**: even a small pull there turns the line. That is how one point can "
        "defeat the Laplace fit. Textbooks call a fit that resists outliers **robust**, and its pull the influence "
        "function, ψ."
    )
    fine = "σ is the Gaussian scale of the other points. To compare shapes fairly, every curve is given the same"
    return [about(given.data), Section("Why it happens", [why, SmallPrint(f"{fine} interquartile range. {AIC_NOTE}")])]


def pick_families(given: Given) -> list[Control]:
    return [STUDENT_T, DF] if given[STUDENT_T] else [STUDENT_T]


WHO_FOLLOWS = MultipleChoice(
    "Drag a point that lies among the others straight up, and far. Which line follows it furthest?",
    {
        "Gaussian": "The Gaussian pull grows with distance. Laplace's is capped, and Cauchy's fades.",
        "Laplace": "Look at the Pull curves. Which keeps growing?",
        "Cauchy": "Look at the Pull curves. What does Cauchy's do far out?",
    },
    right="Gaussian",
)
TWICE_AS_FAR = MultipleChoice(
    "A point far above the Laplace line moves twice as far up. The line…",
    {
        "moves twice as much": "That is the Gaussian line. Look at the shape of the Laplace pull.",
        "stays put": "Under Laplace noise every point above the line pulls equally hard, however far it is.",
        "swings back": "That is the Cauchy line, whose pull fades with distance. Does Laplace's?",
    },
    right="stays put",
)
DEFEATS_LAPLACE = MultipleChoice(
    "Which outlier can defeat the Laplace fit on its own?",
    {
        "One far out in y": "Its pull is capped, so the others outvote it. Try each of the cases above.",
        "One far out in x": "A point's pull on the Laplace line is capped, but its leverage is not.",
        "Neither": "Try each of the cases above. Does the Laplace line always stay with the main band?",
    },
    right="One far out in x",
)
WHY_NOT_CAUCHY = MultipleChoice(
    "Why not always assume Cauchy noise?",
    {
        "It can find rival lines": "The Cauchy likelihood can have several peaks, as on the stars. Where the noise "
        "really is Gaussian, its line is also less precise.",
        "It ignores most points": "Look at the Cauchy pull. Is it weak for the points near the line?",
    },
    right="It can find rival lines",
)

PART = Part(
    Stage(STAGE, WORDS, answer, opening, chosen_data, follow_up),
    notes,
    [TWICE_AS_FAR, DEFEATS_LAPLACE, WHY_NOT_CAUCHY],
    WHO_FOLLOWS,
    [pick_data, replace(DATA, label="Cases", options=CASES, look="shortcuts", shows_label=False), pick_families],
)
