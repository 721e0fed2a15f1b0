# Ordinary talk in Critter Cruise. common.yaml explains the format.
primer:
  - >-
    Where is Noah? Move Noah forward to the sheep, or back to the cow. Don't open that suitcase.
    I want the snowman, no wait, the pumpkin. Can I have number twelve? You pick. A new one.
key_words:
  - >-
    Noah suitcase suitcases ark aboard flood forward forwards backward backwards
    eight eleven twelve thirteen fourteen fifteen
    star rainbow apple balloon diamond dragon pizza castle pirate guitar snowman umbrella tractor
    cupcake pumpkin elephant camel horse horsey cow sheep pig piggy fox cat kitty mouse hedgehog

rewrites:
  noa: noah
  nowa: noah
  foreword: forward
  arc: ark

dangling: [suitcase case step move noah]

lists:
  number:
    1: one
    2: two
    3: three|free|fwee
    4: four
    5: five
    6: six
    7: seven|seben
    8: eight
    9: nine
    10: ten
    11: eleven|leven
    12: twelve
    13: thirteen|firteen
    14: fourteen
    15: fifteen
  # Only "number" shows that these are numbers.
  misspelt: {1: won, 2: "to|too", 3: tree, 4: "for|fore", 8: ate}
  ordinal: {4: "fourth|4th", 5: "fifth|5th", 6: "sixth|6th", 7: "seventh|7th", 8: "eighth|8th", 9: "ninth|9th", 10: "tenth|10th", 11: "eleventh|11th", 12: "twelfth|12th", 13: "thirteenth|13th", 14: "fourteenth|14th", 15: "fifteenth|15th"}
  beyond: zero|sixteen|seventeen|eighteen|nineteen|twenty|umpteen
  picture:
    1: star|stars|starry|twinkle [twinkle] [little] star
    2: rainbow|rain bow|wainbow|rainbows
    3: apple|apples
    4: balloon|balloons|bloon
    5: diamond|diamonds|jewel|gem
    6: dragon|dragons|dwagon
    7: pizza|pizzas
    8: castle|castles
    9: pirate|pirates|piwate
    10: guitar|guitars
    11: snowman|snow man|snowmen|[this] no man
    12: umbrella|brolly|brella|umbrellas
    13: tractor|tractors|twactor
    14: cupcake|cuppycake|cup cake|cake|cupcakes|fairy cake
    15: pumpkin|punkin|pumpkins
  case: suitcase|suit case|case|bag|box|luggage|trunk|door|picture
  cases: suitcases|suit cases|cases|bags|boxes|luggage|numbers|pictures|ones
  animal:
    elephant: elephant|elephants|ellie|elly|efelant|jumbo|nelly|heffalump
    camel: camel|camels|humpy
    horse: horse|horses|horsey|horsie|pony|gee|neigh|clip clop
    cow: cow|cows|cowie|coo|moo|moo cow|mooey
    sheep: sheep|sheepy|sheepie|sheeps|lamb|lambie|lamby|(baa|ba|bah) [black] (sheep|lamb)|baa|ewe|(woolly|fluffy) one
    pig: pig|pigs|piggy|piggie|piglet|piggy wiggy|oink|oinky|hog
    fox: fox|foxes|foxy|foxie
    cat: cat|cats|kitty|kitten|kitty cat|pussy cat|pussycat|puss|moggy|meow|miaow
    mouse: mouse|mousey|mousie|mousy|mice
    hedgehog: hedgehog|hedge hog|hedgehogs|hedgie|hedgy|hedgepig|(prickly|spiky) one
  the_animal: "[the|that|mister|mr|mrs] [little|big|wee|fluffy|woolly|nice] {animal}"
  noise: {cow: moo, sheep: baa, pig: oink, cat: "meow|miaow", horse: neigh, mouse: squeak}
  beside: beside|next to|by|with|near|alongside|at
  toward: to|toward|towards|onto|over to|up to|on to|{beside}|visit|see|meet|join|cuddle|stroke|pat|head for|(say hello|say hi|talk) to
  way:
    forward: |
      forward|forwards|ahead|onward|onwards|advance|frontwards|(up|along) the (line|queue)|in front|to the front
      (toward|towards|closer to|nearer|nearer to) the (ark|boat|ramp|front)|[to] [the] next (animal|one along)|(up|on|along) (one|a (step|space|spot|place))|(one|a) (step|space|place) (on|along)|(along|on) to the next [one]
      [to] the (animal|one) (in front|ahead)
    back: |
      back|back (him|noah) [on] up|backward|backwards|reverse|retreat|behind|back (up|down)|down the (line|queue)|away from the (ark|boat|ramp)
      [to] [the] previous (animal|one)|[to] the (animal|one) behind|to the rear|backy|backing up
  a_step: "[by|just] (one|a|a single|one more) [little|wee|big] [step|space|spot|place|tile|square|pace|bit|animal|notch]"
  ark: ark|boat|ship
  aboard: aboard|on board|onboard|boarded|(on|in|onto|into) the {ark}|(got|gone|gotten|made it) (on|in)|saved|rescued|safe
  water: water|waters|flood|flooding|flooded|tide|sea|rain|tiles
  noah: noah|he|i|we|him
  wet: wet|soggy|splashy

