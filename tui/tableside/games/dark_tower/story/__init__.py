"""Each move in sentences."""
