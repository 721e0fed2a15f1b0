"""Speech synthesis, its cache, and sound effects."""
