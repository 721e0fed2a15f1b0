"""Each game's side of the conversation."""
