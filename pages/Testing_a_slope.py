"""Testing a slope: the two errors that a test can make, and the test that the likelihood itself suggests."""

from ui.frame import lesson, parts
from ui.parts.testing_a_slope import cut_offs, errors, ratio
from ui.pickers import pick_data

with lesson("Testing a slope") as heading:
    part = parts(heading, {"errors": "Two errors", "ratio": "Likelihood ratio", "cutoffs": "χ² or t?"})
    if part == "errors":
        errors.show()
    elif part == "ratio":
        with heading:
            data = pick_data()
        ratio.show(data)
    else:
        cut_offs.show()
