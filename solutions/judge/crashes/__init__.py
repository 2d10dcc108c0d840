"""Where a program crashed, and what a compiler or a checked build can add to a failure."""
