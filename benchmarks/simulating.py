"""10,000 small samples through fit_many, beside a loop over statsmodels."""

from functools import partial

import numpy as np
import statsmodels.api as sm

from core import family
from core.arrays import Floats
from core.draws import Draws
from core.fitting import fit_many

from .fitting import PEERS
from .timing import seconds

SAMPLES, ROWS = 10_000, 30
LOOPED = 300  # The loop runs on this many samples, and its time is scaled up.


def loop(noise: str, design: Floats, responses: Floats) -> None:
    for y in responses:
        PEERS[noise][1](design, y)


def main() -> None:
    x = np.linspace(0, 10, ROWS)
    print("Noise     Ours, ms  Peer          Peer, ms  Peer ÷ ours")
    for name, (peer, _) in PEERS.items():
        noise = family(name)
        responses = 1 + 2 * x + noise.sample(Draws(2027), SAMPLES, ROWS)
        ours = seconds(partial(fit_many, x, responses, noise, quick=True))
        theirs = seconds(partial(loop, name, sm.add_constant(x), responses[:LOOPED])) * SAMPLES / LOOPED
        print(f"{name:<9} {1000 * ours:>8.1f}  {peer:<13} {1000 * theirs:>8,.0f} {theirs / ours:>12.0f}")
