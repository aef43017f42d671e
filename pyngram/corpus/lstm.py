"""The network in torch, for training. `pyngram.network` runs the same sums in pure Python."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..network.lexicon import Lexicon
from ..network.weights import SHAPES

State = tuple[Tensor, Tensor]


class Size(NamedTuple):
    words: int = 20_480
    common: int = 2048
    embedding: int = 160
    memory: int = 448
    hidden: int = 1024


class Lstm(nn.Module):
    """An LSTM, then one wide layer. That layer runs only on a text's last token, so it makes a paste no slower."""

    def __init__(self, lexicon: Lexicon, size: Size) -> None:
        super().__init__()
        self.lexicon, self.size = lexicon, size
        self.words = nn.Parameter(torch.randn(len(lexicon), size.embedding) * 0.1)  # both input and output
        self.word_bias = nn.Parameter(torch.zeros(len(lexicon)))
        self.shapes = nn.Parameter(torch.zeros(SHAPES, size.embedding))
        self.lstm = nn.LSTM(size.embedding, size.memory)
        self.widen = nn.Linear(size.embedding + size.memory, size.hidden + size.embedding)
        self.narrow = nn.Linear(size.hidden, size.embedding)

    def forward(self, rows: Tensor, shapes: Tensor, state: State | None = None) -> tuple[Tensor, State]:
        """What the network expects after each token of a (time, batch) array, as a vector to match with words."""
        tokens = torch.tanh(functional.embedding(rows, self.words) + functional.embedding(shapes, self.shapes))
        memory, after = self.lstm(tokens, state)
        widened = self.widen(torch.cat([tokens.to(memory.dtype), memory], dim=-1))
        hidden, direct = torch.split(widened, [self.size.hidden, self.size.embedding], dim=-1)
        return functional.rms_norm(direct + self.narrow(hidden.relu()), [self.size.embedding], eps=1e-6), after

    def surprise(self, expected: Tensor, rows: Tensor) -> Tensor:
        """The negative log probability of each row, given the vector that the network expected there."""
        lexicon = self.lexicon
        sizes = [len(lexicon.first_choice), *map(len, lexicon.group_rows)]
        choices = list(zip(torch.split(self.words, sizes), torch.split(self.word_bias, sizes), strict=True))

        def choose(vectors: Tensor, choice: int, right: Tensor) -> Tensor:
            logits = functional.linear(vectors, *choices[choice])
            return -logits.log_softmax(dim=-1).gather(1, right[:, None])[:, 0].float()

        starts = torch.tensor([span.start for span in lexicon.group_rows])
        groups = torch.bucketize(rows, starts, right=True) - 1
        surprise = choose(expected, 0, torch.where(groups < 0, rows, len(lexicon.common) + groups))

        sizes_by_group = torch.bincount(groups + 1, minlength=len(sizes)).tolist()
        rare = groups.argsort(stable=True)[sizes_by_group[0] :]
        parts = zip(
            torch.split(expected[rare], sizes_by_group[1:]), torch.split(rows[rare], sizes_by_group[1:]), strict=True
        )
        within = [choose(vectors, group + 1, right - starts[group]) for group, (vectors, right) in enumerate(parts)]
        return surprise.index_add(0, rare, torch.cat(within))
