"""The network, as native/network/ runs it, and the file that carries its weights."""

import struct
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

FEATURES = 28
CHANNELS = 48
BLOCKS = 6
MAGIC = b"YOMINET1"
# A point's say in the score beyond its ownership, and the least variance of a score.
CORRECTION = 0.1
LEAST_VARIANCE = 0.04


class Opinion(NamedTuple):
    """All from the side of the player to move."""

    policy: Tensor  # logits: per point, then for a pass
    ownership: Tensor  # logits, per point
    score: Tensor  # area less the enemy's, before komi
    spread: Tensor  # the win rate is sigmoid((score - komi) / spread)


class Block(nn.Module):
    """A residual block that also sees the mean of the whole board."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1)
        self.overview = nn.Linear(CHANNELS, CHANNELS, bias=False)
        self.second = nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1)
        # Each block starts as the identity, which lets the network train without normalisation.
        nn.init.zeros_(self.second.weight)
        nn.init.zeros_(self.second.bias)

    def forward(self, trunk: Tensor) -> Tensor:
        overview = self.overview(trunk.mean((2, 3)))[:, :, None, None]
        hidden = self.first(trunk).add_(overview).relu_()
        return self.second(hidden).add_(trunk).relu_()


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Conv2d(FEATURES, CHANNELS, 3, padding=1)
        self.blocks = nn.Sequential(*(Block() for _ in range(BLOCKS)))
        self.point_head = nn.Linear(CHANNELS, 4)
        self.board_head = nn.Linear(CHANNELS, 2)

    def forward(self, planes: Tensor) -> Opinion:
        points = self.blocks(self.stem(planes).relu_()).permute(0, 2, 3, 1).flatten(1, 2)
        policy, ownership, correction, doubt = self.point_head(points).unbind(2)
        passing, offset = self.board_head(points.mean(1)).unbind(1)
        score = (torch.tanh(ownership / 2) + CORRECTION * correction).sum(1) + offset
        spread = (LEAST_VARIANCE + doubt.square().sum(1)).sqrt()
        return Opinion(torch.cat([policy, passing[:, None]], 1), ownership, score, spread)


def save(network: Network, path: Path) -> None:
    """Writes every parameter in order. Convolutions are bytes, with a scale per output channel."""
    parts = [MAGIC, struct.pack("<3i", FEATURES, CHANNELS, BLOCKS)]
    for parameter in network.parameters():
        values = parameter.detach().numpy()
        if values.ndim == 4:
            scales = np.maximum(np.abs(values).max((1, 2, 3), keepdims=True) / 127, 1e-12)
            parts += [
                scales.astype("<f4").tobytes(),
                np.rint(values / scales).astype("i1").tobytes(),
            ]
        else:
            parts.append(values.astype("<f4").tobytes())
    path.write_bytes(b"".join(parts))


def load(path: Path) -> Network:
    network = Network()
    with path.open("rb") as file:
        if file.read(20) != MAGIC + struct.pack("<3i", FEATURES, CHANNELS, BLOCKS):
            raise ValueError(f"{path} holds a network of another shape")
        for parameter in network.parameters():
            if parameter.ndim == 4:
                scales = np.fromfile(file, "<f4", len(parameter))[:, None]
                values = (
                    np.fromfile(file, "i1", parameter.numel()).reshape(len(scales), -1) * scales
                )
            else:
                values = np.fromfile(file, "<f4", parameter.numel())
            parameter.data = torch.from_numpy(values).reshape(parameter.shape)
    return network
