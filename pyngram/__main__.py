"""`python -m pyngram` is the `pyngram` command."""

import sys

from .cli import main

sys.exit(main())
