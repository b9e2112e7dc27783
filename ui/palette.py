"""One colour for each meaning, the same on the stage and in charts."""

from dataclasses import dataclass

from core import Noise


@dataclass(frozen=True)
class Pen:
    light: str  # On a light background.
    dark: str
    dash: tuple[int, ...] = ()


# The stage gets these as CSS variables, such as --ink.
MEANINGS = {
    "ink": Pen("#1c2430", "#f1f3f6"),  # Text, and the learner's own line or choice.
    "data": Pen("#39424f", "#cfd5de"),
    "muted": Pen("#566070", "#a9b2c0"),
    "squares": Pen("#8a6200", "#f0c358"),  # Residuals, their squares and RSS.
    "truth": Pen("#1c2430", "#f1f3f6", (8, 5)),  # The true value, or what theory predicts.
    "wrong": Pen("#c0182f", "#ff8795"),  # A miss, an error, a naive method.
    "other": Pen("#6646c9", "#b7a2ff", (16, 5)),  # A second estimate or a prior, beside a family's own.
}

# Hues after Okabe and Ito, darkened or lightened until they also serve for text.
FAMILY_PENS = (
    Pen("#0b66b3", "#63b3f5"),
    Pen("#c24a00", "#ff9a57", (11, 6)),
    Pen("#007a5c", "#3fd0a4", (3, 5)),
    Pen("#9c3d8f", "#e896dc", (12, 4, 3, 4)),
    Pen("#5b6472", "#b4bcc8", (20, 6)),
)


def pen(noise: Noise) -> Pen:
    """Whatever is fitted under a family, or drawn from it, wears its colour."""
    return FAMILY_PENS[noise.order % len(FAMILY_PENS)]


def css_variables() -> str:
    variables = "".join(f"--{name}:light-dark({pen.light},{pen.dark});" for name, pen in MEANINGS.items())
    return f"<style>.stApp{{{variables}}}</style>"
