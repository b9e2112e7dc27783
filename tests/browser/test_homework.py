"""Homework, from the teacher's link through two students' files to the grid."""

from playwright.sync_api import expect


def do_homework(screen, name, *choices):
    page = screen.page
    expect(page.locator(".set-as")).to_contain_text("Homework: ")
    screen.drag("line-left", 0, 40)
    page.click("summary")
    page.get_by_role("button", name="Why they must agree").click()
    page.get_by_role("button", name="Show me").click()
    for choice in choices:
        page.get_by_role("button", name=choice).click()
        expect(page.locator(".feedback b")).not_to_be_empty()
    page.click("summary")
    page.get_by_role("button", name="Hand it in").click()
    page.click("[data-action=hand-in]")
    expect(page.locator(".hand-in [role=status]")).to_contain_text("Type your name")
    page.get_by_label("Your name").fill(name)
    page.reload()
    expect(page.locator(".step")).to_contain_text("not a proctored exam")
    with page.expect_download() as saved:
        page.click("[data-action=hand-in]")
    download = saved.value
    return {"name": download.suggested_filename, "mimeType": "application/json", "buffer": download.path().read_bytes()}


def test_students_hand_in_files_and_the_teacher_gets_a_grid(visit, desktop, address):
    teacher = desktop.new_page()
    teacher.goto(f"{address}/play?marking=true&path=guided")
    link = teacher.get_by_label("The homework's link").input_value().removeprefix(f"{address}/")
    expect(teacher.locator(".terms")).to_contain_text("A prediction is a guess")
    first = do_homework(visit(link, has_touch=False), "<b>Student 1", "Taking the log", "The shape of the bell")
    second = do_homework(visit(link, has_touch=False), "Student 2", "Taking the log")

    chooser = teacher.locator("[type=file]")
    chooser.set_input_files([first, first | {"name": "cut.json", "buffer": first["buffer"][:50]}])
    chooser.set_input_files([second, first | {"name": "copy.json"}])
    expect(teacher.locator("tbody tr")).to_have_count(2)
    teacher.reload()
    expect(teacher.locator("tbody th")).to_have_text(["<b>Student 1", "Student 2"])
    expect(teacher.locator("tbody tr").first).to_contain_text("✗ Taking the log → ✓ The shape of the bell")
    expect(teacher.locator(".warnings li")).to_contain_text(["“cut.json” is damaged", "“copy.json” is a duplicate"])
    expect(teacher.locator(".questions")).to_contain_text("“Taking the log”: 2.")
    with teacher.expect_download() as saved:
        teacher.click("[data-action=csv]")
    assert saved.value.path().read_text(encoding="utf-8-sig").count("Taking the log") == 3
    teacher.close()
