"""Rolling Realms with Risky Rewards, its Minigolf course and its Realmiverse campaign."""
