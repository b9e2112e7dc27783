"""The parts of Beyond lines."""
