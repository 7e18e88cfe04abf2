"""Code added to copies of the user's .m files, so that a run reports what it does."""
