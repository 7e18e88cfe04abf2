"""What the two sides print, plot and write, set side by side."""
