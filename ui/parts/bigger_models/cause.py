"""A hidden common cause: a strong fit with no effect."""

from ui.layout import explain
from ui.questions import Question, check_yourself
from ui.stages.bigger_models import hidden_cause_stage
from ui.text import small_print


def show() -> None:
    hidden_cause_stage()
    small_print("Made-up days at the seaside.")
    explain(
        "Heat sells ice cream, and hot days burn skin. A cause of both x and y is a **confounder**. Leave it out, and "
        "x stands in for it and takes the credit. The fit is real, and good for predicting: it just does not say what "
        "would happen if you *changed* x. Include the confounder $w$, and the slope compares only equally hot days. "
        "That works for causes you have measured. To rule out the rest, set x at random in an experiment.",
        r"\underbrace{b_{y \text{ on } x}}_{\text{alone}} = \underbrace{b_x}_{\text{with } w}"
        r" + \underbrace{b_w \, b_{w \text{ on } x}}_{\text{borrowed}}",
    )
    check_yourself(
        Question(
            "x predicts y with a high R² and a tiny p-value. So changing x…",
            {
                "will change y": "Ice cream has both, and no effect. A good fit is not a cause.",
                "may do nothing": "Something else may drive both. The fit alone cannot tell.",
            },
            right="may do nothing",
        ),
        Question(
            "What would expose the ice-cream slope as no cause?",
            {
                "Many more days": "They would pin down the same misleading slope more tightly.",
                "Residual plots": "They can look perfectly sound. The line describes the data well.",
                "Closing the stall on random days": "A coin knows nothing of the heat, so only a real effect is left.",
            },
            right="Closing the stall on random days",
        ),
    )
