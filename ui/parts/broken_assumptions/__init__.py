"""The parts of Broken assumptions."""
