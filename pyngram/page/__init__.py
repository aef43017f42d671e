"""What the page's workers run. Each module here is a set of plain functions that take the session first."""

from importlib import import_module

from pyngram.errors import PyngramError
from pyngram.page.session import Session


def call(session: Session, name: str, arguments: list[object]) -> dict[str, object]:
    """Run `module.function` for the page. A refusal is an answer to show, not a crash."""
    module, function = name.split(".")
    session.idle_work = iter(())
    plain = [argument.tobytes() if isinstance(argument, memoryview) else argument for argument in arguments]
    try:
        return {"result": getattr(import_module(f"{__name__}.{module}"), function)(session, *plain)}
    except PyngramError as error:
        return {"refusal": str(error)}
