"""What `pieces=screen` adds: conquests, redeployment and markers on the map."""
