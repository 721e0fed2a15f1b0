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
    cupcake pumpkin elephant camel horse horsey cow sheep pig piggy fox cat kitty mouse hedgehog|porker

rewrites:
  noa: noah
  nowa: noah
  foreword: forward
  arc: ark

opposites: {back: forward}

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
  # The second number of a sum, or of a pair.
  other: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 20: twenty}
  # A suitcase as a landmark, by its number or its picture.
  mark: {1: "[number] one|the star [one]", 2: "[number] two|the rainbow [one]", 3: "[number] three|the apple [one]", 4: "[number] four|the balloon [one]", 5: "[number] five|the diamond [one]", 6: "[number] six|the dragon [one]", 7: "[number] seven|the pizza [one]", 8: "[number] eight|the castle [one]", 9: "[number] nine|the pirate [one]", 10: "[number] ten|the guitar [one]", 11: "[number] eleven|the snowman [one]", 12: "[number] twelve|the umbrella [one]", 13: "[number] thirteen|the tractor [one]", 14: "[number] fourteen|the cupcake [one]", 15: "[number] fifteen|the pumpkin [one]", 16: sixteen}
  which_comes: "[the] [next] (one|number|{case}) [that|what|which] [is|comes|goes]|(what|whatever|whichever) [one|number] (is|comes)"
  just: just|right|straight|directly|immediately|next
  opened: |
    [just|already] (opened|open|picked|chose|choosed|had|did|tried|took|got|said|looked (in|at|inside)|went for|found|asked for|peeked in)
  latest: "[just] (before|last|last (time|turn|go)|now|then|a (minute|second|moment) ago|on (my|her|his) last (turn|go))|earlier|again"
  earliest: first|first of all|at the [very] (start|beginning)|[the] first time|on (my|her|his) first (turn|go)|to (begin|start) with
  opener: {me: i, anybody: "we|was|somebody", other: "she|he"}
  head: {own: "{case}|number|fruit|food|animal|instrument|machine|vehicle|building|monster|lizard|vegetable|shape"}
  owned: {own: "house|home|palace|place|ride|coach|carriage|truck|machine|toy|hat|ship|friend|favourite|dinner|snack|instrument|ring|tool"}
  # Only "number" shows that these are numbers.
  misspelt: {1: won, 2: "to|too", 3: tree, 4: "for|fore", 8: ate}
  ordinal: {4: "fourth|4th", 5: "fifth|5th", 6: "sixth|6th", 7: "seventh|7th", 8: "eighth|8th", 9: "ninth|9th", 10: "tenth|10th", 11: "eleventh|11th", 12: "twelfth|12th", 13: "thirteenth|13th", 14: "fourteenth|14th", 15: "fifteenth|15th"}
  early: {1: "[very] first|1st", 2: second|2nd, 3: third|3rd}
  beyond: zero|sixteen|seventeen|eighteen|nineteen|twenty|umpteen
  picture:
    1: star|stars|starry|twinkle [twinkle] [little] star
    2: rainbow|rain bow|wainbow|rainbows|wainbo|rainbo
    3: apple|apples|appy|appo|appul
    4: balloon|balloons|bloon|balloony|baloon|bwoon|loon
    5: diamond|diamonds|jewel|gem|dimond|diamon
    6: dragon|dragons|dwagon|draggy|dragony
    7: pizza|pizzas|peetza|pitsa|pizzy
    8: castle|castles|cassle|tastle|sandcastle
    9: pirate|pirates|piwate|piwat|piratey
    10: guitar|guitars|gitar|tar tar
    11: snowman|snow man|snowmen|[this] no man|snowy man|frosty|noman
    12: umbrella|brolly|brella|umbrellas|umbwella|bwella|umberella|brellie|umbie|bumbershoot
    13: tractor|tractors|twactor|tactor|tracky|trac trac
    14: cupcake|cuppycake|cup cake|cake|cupcakes|fairy cake|cakey|cakie|muffin
    15: pumpkin|punkin|pumpkins|pumkin|pumpy
  case: suitcase|suit case|case|bag|box|luggage|trunk|door|picture|valise
  cases: suitcases|suit cases|cases|bags|boxes|luggage|numbers|pictures|ones
  animal:
    elephant: elephant|elephants|ellie|elly|efelant|jumbo|nelly|heffalump
    camel: camel|camels|humpy
    horse: horse|horses|horsey|horsie|pony|dobbin|gee|neigh|clip clop
    cow: cow|cows|cowie|coo|moo|moo cow|mooey|moomoo|calf|bull|heifer|cattle
    sheep: sheep|sheepy|sheepie|sheeps|lamb|lambie|lamby|(baa|ba|bah) [black] (sheep|lamb)|baa|baabaa|ewe|(woolly|fluffy) one
    pig: pig|pigs|piggy|piggie|piglet|piggy wiggy|oink|oinky|hog
    fox: fox|foxes|foxy|foxie
    cat: cat|cats|kitty|kitten|kitty cat|pussy cat|pussycat|puss|moggy|feline|meow|miaow
    mouse: mouse|mousey|mousie|mousy|mice
    hedgehog: hedgehog|hedge hog|hedgehogs|hedgie|hedgy|hedgepig|(prickly|spiky) one
  the_animal: "[the|that|mister|mr|mrs] [little|big|wee|fluffy|woolly|nice] {animal}"
  noise: {cow: moo, sheep: baa, pig: oink, cat: "meow|miaow", horse: neigh, mouse: squeak}
  beside: beside|next to|by|with|near|alongside|at
  toward: to|closer to|nearer [to]|toward|towards|onto|over to|up to|on to|{beside}|visit|see|meet|join|cuddle|stroke|pat|head for|(say hello|say hi|talk) to
  way:
    forward: |
      advance (him|noah) [{a_step}]|forward|forwards|ahead|onward|onwards|advance|frontwards|(up|along) the (line|queue)|in front|to the front
      (toward|towards|closer to|nearer|nearer to) the (ark|boat|ramp|front)|[to] [the] next (animal|one along)|(up|on|along) (one|a (step|space|spot|place))|(one|a) (step|space|place) (on|along)|(along|on) to the next [one]
      [to] (the (animal|one)|whoever is) (in front|ahead) [of (him|noah)]|up front|further (up|on|along)|(closer|nearer) [to] the (front|door|ship|head of the (line|queue))
      (toward|towards|up to|to|head for) (the|that) (ark|boat|ramp|ship|door|gangplank|(front|head|top) of the (line|queue))|the (boat|ark) way|(march|walk) on|forrard|frontways|fowards|forwars
      (up|on|along) (one|a) [more] (step|space|spot|place|square|tile)|(walk|move|send|scoot|shuffle|nudge|bump|push|march|trot|step) (him|noah) (on|along|up)|(step|move|scoot) (up|along)|keep (him|noah) going
      advanced|(a|one) step more|[up] to the next one|next (critter|creature)|advances|advancing|(mosey|stroll|strolling|walking|marching|toddle|plod|trot|shuffle) (on|along)|move up|(on|off|along) he (goes|trots|walks)|(one|a) pace (on|along)|(walks|moves|steps|goes|marches|carries) (on|along|up)|(move|walk|send|nudge) {old_man} (on|along)
      proceed|proceeds|(press|presses|keep walking|keep moving) (on|along)|keep walking|[to] the (following animal|animal after this [one])
      [to] the (next|following) (spot|space|place|square|tile)|the way he is (facing|going|looking|pointing)
    back: |
      (reverse|retreat) (him|noah) [{a_step}]|back|back (him|noah) [on] up|backward|backwards|reverse|retreat|behind|back (up|down)|down the (line|queue)|away from the (ark|boat|ramp)
      [to] [the] previous (animal|one)|[to] (the (animal|one)|whoever is) behind [him|noah]|to the rear|backy|backies|backsies|backtrack|rearwards|backed up|turn (around|round)|reverses|reversing|retreats|retreating|(backs|backing) up|[to] the animal before [this [one]]|backways|further (back|down)
      (further|farther) [away] from the (ark|boat|ship|ramp|front)|away from the (ship|front|door)|(toward|towards|to|nearer|closer to) the (end|back|rear|tail) [end] [of the (line|queue)]
      [the] (opposite|reverse) of forward
      [back] (the way|where) (he|we|i) [just] (came|was|were) [from|before]|retrace (his|my|our|your|a) (step|steps)|turn (him|noah) (round|around)|turn (round|around) and (step|walk|take a step|go) [the other way]|[to] the (previous|last) (spot|space|place|square|tile)|moonwalk|rewind (him|noah)
  a_step: "[by|just] (one|a|a single|one more) [little|wee|big] [step|space|spot|place|tile|square|pace|bit|animal|notch]"
  far: {3: three|the apple, 4: four|the balloon, 5: five|the diamond, 6: six|the dragon, 7: seven|the pizza, 8: eight|the castle, 9: nine|the pirate, 10: ten|the guitar, 11: eleven|the snowman, 12: twelve|the umbrella, 13: thirteen|the tractor, 14: fourteen|the cupcake, 15: fifteen|the pumpkin, 1: one, 2: two}
  dozens:
    1: "[the] (lowest|smallest) number|the (one|{case}) [right] at the [very] (start|beginning) [of the (row|{cases})]"
    6: half a dozen
    12: "[the number (that makes|that is|in|for)] [a] dozen"
    13: "[a] baker is dozen|[the] unlucky (number|one)|unlucky for some"
    15: "[the] (highest|biggest|top) number|the (one|{case}) [right] at the [very|far] end [of the (row|{cases})]"
  # Numbers that every child knows.
  counted:
    1: noses (i have|on my face)|horns on a unicorn
    2: (eyes|ears|hands|feet) (i|you|we) have|my (eyes|ears|hands|feet)|wheels on a (bike|bicycle)
    3: (sides|corners) (on|of|in) a triangle|little pigs|blind mice|wheels on a tricycle|bears
    4: (sides|corners) (on|of|in) a square|wheels on a car|legs (on a|a) (dog|cat|horse|cow|table) [has]|seasons
    5: "[my] (fingers|toes) [i have] on (one|a|my) (hand|foot)"
    6: sides (on|of) a (dice|die|cube|hexagon)|legs (on an|an|on a|a) (insect|ant|bug) [has]
    7: days (in|of) (a|the) week|dwarfs|dwarves
    8: (legs|arms) (on a|on an|a|an) (spider|octopus) [has]
    9: lives a cat has
    10: my (fingers|toes)|(fingers|toes) (i have|on both (hands|feet))
    11: players (in|on) a (football|soccer) team
    12: months (in|of) (a|the) year|eggs in a (box|carton|dozen)
  ark: ark|boat|ship
  aboard: aboard|on board|onboard|boarded|(on|in|onto|into) the {ark}|(got|gone|gotten|made it) (on|in)|saved|rescued|safe
  water: water|waters|flood|flooding|flooded|tide|sea|rain|tiles
  noah: noah|he|i|we|him
  old_man: the (old|bearded|boat|ark) (man|guy|fella|builder)|the (man|guy) (with the beard|who built the {ark})|(my|our) [little|old] (man|guy|fella|dude|piece|person|captain)|the gentleman
  wet: wet|soggy|splashy

