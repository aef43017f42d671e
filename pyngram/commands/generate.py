"""Continue a text, and print it with its continuation."""

from argparse import ArgumentParser, Namespace

from . import options


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="?", default="", help="how it starts, or - for standard input")
    parser.add_argument("--words", type=int, default=30, metavar="N", help="the most words to add (default: 30)")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same text")
    parser.add_argument(
        "--temperature", type=float, default=1.0, metavar="T", help="0 always takes the likeliest word (default: 1)"
    )
    options.add_model(parser)
    options.add_method(parser)


def run(args: Namespace) -> None:
    predictor, text = options.predictor(args), options.text(args.text)
    print(text + predictor.generate(text, args.words, args.seed, args.temperature, **options.method_options(args)))
