"""What normalising takes from a token, kept as bits."""

CAPITAL = 1
"""It starts with a capital."""
HYPHENATED = 2
"""Only a hyphen stands between it and the token before."""
UNDERSCORED = 4
"""Only an underscore does, as in `work_mem`."""
