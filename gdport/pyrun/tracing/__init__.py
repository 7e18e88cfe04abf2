"""Recording the port's loops and statements as it runs."""
