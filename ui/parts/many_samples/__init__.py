"""The parts of Many samples."""
