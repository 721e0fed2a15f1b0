import asyncio
import json
import re
from contextlib import asynccontextmanager, closing, suppress

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Describe, Info
from wyoming.ping import Ping, Pong
from wyoming.server import AsyncEventHandler, AsyncTcpServer

from tests.support.service import PATIENCE_S, exchange, folder_of, latest, say
from voice.errors import BadInput
from voice.home_assistant.address import DEFAULT_URI, Address
from voice.home_assistant.server import Server
from voice.home_assistant.tables import Tables
from voice.home_assistant.wire import MOST_BYTES

CRUISE = "Let's play Critter Cruise."


@asynccontextmanager
async def serving(home, log=None, patience=PATIENCE_S * 2, **limits):
    """Yields the port. An exception that nothing caught fails the test."""
    log, uncaught = [] if log is None else log, []
    asyncio.get_running_loop().set_exception_handler(lambda _, fault: uncaught.append(fault))
    with closing(Tables(home / "tables", log.append, 3, 100)) as tables:
        server = Server(tables, log.append, patience, **limits)
        yield (await server.start(Address("127.0.0.1", 0))).port
        await server.stop()
    assert not uncaught


def in_a_loop(story):
    return asyncio.run(asyncio.wait_for(story(), PATIENCE_S))


async def until_dropped(port, sent):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(sent)
    with suppress(ConnectionError):
        await reader.read()
    writer.close()


def header(**fields):
    return json.dumps(fields).encode() + b"\n"


def test_it_describes_itself_as_an_english_handle_service(home):
    async def story():
        async with serving(home) as port:
            return Info.from_event(await exchange(port, Describe().event()))

    (program,) = in_a_loop(story).handle
    assert program.installed and program.name == "Play by Ear"
    assert [(model.installed, model.languages) for model in program.models] == [(True, ["en"])]
    assert not program.supports_home_control


def test_one_connection_may_carry_many_events_and_some_for_other_services(home):
    async def story():
        async with serving(home) as port, AsyncTcpClient("127.0.0.1", port) as client:
            await client.write_event(Event("audio-chunk", {"rate": 16000}, bytes(320)))
            for message in (Ping("hello"), Transcript("Hi"), Transcript(CRUISE)):
                await client.write_event(message.event())
            return [await client.read_event() for _ in range(3)]

    pong, declined, began = in_a_loop(story)
    assert Pong.from_event(pong).text == "hello"
    assert NotHandled.is_type(declined.type) and Handled.is_type(began.type)
    assert Handled.from_event(began).continue_conversation


def test_a_game_belongs_to_the_device_or_else_to_the_conversation(home):
    async def plays(port, **ids):
        return Handled.is_type((await say(port, "Open suitcase 7.", **ids)).type)

    async def story():
        async with serving(home) as port:
            await say(port, CRUISE, device_id="kitchen", conversation_id="1")
            await say(port, CRUISE, conversation_id="2")
            assert await plays(port, device_id="kitchen", conversation_id="9")
            assert await plays(port, device_id=None, conversation_id="2")
            assert not await plays(port, device_id="hall", conversation_id="1")
            assert not await plays(port, conversation_id="1")
            assert not await plays(port, conversation_id="kitchen")
            assert not await plays(port)

    in_a_loop(story)


def test_ids_never_become_paths_and_words_never_reach_the_log(home, tmp_path):
    ids, log = ["../../outside", str(tmp_path / "absolute"), "nul\0", "ü" * 200], []

    async def story():
        async with serving(home, log) as port:
            for device in ids:
                await say(port, CRUISE, device_id=device)
                await say(port, "My secret is marzipan", device_id=device)

    in_a_loop(story)
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
    names = [path.name for path in (home / "tables").iterdir()]
    assert len(names) == len(ids) and all(re.fullmatch("[0-9a-f]+", name) for name in names)
    assert log and not re.search("marzipan|outside|absolute", " ".join(log))


BAD_REQUESTS = {
    "not JSON": b"GET / HTTP/1.1\r\n\r\n",
    "not text": b"\xff\xfe\x00\n",
    "a list": b"[1]\n",
    "nested": b"[" * 10_000 + b"\n",
    "no type": header(data={}),
    "data is a list": header(type="transcript", data=[1]),
    "no text": header(type="transcript"),
    "text is a number": header(type="transcript", data={"text": 7}),
    "context is text": header(type="transcript", data={"text": "7", "context": "x"}),
    "id is a list": header(type="transcript", data={"text": "7", "context": {"device_id": [1]}}),
    "id is half a character": header(
        type="transcript", data={"text": "7", "context": {"device_id": "\ud800"}}
    ),
    "length is text": header(type="transcript", data_length="9"),
    "length is a fraction": header(type="transcript", data_length=1.5),
    "huge data": header(type="transcript", data_length=10**12),
    "huge payload": header(type="audio-chunk", payload_length=MOST_BYTES + 1),
    "endless header": b"x" * 4 * MOST_BYTES,
}


@pytest.mark.parametrize("fault", BAD_REQUESTS)
def test_a_bad_request_is_dropped_at_once_and_harms_no_table(home, fault):
    log = []

    async def story():
        async with serving(home, log) as port:
            await say(port, CRUISE, device_id="kitchen")
            await until_dropped(port, BAD_REQUESTS[fault])
            await say(port, "Open 7", device_id="kitchen")

    in_a_loop(story)
    assert sum(line.startswith("Dropped") for line in log) == 1
    assert len(latest(folder_of(home, "kitchen"))[1].history) == 1


@pytest.mark.parametrize("sent", [b"", b'{"type": ', header(type="transcript", data_length=50)])
def test_a_stalled_request_is_dropped(home, sent):
    log = []

    async def story():
        async with serving(home, log, patience=0.05) as port:
            await until_dropped(port, sent)

    in_a_loop(story)
    assert log == ["Dropped a request: it stalled."]


def test_idle_connections_cannot_lock_a_player_out(home):
    async def story():
        async with serving(home, most_connections=3) as port:
            idlers = [await asyncio.open_connection("127.0.0.1", port) for _ in range(6)]
            assert await idlers[0][0].read() == b""
            assert Handled.is_type((await say(port, CRUISE)).type)
            for _, writer in idlers:
                writer.close()

    in_a_loop(story)


def test_the_address_is_loopback_unless_another_is_given():
    assert Address.parse(DEFAULT_URI).is_loopback and Address.parse("tcp://:1234").is_loopback
    assert not Address.parse("tcp://0.0.0.0:1234").is_loopback
    assert str(Address.parse("tcp://[::1]:1234")) == "tcp://[::1]:1234"


@pytest.mark.parametrize(
    "uri", ["", "10500", "http://a:1", "tcp://a", "tcp://a:99999", "tcp://[:1"]
)
def test_an_address_that_is_none_is_refused_with_an_example(uri):
    with pytest.raises(BadInput, match=DEFAULT_URI):
        Address.parse(uri)


def test_the_librarys_own_server_takes_a_request_of_any_size_which_ours_drops(home):
    size, taken = 100 * MOST_BYTES, []
    request = header(type="transcript", payload_length=size) + bytes(size)

    class Handler(AsyncEventHandler):
        async def handle_event(self, event):
            taken.append(len(event.payload))
            return False

    async def story():
        theirs, log = AsyncTcpServer("127.0.0.1", 0), []
        await theirs.start(Handler)
        await until_dropped(theirs._server.sockets[0].getsockname()[1], request)
        await theirs.stop()
        async with serving(home, log) as port:
            await until_dropped(port, request)
        return log

    assert "Dropped a request" in in_a_loop(story)[0]
    assert taken == [size]
