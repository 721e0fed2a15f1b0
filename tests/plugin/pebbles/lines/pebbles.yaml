turn: "{left} to go. {player}?"
help: Say "take one" or "take two".
won: "{player} takes the last pebble, and wins!"
rules: Take one pebble or two. Whoever takes the last wins.
help_questions: ""
other_game: That's a question for another game.
