"""Home Assistant's route: a Wyoming service that plays a turn for each line of text."""
