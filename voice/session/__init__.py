"""The one loop that joins the host to its sources of input, a voice and the disk."""
