"""Straight lines and planes by maximum likelihood, under a choice of noise."""

from .problem import DataProblem

__all__ = ["DataProblem"]
