"""The user's own words: those learned from their writing, and those they have added, blocked or allowed."""

from .my_words import Entry, MyWords

__all__ = ["Entry", "MyWords"]
