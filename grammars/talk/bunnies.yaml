# Ordinary talk in Crash Test Bunnies. common.yaml explains the format.
primer:
  - >-
    I'll take the left lane. No wait, use my turbo! Go straight ahead. Don't steer right.
    What's the score? Which cards have I got?
key_words:
  - turbo turbos boost lane straight steer coin coins dice cards brakes banana
  - penguin gorilla dinosaur elephant hedgehog pretzel caveman Grandma
  - sheep horse mouse piggy kitty horsey

rewrites:
  write: right
  rite: right
  wright: right
  strait: straight
  breaks: brakes
  turbot: turbo

opposites: {left: right}

dangling: [turn steer]

lists:
  lane: lane|side|road|one|card|way|track|path|turn|hand [lane|side|one|turn]
  direction:
    left: left|lefty|weft|yeft|leftie|leftwards|leftward|port [side]|louie|[the] opposite of right|(away|furthest|farthest) from the right
    right: right|righty|wight|rightie|rightwards|rightward|starboard [side]|[the] opposite of left|(away|furthest|farthest) from the left
    straight: |
      straight|stwaight|(straight|dead|right) ahead|straight (on|up|through|forward|forwards|down)|ahead|forward|forwards
      onward|onwards|[down|through|up] [the] (middle|centre)|straightforward
      (stay|stick|keep|staying|sticking|remain) (in|to|with|on) (my|this|the same|the|our) (lane|course|line) [i am in]
      (stay|staying) (where i am|put|in lane|on course)|(hold|keep) (my|the|this) (lane|line|course)|same lane
      (do not|no need to|not) (turn|steer|swerve) [at all]|(not|neither) left (or|nor|and not|not) right|no turns|(wheel|it|her) steady|steady as she goes|follow (my|your) nose
      [the] (middle|centre) of the road|[in] between (the two|them|left and right)|in between|like an arrow|in a line
      no (turning|steering)|do not (change|switch) (lane|lanes)|drive on|(keep going|carry on) (the same way|the way i am|as (i am|we are))|no swerving
      the way (i am|we are|my (car|bunny) is) [already] (pointing|facing|going|heading)|(hands off|do not (touch|move|turn)) the [steering] wheel|no (left|lefts) [and] no (right|rights)|neither (side|way)|keep going [straight] (as i am|like this)
    turbo: |
      turbo|turbos|turbo (boost|power|mode|time|speed|button|charge|booster|boosters)|boost|booster|boosters|nitro|boosting|zoom|zoomy
      (super|full|top|max|maximum|warp|light) (speed|power|throttle) [ahead]|(super|really|extra) fast|speed boost|floor it|punch it
      pedal to the metal|rocket (boost|power|speed|boosters)|blast off|[the] (rockets|afterburners|jets|thrusters)|hyperdrive|(step on|hit) (it|the gas)
      (put|puts) (my|your|the) foot down|foot to the floor|flat out|supercharge|tubo|turbie|lightning speed
      (rocket|speed|zoom|boost|power|nitro|go fast|go faster) (button|card)|rocket (mode|fuel|engine|engines)|like a rocket|(as fast as|faster than) (i can|possible|lightning|light|a rocket|a cheetah)|ludicrous speed|burn rubber|gun it|give it (everything|all) (you|we|i) have [got]|hyperspeed|overdrive|afterburner
  card: {left: "left|lefts", right: "right|rights", straight: "straight|straights", turbo: "turbo|turbos|boost|boosts"}
  head: {own: "lane|side|road|way|card|button|path"}
  steer: |
    go|going|turn|turning|steer|steering|drive|driving|move|moving|swerve|swerving|veer|head|heading|swing|bear|pull|dodge|hop
    hang a|take a|make a|do a|chuck a|shift|switch|slide|scoot|nip|cut|zip|keep|stay|hard|sharp|jump|swap|lean|drift|bank
  target: {coin: "coin|coins|money|gold|penny", dice: "dice|die", clear: "clear [road|lane|one|way]|(empty|safe|open) (road|lane|one|way)|play it safe"}
  power: {brakes: "brakes|brake|a b s [brakes]|abs [brakes]", net: net, flag: "[starter|starting] flag|starter"}
  thing:
    abs: "[a b s|abs] brakes|brake|a b s|abs"
    net: net
    starter: "[starter|starting] flag|starter"
    banana: banana|bananas|banana skin
    rocket: rocket
    die: dice|die
    turbo: turbo
    obstacle: block|blocks|obstacle|crash
    coin: coin|coins
    clear: clear [road]
    wild: question mark
  cards: card|cards|hand|moves
  road: road|track|lanes|lane|course|path|obstacles

