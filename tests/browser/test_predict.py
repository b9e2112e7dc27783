import pytest
from playwright.sync_api import expect

FILE = b"Attendance,Mark\n2%,31\n40%,52\n55%,58\n70%,71\n95%,80\n"


@pytest.mark.long
def test_a_typed_value_is_kept_by_the_tab_until_its_table_goes(visit):
    page = visit("Your_data", stage=False).page
    page.locator(".st-key-upload input").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": FILE})
    box, reading = page.get_by_label("New value of predictor 1"), page.get_by_text("It was read as 90.")
    expect(box).to_have_value("55")
    box.fill("90%")
    box.press("Enter")
    expect(reading).to_be_visible()
    page.get_by_role("radio", name="Laplace").click()
    expect(page.get_by_text("with the Laplace fit")).to_be_visible()
    page.reload()
    expect(reading).to_be_visible()
    page.get_by_test_id("stSidebar").get_by_role("link", name="Outliers").click()
    expect(box).to_be_hidden()
    page.go_back()
    expect(box).to_have_value("90%")
    assert "90" not in page.url.partition("Your_data")[2]

    page.get_by_role("button", name="Remove").click()
    page.wait_for_function("() => !JSON.stringify(sessionStorage).includes('90%')")
