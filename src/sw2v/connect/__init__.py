"""Links from mentions in the corpus to senses."""
