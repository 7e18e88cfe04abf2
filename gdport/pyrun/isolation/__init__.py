"""Running the port in a confined child process."""
