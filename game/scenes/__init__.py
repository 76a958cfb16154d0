"""The screens of the game: intents in, drawing out."""
