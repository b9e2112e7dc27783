"""The parts of Testing a slope."""
