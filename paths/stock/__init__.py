"""The app's own paths."""

from dataclasses import replace

from .guided import GUIDED
from .ten_scenes import TEN_SCENES

PATHS = {path.id: path for path in (GUIDED, replace(TEN_SCENES, id="lecture"), TEN_SCENES)}
