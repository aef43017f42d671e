"""The network's training loop. It can be stopped at any time, and goes on from its checkpoint."""

from pathlib import Path
from typing import Any

import torch
from tqdm import tqdm

from ..network.lexicon import Lexicon
from .lessons import BATCH, ROUND_STEPS, batches, choose_lexicon
from .lstm import Lstm, Size, State
from .reading import Corpus

SHIPPED_SIZE = Size()
MATRIX_RATE, WORD_RATE = 0.006, 0.018
WARM_UP_STEPS = 50
COOLING_SHARE = 0.6  # the rates fall to zero over this last share of the steps
RESTART_EVERY = 8  # steps between losses of memory, since a prediction starts from none


def teach(corpus: Corpus, steps: int, checkpoint: Path, size: Size = SHIPPED_SIZE) -> Lstm:
    """Trains a network for this many steps in all, counting those that the checkpoint already holds."""
    torch.manual_seed(0)
    saved = torch.load(checkpoint) if checkpoint.exists() else None
    lstm = _restore(saved) if saved else Lstm(choose_lexicon(corpus, size.words, size.common), size)
    optimizers = _optimizers(lstm)
    done = saved["step"] if saved else 0
    for optimizer, its_state in zip(optimizers, saved["optimizers"] if saved else [], strict=False):
        optimizer.load_state_dict(its_state)

    state: State | None = None
    progress = tqdm(range(done, steps), desc="Training", initial=done, total=steps, unit="step", mininterval=1)
    losses = []
    for step, batch in zip(progress, batches(corpus, lstm.lexicon, done), strict=False):
        rows, shapes = (torch.from_numpy(array).contiguous() for array in batch)
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            expected, (output, cell) = lstm(rows[:-1], shapes[:-1], state)
            loss = lstm.surprise(expected.flatten(0, 1), rows[1:].flatten()).mean()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(lstm.parameters(), 1.0)
        pace = min((step + 1) / WARM_UP_STEPS, 1, (steps - step) / (COOLING_SHARE * steps))
        for optimizer, rate in zip(optimizers, (MATRIX_RATE, WORD_RATE), strict=True):
            for group in optimizer.param_groups:
                group["lr"] = rate * pace
            optimizer.step()
            optimizer.zero_grad()

        losses.append(loss.item())
        remembers = ((torch.arange(BATCH) + step) % RESTART_EVERY != 0)[:, None]
        state = (output.detach() * remembers, cell.detach() * remembers)
        if (step + 1) % ROUND_STEPS == 0 or step + 1 == steps:
            progress.set_postfix(loss=f"{sum(losses) / len(losses):.4f}")
            _save(checkpoint, lstm, optimizers, step + 1)
            state, losses = None, []
    return lstm


def _restore(saved: dict[str, Any]) -> Lstm:
    lstm = Lstm(Lexicon(*saved["lexicon"]), Size(*saved["size"]))
    lstm.load_state_dict(saved["weights"])
    return lstm


def _optimizers(lstm: Lstm) -> list[torch.optim.Optimizer]:
    matrices = [weights for name, weights in lstm.named_parameters() if "weight" in name]
    rest = [weights for name, weights in lstm.named_parameters() if "weight" not in name and name != "words"]
    return [
        torch.optim.Muon(matrices, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(
            [{"params": [lstm.words], "weight_decay": 0.03}, {"params": rest, "weight_decay": 0}],
            betas=(0.9, 0.99),
            fused=True,
        ),
    ]


def _save(checkpoint: Path, lstm: Lstm, optimizers: list[torch.optim.Optimizer], step: int) -> None:
    saved = {
        "step": step,
        "lexicon": (lstm.lexicon.common, lstm.lexicon.groups),
        "size": tuple(lstm.size),
        "weights": lstm.state_dict(),
        "optimizers": [optimizer.state_dict() for optimizer in optimizers],
    }
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    unfinished = checkpoint.with_suffix(".part")
    torch.save(saved, unfinished)
    unfinished.replace(checkpoint)
