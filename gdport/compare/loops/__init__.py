"""Pairing the two sides' loops, and comparing them iteration by iteration."""
