# For "what was that sound", by the sound's name. Each follows the sound itself.
racer: That's {player}'s horn.
card: That's {player} playing {direction}.
refused: That means it wasn't played.
count: That's the countdown.
go: That's the start of the race.
finish: That's the whistle at the finish.
banana: That's a banana skin ahead. Don't play turbo on it.
coin: That's a coin being won.
crash: That's a crash.
skid: That's a skid.
die: That's the dice rolling.
power: That's a power-up.
rocket: That's the rocket. It takes two coins from the leader.
step: That's Noah taking a step.
latch: That's a suitcase opening.
fanfare: That's an animal boarding the ark.
splash: That's a soggy suitcase. Each splash floods a tile.
water: That's the water. The higher it sounds, the deeper it is.
win: That's the sound of winning!
lose: That's the sound of losing.
record: That's a record being broken!
elephant: That's the elephant.
camel: That's the camel.
horse: That's the horse.
cow: That's the cow.
sheep: That's the sheep.
pig: That's the pig.
fox: That's the fox.
cat: That's the cat.
mouse: That's the mouse.
hedgehog: That's the hedgehog.
bump: That's a bump.
lane_coin: That's a lane with a coin in it.
lane_die: That's a lane with the dice in it.
lane_clear: That's a clear lane.
lane_obstacle: That's a blocked lane.
badge: That's a badge being won!
photo: That's the camera at a photo finish.
