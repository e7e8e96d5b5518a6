import json
from dataclasses import replace

import cv2
import numpy as np
import onnx
import pytest
import torch

import arrival_samples
import counter_samples
import cover_samples
import decipherer_samples
import labelled_folder
import locator_samples
import reader_samples
import troubles
from drill import Drill
from export import NotReplacedError, replace_if_better
from fitting import RECIPES, held_out_batches, warmth
from judging import outputs_of, standard_error
from muon import orthogonalised
from pieces import Material, Picture, Piece, encode
from quiet_runtime import onnxruntime
from resuming import blend, resume
from scene_store import MODELS
from scenes import dice_art, paint
from scenes.chance import Chance
from scenes.close_ups import close_up
from scenes.huddles import huddle_scene
from scenes.labelling import labelled_picture
from scenes.layout import Layout
from scenes.spills import spill_scene
from scenes.stage import Camera, Stage
from simulator.world import RATE


def dice_on_green(seed):
    chance = Chance(9, seed)
    layout = Layout(chance, Camera(448, 336, 60, 20, 40, 0), 0.2)
    design = dice_art.pip_design(chance)
    design.faces[..., :3] = design.faces[..., :1] * [0.5, 0, 0] + [0.5, 0, 0]
    layout.add_dice([design], 3)
    stage = Stage(chance, layout.camera, paint.blank(64, 64, np.array([0, 0.6, 0])))
    stage.light_evenly()
    return labelled_picture(layout, stage, 20)


def test_a_seed_always_gives_the_same_scene():
    assert dice_on_green(0) == dice_on_green(0) != dice_on_green(1)


@pytest.mark.parametrize("seed", range(4))
def test_the_boxes_hold_the_dice_closely(seed):
    picture = dice_on_green(seed)
    pixels = picture.pixels().astype(int)
    red, boxed = pixels[..., 0] > pixels[..., 1] + 20, np.zeros(pixels.shape[:2], bool)
    for piece in picture.pieces:
        x, y, width, height = map(round, piece.box)
        boxed[y : y + height, x : x + width] = True
    assert red[boxed].sum() > 0.99 * red.sum()
    assert red[boxed].mean() > 0.5


@pytest.mark.parametrize("seed", range(8))
def test_the_locators_target_follows_the_piece_through_every_flip_and_zoom(seed):
    pixels = np.zeros((200, 240, 3), np.uint8)
    pixels[30:80, 40:90] = 255
    picture = Picture(encode(pixels), [Piece("die", (40, 30, 50, 50), "1")], 0)
    moved, [piece] = locator_samples._view(Chance(seed), picture)
    rows, columns = np.nonzero(moved[..., 0] > 127)
    assert piece.box == pytest.approx((columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1), abs=1.5)


def test_the_app_and_the_trainer_agree_on_the_readers_classes():
    assert json.loads((MODELS / "reader-heads.json").read_text()) == reader_samples.HEADS


@pytest.mark.parametrize("name", RECIPES)
def test_a_shipped_model_can_be_trained_further(name):
    material = Material([dice_on_green(seed) for seed in range(3)], [], [], [cover_samples.play(1)])
    material.clips = arrival_samples.play(1) if name == "arrival" else []
    pixels, network = RECIPES[name].batch(Chance(0), material)[0], RECIPES[name].network()
    resume(network, MODELS / f"{name}.onnx", torch.from_numpy(pixels))
    shipped = outputs_of(onnxruntime.InferenceSession(MODELS / f"{name}.onnx"), pixels)[0]
    assert np.abs(network(torch.from_numpy(pixels))[0].detach().numpy() - shipped).mean() < 0.1 * shipped.std()
    blend(network.eval(), MODELS / f"{name}.onnx", 0.3)
    assert np.abs(network(torch.from_numpy(pixels))[0].detach().numpy() - shipped).mean() < 0.1 * shipped.std()


@pytest.mark.parametrize("seed", range(8))
def test_the_counters_target_marks_each_edge_where_the_crop_shows_it(seed, monkeypatch):
    monkeypatch.setattr(counter_samples, "spoil", lambda chance, pixels, *_: pixels)
    pixels, rows = np.zeros((200, 200, 3), np.uint8), (90, 110, 130)
    for row in rows:
        pixels[row - 2 : row + 2, 90:110] = 255
    stack = Piece("chip", (60, 50, 80, 90), "3", rims=tuple((100, row) for row in rows))
    crop, count, edges = counter_samples.sample(Chance(seed), pixels, stack)
    brightness = crop.sum((1, 2)).reshape(len(edges), -1).sum(1)
    assert count == 3 == pytest.approx(edges.sum())
    assert np.corrcoef(brightness, edges)[0, 1] > 0.9


