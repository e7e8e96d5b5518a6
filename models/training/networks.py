"""The networks and their losses. All take RGB bytes, laid out as a picture is."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from arrival_samples import SECONDS_BEFORE, SIDE, WAYS
from counter_samples import COUNTS, HEIGHT, WIDTH
from locator_samples import KINDS, SHAPE_CHANNELS
from quickening import MID_GREY, SPREAD
from reader_samples import CROP, HEADS, MARGIN

BACKBONE = "timm/resnet18.a1_in1k"


def _planes(pixels: Tensor) -> Tensor:
    return (pixels.float().permute(0, 3, 1, 2) - MID_GREY) / SPREAD


def _layer(inputs: int, outputs: int, stride: int | tuple[int, int] = 1, size: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Block(nn.Module):
    """A ResNet block, with the names that the pretrained weights use."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = 1 if inputs == outputs else 2
        self.conv1, self.bn1, _ = _layer(inputs, outputs, stride)
        self.conv2, self.bn2, _ = _layer(outputs, outputs)
        self.downsample = nn.Identity() if stride == 1 else _layer(inputs, outputs, 2, 1)[:2]

    def forward(self, x: Tensor) -> Tensor:
        return functional.relu(self.bn2(self.conv2(self.bn1(self.conv1(x)).relu_())) + self.downsample(x), True)


def _reading_loss(logits: Tensor, targets: Tensor) -> Tensor:
    heads = logits.float().split([len(names) for names in HEADS.values()], 1)
    return -(torch.cat([head.log_softmax(1) for head in heads], 1) * targets).sum(1).mean()


