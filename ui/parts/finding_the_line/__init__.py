"""The parts of Finding the line."""
