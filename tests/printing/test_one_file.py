import pypdf
import pytest

from tests.kits import build, run, write


@pytest.mark.parametrize("sides", ["duplex-short", "fold"])
def test_one_file_holds_every_page_and_no_sheet_is_shared(both, sides):
    parts = build(both, "--sides", sides, out=both / "parts")
    kit = build(both, "--sides", sides, "--one-file")
    assert [path.name for path in kit.folder.rglob("*.pdf")] == ["kit.pdf"]
    padding = [""] * (sides != "fold")
    cover = kit.text("kit", 1)
    expected, starts = [cover, *padding], []
    for name, file in parts.files.items():
        starts.append(len(expected) + 1)
        for page in range(1, file["pages"] + 1):
            expected += [parts.text(name, page), *(padding if file["sides"] == "single" else [])]
        pages = f"{starts[-1]}–{len(expected)}" if len(expected) > starts[-1] else starts[-1]
        assert f"{name}.pdf {pages} {file['sheets']} " in cover
    printed = [kit.text("kit", n + 1) for n in range(len(kit.pdf("kit")))]
    assert [text.replace(" ", "") for text in printed] == [t.replace(" ", "") for t in expected]
    assert ("short edge" if padding else "on one side") in cover
    assert "A4" in cover
    assert "63 × 88 mm" in cover

    reader = pypdf.PdfReader(kit.folder / "kit.pdf")
    assert {reader.get_destination_page_number(mark) + 1 for mark in reader.outline} >= {1, *starts}

    pieces = {piece["id"]: piece for piece in kit.pieces("kit")}
    assert len(pieces) == len(kit.pieces("kit")) == len(parts.hashes())
    for name in parts.files:
        for piece in parts.pieces(name)[-1:]:
            joined = pieces[f"{name}:{piece['id']}"]
            assert kit.piece_text("kit", joined) == parts.piece_text(name, piece)
            if piece["back"]:
                assert joined["back"]["page"] == joined["front"]["page"] + len(padding)
    folded = {fold["page"] for fold in kit.files["kit"]["folds"]}
    assert folded >= {piece["front"]["page"] for piece in kit.pieces("kit", kind="passport")}


def test_the_home_printers_settings_stay_at_home(larp):
    settings = "print: {back_offset: [2, 2], manual_duplex: same-order}"
    kit = build(write(larp, {"content/game.yaml": settings}), "--only", "larp/cards", "--one-file")
    piece = kit.pieces("kit")[0]
    assert piece["back"] == {"page": 4, "box_mm": [136.5, 16.5, 63, 88], "turn": 0}
    result = run("build", larp, "--one-file", "--manual-duplex", "same-order", status=2)
    assert "--manual-duplex" in result.stderr
