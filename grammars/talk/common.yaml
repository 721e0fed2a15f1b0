# Ordinary talk, for when a sentence is none of the exact phrases. Each game's file adds to this one.
# The words are model-written. Every line is a hassil template, and {name} is any phrase of a list.
#
# lists     Phrases, or a value for each set of phrases.
# markers   What the words around a choice do. If they account for every other word, the choice is
#           made. If not, a model weighs the sentence: fit it again after changing these.
# choices   `says` finds one anywhere in a sentence. Of each `kind`, the last counts. A `weak` one
#           gives way to any other. After one that `leads_on`, "and the last one" is another.
# opposites  After one of a pair, "the other way" is the other.
# descriptions  For each value of {it}: `clues`, any of which tells it, and `traits`, which count
#           for less, and only beside a `head` such as "one". Both match by their stems.
# requests  `says` must be the whole sentence, apart from fillers. A line of `has` may be anywhere
#           in it, and so may each part between dots. Where there is more to the sentence, a
#           model weighs these key phrases with its other words.
#
# `means` is a phrase of the grammar; or, with an `intent`, the plain words for that. `about`
# narrows it. In `means`, {sum} and {half} are those of the numbers in `adds`.

# A recogniser is shown the `primer` as the talk that came before. An unknown word that sounds like
# one of the `key_words` is taken for it.
key_words:
  - pause pardon repeat louder quieter softer slower rules hint clue score scores quit wait
  - volume scared

# Other contractions are undone by rule.
rewrites:
  let's: let us
  lets: let us
  lemme: let me
  can't: can not
  cant: can not
  cannot: can not
  won't: will not
  wont: will not
  ain't: is not
  dont: do not
  didnt: did not
  isnt: is not
  wasnt: was not
  havent: have not
  im: i am
  ive: i have
  its: it is
  thats: that is
  whats: what is
  whos: who is
  wheres: where is
  hows: how is
  wanna: want to
  gonna: going to
  gotta: got to
  gimme: give me
  dunno: do not know
  whatcha: what do you
  u: you
  ya: you
  ye: you
  didnae: did not
  dinnae: do not
  cannae: can not
  y'all: you
  ok: okay
  alright: all right
  pls: please
  plz: please
  pwease: please
  peas: please
  weight: wait
  center: centre
  color: colour
  favorite: favourite
  anymore: any more
  anyone: anybody
  someone: somebody
  everyone: everybody
  bots: robots
  bot: robot
  doesnt: does not
  youre: you are
  shes: she is
  hes: he is
  theres: there is
  wiv: with
  wif: with
  dat: that
  dis: this
  de: the
  fing: thing
  fink: think
  wot: what
  cuz: because
  kinda: kind of
  sorta: sort of
  colors: colours
  colored: coloured
  colorful: colourful
  gray: grey

# Words that do not make a sentence table talk, beside all those of the templates.
everyday:
  - >-
    about after all already also always am an another anything are as at be because been before
    being both but by could does doing done else even ever exactly far for from get getting got
    had has having here him his how if into is just keep kind know last let like little lost made
    many might mind more most much must my myself nearly never not of off only other our out over
    own quite rather really should since some something sort still such sure than their them there
    these they thing things think this those though through till today too until very was way were
    when while will with would yet you your

# A sentence that ends in one of these has more to come.
dangling:
  - a and at for in my no not number of on or the to um uh er erm with wait actually never sorry

