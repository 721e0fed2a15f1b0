"""Tells a speaker by their voice alone, whatever the words: for `hear --enrol`."""