markers:
  speaker:
    - "{player} [here|wants|wants to|goes|says|plays|will]"
  negation:
    - no [more] (turbo|boost)|opposite [to|from|of]|between|(away|far|furthest|farthest) from
  wish:
    - |
      {steer}|hit|fire|fire up|press|push|activate|engage|launch|kick in|burn|switch on|turn on|grab|aim for|head for|collect
      (crash|smash|bash|bump|drive|plough|run|ram) [into|through|at|over]|aim at|go where|(bounce|rumble|roll|plow|barrel|charge|rattle|crunch|smash) (into|through|over|across)|knock (over|down)|(go|steer|head|swing|drive) [over] to where|brave|put down|lay down|[take a] (chance|gamble) on
      (carry|carrying) on|keep going|(change|switch) lanes|(take|put|send|move|steer|get) {us}|(make|let) (my|the) (bunny|car|rabbit)
      (my|the) (bunny|car|rabbit) (wants to|goes|should|will)|i am (turning|steering|heading|moving|staying)|bring it on|make
  filler:
    - captain|skipper|driver|partner|cowboy|(i|we) go|bunny|rabbit|car|my (bunny|car|rabbit)|over|off|here|into|onto|across|down|towards|toward|{lane}|vroom|wheee|whee|woo|woohoo|all the way|fast|a|through|at|(side|lane|road|way) (that is|with|that has|where)|same (side|lane|way) as|there|pile|heap|bit|patch|part|stretch|open
  remark:
    - |
      (i|we|he|she|they|one|two|three|none|nothing|any|anything|card|cards|time|only|have|got|{card}) left|(have|has|got) (to|too) left|left and right|yeah right|right (my|your|whose) (turn|go)|left (over|out|behind|handed|it|my)
      (quite|that|too|is not|about|just|get it|got it|doing it) right|right (there|here|back|behind|up|answer|thing|handed)
      (sit|stand|sit up|stand up|think|come|get it) straight|straight (to|home|after|face)|(come|look|looking|lean) forward

choices:
  - kind: card
    means: "{direction}"
    says: "[{steer}] [my|a|the] {direction} [{lane}]|{lane} (on|to|in) (the|my) {direction}|to my {direction}|{direction} it is"
  - kind: card
    means: "{target}"
    says: "[a|that] {target}"
  - kind: card
    means: "{power}"
    says: "{power}"

descriptions:
  - kind: card
    means: "{it}"
    clues:
      straight: |
        (same|present|own) (way|direction|course|lane)|(carry|press|drive|keep) (on|going)|frontwards|frontways|beeline|straightaway|(stay|maintain|hold|holding) [the|my] course|(this|your) lane|directly on|up arrow|arrow that points up|wheel [nice and|perfectly] (still|steady)
        (without|never|not|no) (turning|steering|swerving|wiggling|bend|changing lanes)
      turbo: |
        accelerate|acceleration|supersonic|jetpack|boosty|oomph|sprint|rev it|full blast|ultra quick|lightning|jet|top gear|blast|rocketing|flooring|gas|cheetah|(burst of|extra|mega|loads of|more) speed|duper fast|zoom|whoosh|(flames|fire) (come|coming|shoot|shooting|shoots) out [of] [the back]|(super|really|extra|mega|very) (fast|speedy|quick)|go fast|speedy
      dice: cube|(spots|dots|numbers) on|spotty|dotty|roll|rolly|six sides|(shake|throw) in|board games|snakes and ladders|monopoly|yahtzee|dotted|spotted|casino
      coin: treasure|cash|pennies
      clear: nothing (on|in|there)|empty|smooth|bare|blank|wide open|(no|not|without) (anything|stuff|things|junk)|is not anything|no (stones|rocks|obstacles|crash|blocks)|nothing to (hit|crash|bump)|not blocked|unblocked|plain road
    traits:
      turbo: fast|fastest|speed|special|power|fire|flames
      dice: square|numbers|shake|throw|spots|dots|lucky
      coin: shiny|golden|round
      clear: safe|free|nothing

