import numpy as np
import pytest
from scipy import stats

from core import family


@pytest.mark.parametrize("df", [1, 1.5, 4, 30, 1000, 1_000_000])
def test_student_t_quantiles_are_scipys_far_into_the_tails(df):
    tail = np.geomspace(2.0**-53, 0.49, 200)
    noise = family("student_t", df)
    assert noise.quantile(tail) == pytest.approx(stats.t.ppf(tail, df), rel=1e-11)
    assert noise.quantile(np.array([[0.5], [0.975]])) == pytest.approx(np.array([[0], [stats.t.ppf(0.975, df)]]))
