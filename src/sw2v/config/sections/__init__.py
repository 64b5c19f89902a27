"""One module for each section of the config. Field docstrings become the reference."""
