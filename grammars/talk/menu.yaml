# Ordinary talk at the menu. common.yaml explains the format.
primer:
  - Shall we play Crash Test Bunnies, the rabbit race? Or Critter Cruise, with Noah's ark?
key_words:
  - bunnies bunny rabbit rabbits cruise critter critters Noah ark memory robots

lists:
  animals: {one: one, two: two, three: three, four: four, five: five, six: six, seven: seven, eight: eight, nine: nine, ten: ten}
  soggy: {"no": "no|zero", one: one, two: two, three: three, four: four, five: five}
  people: {1: one, 2: "two|both|[a] (pair|couple|duo|twosome)", 3: "three|[a] trio", 4: "four|[a] (foursome|quartet)"}
  # How many players each stands for, in a list of them.
  company:
    1: |
      me|i|myself|[my|our|her|his] [big|little|baby|best|wee|older|younger] ({relative}|boy|girl|kid|child|partner|grandson|granddaughter|niece|nephew|neighbour|mate|babysitter)
      [my|our|the|a] (toddler|little one|(two|three|four|five|six) year old)
    2: "[both] [my|our|the] (parents|twins|grandparents)|both [of] (my|the) {kin}|[my|our|the] {count} {kin}"
    0: "{joiner}|[is|are] playing|there is|it is|we have [got]|you have [got]|are here|here|that is (all|it|everybody|us)|as well|also|{young} [years old]"
  kin: brothers|sisters|friends|cousins|kids|children|boys|girls|sons|daughters|grandchildren|grandkids|mates|grown ups|adults|little ones
  head: {own: game}
  joiner: {and: "and|plus|with"}

markers:
  negation:
    - "[more|better] than"
  wish:
    - |
      put on|load|load up|launch|open|fire up|set up|boot up|stick on|pop on|run|kick off|have a go|playing|let us play
      (put|get|help|save|rescue|find|match|drive|take|sail|load)|[{we} want to] be a|(i am|we are) in the mood for|{we} (like|love)
  filler:
    - right|one|thing|version|(one|game) (with|about|where)|all|those|a|a (game|round|bit|go) of|fast|against|onto|there (is|are)|we are
  remark:
    - in the car|i am ({people}|{over_four})|(he|she) is ({people}|{over_four})

choices:
  - kind: game
    means: "{game}"
    says: "{game}"
  - kind: game
    means: anything but {game}
    intent: pick
    about: other {game}
    says: "(anything|whichever|whatever|the one|the game) (but|except|[that] is not) [the] {game} [{game}] [one|game]"
  - kind: players
    means: "{people} players"
    says: "[all] {people} [of us]"
  - kind: players
    means: one player
    says: (just|only) (me|myself)|[all] (by myself|on my own)|alone|solo|me only|nobody (else|but me)|no one (else|but me)|(just|only) little [old] me|the only one|on my (tod|lonesome)|me myself and i
  - kind: players
    means: up to four players
    intent: out_of_range
    about: players
    says: ({over_four}|zero) [of us]
  - kind: animals
    means: "{animals} animals"
    says: "{animals} (animal|animals)"
  - kind: animals
    means: up to ten animals
    intent: out_of_range
    about: animals
    says: ({teens}|zero) (animals|animal)
  - kind: soggy
    means: "{soggy} soggy suitcases"
    says: "{soggy} (soggy|wet) [suitcase|suitcases|one|ones]"
  - kind: soggy
    means: up to five soggy suitcases
    intent: out_of_range
    about: soggy
    says: (six|seven|eight|nine|ten|{teens}) (soggy|wet) [suitcases|ones]
  - kind: difficulty
    means: easier game
    says: easy|easier
  - kind: difficulty
    means: harder game
    says: hard|harder|difficult
  - kind: starter
    means: "{player}"
    says: "[i am] {player} [is|was|is youngest|is the youngest|starts|goes first]"

descriptions:
  - kind: game
    means: "{it}"
    clues:
      bunnies: |
        hop|hoppy|hopping|(long|floppy|big) ears|carrots|fluffy tails|cottontail|thumper|zoom|brum|beep|steering|wheels|dummies|smash|bump|helmets|kart|engines|finish line|speedy|(go|going) [really|super|very|so] fast|drive|driver|racetrack
        grand prix|speedway|motor|automobile|dummy|derby|starting line|screech|zoomy|laps|skid|burn [some] rubber|round the track
      cruise: |
        sail|rain|luggage|bags|cases|zoo|giraffes|elephants|lions|pairs|remember|match|bible|beard|float|sea|ocean|water|aboard|on board|voyage|holiday|vacation|cow|pig|sheep|camel|hedgehog|storm|hide|hidden|guess|cooperative
        seafaring|sailor|baggage|creatures|rescue|teamwork|cooperate|(work|works|working) together|(helps|help) each other|(all a|same) team|cruising|boaty|waves|gangplank
    traits:
      bunnies: fast|quick|speed|track|road|noisy|exciting|left|loud|ears|bang|shout
      cruise: calm|quiet|gentle|slow|find|together|wet|thinking|open|help|team|brain|save|pictures

requests:
  - means: bunnies
  - means: cruise
  - means: start
    says: "[we are|i am] [all] (ready|set)|go|begin|play|get going|get started|start [it|playing|now]"
  - means: one player
    says: me
  - means: help
    has: (what|which) games [are there|do you have|have you got]|what (can|could) {we} play|what is there|what (have you got|do you have)|list [the] games|(the|my|our) choices
  - means: rules
    has: "[what is] the difference|tell {us} about (them|the games)|what are they"
  - means: new game
    says: go back|back
  - means: options
    has: settings|what (can|could) {we} change
  # About the cruise that has just ended.
  - means: how high is the water
    has: how (high|deep|far) ... water|flood
  - means: who was aboard
    intent: aboard
    has: (who|which animals) (was|were|got|made it) (aboard|on board|(on|onto) the (ark|boat))
