"""What is heard behind the conversation. It follows from the state, so no flow can leave it on."""

from voice.cues import Backdrop
from voice.host.host import Host
from voice.host.hosted_game import GAMES
from voice.host.inputs import Capabilities


def backdrop_for(host: Host, capabilities: Capabilities) -> Backdrop:
    """Menus, pauses and sign-ins are silent."""
    match, wait = host.match, host.wait
    if match is None or (wait and wait.signing_in) or host.paused_since is not None:
        return Backdrop()
    if host.finished or not (wait or match.game.over):
        return Backdrop()
    return GAMES[match.setup.game].backdrop(match, wait, capabilities.voices is not None)
