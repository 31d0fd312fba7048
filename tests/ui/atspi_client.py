"""What a screen reader does, in short. It runs under the system's Python, which has pyatspi.

For each line on its input, "PID" or "PID name to press", it prints that process's names as JSON.
Pressing a slider moves it up a step.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def nodes(parent):
    for child in parent:
        yield child
        yield from nodes(child)


def read(pid, press):
    names = []
    for application in pyatspi.Registry.getDesktop(0):
        if application and application.get_process_id() == pid:
            application.clear_cache()
            for node in nodes(application):
                names.append(node.name)
                names += [node.description] if node.description else []
                if press and node.name == press and node.getRoleName() == "slider":
                    node.queryValue().currentValue += node.queryValue().minimumIncrement
                elif press and node.name == press:
                    node.queryAction().doAction(0)
    return names


for line in sys.stdin:
    pid, _, press = line.strip().partition(" ")
    while GLib.MainContext.default().iteration(False):
        pass
    try:
        print(json.dumps(read(int(pid), press)), flush=True)
    except (GLib.Error, AttributeError, TypeError):  # the tree changed while it was being read
        print("[]", flush=True)
