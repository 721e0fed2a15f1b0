# Each animal's character. `inside` is what its suitcase holds, the first time that is opened for
# somebody else. `boards` is how it goes up the ramp, and `wet` what it makes of the water.
inside_elephant:
  - That's the elephant's, with one enormous hanky.
  - That's the elephant's, and she calls it her trunk.
  - That's the elephant's, packed tight with peanuts.
  - That's the elephant's, with a very small tutu.
inside_camel:
  - That's the camel's, full of sand from home.
  - That's the camel's, with a cosy for each hump.
  - That's the camel's, with a bucket and spade.
  - That's the camel's, with forty bottles of water.
inside_horse:
  - That's the horse's, with four dancing shoes.
  - That's the horse's, with a comb as long as a ladder.
  - That's the horse's, full of sugar lumps.
  - That's the horse's, with stripy pyjamas, like a zebra.
inside_cow:
  - That's the cow's, with her best bell.
  - That's the cow's, with a grass sandwich for later.
  - That's the cow's, with a map of the moon.
  - That's the cow's, full of spotty socks.
inside_sheep:
  - That's the sheep's, stuffed with knitting.
  - That's the sheep's, with a jumper that she grew herself.
  - That's the sheep's, with a book about counting people.
  - That's the sheep's, full of curlers.
inside_pig:
  - That's the pig's, and it's all sandwiches.
  - That's the pig's, with a jar of his favourite mud.
  - That's the pig's, with a curler for his tail.
  - That's the pig's, with nothing left but crumbs.
inside_fox:
  - That's the fox's, with a false moustache.
  - That's the fox's, with a hen costume.
  - That's the fox's, with somebody else's slippers.
  - That's the fox's, with a smaller, secret suitcase.
inside_cat:
  - That's the cat's, with nothing but pillows.
  - That's the cat's, with an empty box to sit in.
  - That's the cat's, with nine life jackets.
  - That's the cat's, with one sardine, gift wrapped.
inside_mouse:
  - That's the mouse's, with a cheese as big as he is.
  - That's the mouse's, with a tiny captain's hat.
  - That's the mouse's, with a thimble for a bath.
  - That's the mouse's, with a sock to sleep in.
inside_hedgehog:
  - That's the hedgehog's, with a very worn hairbrush.
  - That's the hedgehog's, full of crunchy leaves.
  - That's the hedgehog's, with a jumper that's mostly holes.
  - That's the hedgehog's, with a cactus to cuddle.
boards_elephant:
  - The elephant tiptoes aboard, and the whole ark tips.
  - The elephant backs aboard, beeping like a lorry.
  - The elephant squeezes aboard, one ear at a time.
  - The elephant trumpets aboard, and everyone's hat blows off.
boards_camel:
  - The camel stalks aboard, grumbling about the queue.
  - The camel ducks aboard, and bumps a hump.
  - The camel sways aboard, seasick already.
  - The camel plods aboard, and complains about the view.
boards_horse:
  - The horse dances all the way aboard.
  - The horse jumps aboard, and never touches the ramp.
  - The horse clip-clops aboard, and takes a bow.
  - The horse gallops aboard, and nearly out the other side.
boards_cow:
  - The cow strolls aboard, ringing her bell.
  - The cow ambles aboard, and asks everyone to moo-ve over.
  - The cow wanders aboard, chewing her ticket.
  - The cow clumps aboard, and offers round milkshakes.
boards_sheep:
  - The sheep skips aboard, trailing wool behind her.
  - The sheep bounces aboard like a cloud on springs.
  - The sheep hops aboard, and whoever is counting falls asleep.
  - The sheep trots aboard, since everyone else does.
boards_pig:
  - The pig trots aboard, and asks when lunch is.
  - The pig slides aboard on his tummy.
  - The pig waddles aboard, and finds the kitchen.
  - The pig hurries aboard, with a pie under each arm.
boards_fox:
  - The fox sneaks aboard, though he has a ticket.
  - The fox strolls aboard, dressed as a hen.
  - The fox slips aboard, with a wink.
  - The fox creeps aboard behind a pot plant.
boards_cat:
  - The cat pads aboard, and takes the best bed.
  - The cat goes aboard, then out, then aboard again.
  - The cat stalks aboard, as if she owns it.
  - The cat leaps aboard, and knocks a cup off the table.
boards_mouse:
  - The mouse marches aboard, and says he's the captain.
  - The mouse scampers aboard, up the rope.
  - The mouse rolls his cheese aboard, puffing.
  - The mouse swaggers aboard, and shows off his muscles.
boards_hedgehog:
  - The hedgehog rolls aboard, and everyone makes room.
  - The hedgehog shuffles aboard, with a leaf on every prickle.
  - The hedgehog trundles aboard, and pops the rubber ring.
  - The hedgehog scuttles aboard, with his ticket stuck on his back.
wet_elephant:
  - The elephant starts a water fight.
  - The elephant uses her trunk as a snorkel.
  - The elephant has a quick shower.
wet_camel:
  - The camel has never been so cross.
  - The camel looks like two small islands.
  - The camel has never seen so much to drink.
wet_horse:
  - The horse does a splashy tap dance.
  - The horse is pretending to be a seahorse.
  - The horse tries to jump the puddle.
wet_cow:
  - The cow wishes she had boots.
  - The cow blows bubbles through her nose.
  - The cow finds her bell has gone glug.
wet_sheep:
  - The sheep is afraid she'll shrink.
  - The sheep soaks up half a puddle.
  - The sheep needs wringing out.
wet_pig:
  - The pig is hoping for mud.
  - The pig does a belly flop.
  - The pig holds his sandwiches over his head.
wet_fox:
  - The fox holds his tail up high.
  - The fox is selling umbrellas.
  - The fox says he meant to get wet.
wet_cat:
  - The cat is not amused.
  - The cat is standing on one paw.
  - The cat blames everybody.
wet_mouse:
  - The mouse is doing the backstroke.
  - The mouse is rowing a walnut shell.
  - The mouse is surfing on a leaf.
wet_hedgehog:
  - The hedgehog floats like a conker.
  - The hedgehog looks like a wet scrubbing brush.
  - The hedgehog has burst his armbands.
