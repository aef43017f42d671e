"""The About view's question."""

from pyngram.page.session import Session


def model_info(session: Session) -> object:
    """The name, licence and sources of the site's model."""
    return session.model.info
