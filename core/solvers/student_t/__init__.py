"""The global maximum of the Student t and Cauchy likelihoods. `search.py` is the way in."""
