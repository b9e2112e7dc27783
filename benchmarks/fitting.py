"""core.fit beside statsmodels on the same heavy-tailed data."""

import contextlib
import io
import timeit
import warnings
from collections.abc import Callable
from functools import partial

import numpy as np
import statsmodels.api as sm
from statsmodels.miscmodels.tmodel import TLinearModel

from core import fit
from core.arrays import Floats

PEERS: dict[str, tuple[str, Callable[[Floats, Floats], object]]] = {
    "gaussian": ("OLS", lambda design, y: sm.OLS(y, design).fit().bse),
    "laplace": ("QuantReg", lambda design, y: sm.QuantReg(y, design).fit(q=0.5)),
    "cauchy": ("TLinearModel", lambda design, y: TLinearModel(y, design, fix_df=1).fit(method="bfgs", disp=False)),
}


def seconds(work: Callable[[], object]) -> float:
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        first = timeit.timeit(work, number=1)
        return min(timeit.repeat(work, number=1, repeat=max(1, min(50, int(0.5 / first)))))


def main() -> None:
    random = np.random.default_rng(2027)
    print("Noise     Rows  Predictors   Ours, ms  Peer          Peer ÷ ours")
    for noise, (name, peer) in PEERS.items():
        for n, k in ((30, 1), (500, 1), (500, 10), (100_000, 1), (100_000, 10)):
            x = random.lognormal(size=(n, k))
            y = x.sum(axis=1) + random.standard_t(2, n)
            ours, theirs = seconds(partial(fit, x, y, noise)), seconds(partial(peer, sm.add_constant(x), y))
            print(f"{noise:<8} {n:>7,} {k:>9} {1000 * ours:>10.2f}  {name:<13} {theirs / ours:>11.1f}")
