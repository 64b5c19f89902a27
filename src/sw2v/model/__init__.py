"""Loading and querying a model."""
