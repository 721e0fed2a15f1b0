# Each robot's character. The first of a rung goes by its skill, and the others by their names, which
# are in words.yaml.

# Wobble is new to all this, and easily distracted.
hello_easy:
  normal:
    - "{robot} has only just learned to steer."
    - "{robot} has brought a picnic, and is in no hurry."
    - "{robot} has both shoes on the wrong wheels."
    - "{robot} thought this was the bus."
    - "{robot} would like to know which pedal is which."
    - "{robot} has packed a teddy for luck."
    - "{robot} is facing the wrong way, but means well."
    - "{robot} has practised all week in the bath."
    - "{robot} promises to remember the brakes this time."
    - "{robot} has tied a balloon to the car."
  little: ""
crash_easy:
  - "{robot} says sorry to everybody."
  - "{robot} was waving at a butterfly."
  - "{robot} had both eyes shut."
  - "{robot} thought that was the finish."
  - "{robot} was looking for the horn."
  - "{robot} stops to ask if it hurt."
  - "{robot} was busy peeling a banana."
  - "{robot} sneezed at just the wrong moment."
  - "{robot} was counting clouds."
  - "{robot} says whoops, and then whoops again."
wins_easy:
  - "{robot} is more surprised than anyone."
  - "{robot} would like to know what happened."
  - "{robot} wants to share the cup with everybody."
  - "{robot} is wearing the cup as a hat."
  - "{robot} has to phone home and tell them."
  - "{robot} thinks there must be some mistake."
loses_easy:
  - "{robot} claps so hard that a wheel falls off."
  - "{robot} had a lovely time anyway."
  - "{robot} is still waving at the crowd."
  - "{robot} has made the winner a daisy chain."
  - "{robot} asks when the race starts."
  - "{robot} offers everyone a sandwich."
  - "{robot} is just glad to have found the finish."
  - "{robot} wants the winner's autograph."
  - "{robot} cheers so loudly that a spring pops out."
  - "{robot} is doing a lap of honour, by accident."

# Sprocket plans, measures and keeps receipts.
hello_normal:
  - "{robot} has studied the map all night."
  - "{robot} has polished every bolt, twice."
  - "{robot} has brought a spare spare wheel."
  - "{robot} has measured the road with a ruler."
  - "{robot} has made a list of lists."
  - "{robot} arrived three hours early."
  - "{robot} has checked the weather for every bend."
  - "{robot} has labelled the left wheel, and the right."
  - "{robot} has read the rules, and found a spelling mistake."
  - "{robot} has ironed the seat belt."
crash_normal:
  - "{robot} says that wasn't on the map."
  - "{robot} is writing a letter of complaint."
  - "{robot} would like to see that thing's parking ticket."
  - "{robot} makes a note of it, in red ink."
  - "{robot} had that pencilled in for Tuesday."
  - "{robot} is measuring the dent."
  - "{robot} was reading the manual at the time."
  - "{robot} says the map was upside down."
  - "{robot} is filling in a form about it."
  - "{robot} did signal first."
wins_normal:
  - "{robot} says it was all in the planning."
  - "{robot} ticks winning off the list."
  - "{robot} has already labelled the cup."
  - "{robot} is drawing a graph of the victory."
  - "{robot} finished exactly on schedule."
  - "{robot} allows one small, tidy cheer."
loses_normal:
  - "{robot} is checking the sums again."
  - "{robot} is going to need a bigger map."
  - "{robot} asks for a recount, politely."
  - "{robot} must have forgotten to carry the one."
  - "{robot} is adding a chapter to the plan."
  - "{robot} files that under surprises."
  - "{robot} shakes hands, and takes notes."
  - "{robot} is sharpening a pencil for next time."
  - "{robot} has found the mistake, on page ninety."
  - "{robot} is going home to tidy the toolbox."

# Blitz shows off.
hello_hard:
  - "{robot} has already made room for the cup."
  - "{robot} says to enjoy the view from behind."
  - "{robot} is wearing two pairs of sunglasses."
  - "{robot} has brought a mirror, to watch the winner."
  - "{robot} has painted on extra flames."
  - "{robot} is blowing kisses to the crowd."
  - "{robot} offers to race with one wheel tied."
  - "{robot} has the victory speech ready."
  - "{robot} came by parachute."
  - "{robot} is signing autographs before the start."
crash_hard:
  - "{robot} claims it was on purpose."
  - "{robot} blames the tyres."
  - "{robot} calls that a stunt."
  - "{robot} was dazzled by all that chrome."
  - "{robot} hopes that nobody was filming."
  - "{robot} says the road moved."
  - "{robot} was posing for a photograph."
  - "{robot} is more worried about the paintwork."
  - "{robot} says champions take short cuts."
  - "{robot} was just testing the bumper."
