"""Text stays text, all the way to the PDF."""

import csv
import io
import json
import unicodedata

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from hypothesis import given, settings
from hypothesis import strategies as st

from mfzprint.core.text import Span, parse_markup
from tests.kits import Kit, build, diagnostics, run, write

TRICKY = [
    "<b>x</b> & <target>",
    "{{ 7*7 }} {% if %} {x}",
    "\"a\" 'b' C:\\new\\n &amp; %s",
    "7*7 * 2",
]


def game(root, texts, name="Bolt", more=None):
    table = io.StringIO()
    csv.writer(table).writerows(
        [["id", "name", "text"], *([f"s{n}", name, t] for n, t in enumerate(texts))]
    )
    holder = {"name": "Vera", "hp": 1, "dodge": 1, "accuracy": 1}
    holder["cards"] = [f"s{n}" for n in range(len(texts))]
    files = {
        "content/larp/skills.csv": table.getvalue().encode("utf-8-sig"),
        "content/larp/characters.yaml": json.dumps([holder]),
    }
    return write(root, files, more or {})


def card(kit, number=0):
    return kit.piece_text("larp/cards", kit.pieces("larp/cards", ref=f"s{number}")[0])


def test_signs_print_as_typed(tmp_path):
    kit = build(game(tmp_path, TRICKY), "--only", "larp/cards")
    for number, text in enumerate(TRICKY):
        assert text in card(kit, number)


def test_markup_works_in_a_cards_text_alone(tmp_path):
    kit = build(game(tmp_path, ["**big** *thin* [icon:hp] end"], "*1* <2>"), "--only", "larp/cards")
    assert "big thin end" in card(kit)
    assert "*1* <2>" in card(kit)


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("a **b** *c*", [Span("a "), Span("b", bold=True), Span(" "), Span("c", italic=True)]),
        ("***a***", [Span("a", True, True)]),
        ("**a *b* c**", [Span("a ", True), Span("b", True, True), Span(" c", True)]),
        ("2[icon:hp]", [Span("2"), Span("hp", icon=True)]),
        *(
            (text, [Span(text)])
            for text in ("2*3*4", "a * b * c", "**a", "a*\n*b", "****a****", "[icon:]")
        ),
    ],
)
def test_markup(text, spans):
    assert list(parse_markup(text).spans) == spans


@given(st.text("*ab (\n[]:"))
def test_markup_takes_away_nothing_but_stars(text):
    assert str(parse_markup(text)).replace("*", "") == text.replace("*", "")


def font_with(letter):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0)), pen.lineTo((0, 700)), pen.lineTo((700, 0)), pen.closePath()
    glyph, font = pen.glyph(), FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "one"])
    font.setupCharacterMap({ord(letter): "one"})
    font.setupGlyf({".notdef": glyph, "one": glyph})
    font.setupHorizontalMetrics({".notdef": (800, 0), "one": (800, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "One", "styleName": "Regular", "psName": "One"})
    font.setupOS2(fsType=0)
    font.setupPost()
    data = io.BytesIO()
    font.save(data)
    return data.getvalue()


def test_fonts_fall_back_by_character(tmp_path):
    (found,) = diagnostics(game(tmp_path, ["a雷b"]), "--only", "larp/cards")
    assert (found["code"], found["line"], found["column"]) == ("layout.glyph", 2, 3)
    fonts = {"content/a.ttf": font_with("電"), "content/b.ttf": font_with("雷")}
    game(tmp_path, ["a雷b電c"], more={**fonts, "content/game.yaml": "fonts: [a.ttf, b.ttf]"})
    assert "a雷b電c" in card(build(tmp_path, "--only", "larp/cards")).replace(" ", "")


def visible(text):
    """Without what layout may change: spacing, hyphens and the stars of markup."""
    kept = (c for c in unicodedata.normalize("NFC", text) if unicodedata.category(c) != "Cf")
    return "".join(c for c in kept if not c.isspace() and c not in "*-‑")


COMMON = st.text(
    st.characters(min_codepoint=32, max_codepoint=126) | st.sampled_from("ёЯй«»—é\n"), max_size=40
)


@settings(max_examples=20)
@given(st.lists(COMMON, max_size=4), COMMON | st.text(st.characters(codec="utf-8"), max_size=6))
def test_any_text_reaches_the_pdf_or_is_refused_by_name(tmp_path_factory, common, rare):
    texts = [f"a{text}z" for text in (*common, rare)]
    root = game(tmp_path_factory.mktemp("text"), texts)
    result = run("build", root, "--only", "larp/cards", status=None)
    if result.exit_code:
        assert f"skills.csv:{len(texts) + 1}:3: error: " in result.stderr
    else:
        kit = Kit(root / "output")
        for number, text in enumerate(texts):
            assert visible(text) in visible(card(kit, number))
