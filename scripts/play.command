#!/bin/sh
# Starts Card Table by double-click on macOS, in a Terminal window that shows any failure.

# Where Homebrew and the installer from python.org put Python.
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin"
exec /bin/sh "$(dirname -- "$0")/play.sh" "$@"
