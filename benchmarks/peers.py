"""Presage and NLTK as predictors. Presage needs Debian's `presage` and `libpresage-data`."""

import ctypes
import subprocess
import time
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

from nltk.lm import KneserNeyInterpolated
from nltk.lm.preprocessing import padded_everygram_pipeline

from pyngram.tokens import begun_word, is_word, tokenize

ORDER = 3  # Presage's own
_PRESAGE_SETTINGS = Path("/etc/presage.xml")
_TEXT_CALLBACK = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)


class Presage:
    """With Debian's settings, except that it does not learn the test text and may repeat a suggestion."""

    def __init__(self, folder: Path, training_lines: list[str] | None = None) -> None:
        changes = {
            "ContextTracker/ONLINE_LEARNING": "no",
            "Selector/REPEAT_SUGGESTIONS": "yes",
            "Selector/SUGGESTIONS": "3",
            "Predictors/UserSmoothedNgramPredictor/DBFILENAME": str(folder / "user.db"),
        }
        if training_lines:
            changes["Predictors/DefaultSmoothedNgramPredictor/DBFILENAME"] = str(_train_presage(folder, training_lines))
        settings = ElementTree.parse(_PRESAGE_SETTINGS)
        for path, value in changes.items():
            for element in settings.iterfind(path):
                element.text = value
        settings.write(folder / "presage.xml")

        self._past, self._future = ctypes.create_string_buffer(b""), ctypes.create_string_buffer(b"")
        self._callbacks = [
            _TEXT_CALLBACK(lambda _: ctypes.addressof(self._past)),
            _TEXT_CALLBACK(lambda _: ctypes.addressof(self._future)),
        ]
        self._library, self._handle = ctypes.CDLL("libpresage.so.1"), ctypes.c_void_p()
        past, future = self._callbacks
        config = bytes(folder / "presage.xml")
        if self._library.presage_new_with_config(past, None, future, None, config, ctypes.byref(self._handle)):
            raise SystemExit("Presage did not start.")

    def __call__(self, text: str) -> list[str]:
        self._past = ctypes.create_string_buffer(text.encode())
        words = ctypes.POINTER(ctypes.c_char_p)()
        if self._library.presage_predict(self._handle, ctypes.byref(words)):
            return []
        offered: list[str] = []
        while word := words[len(offered)]:
            offered.append(word.decode(errors="replace"))
        self._library.presage_free_string_array(words)
        return offered


def _train_presage(folder: Path, lines: list[str]) -> Path:
    text, database = folder / "training.txt", folder / "trained.db"
    text.write_text("\n".join(lines), encoding="utf-8")
    for order in range(1, ORDER + 1):
        command = ["text2ngram", "-n", str(order), "-l", "-a", "-f", "sqlite", "-o", str(database), str(text)]
        subprocess.run(command, check=True, capture_output=True)
    return database


class Nltk:
    """NLTK's Kneser-Ney, helped in two ways, without which one query takes many minutes.

    It scans its tables for every continuation count, so those come from an index here; `unaided_ms` is what one
    word's score takes without it. And it has no search, so it scores only the commonest followers of each context.
    """

    _CANDIDATES = 15

    def __init__(self, lines: list[str]) -> None:
        self._model = KneserNeyInterpolated(ORDER)
        self._model.fit(*padded_everygram_pipeline(ORDER, [tokenize(line.lower()) for line in lines]))
        start = time.process_time()
        unaided = self._model.score("the", ("one", "of"))
        self.unaided_ms = 1000 * (time.process_time() - start)

        preceded: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        for order in range(2, ORDER + 1):
            for context, followers in self._model.counts[order].items():
                preceded[context[1:]].update(followers.keys())
        totals = Counter({context: followers.total() for context, followers in preceded.items()})
        self._model.estimator._continuation_counts = lambda word, context=(): (preceded[context][word], totals[context])
        if self._model.score("the", ("one", "of")) != unaided:
            raise SystemExit("The index changes NLTK's scores.")
        self._ranked: dict[tuple[str, ...], list[str]] = {}

    def __call__(self, text: str) -> list[str]:
        text = text.lower()
        begun = begun_word(text)
        context = ("<s>", "<s>", *tokenize(text.removesuffix(begun)))[1 - ORDER :]
        candidates = {word for start in range(ORDER) for word in self._commonest(context[start:], begun)}
        return sorted(candidates, key=lambda word: (-self._model.score(word, context), word))[:3]

    def _commonest(self, context: tuple[str, ...], begun: str) -> list[str]:
        if context not in self._ranked:
            self._ranked[context] = [
                word for word, _ in self._model.context_counts(context).most_common() if is_word(word)
            ]
        return list(islice((word for word in self._ranked[context] if word.startswith(begun)), self._CANDIDATES))
