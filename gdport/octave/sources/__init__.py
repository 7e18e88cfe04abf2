"""The user's .m files, and what their text shows."""
