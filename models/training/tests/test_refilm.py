import json

import cv2
import numpy as np
import pytest

from refilm import refilm
from scenes.chance import Chance
from simulator.disturbances import DISTURBANCES
from simulator.faults import Lens
from simulator.mishaps import MISHAPS
from simulator.recording import QUICK, recording

SIZE = 160, 96
TABLE = np.random.default_rng(0).integers(60, 200, (SIZE[1], SIZE[0], 3), np.uint8)


def frames_through(faults):
    lens, frames = Lens(Chance(1), SIZE, faults), []
    for index in range(600):
        time = index / 20
        frames.append(frames[-1] if lens.holds(time) else lens.film(np.roll(TABLE, index, 1), time))
    return np.array(frames)


@pytest.mark.parametrize("mishap", MISHAPS)
def test_each_mishap_changes_a_film_in_the_way_that_its_seed_fixes(mishap):
    spoilt = frames_through([mishap])
    assert np.array_equal(spoilt, frames_through([mishap]))
    assert np.abs(spoilt.astype(int) - frames_through([])).mean((1, 2, 3)).max() > 6


@pytest.mark.parametrize("disturbance", DISTURBANCES)
def test_each_disturbance_changes_some_pixels_plainly_in_the_way_that_its_seed_fixes(disturbance):
    spoilt = frames_through([disturbance])
    assert np.array_equal(spoilt, frames_through([disturbance]))
    assert (np.abs(spoilt.astype(int) - frames_through([])) > 15).mean((1, 2, 3)).max() > 0.002


def test_a_film_keeps_its_length_and_labels_and_gains_the_faults(tmp_path):
    with recording(tmp_path / "clean" / "play.mp4", Lens(Chance(1), SIZE, []), QUICK, 10) as record:
        for index in range(12):
            record(index / 10, TABLE.copy)
    (tmp_path / "clean" / "labels.json").write_text(json.dumps({"file": "play.mp4", "faults": ["bands"], "times": [1]}))
    refilm(tmp_path / "clean", tmp_path / "dark", ["dim"], 0)
    video = cv2.VideoCapture(str(tmp_path / "dark" / "game.mp4"))
    labels = json.loads((tmp_path / "dark" / "labels.json").read_text())
    assert labels == {"file": "game.mp4", "faults": ["bands", "dim"], "times": [1]}
    assert (video.get(cv2.CAP_PROP_FRAME_COUNT), video.get(cv2.CAP_PROP_FPS)) == (12, 10)
    assert video.read()[1].mean() < TABLE.mean() / 2
