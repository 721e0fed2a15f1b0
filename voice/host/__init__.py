"""The conversation: commands and time in, lines to say out. No audio, no I/O."""