markers:
  wish:
    - |
      open|opening|open up|unzip|unlock|unpack|(pop|crack|flip) [open]|reveal|check|check out|see|peek|peep|search|lift
      look (in|inside|into|at)|[have|take] a [little|wee|quick] (look|peek|peep|nosy|gander|squiz)|(see|show {us}) (what|who) is [hiding] (in|inside|under)
      move|moving|step|stepping|trot|walk|walking|hop|jump|shuffle|scoot|nudge|shift|slide|send|bring|put|push|head|stand|run|budge
      (make|let|have|get) (noah|him) [to]|{can} (noah|he)|noah (should|needs to|wants to|has to|can|will|goes|moves|steps|walks)
      {we} (think|reckon|bet) (it|he|she) is|{we} {want} (noah|him) [to] [be]|{we} (think|reckon) noah should
  negation:
    - (do not|not) move [noah|him] {way}
  hunch:
    - |
      [{we} (think|reckon|bet)] {the_animal} [is {case}] is [hiding] (in|inside|number)
  filler:
    - noah|him|right|inside|over|along|there|{case}|number|that|go and|red|green|blue|yellow|sparkly|scary|magic|orange
  remark:
    - "one (step|space|spot|place)|{the_animal} in|(come|coming|sit|be|stand|lean|give it|put it|put that) back|back (home|soon|door|garden)|(look|looking) forward"

choices:
  - kind: step
    means: "{way}"
    says: "[{a_step}] {way} [{a_step}]"
  - kind: step
    means: go to the {animal}
    says: "[{a_step}] [{way}] [{a_step}] {toward} {the_animal}"
  - kind: step
    means: go to the {animal}
    weak: true
    says: "{the_animal}"
  - kind: step
    means: stay
    weak: true
    says: |
      (stay|stays|staying|stop|remain) [right] (here|there|put|still|where (i am|we are|he is|you are))|stay|staying|stand still
      (do not|not|no need to|without|no) (move|moving) [noah|him]|(leave|keep) (noah|him) (here|there|where he is)
  - kind: suitcase
    means: open {number}
    says: "[{case}] [number] {number} [{case}]"
  - kind: suitcase
    means: open {misspelt}
    says: (number|suitcase|case) {misspelt}
  - kind: suitcase
    means: open {ordinal}
    says: the {ordinal} [one|{case}]|{ordinal} (one|{case})
  - kind: suitcase
    means: open {picture}
    says: "{picture} [one|{case}]|(one|{case}) (with|that has) (the|a|an) {picture} [on] [it]"
  - kind: suitcase
    means: suitcase twenty
    intent: no_such_suitcase
    says: "[{case}] [number] {beyond}"

