"""One folder for each game: its ruleset models, state, moves, rules and scoring."""
