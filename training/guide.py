"""Teaches the solver's guide from its own proofs. docs/solver-method.md has the commands."""

import argparse
import time
from dataclasses import dataclass
from pathlib import Path

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

# As in native/solver/life/sight.hpp and guide.cpp.
SIGNATURE = b"YOMIGDE1"
CELL_INPUTS = 25
WHOLE_INPUTS = 6
CODES = 32
WIDTH = 32
CELL_UNIT = 1 / 512
POOLING_UNIT = 1 / 8

HEADER = 4 + WHOLE_INPUTS
BATCH = 1024
TABLES_A_BATCH = 12
RATE = 0.01
# No sum of a cell's rows may pass 16 bits.
LARGEST_WEIGHT = 32767 * CELL_UNIT / CELL_INPUTS
SECONDS_PER_REPORT = 20


@dataclass
class Batch:
    """Lessons for one side, with the same number of empty cells."""

    side: int
    answer: Tensor  # a cell, then the pass, then a loss
    work: Tensor
    whole: Tensor
    cells: Tensor


class Lessons:
    def __init__(self, paths: list[Path]) -> None:
        records: dict[tuple[int, int, bool], bytearray] = {}
        for path in paths:
            data = path.read_bytes()
            start = 0
            while start < len(data):
                end = start + HEADER + data[start] * CELL_INPUTS
                if end <= len(data) and data[start] > 0:
                    kind = data[start], data[start + 1], data[start + 2] <= data[start]
                    records.setdefault(kind, bytearray()).extend(data[start:end])
                start = end
        self.tables = [
            torch.frombuffer(data, dtype=torch.uint8).view(-1, HEADER + count * CELL_INPUTS)
            for (count, _, _), data in records.items()
        ]
        self.sizes = torch.tensor([float(len(table)) for table in self.tables])
        # Most proofs are of groups that are long dead, and would crowd out the rest.
        classes = torch.tensor([2 * side + wins for _, side, wins in records])
        totals = torch.zeros(4).index_add_(0, classes, self.sizes)
        self.shares = self.sizes / totals[classes]

    def draw(self) -> list[Batch]:
        """From several tables, as one alone would pull the weights its own way."""
        tables = [
            self.tables[i] for i in torch.multinomial(self.shares, TABLES_A_BATCH, replacement=True)
        ]
        return [
            batch_of(table[torch.randint(len(table), (BATCH // TABLES_A_BATCH,))])
            for table in tables
        ]


def batch_of(records: Tensor) -> Batch:
    rows = records.long()
    cells = rows[:, HEADER:].reshape(len(rows), -1, CELL_INPUTS)
    return Batch(int(rows[0, 1]), rows[:, 2], rows[:, 3] / 8, rows[:, 4:HEADER], cells)


def sum_of_rows(weights: Tensor, codes: Tensor) -> Tensor:
    inputs = codes.shape[-1]
    rows = (codes + CODES * torch.arange(inputs)).view(-1, inputs)
    return functional.embedding_bag(rows, weights, mode="sum").view(*codes.shape[:-1], WIDTH)


class Side(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.cell = nn.Parameter(torch.randn(CELL_INPUTS * CODES, WIDTH) * 0.1)
        self.whole = nn.Parameter(torch.randn(WHOLE_INPUTS * CODES, WIDTH) * 0.1)
        self.mixing = nn.Linear(WIDTH, WIDTH, bias=False)
        self.head = nn.Linear(WIDTH, WIDTH + 4)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """The moves' logits, that of a win, and the logarithm of the work."""
        seen = sum_of_rows(self.cell, batch.cells).relu()
        summary = sum_of_rows(self.whole, batch.whole) + self.mixing(seen.sum(1) * POOLING_UNIT)
        outputs = self.head(summary.relu())
        logits = (seen * outputs[:, None, :WIDTH]).sum(2)
        passing, winning, work = outputs[:, WIDTH : WIDTH + 3].unbind(1)
        return torch.cat([logits, passing[:, None]], 1), winning, work

    def to_bytes(self) -> bytes:
        halves = (self.cell.detach() / CELL_UNIT).round().view(-1, 2, WIDTH // 2)
        floats = [self.whole, self.mixing.weight.T, self.head.weight.T, self.head.bias]
        interleaved = halves.transpose(1, 2).numpy().astype("<i2")
        return interleaved.tobytes() + b"".join(
            numpy.ascontiguousarray(part.detach().numpy(), "<f4").tobytes() for part in floats
        )


def losses(side: Side, batch: Batch) -> Tensor:
    logits, winning, work = side(batch)
    wins = batch.answer < logits.shape[1]
    # Many moves win. Those whose proof was smaller than expected are the ones to learn.
    merit = (work.detach() - batch.work)[wins].clamp(-3, 1.5).exp()
    errors = functional.cross_entropy(logits[wins], batch.answer[wins], reduction="none")
    policy = (merit * errors).sum()
    return torch.stack(
        [
            2 * policy / len(wins),
            functional.binary_cross_entropy_with_logits(winning, wins.float()),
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
        parts = torch.stack([losses(sides[batch.side], batch) for batch in lessons.draw()]).mean(0)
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
    print(f"{lessons.sizes.sum():.0f} lessons")
    sides = train(lessons, 60 * options.minutes)
    options.output.write_bytes(SIGNATURE + b"".join(side.to_bytes() for side in sides))


if __name__ == "__main__":
    main()
