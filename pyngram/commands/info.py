"""Describe a model: its size, its licence and whose text it was built from."""

from argparse import ArgumentParser, Namespace

from ..summary import summary
from . import options
from .output import print_columns, print_json


def configure(parser: ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("file", metavar="MODEL", nargs="?", help="a model file (default: the shipped English model)")
    which.add_argument("-m", "--model", metavar="FILE", help="the same")
    options.add_json(parser)


def run(args: Namespace) -> None:
    args.model = args.model or args.file
    model = options.predictor(args).model
    facts = summary(model)
    if args.json:
        print_json(facts | {"licence": model.info["licence"], "sources": model.info["sources"]})
        return
    rows = [
        ("Name", facts["name"] or "none"),
        ("Licence", model.info["licence"] or "not stated"),
        ("Order", facts["order"]),
        ("Vocabulary", f"{facts['vocabulary']:,} words"),
        ("Trained on", f"{facts['words']:,} words"),
        *((f"{order}-grams", f"{count:,}") for order, count in enumerate(facts["ngrams"], 1)),
        ("Network", "yes" if facts["network"] else "no"),
    ]
    credits = (filter(None, map(source.get, ("title", "attribution", "licence"))) for source in model.info["sources"])
    print_columns([*rows, *(("Source", "; ".join(credit)) for credit in credits)])
