"""The rules of both games, the arbiter and bots. No I/O, no clock, no English."""
