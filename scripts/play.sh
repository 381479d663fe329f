#!/bin/sh
# Starts Card Table by double-click on Linux. play.command uses it on macOS.

scripts=$(dirname -- "$0")

play() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -S -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" "$scripts/play.py" "$@"
            return
        fi
    done
    echo "Card Table needs Python 3.11 or newer: get it from https://www.python.org/downloads/." >&2
    return 1
}

has() {
    command -v "$1" >/dev/null
}

# Desktops have no one way to show a message. The last resort opens it as a text file.
show() {
    message=$(tail -n 20 "$1")
    if has zenity; then
        zenity --error --no-markup --title "Card Table" --text "$message"
    elif has kdialog; then
        kdialog --title "Card Table" --error "$message"
    elif has xmessage; then
        fold -s "$1" | xmessage -center -title "Card Table" -file -
    else
        cp "$1" "$1.txt" && xdg-open "$1.txt"
    fi
}

if [ -t 2 ]; then
    play "$@" && exit
    status=$?
    # A terminal that was opened for this script would close before it could be read.
    printf 'Press Enter to close. ' >&2
    read -r _
    exit $status
fi

if [ ! -d "$scripts/../.venvs" ] && has notify-send; then
    notify-send "Card Table" "Setting up for the first time. This can take a minute."
fi
errors=$(mktemp) || exit
trap 'rm -f "$errors"' EXIT
play "$@" 2>"$errors" && exit
status=$?
[ -s "$errors" ] || echo "Card Table stopped with status $status." >"$errors"
cat "$errors" >&2
show "$errors" 2>/dev/null
exit $status
