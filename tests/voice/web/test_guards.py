"""Who may see and play at a table. Each server is the test's own, on loopback."""

import json
import socket
import struct
from contextlib import ExitStack
from ipaddress import IPv4Interface

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.running import no_sound_card, playbyear
from tests.support.web import PHONES, Served, fetch, open_socket
from voice.errors import BadInput, Unavailable
from voice.web.admission import (
    MOST_GUESSES,
    MOST_GUESSES_IN_ALL,
    MOST_PHONES,
    Admission,
    NotAdmitted,
)
from voice.web.connection import COMMAND_LIMIT
from voice.web.messages import LARGEST_MESSAGE
from voice.web.network import WebOptions, home_interface, open_network
from voice.web.page import Closing

TOO_BIG = 1009  # the WebSocket code


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    env = no_sound_card() | {"PLAYBYEAR_HOME": str(tmp_path_factory.mktemp("home"))}
    with Served("--input", "keys", "--no-speech", *PHONES, env=env) as game:
        yield game


def refusal(game, path, **options):
    with pytest.raises(InvalidStatus) as refused:
        open_socket(game.origin, path, **options)
    return refused.value.response.status_code


def test_the_board_opens_with_its_secret_under_a_policy_that_allows_no_other_source(game):
    page = fetch(game.url)
    assert page.status_code == 200 and 'id="start"' in page.text
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "*" not in policy


@pytest.mark.parametrize("key", ["", "guess", "%F0%9F%90%B0"])
def test_nothing_is_seen_or_heard_without_the_secret(game, key):
    for path in ("board", "invitation.svg"):
        assert fetch(f"{game.origin}/{path}?key={key}").status_code == 403
    assert refusal(game, f"/socket?key={key}") == refusal(game, f"/clock?page={key}") == 403
    assert game.join(keys=[key]).status_code == 403


def test_neither_the_invitation_nor_a_phones_key_opens_the_board(game):
    invitation = game.listening["phones_url"].partition("#")[2]
    for key in (invitation, game.join(keys=[invitation]).json()["key"]):
        assert fetch(f"{game.origin}/board?key={key}").status_code == 403
    assert refusal(game, f"/socket?key={invitation}") == 403


@pytest.mark.parametrize(
    "path", ["static/board.html", "static/..%2Fserver.py", "games/cruise/__init__.py"]
)
def test_only_the_pages_own_files_are_served(game, path):
    assert fetch(f"{game.origin}/games/cruise/board.js").status_code == 200
    assert fetch(f"{game.origin}/{path}").status_code == 404


def test_another_host_name_or_origin_is_refused_even_with_the_secret(game):
    assert fetch(game.url, headers={"Host": "elsewhere.invalid"}).status_code == 403
    assert fetch(game.url, headers={"Origin": "http://elsewhere.invalid"}).status_code == 403
    for origin in ("http://elsewhere.invalid", "null", None):
        assert refusal(game, f"/socket?key={game.key}", origin=origin) == 403
    assert fetch(f"{game.origin}/join", json={"code": game.listening["code"]}).status_code == 403


def test_wrong_codes_lock_the_door_until_the_board_reads_out_a_new_one(game):
    board = game.board()
    code = board.until(lambda screen: screen["invitation"]["code"])
    assert game.join(code=code).status_code == 200
    assert {game.join(code="x").status_code for _ in range(MOST_GUESSES)} == {403}
    assert game.join(code=code).json() == {"refused": "locked"}
    board.until(lambda screen: screen["invitation"]["code"] is None)
    board.send("invite")
    code = board.until(lambda screen: screen["invitation"]["code"])
    assert "1 2 7, dot, 0" in game.next("say", saying=", ".join(code))["text"]
    assert game.join(code=code).status_code == 200


