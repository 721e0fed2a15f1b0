"""Crash Test Bunnies: a race in three stages, judged in a replay."""
