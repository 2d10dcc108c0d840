"""Building C, C++ and Java with whatever the reader has installed."""
