# Home Assistant's own voice says these, and its speaker listens only while a game is on.
# After the wake word it keeps "play ...", "resume" and "pause" for itself, so none is offered here.
no_game: To play, say "let's play Critter Cruise", or "let's play Crash Test Bunnies".
game_waits: You have a game of {game} to finish. Say "continue", or "new game".
or_afresh: To start afresh instead, say "new game".
other_saved: Your game of {game} is saved.
if_i_stop: If I stop listening, wake me and say "continue".
change_table: To change the game, say "two players", "add a robot" or "little ones".
wake_me: I won't listen until you wake the speaker.
play_again: For another game, wake the speaker and say "let's play again".
stop_listening: I'll stop listening for now. To play on, wake the speaker and say "continue".
unreadable: I couldn't read your saved game.
full: All my tables are taken, so I can't start another game. Please try again later.
fault: Sorry, something went wrong. Say "continue" to go on from your last move.
# A reply cannot be interrupted, so a long one loses the lines whose keys begin so, in this order.
garnish:
  - cruise.wet_feet
  - cruise.both_wet
  - commentary.all_played
  - commentary.turned_on
  - commentary.never_caught
  - commentary.dead_heat
  - cruise.storm
  - cruise.ending
  - bunnies.plays
  - bunnies.warmed_up
  - cruise.stepped
