"""Drag the line: least squares and maximum likelihood pick the same line, if the noise is Gaussian."""

from ui.frame import lesson
from ui.layout import explain
from ui.pickers import pick_data, pick_noise
from ui.questions import Question, check_yourself
from ui.stages.line import line_stage
from ui.text import describe

with lesson("Drag the line") as heading:
    with heading:
        data = pick_data()
        noise = pick_noise()
    line_stage("explorer", data, noise)
    describe(data.dataset.about)

    explain(
        "A line predicts a value $\\hat y$ at each x, and **noise** moves the real point off it by a **residual** "
        "$r = y - \\hat y$. A curve gives each residual's **density**: how common it is. The Gaussian curve is the "
        "usual bell, and its width σ is the standard deviation. Laplace, Cauchy and Student t curves allow far points "
        "more often.\n\n"
        "The **likelihood** multiplies the densities at the points that were seen, and its log turns that "
        f"product into a sum. Under {noise.label} noise, the line that makes the sum greatest is the one that makes "
        f"**{noise.notation.minimises}** least.",
        rf"\log L = {noise.notation.formula}",
    )

    check_yourself(
        Question(
            "Under Gaussian noise, you double σ. The best line…",
            {
                "gets steeper": "Reveal the best line and slide σ. Watch whether it moves.",
                "gets flatter": "The curves get flatter. Reveal the best line and slide σ: does it move?",
                "stays put": "σ changes how much each square costs, but not which line has the least of them.",
            },
            right="stays put",
        ),
        Question(
            "The line with the lowest RSS is the most likely one…",
            {
                "always": "Switch to Laplace and reveal the best line. RSS is no longer at its lowest.",
                "under Gaussian noise": "A Gaussian curve's log is a square, so both scores rank lines alike.",
                "only in large samples": "Under Gaussian noise it holds exactly, even for three points.",
            },
            right="under Gaussian noise",
        ),
        Question(
            "Can a likelihood be greater than 1?",
            {
                "Yes": "It multiplies densities, not probabilities, and a narrow curve's density can pass 1.",
                "No": "A probability cannot, but it multiplies densities, and a narrow curve's can pass 1.",
            },
            right="Yes",
        ),
    )
