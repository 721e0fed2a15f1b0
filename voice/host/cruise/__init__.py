"""Hosting Critter Cruise."""
