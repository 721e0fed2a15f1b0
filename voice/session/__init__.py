"""The loops that join the host to ears, a voice, a keyboard and the disk."""
