"""Searches for an edit that makes the port match, and proves it on other inputs."""
