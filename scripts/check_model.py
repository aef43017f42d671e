"""Checks every array of a model file. The page does not repeat this for the site's own model."""

import sys

import pyngram

try:
    pyngram.load(sys.argv[1])
except (pyngram.PyngramError, OSError) as error:
    sys.exit(str(error))
