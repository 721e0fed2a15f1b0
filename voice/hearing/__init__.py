"""Finding utterances and race words, and telling who spoke."""
