"""What makes Octave behave as MATLAB does."""
