# Each wording is one sentence where it can be, and the narrator avoids one that it has used in this
# game with the same fields. tests/voice/games/bunnies/test_broadcast.py checks what each key claims.
fastest:
  - "{player} is first over the line, and wins {prize}!"
  - "And {player} is home, for {prize}!"
  - "The flag is down, and {player} takes the stage, with {prize}!"
  - "{player} crosses the line with ears flying, for {prize}!"
  - "Chequered flag for {player}, and {prize}!"
  - "{player} gets there first, and pockets {prize}!"
  - "Nobody can catch {player}, who earns {prize}!"
fastest_unpaid: "{player} is fastest, but the stockpile is empty."
all_played: [All the cards are down!, And that's the finish line!, The last card is in!]
begin:
  normal:
    - Here's the replay, {scenery}!
    - Let's see that again, {scenery}!
    - And they're off, {scenery}!
    - "Wind back the tape, {scenery}!"
    - "Now in slow motion, {scenery}!"
    - "Hold on to your ears, {scenery}!"
    - "Here's how it went, {scenery}!"
  brief: Replay, stage {stage}.
chase:
  normal:
    - "{leader} leads, with {chaser} in pursuit, {gap} behind."
    - "{chaser} has {gap} to make up on {leader}."
    - "{leader} is {gap} clear of {chaser}."
    - "{leader} can see {chaser} in the mirror, {gap} back."
    - "Can {chaser} find {gap}, and catch {leader}?"
    - "{chaser} is eating {leader}'s dust, {gap} adrift."
  brief: ""
level:
  normal: ["{players} are side by side in front.", "Out in front, nothing separates {players}."]
  brief: ""

# A quiet card. `thing` stood in another lane; in a near miss, `other` stood in the third.
dodge_coin:
  - "{thing} ahead, but {player} nips past for a coin!"
  - "{player} swerves round {thing}, and grabs a coin!"
  - "Watch out for {thing}, as {player} slips by with a coin!"
  - "{player} leaves {thing} in the dust, a coin richer!"
  - "A coin for {player}, a whisker from {thing}!"
  - "{player} waves at {thing}, and scoops a coin!"
  - "Two wheels round {thing}, and a coin for {player}!"
  - "{player} gives {thing} a toot, and takes the coin!"
  - "Cheeky {player} pinches a coin from beside {thing}!"
  - "{player} hops round {thing}, with a coin in one paw!"
  - "Ears flat, {player} darts by {thing} for a coin!"
  - "{player} ignores {thing}, and goes for gold!"
dodge:
  - "{thing} ahead, and {player} steers clear!"
  - "{player} whistles past {thing}."
  - "Neat work by {player}, round {thing}."
  - "{player} spots {thing} just in time!"
  - "{player} tiptoes round {thing}."
  - "No thank you, says {player} to {thing}."
  - "{player} gives {thing} plenty of room."
  - "{player} is past {thing} in a blur of fur!"
near_miss:
  - "So close, as {player} squeezes past {thing} and {other} for a coin!"
  - "With {thing} and {other} in the road, {player} finds the one gap, and a coin!"
  - "{player} misses {thing} by a hair, and {other} too, for a coin!"
  - "{player} threads the needle, by {thing} and {other}, for a coin!"
  - "Breathe in, {player}, past {thing} and {other}, to a coin!"
  - "Neither {thing} nor {other} can keep {player} from that coin!"
streak:
  - "{player} is flying, with {coins} on this stretch."
  - "That stretch brings {player} {coins}."
  - "{player} keeps collecting: {coins} there."
  - "What a run by {player}, worth {coins}!"
  - "In go {coins} for {player}."
  - "{player}'s pockets jingle with {coins} more."
  - "{player} hoovers up {coins}."
  - "Clink, clink, {coins} for {player}!"
  - "{player} bags {coins} on the trot."
coin:
  normal:
    - "{player} goes {way} for a coin!"
    - "{player} scoops up a coin."
    - "A coin for {player}, going {way}."
    - "{player} steers {way}, and pockets a coin."
  little: ["{player} gets a coin!", "A coin for {player}!", "{player} finds a coin!"]
coin_unpaid:
  - "{player} earns a coin, but the stockpile is empty."
  - "No coin is left for {player}."
  - "{player} finds the stockpile bare."
clear:
  - "{player} goes {way}, and it's clear."
  - "Open road for {player}."
  - "{player} sails through."
  - "{player} has the road to themselves, going {way}."
coins: ["Coins: {hauls}.", "More coins: {hauls}.", "Then coins: {hauls}."]
stockpile_empty: The stockpile has run out.

crash:
  normal:
    - "{player} goes {way}, into {thing}!"
    - "{player} hits {thing}!"
    - "Ouch, {player} clips {thing}!"
    - "{player} meets {thing}, head on!"
    - "Look out, {player}, it's {thing}!"
    - "Bang goes {player}, into {thing}!"
    - "Whiskers everywhere, as {player} finds {thing}!"
    - "{player} parks in {thing}!"
    - "{player} says a loud hello to {thing}!"
    - "Oh dear, {player} forgot about {thing}!"
    - "{player} bounces off {thing}!"
    - "There goes a hubcap, as {player} hits {thing}!"
    - "{player} and {thing} want the same lane!"
    - "Ears over tail goes {player}, thanks to {thing}!"
  brief: ["{player} hits {thing}.", "{player} clips {thing}.", "{player} rams {thing}."]
  little: ["Bump, {player} bumps {thing}!", "Oops, {player} meets {thing}!"]
slip:
  normal:
    - "{player} hits turbo on a banana, and spins out!"
    - "Turbo on a banana skin, and {player} slides off!"
    - "A banana sends {player}'s turbo into the hedge!"
    - "Whoosh, slip, splat: {player} finds the banana!"
    - "{player}'s turbo makes a banana split!"
  little: "Whee! {player} slips on a banana."
cut_in:
  - "{rival} slipped in first, ahead of {player}!"
  - "{rival} got there first, and changed {player}'s track!"
  - "First {rival} cuts in on {player}!"
  - "{player} is pipped, as {rival} dives in first!"
  - "{rival} nips in first, under {player}'s nose!"
costs_a_coin: That costs a coin.
nothing_to_lose:
  - "{player} has no coin to lose."
  - "Lucky {player}'s pockets are empty."
  - "That can't cost {player} anything."
  - "No coin, so no harm done to {player}."
netted:
  - "{catcher}'s net catches {player}'s coin!"
  - "{player}'s coin drops into {catcher}'s net!"
power:
  - "{player} rolls {power}."
  - "It's {power} for {player}."
  - "{player} gets {power}!"
  - "The dice gives {player} {power}."
  - "The dice tumbles, and {player} has {power}!"
  - "Up comes {power} for {player}."
power_taken:
  - "{player} snatches {power} from {loser}!"
  - "{loser} loses {power} to {player}!"
  - "{player} takes {power} off {loser}."
  - "Sorry, {loser}, {player} has {power} now!"
  - "{player} swipes {power} from {loser}!"
power_kept:
  - "{player} hangs on to {power}."
  - "{player} has {power} already, and keeps it that way."
  - "No change, as {power} stays with {player}."
chose: ["{player} picks {power}.", "{player} chooses {power}.", "{player} opts for {power}."]
use_of_abs:
  normal: Now bananas can't hurt your turbo.
  little: No more slipping!
use_of_net:
  normal: It catches the coin from a rival's next crash.
  little: It catches a lost coin.
use_of_starter:
  normal: Keep it to start next, or for half a coin at the end.
  little: You go first!
die_coin:
  - "{player} rolls a coin!"
  - "A lucky roll, and a coin for {player}."
  - "The dice pays {player} a coin."
rocket:
  - "{player} rolls the rocket, and {victims} loses {lost}!"
  - "{player}'s rocket costs {victims} {lost}!"
  - "Boom, {player}'s rocket takes {lost} off {victims}!"
  - "Up goes {player}'s rocket, and down {lost} goes {victims}!"
  - "{player}'s rocket singes {victims}'s whiskers, for {lost}!"
rocket_backfires:
  - "{player} rolls the rocket, and it backfires, for {lost}!"
  - "The rocket goes for the leader, and that's {player}, who drops {lost}!"
  - "Oops, {player}'s own rocket comes back for {lost}!"
rocket_tie:
  - "{player} rolls the rocket, and {victims} lose {lost} each!"
  - "{player}'s rocket takes {lost} each off {victims}!"
rocket_harmless: "{player} rolls the rocket, but nobody has a coin to lose."
lead:
  normal:
    - "{player} takes the lead, on {coins}!"
    - "{player} is in front, on {coins}!"
    - "Now {player} leads, with {chaser} chasing!"
    - "{player} pulls ahead of {chaser}!"
    - "Make way, {player} leads on {coins}!"
    - "{player} noses past {chaser}!"
    - "Top bunny is {player}, on {coins}!"
    - "{chaser} sees only the tail of {player}!"
  brief: ""

# What last put the stage's leader in front.
turned_on_coin:
  - "The turning point was {player}'s coin beside {thing}."
  - "It all turned when {player} got past {thing}."
turned_on_luck: ["The turning point was {player}'s lucky coin.", "One coin turned it {player}'s way."]
turned_on_crash:
  - "The turning point was {player} meeting {thing}, which let {leader} through."
  - "{leader} can thank {thing}, for stopping {player}."
turned_on_rocket:
  - "The turning point was {player}'s rocket, which cleared the way for {leader}."
  - "{leader} owes the lead to {player}'s rocket."
never_caught:
  - "{leader} was never caught."
  - "Nobody could get level with {leader}."
  - "{leader} led all the way."
  - "{leader} never looked back."
  - "The others saw only {leader}'s tail."
  - "{leader} stayed in front from start to finish."
dead_heat: ["{players} finish it neck and neck.", "It ends level between {players}."]

after_stage:
  normal: ["After stage {stage}: {standings}.", "That's stage {stage}, and the coins are: {standings}."]
  little: "Let's count the coins: {standings}."
final:
  normal: "That's the finish! {starter} has the flag, for half a coin more. Final score: {standings}."
  little: "All done! Let's count. {standings}."
  untimed: "Final score, with half a coin for {starter}'s flag: {standings}."
winner:
  normal: ["{winners} wins! What a race!", "The champion is {winners}!", "The golden carrot goes to {winners}!", "Three cheers for {winners}, the winner!", "{winners} wins, and the crowd goes wild!", "Victory for {winners}!"]
  little: "{winners} wins! Well driven, everyone!"
winners: It's a tie! {winners} share the win!
