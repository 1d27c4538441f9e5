"""The games that generate.ts writes, as batches of positions from the mover's side."""

import base64
import json
import random
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from model import FEATURES

ENCODER = Path(__file__).parent.parent / "native/out/release/encode_games"
HELD_OUT_EVERY = 50

Size = tuple[int, int]


class Position(NamedTuple):
    features: np.ndarray
    policy: bytes
    ownership: bytes
    sign: int  # 1 if Black is to move
    score: float
    komi: float
    win_rate: float


class Batch(NamedTuple):
    planes: Tensor
    policy: Tensor
    ownership: Tensor  # the chance that each point is the mover's
    score: Tensor
    komi: Tensor
    win_rate: Tensor


class Games:
    """Follows files that may still be growing."""

    def __init__(self, paths: list[Path]) -> None:
        self.training: dict[Size, list[Position]] = defaultdict(list)
        self.held_out: dict[Size, list[Position]] = defaultdict(list)
        self._bytes_read = dict.fromkeys(paths, 0)
        self.read_new()

    def read_new(self) -> None:
        games = []
        for path, start in self._bytes_read.items():
            with path.open("rb") as file:
                file.seek(start)
                lines = [line for line in file if line.endswith(b"\n")]
            self._bytes_read[path] += sum(map(len, lines))
            games += map(json.loads, lines)

        request = "\n".join(
            " ".join(map(str, [*size_of(game), len(game["moves"]), *game["moves"]]))
            for game in games
        )
        encoded = subprocess.run(
            [ENCODER], input=request.encode(), stdout=subprocess.PIPE, check=True
        )
        words = np.frombuffer(encoded.stdout, "<u4")
        for game in games:
            points = game["width"] * game["height"]
            shelf = self.held_out if sum(game["moves"]) % HELD_OUT_EVERY == 0 else self.training
            for number, label in enumerate(game["labels"]):
                shelf[size_of(game)].append(position_of(words[:points], label, number))
                words = words[points:]

    def draw(self, points_per_batch: int) -> Batch:
        """A batch is from one board. A large board's positions teach more, but also cost more."""
        sizes = list(self.training)
        weights = [len(self.training[size]) * (size[0] * size[1]) ** 0.5 for size in sizes]
        [size] = random.choices(sizes, weights)
        positions = random.choices(self.training[size], k=points_per_batch // (size[0] * size[1]))
        return batch_of(positions, size, symmetry=random.randrange(8))


def size_of(game: dict) -> Size:
    return game["width"], game["height"]


def position_of(features: np.ndarray, label: dict, number: int) -> Position:
    sign = 1 if number % 2 == 0 else -1
    return Position(
        features,
        base64.b64decode(label["policy"]),
        base64.b64decode(label["ownership"]),
        sign,
        sign * (label["blackLead"] + label["komi"]),
        sign * label["komi"],
        0.5 + sign * (label["blackWinRate"] - 0.5),
    )


def batch_of(positions: list[Position], size: Size, symmetry: int = 0) -> Batch:
    features, policy, ownership, sign, *figures = zip(*positions, strict=True)
    count = len(positions)
    grid = np.arange(size[0] * size[1]).reshape(size[1], size[0])
    grid = np.rot90(grid.T if symmetry >= 4 else grid, symmetry)
    order = grid.ravel()

    words = np.ascontiguousarray(np.stack(features)[:, order])
    bits = np.unpackbits(words.view("u1").reshape(count, *grid.shape, 4), 3, FEATURES, "little")
    logits = np.frombuffer(b"".join(policy), "u1").reshape(count, -1)[:, [*order, -1]] / -16
    shares = np.frombuffer(b"".join(ownership), "i1").reshape(count, -1)[:, order] / 127
    return Batch(
        torch.from_numpy(bits).float().permute(0, 3, 1, 2),
        torch.from_numpy(logits).float().softmax(1),
        torch.from_numpy(0.5 + shares * np.array(sign)[:, None] / 2).float(),
        *map(torch.tensor, figures),
    )
