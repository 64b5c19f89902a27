"""Joint training of words and senses."""
