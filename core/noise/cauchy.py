"""Cauchy noise: Student t with one degree of freedom, whose tails are too heavy for a mean."""

import numpy as np

from ..arrays import Floats
from .base import DensityParts, Notation
from .student_t import StudentT

NOTATION = Notation(
    formula=r"-n\log(\pi\gamma) - \sum_i \log\left(1 + \frac{r_i^2}{\gamma^2}\right)",
    minimises=StudentT.notation.minimises,
    density=DensityParts(
        divisor="<mi>π</mi><mi>γ</mi>",
        weight="",
        cost="<mtext>log(</mtext><mn>1</mn><mo>+</mo><msup>{r}<mn>2</mn></msup><mtext>/</mtext>"
        "<msup><mi>γ</mi><mn>2</mn></msup><mtext>)</mtext>",
        costs="logs",
        power=0,
    ),
)


class Cauchy(StudentT):
    name = "cauchy"
    label = "Cauchy"
    order = 2
    symbol = "γ"
    notation = NOTATION
    takes_df = False

    def quantile(self, share: Floats) -> Floats:
        return np.tan(np.pi * (share - 0.5))


FAMILY = Cauchy(df=1.0)
