"""The testers' bench: recorded audio in, a verdict out."""
