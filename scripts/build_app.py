"""Builds the self-contained application and its archive under dist/, for the system it is run on."""

import argparse

from bootstrap.environment import Environment

if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    environment = Environment("app", extra="app")
    environment.prepare()
    environment.become("scripts.bundle.build", [])
