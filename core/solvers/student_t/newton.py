"""The local maximum of the Student t likelihood from each of many starts at once, by Newton's method."""

import numpy as np

from ...arrays import Bools, Floats
from .likelihood import Likelihood

MOST_STEPS = 200
LAST_GAIN = 1e-8  # Near a peak each step squares the gain, so one this small leaves only rounding to win.
CLOSE_BEHIND = 0.5  # In units of the scale. Two peaks are further apart than this at some point.


def maximise(whole: Likelihood, starts: Floats, present: Bools) -> tuple[Floats, Floats, Bools]:
    """The ends, their log-likelihoods (−∞ if absent or following another), and which are true peaks."""
    ends, logliks, on_peak = starts.copy(), np.full(present.shape, -np.inf), present.copy()
    # Each candidate gets a likelihood to itself, so that it can drop out when it is done.
    owners, places = present.nonzero()
    likelihood, candidates = whole.of_responses(owners), starts[owners, places, None]
    loglik = likelihood.loglik(candidates)
    damping = np.ones(loglik.shape)
    for _ in range(MOST_STEPS):
        step, expected_gain, concave = likelihood.newton_step(candidates)
        candidates, loglik, overshot = _uphill(likelihood, candidates, loglik, step * damping[..., None])
        damping = np.where(overshot, damping / 4, np.minimum(1, damping * 4))

        at = owners, places
        ends[at], logliks[at], on_peak[at] = candidates[:, 0], loglik[:, 0], concave[:, 0]
        collapsed = whole.scale_is_free & (candidates[..., -1] <= likelihood.least_log_scale[:, None])
        done = ((expected_gain < LAST_GAIN) | (damping < 1e-6) | collapsed)[:, 0]
        if present.shape[1] > 1 and not done.all():
            # A candidate close behind another, on the cap of a peak, would only end where that one does.
            is_ahead = (logliks[owners] > loglik) & on_peak[owners]
            nearest = np.where(is_ahead, np.abs(ends[owners] - candidates).sum(axis=2), np.inf).argmin(axis=1)
            follows = is_ahead.any(axis=1) & _is_close(likelihood, candidates, ends[owners, nearest, None])
            logliks[owners[follows], places[follows]] = -np.inf
            done |= follows
        if done.all():
            break
        if done.any():
            going = ~done
            likelihood = likelihood.of_responses(going)
            owners, places = owners[going], places[going]
            candidates, loglik, damping = candidates[going], loglik[going], damping[going]
    return ends, logliks, on_peak


def _uphill(likelihood: Likelihood, candidates: Floats, loglik: Floats, step: Floats) -> tuple[Floats, Floats, Bools]:
    """After the step, or after an EM step where that one overshoots. With their log-likelihoods, and which did."""
    trial = likelihood.moved(candidates, step[..., :-1], step[..., -1])
    trial_loglik = likelihood.loglik(trial)
    overshot = trial_loglik < loglik - 1e-13 * (likelihood.rows.count + np.abs(loglik))
    if overshot.any():
        which = overshot[:, 0]
        overshooting = likelihood.of_responses(which)
        trial[which] = overshooting.em_step(candidates[which])
        trial_loglik[which] = overshooting.loglik(trial[which])
    return trial, trial_loglik, overshot


def _is_close(likelihood: Likelihood, candidates: Floats, leaders: Floats) -> Bools:
    """At every point, and in its scale."""
    gaps = (candidates - leaders)[:, 0]
    furthest = np.abs(likelihood.rows.fitted(gaps[:, :-1])).max(axis=1) * np.exp(-leaders[:, 0, -1])
    return np.maximum(furthest, np.abs(gaps[:, -1])) < CLOSE_BEHIND
