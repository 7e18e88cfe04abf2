"""Capturing what the port prints and plots."""
