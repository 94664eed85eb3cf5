"""A turn with `pieces=screen`: marks, resource abilities and Rewards, applied exactly."""
