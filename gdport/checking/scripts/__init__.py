"""A check of a script against its port."""
