import socket

import pytest
import streamlit as st

from server import addresses

DEFAULTS = {
    "server.address": "127.0.0.1",
    "server.allowedHosts": [],
    "server.baseUrlPath": "",
    "server.corsAllowedOrigins": [],
    "server.sslCertFile": None,
    "browser.serverAddress": "localhost",
    "browser.serverPort": 8501,
}
ROOM = {"server.address": "0.0.0.0", "browser.serverAddress": "192.0.2.7"}


@pytest.mark.parametrize(
    ("options", "room", "own"),
    [
        ({}, None, "http://127.0.0.1:8501/"),
        ({"server.address": None}, None, "http://localhost:8501/"),
        ({"server.address": "0.0.0.0"}, None, "http://localhost:8501/"),
        ({"server.address": "::1"}, None, "http://[::1]:8501/"),
        ({"server.address": "192.0.2.8"}, "http://192.0.2.8:8501/", None),
        (ROOM | {"server.baseUrlPath": "/maths/lab/"}, "http://192.0.2.7:8501/maths/lab/", None),
        (ROOM | {"server.sslCertFile": "lab.pem"}, "https://192.0.2.7:8501/", None),
    ],
)
def test_the_address_follows_the_settings(monkeypatch, options, room, own):
    monkeypatch.setattr(st, "get_option", (DEFAULTS | options).get)
    assert (addresses.room_address(), addresses.own_address()) == (room, own or room)


def test_the_server_answers_to_its_own_names_and_to_those_it_was_given(monkeypatch):
    named = {
        "server.allowedHosts": ["*.proxy.example"],
        "server.corsAllowedOrigins": ["https://portal.example:8443"],
        "browser.serverAddress": "room.example/lab",
    }
    monkeypatch.setattr(st, "get_option", (DEFAULTS | named).get)
    monkeypatch.setattr(socket, "gethostname", lambda: "laptop.school.example")
    own = {"localhost", "*.localhost", "127.0.0.1", "laptop", "laptop.local", "laptop.school.example"}
    assert set(addresses.host_names()) == own | {"*.proxy.example", "portal.example", "room.example"}
