"""Tests the software and the sound equipment, and says how to cure each fault."""
