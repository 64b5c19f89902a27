"""The one tokeniser and sentence splitter."""
