"""The one error that the package raises on purpose."""


class PyngramError(ValueError):
    """Bad input. The message names the cause, in words fit to show to a user."""