markers:
  wish:
    - |
      open|opening|open up|unzip|unlock|unpack|(pop|crack|flip) [open]|reveal|check|check out|see|peek|peep|search|lift
      look (in|inside|into|at)|[have|take] a [little|wee|quick] (look|peek|peep|nosy|gander|squiz)|(see|show {us}) (what|who) is [hiding] (in|inside|under)
      move|moving|step|stepping|trot|walk|walking|hop|jump|shuffle|scoot|nudge|shift|slide|send|bring|put|push|head|stand|run|budge
      (make|let|have|get) (noah|him) [to]|{can} (noah|he)|noah (should|needs to|wants to|has to|can|will|goes|moves|steps|walks)
      {we} (think|reckon|bet|guess) (it|he|she) is [hiding] [under|behind]|{we} {want} (noah|him) [to] [be]|{we} (think|reckon) noah should
      visit|meet|cuddle|stroke|pat|go [and] (see|visit|meet|find)|say (hello|hi) to|(he|noah) (goes|moves|steps|walks)|(after|once|when) (he|noah|you|we|i) [has|have] (goes|moves|steps|walks|go|move|step|moved|stepped|gone|walked)
      he (should|needs to|wants to|has to|can|will|ought to)
      {we} (think|reckon|bet|guess) {the_animal} [is ({case}|things|stuff)] (is|are) [hiding] [in|inside|under]
      (look|peek|see) (under|behind)|(let us|can we|{we} {want}) (find out|see) what is in
  negation:
    - (do not|not) move [noah|him] {way}
  hunch:
    - |
      {the_animal} [is {case}] is [hiding] (in|inside|number)
  filler:
    - noah|him|right|inside|over|along|there|{case}|number|that|go and|red|green|blue|yellow|sparkly|scary|magic|orange|a (try|go|shot)|(picture|drawing|sticker) of [a|an]|(with|has) (a|an)|on it|on the (front|side|lid)
  remark:
    - "one (step|space|spot|place)|{the_animal} in|(come|coming|sit|be|stand|lean|give it|put it|put that) back|back (home|soon|door|garden)|(look|looking) forward|(animals|suitcases|everything|everybody) back|(in|on|at) (the|my|your|his|her) back"

