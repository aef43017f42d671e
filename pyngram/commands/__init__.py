"""A command is a module with `configure(parser)` and `run(args)`. Its docstring is its help."""
