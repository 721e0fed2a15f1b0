fastest:
  - Stop! {player} is fastest, and wins {prize}!
  - And {player} is over the line! That's {prize}.
  - The flag is down! {player} takes the stage, and {prize}.
fastest_unpaid: Stop! {player} is fastest, but the stockpile is empty.
all_played: [All the cards are down!, And that's the finish line!]
begin:
  normal:
    - Let's go to the replay!
    - Here comes the replay!
    - Now, how did they do?
  brief: Replay.
coin:
  normal:
    - "{player} goes {way}. A coin!"
    - "{player} scoops up a coin."
    - "A coin for {player}, going {way}."
  little: "{player} gets a coin!"
coin_unpaid: "{player} earns a coin, but the stockpile is empty."
clear:
  - "{player} goes {way}. All clear."
  - "Open road for {player}."
  - "{player} sails through."
coins:
  normal:
    - "Coins roll in: {hauls}."
    - "Coins along the way: {hauls}."
    - "Fine driving! Coins: {hauls}."
    - "More coins: {hauls}."
  brief: "Coins: {hauls}."
  little: "Coins! {hauls}."
all_clear:
  - "{cards} cards on open road."
  - "A clean stretch of {cards} cards."
stockpile_empty: The stockpile has run out.
crash:
  normal:
    - "{player} goes {way}, into {thing}!"
    - "{player} hits {thing}!"
    - "Ouch! {player} clips {thing}."
    - "{player} meets {thing}, head on!"
    - "Look out, {player}! It's {thing}!"
  brief: "{player} hits {thing}."
  little: ["Bump! {player} bumps {thing}.", "Oops! {player} meets {thing}."]
slip:
  normal:
    - "{player} hits turbo on a banana, and spins out!"
    - "Turbo on a banana skin! {player} slides off!"
  little: "Whee! {player} slips on a banana."
cut_in: ["{rival} slipped in first!", "{rival} got there first, and changed the track!"]
costs_a_coin: That costs a coin.
nothing_to_lose: [No coin to lose., Lucky those pockets are empty.]
netted: ["{catcher}'s net catches the coin!", "The coin drops into {catcher}'s net!"]
power:
  - "{player} rolls {power}."
  - "It's {power} for {player}."
  - "{player} gets {power}!"
chose: "{player} picks {power}."
use_of_abs:
  normal: Now bananas can't hurt your turbo.
  little: No more slipping!
use_of_net:
  normal: It catches the coin from a rival's next crash.
  little: It catches a lost coin.
use_of_starter:
  normal: Keep it to start next, or for half a coin at the end.
  little: You go first!
die_coin: ["{player} rolls a coin!", "A lucky roll: a coin for {player}."]
rocket:
  - "{player} rolls the rocket! {victims} loses {lost}."
  - "{player}'s rocket! It costs {victims} {lost}."
rocket_tie: "{player} rolls the rocket! {victims} lose {lost} each."
rocket_harmless: "{player} rolls the rocket, but nobody has a coin to lose."
lead:
  normal:
    - "{player} takes the lead!"
    - "{player} is in front, on {coins}!"
    - "Now {player} leads!"
  brief: ""
after_stage:
  normal: ["After stage {stage}: {standings}.", "That's stage {stage}. Coins: {standings}."]
  little: "Let's count the coins. {standings}."
final:
  normal: "That's the finish! {starter} has the flag, for half a coin more. Final score: {standings}."
  little: "All done! Let's count. {standings}."
winner:
  normal: ["{winners} wins! What a race!", "The champion is {winners}!"]
  little: "{winners} wins! Well driven, everyone!"
winners: It's a tie! {winners} share the win!
