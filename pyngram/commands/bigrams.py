"""Print P(next | previous) for each pair of neighbouring words in a file."""

from argparse import ArgumentParser, Namespace

from ..bigram_table import bigrams_of, positions, table_tokens
from ..files import MB
from . import options
from .output import print_json

MAX_BYTES = 20 * MB


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a text file, or - for standard input")
    options.add_lines(parser)
    options.add_json(parser, "print JSON, with the tokens and each word's positions too")


def run(args: Namespace) -> None:
    tokens = table_tokens("\n".join(options.lines(args.file, args, MAX_BYTES)))
    rows = bigrams_of(tokens)
    if args.json:
        print_json({"tokens": tokens, "positions": positions(tokens), "bigrams": [row._asdict() for row in rows]})
    else:
        for row in rows:
            print(row)
