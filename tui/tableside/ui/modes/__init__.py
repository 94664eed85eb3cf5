"""One module for each mode, named after its id, with the centre of its screen as `BOARD`."""
