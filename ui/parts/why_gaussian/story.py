"""The model as a story."""

from ui.layout import explain
from ui.questions import Question, check_yourself
from ui.stages.why_gaussian import story_stage
from ui.text import small_print


def show() -> None:
    story_stage()
    small_print("Made-up seedlings, drawn at random around the line that you set.")
    explain(
        "The model is a story of how data is made: start on a true line, then add a random **error**. Errors are "
        "also called **noise**. **Gaussian** (or normal) noise is one standard bell, z, with mean 0 and variance 1, "
        "stretched by σ and shifted to the line. Fitting runs the story backwards: given the points, which line "
        "most likely made them? But why choose a bell? The next two parts give two reasons.",
        r"y = \underbrace{b_0 + b_1 x}_{\text{shift}} + \underbrace{\sigma}_{\text{stretch}} z",
    )
    check_yourself(
        Question(
            "In this story, what is Gaussian?",
            {
                "The values of x": "They are chosen, not drawn. Here they are evenly spaced.",
                "All the values of y together": "Each x has its own centre, so together they can take many shapes.",
                "The errors about the line": "So y is Gaussian at each x, with the line as its mean.",
            },
            right="The errors about the line",
        ),
        Question(
            "You change the heights from centimetres to inches. The errors are…",
            {
                "Gaussian, with the same σ": "σ is in the same unit as y, so its number changes too.",
                "Gaussian, with a new σ": "A change of unit only stretches the bell.",
                "no longer Gaussian": "Drag σ and watch the piles. Stretching keeps their shape.",
            },
            right="Gaussian, with a new σ",
        ),
    )
