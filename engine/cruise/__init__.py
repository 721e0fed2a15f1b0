"""Critter Cruise: a cooperative memory game."""
