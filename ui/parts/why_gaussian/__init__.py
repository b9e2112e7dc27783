"""The parts of Why Gaussian."""
