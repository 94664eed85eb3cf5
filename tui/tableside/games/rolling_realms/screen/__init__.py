"""The three boards, and what they share."""
