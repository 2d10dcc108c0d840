"""The language in which a problem declares its input."""
