"""The part of a context's followers that lies in a range of ids, such as the words with one first letter."""

from bisect import bisect_left
from weakref import WeakKeyDictionary

from ..table import Followers

# Kept as long as the followers are: adding up the empty context's counts takes milliseconds.
_spans: WeakKeyDictionary[Followers, dict[range, Followers]] = WeakKeyDictionary()


def span_of(followers: Followers, ids: range) -> Followers:
    """The followers among these ids, with the sum of their counts as the total."""
    spans = _spans.setdefault(followers, {})
    if ids not in spans:
        places = slice(bisect_left(followers.words, ids.start), bisect_left(followers.words, ids.stop))
        counts = followers.counts[places]
        spans[ids] = Followers(followers.context, followers.words[places], counts, sum(counts))
    return spans[ids]
