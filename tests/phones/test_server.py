"""Who gets in, what is served, and the limits."""

import json
import socket
from http.client import HTTPConnection
from types import SimpleNamespace

import aiohttp
import pytest

from game.content.characters import cast
from game.match.seats import FACES, Seat, computer
from game.phones import files, limits
from game.phones.addresses import EVERY_NETWORK, reachable_at
from game.phones.admission import Admission
from game.table.people.acts import Act
from game.table.phones.figure import figure
from tools.harness.socket_phone import pump


def fetch(game, path, **headers):
    connection = HTTPConnection(*game.phones.addresses[0], timeout=30)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response, response.read()
    finally:
        connection.close()


def names(game):
    return [one.name for one in game.phones.phones]


def is_closed(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionError:
        return True


def test_the_page_is_served_and_nothing_beside_it(game):
    response, page = fetch(game, "/")
    assert b"main.js" in page and game.phones.code.encode() not in page
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    for path in ("/../pyproject.toml", "/fonts/../cast/cast.toml", "/%2e%2e/cast/cast.toml"):
        assert fetch(game, path)[0].status == 404


def test_every_figure_has_every_layer():
    for seat in [*(Seat("", True, face=face) for face in FACES), *map(computer, cast())]:
        layers = {layer.picture for act in Act for layer in figure(seat, 0, act).part.layers}
        assert all(b"<path" in files.find(picture).read() for picture in layers)


def test_another_site_cannot_connect(game, phone):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        phone().connect(origin="http://elsewhere.example")
    assert fetch(game, "/", Host="elsewhere.example")[0].status == 403


def test_a_wrong_code_gets_no_page_and_the_next_try_waits(game, phone, monkeypatch):
    monkeypatch.setattr(limits, "FIRST_WAIT", 3600)
    monkeypatch.setattr(limits, "LONGEST_WAIT", 3600)
    anna, stranger, next_try = phone("Anna"), phone(), phone()
    stranger.join("Eve", code="AAAAAAAA")
    assert (stranger.farewell, stranger.page) == ("wrong_code", {})
    next_try.connect()
    next_try.write(json.dumps({"type": "hello", "code": game.phones.code, "name": "Eve"}))
    anna.hang_up()
    anna.join("Anna", code="")  # her token needs no code, and no wait
    assert anna.page and names(game) == ["Anna"] and not next_try.token
    game.phones.stop()  # which ends that wait


def test_each_wrong_code_doubles_the_wait_for_that_address_alone():
    admission, waits = Admission(), []
    for _try in range(6):
        assert not admission.try_code("guess", "one", now=0)
        waits.append(admission.wait_for("one", now=0))
    assert (waits, admission.wait_for("another", now=0)) == ([1, 2, 4, 8, 16, 16], 0)
    code = admission.code
    assert admission.try_code(f"{code[:4]} {code[4:]}".lower(), "another", now=0)


def test_a_name_is_one_short_line_that_nobody_else_has(game, phone):
    seen = set()  # a notice comes and goes in game time, which runs on while phones connect
    game.on_frame = lambda: seen.update(game.app.toasts.waiting)
    for typed in ("Anna", "anna", " a\n\x00b\u202e ", "", "You", "x" * 60, "{name}%s"):
        phone(typed)
    assert names(game) == ["Anna", "anna 2", "a b", "Player 4", "You 2", "x" * 12, "{name}%s"]
    assert "Anna has joined by phone" in seen


def test_a_phone_that_lost_its_token_gets_its_place_back_by_name(game, phone):
    anna = phone("Anna")
    anna.hang_up()
    anna.until(lambda: not game.phones.phones[0].connected)
    phone("ANNA")
    assert names(game) == ["Anna"]


def test_a_second_tab_takes_over_from_the_first(game, phone):
    first, second = phone("Anna"), phone()
    second.token = first.token
    second.join("Anna")
    first.until(lambda: first.closed)
    assert (first.farewell, names(game)) == ("elsewhere", ["Anna"])


def test_one_phone_too_many_is_told_so_until_another_leaves(game, phone):
    first, *_others = (phone(f"Friend {n}") for n in range(limits.MOST_PHONES))
    late = phone("Late")
    assert late.farewell == "full"
    first.hang_up()
    late.until(lambda: not game.phones.phones[0].connected)
    late.join("Late")
    assert late.page and len(names(game)) == limits.MOST_PHONES


def test_connections_past_the_limit_are_closed_and_a_phone_plays_on(game, phone):
    anna, address = phone("Anna"), game.phones.addresses[0]
    idle = [socket.create_connection(address, 30) for _ in range(limits.MOST_FROM_ONE_ADDRESS)]
    assert is_closed(idle[-1])
    anna.reply("pick", 0, option="anything")
    assert not anna.closed
    for connection in idle:
        connection.close()


def test_a_connection_that_never_joins_is_closed(game, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_JOIN", 0.05)
    with socket.create_connection(game.phones.addresses[0], 30) as idle:
        assert is_closed(idle)


def test_a_phone_that_sends_too_much_is_dropped(game, phone):
    anna, ben = phone("Anna"), phone("Ben")

    def flooded():
        for _message in range(limits.LONGEST_BURST):
            anna.send("grip", 0, held=True)
        return anna.closed

    pump(game, flooded)
    ben.reply("grip", 0, held=True)
    assert not ben.closed


def test_turning_phones_off_says_so_and_stops_listening(game, phone):
    anna, address = phone("Anna"), game.phones.addresses[0]
    game.phones.stop()
    anna.until(lambda: anna.closed)
    assert anna.farewell == "off"
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(address, 30)


def test_the_likeliest_address_comes_first(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wl": "192.168.1.9"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1",))])
        for name, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    hosts = [one.host for one in reachable_at(EVERY_NETWORK)]
    assert hosts == ["192.168.1.9", "172.17.0.1", "169.254.3.4"]
