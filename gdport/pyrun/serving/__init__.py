"""Serving values of the reference to the port, to see what it does from there."""
