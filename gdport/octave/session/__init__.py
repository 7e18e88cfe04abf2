"""A live Octave process, and the calls made to it."""
