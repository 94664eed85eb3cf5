"""The three modes, each in a folder, around the round that they share."""
