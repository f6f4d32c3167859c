"""The calculators in Chromium, against `mfzprint odds`."""

import json
from fractions import Fraction

import pytest

from tests.kits import TABLETOP, run, write
from tests.site.sites import expect, publish

SHOWN = """() => Object.fromEntries([...document.querySelectorAll("[data-chance]")].map(
    (place) => [place.dataset.chance, place.querySelector(".exact").textContent]))"""
CASES = [
    {},
    {"defender-missing": "left"},
    {"defender-missing": "left,right,chassis"},
    {"defender-stunned": "cabin,right"},
    {"attacker-missing": "right", "attacker-stunned": "chassis"},
    {"defender-missing": "chassis", "defender-stunned": "left", "attacker-missing": "left"},
]
HOUSE_RULES = """
    on_dodge: glancing
    stunned_limb_is_target: true
    stunned_cabin_is_target: false
    dice:
      location: [miss, chassis, right, left, cabin, cabin]
      dodged_effect: [none, stun, stun, stun, stun, destroy]
    """


def from_command(root, case):
    flags = [word for flag, parts in case.items() for word in (f"--{flag}", parts)]
    answer = json.loads(run("odds", "attack", root, "--json", *flags).stdout)
    chances = {"nothing": answer.pop("nothing")}
    for who, parts in answer.items():
        own = {f"{who}.{part}.{e}": p for part, each in parts.items() for e, p in each.items()}
        chances |= own | {who: str(sum(map(Fraction, own.values())))}
    return chances


def possible(chances):
    return {name: chance for name, chance in chances.items() if chance != "0"}


def compare_attacks(page, root, site):
    page.goto((site / "tabletop-odds.html").as_uri())
    for case in CASES:
        page.get_by_role("button", name="Both intact").click()
        for flag, parts in case.items():
            who, state = flag.split("-")
            for part in parts.split(","):
                page.locator(f"[name='{who}.{part}'][value={state}]").check()
        assert possible(page.evaluate(SHOWN)) == possible(from_command(root, case)), case


def test_attack_under_the_default_rules(page, project, site):
    compare_attacks(page, project, site)
    page.get_by_role("button", name="Both intact").click()
    expect(page.locator("[data-chance=defender]")).to_have_text("22.2% 2/9")


def test_attack_under_house_rules(page, tmp_path):
    write(tmp_path, TABLETOP, {"content/tabletop/rules.yaml": HOUSE_RULES})
    compare_attacks(page, tmp_path, publish(tmp_path))


def test_draw(phone, site):
    phone.goto((site / "larp-odds.html").as_uri())
    for case in [(3, 1, 5), (2, 2, 4), (1, 4, 3), (5, 1, 4), (-2, -3, 0), (999, -999, 999)]:
        fields = dict(zip(("dodge", "accuracy", "deck"), case, strict=True))
        for name, value in fields.items():
            phone.locator(f"#{name}").fill(str(value))
        flags = [f"--{name}={value}" for name, value in fields.items()]
        answer = json.loads(run("odds", "draw", "--json", *flags).stdout)
        miss = answer["miss"]
        assert phone.evaluate(SHOWN) == {"miss": miss, "hit": str(1 - Fraction(miss))}
        for kind in ("miss", "hit"):
            assert phone.locator(f"#{kind}-cards").inner_text() == str(answer[f"{kind}_cards"])


@pytest.mark.parametrize("typed", ["", "-1", "1.5"])
def test_a_bad_number_gets_a_message_and_no_answer(page, site, typed):
    page.goto((site / "larp-odds.html").as_uri())
    page.locator("#deck").fill(typed)
    expect(page.get_by_role("alert")).to_contain_text("whole numbers")
    assert page.evaluate(SHOWN) == {"miss": "", "hit": ""}


def test_both_work_from_the_keyboard(page, site):
    page.goto((site / "larp-odds.ru.html").as_uri())
    page.get_by_role("button", name="Уворот цели: увеличить").press("Enter")
    expect(page.locator("[data-chance=miss]")).to_have_text("37,5 % 3/8")
    page.goto((site / "tabletop-odds.html").as_uri())
    arm = page.get_by_role("radiogroup", name="Defender: Left arm")
    arm.get_by_role("radio", name="Intact").press("ArrowRight")
    assert page.evaluate(SHOWN)["defender.cabin.destroy"] == "1/30"
