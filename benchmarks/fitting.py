"""core.fit beside statsmodels and HiGHS on the same data, and how its cost grows with the rows."""

import itertools
import tracemalloc
from collections.abc import Callable
from functools import partial

import numpy as np
import statsmodels.api as sm
from scipy.optimize import linprog
from statsmodels.miscmodels.tmodel import TLinearModel

from core import fit
from core.arrays import Floats

from .timing import seconds

PEERS: dict[str, tuple[str, Callable[[Floats, Floats], object]]] = {
    "gaussian": ("OLS", lambda design, y: sm.OLS(y, design).fit().bse),
    "laplace": ("QuantReg", lambda design, y: sm.QuantReg(y, design).fit(q=0.5)),
    "cauchy": ("TLinearModel", lambda design, y: TLinearModel(y, design, fix_df=1).fit(method="bfgs", disp=False)),
}
KINDS = ("heavy tails", "ties", "leverage")
SEEDS = range(7001, 7006)  # How many steps a fit takes, ours or a peer's, depends on the draw.
MOST_HIGHS_ROWS = 5000  # Beyond this it is far behind QuantReg, and would take most of the run.


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def sample(n: int, k: int, kind: str = KINDS[0], seed: int = SEEDS[0]) -> tuple[Floats, Floats]:
    random = np.random.default_rng(seed)
    x = random.lognormal(size=(n, k)) if kind == "heavy tails" else 2 * random.normal(size=(n, k))
    y = x.sum(axis=1) + random.standard_t(2, n)
    if kind == "leverage":
        x[: n // 10, 0] += 20
    return (x.round(), y.round()) if kind == "ties" else (x, y)


def highs(design: Floats, y: Floats) -> object:
    """The dual of least absolute deviations, which is the quicker form to solve."""
    return linprog(-y, A_eq=design.T, b_eq=np.zeros(design.shape[1]), bounds=(-1, 1))


def times(noise: str, x: Floats, y: Floats) -> tuple[float, float]:
    """Ours, and the peer's."""
    design = sm.add_constant(x)
    ours, theirs = seconds(partial(fit, x, y, noise)), seconds(partial(PEERS[noise][1], design, y))
    if noise == "laplace" and len(y) <= MOST_HIGHS_ROWS:
        theirs = min(theirs, seconds(partial(highs, design, y)))
    return ours, theirs


def beside_peer(noise: str, n: int, k: int, kind: str) -> str:
    ours, theirs = np.transpose([times(noise, *sample(n, k, kind, seed)) for seed in SEEDS])
    return f"{1000 * np.median(ours):>9.2f} {np.median(theirs / ours):>5.1f}× ({min(theirs / ours):>4.1f})"


def cost(noise: str, n: int, k: int) -> Floats:
    """Median seconds and bytes."""
    runs = (partial(fit, *sample(n, k, seed=seed), noise) for seed in SEEDS)
    return np.median([(seconds(run), peak_bytes(run)) for run in runs], axis=0)


def growth(noise: str, k: int) -> str:
    small, large = cost(noise, 100_000, k), cost(noise, 1_000_000, k)
    slower, larger = large / small
    return f"{1000 * large[0]:>6.0f} ms {slower:>5.1f}×{large[1] / 1e6:>6.0f} MB {larger:>5.1f}×"


def main() -> None:
    print(f"Our time in ms, and the peer's time ÷ ours: the median of {len(SEEDS)} draws (and the least).")
    print("For Laplace the peer is the faster of QuantReg and HiGHS.")
    for noise, (peer, _) in PEERS.items():
        print(f"\n{f'{noise}, {peer}':<22}", *(f"{kind:>23}" for kind in KINDS))
        for n, k in itertools.product((30, 500, 5000, 100_000), (1, 10)):
            print(f"{n:>15,} × {k:<4}", *(beside_peer(noise, n, k, kind) for kind in KINDS))
    print("\nTime and memory at 1,000,000 rows, and as multiples of those at 100,000.")
    for noise, k in itertools.product(PEERS, (1, 10)):
        print(f"{noise:>15} × {k:<4}", growth(noise, k))