choices:
  - kind: step
    means: "{way}"
    leads_on: true
    says: "[{a_step}] {way} [{a_step}]|skip [him|noah] {way}"
  - kind: step
    means: go to the {animal}
    leads_on: true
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
    says: the {ordinal} [one|{case}]|{ordinal} (one|{case}|in the row|from the start)
  # Where only a few are on offer, the game counts among those.
  - kind: suitcase
    means: open {early}
    about: number {early}
    says: "[the] {early} {case}"
  - kind: suitcase
    means: open {picture}
    says: "{picture} [one|{case}]|(one|{case}) (with|that has) (the|a|an) {picture} [on] [it]"
  - kind: suitcase
    means: open {sum}
    adds: "{mark} 1"
    says: |
      [{which_comes}] [{just}] (after|past|following|follows|above|up from|next after) {mark}
      one (more|higher|bigger|up|along|on|further) (than|from) {mark}|the next one (along|up|on) from {mark}
      (not|skip|past|after) {mark} [but|i mean|i want] the (next (one|number|{case}) [up|along]|(one|number|{case}) [{just}] after [it|that])
      count (up|on) [one] from {mark}
  - kind: suitcase
    means: open {sum}
    adds: "{mark} -1"
    says: |
      [{which_comes}] [{just}] (before|below|in front of|down from) {mark}
      one (less|fewer|lower|smaller|down|back|short|under) (than|from|of) {mark}|one under {mark}
      not {mark} [but|i mean|i want] the (previous (one|number|{case})|(one|number|{case}) [{just}] before [it|that])
  - kind: suitcase
    means: open {sum}
    adds: "{mark} {other}"
    says: "{other} (more|higher|bigger|up|along|on) (than|from) {mark}|{other} (places|along) (after|past) {mark}|{mark} (plus|add) {other} [more]|{mark} and {other} (more|makes|together)"
  - kind: suitcase
    means: open {sum}
    adds: "{mark} -{other}"
    says: "{other} (less|fewer|lower|down|back) (than|from) {mark}|{other} places before {mark}|{mark} (minus|take away|takeaway|less) {other}"
  - kind: suitcase
    means: open {sum}
    adds: "{number} {number}"
    says: (double|twice|two times|two lots of) {number}|{number} (times two|doubled)|{number} (plus|add) the same
  - kind: suitcase
    means: open {half}
    adds: "{other}"
    says: half [of] {other}
  - kind: suitcase
    means: open {half}
    adds: "{mark} {far}"
    says: "[{which_comes}] [in] (between|the middle of) {mark} and {far}"
  - kind: suitcase
    means: open {dozens}
    says: "{dozens}"
  - kind: suitcase
    means: open {counted}
    says: "[the] (as many as|number of|same as|same number as|how many) [there are] [the|all|all the] {counted}"
  - kind: suitcase
    means: the one next to {mark}
    intent: recall
    about: beside {mark}
    says: "{which_comes} [{just}] (next to|beside|next door to|by) {mark}"
  - kind: suitcase
    means: the last but one
    intent: recall
    about: place -2
    says: "[the] (last [{case}] but one|(second|next) [to|from] last|penultimate) [one|{case}]|{which_comes} [{just}] before the (last [one]|end)|second from the end"
  - kind: suitcase
    means: the one before that
    intent: recall
    about: from -1
    says: "{which_comes} [{just}] before (that|it) [one]"
  - kind: suitcase
    means: the one after that
    intent: recall
    about: from 1
    says: "{which_comes} [{just}] after (that|it) [one]|the next (one|number|{case}) [along|up]"
  # The game knows which these are. One that tells what a suitcase holds counts as a hint.
  - kind: suitcase
    means: the one {player} opened
    intent: recall
    about: latest {player}
    says: |
      ([the] [same|last] (one|{case}|number) [that|what|which|as]|what|whatever|[the] same as) {player} [has] {opened} [{latest}]
      [the] same [one|{case}] as {player} [{latest}]|copy {player}|{player} is [last|latest] (one|{case}|pick|choice) [{latest}]
  - kind: suitcase
    means: the one {player} opened first
    intent: recall
    about: first {player}
    says: |
      ([the] [same] (one|{case}|number) [that|what|which]|what) {player} ({opened}|started with|began with) {earliest}
      the [very] first (one|{case}) [that] {player} {opened}|{player} is [very] first (one|{case}|pick|choice|go)|the one {player} (started|began) with
  - kind: suitcase
    means: the one {opener} opened
    intent: recall
    about: latest {opener}
    says: |
      ([the] [same|last] (one|{case}|number) [that|what|which|as]|what|[the] same as) {opener} [have|has] {opened} [{latest}]
  - kind: suitcase
    means: the same one again
    intent: recall
    about: latest anybody
    says: "([the] same|that) (one|{case}|number) again"
  - kind: suitcase
    means: the one {opener} opened first
    intent: recall
    about: first {opener}
    says: |
      ([the] [same] (one|{case}|number) [that|what|which]|what) {opener} ({opened} {earliest}|(started|began) with)
      the [very] first (one|{case}) [that] {opener} {opened}
  - kind: suitcase
    means: the one i opened
    intent: recall
    about: latest me
    says: my (last|previous) (one|{case}|pick|choice)|[the] same [one] as (my last (turn|go)|i did)
  - kind: suitcase
    means: the one i opened first
    intent: recall
    about: first me
    says: my [very] first (one|{case}|pick|choice)
  - kind: suitcase
    means: the {animal}'s suitcase
    intent: recall
    about: holds {animal}
    says: |
      {the_animal} is (one|{case}|things|stuff)|{the_animal} {case}
      (one|{case}) [that|which|what] (belongs to|belonged to|was|is|had) {the_animal} [is] [things|stuff] [in] [it]
  - kind: suitcase
    means: suitcase twenty
    intent: no_such_suitcase
    says: "[{case}] [number] {beyond}"

