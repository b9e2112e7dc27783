"""The numerical methods behind the noise families. Each works on many responses at once."""
