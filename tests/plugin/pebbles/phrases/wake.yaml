lists:
  game:
    values: [pebbles]
