import io
import re

import pandas as pd
import pytest
from playwright.sync_api import expect

from core import fit

X, Y = [1.5, 2, 3, 5, 8, 13], [2.25, 3, 7, 9, 11, 24]
NAMES = ("=1+1 <img src=x onerror=alert(1)> $a$", "**b** :red[c] ![](http://127.0.0.1:9/x)")
FILE = f"Class 4b\n\n{NAMES[0]};{NAMES[1]}\n1,5;2,25\n2;3\n3;7\n4;oops\n5;9\n8;11\n13;24\n"


def upload(screen, content, name="marks.csv"):
    screen.page.locator(".st-key-upload input").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )


def go_to(screen, title):
    screen.page.get_by_test_id("stSidebar").get_by_role("link", name=title).click()


def downloaded(screen, label):
    with screen.page.expect_download() as download:
        screen.page.get_by_role("button", name=label).click()
    return download.value.path().read_bytes()


@pytest.fixture
def uploaded(visit):
    screen = visit("Your_data", stage=False)
    upload(screen, FILE.encode())
    expect(
        screen.page.get_by_text(
            "6 rows in the fit. Left out, and listed below: 1 unusable row and 2 other lines."
        ).first
    ).to_be_visible()
    return screen


def test_an_upload_is_reported_exported_and_kept_through_a_failed_one(uploaded):
    page = uploaded.page
    expect(page.locator(".st-key-picture .xtitle:visible")).to_have_text(NAMES[0])
    expect(page.locator(".report").nth(1)).to_contain_text(NAMES[0])
    assert downloaded(uploaded, "The picture (PNG)").startswith(b"\x89PNG")
    table = pd.read_csv(io.BytesIO(downloaded(uploaded, "Fitted values and residuals")))
    assert list(table.columns[:3]) == ["row", NAMES[1], f"'{NAMES[0]}"]
    assert table["row"].tolist() == [4, 5, 6, 8, 9, 10]
    assert table["residual_gaussian"].to_numpy() == pytest.approx(fit(X, Y).residuals)

    upload(uploaded, b"only,words\nin,here\nand,here\n")
    expect(page.get_by_text("A line needs two columns of numbers").first).to_be_visible()
    expect(page.get_by_text("still show your earlier data")).to_be_visible()
    go_to(uploaded, "Outliers")
    assert uploaded.read("slope-laplace") == pytest.approx(fit(X, Y, "laplace").coef[1])


PLANTS = b"A,B,C\n2,5,10\n3,7,30\n5,6,20\n8,9,70\n9,4,50\n"


def idle(page):
    page.wait_for_selector("[data-testid=stApp][data-test-script-state=notRunning]")


def pick(page, label, option):
    idle(page)
    page.get_by_role("combobox", name=re.compile(f"(^|\\. ){label}$")).click()
    page.get_by_role("option", name=option, exact=True).click()


def pick_in_popover(page, label, option):
    idle(page)
    page.get_by_role("button", name="More predictors and logs").click()
    pick(page, label, option)
    page.mouse.click(900, 20)
    expect(page.get_by_test_id("stPopoverBody")).to_be_hidden()


def expect_terms(page, *names):
    expect(page.locator(".report").nth(1).locator("tbody th")).to_have_text(["Intercept", *names])


def test_closed_widgets_never_send_their_old_values(visit):
    screen = visit("Your_data", stage=False)
    page = screen.page
    upload(screen, PLANTS)
    expect_terms(page, "A")
    pick_in_popover(page, "More predictors", "B")
    expect_terms(page, "A", "B")
    for name in "BA":
        pick(page, "x", name)
        expect_terms(page, name)
    pick_in_popover(page, "Take the log of", "A")
    expect_terms(page, "log₁₀(A)")
    pick(page, "x", "B")
    expect_terms(page, "B")
    pick_in_popover(page, "Take the log of", "C")
    expect(page.locator(".st-key-picture .ytitle:visible")).to_have_text("log₁₀(C)")

    upload(screen, PLANTS + b"11,3,60\n", "corrected.csv")
    expect(page.get_by_text("6 rows in the fit").first).to_be_visible()
    screen.choose("Laplace")
    expect(page.get_by_text("finds the Laplace fit again").first).to_be_visible()
    expect(page.locator(".st-key-picture .ytitle:visible")).to_have_text("C")
    expect_terms(page, "A")


def press_first_row(page, table):
    idle(page)
    grid = page.locator(f".st-key-rows-{table} .dvn-scroller")
    grid.scroll_into_view_if_needed()
    grid.hover(position={"x": 100, "y": 52})
    grid.click(position={"x": 100, "y": 52}, delay=50)


