"""Turns Python syntax into a formatted file."""
