#!/bin/sh
# Double-click to play.
exec sh "$(dirname "$0")/../tools/bootstrap/start.sh" "$@"
