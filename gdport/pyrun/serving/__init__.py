"""Serves values of the reference to the port: the port gets them in place of its own, and goes on from there."""
