"""Every route of our own. Paths are relative to the app's address, whatever its path prefix."""

from collections.abc import Sequence

from starlette.routing import BaseRoute, Match, Mount
from starlette.types import Scope

ROUTES: list[BaseRoute] = []


class UnderPrefix(Mount):
    """Streamlit gives our routes no prefix. Unlike a plain Mount, this leaves every other path to Streamlit."""

    def __init__(self, prefix: str, routes: Sequence[BaseRoute]) -> None:
        super().__init__(f"/{prefix.strip('/')}", routes=routes)

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        match, inner = super().matches(scope)
        if match is not Match.NONE and any(
            route.matches({**scope, **inner})[0] is not Match.NONE for route in self.routes
        ):
            return match, inner
        return Match.NONE, {}