requests:
  - means: hint
    says: i do not know|i am stuck|[i have] no idea|[i am] not sure|i (forgot|forget|can not remember)|which one|where is it
    has: |
      hint|hints|clue|clues|tip|tips|nudge|pointer|suggestion|suggestions|suggest|recommend|advice|ideas|steer {us}
      (which|what) [one|{case}|number] (should|shall|do|would|can|must) (i|we|you) (open|pick|choose|try|go for|have|take|look)
      (which|what) [one|{case}|number] to (open|pick|choose|try|go for)|where (to|should {we}|do {we}|shall {we}) look
      help {us} (find|choose|pick|decide|remember|out with|guess)|point {us}|narrow it down|(good|best|right) (one|guess|move|pick)
      (am i|are we) (warm|close|getting warm)|give {us} a (hand|steer)
  - means: hint
    about: "{animal}"
    says: "{the_animal} (one|is one|is {case}|{case})"
    has: |
      (where|which [one|{case}|number]) (is|was|has|had|did|belongs to|for) ... {the_animal} [is] [{case}|one]
      (where to look|help {us} find|hint|clue|where) ... {the_animal} [is] [{case}]
  - means: hint
    about: "{number}"
    has: (what|who|whose) (was|is) (in|inside) [{case}] [number] {number}|(did|have) we (open|opened|try|tried) [{case}] [number] {number}
  - means: hint
    about: "{picture}"
    has: (what|who|whose) (was|is) (in|inside) the {picture}|(did|have) we (open|opened|try|tried) the {picture}
  - means: who is in line
    says: who is (left|there)|[the] (line|queue|order)
    has: |
      {ask} ... (the|in) (line|queue|row)|lined up|line up|lineup|queuing|queueing|waiting|[the] order
      who|animals|animal|critters|creatures ... left|remaining|remain|still (there|here|out|outside|to|need|needs|needing|have to)|(yet|left) to
      who|animals|critters ... (is|are|has|have) not [yet] {aboard}|(still|left|yet) [need|needs|have|has] to (board|get on|go on|save|rescue)
      (list|name|read|read out|tell {us}) [all] the animals|(which|what) animals are there
  - means: who is aboard
    has: "{ask} ... {aboard}\n(who|animals|how many) ... (have|did) we [already] (got|get|save|saved|rescue|rescued|match|matched|found|find|load|loaded|done)\npassengers|passenger list"
  - means: where is noah
    says: where am i|where is he|(where is|who is {beside}) (know|now a|no a)
    has: |
      where|whereabouts ... noah|he is|is he|am i|i am|standing
      who|which animal|what animal|which one ... {noah} [is|am|are] [standing|stood] [right] {beside}|{beside} (noah|him|me|us)|{noah} on
      noah is (position|place|spot|location)|(find|locate|lost) noah|(my|our) position
      who|which animal|what animal|whose {case} ... looking for|trying to find|finding|helping
      who|which animal ... (in front of|behind|either side of) (noah|him|me|us)
  - means: how high is the water
    has: |
      {ask} ... {water}
      (water|flood) (level|report|check|update|status|situation|height)|how (wet|deep|soggy|flooded|high)
      {ask} ... sinking|sink|drowning|drown|underwater|under water|sunk|getting wet|afloat|splashes
      how (high|deep|far|much|bad|many) ... {water}
  - means: which suitcases remain
    says: what is left|what are the (choices|options)
    has: |
      {ask} ... {cases}
      {cases}|what ... left|remaining|remain|available|still (there|here|got|closed|shut|in play)|to (choose|pick) from|to (open|pick|choose)
      what can {we} [still] (open|pick|choose)
  - means: which suitcases remain
    about: untried
    has: "{cases}|what|which ... (have not {we}|{we} have not|have {we} not|did not {we}|not been) (tried|opened|seen|try|open|had|looked)|untried|unopened"
  - means: which suitcases remain
    about: soggy
    has: |
      (which|what|where) [{cases}|one|{case}] (are|were|is|was) [the] {wet}
      {ask} ... {wet} {cases}
  - means: what does the {animal} say
    intent: noise
    about: "{animal}"
    has: what [noise|sound] (does|do) [a|an] {the_animal} (say|make|do|go)
  - means: what does the {noise} say
    intent: noise
    about: "{noise}"
    says: "{noise}"
  - means: what does soggy mean
    intent: explain
    about: soggy
    has: what (does|is|happens (with|if)) ... {wet} [mean]
  - means: play bunnies
    has: "[play] (the|that) other game"
