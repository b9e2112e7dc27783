"""The parts of Bigger models."""
