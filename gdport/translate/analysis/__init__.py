"""What the source and its runs show about a function's variables."""
