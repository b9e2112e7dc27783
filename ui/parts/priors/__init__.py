"""The parts of Priors."""
