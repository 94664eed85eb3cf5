"""Return to Dark Tower with Expeditions."""
