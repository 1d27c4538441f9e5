"""Teaches the solver's guide from its own proofs. docs/solver-method.md has the commands."""

import argparse
import random
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

# As in native/solver/life/sight.hpp and guide.cpp.
SIGNATURE = b"YOMIGDE2"
WINDOW = [(x, y) for y in range(-2, 3) for x in range(-2, 3) if abs(x * y) < 4]
CELL_INPUTS = len(WINDOW) + 4
WHOLE_INPUTS = 6
CODES = 32
FEATURES = 64
SUMMARY = 32
CELL_UNIT = 1 / 512
POOLING_UNIT = 1 / 8

# As in native/tools/guide_lessons.cpp. A cell's inputs are followed by its cost.
HEADER = 5 + WHOLE_INPUTS
ROW = CELL_INPUTS + 1
NO_PROOF = 255

# A move whose proof is twice as large is taught as a quarter as good.
SHARPNESS = 2
LOSSES_AND_WINS_A_BATCH = (160, 352)
ABSENT = -100
RATE = 0.01
# No sum of a cell's rows may pass 16 bits.
LARGEST_WEIGHT = 32767 * CELL_UNIT / CELL_INPUTS
SECONDS_PER_REPORT = 20


@dataclass
class Batch:
    """Lessons for one side. Their cells are in one list, and `present` says whose they are."""

    wins: Tensor
    costs: Tensor  # of the cells and a pass, where moves were compared
    work: Tensor
    whole: Tensor
    cells: Tensor
    present: Tensor


class Lessons:
    def __init__(self, paths: list[Path]) -> None:
        headers, rows = bytearray(), bytearray()
        for path in paths:
            data = path.read_bytes()
            start = 0
            while start < len(data):
                end = start + HEADER + data[start] * ROW
                if end <= len(data):
                    headers.extend(data[start : start + HEADER])
                    rows.extend(data[start + HEADER : end])
                start = end
        self.headers = torch.frombuffer(headers, dtype=torch.uint8).view(-1, HEADER)
        self.rows = torch.frombuffer(rows, dtype=torch.uint8).view(-1, ROW)
        self.starts = self.headers[:, 0].cumsum(0) - self.headers[:, 0]
        sides, wins = self.headers[:, 1], self.headers[:, 2]
        self.classes = [
            [torch.where((sides == side) & (wins == won))[0] for won in (0, 1)] for side in (0, 1)
        ]

    def draw(self, side: int) -> Batch:
        """By quota, as most proofs are of groups that are long dead or alive."""
        drawn = torch.cat(
            [
                members[torch.randint(len(members), (quota,))]
                for members, quota in zip(self.classes[side], LOSSES_AND_WINS_A_BATCH)
            ]
        )
        headers = self.headers[drawn].long()
        places = torch.arange(int(headers[:, 0].max()))
        present = places < headers[:, :1]
        rows = self.rows[(self.starts[drawn, None] + places)[present]]
        costs = torch.cat([spread(rows[:, -1], present, NO_PROOF), headers[:, 4:5]], 1)
        return Batch(
            wins=headers[:, 2].float(),
            costs=torch.where(costs == NO_PROOF, torch.inf, costs / 8),
            work=headers[:, 3] / 8,
            whole=headers[:, 5:],
            cells=turned(rows.long()),
            present=present,
        )


def spread(values: Tensor, present: Tensor, filling: float) -> Tensor:
    """From one list of cells to a row for each lesson."""
    return values.new_full(present.shape, filling).masked_scatter(present, values)


def turned(cells: Tensor) -> Tensor:
    """The same cells on a board that is mirrored or turned at random."""
    across, down, axes = (random.choice([1, -1]) for _ in range(3))
    sources = [WINDOW.index((across * x, down * y)[::axes]) for x, y in WINDOW]
    order = torch.tensor([*sources, *range(len(WINDOW), CODES)])
    result = cells[..., order[:CELL_INPUTS]]
    # The input after the window says where in it the last move lies.
    result[..., len(WINDOW)] = order.argsort()[result[..., len(WINDOW)]]
    return result


