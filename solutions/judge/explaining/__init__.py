"""Where a wrong program goes wrong: the first checkpoint of the rules that its state misses."""
