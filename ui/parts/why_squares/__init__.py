"""The parts of Why squares."""