descriptions:
  - kind: suitcase
    means: open {it}
    clues:
      1: |
        twinkle|twinkly|twinkling|(night|nighttime) sky|sky at night|(wish|wishes) (on|upon)|make a wish|shooting|(five|5) (points|pointy bits|pointed)
        (top of|on) (the|a|our) [christmas] tree|christmas tree|(out|shines|shine|glows|sparkles) (at|in the) (night|dark)|sheriff|astronomer|telescope|constellation|galaxy|up above the world|how i wonder
        bethlehem|north pole star|(in|from) (space|the sky) at night|next to the moon|with the moon|(sticker|stickers) (for|when)|for good work|milky way|comes out (at night|when it is dark)|starfish|patrick|fairy is wand|(on|end of) a wand
      2: |
        colours|(all|lots of|many|seven|loads of) [the] [different|pretty] colours|every colour|colourful|multicoloured|multi coloured|pot of gold|leprechaun|arch|arc in the sky|roy g biv
        after (the|it) (rain|storm|is rained|has rained)|(sun|sunshine|sunny) and [the] rain|rain and [the] (sun|sunshine)|red [and] (orange|yellow) [and] (yellow|green|pink)|somewhere over|indigo|violet
        purple|(stripes|stripy|striped|colours) [up] (in|across) the sky|after a (storm|shower)|sun comes out|sky (bridge|smile)|unicorns (slide|walk|dance)|prism|spectrum
      3: |
        fruit|crunchy|crunch|pips|core|orchard|granny smith|cider|crumble|keeps the doctor|doctor away|snow white|(grows|grow|falls|fall) (on|off|from|in) [a|the] tree|for (the|a|my|your) teacher|a is for|newton|worm|maggot
        applesauce|toffee|adam and eve|william tell|bob for|bobbing|(grows|grow|pick|picked) (on|off|from) [a|the] (trees|branch)|caterpillar|pink lady|golden delicious
      4: |
        pop|(blow|blown|blew) [it] up|inflate|helium|float|floaty|on a string|with a string|full of air|(air|puff) (in|inside)|goes bang|burst|hot air|fly away|flies away
        poppy|blows up|blow up|blowy up|let [it] go|(tie|tied) (to|on|round|around) (my|your|a|the) wrist|clowns (twist|make|bend)|(rub|rubs) on (my|your) (hair|head)|deflate|goes (pfft|up up)|with a pin|drifts
      5: |
        (in|on|for) (a|the|her|my|mummy is|mum is|mummy is wedding) ring|(wedding|engagement) ring|precious|jewellery|jewelry|necklace|gemstone|crystal|expensive|bling|(sparkly|shiny|glittery|sparkling) (stone|rock)
        worth (a lot|lots|loads|millions)|costs (a lot|lots|loads)|best friend|minecraft|carat|tiara|hardest (stone|rock)
        (shiny|sparkly|glittery|glittering) (treasure|thing on)|gems|ruby|emerald|earrings|jeweller|(in|on) a crown|(get|got|getting) (married|engaged)|propose|miners dig|(cuts|cut) glass|(playing|deck of) cards|sparkler
      6: |
        fire|fiery|flame|breathe|breath|scales|scaly|roar|rawr|rar|lizard|monster|dinosaur|wings|toothless|smaug|puff the|knights (fight|slay)|fights (the|a) knight|smoke|saint george|beast
        firebreathing|firebreather|hoard|(guards|guarding|sleeps on|sits on) [the|a|his] [pile of] (gold|treasure)|(flying|winged) (lizard|reptile|dino)|reptile|dino|charizard|how to train|burns|toasts|mushu|zog
      7: |
        pepperoni|cheese|cheesy|slice|topping|mozzarella|margherita|crust|tomato|italian|italy|takeaway|delivery|delivered|domino|dough|pineapple|ninja turtles
        pizzeria|peperoni|anchovies|olives|(flat|cardboard|square) box|deep dish|marinara|stringy|melty cheese|(cut|cuts) (in|into) triangles|papa john
      8: |
        king|queen|princess|prince|knight|tower|turret|moat|drawbridge|palace|fort|fortress|throne|dungeon|royal|battlements|rapunzel|cinderella|building|portcullis
        hogwarts|camelot|battlement|stronghold|citadel|sleeping beauty|(bucket|buckets) and spade|(build|make) (at|on) the beach|out of sand|disney|elsa is (house|home)|knights live
      9: |
        ahoy|arr|arrr|ar|arrgh|yar|yarr|matey|me hearties|eye patch|eyepatch|patch|parrot|(peg|wooden) leg|hook|plank|shiver me timbers|yo ho|skull|crossbones|jolly roger|captain|buccaneer|blackbeard|cutlass|treasure|seven seas|jack sparrow
        sea (robber|dog|thief)|swashbuckler|swashbuckling|scallywag|avast|landlubber|x marks|aye aye|pieces of eight|bandana|long john|black flag|peter pan|plunder
      10: |
        strum|strings|instrument|twang|pluck|rock (star|stars|band|and roll|music|out)|rockstar|ukulele|banjo|chords|music|musical|band|songs|tunes|electric|acoustic|plectrum|elvis
        guitarist|frets|amp|amplifier|riff|(rock star|rock stars|cowboy|cowboys|singer|singers) (plays|play|holds)|fender|ed sheeran|taylor swift|hendrix|jam on|campfire songs|with a pick|wooden thing you play
      11: |
        carrot|olaf|snow|snowy|snowballs|melt|melty|coal|(stick|twig) arms|(sticks|twigs) for arms|scarf|frozen|winter|top hat|brr|brrr
        snowy guy|corncob|button nose|(three|big) [white] (balls|snowballs)|warm hugs|jack frost|turns (into|to) a puddle|made (of|from|out of) (ice|snow)|wintertime|snow day|(build|make) (in|outside in) the (garden|yard)
      12: |
        (keep|keeps|stay|stays) [you|me|us|your head] dry|(when|if|for when) it [is] (rains|raining|pouring|wet)|(for|in|on|from) (the|a) rain|rainy day|rainy one|rain off|(stops|stop) the rain|mary poppins|parasol|over your head|inside out|drizzle
        (not|from|stops you|stop you) (get|getting) wet|wet weather
        raindrops|downpour|showers|(hold|holds|put|open|opens) [it] up (over|above)|above your head|rain (stick|shield|cover|roof|catcher)|rihanna|(do not|does not) get (wet|soaked)|with (wellies|my wellies|rain boots|a raincoat)
      13: |
        farm|farmer|plough|plow|(big|huge|giant|massive|muddy) (wheels|tyres|tires)|trailer|chug|john deere|digger|truck|vehicle|machine|brum|broom broom|vroom|harvest|fields|old macdonald|hay|wheels
        combine|harvester|(pulls|pull|pulling) (the|a) (plough|plow|trailer|wagon|cart|hay)|hayride|tractor ted|crops|massey|vroomy|chugga
      14: |
        icing|frosting|sprinkles|cherry on [the] top|cherry|bun|paper (case|cup|wrapper)|bake|bakery|dessert|pudding|buttercream|sponge cake|candle on [the] top|hundreds and thousands|sweet treat
        (little|tiny|mini|baby|small) (cake|cakes|birthday cake)|paper (liner|cases)|bake sale|baked|swirl on [the] top|patty cake|sweetie cake
      15: |
        halloween|carve|carved|lantern|jack o|trick or treat|(candle|light) (in|inside)|(scary|spooky) face|(coach|carriage)|cinderella is (coach|carriage|ride)|squash|october|scoop out|gourd|vegetable|thanksgiving|spooky
        jackolantern|(big|round|fat) orange (thing|one)|orange (vegetable|veggie|ball|squash)|(slimy|gooey|goopy) (seeds|insides|inside)|(cut|cuts) a face|triangle eyes|charlie brown|peter peter|spice latte|at midnight|fairy godmother|veggie
    traits:
      1: sky|night|shiny|shine|bright|yellow|gold|pointy|points|space|sparkly|glow|dark|moon|spiky|wish|christmas|high|light|sticker
      2: sky|coloured|stripes|stripy|rain|sun|sunny|curved|curvy|bendy|bow|unicorn|clouds|storm|pretty|bridge
      3: red|green|round|eat|juicy|juice|tree|bite|healthy|snack|pie|lunchbox|lunch|peel|stalk|seeds|food
      4: party|parties|birthday|string|round|air|bang|rubber|blow|sky|squeaky|bouncy|fair|tie|clown|fly
      5: shiny|shine|sparkly|sparkle|glittery|glitter|ring|stone|rock|rich|hard|treasure|money|crown|finger|dig|mine|wear|fancy|married
      6: green|scary|fly|flies|tail|claws|cave|teeth|spiky|fierce|hot|creature|gold|guards|fairy tale|magic
      7: round|eat|hot|oven|dinner|tea|box|triangles|food|yummy|flat|friday|ham|mushrooms|sauce|order|cut
      8: stone|walls|flag|flags|house|home|lives|old|sand|bouncy|tall|fairy tale|hill|beach
      9: ship|boat|sail|sea|sword|beard|baddie|baddy|gold|map|hat|steals|robber|sailor|bad guy|one eye|one leg
      10: play|wood|wooden|sing|noise|rock|neck|loud|stage|concert|string|campfire
      11: cold|white|chilly|freezing|icy|ice|nose|buttons|build|hat|garden|christmas|sun|roll
      12: rain|rainy|handle|hold|dry|fold|spokes|puddles|wind|windy|weather|cover|under|carry|shelter
      13: drive|ride|engine|muddy|mud|pull|green|red|noisy|tyres|slow|dig|barn
      14: sweet|sugary|sugar|eat|yummy|birthday|candle|party|pink|cream|chocolate|treat|oven|swirly|lick|food|wrapper
      15: orange|round|face|candle|seeds|pie|soup|witch|autumn|fall|scary|doorstep|porch|patch|fat|cut
  - kind: step
    means: go to the {it}
    clues:
      elephant: trunk|tusks|big ears|dumbo|trumpets|peanuts|never forgets
      camel: hump|humps|desert|spits
      horse: neigh|gallop|saddle|hooves|stable|trots|cowboys ride
      cow: moo|mooing|milk|udders|dairy|jumped over the moon|cud|buttercup|daisy|moos|gives [us] milk|cheese comes from|steak|burgers|beef
      sheep: baa|baaing|wool|woolly|wooly|fleece|bleat|bo peep|shaun|shepherd|mary had|jumpers|sweaters|shear|count to (fall asleep|get to sleep|sleep)|baas|black sheep|little lamb|cotton ball|sheepdog|yarn|haircut
      pig: oink|snout|curly tail|peppa|bacon|sty|grunts|rolls in [the] mud|trotters
      fox: bushy tail|sly|cunning|steals chickens
      cat: meow|miaow|purr|whiskers|chases mice
      mouse: squeak|mickey|minnie
      hedgehog: prickles|prickly|spines|spikes|sonic|(rolls|curls) [up] (into|in) a ball
    traits:
      elephant: huge|biggest|grey|enormous
      horse: ride
      cow: horns|spots|spotty|patches|black and white|grass
      sheep: fluffy|white|cloud|curly|fuzzy|grass|soft
      pig: pink|mud|muddy
      fox: orange|sneaky
      cat: furry|pet
      mouse: tiny|smallest
      hedgehog: spiky
  - kind: suitcase
    means: the {it}'s suitcase
    intent: recall
    about: holds {it}
    traits:
      elephant: hanky|hankie|handkerchief|tissue|(blow|blows|blowing|wipe|wipes) (his|her|your|its|a) (nose|trunk)|snot|sneeze
      camel: sand|sandy
      horse: shoes
      cow: bell|cowbell|ding|dong|jingle|clang|ringing
      sheep: knitting
      pig: sandwich|sandwiches|sarnies
      fox: moustache|mustache|disguise
      cat: pillow|cushion
      hedgehog: hairbrush|brush|comb|hair
  - kind: suitcase
    means: the soggy one
    intent: recall
    about: holds water
    clues: {water: soggy}
    traits: {water: socks|sponge|splash|splosh|soaked|wet|water|drippy|damp}

