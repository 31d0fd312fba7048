#!/bin/sh
# Double-click to play, or right-click and choose "Run as a Program".
exec sh "$(dirname "$(readlink -f "$0")")/../tools/bootstrap/start.sh" "$@"
