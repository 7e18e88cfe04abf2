"""Defines the record of a run (a trace), in terms that both languages share."""
