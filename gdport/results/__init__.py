"""What a check or a run found, as plain data."""
