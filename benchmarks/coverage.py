"""How often the robust fits' 95% intervals hold the truth, under noise that is not their own. Not a timing."""

import itertools
from collections.abc import Callable

import numpy as np

from core import FAMILIES, Noise, family, fit
from core.arrays import Floats
from core.draws import Draws
from core.inference import Inference, intervals, prediction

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
# The noise's scale, from the first predictor and its median.
SPREADS: dict[str, Callable[[Floats, float], Floats]] = {
    "∝ x": lambda x, _: x,
    "∝ x²": lambda x, _: x**2,
    "∝ 2 + x": lambda x, _: 2 + x,
    "falling": lambda x, _: 1 / (0.5 + x),
    "V": lambda x, middle: 0.1 + np.abs(x - middle),
}
UNEQUAL_DESIGNS = [(n, k, shape) for n, k in ((30, 1), (200, 1), (200, 4)) for shape in ("0 to 10", "lognormal")]
UNEQUAL_NOISE, UNEQUAL_SAMPLES = ("gaussian", "cauchy", "uniform"), 400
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


def unequal_coefficients(noise: Noise, spread: str, n: int, k: int, shape: str) -> str:
    """The least, over the coefficients and the true noises."""
    draws = Draws(2027)
    x = SHAPES_OF_X[shape](draws.uniform(n, k))
    scales = SPREADS[spread](x[:, 0], float(np.median(x[:, 0])))
    samples = (scales * TRUE_NOISE[true](draws.uniform(UNEQUAL_SAMPLES, n)) for true in UNEQUAL_NOISE)
    return f"{100 * min(intervals(x, y, noise).covers(0.0).mean(axis=0).min() for y in samples):.1f}"


def unequal_predictions(noise: Noise, spread: str, n: int, shape: str) -> str:
    """As Your data gives them, under Gaussian noise. The least, over x's 3rd, 50th and 97th percentiles."""
    draws, shares = Draws(2027), []
    new = SHAPES_OF_X[shape](np.array([0.03, 0.5, 0.97]))
    for _ in range(PREDICTED_SAMPLES):
        x = SHAPES_OF_X[shape](draws.uniform(n))
        y = SPREADS[spread](x, new[1]) * family("gaussian").sample(draws, n)
        found = Inference.of(fit(x, y, noise), x).allowing_for_spread().prediction(new)
        points = SPREADS[spread](new, new[1]) * family("gaussian").sample(draws, NEW_POINTS, len(new))
        shares.append([found.mean.covers(0.0), found.new_point.covers(points).mean(axis=0)])
    return "/".join(f"{100 * share:.1f}" for share in np.mean(shares, axis=0).min(axis=1))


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

    heading = [f"{spread:>10}" for spread in SPREADS]
    print(f"\n{'Unequal spread: coefficients, %':<32}", *heading)
    for noise, (n, k, shape) in itertools.product(robust, UNEQUAL_DESIGNS):
        cells = (f"{unequal_coefficients(noise, spread, n, k, shape):>10}" for spread in SPREADS)
        print(f"{noise.label:<10}{n:>5} × {k:<3} {shape:<10}", *cells, flush=True)
    print(f"\n{'Unequal spread: line/new point':<32}", *heading)
    for noise, n, shape in itertools.product(FAMILIES.values(), (30, 200), ("0 to 10", "lognormal")):
        cells = (f"{unequal_predictions(noise, spread, n, shape):>10}" for spread in SPREADS)
        print(f"{noise.label:<10}{n:>5}{'':7}{shape:<10}", *cells, flush=True)
