"""Writes frames to a film, as a faulty camera would send them."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2

from scenes.chance import Array
from simulator.faults import Lens
from simulator.world import RATE

FrameTaker = Callable[[float, Callable[[], Array]], None]

# A film for measuring is made quickly, and one that is kept with the project is made small.
QUICK, SMALL = "-preset ultrafast -tune fastdecode -crf 23", "-preset slow -crf 28 -g 900"


@contextmanager
def recording(path: Path, lens: Lens, encoding: str, rate: float = RATE) -> Iterator[FrameTaker]:
    """Gives a function to call for each frame, with its time and a way to draw it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    (width, height), frame = lens.size, b""
    source = f"-v error -y -f rawvideo -pix_fmt yuv420p -s {width}x{height} -r {rate} -i - -threads 1 -c:v libx264"
    with subprocess.Popen(["ffmpeg", *source.split(), *encoding.split(), str(path)], stdin=subprocess.PIPE) as encoder:

        def record(time: float, draw: Callable[[], Array]) -> None:
            nonlocal frame
            if not lens.holds(time):
                frame = cv2.cvtColor(lens.film(draw(), time), cv2.COLOR_RGB2YUV_I420).tobytes()
            assert encoder.stdin
            encoder.stdin.write(frame)

        yield record
    if encoder.returncode:
        raise RuntimeError("ffmpeg could not write the film")
