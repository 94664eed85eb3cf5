"""Beyond the Realmiverse."""
