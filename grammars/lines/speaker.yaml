# The wake phrase comes last: until a line is over, the speaker takes it for its own voice.
resting: I'll rest now. {saved} To wake me, say "let's play".
wake_me: To wake me, say "let's play".
