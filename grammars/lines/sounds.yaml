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
