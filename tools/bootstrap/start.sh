# What the macOS and Linux launchers share: find a Python, and let no failure go unseen.

main="$(dirname "$0")/../../main.py"

play() {
    for python in python3 python3.15; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 15))' 2>/dev/null; then
            "$python" "$main" "$@"
            return
        fi
    done
    echo "Crazy Eights needs Python 3.15 or newer. Get it from https://www.python.org/downloads/" >&2
    return 1
}

has() {
    command -v "$1" >/dev/null
}

show_failure() {
    if has zenity; then
        zenity --error --no-markup --title="Crazy Eights" --text="$1"
    elif has kdialog; then
        kdialog --title "Crazy Eights" --error "$1"
    elif has xmessage; then
        printf '%s\n' "$1" | fold -s | xmessage -center -title "Crazy Eights" -file -
    elif has notify-send; then
        notify-send --urgency=critical -- "Crazy Eights" "$1"
    fi
}

# The first start spends a while installing, and says so.
show_progress() {
    while IFS= read -r line; do
        printf '%s\n' "$line"
        if has notify-send; then notify-send -- "Crazy Eights" "$line"; fi
    done
}

if [ -t 0 ]; then
    play "$@" && exit
    printf 'Press Enter to close. '
    read -r _
    exit 1
fi

errors=$(mktemp)
trap 'rm -f "$errors"' EXIT
{ play "$@" 2>"$errors" && rm "$errors"; } | show_progress
if [ -e "$errors" ]; then
    cat "$errors" >&2
    reason=$(tail -n 10 "$errors")
    show_failure "${reason:-Crazy Eights stopped unexpectedly.}"
    exit 1
fi
