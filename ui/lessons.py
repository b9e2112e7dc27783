"""The course: its lessons, in order and in groups."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GROUPS = {
    "The short path": ("Drag the line", "Why Gaussian", "Why squares", "Outliers"),
    "Trusting the line": ("Many samples", "Testing a slope", "Broken assumptions", "Bigger models"),
    "Going deeper": ("Finding the line", "Priors", "Beyond lines"),
    "Make it yours": ("Your data",),
}
FIRST = "Drag the line"


def script(title: str) -> str:
    return "first_page.py" if title == FIRST else f"pages/{title.replace(' ', '_')}.py"


def groups() -> dict[str, tuple[str, ...]]:
    """A script in pages/ that has no place above is listed last."""
    placed = {title for members in GROUPS.values() for title in members}
    found = (page.stem.replace("_", " ") for page in sorted(ROOT.glob("pages/*.py")))
    unplaced = tuple(title for title in found if title not in placed)
    return GROUPS | {"More lessons": unplaced} if unplaced else GROUPS


def titles() -> list[str]:
    return [title for members in groups().values() for title in members]


def path(title: str) -> str:
    """Where a browser finds it, relative to the app's address."""
    return "" if title == FIRST else title.replace(" ", "_")
