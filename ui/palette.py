"""Each family's colour and dashes, the same on the stage and in charts."""

from dataclasses import dataclass

from core import Noise


@dataclass(frozen=True)
class Pen:
    light: str  # On a light background.
    dark: str
    dash: tuple[int, ...]


# Hues after Okabe and Ito, darkened or lightened until they also serve for text.
PENS = (
    Pen("#0b66b3", "#63b3f5", ()),
    Pen("#c24a00", "#ff9a57", (11, 6)),
    Pen("#007a5c", "#3fd0a4", (3, 5)),
    Pen("#9c3d8f", "#e896dc", (12, 4, 3, 4)),
    Pen("#5b6472", "#b4bcc8", (20, 6)),
)


def pen(noise: Noise) -> Pen:
    return PENS[noise.order % len(PENS)]