class ShortResNet(nn.Module):
    """The first three stages of ResNet-18, with a head for each thing that a crop can say."""

    def __init__(self) -> None:
        super().__init__()
        self.conv1, self.bn1, _ = _layer(3, 64, 2, 7)
        self.layer1 = nn.Sequential(Block(64, 64), Block(64, 64))
        self.layer2 = nn.Sequential(Block(64, 128), Block(128, 128))
        self.layer3 = nn.Sequential(Block(128, 256), Block(256, 256))
        self.heads = nn.Linear(256, sum(map(len, HEADS.values())))

    def start(self) -> None:
        self.load_state_dict(load_file(hf_hub_download(BACKBONE, "model.safetensors")), strict=False)
        # These weights are large, and the layers are normalised: smaller ones learn faster and compute the same.
        for block in self.modules():
            for convolution, norm in (("conv1", "bn1"), ("conv2", "bn2")):
                if hasattr(block, convolution):
                    weight, statistics = getattr(block, convolution).weight.data, getattr(block, norm)
                    scale = 0.05 / weight.std()
                    weight *= scale
                    statistics.running_mean *= scale
                    statistics.running_var *= scale**2

    def stem(self) -> nn.Module:
        """The first layers are the slowest to train, and the first to settle."""
        return nn.ModuleList([self.conv1, self.bn1, self.layer1])

    def middle_and_features(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        stem = functional.max_pool2d(self.bn1(self.conv1(_planes(pixels))).relu_(), 3, 2, 1)
        middle = self.layer2(self.layer1(stem))
        return middle, self.layer3(middle)[:, :, 1:4, 1:4].mean((2, 3))

    def loss(self, pixels: Tensor, targets: Tensor) -> Tensor:
        return _reading_loss(self(pixels)[0], targets)


class Reader(ShortResNet):
    """Says what any piece is."""

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        middle, features = self.middle_and_features(pixels)
        # The middle layer keeps what the classes throw away, which a taught set needs.
        return self.heads(features), torch.cat([features, middle[:, :, 3:7, 3:7].mean((2, 3))], 1)


class Decipherer(ShortResNet):
    """Says only what a die shows. That needs none of the table round it, so it leaves off the crop's margin."""

    def forward(self, pixels: Tensor) -> tuple[Tensor]:
        margin = round(CROP * (1 - 1 / MARGIN) / 2)
        return (self.heads(self.middle_and_features(pixels[:, margin:-margin, margin:-margin])[1]),)


class Skimmer(nn.Module):
    """Reads dice at a seventh of the reader's cost. The app takes its word only where it has no doubt."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 2), _layer(16, 32, 2), _layer(32, 32))
        self.middle = nn.Sequential(_layer(32, 64, 2), Block(64, 64))
        self.coarse = nn.Sequential(_layer(64, 128, 2), Block(128, 128), _layer(128, 160, 2))
        self.heads = nn.Linear(160, sum(map(len, HEADS.values())))

    def start(self) -> None:
        self.heads.state_dict()["weight"].zero_()

    def stem(self) -> nn.Module:
        return self.fine[0]

    def forward(self, pixels: Tensor) -> tuple[Tensor]:
        return (self.heads(self.coarse(self.middle(self.fine(_planes(pixels)))).mean((2, 3))),)

    def loss(self, pixels: Tensor, targets: Tensor) -> Tensor:
        return _reading_loss(self(pixels)[0], targets)


class Locator(nn.Module):
    """Finds the centre and extent of each piece, on a grid of four pixels."""

    def __init__(self) -> None:
        super().__init__()
        self.eighth = nn.Sequential(_layer(3, 16, 2), _layer(16, 32, 2), _layer(32, 48, 2), Block(48, 48))
        self.sixteenth = nn.Sequential(_layer(48, 96, 2), Block(96, 96))
        self.coarsest = nn.Sequential(_layer(96, 128, 2), Block(128, 128), _layer(128, 128), _layer(128, 96, size=1))
        self.merge_sixteenth = nn.Sequential(_layer(96, 96), _layer(96, 48, size=1))
        self.merge_eighth = _layer(48, 64)
        self.heat = nn.Conv2d(64, len(KINDS) * 4, 1)
        self.shapes = nn.Conv2d(64, SHAPE_CHANNELS * 4, 1)

    def start(self) -> None:
        self.heat.state_dict()["bias"].fill_(-4)
        self.shapes.weight.data *= 0.1

    def stem(self) -> nn.Module:
        return self.eighth[0]

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        eighth = self.eighth(_planes(pixels))
        sixteenth = self.sixteenth(eighth)
        merged = self.merge_sixteenth(sixteenth + functional.interpolate(self.coarsest(sixteenth), scale_factor=2))
        merged = self.merge_eighth(eighth + functional.interpolate(merged, scale_factor=2))
        # Few shapes are ever read, so the app finds each among the four cells that share a place here.
        return functional.pixel_shuffle(self.heat(merged), 2), self.shapes(merged)

    def loss(self, pixels: Tensor, heat: Tensor, counted: Tensor, shapes: Tensor, weights: Tensor) -> Tensor:
        logits, packed = (output.float() for output in self(pixels))
        found = functional.pixel_shuffle(packed, 2)
        belief, centres = logits.sigmoid(), heat == 1
        missed = (1 - belief) ** 2 * functional.logsigmoid(logits)
        imagined = (1 - heat) ** 4 * belief**2 * functional.logsigmoid(-logits)
        focal = -(torch.where(centres, missed, imagined) * counted).sum()
        return torch.as_tensor((focal + ((found - shapes).abs() * weights).sum()) / centres.sum().clamp(min=10))


class Counter(nn.Module):
    """Marks each chip's edge down a stack and adds the marks up, which it then turns into the chance of each count."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 2, 5), _layer(16, 32, (1, 2)), Block(32, 32), Block(32, 64))
        self.coarse = nn.Sequential(_layer(64, 96, 2), Block(96, 96))
        self.whole = nn.Sequential(_layer(96, 64, 2), nn.Flatten(), nn.Linear(HEIGHT * WIDTH // 8, 96), nn.ReLU())
        self.widen = _layer(96, 64, size=1)
        self.rows = nn.Sequential(
            nn.Conv2d(64, 96, (3, WIDTH // 8), 1, (1, 0), bias=False), nn.BatchNorm2d(96), nn.ReLU()
        )
        self.along = nn.Sequential(Block(96, 96), Block(96, 96))
        self.edges = nn.Conv2d(96, 2, 1)
        self.heads = nn.Sequential(nn.Linear(192, 96), nn.ReLU(), nn.Linear(96, 4))

    def start(self) -> None:
        self.edges.state_dict()["bias"].fill_(-2.5)

    def stem(self) -> nn.Module:
        return self.fine[0]

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        # Scaled by the contrast where the edges lie, so that a black stack shows them as well as a white one.
        planes = _planes(pixels)
        side = planes[:, :, HEIGHT // 2 : HEIGHT * 7 // 8, WIDTH // 4 : WIDTH * 3 // 4]
        level = side.mean((2, 3), keepdim=True)
        # The runtime subtracts a whole row far quicker than three values at a time.
        row = level.repeat(1, 1, 1, WIDTH)
        contrast = (side - row[..., : WIDTH // 2]).abs().mean((1, 2, 3), keepdim=True)
        fine = self.fine(((planes - row) / (contrast * 1.5 + 0.15)).clamp(-4, 4))
        coarse = self.coarse(fine)
        whole = self.whole(coarse)
        rows = self.rows(fine + functional.interpolate(self.widen(coarse), scale_factor=2))
        rows = self.along(rows + whole[:, :, None, None])
        with torch.autocast("cpu", enabled=False):
            edges = functional.softplus(self.edges(rows.float())).permute(0, 2, 3, 1).flatten(1)
            none, single, pair, spread = self.heads(torch.cat([whole.float(), rows.float().mean((2, 3))], 1)).split(
                1, 1
            )
            error = (torch.arange(1, COUNTS) - edges.sum(1, keepdim=True)) / (functional.softplus(spread) + 0.05)
            # Heavy tails, since an edge that is hidden is missed whole.
            counts = -3 * torch.log1p(error**2) + functional.pad(torch.cat([single, pair], 1), (0, COUNTS - 3))
            return torch.cat([none, counts.log_softmax(1)], 1), edges

    def loss(self, pixels: Tensor, counts: Tensor, edges: Tensor) -> Tensor:
        logits, found = self(pixels)
        # The root keeps stacks that cannot be counted from drowning out those that can.
        misplaced = (((found - edges) ** 2).sum(1) + 0.01).sqrt()
        miscounted = functional.smooth_l1_loss(found.sum(1), counts.float(), beta=0.5)
        return torch.as_tensor(functional.cross_entropy(logits, counts) + 3 * misplaced.mean() + 0.15 * miscounted)


class Cover(nn.Module):
    """Marks hands and cups on a grid of two pixels, from a small frame and an earlier view of the table."""

    def __init__(self) -> None:
        super().__init__()
        self.half_size = _layer(6, 16, 2)
        self.quarter = nn.Sequential(_layer(16, 32, 2), _layer(32, 32))
        self.eighth = nn.Sequential(_layer(32, 48, 2), _layer(48, 48))
        self.sixteenth = nn.Sequential(_layer(48, 64, 2), Block(64, 64), _layer(64, 48, size=1))
        self.merge_eighth = _layer(48, 32)
        self.merge_quarter = _layer(32, 32)
        self.marks = nn.Conv2d(32, 2 * 4, 1)

    def start(self) -> None:
        self.marks.state_dict()["bias"].fill_(-3)

    def stem(self) -> nn.Module:
        return self.half_size

    def forward(self, pixels: Tensor) -> tuple[Tensor]:
        # In logarithms, a shadow takes the same from every colour.
        now, before = (pixels.float().permute(0, 3, 1, 2) / 110 + 0.1).log().split(3, 1)
        quarter = self.quarter(self.half_size(torch.cat([now, (now - before) * 2], 1)))
        eighth = self.eighth(quarter)
        merged = self.merge_eighth(eighth + functional.interpolate(self.sixteenth(eighth), scale_factor=2))
        merged = self.merge_quarter(quarter + functional.interpolate(merged, scale_factor=2))
        return (functional.pixel_shuffle(self.marks(merged), 2),)

    def loss(self, pixels: Tensor, marks: Tensor, counted: Tensor) -> Tensor:
        weights = counted * torch.tensor([1, 3.0])[:, None, None]
        return functional.binary_cross_entropy_with_logits(self(pixels)[0].float(), marks, weights) * 10


def _joined(maps: Tensor, count: int) -> Tensor:
    """Each run of maps as the channels of one. A plain reshape would put the channels first, which trains slowly."""
    channels, height, width = map(int, maps.shape[1:])
    runs = maps.permute(0, 2, 3, 1).reshape(-1, count, height * width, channels).transpose(1, 2)
    return runs.reshape(-1, height, width, count * channels).permute(0, 3, 1, 2)


class Arrival(nn.Module):
    """Says how a die came to lie where it does, from a few frames round it, stacked one above another."""

    FRAMES = len(SECONDS_BEFORE)
    # Learning where the die was in each frame teaches it to follow the die, which one label for a clip does slowly.
    PATH_WEIGHT = 0.5

    def __init__(self) -> None:
        super().__init__()
        self.each_frame = nn.Sequential(_layer(36, 48, 2), _layer(48, 48))
        self.each_pair = _layer(96, 96, 2)
        self.together = nn.Sequential(
            _layer(48 * self.FRAMES, 128, size=1), Block(128, 128), Block(128, 128), _layer(128, 64, 2)
        )
        self.ways = nn.Linear(64 * (SIDE // 16) ** 2, len(WAYS))
        self.path = nn.Linear(self.ways.in_features, 2 * self.FRAMES)

    def start(self) -> None:
        self.ways.state_dict()["weight"].zero_()
        self.path.state_dict()["weight"].zero_()

    def stem(self) -> nn.Module:
        return self.each_frame[0]

    def _planes(self, pixels: Tensor) -> Tensor:
        """Each frame, and how it differs from the next and the last. Four pixels are packed in one, for speed."""
        half = SIDE // 2
        packed = pixels.reshape(-1, 2, half, 6).transpose(1, 2).reshape(-1, self.FRAMES, half, half, 12)
        frames = packed.to(torch.bfloat16 if torch.is_autocast_enabled("cpu") else torch.float32)
        following, last = torch.cat([frames[:, 1:], frames[:, :1]], 1), frames[:, -1:]
        # The tones are logarithms, so taking their mean away takes the exposure away.
        looks = frames - last.mean((2, 3, 4), keepdim=True)
        return torch.cat([looks, following - frames, last - frames], 4).reshape(-1, half, half, 36).permute(0, 3, 1, 2)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        paired = self.each_pair(_joined(self.each_frame(self._planes(pixels)), 2))
        features = self.together(_joined(paired, self.FRAMES // 2)).flatten(1)
        return self.ways(features), self.path(features)

    def loss(self, pixels: Tensor, ways: Tensor, paths: Tensor) -> Tensor:
        """A model is judged by the ways alone."""
        logits, path = self(pixels)
        of_ways = functional.cross_entropy(logits.float(), ways, label_smoothing=0.003)
        if not self.training:
            return of_ways
        away, in_view = path.float().chunk(2, 1)
        of_place = functional.smooth_l1_loss(away, paths[..., 0], beta=0.2)
        of_view = functional.binary_cross_entropy_with_logits(in_view, paths[..., 1])
        return of_ways + self.PATH_WEIGHT * (of_place + of_view)


Network = Locator | Reader | Decipherer | Skimmer | Counter | Cover | Arrival
