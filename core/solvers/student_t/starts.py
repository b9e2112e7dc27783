"""The lines from which the Student t search sets out."""

import numpy as np

from ...arrays import Floats, Ints
from ...draws import Draws
from .likelihood import Likelihood
from .ranking import picked

QUICK_SETS = 10  # For each predictor.
FEWEST_KEPT = 20
JUDGING_ROWS = 100
MOST_SPLIT_COLUMNS = 12


def set_count(p: int, quick: bool) -> int:
    """How many sets of p points to draw lines through."""
    # With more predictors, fewer sets of points are free of outliers. With very many none is, and each start is dear.
    full = min(50 * 2**p, 1000, max(20, 1_000_000 // p**2))
    return min(full, QUICK_SETS * max(1, p - 1)) if quick else full


def kept_count(sets: int, n: int, p: int) -> int:
    """Few rows make many peaks by chance, and are cheap to search. Many rows, or one predictor, make few."""
    return min(sets, max(FEWEST_KEPT, (5 if p == 2 else 20) * sets // n))


def starts(sample: Likelihood, subsets: Ints, least_squares: Floats, quick: bool) -> Floats:
    """For each of m responses, s lines: m×s×p."""
    flat = np.zeros_like(least_squares)  # At the median, where most of the responses may be tied.
    lines = [least_squares[:, None], flat[:, None], _closest(sample, lines_through(sample, subsets))]
    return np.hstack(lines if quick else [*lines, _on_halves(sample, least_squares)])


def lines_through(sample: Likelihood, subsets: Ints) -> Floats:
    """For each response, the line through each subset's points: m×s×p."""
    lines = np.linalg.solve(sample.rows.matrix[subsets], sample.responses.T[subsets])
    return np.asarray(lines.transpose(2, 0, 1), dtype=float)


def _closest(sample: Likelihood, lines: Floats) -> Floats:
    """The lines that pass closest to a third of the points, as one does whose own points all belong to one peak."""
    n, p = sample.rows.matrix.shape
    kept = kept_count(lines.shape[1], n, p)
    if kept == lines.shape[1] or not sample.scale_is_free:
        return lines
    judges = sample if n <= JUDGING_ROWS + p else sample.of_rows(Draws(2).subset(n, JUDGING_ROWS + p))
    distances = judges.distances(lines)
    rank = p + (distances.shape[2] - p) // 3
    distances.partition(rank)
    # On tied data many sets give one line. Its copies must not crowd out another, which may leave no maximum.
    # The mean distance breaks ties, so that copies come together.
    ranked = picked(lines, (distances[..., rank] + 1e-4 * distances.mean(axis=2)).argsort(axis=1))
    is_copy = (np.abs(np.diff(ranked, axis=1, prepend=np.inf)) < 1e-9).all(axis=2)
    return picked(ranked, is_copy.argsort(axis=1, kind="stable")[:, :kept])


def _on_halves(sample: Likelihood, least_squares: Floats) -> Floats:
    """Least squares on half of the rows, split in each way that may leave a cluster of outliers out.

    After Peña and Yohai (1999). With many predictors these do what a thousand random sets cannot.
    """
    matrix, responses = sample.rows.matrix, sample.responses[:, None]
    residuals = sample.residuals(least_squares[:, None])
    by_x = np.vstack([matrix.T[1 : MOST_SPLIT_COLUMNS + 1], np.vecdot(matrix, matrix)])
    keys = np.hstack([by_x[None].repeat(len(responses), axis=0), responses, residuals, np.abs(residuals)])
    middle = (len(matrix) - 1) // 2
    lower = keys <= np.partition(keys, middle)[..., middle, None]
    halves = np.hstack([lower, ~lower], dtype=float)
    gram = sample.rows.gram(halves)
    diagonal = np.einsum("msii->msi", gram)
    diagonal += 1e-12 * (1 + diagonal)  # A half may miss a whole category.
    return np.asarray(np.linalg.solve(gram, sample.rows.moment(halves * responses)[..., None])[..., 0], dtype=float)
