# What carries over from one evening to the next: badges, the last result, times and the daily road.
badges:
  pit_crew: Pit Crew
  champion: Golden Carrot
  clean_wheels: Clean Wheels
  lightning: Lightning Paws
  daily_driver: Daily Driver
  boss_beater: Boss Beater
  sharp_ears: Sharp Ears
  deckhand: Deckhand
  dry_socks: Dry Socks
  admiral: Admiral
# Each completes "for ...".
reasons:
  pit_crew: finishing five races
  champion: winning ten races
  clean_wheels: a stage with no crash, in four games
  lightning: answering in about half a second, in three games
  daily_driver: driving the daily road on five days
  boss_beater: beating the boss
  sharp_ears: finding nearly every coin on the farm, three times
  deckhand: five voyages
  dry_socks: saving the animals with two splashes at most, three times
  admiral: crossing the ocean three times
new_badge:
  - "A badge for {players}: {badge}, for {reason}!"
  - "Pin it on, {players}: the {badge} badge, for {reason}!"
  - "The {badge} badge goes to {players}, for {reason}!"
has_badges: "{player} has {badges}."
no_badges: "{player} has no badge yet."
next_badge: "The nearest is {badge}, for {reason}: {to_go} to go."

race_won:
  - "Last time, {player} won by {coins}."
  - "{player} won last time, by {coins}."
  - "I remember last time: {player} won by {coins}."
race_tied: "Last time, {player} tied for first place."
race_lost:
  normal:
    - "Last time, {player} was {coins} behind the winner."
    - "{player} has {coins} to make up from last time."
  little:
    - "Last time, {player} drove all the way to the finish."
    - "I remember {player}'s car from last time."
voyage_won:
  - "Last time, everyone got aboard with {tiles} still dry."
  - "I remember last time: all aboard, with {tiles} to spare."
voyage_lost:
  - "Last time, the water won, with {animals} still waiting."
  - "Last time, you were {animals} short."
no_last_time: I don't remember a game of yours yet.
half_a_coin: half a coin

quickest:
  - "The quickest card was {player}'s, in {seconds}."
  - "Sharpest off the mark: {player}, in {seconds}."
  - "{player} got one card down in {seconds}."
  - "Nobody beat {player}'s card in {seconds}."
  - "The stopwatch gives {player} the quickest card, at {seconds}."
quickest_alone:
  - "Your quickest card took {seconds}."
  - "You got one card down in {seconds}."
  - "The stopwatch has your best card at {seconds}."
  - "Your sharpest answer came in {seconds}."
quickest_early:
  - "{player} found a safe lane before I had finished calling!"
  - "{player} didn't even wait for the end of the call!"
  - "{player} was steering while I was still talking!"
photo_finish:
  - "A photo finish! {winner} beat {rival} by {seconds}."
  - "Photo finish! Only {seconds} between {winner} and {rival}."
  - "By a whisker! {rival} was {seconds} behind {winner}."
  - "We needed the photo: {winner}, by {seconds} from {rival}."
seconds: "{amount} seconds"
reaction: "{player} usually answers in {usual}, and the quickest card took {quickest}."
reaction_early: "{player} usually answers in {usual}, and once before the call had ended."
no_reaction: I have no times for {player} yet. They come from a race against the clock.

daily: This is the daily road, the same for everyone today.
daily_leader: "The score to beat is {player}'s, with {coins}."
daily_board: "On today's road: {standings}."
daily_undriven: Nobody has driven today's road yet. To try it, say "daily road".

# A short replay.
short_quickest: "Quickest: {player}, {time}."
short_photo_finish: "Photo finish: {winner} by {time}."
stage_summary: "{player}: {coins}, {crashes}."
stage_crashes: "Crashes: {counts}."
stage_without_crashes: No crashes.
which_lane: "{player}'s turbo: {left}, {straight}, {right}."
which_power: "{player}, power-up?"
final_score: "Final score: {standings}."
brakes_now: "{player} has the brakes."
