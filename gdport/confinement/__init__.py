"""Runs the user's code on a private view of the files, which is thrown away afterwards.

Octave's worker imports this package, so it uses only the standard library.
"""