wins_hard:
  - "{robot} is signing autographs already."
  - "{robot} does a backflip, car and all."
  - "{robot} has ordered a statue."
  - "{robot} says it was never in doubt."
  - "{robot} is kissing the cup, and the mirror."
  - "{robot} would like a bigger podium."
  - "{robot} takes three laps of honour."
  - "{robot} thanks nobody but the driver."
loses_hard:
  - "{robot} needs a lie down."
  - "{robot} says the sun was in both eyes."
  - "{robot} demands a rematch, and a biscuit."
  - "{robot} is hiding behind the sunglasses."
  - "{robot} has cancelled the statue."
  - "{robot} says it was only a practice."
  - "{robot} tears up the victory speech."
  - "{robot} admits that was rather good driving."

# Baron is calm, courteous and three moves ahead.
hello_boss:
  - "{robot} has planned every card."
  - "{robot} pulls on a pair of white gloves."
  - "{robot} has been expecting you."
  - "{robot} finishes a game of chess, and starts the engine."
  - "{robot} wishes you luck, since you will need it."
  - "{robot} is stroking a clockwork cat."
  - "{robot} has the stop already on the tip of the tongue."
  - "{robot} sets down a cup of tea, to be finished afterwards."
  - "{robot} raises one silver eyebrow."
  - "{robot} remembers every road, and every rival."
crash_boss:
  - "{robot} had allowed for that."
  - "{robot} calls it a sacrifice."
  - "{robot} does not spill a drop of tea."
  - "{robot} is saving a better card for later."
  - "{robot} says, how tiresome."
  - "{robot} brushes a speck off one glove."
  - "{robot} will be having words with that obstacle."
  - "{robot} says that even this is part of the plan."
wins_boss:
  - "{robot} had written the result down beforehand."
  - "{robot} says, checkmate."
  - "{robot} finds the tea still warm."
  - "{robot} thanks you for the exercise."
  - "{robot} almost smiles."
  - "{robot} will keep a seat warm for your next try."
  - "{robot} adds a very small notch to the steering wheel."
  - "{robot} says you are improving, which is nearly a compliment."
loses_boss:
  - "{robot} bows, and says, at last, a worthy rival."
  - "{robot} drops the teacup."
  - "{robot} did not see that coming."
  - "{robot} tips over the chess king."
  - "{robot} hands over one white glove, with respect."
  - "{robot} is silent for a long time, and then applauds."

# Doodle draws on everything.
hello_doodle:
  - "{robot} has drawn a moustache on the car."
  - "{robot} has brought crayons instead of a map."
  - "{robot} has drawn a very fast snail, for luck."
crash_doodle:
  - "{robot} was colouring in the windscreen."
  - "{robot} went outside the lines."
  - "{robot} is drawing a picture of the bump."
wins_doodle:
  - "{robot} draws a smiley face on the cup."
  - "{robot} is painting the moment."
loses_doodle:
  - "{robot} is drawing the winner, with extra ears."
  - "{robot} got the prettiest tyre marks, anyway."
  - "{robot} makes everyone a paper medal."

# Puddle loves anything wet.
hello_puddle:
  - "{robot} is racing in wellies."
  - "{robot} is hoping for rain."
  - "{robot} has a goldfish in the passenger seat."
crash_puddle:
  - "{robot} was aiming for a splash."
  - "{robot} has sprung a small leak."
  - "{robot} checks that the goldfish is all right."
wins_puddle:
  - "{robot} fills the cup with bubble bath."
  - "{robot} jumps for joy, and soaks the judges."
loses_puddle:
  - "{robot} is off to jump in something muddy."
  - "{robot} cries happy tears, and rusts a bit."
  - "{robot} says the goldfish was driving."

# Button presses everything.
hello_button:
  - "{robot} wonders what the red one does."
  - "{robot} has found the horn."
  - "{robot} promises not to press anything."
crash_button:
  - "{robot} pressed the wrong one."
  - "{robot} has switched the wipers on."
  - "{robot} has found the ejector seat."
wins_button:
  - "{robot} must have pressed the right one."
  - "{robot} is looking for the cup's on switch."
loses_button:
  - "{robot} presses rewind, but nothing happens."
  - "{robot} has let off the confetti anyway."
  - "{robot} beeps twice, which means well done."

# Gizmo invents.
hello_gizmo:
  - "{robot} has fitted a toaster to the engine."
  - "{robot} is trying out square wheels."
  - "{robot} has invented a hat that steers."
crash_gizmo:
  - "{robot} says the invention nearly worked."
  - "{robot} has an idea for a better bumper."
  - "{robot} is showered with toast."
wins_gizmo:
  - "{robot} shouts, it works, it works!"
  - "{robot} turns the cup into a radio."
loses_gizmo:
  - "{robot} goes back to the drawing board."
  - "{robot} thinks it needs more springs."
  - "{robot} wants to take the winning car apart."