def test_a_clip_ends_with_the_die_uncovered_and_a_slammed_one_was_hidden_until_then():
    plays = map(arrival_samples.play, range(9))
    clips = next(played for played in plays if any(clip.way == "slammed" for clip in played))
    middle = arrival_samples.STORED_SIDE // 2

    def over_the_die(clip):
        covers = clip.covers[: arrival_samples.FRAMES_BEFORE + 1]
        return [cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_GRAYSCALE)[middle, middle] for png in covers]

    assert {clip.way for clip in clips} == {"slammed", "placed"}
    assert np.mean([over_the_die(clip)[-1] == 0 for clip in clips]) > 0.9
    assert all(all(over_the_die(clip)[-8:-3]) for clip in clips if clip.way == "slammed")
    for clip in clips:
        assert clip.path[arrival_samples.FRAMES_BEFORE].tolist() == [0, 0, 1]
        assert clip.way != "slammed" or not clip.path[-12:-7, 2].any()


def test_a_clip_shows_only_frames_that_the_camera_sent_and_ends_with_the_die_at_rest():
    shown = np.array([arrival_samples._frames_shown(Chance(seed)) for seed in range(400)])
    assert (np.diff(shown) >= 0).all()
    assert (shown[:, -1] >= arrival_samples.FRAMES_BEFORE - 1).all()
    # No slow camera leaves so long a gap before its last frame.
    stalled_as_it_landed = shown[:, -1] - shown[:, -2] > 4
    assert 0.01 < stalled_as_it_landed.mean() < 0.2


def test_the_trainer_cuts_the_clip_that_the_app_does():
    """src/main/vision/tracking/arrival-clip.test.ts holds the app to the same numbers."""
    rows, columns = np.mgrid[:100, :200]
    frames = [np.dstack([columns, rows, rows * 0 + at]).astype(np.uint8) for at in range(31)]
    shown = [frames[30 - round(seconds * RATE)] for seconds in arrival_samples.SECONDS_BEFORE]
    margin = (arrival_samples.STORED_SIDE - arrival_samples.SIDE) // 2
    stored = np.stack(arrival_samples._cut(shown, np.array([92, 42, 108, 58]), 1, cv2.INTER_AREA))
    clip = stored[:, margin:-margin, margin:-margin]
    assert clip[:, 0, 0, 2].tolist() == [6, 10, 13, 16, 18, 20, 22, 24, 26, 28, 29, 30]
    assert [*clip[11, 0, 0], *clip[11, 47, 47]] == pytest.approx([29, 0, 30, 170, 99, 30], abs=0.5)
    assert arrival_samples.TONES[[0, 30, 255]].tolist() == [0, 69, 225]


def test_a_die_that_an_arm_sweeps_over_as_it_lands_was_still_thrown():
    ways = [arrival_samples.way_when_uncovered("flew", frames) for frames in (0, 10, 20, 40, np.inf)]
    assert ways == ["flew", "flew", None, "placed", "placed"]


def test_export_refuses_a_model_that_does_worse(tmp_path):
    model = onnx.load(MODELS / "cover.onnx")
    bias = next(tensor for tensor in model.graph.initializer if tensor.name == "marks.bias")
    bias.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(bias) + 8, bias.name))
    onnx.save(model, worse := tmp_path / "worse.onnx")
    (shipped := tmp_path / "shipped.onnx").write_bytes(good := (MODELS / "cover.onnx").read_bytes())
    batches = held_out_batches("cover", Material([], [], [], [cover_samples.play(1)]), 1)
    with pytest.raises(NotReplacedError, match=r"not replaced.*standard error"):
        replace_if_better("cover", worse, shipped, batches)
    assert shipped.read_bytes() == good
    replace_if_better("cover", shipped, worse, batches)
    assert worse.read_bytes() == good


def test_calibration_keeps_a_picture_with_a_cocked_die(tmp_path):
    pictures = [Picture(b"", [Piece("die", (0, 0, 50, 50), "1", unclear=cocked)], 0) for cocked in (False, True, True)]
    labelled_folder.write(tmp_path / "pips", pictures)
    assert [len(list((tmp_path / name).glob("*.jpg"))) for name in ("pips", "pips-awkward")] == [1, 2]


def test_the_trainer_cuts_the_crop_that_the_app_does():
    """src/main/vision/crops.test.ts holds the app to the same picture."""
    photos = MODELS.parent / "fixtures" / "photos"
    span = np.eye(2) * 56 * reader_samples.MARGIN
    crop = reader_samples.cut_out(cv2.imread(photos / "greed.jpg"), np.array([308, 253]), span, np.array([80, 80]))
    assert np.abs(crop.astype(int) - cv2.imread(photos / "greed-crop.png")).mean() < 1


