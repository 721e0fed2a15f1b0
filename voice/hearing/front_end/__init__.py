"""From samples to utterances: noise, echo, neighbours, and where a voice begins and ends."""
