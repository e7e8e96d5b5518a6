from simulate import faults_of
from simulator import setting
from simulator.faults import FAULTS


def unfilmed(_time, _draw):
    pass


def test_a_seed_fixes_the_game_and_every_thrown_die_is_labelled():
    labels = setting.dice_game(1, (320, 180), unfilmed, 3)
    assert labels == setting.dice_game(1, (320, 180), unfilmed, 3)
    thrown = [landing["face"] for landing in labels["landings"] if landing["how"] == "thrown"]
    assert len(labels["rolls"]) == 3
    assert sorted(thrown) == sorted(face for roll in labels["rolls"] for face in roll)


def test_any_dozen_seeds_cover_every_fault():
    assert {fault for seed in range(1003, 1015) for fault in faults_of(seed)} == set(FAULTS)
