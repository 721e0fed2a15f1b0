# An entry is one wording, a list to vary among, or styles: long (new players), normal,
# short (practised players), brief (on request), little (small children) and untimed (where
# another program does the speaking, and there are no sounds).
# Double quotes mark a phrase that can be said at that very moment. Tests hold us to it.
nudge:
  - Pardon?
  - Sorry, once more?
  - I missed that. Again?
not_now:
  - "I heard: {heard}. That doesn't fit here."
  - "{heard}? Not just now."
example:
  - You could say "{example}".
  - Try saying "{example}".
  - Here's one that works. Say "{example}".
example_yes_no:
  - Just say "yes" or "no".
  - I need a "yes" or a "no".
once_more: [Here is the question again., Let me ask again.]
offer:
  - Shall I {action}? Say "yes" or "no".
  - Let me help. Shall I {action}? Yes or no?
  - Would you like me to {action}? Yes or no?
did_you_say:
  - "Did you say: {heard}?"
  - "I think I heard: {heard}. Yes or no?"
did_you_mean:
  - "Do you mean: {heard}?"
  - "Is that: {heard}? Yes or no?"
taken_as_no: I can't make that out, so I'll take it as a no.
which_one: Which one?
which_of: That could be {names}. Which one?
one_at_a_time:
  - Two at once! Say it again.
  - One at a time, please. Again?
all_right: [All right., No problem.]
take_your_time: [Take your time., No hurry.]
still_there:
  - I'm still here. You could say "{example}", or "help".
  - Still thinking? Say "{example}", or ask for "help".
still_there_yes_no: I'm still here. You could say "yes", "no" or "help".
paused:
  normal: Paused. {saved} Say "continue" when you're ready.
  short: Paused. Say "continue".
paused_by_silence: It's gone quiet, so I'll pause. {saved} Say "continue" when you're back.
still_paused:
  - We're paused. Say "continue", or "quit".
  - Still paused. Say "continue" to play on.
carrying_on: [Off we go again., "Back to it!"]
saved: Your game is saved.
goodbye: "{saved} Goodbye!"
confirm_quit: Do you want to quit? Say "yes" or "no".
confirm_new_game: Leave this game and start a new one? Say "yes" or "no".
confirm_change: Start {game} afresh? {table} Say "yes" or "no".
confirm_switch: Shall we play {game} now? Say "yes" or "no".
only_turns: On this speaker, races are run in turns.
help_yes_no: "A yes or a no will do. {question}"
help_listening: Nothing to do but listen. To jump ahead, say "skip".
help_always:
  long: >-
    At any time you can say "repeat", "earlier", "rules", "where are we", "skip", "pause",
    "new game" or "quit". To change how I talk, say "speak faster", "speak slower", "louder",
    "quieter", "more detail", "less detail" or "change voice".
  normal: >-
    There's also "repeat", "earlier", "rules", "where are we", "skip", "pause", "speak faster",
    "speak slower", "louder", "quieter", "less detail", "new game" and "quit".
  untimed: At any time, say "repeat", "earlier", "rules", "where are we", "pause", "new game" or "quit".
  little: To hear it again, say "repeat". For a rest, say "pause".
help_keys: For the single keys, type "keys".
nothing_earlier: That's as far back as I remember.
no_game: No game has started yet. We're getting ready to play.
practising: We're only practising. The real game comes after this.
race_is_over: There's no race to stop just now.
turn: It's {player}'s turn.
not_your_turn:
  - It's {player}'s turn.
  - One moment, this one is for {player}.
not_playing: "{player} isn't in this game."
faster: Faster. {rate} words a minute.
slower: Slower. {rate} words a minute.
louder: "{what} is louder."
quieter: "{what} is quieter."
at_the_limit: That's as {how} as it goes.
detail_brief: Brief. Only what you need.
detail_normal: Normal detail.
detail_full: Full detail. I'll tell you everything.
captions_on: Captions on.
captions_off: Captions off.
new_voice: How do you like this voice?
only_voice: This is the only voice I have.
ask_the_speaker: The speaker sets how I sound. You can change that in its own settings.
without_both: "There's no microphone or speaker, so we'll play by keyboard and text: type what you would say, then Enter. {cause}"
without_mic: "I can't listen to a microphone, so we'll play by keyboard: type what you would say, then Enter. {cause}"
without_speaker: With no speaker or voice, I'll write what I would say. {cause}
alike: "{one} and {other} sound alike, so I may mix them up. Other words for one of them would help."
muted: I can't hear anything at all. Is the microphone switched off? Ask someone to turn it on.
own_microphone_muted: I can't hear anything from {player}'s microphone. Is it switched off?
too_far: You sound far away. Please come closer to me.
too_loud: It's too noisy for me to hear you. Please turn the TV or the music down, or come closer.
headphones: The microphone is open and will hear your screen reader, so headphones are best.
retold_so_far: That's as far as this game has got.
cannot_save_game: "I can't save this game: {cause}. We can still play on."
cannot_save_settings: "I can't save your settings: {cause}. We can still play on."
cannot_save_players: "I can't save names or results: {cause}. We can still play on."
not_saved: Sorry, I couldn't save this game.
usual_settings: I'll use the usual ones, and leave that file alone.
left_alone: It has been left as it is.
recording_stopped: "The recording has stopped: {cause}. We can still play on."
