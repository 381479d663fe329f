"""Plays at a table that was started from the command line, whatever form the program is in."""

import re
from contextlib import closing
from http.client import HTTPConnection

from cardtable.phones.files import sources
from tests.launch.programs import running
from tests.phones.tables import Guest, Pumped


class Printed(Pumped):
    address = code = ""

    def __init__(self, process):
        self.process = process
        line = process.stdout.readline()
        self.address, self.code = re.fullmatch(r"http://(127\.0\.0\.1:\d+)/#(\w+)\n", line).groups()

    def pump(self):
        assert self.process.poll() is None, self.process.communicate()


def play_on_a_phone(command, folder, **changes):
    """Fetches every file of the page, makes a move, and gives the computer's answer as the log has it."""
    flags = ["--game", "winlane", "--seats", "phone,easy", "--listen", "127.0.0.1:0", "--size", "800x600"]
    with running([*command, *flags, "--data-dir", folder / "data"], cwd=folder, **changes) as game:
        table = Printed(game.process)
        for path in sources():
            with closing(HTTPConnection(table.address, timeout=60)) as connection:
                connection.request("GET", path)
                assert connection.getresponse().status == 200, path
        with closing(Guest(table)) as guest:
            guest.join().send("move", number=0, move=guest.next("view")["moves"][0])
            assert guest.next("view")["number"] == 1
            answer = guest.next("view")["log"]
        game.process.terminate()
        game.ending()
    assert not (folder / "data" / "errors.log").exists()
    return answer
