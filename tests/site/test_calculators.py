"""The calculators in each browser, against `mfzprint odds`."""

import json
from fractions import Fraction
from functools import cache

import pytest

from tests.kits import TABLETOP, run, write
from tests.site.sites import publish
from tests.site.tabs import ARROW_RIGHT, DESKTOP, ENTER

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


@cache
def command(*words):
    return run("odds", *words, "--json").stdout


def from_command(root, case):
    flags = [word for flag, parts in case.items() for word in (f"--{flag}", parts)]
    answer = json.loads(command("attack", root, *flags))
    chances = {"nothing": answer.pop("nothing")}
    for who, parts in answer.items():
        own = {f"{who}.{part}.{e}": p for part, each in parts.items() for e, p in each.items()}
        chances |= own | {who: str(sum(map(Fraction, own.values())))}
    return chances


def possible(chances):
    return {name: chance for name, chance in chances.items() if chance != "0"}


def compare_attacks(tab, root, site):
    tab.open((site / "tabletop-odds.html").as_uri())
    for case in CASES:
        tab.click("[type=reset]")
        for flag, parts in case.items():
            who, state = flag.split("-")
            for part in parts.split(","):
                tab.click(f"[name='{who}.{part}'][value={state}]")
        assert possible(tab.run(SHOWN)) == possible(from_command(root, case)), case


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    rules = {"content/tabletop/rules.yaml": HOUSE_RULES}
    root = write(tmp_path_factory.mktemp("house"), TABLETOP, rules)
    return root, publish(root)


def test_attack_under_the_default_rules(tab, project, site):
    compare_attacks(tab, project, site)
    tab.click("[type=reset]")
    tab.expect("[data-chance=defender]", "22.2% 2/9")


def test_attack_under_house_rules(tab, house):
    tab.resize(*DESKTOP)
    compare_attacks(tab, *house)


def test_draw(tab, site):
    tab.open((site / "larp-odds.html").as_uri())
    for case in [(3, 1, 5), (2, 2, 4), (1, 4, 3), (5, 1, 4), (-2, -3, 1), (999, -999, 999)]:
        fields = dict(zip(("dodge", "accuracy", "deck"), case, strict=True))
        for name, value in fields.items():
            tab.fill(f"#{name}", str(value))
        flags = [f"--{name}={value}" for name, value in fields.items()]
        answer = json.loads(command("draw", *flags))
        miss = answer["miss"]
        assert tab.run(SHOWN) == {"miss": miss, "hit": str(1 - Fraction(miss))}
        for kind in ("miss", "hit"):
            assert tab.texts(f"#{kind}-cards") == [str(answer[f"{kind}_cards"])]


def test_a_bad_number_gets_a_message_and_no_answer(tab, site):
    tab.open((site / "larp-odds.html").as_uri())
    for typed in ("", "-1", "1.5"):
        tab.fill("#deck", "4")
        assert not tab.is_visible("#invalid")
        tab.fill("#deck", typed)
        tab.expect_visible("[role=alert] #invalid")
        assert "whole numbers" in tab.texts("#invalid")[0]
        assert tab.run(SHOWN) == {"miss": "", "hit": ""}


def test_both_work_from_the_keyboard(tab, site):
    tab.open((site / "larp-odds.ru.html").as_uri())
    tab.type("button[aria-label^='Уворот цели: увеличить']", ENTER)
    tab.expect("[data-chance=miss]", "37,5 % 3/8")
    tab.open((site / "tabletop-odds.html").as_uri())
    tab.type("[role=radiogroup][aria-label='Defender: Left arm'] :checked", ARROW_RIGHT)
    assert tab.run(SHOWN)["defender.cabin.destroy"] == "1/30"


@pytest.mark.parametrize(
    ("name", "words"),
    [("larp-odds.html", "heavily wounded"), ("larp-odds.ru.html", "тяжело ранен")],
)
def test_a_target_with_no_cards_is_heavily_wounded(tab, site, name, words):
    tab.open((site / name).as_uri())
    tab.fill("#deck", "0")
    tab.expect_visible("[role=alert] #wounded")
    assert words in tab.texts("#wounded")[0]
    assert tab.run(SHOWN) == {"miss": "", "hit": ""}
    assert not tab.is_visible("#invalid")
    tab.click("[data-field=deck][value='1']")
    tab.expect("[data-chance=miss] .exact", "2/3")
    assert not tab.is_visible("#wounded")
