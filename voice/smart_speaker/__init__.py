"""The box as a smart speaker: no screen, no keyboard, and nobody to restart it."""
