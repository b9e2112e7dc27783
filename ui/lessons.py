"""The course: its lessons, in order and in groups."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
GROUPS = {
    "The short path": ("Drag the line", "Why Gaussian", "Why squares", "Outliers"),
    "Going deeper": ("Finding the line", "Priors", "Beyond lines"),
    "Trusting the line": ("Many samples", "Testing a slope", "Broken assumptions", "Bigger models"),
    "Make it yours": ("Your data",),
}
FIRST = "Drag the line"


def script(title: str) -> str:
    return "app.py" if title == FIRST else f"pages/{title.replace(' ', '_')}.py"


def titles(group: str | None = None) -> list[str]:
    listed = GROUPS[group] if group else [title for members in GROUPS.values() for title in members]
    return [title for title in listed if (ROOT / script(title)).exists()]


def path(title: str) -> str:
    """Where a browser finds it, relative to the app's address."""
    return "" if title == FIRST else title.replace(" ", "_")
