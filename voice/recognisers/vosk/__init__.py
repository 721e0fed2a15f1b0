"""Vosk, with a model of the user's language."""
