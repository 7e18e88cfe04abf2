"""Calls of MATLAB's own functions. Most are entries in `translate/tables`."""
