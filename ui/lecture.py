"""The ready lecture. docs/teaching.md gives its timings and what to listen for."""

from dataclasses import dataclass, replace

from .scenes import Scene


@dataclass(frozen=True)
class Step:
    question: str
    answer: str
    scene: Scene


def _explorer(layers: str, panel: str = "none", keep: bool = True, **parameters: str) -> Scene:
    """With `keep`, the class's own line carries over from the scene before."""
    view = {layer: layer in layers for layer in ("residuals", "squares", "curves")} | {"panel": panel}
    stage = {"stage": "explorer", "keep": keep, "view": view, "state": {"revealed": False}}
    return Scene("Drag the line", parameters, stage)


STEPS = (
    Step(
        "Where should the line go? How would we settle an argument about it?",
        "We need a score for any line. There is more than one sensible choice.",
        _explorer(""),
    ),
    Step(
        "Make the squares as small as you can. But why squares, and not plain distances?",
        "Squares are a choice. The next scenes show what that choice assumes.",
        _explorer("residuals squares"),
    ),
    Step(
        "Suppose a true line made the data. Where will the next points fall?",
        "Points fall anywhere along each curve, most often near the line. The curve is our model of the noise.",
        Scene("Why Gaussian", {"part": "story"}),
    ),
    Step(
        "Each blue bar is the curve's density at that point. Which line makes their product greatest?",
        "The best line keeps every bar fairly long. One tiny bar ruins the whole product.",
        _explorer("curves"),
    ),
    Step(
        "Every spot on the map is a line. Switch the rings from likelihood to RSS. What moves?",
        "The rings stay put. Under Gaussian noise, RSS and the likelihood rank every line alike.",
        _explorer("residuals squares curves", "map"),
    ),
    Step(
        "Reveal the best line, then widen σ. Will the best line move?",
        "The best line stays put. σ changes every line's score, but not which line wins.",
        _explorer("residuals squares curves", "trace"),
    ),
    Step(
        "Drag the ringed point far up. Which line will follow it?",
        "The Gaussian line follows: its pull grows with distance. Laplace's is capped, and Cauchy's fades.",
        Scene("Outliers", stage={}),
    ),
    Step(
        "Run the same study again and again. How much will the slope change?",
        "The slopes pile up in a bell around the true one. Its width is the standard error.",
        Scene("Many samples", {"part": "slopes"}),
    ),
    Step(
        "Is a slope real, or luck? Move the threshold: can false alarms and misses both be rare?",
        "As false alarms (α) fall, misses (β) rise. Making both rare takes more data or a larger effect.",
        Scene("Testing a slope", {"part": "errors"}),
    ),
    Step(
        "Exit question: the noise is now Laplace. Is the least-squares line still the most likely?",
        "Least squares loses here. It is maximum likelihood for independent Gaussian errors with one σ.",
        _explorer("residuals squares curves", "trace", keep=False, data="anscombe3", noise="laplace"),
    ),
)


def _link(scene: Scene, number: int) -> str:
    return replace(scene, parameters=scene.parameters | {"present": "true", "scene": str(number)}).link()


LINKS = tuple(_link(step.scene, number) for number, step in enumerate(STEPS, 1))
START = _link(_explorer("", keep=False), 1)  # The first scene, cleared of whatever was tried before the class.
