"""From Python syntax to a formatted file."""
