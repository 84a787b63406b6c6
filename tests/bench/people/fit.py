#!/usr/bin/python3
"""Fits the model of people's moves to what people-samples wrote, and prints src/ai/people/ModelWeights.cpp."""

import sys
import textwrap
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

# These three match src/ai/people/ModelWeights.h.
WIDTH = 32
HIDDEN = 16
ONE = 64

STEPS = 8000
BATCH = 256
# A step learns from the played move and its likeliest rivals, since the others would add only work.
MOVES_KEPT = 14
# The first input is the player's strength. With few players it would name them, so it is sometimes withheld.
SHARE_WITHOUT_STRENGTH = 0.3
MIDDLE_STRENGTH = 1
IMPOSSIBLE = -1e4

Array = NDArray[Any]


class Samples:
    """The positions of a file, each with the inputs of all its moves."""

    def __init__(self, path: str) -> None:
        numbers = np.fromfile(path, dtype=np.uint16)
        count = int(numbers[0])
        self.table_sizes = numbers[1:count + 1].astype(np.int64)
        records = numbers[count + 1:].reshape(-1, count + 5)
        self.inputs = records[:, 5:]
        self.starts = np.flatnonzero(records[:, 3])
        self.lengths = np.diff(np.append(self.starts, len(records)))
        self.played = np.flatnonzero(records[:, 4]) - self.starts
        self.players = records[self.starts, 0]
        self.is_held_out = records[self.starts, 1] == 1
        self.is_mirrored = records[self.starts, 2] == 1

    def moves_of(self, positions: Array) -> tuple[Array, Array]:
        """Returns a row of move numbers for each position, padded to one length, and which of them are real."""
        columns = np.arange(self.lengths[positions].max())
        return self.starts[positions, None] + columns, columns < self.lengths[positions, None]


class Model(nn.Module):
    """Adds one row of weights for each input, and passes the sum through one hidden layer."""

    def __init__(self, samples: Samples) -> None:
        super().__init__()
        sizes = samples.table_sizes
        self.first_rows = np.cumsum(sizes) - sizes
        self.input_of_row = np.repeat(np.arange(len(sizes)), sizes)
        values = np.arange(sizes.sum()) - self.first_rows[self.input_of_row]
        some = samples.inputs[::50].astype(np.float32)
        scaled = (values - some.mean(0)[self.input_of_row]) / (some.std(0)[self.input_of_row] + 0.3)
        self.scaled_values = torch.tensor(scaled, dtype=torch.float32)[:, None]

        # A table is a straight line with a correction for each row, so that rare values learn from common ones.
        self.slopes = nn.Parameter(torch.randn(len(sizes), WIDTH) * 0.05)
        self.corrections = nn.Parameter(torch.randn(int(sizes.sum()), WIDTH) * 0.01)
        self.bias = nn.Parameter(torch.full((WIDTH,), 0.3))
        self.hidden = nn.Linear(WIDTH, HIDDEN)
        self.output = nn.Linear(HIDDEN, 1, bias=False)

    def rows(self) -> Tensor:
        return self.corrections + self.scaled_values * self.slopes[self.input_of_row]

    def forward(self, inputs: Array) -> Tensor:
        chosen = torch.from_numpy(inputs + self.first_rows)
        sums = functional.embedding_bag(chosen, self.rows(), mode="sum") + self.bias
        return self.output(self.hidden(sums.relu()).relu())[:, 0]


def scores_of(model: Model, samples: Samples, positions: Array) -> Tensor:
    moves, is_real = samples.moves_of(positions)
    scores = torch.full(moves.shape, IMPOSSIBLE)
    with torch.no_grad():
        scores[torch.from_numpy(is_real)] = model(samples.inputs[moves[is_real]])
    return scores


def loss_on(model: Model, samples: Samples, positions: Array, random: np.random.Generator) -> Tensor:
    scores = scores_of(model, samples, positions)
    scores += torch.from_numpy(random.gumbel(scale=0.5, size=scores.shape))
    scores[np.arange(BATCH), samples.played[positions]] = -IMPOSSIBLE
    kept = scores.topk(MOVES_KEPT)
    is_real = kept.values > IMPOSSIBLE / 2
    inputs = samples.inputs[samples.starts[positions, None] + (kept.indices * is_real).numpy()]
    inputs[random.random(BATCH) < SHARE_WITHOUT_STRENGTH, :, 0] = MIDDLE_STRENGTH
    kept_scores = model(inputs.reshape(BATCH * MOVES_KEPT, -1)).view(BATCH, -1).masked_fill(~is_real, IMPOSSIBLE)
    return functional.cross_entropy(kept_scores, torch.zeros(BATCH, dtype=torch.long))


def fitted_to(samples: Samples) -> Model:
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    model = Model(samples)
    positions = np.flatnonzero(~samples.is_held_out)
    # Those who played most must not drown the others. Mirror images count for less, since people favour one side.
    chances = np.bincount(samples.players)[samples.players[positions]] ** -0.5
    chances *= np.where(samples.is_mirrored[positions], 0.6, 1)

    others = [each for each in model.parameters() if each is not model.corrections]
    optimiser = torch.optim.AdamW([{"params": [model.corrections], "weight_decay": 1.0}, {"params": others}])
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=STEPS, pct_start=0.1)
    for batch in random.choice(positions, (STEPS, BATCH), p=chances / chances.sum()):
        optimiser.zero_grad()
        loss_on(model, samples, batch, random).backward()
        optimiser.step()
        schedule.step()
    return model


def report(model: Model, samples: Samples, title: str, is_chosen: Array) -> None:
    positions = np.flatnonzero(is_chosen & ~samples.is_mirrored)
    if len(positions) > 0:
        batches = np.array_split(positions, len(positions) // BATCH + 1)
        guesses = np.concatenate([scores_of(model, samples, batch).argmax(1).numpy() for batch in batches])
        print(f"{title}: {np.mean(guesses == samples.played[positions]):.1%} of {len(positions)}", file=sys.stderr)


def field(name: str, weights: Tensor) -> str:
    numbers = ", ".join(str(round(ONE * weight)) for weight in weights.flatten().tolist())
    return textwrap.fill(f".{name} = {{{numbers}}},", 120, initial_indent=" " * 4, subsequent_indent=" " * 8)


def source_of(model: Model) -> str:
    rows = model.rows()
    return "\n".join([
        "// Written by fit.py.",
        '#include "ai/people/ModelWeights.h"',
        "",
        "namespace fangkuai::people {",
        "",
        f"static_assert(ModelWeights::shape.rowCount == {len(rows)});",
        "",
        "// clang-format off",
        "const ModelWeights modelWeights{",
        field("rows", rows),
        field("bias", model.bias),
        field("hidden", model.hidden.weight),
        field("hiddenBias", model.hidden.bias),
        field("output", model.output.weight),
        "};",
        "// clang-format on",
        "",
        "} // namespace fangkuai::people",
    ])


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: fit.py SAMPLES")
    # The steps are too small to share, and one thread gives the same weights every time.
    torch.set_num_threads(1)
    samples = Samples(sys.argv[1])
    model = fitted_to(samples)
    report(model, samples, "Guessed of the players fitted to", ~samples.is_held_out)
    report(model, samples, "Guessed of the players held out", samples.is_held_out)
    print(source_of(model))


if __name__ == "__main__":
    main()
