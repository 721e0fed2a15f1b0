"""Decodes a race's sound as a mixture of each player's own five words."""
