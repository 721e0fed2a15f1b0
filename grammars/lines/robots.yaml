# The leading robot of each rung, by its skill. words.yaml has their names.
hello_easy:
  normal: ["{robot} has only just learned to steer.", "{robot} has brought a picnic, and is in no hurry."]
  little: ""
  short: ""
  brief: ""
hello_normal:
  normal: ["{robot} has studied the map all night.", "{robot} has polished every bolt, twice."]
  short: ""
  brief: ""
hello_hard:
  normal: ["{robot} has already made room for the cup.", "{robot} says to enjoy the view from behind."]
  short: ""
  brief: ""
crash_easy: ["{robot} says sorry to everybody.", "{robot} was waving at a butterfly."]
crash_normal: ["{robot} says that wasn't on the map.", "{robot} is writing a letter of complaint."]
crash_hard: ["{robot} claims it was on purpose.", "{robot} blames the tyres."]
wins_easy: "{robot} is more surprised than anyone."
wins_normal: "{robot} says it was all in the planning."
wins_hard: "{robot} is signing autographs already."
loses_easy: "{robot} claps so hard that a wheel falls off."
loses_normal: "{robot} is checking the sums again."
loses_hard: "{robot} has never been beaten before, and needs a lie down."
challenge: '{robot} has heard about you, and wants a race. To take it on, say "again but harder".'
challenge_more: 'Too quick for one robot! For another, say "again but harder".'
hello_boss: "{robot} has planned every card."
crash_boss: "{robot} had allowed for that."
wins_boss: "{robot} had written the result down beforehand."
loses_boss: "{robot} bows."
