"""Finding utterances, recognising them, and telling who spoke."""
