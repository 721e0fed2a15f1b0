begin:
  normal: >-
    Racers, let's test your engines! Any word can be your word for a card, in any language.
    Or say "skip".
  short: Engine test! Use any words you like, or say "skip".
  little: Let's test your engines! Say the words your own way. Or say "skip".
first: "{player}, say after me."
word: "{direction}!"
other_word: "For {direction}, {word}!"
again: Now shout it!
done:
  - Got you, {player}! That's your horn.
  - "{player} is on the grid, and that's your horn."
  - That horn is yours, {player}!
not_a_word: ["{player}, just this word.", "Your go, {player}."]
different: [Once more., One more time.]
another_racer: That sounded like {other}. Only {player}, please.
another_card: That's your word for {direction}. This card needs its own.
too_alike: >-
  {player}, you sound just like {other}! Would you like secret words of your own? Say "yes" or "no".
help: >-
  I'm learning each racer's five words. Say each one after me, or a word of your own for it.
  Or say "skip", and use your colours in the race.
by_colours: Anyone who hasn't signed in can go by colours instead.
never_mind: Never mind. The usual words will do.
# For a table that has to repeat many of its cards.
hard_to_hear: I'm missing a lot of your cards.
offer_sign_in: Shall we sign in again, in your racing voices? Say "yes" or "no".
offer_secret_words: Would you like secret words, so I can tell you apart? Say "yes" or "no".
offer_turns: Shall we start a new race, and take turns? Say "yes" or "no".
remembered: I remember your voices. If anyone is new, say "sign in".
no_need: There's no need. Signing in is for racers who use a microphone.
