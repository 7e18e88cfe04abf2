"""Searching for an edit that mends the port, and proving it."""