def test_guesses_from_many_addresses_are_limited_together():
    admission = Admission()
    for guesser in range(MOST_GUESSES_IN_ALL):
        with pytest.raises(NotAdmitted, match="wrong"):
            admission.admit_by_code("x", f"phone {guesser}")
    with pytest.raises(NotAdmitted, match="locked"):
        admission.admit_by_code(admission.code, "one more")
    assert admission.is_phone(admission.admit_by_secret([admission.invitation]))


def test_a_full_house_still_lets_its_own_phones_back_in():
    admission = Admission()
    keys = [admission.admit_by_secret([admission.invitation]) for _ in range(MOST_PHONES)]
    with pytest.raises(NotAdmitted, match="full"):
        admission.admit_by_secret([admission.invitation])
    assert admission.admit_by_secret([keys[0], admission.invitation]) == keys[0]


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("x" * (LARGEST_MESSAGE + 1), TOO_BIG),
        ("not JSON", Closing.REFUSED),
        ("[" * 5000, Closing.REFUSED),
        (json.dumps({"type": "text", "text": "x" * 1001}), Closing.REFUSED),
        (json.dumps({"type": "equipped", "rate": 7}), Closing.REFUSED),
        ('{"type": "touch", "id": "help", "time": 1e999}', Closing.REFUSED),
    ],
    ids=["large", "garbled", "nested", "long text", "odd rate", "endless time"],
)
def test_a_bad_message_closes_that_page_and_no_other(game, message, code):
    bystander, phone = game.phone(), game.phone()
    phone.socket.send(message)
    assert phone.closed() == code
    pings = bystander.pings
    bystander.until(lambda _: bystander.pings > pings)
    bystander.close()


@pytest.mark.parametrize("packet", [b"short", struct.pack("<ddII", float("nan"), 0, 320, 0)])
def test_so_does_a_bad_packet_of_audio(game, packet):
    phone = game.phone(colour="yellow")
    phone.send("equipped", rate=16000, microphone=True)
    phone.send("sit")
    phone.until(lambda screen: screen["seat"] is None)
    phone.socket.send(packet)
    assert phone.closed() == Closing.REFUSED


def test_a_flood_of_commands_is_cut_off(game):
    phone = game.phone()
    phone.flood(10 * COMMAND_LIMIT[1], "touch", id="help", time=0)
    assert phone.closed() == Closing.REFUSED


@pytest.mark.parametrize(
    "body", [{"code": 1234}, {"keys": ["a", "b", "c"]}, {"code": "1" * 20_000}]
)
def test_a_malformed_request_to_join_is_refused(game, body):
    assert game.join(**body).status_code in (400, 413)


def test_without_phones_there_is_one_socket_on_loopback_and_no_way_to_join():
    with ExitStack() as stack:
        sockets = open_network(WebOptions(), stack).sockets
        assert [opened.getsockname()[0] for opened, _ in sockets] == ["127.0.0.1"]
    with Served("--input", "keys") as game:
        assert game.listening.keys() == {"event", "at", "url"}
        assert fetch(f"{game.origin}/").status_code == 403
        assert (
            fetch(f"{game.origin}/join", json={}, headers={"Origin": game.origin}).status_code
            == 404
        )


@pytest.mark.parametrize(
    ("host", "cause"), [("0.0.0.0", "add --phones"), ("my laptop", "is no address")]
)
def test_no_other_host_is_listened_on_by_accident(host, cause):
    with ExitStack() as stack, pytest.raises(BadInput, match=cause):
        open_network(WebOptions(host), stack)


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = playbyear("web", "--port", port, "--no-open")
    assert done.returncode == 1 and f"port {port}" in done.stderr and "--port" in done.stderr


def test_phones_are_expected_on_the_wifi_and_never_on_a_public_address():
    def chosen(**adapters):
        return str(home_interface([(n, IPv4Interface(a)) for n, a in adapters.items()]).ip)

    assert chosen(lo="127.0.0.1/8", docker0="172.17.0.1/16", wlan0="10.0.0.7/24") == "10.0.0.7"
    with pytest.raises(Unavailable, match="no home network"):
        chosen(lo="127.0.0.1/8", eth0="11.0.0.7/24")
