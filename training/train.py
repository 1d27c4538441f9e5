"""Teaches the network its teacher's opinions. docs/network.md gives the method and the commands."""

import argparse
import copy
import time
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

import model
from games import Batch, Games, batch_of

POINTS_PER_BATCH = 6000
MUON_RATE = 0.012
ADAM_RATE = 0.002
WARM_UP = 0.01  # of the run
AVERAGING = 0.01
SECONDS_PER_REPORT = 180


def losses(opinion: model.Opinion, batch: Batch) -> dict[str, Tensor]:
    side = batch.ownership.shape[1] ** 0.5
    cross_entropy = functional.binary_cross_entropy_with_logits
    margin = (opinion.score - batch.komi) / opinion.spread
    return {
        "policy": functional.cross_entropy(opinion.policy, batch.policy),
        "ownership": 4 * cross_entropy(opinion.ownership, batch.ownership),
        "score": functional.smooth_l1_loss(opinion.score, batch.score, beta=2) * 7 / side**2,
        "winning": cross_entropy(margin, batch.win_rate) * 5 / side,
    }


@torch.no_grad()
def report(network: model.Network, games: Games) -> str:
    lines = []
    for size in (9, 9), (19, 19):
        positions = games.held_out[size]
        if not positions:
            continue
        batch = batch_of(positions[:: 1 + len(positions) * size[0] ** 2 // 150_000], size)
        opinion = network(batch.planes)
        divergence = functional.kl_div(
            opinion.policy.log_softmax(1), batch.policy, reduction="batchmean"
        )
        agreement = (opinion.policy.argmax(1) == batch.policy.argmax(1)).float().mean()
        error = (opinion.score - batch.score).abs().mean()
        lines.append(
            f"{size[0]}x{size[1]}, {len(games.training[size])} positions: "
            f"divergence {divergence:.3f}, "
            f"same best move {agreement:.1%}, score error {error:.2f}"
        )
    return "; ".join(lines)


class Muon(torch.optim.Optimizer):
    """Momentum, with each convolution's update made orthogonal (Jordan and others, 2024)."""

    def __init__(self, parameters: list[Tensor]) -> None:
        super().__init__(parameters, {"lr": MUON_RATE})

    @torch.no_grad()
    def step(self) -> None:
        [group] = self.param_groups
        for parameter in group["params"]:
            gradient = parameter.grad.flatten(1)
            momentum = self.state[parameter].setdefault("momentum", torch.zeros_like(gradient))
            update = gradient.lerp(momentum.lerp_(gradient, 0.05), 0.95)
            update /= update.norm() + 1e-9
            for _ in range(5):
                gram = update @ update.T
                update = 3.4445 * update + (2.0315 * gram @ gram - 4.775 * gram) @ update
            parameter.mul_(1 - 0.02 * group["lr"]).sub_(
                update.view(parameter.shape), alpha=group["lr"]
            )


def train(network: model.Network, games: Games, seconds: float, rate: float, output: Path) -> None:
    network.to(memory_format=torch.channels_last)
    average = copy.deepcopy(network).requires_grad_(False)
    muon = Muon([each for each in network.parameters() if each.ndim == 4])
    adam = torch.optim.Adam([each for each in network.parameters() if each.ndim < 4], fused=True)
    started = reported = time.monotonic()
    steps = 0
    while (progress := (time.monotonic() - started) / seconds) < 1:
        pace = rate * min(progress / WARM_UP, 1 - progress)
        muon.param_groups[0]["lr"] = MUON_RATE * pace
        adam.param_groups[0]["lr"] = ADAM_RATE * pace
        batch = games.draw(POINTS_PER_BATCH)
        network.zero_grad()
        sum(losses(network(batch.planes), batch).values()).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 3)
        muon.step()
        adam.step()
        steps += 1
        for mean, parameter in zip(average.parameters(), network.parameters(), strict=True):
            mean.lerp_(parameter.detach(), AVERAGING)
        if time.monotonic() - reported > SECONDS_PER_REPORT:
            model.save(average, output)
            print(f"{progress:.0%}, {steps} steps: {report(average, games)}", flush=True)
            games.read_new()
            reported = time.monotonic()
    model.save(average, output)
    print(f"{steps} steps: {report(model.load(output), games)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, nargs="+", help="files written by generate.ts")
    parser.add_argument("--output", type=Path, required=True, help="saved every few minutes")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--resume", type=Path, help="weights to go on from")
    parser.add_argument("--rate", type=float, default=1, help="a factor on the learning rates")
    options = parser.parse_args()
    torch.set_flush_denormal(True)
    start = model.load(options.resume) if options.resume else model.Network()
    train(start, Games(options.games), options.minutes * 60, options.rate, options.output)
