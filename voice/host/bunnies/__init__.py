"""Hosting Crash Test Bunnies."""
