"""Matching and editing Python source text."""
