"""Nothing here touches the network: the listener is a mock, and so is zeroconf or its sockets."""

import asyncio
import signal
import socket
from unittest.mock import AsyncMock, Mock

import pytest
from zeroconf import DNSPointer, NotRunningException
from zeroconf.asyncio import AsyncZeroconf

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


@pytest.mark.parametrize(
    ("error", "cause"),
    [(OSError("no multicast"), "(no multicast)"), (NotRunningException(), "(NotRunningException)")],
)
def test_a_failure_to_announce_is_logged_and_the_service_runs(zeroconf, error, cause):
    zeroconf.async_register_service.side_effect = error
    log = serve_briefly("192.0.2.7")
    assert cause in log and log.endswith("Stopped.")


@pytest.fixture
def serve_beside(monkeypatch):
    """Runs the real zeroconf with no sockets, having heard of services with these names."""
    kind, made = "_wyoming._tcp.local.", []
    monkeypatch.setattr("zeroconf._core.create_sockets", lambda *_, **__: (None, []))
    monkeypatch.setattr("uuid.getnode", lambda: 0xAB)

    def serve(*names):
        def real():
            made.append(AsyncZeroconf())
            pointers = [DNSPointer(kind, 12, 1, 4500, f"{name}.{kind}") for name in names]
            made[0].zeroconf.cache.async_add_records(pointers)
            return made[0]

        monkeypatch.setattr("wyoming.zeroconf.AsyncZeroconf", real)
        log = serve_briefly("192.0.2.7")
        services = made[0].zeroconf.registry.async_get_service_infos()
        return [service.get_name() for service in services], log

    return serve


def test_a_second_service_on_the_machine_is_announced_under_a_name_of_its_own(serve_beside):
    names, log = serve_beside("0000000000ab")
    assert (names, "can discover" in log) == (["0000000000ab-10555"], True)


def test_when_that_name_is_taken_too_it_says_so(serve_beside):
    names, log = serve_beside("0000000000ab", "0000000000ab-10555")
    assert (names, "another service is called 0000000000ab-10555" in log) == ([], True)
