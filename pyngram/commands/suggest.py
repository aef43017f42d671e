"""Suggest the next word, or finish the one that the text ends in.

End the text with a space to get the next word.
"""

from argparse import ArgumentParser, Namespace

from . import options
from .output import print_columns, print_json


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="the text so far, or - for standard input")
    parser.add_argument("-k", "--count", type=int, default=3, metavar="N", help="how many words (default: 3)")
    options.add_json(parser)
    options.add_model(parser)
    options.add_method(parser)


def run(args: Namespace) -> None:
    found = options.predictor(args).suggest(options.text(args.text), args.count, **options.method_options(args))
    if args.json:
        print_json([suggestion._asdict() | {"tactic": suggestion.tactic} for suggestion in found])
    else:
        print_columns((each.word, f"{each.probability:.4g}", each.tactic, f"seen {each.seen:,}") for each in found)
