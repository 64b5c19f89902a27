"""Users' documents, read into shards of tokens."""
