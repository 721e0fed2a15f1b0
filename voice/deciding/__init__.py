"""One way from words to a decision: candidates, one scorer and one policy."""
