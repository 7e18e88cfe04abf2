"""Where the two sides first part, and which line of the port is to blame."""
