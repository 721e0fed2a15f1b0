"""Speech recognisers: one utterance in, commands out."""