class SumOfRows(torch.autograd.Function):
    """As embedding_bag, whose own gradient takes four times as long."""

    @staticmethod
    def forward(context: Any, weights: Tensor, codes: Tensor) -> Tensor:
        context.rows = codes + CODES * torch.arange(codes.shape[1])
        return functional.embedding_bag(context.rows, weights, mode="sum")

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        inputs = context.rows.shape[1]
        rows = context.rows.flatten().short()
        users = torch.from_numpy(rows.numpy().argsort(kind="stable")) // inputs
        counts = rows.bincount(minlength=inputs * CODES)
        return (
            functional.embedding_bag(users, gradient, counts.cumsum(0) - counts, mode="sum"),
            None,
        )


class Side(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.cell = nn.Parameter(torch.randn(CELL_INPUTS * CODES, FEATURES) * 0.1)
        self.whole = nn.Parameter(torch.randn(WHOLE_INPUTS * CODES, SUMMARY) * 0.1)
        self.mixing = nn.Linear(FEATURES, SUMMARY, bias=False)
        self.head = nn.Linear(SUMMARY, FEATURES + 8)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """The moves' logits, that of a win, and the logarithm of the work."""
        seen = SumOfRows.apply(self.cell, batch.cells).relu()
        owners = torch.where(batch.present)[0]
        pooled = torch.zeros(len(batch.whole), FEATURES).index_add(0, owners, seen)
        summary = SumOfRows.apply(self.whole, batch.whole) + self.mixing(pooled * POOLING_UNIT)
        outputs = self.head(summary.relu())
        logits = (seen * outputs[:, :FEATURES].index_select(0, owners)).sum(1)
        passing, winning, work = outputs[:, FEATURES : FEATURES + 3].unbind(1)
        return (
            torch.cat([spread(logits, batch.present, ABSENT), passing[:, None]], 1),
            winning,
            work,
        )

    def to_bytes(self) -> bytes:
        halves = (self.cell.detach() / CELL_UNIT).round().view(-1, 2, FEATURES // 2)
        floats = [self.whole, self.mixing.weight.T, self.head.weight.T, self.head.bias]
        interleaved = halves.transpose(1, 2).numpy().astype("<i2")
        return interleaved.tobytes() + b"".join(
            numpy.ascontiguousarray(part.detach().numpy(), "<f4").tobytes() for part in floats
        )


def losses(side: Side, batch: Batch) -> Tensor:
    logits, winning, work = side(batch)
    compared = batch.costs.isfinite().any(1)
    merits = (-SHARPNESS * batch.costs[compared]).softmax(1)
    policy = functional.cross_entropy(logits[compared], merits, reduction="sum")
    return torch.stack(
        [
            2 * policy / len(logits),
            functional.binary_cross_entropy_with_logits(winning, batch.wins),
            0.1 * functional.mse_loss(work, batch.work),
        ]
    )


def train(lessons: Lessons, seconds: float) -> nn.ModuleList:
    sides = nn.ModuleList([Side(), Side()])
    optimiser = torch.optim.AdamW(sides.parameters(), RATE, weight_decay=0.01)
    started = reported = time.monotonic()
    recent: list[Tensor] = []
    while (share := (time.monotonic() - started) / seconds) < 1:
        optimiser.param_groups[0]["lr"] = RATE * (1 - share)
        parts = torch.stack([losses(sides[side], lessons.draw(side)) for side in (0, 1)]).mean(0)
        optimiser.zero_grad()
        parts.sum().backward()
        optimiser.step()
        for side in sides:
            side.cell.data.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT)
        recent.append(parts.detach())
        if time.monotonic() - reported > SECONDS_PER_REPORT:
            policy, winning, work = torch.stack(recent).mean(0)
            print(f"{len(recent)} steps: move {policy:.3f}, win {winning:.3f}, work {work:.3f}")
            recent, reported = [], time.monotonic()
    return sides


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", type=Path, nargs="+")
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--minutes", type=float, default=5)
    options = parser.parse_args()
    lessons = Lessons(options.lessons)
    print(f"{len(lessons.headers)} lessons")
    sides = train(lessons, 60 * options.minutes)
    options.output.write_bytes(SIGNATURE + b"".join(side.to_bytes() for side in sides))


if __name__ == "__main__":
    main()
