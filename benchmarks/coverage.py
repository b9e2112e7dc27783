"""How often the robust fits' 95% intervals hold the truth, under noise that is not their own. Not a timing."""

import itertools
from collections.abc import Callable

import numpy as np

from core import FAMILIES, Noise, family
from core.arrays import Floats
from core.draws import Draws
from core.inference import intervals, prediction

TRUE_NOISE: dict[str, Callable[[Floats], Floats]] = {
    **{name: noise.quantile for name, noise in FAMILIES.items()},
    "uniform": lambda share: share - 0.5,
}
SHAPES_OF_X: dict[str, Callable[[Floats], Floats]] = {
    "0 to 10": lambda share: 10 * share,
    "centred": family("gaussian").quantile,
    "lognormal": lambda share: np.exp(family("gaussian").quantile(share)),
}
# Rows, predictors, their shape, and how many samples.
DESIGNS = [
    *((30, 1, shape, 2000) for shape in SHAPES_OF_X),
    (30, 3, "0 to 10", 1000),
    (60, 1, "0 to 10", 2000),
    (60, 10, "0 to 10", 200),
    (300, 1, "0 to 10", 1000),
    (3000, 1, "0 to 10", 400),
]
PREDICTED_SAMPLES, NEW_POINTS = 300, 200


def coefficients(noise: Noise, true: str, n: int, k: int, shape: str, samples: int) -> str:
    draws = Draws(2027)
    x = SHAPES_OF_X[shape](draws.uniform(n, k))
    covered = intervals(x, TRUE_NOISE[true](draws.uniform(samples, n)), noise).covers(0.0)
    return f"{100 * covered[:, 0].mean():.1f}/{100 * covered[:, 1:].mean():.1f}"


def predictions(noise: Noise, true: str, n: int) -> str:
    x, shares = np.linspace(0, 10, n), []
    for errors in TRUE_NOISE[true](Draws(2027).uniform(PREDICTED_SAMPLES, n + NEW_POINTS)):
        found = prediction(x, errors[:n], 8, noise)
        shares.append([found.mean.covers(0.0).mean(), found.new_point.covers(errors[n:]).mean()])
    return "/".join(f"{100 * share:.1f}" for share in np.mean(shares, axis=0))


def main() -> None:
    robust = [noise for noise in FAMILIES.values() if not noise.follows_rss]
    heading = [f"{true:>10}" for true in TRUE_NOISE]
    print(f"{'Intercept/slopes, %':<32}", *heading)
    for noise, (n, k, shape, samples) in itertools.product(robust, DESIGNS):
        cells = (f"{coefficients(noise, true, n, k, shape, samples):>10}" for true in TRUE_NOISE)
        print(f"{noise.label:<10}{n:>5} × {k:<3} {shape:<10}", *cells, flush=True)
    print(f"\n{'Line/new point at x = 8, %':<32}", *heading)
    for noise, n in itertools.product(robust, (30, 100)):
        print(f"{noise.label:<10}{n:>5}{'':17}", *(f"{predictions(noise, true, n):>10}" for true in TRUE_NOISE))
