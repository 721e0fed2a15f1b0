"""Whisper tiny, held to a grammar."""
