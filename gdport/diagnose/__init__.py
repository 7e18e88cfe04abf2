"""Finds the line, the cause and a fix for a difference that a check found. Nothing here can change a verdict."""
