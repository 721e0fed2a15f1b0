# For `playbyear web`.
suggest: "A browser can be the microphone and the speaker instead. Run: playbyear web."
without_mic: "I can't listen, so play by touch, or type what you would say. {cause}"
phone_seated: "{player} has a phone."
phone_away: "{player}'s phone is off."
phone_back: "{player}'s phone is back."
invitation: >-
  In the phone's browser, go to {address}. Then give the code: {code}. Once more, the code is {code}.
spelling: {.: dot, ":": colon}
