"""Runs both sides, and again where the comparison leaves a doubt."""
