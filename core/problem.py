"""The one exception that the library raises for bad input."""


class DataProblem(ValueError):
    """Input that cannot be used. The message is a sentence for the learner that names the cause."""
