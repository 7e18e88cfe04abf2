"""Checking a translation against its original."""