def test_one_click_leaves_out_or_puts_back_any_row_of_a_long_table(visit):
    screen = visit("Your_data", stage=False)
    page, ys = screen.page, [row * 7 % 13 for row in range(1200)]
    rows = "".join(f"p{row},{row},{y}\n" for row, y in enumerate(ys))
    upload(screen, f"name,x,y\n{rows}Total,{sum(range(1200))},{sum(ys)}\n".encode())
    expect(page.get_by_text("1,200 rows in the fit").first).to_be_visible()
    press_first_row(page, "left-out")
    expect(page.get_by_text("1,201 rows in the fit").first).to_be_visible()
    page.get_by_label("From row").fill("1202")
    page.keyboard.press("Enter")
    expect(page.locator(".st-key-rows-read [role=grid]")).to_have_attribute("aria-rowcount", "2")
    press_first_row(page, "read")
    expect(page.get_by_text("1,200 rows in the fit. Left out, and listed below: 1 chosen row.").first).to_be_visible()
    idle(page)
    assert pd.read_csv(io.BytesIO(downloaded(screen, "Fitted values and residuals")))["y"].tolist() == ys


def test_a_file_is_given_its_encoding_exported_and_removed(visit):
    screen = visit("Your_data", stage=False)
    page = screen.page
    upload(screen, "Рост,Вес\n1,2\n2,5\n4,6\n".encode("cp1251"))
    pick(page, "Encoding, as the file is not Unicode", "Cyrillic (Windows)")
    expect_terms(page, "Рост")
    idle(page)
    assert b"len(y) != 3" in downloaded(screen, "The Python program")
    go_to(screen, "Outliers")
    screen.settle()
    go_to(screen, "Your data")
    expect_terms(page, "Рост")
    page.get_by_role("button", name="Remove marks.csv").click()
    expect_terms(page, "Age (days)")
    assert "yours" not in page.url


AMBIGUOUS = b"day,depth\n03/04/2026,1\n04/04/2026,3\n05/04/2026,4\n06/04/2026,7\n"


def cell(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


@pytest.mark.long
def test_thirty_pairs_typed_at_full_speed_are_all_fitted(visit):
    page = visit("Your_data?way=type", stage=False).page
    x, y = [row - 4.5 for row in range(30)], [row * 7 % 13 for row in range(30)]
    cell(page, "Name of x").focus()
    for a, b in [("Week", "Errors"), *zip(x[:15], y[:15], strict=True)]:
        page.keyboard.type(str(a))
        page.keyboard.press("Tab")
        page.keyboard.type(f"{b}\n")
    page.keyboard.type("".join(f"{a}\n" for a in x[15:]))
    cell(page, "y, row 17").focus()
    page.keyboard.type("".join(f"{b}\n" for b in y[15:]))
    page.get_by_role("button", name="Use these rows").click()
    expect(page.get_by_text("Typed: 30 rows in the fit.").first).to_be_visible()
    expect(page.locator(".key-numbers dd").first).to_have_text(f"{fit(x, y).coef[1]:.4g}")
    expect_terms(page, "Week")


def test_an_ambiguous_file_is_asked_about(visit):
    screen = visit("Your_data", stage=False)
    upload(screen, AMBIGUOUS)
    screen.page.get_by_role("combobox", name="Your answer").click()
    screen.page.get_by_role("option").first.click()
    expect(screen.page.get_by_text("Slopes are per day.").first).to_be_visible()
    expect(screen.page.locator(".report").first).to_contain_text(f"{fit(range(4), [1, 3, 4, 7]).coef[1]:.4g}")


def test_a_table_that_waits_is_not_taken_for_the_one_in_the_picture(uploaded):
    page = uploaded.page
    idle(page)
    upload(uploaded, b"race,time\n400m,1.2\n800m,2.8\n3k,12.5\n5k,22.1\n", "races.csv")
    for answer in ("Yes, multiply the numbers", "No, they mean something else"):
        expect(page.get_by_role("combobox", name="Your answer")).to_be_visible()
        expect(page.get_by_text("still show your earlier data")).to_be_visible()
        expect(page.get_by_role("heading", name="What was read from your earlier data")).to_be_visible()
        expect(page.get_by_role("link", name="Drag a line through it")).to_be_hidden()
        page.get_by_role("combobox", name="Your answer").click()
        page.get_by_role("option", name=answer).click()
        if answer.startswith("Yes"):
            expect(page.get_by_text("races.csv: 4 rows in the fit.").first).to_be_visible()
            page.get_by_role("button", name="Change my answer").click()
    expect(page.get_by_text("This table has only “time”.")).to_be_visible()
    expect(page.get_by_role("button", name="More predictors and logs")).to_be_hidden()
    expect(page.locator(".st-key-panel").get_by_text("rows in the fit")).to_be_hidden()
