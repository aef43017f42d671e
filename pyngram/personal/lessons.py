"""Deciding what a piece of the user's writing teaches."""

from collections import Counter
from collections.abc import Callable, Iterator

from ..casing import is_shouted
from ..privacy import is_private, mask_passwords
from ..tokens import is_word, tokenize
from ..wordlist import Wordlist
from .keys import GAP, LONGEST_CONTEXT, MARKS, STOP, contexts, fingerprint, is_word_key, mark_key
from .store import Lesson, Store


def study(
    store: Store, wordlist: Wordlist, trusts: Callable[[str, int], bool], text: str, before: str, counted: str
) -> Lesson:
    """The lesson of a text. `before` leads up to it, and `counted` holds words of it that must not count again."""
    masked = mask_passwords(before + text)
    lead_in = [STOP, *_tokens(masked[: len(before)])]
    tokens = [*lead_in, *_tokens(masked[len(before) :])]
    keys = [wordlist.key(token) if is_word(token) else token for token in tokens]
    fresh = _fresh_places(keys, len(lead_in), Counter(map(wordlist.key, _tokens(counted))))

    uses = Counter(keys[at] for at in fresh)
    words: dict[str, int] = {}
    for key, token in {keys[at]: tokens[at] for at in fresh}.items():
        total = uses[key] + store.doubts.get(fingerprint(key), 0)
        if key in store.words or wordlist.spelling(key):
            words[key] = uses[key]
        elif trusts(token, total):
            words[key] = total
    learned = [at for at in fresh if keys[at] in words]

    history = [key if key in words or key in MARKS or key in store.words else GAP for key in keys]
    phrases = Counter(
        context + keys[at] for at in learned for context in contexts(history[max(at - LONGEST_CONTEXT, 0) : at])
    )
    spellings = [
        (keys[at], spelling)
        for at in learned
        if (spelling := tokens[at].replace("’", "'")) != keys[at] and _is_chosen_spelling(tokens, at, wordlist)
    ]
    return Lesson(words, phrases, spellings, [fingerprint(keys[at]) for at in fresh if keys[at] not in words])


def _tokens(text: str) -> Iterator[str]:
    """Words as they were typed, the marks that phrases heed, and a gap for all that is not to be learned."""
    for number, line in enumerate((text + " ").splitlines()):
        if number:
            yield STOP
        for chunk in line.split():
            if is_private(chunk):
                yield GAP
                continue
            for token in tokenize(chunk):
                if token[0].isalnum():
                    yield token if is_word(token) else GAP
                elif mark := mark_key(token):
                    yield mark


def _fresh_places(keys: list[str], start: int, counted: Counter[str]) -> list[int]:
    places = []
    for at, key in enumerate(keys[start:], start):
        if counted[key]:
            counted[key] -= 1
        elif is_word_key(key):
            places.append(at)
    return places


def _is_chosen_spelling(tokens: list[str], at: int, wordlist: Wordlist) -> bool:
    """Whether a word's capitals are its own, and not those of a sentence's start or of SHOUTED TEXT."""
    if tokens[at].isupper() and any(map(is_shouted, [tokens[at - 1], *tokens[at + 1 : at + 2]])):
        return False
    return is_word(tokens[at - 1]) or not wordlist.spelling(wordlist.key(tokens[at]))
