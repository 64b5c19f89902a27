"""The term and the definition within a definitional sentence."""
