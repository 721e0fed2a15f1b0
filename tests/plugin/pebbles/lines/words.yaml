games:
  pebbles: Pebbles
