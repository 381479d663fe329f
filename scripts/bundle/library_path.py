"""Runs first in the Linux application, so that a browser or dialog it starts gets the system's libraries.

PyInstaller's loader puts the application's folder in LD_LIBRARY_PATH, which this process has read by now.
"""

import os

os.environ.pop("LD_LIBRARY_PATH", None)
if "LD_LIBRARY_PATH_ORIG" in os.environ:
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
# The thinking process does need that folder, so its loader is told to set the path afresh.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
