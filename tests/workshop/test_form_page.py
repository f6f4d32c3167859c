"""Clicking a piece and editing it, in Chromium."""

import re

from playwright.sync_api import expect

from mfzprint.core.packages import STARTER
from mfzprint.workshop import server
from tests.preview.asking import CHARACTERS, SKILLS, eventually
from tests.workshop.test_form import png


def open_bolt(page, address):
    page.goto(f"{address}?document=larp/cards")
    page.get_by_role("button", name="Change Arc bolt").first.click()
    return page.get_by_role("complementary", name="Form")


def holds(path, text):
    eventually(lambda: text in path.read_text("utf-8"))


def test_a_card_follows_its_form_and_only_that_value_is_written(page, serve, root):
    before = (root / SKILLS).read_text()
    form = open_bolt(page, serve(root))
    form.get_by_label("Name").press("End")
    form.get_by_label("Name").press_sequentially(" of doom")
    expect(form.locator(".live img")).to_have_attribute("alt", re.compile("Arc bolt of doom"))
    assert (root / SKILLS).read_text() == before.replace("Arc bolt", "Arc bolt of doom")

    form.get_by_label("Damage").fill("much")
    expect(form.get_by_label("Damage")).to_have_accessible_description(re.compile('"much"'))
    page.get_by_role("button", name="Undo").click()
    expect(form.get_by_label("Damage")).to_have_value("2")
    page.keyboard.press("Control+z")
    expect(form.get_by_label("Name")).to_have_value("Arc bolt")
    assert (root / SKILLS).read_text() == before

    form.press("Escape")
    expect(form).to_be_hidden()
    expect(page.get_by_role("button", name="Change Arc bolt").first).to_be_focused()


def test_icons_pictures_cards_colours_and_the_look_are_chosen_by_eye(page, serve, root):
    address = serve(root)
    form = open_bolt(page, address)
    form.get_by_role("button", name="Icon Choose").click()
    page.keyboard.type("волк")
    page.get_by_role("dialog").get_by_role("button", name="wolf").click()
    holds(root / SKILLS, "icon: wolf")

    form.get_by_role("button", name="Picture Choose").click()
    file = {"name": "flash.png", "mimeType": "image/png", "buffer": png("red")}
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)
    holds(root / SKILLS, "image: art/flash.png")
    expect(form.locator("[data-control=picture] img")).to_be_visible()

    form.get_by_role("radio", name="Characters").check()
    form.get_by_label("Cards", exact=True).select_option(label="Regeneration")
    holds(root / CHARACTERS, "cards: [knife, bolt, regen]")
    form.get_by_role("button", name="Remove: Knife").click()
    holds(root / CHARACTERS, "cards: [bolt, regen]")

    page.goto(f"{address}?edit=tabletop/squads&row=0")
    form.get_by_role("button", name="green").click()
    expect(form.get_by_role("button", name="green")).to_have_attribute("aria-pressed", "true")
    holds(root / "content/tabletop/squads.yaml", "colour: green")

    page.get_by_role("link", name="Look").click()
    page.get_by_text("Noir", exact=True).click()
    expect(page.get_by_role("radio", name="Noir")).to_be_checked()
    assert "look: noir" in (root / "content/game.yaml").read_text()


def test_a_problem_leads_to_its_field(page, serve, root):
    (root / SKILLS).write_text((root / SKILLS).read_text().replace("damage: 2", "damage: much"))
    page.goto(serve(root))
    page.get_by_role("region", name="Problems").get_by_role("link", name="Show").click()
    expect(page.get_by_label("Damage")).to_be_focused()
    page.get_by_label("Damage").fill("3")
    expect(page.locator("#status")).to_have_text("No problems")


def test_the_sample_is_left_alone_and_gives_way_to_a_project_of_ones_own(page, tmp_path):
    with server.serving(server.listen(0), tmp_path, {}, "en", STARTER) as address:
        before = (STARTER / SKILLS).read_bytes()
        page.goto(f"{address}?edit=larp/skills&row=0")
        page.get_by_label("Damage").fill("9")
        expect(page.get_by_role("alert")).to_contain_text("only a sample")
        assert (STARTER / SKILLS).read_bytes() == before

        page.get_by_role("link", name="Start my own here").click()
        page.get_by_role("button", name="A fantasy event").click()
        page.keyboard.type("Harvest Moon\n")
        expect(page.locator("#project")).to_have_text("Harvest Moon")
        expect(page.get_by_role("link", name="Monsters")).to_be_visible()
        assert (tmp_path / CHARACTERS).is_file()
