"""Translates each MATLAB statement and expression to Python syntax."""
