"""Starts Card Table, setting it up first if need be. Flags are passed on to it."""

import sys

from bootstrap.environment import Environment

if __name__ == "__main__":
    environment = Environment("play")
    environment.prepare()
    environment.become("cardtable", sys.argv[1:])
