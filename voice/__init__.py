"""Everything that listens, speaks, keeps time or touches a file."""
