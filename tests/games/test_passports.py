import math

import pypdfium2
import pypdfium2.raw as raw
import pytest

import mfzprint
from mfzprint.core.packages import STARTER
from tests.kits import LARP, MM, build, write

PASSPORTS = "larp/passports"


def fold(width, height):
    """Follow the manual with a sheet of paper, and give each page's panel and which way is up.

    Folded in half the long way, print outward, the lower half faces you and the upper hangs
    behind it, upside down. The cut opens into a box, and the leaves then stand in a ring: pages
    go left to right along the front, round the end, and back along the other side. The last panel
    of the front is the cover.
    """
    front = [(column, 1, 0) for column in range(4)]
    behind = [(column, 0, 180) for column in reversed(range(4))]
    ring = front + behind
    return [
        ((c * width / 4, r * height / 2, width / 4, height / 2), up)
        for c, r, up in ring[3:] + ring[:3]
    ]


def read_booklet(kit, piece):
    """The text of pages 1 to 8, once every letter on each is seen to be upright."""
    number, (_, _, width, height) = piece["front"]["page"], piece["front"]["box_mm"]
    letters = kit.pdf(PASSPORTS)[number - 1].get_textpage()
    pages = []
    for (x, y, w, h), up in fold(width, height):
        x, y, w, h = x + 4, y + 4, w - 8, h - 8
        for index in range(letters.count_chars()):
            left, _, right, top = letters.get_charbox(index)
            if right > left and x < left / MM < x + w and y < height - top / MM < y + h:
                angle = math.degrees(raw.FPDFText_GetCharAngle(letters, index))
                assert raw.FPDFText_IsGenerated(letters, index) or round(angle) % 360 == up
        turned = pypdfium2.PdfDocument((kit.folder / f"{PASSPORTS}.pdf").read_bytes())[number - 1]
        turned.set_rotation(up)
        edges = (mm * MM for mm in (x, height - y - h, x + w, height - y))
        pages.append(" ".join(turned.get_textpage().get_text_bounded(*edges).split()))
    return pages


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_the_folded_passport_reads_in_order_and_upright(paper, starter):
    kit = starter(paper=paper, only=PASSPORTS)
    [piece] = kit.pieces(PASSPORTS, owner="vera")
    cover, stats, counts, first, second, third, notes, back = read_booklet(kit, piece)
    assert all(words in cover for words in ("Station Nine", "Vera Stal", "SIGNATURE OR STAMP"))
    assert "3 DODGE 2 ACCURACY 10 HIT POINTS" in stats
    assert "10 9 8 7 6 5 4 3 2 1" in stats
    assert "3 DAY 1 4 DAY 2 4 DAY 3" in counts
    assert first.startswith(
        "Day 1 Friday Knife Weapon 1 1† Arc bolt Skill 2 1–3† Brace Skill CHANGES"
    )
    assert second.startswith("Day 2 Saturday")
    assert ("Regeneration" in third, "Pistol" in third, "Arc bolt" in third) == (True, True, False)
    assert notes.startswith("Notes")
    assert back.startswith("A turn")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_nothing_that_an_opponent_sees_names_a_card(language, starter):
    kit = starter(lang=language)
    for role in mfzprint.load(STARTER).content["larp"].cast:
        pages = read_booklet(kit, kit.pieces(PASSPORTS, owner=role.character.id)[0])
        shown, secret = " ".join([*pages[:3], pages[7]]).casefold(), " ".join(pages[3:7]).casefold()
        for card in role.deck:
            assert card.name.pick(language).casefold() in secret
            assert card.name.pick(language).casefold() not in shown


def test_the_manifest_gives_the_folds_and_leaves_the_cut_out(starter):
    lines = [fold["line_mm"] for fold in starter().files[PASSPORTS]["folds"] if fold["page"] == 1]
    upright = [[x, 0, x, 210] for x in (74.25, 148.5, 222.75)]
    assert lines == [*upright, [0, 105, 74.25, 105], [222.75, 105, 297, 105]]


def test_more_days_than_fit_add_a_sheet(tmp_path):
    dates = [f"2027-06-{day}" for day in range(11, 18)]
    kit = build(
        write(tmp_path, LARP, {"content/larp/event.yaml": f"days: {dates}"}),
        "--only",
        PASSPORTS,
        "--lang",
        "ru",
    )
    first, second = (read_booklet(kit, piece) for piece in kit.pieces(PASSPORTS, owner="vera"))
    days = [page.split()[:4] for page in first[3:7] + second[1:4]]
    assert days == [["День", str(n), str(10 + n), "июня"] for n in range(1, 8)]
    assert "Vera Stal" in second[0]


@pytest.mark.parametrize(("count", "pages"), [(10, 1), (11, 1), (22, 1), (80, 3)])
def test_a_full_day_keeps_to_one_page_while_it_can_and_loses_no_card(count, pages, tmp_path):
    names, stats = [f"Skill {n}x" for n in range(count)], "hp: 500, dodge: 1, accuracy: 1"
    files = {
        "content/larp/event.yaml": "",
        "content/larp/skills.yaml": "\n".join(f"- name: {name}" for name in names),
        "content/larp/characters.yaml": f"- {{name: Ann, {stats}, cards: {names}}}",
    }
    kit = build(write(tmp_path, files), "--only", PASSPORTS)
    days = [
        page for page in read_booklet(kit, kit.pieces(PASSPORTS)[0]) if page.startswith("Day 1")
    ]
    assert len(days) == pages
    assert all(name in " ".join(days) for name in names)


def test_listed_custom_fields_are_printed_on_a_secret_page(starter):
    pages = read_booklet(starter(), starter().pieces(PASSPORTS, owner="hedgehog")[0])
    assert [n for n, page in enumerate(pages, 1) if "MEDICAL NOTE Asthma" in page] == [7]


def test_a_blank_passport_has_every_page_and_no_name(starter):
    [blank] = starter().pieces(PASSPORTS, owner=None)
    pages = read_booklet(starter(), blank)
    assert "NAME" in pages[0]
    assert "DODGE ACCURACY HIT POINTS" in pages[1]
    assert pages[5].startswith("Day 3 Sunday CHANGES")


def test_a_tick_box_from_a_form_is_printed_as_a_word(tmp_path):
    extra = "{medic: ☑\ufe0f, cook: ☐}"
    cast = f"- {{name: A, hp: 1, dodge: 1, accuracy: 1, cards: [bolt], extra: {extra}}}"
    files = {
        "content/larp/characters.yaml": cast,
        "content/larp/event.yaml": "extra: [medic, cook]",
    }
    kit = build(write(tmp_path, LARP, files), "--only", PASSPORTS, "--lang", "ru")
    assert "MEDIC да COOK нет" in read_booklet(kit, kit.pieces(PASSPORTS)[0])[4]
