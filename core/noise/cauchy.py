"""Cauchy noise: Student t with one degree of freedom, whose tails are too heavy for a mean."""

import numpy as np

from ..arrays import Floats
from .student_t import StudentT


class Cauchy(StudentT):
    name = "cauchy"
    label = "Cauchy"
    order = 2
    symbol = "γ"
    formula = r"-n\log(\pi\gamma) - \sum_i \log\left(1 + \frac{r_i^2}{\gamma^2}\right)"
    takes_df = False

    def quantile(self, share: Floats) -> Floats:
        return np.tan(np.pi * (share - 0.5))


FAMILY = Cauchy(df=1.0)
