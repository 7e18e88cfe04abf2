"""Finds and runs the catalogue's lessons."""

from gdport.explain.lookup import look_up
from gdport.explain.programs import Results, available_octave, run

__all__ = ["Results", "available_octave", "look_up", "run"]
