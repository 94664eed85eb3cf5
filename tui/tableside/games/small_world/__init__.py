"""Small World with Power Pack 1."""
