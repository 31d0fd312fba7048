"""The version and the source of each library that a bundle carries under the LGPL, as it asks."""

import ctypes
from collections.abc import Iterator
from importlib.metadata import distribution, version

_PYTHON_LIBRARIES = {
    "pygame-ce": "https://github.com/pygame-community/pygame-ce/releases/tag/{}",
    "zeroconf": "https://github.com/python-zeroconf/python-zeroconf/releases/tag/{}",
}
_IN_PYGAME = {
    # A part of the file's name: the function that tells its version, and its source.
    "asound": ("snd_asoundlib_version", "https://www.alsa-project.org/files/pub/lib/"),
    "fluidsynth": ("fluid_version_str", "https://github.com/FluidSynth/fluidsynth/releases"),
    "mpg123": ("mpg123_distversion", "https://www.mpg123.de/download/"),
    "sndfile": ("sf_version_string", "https://github.com/libsndfile/libsndfile/releases"),
}


def lgpl_sources() -> Iterator[str]:
    for name, address in _PYTHON_LIBRARIES.items():
        yield f"{name} {version(name)}: {address.format(version(name))}"
    # Each system's wheel carries other libraries, and only they know their versions.
    for file in distribution("pygame-ce").files or ():
        for name, (function, address) in _IN_PYGAME.items():
            if name in file.name and {".so", ".dll", ".dylib"} & {*file.suffixes}:
                tell = getattr(ctypes.CDLL(str(file.locate())), function)
                tell.restype = ctypes.c_char_p
                number = tell(None, None, None).decode().rpartition("-")[2]
                yield f"lib{name} {number}: {address}"
