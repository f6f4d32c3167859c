"""The section Files, in Chromium."""

import re

import pytest

from tests.kits import write

expect = pytest.importorskip("playwright.sync_api").expect

SKILLS, CARD = "content/larp/skills.yaml", "templates/larp/card.yaml"


def opened(page, address, file, more=""):
    page.goto(f"{address}?section=files&file={file}{more}")
    editor = page.get_by_role("textbox", name=f"Text of {file}")
    editor.wait_for()
    return editor


def expect_saved(page):
    expect(page.locator(".code-state")).to_have_text("Saved")


def test_typing_is_saved_and_its_problem_is_shown_at_its_line(page, serve, root):
    refused = []
    page.on("console", lambda said: "Content Security" in said.text and refused.append(said.text))
    before = (root / SKILLS).read_bytes().replace(b"\n", b"\r\n")
    editor = opened(page, serve(write(root, {SKILLS: before})), SKILLS, "&line=2")
    expect(editor).to_be_focused()
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type(", continues: maybe")
    expect(page.locator(".cm-lintRange-error")).to_have_text("maybe")
    expect(page.get_by_role("list", name="Problems in this file")).to_contain_text("Line 2")
    assert (root / SKILLS).read_bytes() == before.replace(b"1-3}", b"1-3, continues: maybe}")
    page.keyboard.press("Tab")
    expect(editor).not_to_be_focused()
    assert refused == []


def test_a_built_in_template_is_copied_shown_and_given_up(page, serve, root):
    editor = opened(page, serve(root), CARD)
    picture = page.get_by_role("complementary", name="Live picture").locator("img")
    editor.press("Control+A")
    page.keyboard.insert_text("{pad: 9, box: [{text: Mine}]}")
    expect(picture).to_have_attribute("alt", re.compile("^Mine"))
    assert "Mine" in (root / CARD).read_text()
    page.get_by_role("button", name="Back to the built-in").click()
    expect(editor).to_contain_text("card.name")
    assert not (root / CARD).exists()


@pytest.mark.parametrize(
    ("choice", "kept", "other"),
    [("Keep what I typed", "mine", "theirs"), ("Keep the file's text", "theirs", "mine")],
)
def test_a_file_changed_meanwhile_loses_neither_text(page, serve, root, choice, kept, other):
    path = write(root, {"notes.md": ""}) / "notes.md"
    editor = opened(page, serve(root), "notes.md")
    held = []
    page.route(
        "**/file?*",
        lambda call: held.append(call) if call.request.method == "POST" else call.continue_(),
    )
    with page.expect_request(lambda request: request.method == "POST"):
        editor.fill("mine")
    path.write_text("theirs")
    page.unroute_all()
    page.get_by_role("button", name="Compare and choose").click()
    assert path.read_text() == "theirs"
    page.get_by_role("button", name=choice).click()
    expect(editor).to_have_text(kept)
    expect_saved(page)
    assert path.read_text() == kept
    page.get_by_role("button", name="Undo").click()
    expect(editor).to_have_text(other)


def test_a_new_file_is_deleted_and_brought_back(page, serve, root):
    opened(page, serve(root), SKILLS)
    page.get_by_role("button", name="New file…").click()
    page.keyboard.type("content/letter.md\n")
    editor = page.get_by_role("textbox", name="Text of content/letter.md")
    expect(editor).to_be_focused()
    page.keyboard.type("Dear Vera")
    page.get_by_role("button", name="Delete the file").click()
    expect(page.get_by_role("heading", name="There is no such file")).to_be_visible()
    assert not (root / "content/letter.md").exists()
    page.get_by_role("button", name="Undo").click()
    expect(editor).to_have_text("Dear Vera")
