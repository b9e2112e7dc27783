"""The app's own paths."""

from .guided import GUIDED

PATHS = {path.id: path for path in (GUIDED,)}
