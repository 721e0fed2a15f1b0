import asyncio
import random
import socket
import subprocess
import sys

from wyoming.handle import Handled

from tests.support.service import Service, folder_of, latest, next_words, say

OPENINGS = {"kitchen": "Let's play Critter Cruise.", "hall": "Let's play Crash Test Bunnies."}
TURNS_BEFORE_THE_CRASH = 5


def test_both_games_are_played_to_the_end_over_tcp_across_a_crash_and_a_restart(home):
    chance, turns = random.Random(1), iter(range(1000))

    def turn(device, text=None):
        """Plays one turn, in a new conversation. Returns whether the game goes on."""
        folder = folder_of(home, device)
        before = () if text else latest(folder)[0].moves
        words = text or next_words(latest(folder)[1], chance)
        ids = {"device_id": device, "conversation_id": str(next(turns))}
        reply = Handled.from_event(asyncio.run(say(service.port, words, **ids)))
        saved, game = latest(folder)
        assert text or (saved.moves[: len(before)] == before and len(saved.moves) > len(before))
        assert reply.text and reply.continue_conversation == (not game.over)
        return not game.over

    with Service(home, "--seed", "7") as service:
        for device, opening in OPENINGS.items():
            turn(device, opening)
        assert all(turn(device) for _ in range(TURNS_BEFORE_THE_CRASH) for device in OPENINGS)
        service.kill()
        service.start()
        playing = list(OPENINGS)
        while playing:
            playing = [device for device in playing if turn(device)]
        with socket.create_connection(("127.0.0.1", service.port)):
            status, log = service.stop()

    setups = [latest(folder_of(home, device))[0].setup for device in OPENINGS]
    assert [(setup.game, setup.seed) for setup in setups] == [("cruise", 7), ("bunnies", 7)]
    assert status == 0 and log.count("The game is over.") == 2 and log.endswith("Stopped.\n")


def test_a_port_that_is_taken_gets_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as other:
        uri = f"tcp://127.0.0.1:{other.getsockname()[1]}"
        command = [sys.executable, "-m", "voice", "serve", "--uri", uri]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1 and "another program has that port" in done.stderr