requests:
  - means: back
  - means: forward
  - means: hint
    says: i do not know|i am stuck|[i have] no idea|[i am] not sure|i (forgot|forget|can not remember)|which one
    has: |
      hint|hints|clue|clues|tip|tips|nudge|pointer|suggestion|suggestions|suggest|recommend|advice|ideas|steer {us}|jog (my|our) memory|am i warm
      (which|what) [one|{case}|number] (should|shall|would|can|must) (i|we|you) (open|pick|choose|try|go for|have|take|look)|(which|what) [one|{case}|number] do {we} (open|pick|choose|try|go for)
      (which|what) [one|{case}|number] to (open|pick|choose|try|go for)|where (to|should {we}|do {we}|shall {we}) look
      help {us} (find|choose|pick|decide|remember|out with|guess)|point {us}|narrow it down|(good|best|right) (one|guess|move|pick)
      (am i|are we) (warm|close|getting warm)|give {us} a (hand|steer)
  - means: hint
    about: "{animal}"
    has: |
      (where|which [one|{case}|number]) (is|was|has|had|did|belongs to|for) ... {the_animal} [is] [{case}|one]
      (where to look|help {us} find|hint|clue|where) ... {the_animal} [is] [{case}]
  - means: what is in {mark}
    intent: recall
    about: inside {mark}
    says: "[i wonder] (what|who) is [hiding] (in|inside) [{case}] {mark} [{case}]"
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
      who|animals|critters ... (else|still) (needs|need|has|have|wants|want) (to (board|get on|go on|get in)|a (turn|go|{case})|saving|rescuing)
      who|animals|critters ... (is|are|has|have|did) not [we|you] [yet] [been] {aboard}|(still|left|yet) [need|needs|have|has] to (board|get on|go on|save|rescue)
      (list|name|read|read out|tell {us}) [all] the animals|(which|what) animals are there
  - means: who is aboard
    has: "{ask} ... {aboard}\n{ask} [me|us] [all] the (animals|critters|ones) [that are|who are] {aboard}\n(who|animals|how many) ... (have|did) we [already] (got|get|save|saved|rescue|rescued|match|matched|found|find|load|loaded|done)\npassengers|passenger list"
  - means: where is noah
    says: where am i|(which|what) animal is (it|this|next)
    has: |
      where|whereabouts ... noah|he is|is he|am i|i am|standing
      who|which animal|what animal|which one ... {noah} [is|am|are] [standing|stood] [right] {beside}|{beside} (noah|him|me|us)|{noah} on
      noah is (position|place|spot|location)|(find|locate|lost) noah|(my|our) position|lost track of (noah|him|where)
      (where|lost|find|whereabouts|lost track of) ... {old_man}
      where (did|has|have) ({noah}|{old_man}) (end up|ended up|get to|got to|land|stop|go|gone)
      who|which animal|what animal|whose {case} ... looking for|trying to find|finding|helping
      who|which animal ... (in front of|behind|either side of) (noah|him|me|us)
  - means: how high is the water
    has: |
      {ask} ... {water}
      (water|flood) (level|report|check|update|status|situation|height)|how (wet|deep|soggy|flooded|high)
      {ask} ... sinking|sink|drowning|drown|underwater|under water|sunk|getting wet|afloat|splashes
      how (high|deep|far|much|bad|many) ... {water}
      (is it|are we|is the path) [getting|nearly|almost] (deep|deeper|wet|wetter|flooded)|need (wellies|boots|a snorkel|to swim|armbands|life jackets)|up to (our|their|my) (knees|necks|ankles|chins)|how (much|many) dry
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
    has: |
      [play] (the|that) other game
      (play|do|rather|instead|switch|swap|change|want|can we|let us|time for|go) ... race|racing|bunnies|bunny|rabbits|rabbit|cars|driving