lists:
  player: {red: red, blue: blue, green: green, yellow: yellow}
  count: {1: "one|a|a single", 2: "two|a couple of|a pair of", 3: three, 4: four}
  teens: eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty|umpteen
  over_four: five|six|seven|eight|nine|ten|{teens}
  we: i|we
  us: me|us
  they: he|she|they|{relative}|everybody|the (kids|children|boys|girls|twins|little one)
  relative: |
    mum|mummy|mom|mommy|mama|mam|mammy|ma|mother|dad|daddy|papa|da|father|amma|appa
    grandma|granny|gran|nana|nan|nanna|nanny|nani|dadi|grandad|granddad|grandpa|granda|grampa
    auntie|aunty|aunt|uncle|brother|sister|cousin|friend|son|daughter|wife|husband
  want: want|wants|would like|would love|would prefer|would rather|prefer|fancy|fancies|feel like|need
  can: can|could|may|might|shall|will|would
  ask: |
    what|which|who|whose|how|where|any|anybody|is|are|has|have|do|does|did
    tell|say|read|list|name|remind|give|show|describe|know|hear|check|go (through|over)|run through
  speak: speak|speaking|talk|talking|say it|say things|read|reading|voice|speech
  a_bit: a (bit|little|little bit|wee bit|tad|touch|notch|smidge|lot)|much|way
  # How far a setting is to move.
  degree:
    bit: "[just] a (bit|little|little bit|wee bit|tiny bit|teeny bit|tad|touch|notch|smidge|smidgen|fraction|shade|hair)|slightly|one notch"
    lot: "[a] (lot|lots|good bit|good deal|whole lot)|loads|heaps|much|way|far|tons"
    most: |
      minimum|maximum|min|max|lowest|highest|loudest|quietest|softest|fastest|quickest|slowest|all the way
      (full|top) (blast|volume|speed|whack|power)|(right|fully) (up|down)|to the (top|bottom|max|limit)|to eleven
      as (it goes|it will go|it gets|it can go|you can|you go|you [can] get|you possibly can|possible|a mouse)|tiniest|biggest
  loud: loud|loudly|noisy|shouty|deafening|booming|blaring
  quiet: quiet|quietly|soft|softly|faint|low|whispery|muffled
  fast: fast|quick|quickly|speedy|rushed|rapid
  slow: slow|slowly|sluggish|draggy
  too: too|so|very|really|awfully|a bit|bit|a little|rather|ever so|terribly
  # After one of these, "really loud" is a wish and no complaint.
  wished: "((make|turn|put|have|want|say) (it|yourself|your voice)|(can|could|will|would) you (be|{speak})|please {speak}) [very|really|super|extra|nice and]"
  sound: volume|sound|voice|noise|yourself|speaker
  music: "[background] music|tune|theme|background (sounds|noise|noises)|(rain|engine) (sound|sounds|noise)"
  tongue: |
    spanish|french|german|italian|portuguese|dutch|polish|welsh|irish|gaelic|russian|ukrainian|greek|turkish|arabic|hebrew
    hindi|urdu|punjabi|bengali|tamil|gujarati|chinese|mandarin|cantonese|japanese|korean|vietnamese|tagalog|thai|swahili|somali
    swedish|norwegian|danish|finnish|romanian|hungarian|czech|farsi|persian|afrikaans|english|language|languages
  afraid: scared|scaredy|frightened|afraid|terrified|worried|nervous|frighted|scared stiff|spooked|freaked out
  frightening: scary|frightening|spooky|creepy|terrifying
  # The word that a description hangs on, and what shows that a sentence only remarks on it.
  head:
    any: |
      one|thing|things|thingy|thingie|thingamajig|whatsit|something|somebody|guy|guys|man|fella|fellow|chap|person|creature|place|stuff|picture
      what (you|we|i|they|people)|where (the|a|you|they)
  owned: {any: "one|thing|game"}  # after "the king's", which is otherwise "the king is"
  subject: i|we|(that|this) is|you are  # it belongs to a key phrase that follows it
  pointing: (that|this) (one|thing) [please]
  free_relative: what|where|whatever
  inversion: |
    (what|where) (is|are|was|were|do|does|did|can|could|will|would|shall|should|has|have|about|if|else|happens|happened|a (lovely|nice|funny|big|good|pretty|silly))
    (is|are|was|were|do|does|did|can|could|will|would|shall|should) (it|that|this|these|those|they|he|she|you|we|i|the|your|my|his|her|our|their)
    what (colour|time|kind|sort)
  link: and|then|and then|but|after|once|before
  verdict: was|were|had|belonged|did|(one|thing) (is|has|does|belongs|looks|sounds|fell|went)
  relative_word: that|which|what|who|where|when|(whichever|whatever) (one|thing|game)
  modifier: with|who|that|which|where|what|you|we|made|from|for|full of
  unbroken: next to  # no key phrase ends inside one
  relation: (after|before|next to|beside|past|behind|under|above|below|between|opposite) (the|that)
  young: |
    (she|he|who|one) is [only|just|nearly] (two|three|four|five|six|little|small|tiny)|[aged] (two|three|four|five|six) year old|toddler|little one
  moment: |
    (a|one|a wee|a quick|a little|half a) (minute|second|sec|moment|mo|tick|bit|while|min|jiffy)
    (two|five|ten|a few|a couple of) (minutes|seconds|secs|ticks|mins)
  robots: robot|robots|computer|computers|computer (player|players)|opponent|opponents|rivals
  skill: {easy: "easy|slow|silly|gentle|easiest", normal: "normal|medium|regular", hard: "hard|difficult|tough|fast|clever|expert"}
  game:
    bunnies: |
      [crash] [test] (bunnies|bunny|bunnys|bunny's|bunnie)|crash test|crash|crashing|crashy
      rabbit|rabbits|bunny rabbits|wabbit|wabbits|rabbity|bun|buns|hares|animals (that|who|which|what) (hop|race|drive|crash)
      [motor] (race|races|racing)|racer|racers|car|cars|driving|vroom|turbo|race track|coins
    cruise: |
      [critter|critters] (cruise|crews|cruz|cruises)|critter|critters|noah|noah's (ark|arc|boat)|ark|arc
      boat|ship|memory|remembering|matching|animal|animals|aminals|suitcase|suitcases|flood|two by two|sailing
  which:
    first: "[the] [very] first (one|game|thing|choice|option) [you said]|the first"
    second: "[the] second (one|game|thing|choice|option) [you said]|the second"
    third: "[the] third (one|thing|choice|option)|the third"
    last: "[the] [very] (last|end|final) (one|game|thing|choice|option|suitcase|case|bag)|the last"
    middle: "[the] middle one|the one in the middle|[the] middle"
    that: that one|this one|that|[the] same one|the one you said
    other: "[the] other (one|way|side|game|direction)|the opposite [way|side|direction]"
    new: |
      [a|the] (new|different|fresh|random new) one|something (new|different)|another one
      one [that] {we} (have not|did not|never) (tried|opened|had|seen|done|try|open) [yet|before]
    any: |
      any|any (one|of them|game|way|card|number|suitcase|old one)|anything|whichever|whatever|either
      either one|(whichever|whatever) [one] you (like|want)|a random one|random|surprise {us}|lucky dip
      you (pick|choose|decide|do it) [one|it] [for {us}]|(pick|choose|decide) [one] for {us}|up to you
      it is up to you|i do not (mind|care) [which]

markers:
  wish:
    - |
      {we} {want} [to]|{we} (really|just|still|definitely) {want} [to]|[me] want [to]|{they} {want} [to]
      {they} (says|said|picks|chooses|has chosen|is chosen|is choosing|is picking|is going for|will have|will take) [{they}]
      {they} (says|said) {they} {want} [to]|{we} will|{we} shall|{we} would|{we} (should|had better)
      i am going [to]|we are going [to]|going (to|for|with)|{can} {we}|{can} you|{can} {we} please
      shall we say|let us|let me|how about [we]|what about|why not|why do not we|time (for|to)|it is time (for|to)
      {we} (think|reckon|guess|suppose|say|vote|bet|pick|choose|feel|believe)|i am (thinking|feeling|guessing)
      (i am|we are) (picking|choosing|taking|having|trying|opening|playing|doing|using|after|ready for)
      {we} have (decided on|chosen|picked|got to)|{we} (decided on|vote for)|{we} would say
      (my|our) [final] (guess|pick|choice|answer|vote|move|card) (is|will be)|(my|our) (guess|pick|choice|vote)
      it (is got to|has got to|has to|must|will|will have to|should) be|(got to|has to|must) be
      give {us}|show {us}|get {us}|put {us} down for|make it|make that|bring {us}|bring on|hit me with
      go|go (for|with)|guess|pick|choose|select|try|take|have|do|play|use|get|start|begin|risk|chance
      my money is on|(sign|count) {us} (up for|in for)|reckon {we} will|[i|we] [have] got to (get|have|try|go for)
      (stick|sticking|stay) with|plump for|settle (on|for)|opt for|(a|another) (go|try|shot|turn) (at|of|on|with)|(whichever|whatever) (one|game) (has|is|has got)|{they} (is|are) (asking|begging|pointing|voting) (for|at)|{we} (all|both) (voted for|vote for|picked|{want})
  hunch:
    - |
      {we} wonder|(it|that) (could|might|may) be|is it|could it be|should {we}|{we} (could|might)
  filler:
    - |
      um|umm|uh|uhh|er|err|erm|ehm|em|hmm|hm|mm|mmm|ah|ahh|oh|ooh|oo|ooo|och|oi|hey|yo|hi|hello|like|so|well
      okay|okey dokey|all right|righto|righty|right then|yes|yeah|yep|yup|aye|sure|fine|grand|cool|yay|ooh yes
      please|pretty please|thanks|thank you|thanks a (lot|million)|thank you (very much|kindly)|ta|cheers|kindly
      if you (would|please|will|can|could|do not mind|would be so kind)|if (that is|it is) (okay|all right)
      the|to|for|with|of|on|in|at|up|it|and|then|after that|first|next|now|just|only|really|very|again|too
      this (time|turn|go|round)|for {us}|for (now|today|a change|luck|sure|the win|my turn|my go)|today|tonight
      (it is|its) (my|our) (turn|go)|(my|our) (turn|go)|me|go on|come on|here (we go|goes)|go ahead and
      maybe|perhaps|probably|definitely|obviously|absolutely|surely|of course|totally|honestly|instead|anyway
      final answer|fingers crossed|wish me luck|lock it in|that is (it|the one|my (guess|pick|choice|answer))
      if (nobody|no one) minds|this time (around|round)|(sounds|looks) (grand|great|good|fine|best) to me|of the [whole] lot
      it is|will do|(would|will) be (nice|good|great|lovely|grand|fine|fun)|(sounds|looks|feels) (good|fun|nice|lucky|great|lovely|best)
      quick|quickly|right now|right away|straight away|computer|speaker|narrator|game|mate|dude|pal|bro|boss|chief|baby|man|na|yaar|ji
      one (with|that|which|what|where|who)|you know|go on then|if you like|for me please
      those|these|but first|first of all|mister|mr|sir|i do not care|who cares|no matter what|i dare|all (the|those|that)
      is (my (guess|pick|choice|answer)|[the] best|better|what {we} {want}|the one [{we} {want}]|the way to go|calling [to] me|fine [by me])
      (the|a|that|this) one|big|little|wee|nice|good|lovely|pretty|lucky|old|good old|shiny|yummy|silly|funny|cute
  correction:
    - |
      no|nope|nah|wait|hang on|hold on|actually|sorry|oops|whoops|rather|or rather|i mean|i meant|i said|never mind
      (scratch|scrap|forget|cancel|change) that [to]|[i|i have] changed my mind|on second (thought|thoughts)
      (neither|nothing|none) (thanks|thank you)
  negation:
    - |
      not|never|nobody|no body|no one|none|neither|nor|no way|no point|avoid|except|anything but|without|stop|instead of|than|no more|(and|but|with) no|(enough|sick|tired|bored) (of|with)|had enough
      never mind (going|the|about)|forget|save|(do|does|did|must|should|would|can|will|could|is|was|better) not|rather than|(stay|keep) (away from|off)
      {we} (do|would|will|must|should|can) not|(i am|we are|it is) not|let us not|hate|leave|skip
  either:
    - or|or maybe|or else
  reason:
    - because|although|even though|cos|cause|coz|since|so that|so {we} can|to see (if|what|whether)|and see (if|what|whether)
  # Coaching, and other times. No choice in the same clause is made, or offered.
  veto:
    - |
      yesterday|tomorrow|last (time|turn|go|week|night|year|round|game)|next (time|turn|go|week|year)
      (do|would) you (want|like|think|fancy|reckon)|you (should|could|might|ought|have to|need to|must|can) [just] (say|ask|tell)
      (tell|ask) (it|the (speaker|computer|machine|game))|if i were you|why do not you|are you (going to|sure)|shall we
  # Said to somebody in the room.
  aside:
    - sweetie|sweetheart|darling|honey|love|pet|poppet|buddy|bud|kiddo|dear|dearie|beta|hen|champ|sweet pea
  # Statements, questions and the past.
  remark:
    - |
      is|are|am|was|were|been|had|has|did|does|went|got|came|said|made|tried|opened|picked|chose|played|took|used
      saw|found|thought|turned|moved|lost|won|gave|liked|wanted|should have|could have|would have|wish
      who|whose|what|which|where|when|why|how|if|whether|unless|until|but
      you|your|his|their|some|say|saying|remember|careful|watch out|mind|look at that|look there
      (is|am|are) back|later|earlier|already|before|always|usually
      (for|after) (tea|dinner|lunch|breakfast|supper|school)|o'clock|years|outside|(something|somebody|somewhere) else
      {relative}

choices:
  - kind: players
    means: "{count} players"
    says: "{count} (player|players|people|person|kids|children|humans) [playing]"
  - kind: players
    means: up to four players
    intent: out_of_range
    about: players
    says: "({over_four}|zero) (players|people|kids|children)"
  - kind: robots
    means: one robot
    says: "[against|versus|add] (one|a|a single) {robots}"
  - kind: robots
    means: "one robot, {skill} robots"
    says: "[against|versus|add] (one|a|an|a single) {skill} {robots}"
  - kind: robots
    means: "{count} robots"
    says: "[against|versus|add] {count} {robots}"
  - kind: robots
    means: "{count} robots, {skill} robots"
    says: "[against|versus|add] {count} {skill} {robots}|[against|versus|add] {count} {robots} on {skill}"
  - kind: robots
    means: no robots
    says: (no|zero|without|without any|without the) {robots}
  - kind: robots
    means: add a robot
    says: (add [a|one more|another]|another|one more|more|against the) {robots}
  - kind: robots
    means: up to three robots
    intent: out_of_range
    about: robots
    says: "[against|add] {over_four} [{skill}] {robots}"
  - kind: skill
    means: "{skill} robots"
    says: "[against|versus] {skill} {robots}|[make] [the] {robots} {skill}"
  - kind: skill
    means: boss robot
    says: "[race|against|versus|beat] [the] (boss [{robots}]|baron|(hardest|best|top) {robots})"
  - kind: daily
    means: the daily road
    says: (daily|today is) (road|race)|(road|race) of the day
  - kind: deck
    means: fresh roads
    says: (fresh|new|different) (roads|deck)
  - kind: deck
    means: classic roads
    says: (classic|old|original|usual) (roads|deck)
  - kind: course
    means: the farm race
    says: (farm|animal) (race|course)
  - kind: course
    means: the coin race
    says: coin (race|course)
  - kind: pace
    means: take turns
    says: (take|taking|take it in|in) turns|one at a time|turn by turn
  - kind: pace
    means: rowdy pace
    says: rowdy [pace|mode]|free for all
  - kind: pace
    means: fair pace
    says: fair (pace|mode)|all at once
  - kind: little
    means: little ones
    says: |
      [easy [one|version|game]] [for] [the] (little|small|young|wee) (ones|kids|children|people)
      (easy|little|baby|kids|toddler) (version|mode)|[easy [one|version|game]] for (toddlers|babies|a toddler)
  - kind: little
    means: big kids
    says: "[for] (big kids|grown ups|adults)|(full|proper|grown up) (game|version)"
  - kind: pick
    means: "{which} one"
    intent: pick
    about: "{which}"
    weak: true
    says: "{which}"

requests:
  - means: "yes"
    says: |
      yes|yeah|yep|yup|yea|aye|uh huh|mm hmm|okay|okey dokey|sure|of course|definitely|absolutely|all right
      yes (that one|that is it|that is the one)|go on|go ahead|do it|please do|why not|i think so|correct|exactly|sounds good|that is right
  - means: "no"
    says: |
      no|nah|nope|no way|uh uh|not (really|today|now|yet|that|that one|this time)|{we} do not [want to]
      do not|wrong|that is (wrong|not it|not right)|maybe later|i do not think so
  - means: repeat
    says: what|huh|eh|wha|what is that|you what|say what|[eh|huh|what] what was that|again|sorry|excuse me|once more|one more [time]|what now
    has: |
      repeat|pardon|come again|say again|run that by|(one more time|once more) please|what was that (again|last bit|you said|last part)
      say|tell|read|hear|play|have|give|go (over|through)|run ... (it|that|those|them|{us}) again|once more|one more time|over again
      say|said|hear|heard|catch ... again|what
      (did|could|do) not [quite|really] (hear|catch|get|make out) (that|it|you|what|the last|a word|any of that|all that|the end)
      (did|could) not [quite] (hear|catch)|missed (that|it|what|the|all)|was not (listening|paying attention)
      in one ear|over my head|zoned out|miles away|talking over you|talked over (you|it|that)|what were you saying|you were saying
      what (did|do) (you|it|she|he) [just] say|what did you [just] ask|ask [{us}] [that] again|what was (the|that) (question|last)|(last|that) (bit|part) again|what was the (end|first|middle|second) (bit|part)|what was that at the end
      (what (was|were)|tell {us}) the (question|choices|options|[two] games) again|what were the [two] (choices|options|games)|drowned (you|that|it) out|play (that|it) back|rewind
      repeat (the|that|your|those) [last] (question|bit|part|choices|options|sentence|words)|repeat (yourself|what you said)|[i] beg [your] pardon|pardon me
      what (was|were) (that|the|those) [first|second|other|last] (one|game|ones|games) called|what did you call
      did not (catch|hear) (a thing|anything|any)|(never|not) heard (that|you|it|what)|go back over (that|it)
  - means: help
    says: "[i am] (stuck|confused|lost)|now what|what next|i do not (know|get it|understand)|options"
    has: |
      help|assistance|commands|i am [so|a bit|totally|completely|all] (lost|confused|muddled)|do not (get it|understand|get this)
      what (do|should|can|shall|must|could) {we} [even|actually] (do|say|ask|tell)|what to (do|say)|what happens now
      what (am i|are we) (supposed|meant|allowed) to|what do {we} (have|need) to (do|say)|what do you want {us} to|what (i am|we are) (supposed|meant) to (do|say)
      (do not know|no idea|no clue|not sure|not a clue) ... what to (do|say)|what (i am|we are) doing|how (this|it) works|how to (work|use|start)
      how do {we} (work|use|start|begin|talk to|get started)|how does (this|it) [talking|voice|speaker] [thing|gadget|machine|speaker] work|(my|our|the) options|what can you do|how to (get started|make a move)|(walk|talk) {us} through
      what|which ... (words|things|sort of thing|kind of thing) ... say|understand|know|use
      [can] (somebody|anybody) [in there|please] help {us}|help {us} [out]|at a loss|(am i|are we) doing (this|it) (right|wrong)
      (first time|new to this|never (done|used) this)|where do {we} (start|begin)|{we} (need|could use) a hand
      (do not know|not sure|no idea) how to (tell|ask|say|choose|pick|talk|answer|make)|how do {we} (tell|ask|answer|choose|pick)|what (words|phrases) (work|do)
  - means: more help
    intent: help
    about: more
    says: what else|anything else|tell {us} the rest
    has: what else can {we} (say|do|ask)|(all|list) [of] the (commands|things {we} can say)|everything {we} can say
  - means: rules
    has: |
      rules|instructions|how to (play|win)|how (do|does|can) (i|we|you|one|somebody) [even|actually] (play|win)
      how (does|is) (the|this) game (work|played|go)|how (the|this) game (works|goes|is played)|how (it|this) is played
      explain|teach|tell ... (the|this) game|how it (works|goes)|how {we} (play|win)
      (aim|point|goal|object|idea) of (the|this) game|what (are we|am i) trying to do|what is (the|this) game about
      (am i|are we|is it|is that) (allowed|against the rules|legal)|what makes {us} (win|lose)|how (do|can) (we|you|i) lose|what happens (if|when) {we}|what do {we} (have|need) to do to win
  - means: rules
    about: "{game}"
    has: how (do|does) (i|we|you) play [the] {game}|rules (of|for) [the] {game}|how to play [the] {game}
  - means: where are we
    has: where (are|were) we|what is (going on|happening)|(catch|fill) {us} (up|in)|recap|where (had|have) we got to
  - means: score
    has: |
      score|scores|scoreboard|leaderboard|standings|points|tally|totals
      who|which ... winning|losing|leading|in the lead|in front|(in|coming) (first|last)|on top|furthest ahead
      (am i|are we|is {player}) (winning|losing|beating|in the lead|ahead|behind|in front|first|last)
      (is|am|are) ... (ahead of|behind|beating|catching|in front of) (me|us)|in (first|last|second) place
      how (am i|are we|is everybody|is it|we are|i am|everybody is) [all] (doing|getting on|looking)
      (where|how) [do] (we|i|things|everybody) [all] (stand|stands)|what (place|position) am i
  - means: score
    about: last
    has: who [has] (won|lost)|did (i|we|{player}) (win|lose)|who (was|is) the winner|who came (first|second|last)|final (score|scores)|how many (turns|goes) did (it|that|we) (take|have|need)
  - means: whose turn
    says: my (turn|go) [now|yet]|is it me [now|yet|next|again]|me next|who now
    has: |
      (whose|who is) (turn|go|move|shot)|who is (up|next|playing now|going now|go)|who is next to (go|play|pick|choose|move)|who (goes|plays|picks) [now|next]
      (is it|is this|is that) ... (my|your|his|her|our|{relative} is|{player} is) (turn|go|shot)|me [or]
      (do|does) (i|{they}|my {relative}|{player}) (go|pick|play|choose) (now|next|first)|(am i|is {they}|is {player}) (up|next|after me)|who is after me|after me
      am i (up|next|going (now|next))|do i [get to] go (now|next)|current player|waiting (on|for) me|when is [it] my (turn|go)|who is (meant|supposed) to|turn is it|go is it
  - means: stop
    says: stop [it]
  - means: pause
    says: wait|wait wait|hold on|hang on|hold it|hold up|freeze|break|[just] {moment}|shush|be quiet|toilet|potty
    has: |
      pause|paws the game|time out|timeout|on hold|hold (the game|everything|it there|it right there|your horses|that thought|fire)
      (hang on|hold on|hold up|wait|stop|freeze|hold it|just|give {us}|{we} need|back in) [there] [for] [just] {moment}
      hang on|hold on|wait (up|for {us}|there|while|till|until)|freeze [the game|it|everything]|bear with
      (a|take a|have a|need a) [quick|little|short|wee|small] (break|breather|rest)|(snack|tea|toilet|loo|potty|bathroom|dinner|lunch) break
      take five|be right back|brb|(stop|halt) [it|the game|the race] (while|for now|for a|till|until)
      (i|we|{they}|{player}) [really|just] (need|needs|got to|have got to|have to|has to) [to] [go|do|use] [for|to] (a|to|the) (wee|pee|poo|toilet|loo|bathroom|potty)|need [a] (wee|pee)|[i] need [to go] potty|bursting
      do not (go on|carry on|start|do anything|move) (till|until|without {us}|while|yet)|(keep|save|hold) (my|our) (place|spot|seat)
      (put|stick|pop) (it|this|the game|us|everything) on (pause|hold|ice)|(hit|press) [the] pause [button]|pause (it|this|the (game|race)|everything) [for] [{moment}]|hang (tight|fire)|sit tight|pause (here|there|now|for now)|(need|want|have) to pause
      somebody is at the door|doorbell|phone is ringing
  - means: continue
    says: |
      (we are|i am|everybody is|{they} is) [all] (back|ready|here|set)|back now|ready|go|let us go|play on|go again|unpause|start|back again
      all set|off we go|wake up|wakey wakey
    has: |
      unpause|unfreeze|game on|resume|carry on [playing]|continue|keep playing|back to (the game|it|playing)|ready to (play|go) [again|on|now]
      where {we} (left off|stopped|got to|got up to|paused)|(pick|take) [it] up [from] where|(break|dinner|tea|lunch|snack time) is (over|done|finished)
      (we are|i am) [all] back (from|now)|finish (my|our) game|(saved|unfinished|half finished|half done|half played) (game|one)
      (finish|finish off|complete) ... {we} (started|were playing|were doing|began)|(one|game) {we} (started|were playing|were doing|did not finish|never finished)
  - means: continue
    about: "{game}"
    has: (finish|finish off|complete|continue|resume|(carry|go|get) on with|(go|get) back to) (the|our|my|that) [old|saved] {game} [{game}] [game|one]
  - means: quit
    about: done
    says: "[we are|i am|{they} is] [all] (done|finished)"
  - means: quit
    says: bye|the end|enough
    has: |
      [save and] quit|exit|terminate|goodbye|good bye|bye|good night|goodnight|night night|see you (later|tomorrow|next time)|cheerio
      (do not want to|not going to|do not feel like) (play|playing|do this) [any more|now|today]|no more [games|playing]
      (stop|finish|finished|done|enough) (playing|for (today|tonight|the day|the night|good|now))|done with (this|the game)
      (end|close|leave|finish|kill) (the|this) (game|app|program|thing)|get {us} out|(that is|had) enough|give up
      (turn|switch|shut) (it|this|yourself|the game|this thing|everything) off|shut (it|this|yourself|the game|this thing|everything) down|shut down|switch off|turn off|log off
      call it a (day|night)|pack (it|this) (in|up|away)|pack up|{we} want to (stop|leave)|(we are|i am) (done|finished) [here|now]
      (play|try|finish|do) [it|this|again] (another|some other) (day|time|night)|maybe (another|some other) (day|time|night)|(exit|quit|close) (the whole thing|it all|everything|out)
      (i am|we are) (leaving|stopping)|end it (here|there|now)|call it quits|wrap (it|this) up|stop the game|(it is|time for) (bed|bedtime|bath time)|that is (all|it|us) for (today|tonight)
  - means: new game
    has: |
      restart|reset|redo|rematch|play again|(new|fresh|another) (game|start|round)|start (over|again|afresh|fresh|from scratch)|reshuffle|(brand|whole) new (one|go)|(animals|suitcases|everything) back (to|in|how|at) the (start|beginning)|all the (animals|suitcases|coins|cards) back
      start|begin|go|play|do ... (from|to) the [very] (start|beginning)|from scratch|all over [again]|from the top
      start|begin ... again|over|anew|afresh|a new one
      (wipe|clear|scrap) (it all|this|the (board|game|slate))|do over|clean slate|back to the [very] (start|beginning)|main menu|different game
  - means: play {game}
    has: |
      (play|(switch|change|swap|move|go) [over|on] to|rather (do|play|have)) [the] {game} [{game}] (one|game|instead|now)
      (play|(switch|change|swap) [over] to) [the] {game} [{game}]
      (do|have|try|want|prefer|start|put on|time for|about) [the|a] {game} [{game}] (game|instead)
      (do|have|try|want|prefer|start|put on|time for|about) [the|a] {game} {game} [one|now]
  - means: slower
    about: "{degree}"
    has: |
      {wished} (slow|slowly|like a (snail|tortoise|turtle|sloth))
      {speak} [{degree}] slower|(talking|going|speaking) {too} (fast|quickly)|slower|slowest|slow (down|it down|your|right down)|[more] slowly|{too} (fast|quick|quickly)|not (so|as|that|too) {fast}
      do not ({speak}|be|go) (so|that|too) {fast}
      as {slow} as|(minimum|lowest) speed|mile a minute|gabbling|gabble|take your time (with the words|talking|speaking|saying it|when you (talk|speak))|one word at a time
      can not keep up|(stop|do not) (rush|rushing|gabbling|gabble) [so much]|take it slow
      (can not|hard to) follow|auctioneer|chipmunk|tumbling out|breathe between|a blur|why are you (rushing|gabbling|racing)|you are (rushing|racing|zooming)
      (sound|talk|talking|are) ... on fast forward
      words ... (run|running|rush|rushing|blur|blurring|squished|squashed|smooshed|mushed|jumbled|bumping) [all] (together|up|into)|{too} fast
      (reduce|lower|decrease|drop) ... speed|rate|pace
      (speed|rate) down|less (fast|quickly)
  - means: speak faster
    about: "{degree}"
    has: |
      {wished} (fast|quick|quickly)
      {speak} ... faster|quicker|more quickly|fastest|quickest|as {fast} as|{too} (slow|slowly)
      go (faster|quicker)|speed (up|it up)|hurry (up|it up|along)|too slow
      (increase|raise) ... speed|rate|pace
      speed ... {speak}|things|yourself ... up
      not (so|as|that) {slow}|not {fast} enough|do not ({speak}|be) (so|that|too) {slow}|less {slow}|(maximum|highest) (speed|rate)
      pick up the pace|get a move on|chop chop|slowcoach|slowpoke|(take|takes|taking) (ages|forever|for ever) to (say|talk)|like a (snail|tortoise|sloth)
      (take|takes|taking) [you] (ages|forever|for ever|so long|too long|all day) to (say|talk|get|finish|speak|tell)|spit it out|(voice|talking) [really] drags|dawdling|plodding|slow (motion|mo)|drawl|drawling|(as|than) a (snail|tortoise|turtle|sloth)|like a [sleepy] (turtle|snail|sloth)
      why (are|do) you (talking|talk|speak|speaking|going) so {slow}|you are {too} {slow}|you {speak} like a (snail|tortoise|turtle|sloth)|(quicker|snappier|speedier) [please]
  - means: which rate
    intent: which_way
    about: rate
    has: (change|adjust|fix|sort) (the|your) [talking|speaking] (speed|pace|rate)|wrong speed
  - means: which volume
    intent: which_way
    about: volume
    says: "[the] volume"
    has: (change|adjust|fix|sort|set) (the|your) volume|volume is (wrong|not right|off)
  - means: music louder
    about: "{degree}"
    has: "[turn|put] [the] {music} [{degree}] (up|louder|is {too} {quiet})|(louder|more|turn up the) {music}|can not hear the {music}"
  - means: music quieter
    about: "{degree}"
    has: "[turn|put] [the] {music} [{degree}] (down|quieter|softer|is [{degree}] {too} {loud})|(quieter|softer|less|turn down the) {music}"
  - means: music off
    has: "[turn|switch] [the] {music} off|(no [more]|without [the]|(stop|mute|kill) the|(turn|switch) off the) {music}|(turn|switch) off the (rain|engine)"
  - means: music on
    has: "[turn|switch|put] [the] {music} [back] on|((turn|switch|put) on the|play [the|some]|bring back the) {music}"
  - means: short replays
    has: (short|shorter|quick|quicker) (replay|replays)|(replay|replays) (shorter|quicker)|shorten the (replay|replays)|(just|only) the highlights|(replay is|replays are) too (long|slow)
  - means: full replays
    has: (full|long|longer|whole) (replay|replays)|(replay|replays) longer
  - means: the natural voice
    has: (natural|nicer|human|real) voice
  - means: the plain voice
    has: (plain|computer|robot|old) voice
  - means: hear both voices
    has: both voices|compare [the] voices
  - means: louder
    about: "{degree}"
    has: |
      {wished} (loud|loudly)
      loudest|as {loud} as|(maximum|max|highest|top) volume|full blast|volume [up] [to|at|on] (maximum|max|full|the top|the max|highest)
      turn|put|crank|whack ... {sound} ... up
      turn|crank|whack ... it ... up
      not (so|as|that) {quiet}|do not ({speak}|be) (so|that|too) {quiet}|less {quiet}|(big|bigger|outside|outdoor) voice|mumbling|you mumble
      {sound} ... bigger|higher
      ({speak}|be) [{degree}] louder|louder|turn (it|yourself|the sound|the volume|your voice) up|turn up|speak up|(crank|pump|bump) [it] up
      (volume|sound) up|(more|higher|full) volume|(raise|increase|boost|up) (the|your) (volume|voice|sound)|[more] loudly
      (too|so|very|really) (quiet|soft|faint|low|quietly|softly)|not loud enough|(stop|do not) (whisper|whispering|mumbling)
      [{we}] can (not|hardly|barely) [really|even] hear [you|it|a thing|anything] [very well|at all|properly]|hard to hear
      (you are|why are you|why do you|you keep|you sound like you are) (whispering|whisper|mumbling|mumble|muttering|so {quiet})|you (sound|are) [{too}] (far away|miles away|muffled)
      (straining|struggling|trouble) [to] (hear|hearing)|hard of hearing|(ear|ears) (right|up) (against|to|on) the speaker|drowning you out|so {we} can hear
  - means: quieter
    about: "{degree}"
    has: |
      {wished} (quiet|quietly|soft|softly)
      quietest|softest|as {quiet} as|(minimum|min|lowest) volume|volume [down] [to|at|on] (minimum|min|the minimum|the bottom|lowest)
      turn|put|knock|take ... {sound} ... down
      turn|dial ... it ... down
      do not ({speak}|be) (so|that|too) {loud}|(little|library) voice|deafening|(baby|everybody) is (asleep|sleeping|napping)|wake [up] the (baby|neighbours|house)|headache
      {sound} ... smaller|lower
      ({speak}|be) [{degree}] (quieter|softer)|quieter|softer|turn (it|yourself|that|the sound|the volume|your voice) down|turn down|(keep|tone|bring) it down
      (volume|sound|voice|noise) down|(less|lower) (volume|noise)|(lower|reduce|decrease|drop) (the|your) (volume|voice|sound)
      (easy|easier|ease up|ease off) on the (volume|noise|sound)|(much|hard|harsh) (on|for) (my|the|our) ears
      (too|so|very|really|awfully|bit) (loud|noisy|loudly)|not so (loud|loudly)|[more] (quietly|softly)|whisper|less loud
      (stop|do not|no need to) (shout|shouting|yell|yelling)|(inside|indoor) voice|(quiet|pipe|quieten) down
      hurt|hurts|hurting|ringing|ow|ouch|poor ... ears
      blaring|booming|blasting|earsplitting|ear splitting|eardrums|earplugs
      (you are|why are you|why do you|you keep|no need to|do not have to) (shouting|shout|yelling|yell|screaming|scream|bellowing|booming|so {loud})|(cover|covering|hands over) (my|her|his|our) ears
      (whole|entire) (street|house|building|neighbourhood) can hear|(neighbours|neighbors|next door) (can [probably] hear|will complain)|(windows|walls|table) (are|is) (shaking|rattling)|(just|finally) (fell|gone|went) [to] (asleep|sleep)|trying to (sleep|nap)
  - means: less detail
    has: |
      (less|fewer) (talk|talking|chat|chatter|chatting|words|detail|details|explaining|commentary|waffle|verbose|wordy|description|narration)
      (talk|say|explain) less|shorter|briefer|brief|concise|terse|(short|quick) version|keep it (short|simple|snappy|quick)
      talk|talking|say|explain|explaining|chat|go on|tell ... (so|too|as|that) much|everything|every [single] time
      (do not|stop) (talk|talking|say|saying|explain|explaining|chat|chatting) (so|too|as|that) much
      (too|not so) (much (talk|talking|detail|chat|information)|many (words|details)|wordy|chatty|long winded)|(get|stick) to the point
      cut|skip|drop|stop|without|spare|leave out ... chat|chatter|chitchat|chit chat|waffle|waffling|commentary|details|descriptions|explanations|fluff|rambling|extras
      just the (basics|facts|essentials|important|main)|verbosity
      (do not|no) need [to hear] (all|every|the whole|a) [the|that|those] (details|story|speech|words|chatter|explaining|extra)|chatterbox|(go|going|goes) on and on|cut to the chase|(sentences|speeches|explanations) (are|is) too long
  - means: more detail
    has: |
      [{we} {want}] more (detail|details|information|description|explanation|words)|tell {us} (more|everything)|(long|longer|full) version
      (explain|describe|say) [things|it] [{a_bit}] more|too (brief|short)|(do not|stop) (leave|leaving) (anything|things|stuff|bits) out|(whole|full) story|spell (it|things|everything) out
      (not|never|hardly|barely) (tell|telling|say|saying|give|giving|explain|explaining) [{us}] (enough|much|anything)|(leave|leaving|left|skip|skipping|miss|missing) (out|over) (too|so) much|(do not|stop|you|you are) (leave|leaving|skip|skipping) (too|so) much [out]|(extra|all the [little]|every [little]|lots of) (detail|details|description)
      (like|love|want|prefer) ... you [to] (describe|explain|tell {us}) (everything|it all|more|things)|be more (chatty|descriptive|wordy)|fuller
  - means: change voice
    has: (change|different|another|new|other|do not like) [your|the|this|that] voice
  - means: skip
    says: skip|next|move on|get on with it|skip (ahead|the replay|this bit|that bit)
  - means: earlier
    has: what [just] happened|what did i miss|before that
  - means: sound tour
    has: (learn|teach {us}|hear|tour of) [all] [the] (sounds|noises)|what do the (sounds|noises) mean
  - means: lesson
    has: lesson|tutorial|practice|practise|show {us} how
  - means: easier game
    has: "[make (it|the {robots})] easier|again but easier|[this is|it is] too (hard|difficult|tricky)|less (hard|difficult)"
  - means: harder game
    has: "[make (it|the {robots})] harder|again but harder|[this is|it is] too easy|more (difficult|challenging)"
  - means: add a player
    has: |
      can ... play too|play as well|play with us|join [in|us]|have a (go|turn) (too|as well)
      (wants|would like|is going|has come|is here|came) to (play|join)|wants (in|a go|a turn)|is joining|playing (too|as well)|(room|space|a seat|a place|a spot) for
      deal|count ... in
  - means: remove a player
    has: |
      {relative}|{player} ... has to (go|leave)|is leaving|is not playing|dropping out
      {player} (is (off|out|done|finished|going)|has (gone|left|had enough)|does not want to play)
      (take|count|leave) {player} (out|off)|without {player}|bye {player}
  - means: extra help
    intent: level
    slots: {little: true}
    has: |
      {player}|{they} ... (is|only) [only|just|still|too|very] (little|small|young|tiny|a toddler|a baby)|(more|extra|some) help|can not (read|count)|struggling
      go (easy|gently|gentle) (on|with)|(easy|easier|simple|simpler) for {player}|too (hard|tricky|difficult) for {player}
  - means: we are a team
    intent: team
    has: |
      (a|one|same|my|our|her|his) team|team up|teaming up|teammates|partners|pair up|as a pair|(play|playing|go|count) as one [player]
      share|sharing ... seat|turn|turns|go|goes|colour|place|spot
  - means: we are not a team
    intent: split
    has: (not|no longer) a team [any more]|split [us|the team] up|(my|her|his) own (turn|seat|go)|play (separately|apart)
  - means: swap colours
    intent: swap
    has: (swap|swapping|swapped|switch|change|trade) (colours|seats)
  - means: why did i crash
    intent: why
    has: (why|how come) ... crash|crashed
  - means: you say my name wrong
    intent: pronounce
    has: (say|saying|said|pronounce|pronouncing) my name (wrong|funny)|[that is] not how (you|to) (say|pronounce) (my name|it)
  - means: hooray
    intent: exclaim
    about: cheer
    says: |
      yay|yey|yippee|yahoo|woo|wooo|woohoo|woo hoo|whoo|whoop|whee|wahey|wahoo|hurray|hurrah|hip hip hooray|wow|woah|whoa|ta da|tada
      bingo|boom|booyah|bravo|brilliant|awesome|amazing|fantastic|wonderful|excellent|great|wicked|epic|sweet|nice [one]|get in [there]
      (we|i|you) (did|got|found|made|nailed) it|well done [us|you|everybody|{player}]|good (job|one|work|going)|great job|high five|go (team|us)|way to go
      (this|that) is (fun|great|brilliant|awesome|amazing|so cool|so fun|the best)|i love (it|this [game])|best game ever|ha|ha ha|haha|hee hee|phew
  - means: oh bother
    intent: exclaim
    about: groan
    says: |
      oh (no|dear|man|rats|bum|poo|boo)|aw|aww|aw (man|no|shucks|nuts)|ugh|argh|aargh|agh|grr|boo|doh|d'oh|darn [it]|dang [it]|drat|rats|bother|blast|bummer
      yuck|eek|ouch|oof|ew|yikes|not again|oh not again|so close|what a (shame|pity)|bad luck|typical|fiddlesticks|oh my (gosh|goodness|days|god)
  - means: hello
    intent: exclaim
    about: greeting
    says: hi [there]|hiya|hello [there|everybody]|hey there|howdy|good (morning|afternoon|evening)|how are you [doing]
  - means: thank you
    intent: exclaim
    about: kindness
    says: thanks|i (love|like) you|you are [so|very|really] (funny|silly|nice|kind|clever|the best|my friend)
  - means: who are you
    intent: cannot
    about: chat
    says: what is your name|are you (a {robots}|a (person|machine|real person)|real|alive)|who (am i|are we) talking to
  - means: who is playing
    intent: roll_call
    says: |
      who am i|what is my name|(what|which) colour (am i|are we|is everybody)|who is who|who is {player}
      do you (know|remember) (my name|our names|me|us|who i am)|what are our names|who are the players
  - means: i am scared
    intent: feeling
    about: scared
    has: |
      (i am|we are|i feel|i get|{they} is|{player} is) [getting|feeling] [{too}] {afraid}|(scares|scaring|frightens|frightening) (me|us|her|him)
      [that|it|this] (is|are|sounds|too) [{too}] {frightening}|nightmares|bad dreams|the creeps|do not like the (thunder|storm|flood|water|crashes|crashing|noises)
  - means: it is not fair
    intent: feeling
    about: unfair
    has: |
      [that is|this is] not fair|no fair|unfair|(cheat|cheats|cheated|cheater|cheating)|rigged|always (wins|gets|goes first)|i never (win|get)|i always (lose|get the)
      (gets|got|had|has had) more (turns|goes)
      how come ... always
  - means: i am bored
    intent: feeling
    about: bored
    has: bored|boring|dull|yawn|(no|not) [much|very|any] fun|fed up|tedious|snooze|sick of this|tired of this|(do not like|hate) this game
  - means: i am sad
    intent: feeling
    about: sad
    has: |
      (i am|we are|i feel|makes me|made me|{they} is) [feeling] [{too}] (sad|upset|unhappy|miserable|down|blue|cross|angry|frustrated)
      (going to|want to|makes me|feel like) (cry|crying)|i am (rubbish|bad|terrible|useless|no good) at|nobody likes me
  - means: in english
    intent: language
    has: |
      (speak|talk|know|understand|do|in|to|into|only|other|another|different|what|which) {tongue}|{tongue} (version|please|mode)|translate
      (rules|instructions|it|that|this|again|play|help) in {tongue}
      habla|hablas|hablar|hola|español|espanol|inglés|ingles|por favor|no entiendo|gracias|quiero|puedes|puedo|jugar|qué|cómo
      parlez|parles|parle|bonjour|français|francais|anglais|je (ne|veux|suis)|s'il (vous|te)|merci|comprends|est ce
      sprichst|sprechen|deutsch|bitte|guten (tag|morgen|abend)|verstehe|ich|kannst du|nederlands|spreek
      wie|nicht|hilfe|spielen|vous|nous|oui|quoi|aide moi|jouer|dónde|donde|ayuda|vamos|aiuto|giocare|ajuda|nie (rozumiem|wiem)
      parli|parla|italiano|per favore|capisco|buongiorno|fala|falas|português|portugues|você|olá|polsku|mówisz|ni hao|konnichiwa|namaste|cymraeg
  - means: more time
    intent: patience
    about: more
    has: |
      (more|extra) time|wait longer|longer to (think|answer|talk|speak)|(do not|stop) (rush|rushing|hurry|hurrying) {us}
      i (talk|speak) (slow|slowly)|i am a slow (talker|speaker)|let me finish|be patient|i (stutter|stammer)
      (do not|stop) (interrupt|interrupting)|time to (think|talk|speak|answer)|i (was|am) not finished
  - means: less time
    intent: patience
    about: less
    has: (less|normal|usual) time|do not wait so long|stop waiting
  - means: what was that sound
    intent: sound
    has: what ... (that|the) [last|funny] (sound|noise|beep|bang|ding|whistle) [mean]
  - means: undo
    intent: cannot
    about: undo
    has: |
      undo|backsies|take (it|that) back|did not mean (that|to|it)|(can|could) i change (it|that|my mind)|i made a mistake
      (not|that is not) what i (said|meant|wanted)|i did not say that
      (how|the way|like|as|to what) (it|you) (was|were) [before|earlier]|(change|turn|switch|set) (it|that) back|better before|back to normal|revert
  - means: skip my turn
    intent: pass
    says: pass
    has: (skip|miss|pass) (my|a|this|his|her) (turn|go)
  - means: my name is
    intent: name
    has: my name is|call me|i am called
  - means: my best score
    intent: records
    about: best
    has: |
      what is (my|our|the|{player} is) (best|high|top|highest) [score|ever]|(best|high|top|highest) (score|scores)|personal best
      (my|our|the|any) (record|records)|fewest turns|driest
  - means: how many games have i won
    intent: records
    about: wins
    has: how many (games|times|races) [have|has|did] [{we}|{player}] (won|win|played)|(my|our) (wins|results|stats)|how many wins
  - means: how did i do
    intent: records
    about: game
    has: how did (i|we|{player}) (do|get on)|how was my (game|race|driving)|how many (times did i crash|crashes did i have|(matches|coins) did i (get|make|win))
  - means: my badges
    intent: records
    about: badges
    has: badge|badges|medals|trophies
  - means: my reaction time
    intent: records
    about: reaction
    has: reaction (time|times)|reactions|how (quick|fast) (was i|am i|were we|was {player}|is {player})|who (was|is) [the] (quickest|fastest)|[what is] (my|our|{player} is) (fastest|quickest|best) time
  - means: who won last time
    intent: records
    about: last_time
    has: (who won|what happened|how did {we} do) (last time|yesterday|last night)
  - means: today's scores
    intent: records
    about: daily
    has: (best|top|winning) on (today is|the daily) (road|race)|(today is|daily) (score|scores|best)|what is (today is|the daily) (road|race)
  - means: same as last time
    intent: same_table
    says: "[the] (same|usual) [again|game|table]"
    has: same as (last time|before|yesterday|last night|always)|like (last time|yesterday)|what {we} (played|had|did) (last time|yesterday)
  - means: forget me
    intent: forget
    has: (forget|erase|delete) [all] [about] (me|my (name|voice|results|data))
  - means: no hints
    intent: hints
    about: none
    has: (no [more]|without|turn off [the]|switch off [the]|stop the) (hints|clues)|[turn] [the] (hints|clues) off
  - means: three hints
    intent: hints
    about: few
    has: ([only|just] (three|a few)|fewer|less|limit [the]|limited) (hints|clues)
  - means: hints on
    intent: hints
    about: any
    has: "[turn] [the] (hints|clues) [back] on|(turn on [the]|allow|unlimited|free) (hints|clues)"
  - means: keys
    intent: keys
    says: "[the] (keys|shortcuts|key list|keyboard)"
    has: (which|what) [are the] keys|keyboard (help|shortcuts)
  - means: sing a song
    intent: cannot
    about: other_things
    has: |
      (play|sing) [{us}] a song|tell {us} a (joke|story)|set a timer
  - means: sounds only
    intent: calls
    about: sounds
    has: (sounds|effects) only|only (sounds|effects)|no talking
  - means: words again
    intent: calls
    about: words
    says: words
    has: words (again|back|on|only)|(use|back to|with) words|(sounds|effects) only off
