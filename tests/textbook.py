"""The methods as the textbook has them: plain, slow, and sharing no code with the package's but the tokenizer.

Tokens are keys, and a context `h` is a tuple of them. Pruning is by a minimum count.
"""

from collections import Counter
from functools import cache
from math import log, sqrt
from statistics import linear_regression, mean

from pyngram.tokens import END, START, UNKNOWN, fold, lines, tokenize


def marked_lines(text):
    return [(START, *map(fold, tokenize(line)), END) for line in lines(text)]


class Textbook:
    def __init__(self, text, order, min_count=1):
        self.order, self.min_count = order, min_count
        self.lines = marked_lines(text)
        self.vocabulary = sorted({token for line in self.lines for token in line[1:]} | {UNKNOWN})
        self.ngrams = Counter(
            line[at : at + n] for line in self.lines for n in range(1, order + 1) for at in range(len(line) - n + 1)
        )
        self.continuation = cache(self._continuation)

    def is_kept(self, ngram):
        return len(ngram) <= 1 or self.ngrams[ngram] >= self.min_count

    def kept(self, h, w):
        return self.ngrams[*h, w] if self.is_kept((*h, w)) else 0

    def total(self, h):
        return sum(self.ngrams[*h, w] for w in self.vocabulary) if self.is_kept(h) else 0

    def dropped(self, h):
        return self.total(h) - sum(self.kept(h, w) for w in self.vocabulary)

    def cut(self, h):
        return h[max(len(h) - self.order + 1, 0) :]

    def longest(self, h):
        return h if self.total(h) else self.longest(h[1:])

    def count(self, h, w):
        return self.kept(h, w) + (self.dropped(h) * self.mle(h[1:], w) if h else 0)

    def mle(self, h, w):
        h = self.longest(h)
        return self.count(h, w) / self.total(h)

    def add_one(self, h, w, k=1):
        h = self.longest(h)
        return (self.count(h, w) + k) / (self.total(h) + k * len(self.vocabulary))

    def absolute_discounting(self, h, w, discount=0.75):
        h = self.longest(h)
        if not h:
            return self.mle(h, w)
        taken = sum(min(self.kept(h, other), discount) for other in self.vocabulary) + self.dropped(h)
        shorter = self.absolute_discounting(h[1:], w, discount)
        return (max(self.kept(h, w) - discount, 0) + taken * shorter) / self.total(h)

    def _continuation(self, ngram):
        if len(ngram) == self.order or ngram[0] == START:
            return self.ngrams[ngram]
        return sum(self.ngrams[before, *ngram] > 0 for before in [START, *self.vocabulary])

    def discounts(self, length):
        n = Counter(self.continuation(ngram) for ngram in self.ngrams if len(ngram) == length and ngram != (START,))
        if n[1] and n[2] and n[3]:
            y = n[1] / (n[1] + 2 * n[2])
            estimated = [c - (c + 1) * y * n[c + 1] / n[c] for c in (1, 2, 3)]
            if all(0 < estimated[c - 1] < c for c in (1, 2, 3)):
                return [0, *estimated]
        return [0, 0.5, 1, 1.5]

    def kneser_ney(self, h, w, discount=None):
        h = self.longest(h)
        shorter = self.kneser_ney(h[1:], w, discount) if h else 1 / len(self.vocabulary)
        d = self.discounts(len(h) + 1) if discount is None else [0, discount, discount, discount]
        counts = {other: self.continuation((*h, other)) for other in self.vocabulary}
        left = {other: c - d[min(c, 3)] if self.kept(h, other) else 0 for other, c in counts.items()}
        total = sum(counts.values())
        return left[w] / total + (1 - sum(left.values()) / total) * shorter

    def good_turing(self, h, w):
        h = self.longest(h)
        listed = {other: self.kept(h, other) for other in self.vocabulary if self.kept(h, other)}
        if not listed:
            return self.good_turing(h[1:], w)
        n = Counter(listed.values())
        adjusted = simple_good_turing(n)
        freed = n[1] if adjusted else 0.5 * len(listed)
        adjusted = adjusted or {c: c - 0.5 for c in n}
        reserved = (freed + self.dropped(h)) / self.total(h)
        if w not in listed:
            return reserved / (len(self.vocabulary) - len(listed))
        return (1 - reserved) * adjusted[listed[w]] / sum(adjusted[c] for c in listed.values())

    def interpolation(self, h, w, weights=(0.6, 0.3, 0.1)):
        contexts = [h[len(h) - length :] for length in range(min(len(h) + 1, len(weights)))]
        seen = [(weights[-1 - len(each)], self.mle(each, w)) for each in contexts if self.total(each)]
        if not any(weight for weight, _ in seen):
            return seen[-1][1]
        return sum(weight * p for weight, p in seen) / sum(weight for weight, _ in seen)

    def stupid_backoff(self, h, w, alpha=0.4):
        if self.kept(h, w) or not h:
            return self.kept(h, w) / self.total(h)
        return alpha * self.stupid_backoff(h[1:], w, alpha)

    def decay(self, h, w, f=1):
        h = h[-4:]
        scores = {
            other: sum(self.kept(h[step:], other) * (f * f) ** step for step in range(len(h)))
            for other in self.vocabulary
        }
        return scores[w] if any(scores.values()) else self.kept((), w)

    def skip_gram(self, h, w):
        frequencies = []
        for far in range(1, min(len(h), 3) + 1):
            after = Counter(b for line in self.lines for a, b in zip(line, line[far:], strict=False) if a == h[-far])
            kept = Counter({other: seen for other, seen in after.items() if seen >= self.min_count})
            if after and (far == 1 or h[-far] != START):
                frequencies.append((kept[w] + (after.total() - kept.total()) * self.mle((), w)) / after.total())
        return mean(frequencies) if frequencies else self.mle((), w)

    def probability(self, method, h, w, **settings):
        return getattr(self, method.replace("-", "_"))(h if method == "skip-gram" else self.cut(h), w, **settings)


def simple_good_turing(n):
    """Gale and Sampson's adjusted counts, or None where their method does not apply."""
    cs = sorted(n)
    if len(cs) < 2 or not n[1]:
        return None
    edges = [0, *cs, 2 * cs[-1] - cs[-2]]
    z = [n[c] / (0.5 * (edges[at + 2] - edges[at])) for at, c in enumerate(cs)]
    slope, _ = linear_regression([log(c) for c in cs], [log(each) for each in z])
    if slope > -1 - 1e-9:
        return None
    adjusted, use_line = {}, False
    for c in cs:
        line = (c + 1) * (c + 1) ** slope / c**slope
        turing = (c + 1) * n[c + 1] / n[c]
        deviation = sqrt((c + 1) ** 2 * n[c + 1] / n[c] ** 2 * (1 + n[c + 1] / n[c]))
        use_line = use_line or not n[c + 1] or abs(turing - line) <= 1.96 * deviation
        adjusted[c] = max([line if use_line else turing, *adjusted.values()])
    return adjusted