requests:
  # How "um, left" is often written down. "I'm right" is no card.
  - means: left
    says: i am left
  - means: straight
    says: i am straight
  - means: turbo
    says: i am turbo
  - means: right
  - means: stop
    says: (i am|all) (done|finished|out)|done|finished|no [more] cards [left]
  - means: my cards
    says: what is left|cards|what have {we} got|what do {we} have
    has: |
      {ask} ... {cards}
      (my|our) {cards}|{cards} (left|remaining|check)|(i am|am i) holding|in my hand
      what|which ... (have i|i have) [still] [got] (left|to play|to use)|do i [still] have|have i [still] got|(can i|am i (able|allowed) to) [still] (play|use|put down)|i can [still] play|left to play
  - means: my cards
    about: "{card}"
    has: |
      how many {card} [cards] [do i have|have i got|i have|are] [left]|(have i|do i|did i|i have|is my|is there|are there) [still|already] [got|have|use|used|play|played] [a|any|my|the] [more] {card}
      any {card} [cards] left|am i out of {card}
  - means: "{player} cards"
    has: "{cards} (does|has) {player}|{player} is {cards}"
  - means: score
    has: |
      how (many|much) ... coins|money|gold
      who ... most [coins]|more coins|fewest|richest
      who is ahead|coin (count|total|totals|check)|(my|our|the|everybody is) coins
  - means: what's ahead
    says: i do not know|which way|where [do i go]
    has: |
      {ask} ... {road}
      what|anything|tell|see|describe ... ahead|coming [up]|in front [of {us}]|up next|[round|around] the (corner|bend)|in (my|the) way|out there|facing
      scan|approaching|what is next|what comes next|look ahead|where (is|are|was|were) the (coin|coins|dice)|what do i (have|need) to (dodge|avoid|steer round)|any (danger|obstacles)|which way (should|do|shall) i|is it (clear|safe)|hint|clue
      what (can|do|does) (i|we|you|my (bunny|car|rabbit)) see|what is the view|what (will|would|might|could) i (hit|bump into|run into|crash into)
      what is (on|in|to) (the|my) (left|right|middle)
      (is|are) there ... out there|ahead|in (my|the) way|coming|on the (left|right)
  - means: where are we
    about: stage
    has: "(what|which) (stage|round|race|lap|level)|how many (stages|rounds|races|laps)|is (this|it) the last (stage|round|race)"
  - means: power ups
    has: power ups|powerups|powers|power up
  - means: power ups
    about: "{thing}"
    has: (who (has|is got|has got|took)|do i have|have i got) the (net|flag|brakes|{thing})
  - means: what does the {thing} do
    intent: explain
    about: "{thing}"
    has: |
      what (does|do|is|are) [a|an|the|that] {thing} [card] [actually] [do|mean|for]|(explain|tell {us} about) [a|the] {thing}
      what happens ... {thing}
      how (does|do) [a|the] {thing} work|what [a|the] {thing} (does|means|is)
  - means: why did i crash
    intent: why
    says: why
    has: (why|how come) ... lose|lost|slip|slipped|skid|bump
  - means: why did i crash
    intent: why
    has: what did (i|we|{player}) (hit|crash into|bump into)
  - means: roll the dice
    intent: cannot
    about: roll
    says: (roll|throw) [the] (dice|die|it)
  - means: more time
    intent: patience
    about: more
    says: "[it is|this is|that is] too fast"
    has: (race|game|calls|robots) (is|are) too fast|slow the (race|game) [down]
  - means: play cruise
    has: |
      [play] (the|that) other game
      (play|do|rather|instead|switch|swap|change|want|can we|let us|time for|go) ... cruise|boat|ark|noah|suitcases|suitcase|animals|memory|critters
