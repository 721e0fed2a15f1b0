"""Nothing here touches the network: the listener and zeroconf are both mocks."""

import asyncio
import signal
import socket
from unittest.mock import AsyncMock, Mock

import pytest

from voice.home_assistant.address import Address
from voice.home_assistant.server import run


@pytest.fixture
def zeroconf(monkeypatch):
    mock = AsyncMock()
    monkeypatch.setattr("wyoming.zeroconf.AsyncZeroconf", lambda: mock)
    return mock


def serve_briefly(host, wanted=True):
    async def start(address):
        asyncio.get_running_loop().call_soon(signal.raise_signal, signal.SIGTERM)
        return Address(host, 10555)

    log = []
    asyncio.run(run(AsyncMock(start=start), Address(host, 0), log.append, wanted))
    return " ".join(log)


def announced(zeroconf):
    (service,) = zeroconf.async_register_service.await_args.args
    return service.type, service.parsed_addresses(), service.port


def test_beyond_loopback_it_is_announced_with_the_port_that_it_took(zeroconf):
    assert "can discover" in serve_briefly("192.0.2.7")
    assert announced(zeroconf) == ("_wyoming._tcp.local.", ["192.0.2.7"], 10555)


def test_on_every_address_it_is_announced_at_the_machines_own(zeroconf, monkeypatch):
    sockets = Mock(inet_aton=socket.inet_aton)
    sockets.socket().getsockname.return_value = ("192.0.2.9", 0)
    monkeypatch.setattr("wyoming.zeroconf.socket", sockets)
    serve_briefly("0.0.0.0")
    assert announced(zeroconf)[1] == ["192.0.2.9"]


@pytest.mark.parametrize(
    ("host", "wanted"), [("127.0.0.1", True), ("localhost", True), ("192.0.2.7", False)]
)
def test_on_loopback_or_when_told_not_to_it_announces_nothing(zeroconf, host, wanted):
    serve_briefly(host, wanted)
    assert not zeroconf.mock_calls


def test_a_failure_to_announce_is_logged_and_the_service_runs(zeroconf):
    zeroconf.async_register_service.side_effect = OSError("no multicast")
    log = serve_briefly("192.0.2.7")
    assert "no multicast" in log and log.endswith("Stopped.")
