"""Short lists and quotations for notes and refusals."""

from collections.abc import Sequence

from .cells import Positions

LONGEST_QUOTE = 40
LONGEST_LIST = 4


def quoted(text: str) -> str:
    text = " ".join(text[: 2 * LONGEST_QUOTE].split())
    return f"“{text}”" if len(text) <= LONGEST_QUOTE else f"“{text[:LONGEST_QUOTE]}…”"


def listed(items: Sequence[object] | Positions) -> str:
    """The first few items as a phrase: "1, 2, 3, 4 and 96 more"."""
    words = [str(item) for item in items[:LONGEST_LIST]]
    if len(items) > LONGEST_LIST:
        words.append(f"{len(items) - LONGEST_LIST:,} more")
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