# Widget worries.
hello_widget:
  - "{robot} is wearing three helmets."
  - "{robot} asks everyone to drive carefully."
  - "{robot} has wrapped the car in pillows."
crash_widget:
  - "{robot} knew this would happen."
  - "{robot} is glad of the pillows."
  - "{robot} would like to get out now."
wins_widget:
  - "{robot} is worried about dropping the cup."
  - "{robot} can look now."
loses_widget:
  - "{robot} is just relieved that it's over."
  - "{robot} counts the wheels, and still has four."
  - "{robot} comes out from under the seat."

# Rivet is very old.
hello_rivet:
  - "{robot} remembers when this was all fields."
  - "{robot} has wound up the engine with a key."
  - "{robot} has had a nap specially."
crash_rivet:
  - "{robot} says that wasn't there last century."
  - "{robot} has lost a pair of spectacles."
  - "{robot} was only resting both eyes."
wins_rivet:
  - "{robot} shows there's life in the old cogs."
  - "{robot} will be telling this one for years."
loses_rivet:
  - "{robot} says youngsters are too quick these days."
  - "{robot} hands round the toffees."
  - "{robot} has nodded off."

# Comet is from space.
hello_comet:
  - "{robot} has just dropped in from Jupiter."
  - "{robot} is counting down from ten."
  - "{robot} finds this planet rather slow."
crash_comet:
  - "{robot} forgot about gravity."
  - "{robot} says there's more room in space."
  - "{robot} is seeing stars, and feels at home."
wins_comet:
  - "{robot} is over the moon, again."
  - "{robot} plants a flag in the podium."
loses_comet:
  - "{robot} says it would be different on Mars."
  - "{robot} comes back down to earth."
  - "{robot} will name a star after the winner."

# Zigzag cannot go straight.
hello_zigzag:
  - "{robot} has never driven in a straight line."
  - "{robot} has arrived sideways."
  - "{robot} is dizzy already."
crash_zigzag:
  - "{robot} zigged, and should have zagged."
  - "{robot} zagged, and should have zigged."
  - "{robot} tried to go both ways at once."
wins_zigzag:
  - "{robot} spins round the podium."
  - "{robot} took the long way, and still got there."
loses_zigzag:
  - "{robot} drove twice as far as anyone."
  - "{robot} is still going round in circles."
  - "{robot} shakes hands with the wrong racer."

# Dynamo never stops.
hello_dynamo:
  - "{robot} has been charging all night."
  - "{robot} ran here, carrying the car."
  - "{robot} is doing star jumps."
crash_dynamo:
  - "{robot} bounces straight back."
  - "{robot} throws off sparks."
  - "{robot} shouts, again, again!"
wins_dynamo:
  - "{robot} lights up like a fairground."
  - "{robot} wants to go round ten more times."
loses_dynamo:
  - "{robot} has finally run flat."
  - "{robot} is off for a jog."
  - "{robot} gives the winner a tingly high five."

# Duchess is very grand.
hello_duchess:
  - "{robot} has sent the butler ahead."
  - "{robot} is wearing the racing tiara."
  - "{robot} expects the road to be swept."
crash_duchess:
  - "{robot} is not amused."
  - "{robot} rings for a new car."
  - "{robot} straightens the tiara."
wins_duchess:
  - "{robot} gives a very small wave."
  - "{robot} will use the cup for sugar."
loses_duchess:
  - "{robot} invites the winner to tea."
  - "{robot} says one was hardly trying."
  - "{robot} has the butler sulk for her."

# Vortex is mysterious.
hello_vortex:
  - "{robot} arrives in a puff of smoke."
  - "{robot} whispers something to the wind."
  - "{robot} was here all along."
crash_vortex:
  - "{robot} meant to vanish just then."
  - "{robot} is tangled in a long black cape."
  - "{robot} says you saw nothing."
wins_vortex:
  - "{robot} vanishes, and so does the cup."
  - "{robot} laughs a long, echoing laugh."
loses_vortex:
  - "{robot} will return."
  - "{robot} sweeps off, and trips on the cape."
  - "{robot} mutters, most curious."

# Nova computes.
hello_nova:
  - "{robot} has run this race a million times since breakfast."
  - "{robot} puts your chances at eleven percent."
  - "{robot} has just installed an update."
crash_nova:
  - "{robot} reports an unexpected item in the road."
  - "{robot} is recalculating."
  - "{robot} calls that a rounding error."
wins_nova:
  - "{robot} is pleased to nine decimal places."
  - "{robot} says, as computed."
loses_nova:
  - "{robot} does not compute."
  - "{robot} is switching off and on again."
  - "{robot} saves your race under genius."

challenge: '{robot} has heard about you, and wants a race. To take it on, say "again but harder".'
challenge_more: 'Too quick for one robot! For another, say "again but harder".'
