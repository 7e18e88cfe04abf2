"""Finds where the reference and the port first differ, and which line of the port is to blame."""
