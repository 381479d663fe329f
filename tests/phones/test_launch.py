"""Phones from the command line."""

import socket
import sys

from cardtable.cli import BAD_INPUT, main
from tests.launch.programs import FROM_CHECKOUT, run
from tests.phones.programs import play_on_a_phone

_WITHOUT_PHONES = """
import sys
sockets = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and sockets.append(event))
from pathlib import Path
from tests.ui.driver import Driver
app = Driver(Path(sys.argv[1]))
for name in ("play faceoff", "deal"):
    app.tap(name)
app.wait(3)
app.tap("menu")
assert app.round.match.game == "faceoff"
app.close()
ours = ("websockets", "segno", "ifaddr", "asyncio", "cardtable.phones", "cardtable.scenes.night")
print(sockets, [name for name in sys.modules if name.startswith(ours)])
"""


def test_the_address_is_printed_and_a_phone_plays(tmp_path):
    assert play_on_a_phone(FROM_CHECKOUT, tmp_path)


def test_a_game_without_a_phone_opens_no_socket_and_loads_none_of_this(tmp_path):
    result = run([sys.executable, "-c", _WITHOUT_PHONES, tmp_path])
    assert result.stdout.splitlines()[-1:] == ["[] []"], result.stderr


def test_a_port_in_use_or_a_bad_address_gets_a_sentence(capsys, opened):
    port = opened(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    for listen, cause in ((f"127.0.0.1:{port}", "use another port"), ("5252", "Write --listen as")):
        assert main(["--game", "shed", "--seats", "phone,easy", "--listen", listen]) == BAD_INPUT
        assert cause in capsys.readouterr().err
