# Choosing between the system's voice and Piper's. Each sample is said in the voice that it describes.
plain: I have two voices. This is my plain one. It's quick, and clear at any speed.
natural: And this is my natural one.
for_little_ones: It's the better one for little ones.
for_yours: I suggest this one for your little ones.
keep: Shall I keep this voice?
names:
  plain: [plain, plain one, robot, robot one, robot voice, quick one, old one]
  natural: [natural, natural one, lady, real one, new one, keep it]
natural_chosen: This is my natural voice. To go back, say "plain voice".
plain_chosen: This is my plain voice.
not_installed: >-
  My natural voice isn't installed. To get it, run playbyear setup, dash dash voice, piper.
