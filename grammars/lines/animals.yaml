# Each animal's character. `inside` is what its suitcase holds, the first time that is opened for
# somebody else. `boards` is how it goes up the ramp, and `wet` what it makes of the water.
inside_elephant: That's the elephant's, with one enormous hanky.
inside_camel: That's the camel's, full of sand from home.
inside_horse: That's the horse's, with four dancing shoes.
inside_cow: That's the cow's, with her best bell.
inside_sheep: That's the sheep's, stuffed with knitting.
inside_pig: That's the pig's, and it's all sandwiches.
inside_fox: That's the fox's, with a false moustache.
inside_cat: That's the cat's, with nothing but pillows.
inside_mouse: That's the mouse's, with a cheese as big as he is.
inside_hedgehog: That's the hedgehog's, with a very worn hairbrush.
boards_elephant: The elephant tiptoes aboard, and the whole ark tips.
boards_camel: The camel stalks aboard, grumbling about the queue.
boards_horse: The horse dances all the way aboard.
boards_cow: The cow strolls aboard, ringing her bell.
boards_sheep: The sheep skips aboard, trailing wool behind her.
boards_pig: The pig trots aboard, and asks when lunch is.
boards_fox: The fox sneaks aboard, though he has a ticket.
boards_cat: The cat pads aboard, and takes the best bed.
boards_mouse: The mouse marches aboard, and says he's the captain.
boards_hedgehog: The hedgehog rolls aboard, and everyone makes room.
wet_elephant: The elephant starts a water fight.
wet_camel: The camel has never been so cross.
wet_horse: The horse does a splashy tap dance.
wet_cow: The cow wishes she had boots.
wet_sheep: The sheep is afraid she'll shrink.
wet_pig: The pig is hoping for mud.
wet_fox: The fox holds his tail up high.
wet_cat: The cat is not amused.
wet_mouse: The mouse is doing the backstroke.
wet_hedgehog: The hedgehog floats like a conker.
