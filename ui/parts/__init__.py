"""The parts of lessons that are too long for one script."""