@pytest.mark.parametrize("shape", [(8, 40), (40, 8)])
def test_muon_gives_weak_directions_as_much_say_as_strong_ones(shape):
    torch.manual_seed(0)
    left, _, right = torch.linalg.svd(torch.randn(shape), full_matrices=False)
    update = orthogonalised(left @ torch.diag(torch.logspace(0, -1.5, 8)) @ right)
    assert torch.diagonal(left.T @ update @ right.T).tolist() == pytest.approx([1] * 8, abs=0.35)


def test_a_spill_is_crowded_with_dice_and_its_seed_fixes_it():
    spill = spill_scene(1)
    assert sum(piece.kind == "die" for piece in spill.pieces) >= 10
    assert spill == spill_scene(1)


def test_in_a_huddle_dice_overlap_in_the_picture_and_still_show_their_tops():
    dice = [piece for seed in (1, 3) for piece in huddle_scene(seed).pieces if not piece.unclear]
    centres = np.array([(x + width / 2, y + height / 2) for x, y, width, height in (die.box for die in dice)])
    nearest = np.sort(np.linalg.norm(centres[:, None] - centres, axis=2))[:, 1]
    assert np.sum(nearest < [0.7 * die.box[3] for die in dice]) >= 10


def test_a_close_up_is_trouble_only_if_the_reader_doubts_a_die_that_lies_flat():
    plain = next(one for one in map(close_up, range(20)) if not troubles.is_trouble(one))
    die = next(piece for piece in plain.pieces if not piece.unclear)
    mislabelled = replace(die, mark="2" if die.mark != "2" else "5")
    assert troubles.is_trouble(replace(plain, pieces=[die, mislabelled]))
    assert not troubles.is_trouble(replace(plain, pieces=[die, replace(mislabelled, unclear=True)]))


@pytest.mark.parametrize(("is_trouble", "throws"), [(False, 1), (True, 5)])
def test_only_a_set_that_troubles_the_reader_is_thrown_again(is_trouble, throws, monkeypatch):
    monkeypatch.setattr(troubles, "is_trouble", lambda _picture: is_trouble)
    pictures = troubles.throws_of_many_sets(0)
    assert len({picture.jpeg for picture in pictures}) == throws * troubles.SETS_A_SEED
    assert {picture.is_trouble for picture in pictures} == {is_trouble}


def test_the_decipherer_learns_only_faces_and_mostly_from_troubles():
    photo = (MODELS.parent / "fixtures" / "photos" / "greed.jpg").read_bytes()
    easy, hard = (Picture(photo, [Piece("die", (280, 225, 56, 56), mark)] * 4, 0) for mark in "$6")
    batches = [decipherer_samples.batch(Chance(seed), Material([easy], [], [], troubles=[hard])) for seed in range(4)]
    taught = dict(zip(reader_samples.CLASSES, sum(targets.sum(0) for _, targets in batches), strict=True))
    assert {name for name, weight in taught.items() if weight} == {("die", "$"), ("die", "6"), ("die", "none")}
    assert taught["die", "6"] > taught["die", "$"] > taught["die", "none"]


def test_a_drill_crops_a_die_that_is_misread_oftener_and_makes_each_crop_count_for_less():
    photo = (MODELS.parent / "fixtures" / "photos" / "greed.jpg").read_bytes()
    right, wrong = Piece("die", (280, 225, 56, 56), "$"), Piece("die", (281, 225, 56, 56), "6")
    material = Material([Picture(photo, [right, wrong] * 4, 0)], [], [])
    dollar, six = (reader_samples.COLUMN["die", mark] for mark in "$6")
    network = RECIPES["reader"].network()
    with torch.no_grad():
        network.heads.weight.zero_()
        for said in (("die", "$"), ("clarity", "clear"), ("chips", "none"), ("angle", "steep")):
            network.heads.bias[reader_samples.COLUMN[said]] = 12
    drill = Drill(network.heads)
    network.loss(*map(torch.from_numpy, drill.batch(Chance(0), material))).backward()
    assert (drill.errors[right.box], drill.errors[wrong.box]) == pytest.approx((0, 2), abs=0.01)
    later = np.concatenate([drill.batch(Chance(seed), material)[1] for seed in range(1, 7)])
    assert np.count_nonzero(later[:, six]) > 2.5 * np.count_nonzero(later[:, dollar])
    assert later[:, six].sum() == pytest.approx(later[:, dollar].sum(), rel=0.2)


def test_the_standard_error_leaves_out_how_hard_each_batch_is():
    hardness = np.array([0, 5, 1, 9])
    assert standard_error(hardness + 0.5, hardness) == 0
    assert standard_error(hardness + np.array([1, -1, 1, -1]), hardness) == pytest.approx(3**-0.5)


def test_the_rate_warms_up_and_then_cools_to_nothing_by_the_last_step():
    rates = [warmth(step, 2000) for step in (15, 150, 800, 1400, 2000, 2500)]
    assert rates == pytest.approx([0.1, 1, 1, 0.5, 0, 0], abs=0.01)
