"""The report and explorer pages."""
