"""The training loop. It saves as it goes, and carries on from where it was stopped."""

import shutil
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

import arrival_samples
import counter_samples
import cover_samples
import decipherer_samples
import locator_samples
import reader_samples
import skimmer_samples
from drill import Drill
from judging import Batches, batch_losses
from muon import Muon
from networks import Arrival, Counter, Cover, Decipherer, Locator, Network, Reader, Skimmer
from pieces import Material
from resuming import blend, resume
from scene_store import MODELS, WORK
from scenes.chance import Array, Chance

SAVE_EVERY = 200
VALIDATE_EVERY = 1000
WARM_UP = 150
COOLING_SHARE = 0.6
FURTHER_RATE = 0.45
# Faster where the processor has it, and far slower where it is emulated.
FAST_BFLOAT = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


@dataclass
class Recipe:
    network: type[Network]
    batch: Callable[[Chance, Material], tuple[Array, ...]]
    steps: int
    rate: float
    blend: float = 0  # When it is trained further, the share of the earlier model that is mixed back in.
    stem_share: float = 1  # Of the steps, in which its first layers are trained and cooled. Then they are frozen.
    decay: float = 0.04
    parent: str = ""  # The exported model that it starts from, if any.


RECIPES = {
    "locator": Recipe(Locator, locator_samples.batch, 22_000, 4e-3, blend=0.3),
    "reader": Recipe(Reader, reader_samples.batch, 8_000, 2e-3, stem_share=0.25, decay=0.1, blend=0.5),
    "decipherer": Recipe(
        Decipherer, decipherer_samples.batch, 13_000, 1.2e-3, stem_share=0.4, decay=0.1, parent="reader"
    ),
    "skimmer": Recipe(Skimmer, skimmer_samples.batch, 8_000, 5e-3),
    "counter": Recipe(Counter, counter_samples.batch, 14_000, 3.5e-3, blend=0.5),
    "cover": Recipe(Cover, cover_samples.batch, 22_000, 4e-3),
    "arrival": Recipe(Arrival, arrival_samples.batch, 40_000, 3e-3),
}


def _starting_model(name: str) -> Path:
    return WORK / f"{name}-start.onnx"


def trained(name: str) -> Network:
    network = RECIPES[name].network()
    averaged = torch.load(WORK / f"{name}.pt")["average"]
    network.load_state_dict(
        {key.removeprefix("module."): value for key, value in averaged.items() if key != "n_averaged"}
    )
    if RECIPES[name].blend and _starting_model(name).exists():
        blend(network, _starting_model(name), RECIPES[name].blend)
    return network.eval()


def held_out_batches(name: str, held_out: Material, count: int) -> Batches:
    return [RECIPES[name].batch(Chance(9, seed), held_out) for seed in range(count)]


def _optimisers(network: Network, recipe: Recipe) -> dict[str, torch.optim.Optimizer]:
    """Muon trains the filters, and AdamW the rest. Each weight is a group, trained for its `share` of the steps."""
    stem = set(network.stem().parameters())
    by_adam: list[dict[str, Any]] = []
    by_muon: list[dict[str, Any]] = []
    for weight in (weight for weight in network.parameters() if weight.requires_grad):
        decay, share = recipe.decay if weight.ndim > 1 else 0, recipe.stem_share if weight in stem else 1
        groups = by_muon if weight.ndim == 4 else by_adam
        groups.append({"params": [weight], "weight_decay": decay, "share": share})
    adam = torch.optim.AdamW(by_adam, betas=(0.9, 0.99), fused=True)
    return {"optimiser": adam, "muon": Muon(by_muon, torch.bfloat16 if FAST_BFLOAT else torch.float32)}


def warmth(step: int, steps: float) -> float:
    """The share of the full rate at this step."""
    return max(0, min(step / WARM_UP, 1, (1.005 - step / steps) / COOLING_SHARE))


def _batches(network: Network, recipe: Recipe, material: Material, steps: range) -> Iterator[tuple[Array, ...]]:
    """Each is made on another thread, while the one before it is trained on."""
    draw = Drill(network.heads).batch if isinstance(network, Reader) else recipe.batch
    with ThreadPoolExecutor(1) as maker:
        upcoming = maker.submit(draw, Chance(2, steps.start), material)
        for step in steps:
            current, upcoming = upcoming, maker.submit(draw, Chance(2, step + 1), material)
            yield current.result()


def _samples(recipe: Recipe, material: Material) -> torch.Tensor:
    return torch.cat([torch.from_numpy(recipe.batch(Chance(8, seed), material)[0]) for seed in range(6)])


def fit(name: str, material: Material, held_out: Material, from_shipped: bool, steps: int | None) -> None:
    recipe, path = RECIPES[name], WORK / f"{name}.pt"
    torch.manual_seed(0)
    network = recipe.network()
    if from_shipped:
        if not path.exists():
            shutil.copy(MODELS / f"{name}.onnx", _starting_model(name))
        resume(network, _starting_model(name), _samples(recipe, material))
        network.stem().requires_grad_(False)
    elif recipe.parent and not path.exists():
        resume(network, MODELS / f"{recipe.parent}.onnx", _samples(recipe, material))
    elif not path.exists():
        network.start()
    steps, rate = steps or recipe.steps, recipe.rate * (FURTHER_RATE if from_shipped else 1)
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True)
    optimisers = _optimisers(network, recipe)
    parts: dict[str, torch.nn.Module | torch.optim.Optimizer] = {"network": network, "average": average, **optimisers}
    done = 0
    if path.exists():
        saved = torch.load(path)
        done = saved["step"]
        for key, part in parts.items():
            part.load_state_dict(saved[key])
    validation = held_out_batches(name, held_out, 20)
    losses, since = [], time.monotonic()
    remaining = range(done + 1, steps + 1)
    for step, batch in zip(remaining, _batches(network, recipe, material, remaining), strict=True):
        for group in (group for optimiser in optimisers.values() for group in optimiser.param_groups):
            group["lr"] = rate * warmth(step, steps * group["share"])
        if step > steps * recipe.stem_share:
            network.stem().requires_grad_(False)
        with torch.autocast("cpu", torch.bfloat16, enabled=FAST_BFLOAT):
            loss = network.loss(*map(torch.from_numpy, batch))
        network.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5, foreach=True)
        for optimiser in optimisers.values():
            optimiser.step()
        if step % 3 == 0:
            average.update_parameters(network)
        losses.append(loss.item())
        if step % VALIDATE_EVERY == 0 or step == steps:
            held_out_loss = batch_losses(network, validation).mean()
            with (WORK / f"{name}-curve.csv").open("a") as curve:
                curve.write(f"{step},{sum(losses) / len(losses):.4f},{held_out_loss:.4f}\n")
        if step % SAVE_EVERY == 0 or step == steps:
            torch.save(
                {"step": step} | {key: part.state_dict() for key, part in parts.items()}, path.with_suffix(".partial")
            )
            path.with_suffix(".partial").replace(path)
            mean, seconds = sum(losses) / len(losses), time.monotonic() - since
            print(f"{name} {step}/{steps} loss {mean:.3f} in {seconds:.0f} s", flush=True)
            losses, since = [], time.monotonic()
