"""The built-in data, and seeded data from a known line."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

from .arrays import Floats, Ints, numbers, positive
from .dates import Calendar
from .draws import Draws
from .noise import Noise, family
from .problem import DataProblem
from .words import equation, figure

MOST_GENERATED = 100_000
MOST_PREDICTORS = 20
MADE_UP = "Made up for this app."
ROUSSEEUW_LEROY = "Data: Rousseeuw and Leroy (1987), Robust Regression and Outlier Detection."


@dataclass(frozen=True)
class About:
    """What a learner is told about a data set."""

    title: str
    x_labels: tuple[str, ...]
    y_label: str
    notice: str = ""
    source: str = ""
    suspects: tuple[int, ...] = ()  # Rows known not to belong with the rest, counted from 0.
    opening_scale: float | None = None  # Where the point of the data shows only at some scales.
    calendars: tuple[Calendar | None, ...] = ()  # For predictors that count from a date.
    private: bool = False  # A learner's own, which nothing may put in a link unasked.

    def calendar(self, column: int) -> Calendar | None:
        return self.calendars[column] if self.calendars else None


@dataclass(frozen=True, eq=False)
class Dataset:
    about: About
    x: Floats = field(repr=False)  # n×k
    y: Floats = field(repr=False)
    rows: Ints | None = field(default=None, repr=False)  # Where each point stood in a file.
    names: tuple[str, ...] | None = field(default=None, repr=False)  # What its table calls each point.

    @property
    def row_numbers(self) -> Ints:
        return np.arange(1, len(self.y) + 1) if self.rows is None else self.rows


def _anscombe(number: int, notice: str, suspects: tuple[int, ...] = ()) -> About:
    source = "Data: Anscombe (1973), Graphs in Statistical Analysis, The American Statistician 27."
    return About(f"Anscombe {number}", ("x (no unit)",), "y (no unit)", notice, source, suspects)


def _seedlings(title: str, notice: str, suspects: tuple[int, ...] = ()) -> About:
    return About(f"{title} (made up)", ("Age (days)",), "Height (cm)", notice, MADE_UP, suspects)


DATASETS = {
    "seedlings": _seedlings("Ten seedlings", "Few enough points to follow each one."),
    "sat": About(
        "SAT and GPA (made up)",
        ("SAT score (points)",),
        "First-year GPA (0 to 4)",
        "The trend is clear, yet any one student may be far from it.",
        MADE_UP + " These are no real students.",
    ),
    "cars": About(
        "Cars: stopping distance",
        ("Speed (mph)",),
        "Stopping distance (ft)",
        "The points seem to bend upwards a little, and to spread out at speed.",
        "Data: Ezekiel (1930), Methods of Correlation Analysis.",
    ),
    "engel": About(
        "Engel: food spending",
        ("Household income (Belgian francs a year)",),
        "Food spending (Belgian francs a year)",
        "The spread grows with income, so no one width of curve suits every household.",
        "Data: Engel (1857), as used by Koenker and Bassett (1982), Econometrica 50.",
    ),
    "stars": About(
        "Stars: cluster CYG OB1",
        ("Surface temperature (log₁₀ kelvin)",),
        "Light (log, Sun = 0)",
        "Four giant stars tip the Gaussian line downhill. A narrow curve with heavy enough tails lets them go.",
        ROUSSEEUW_LEROY,
        (33, 10, 19, 29),
        opening_scale=0.35,
    ),
    "phones": About(
        "Phones: Belgian calls",
        ("Year (since 1900)",),
        "Calls (millions)",
        "The years 1964 to 1969 were recorded in another unit.",
        ROUSSEEUW_LEROY,
        (19, 14, 15, 16, 17, 18),
    ),
    "stackloss": About(
        "Stack loss",
        ("Air flow (plant's own unit)", "Cooling water (°C)", "Acid strength (‰ above 500)"),
        "Ammonia lost (‰)",
        "Each point is one of 21 days at a plant that makes nitric acid.",
        "Data: Brownlee (1965), Statistical Theory and Methodology in Science and Engineering.",
    ),
    "anscombe1": _anscombe(1, "All four Anscombe sets have nearly one least-squares line. Only this one suits it."),
    "anscombe2": _anscombe(2, "A curve: even the best line is the wrong shape."),
    "anscombe3": _anscombe(3, "One stray point tilts the Gaussian line off a nearly perfect one.", (2,)),
    "anscombe4": _anscombe(4, "One point decides the slope all by itself.", (7,)),
    "wild_y": _seedlings("One wild y", "One height is far too great, and the Gaussian line chases it.", (16,)),
    "far_x": _seedlings(
        "A far x", "One age is far too great. Its long lever swings the Laplace line all the way to it.", (19,)
    ),
    "cluster": _seedlings(
        "A bad cluster", "Four stunted plants pull together, and even the Laplace line gives way.", (19, 16, 17, 18)
    ),
}


@cache
def load(name: str) -> Dataset:
    if name not in DATASETS:
        raise DataProblem(f"There is no data set called {name!r}. Choose from {', '.join(DATASETS)}.")
    table = np.loadtxt(Path(__file__).with_name("data") / f"{name}.csv", delimiter=",", skiprows=1)
    table.flags.writeable = False  # Every caller shares it.
    return Dataset(DATASETS[name], table[:, :-1], table[:, -1])


def generate(
    n: int = 30,
    intercept: float = 1.0,
    slope: float = 0.8,
    noise: str | Noise = "gaussian",
    df: float | None = None,
    *,
    scale: float = 1.0,
    seed: int = 1,
) -> Dataset:
    """n points around a known line, with x uniform from 0 to 10. A greater n keeps the first points."""
    if not isinstance(n, int | np.integer) or not 3 <= n <= MOST_GENERATED:
        raise DataProblem(f"n must be a whole number from 3 to {MOST_GENERATED:,}, not {n}.")
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise DataProblem(f"The seed must be a whole number, zero or more, not {seed}.")
    model = family(noise, df)
    line = numbers([intercept, slope], "The true line")
    uniform = Draws(int(seed)).uniform(int(n), 2)
    x = 10 * uniform[:, :1]
    y = line[0] + line[1] * x[:, 0] + positive(scale, "The scale") * model.quantile(uniform[:, 1])
    truth = f"The true line is {equation(line, 'y')}, with {model.label} noise, {model.symbol} = {figure(scale)}."
    return Dataset(About("Generated", ("x",), "y", truth, f"Drawn at random with seed {seed}."), x, y)
