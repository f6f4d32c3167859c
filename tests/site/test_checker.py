"""The passport checker in Chromium, at the size of a phone."""

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from mfzprint.games.larp.signing import codes, keys
from mfzprint.games.larp.signing.scanning import scan
from mfzprint.games.larp.signing.signer import Signer
from mfzprint.games.larp.signing.verify import Verifier
from mfzprint.kit.project import read_project
from tests.desk.test_signed_stats import with_stats
from tests.desk.test_signing import printed
from tests.kits import LARP, build, run, write
from tests.site.sites import ADDRESS, expect

BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"


@pytest.fixture(scope="module")
def game(project):
    return read_project(project).content["larp"]


@pytest.fixture(scope="module")
def signer(game, project):
    return keys.signer(game, project)


@pytest.fixture(scope="module")
def code(game, signer):
    return signer.sign(game.cast[0]).text


def signed(signer, body):
    return codes.to_text(body + signer.key.sign(codes.CONTEXT + body))


def altered(code, at):
    return code[:at] + BASE32[BASE32.index(code[at]) ^ 1] + code[at + 1 :]


def expect_verdict(page, reason):
    expect(page.locator("#verdict .verdict")).to_have_attribute("data-reason", reason)


def test_the_link_on_a_printed_passport_shows_what_the_paper_says(
    phone, host, project, game, signer, tmp_path
):
    role = game.cast[1]
    character = role.character
    build(project, "--only", "larp/passports", "--character", character.id, out=tmp_path)
    (link,) = scan(tmp_path / "larp/passports.pdf")
    assert link.startswith(ADDRESS)
    phone.goto(link.replace(ADDRESS, f"{host.url}station/"))
    expect(phone.get_by_role("status").get_by_role("heading")).to_have_text("Genuine code")
    expect(phone.locator("[data-claim=accuracy]")).to_be_in_viewport()
    for name in ("hp", "dodge", "accuracy", "issue"):
        expect(phone.locator(f"[data-claim={name}]")).to_have_text(str(getattr(character, name)))
    expect(phone.locator("[data-claim=group]")).to_have_text(signer.check_code(role)[:4])
    expect(phone.locator("[data-day] td")).to_have_text([str(hand.total()) for hand in role.days])


def test_genuine_altered_and_foreign_codes_in_one_tab(phone, site, game, signer, code):
    foreign = Signer(Ed25519PrivateKey.generate(), game).sign(game.cast[0]).text
    elsewhere = signed(signer, signer.claims(game.cast[0])._replace(event=b"else").pack())
    for text, reason in [
        (code, "genuine"),
        (altered(code, 25), "bad-signature"),
        (elsewhere, "other-event"),
        (foreign, "bad-signature"),
        (code.replace(":", "%3A"), "genuine"),
        ("main", "not-a-code"),
        (code[:60], "cut-short"),
        ("%E0<b>", "not-a-code"),
    ]:
        phone.goto(f"{(site / 'check.html').as_uri()}#{text}")
        expect_verdict(phone, reason)
        assert phone.locator("[data-claim=hp]").count() == (reason == "genuine")


def test_it_answers_as_the_command_does_with_a_public_key(page, site, game, signer, code):
    claims, check_code = signer.claims(game.cast[0]), signer.check_code(game.cast[0])
    body = claims.pack()
    large = claims._replace(issue=255, hp=999, cards=(200, 0, 7, 1, 1))
    texts = [signer.sign(role).text for role in game.cast]
    texts += [altered(code, at) for at in range(4, len(code))]  # the last letter has spare bits
    texts += [code[:length] for length in range(len(code))]
    texts += [code + letter * count for letter in "A70" for count in range(1, 9)]
    texts += [signed(signer, each) for each in (b"\2" + body[1:], body + b"\0", body[:-1], b"")]
    texts += [signed(signer, large.pack()), code.lower(), f" {code[:50]}\r\n {code[50:]}\t"]
    texts += [f"{ADDRESS}check.html#{code}", f"{code}.", code.replace(":", "%3a"), code[4:]]
    texts += [check_code, check_code.lower().replace("-", " "), "авсе–нкмо–ртху", "UUUU-UUUU-UUUU"]
    page.goto((site / "check.html").as_uri())
    answers = page.evaluate(
        """(texts) => {
            const { key, event } = document.getElementById("checker").dataset;
            return Promise.all(texts.map((text) => verify(text, key, event)));
        }""",
        texts,
    )
    verdicts = [Verifier(signer.key.public_key()).verify(text) for text in texts]
    assert [answer["reason"] for answer in answers] == [verdict.reason for verdict in verdicts]
    assert len({verdict.reason for verdict in verdicts}) == 6
    for answer, verdict in zip(answers, verdicts, strict=True):
        if verdict.signed:
            said = [
                answer["claims"][name] for name in ("issue", "hp", "dodge", "accuracy", "cards")
            ]
            assert said == [*verdict.signed[2:6], list(verdict.signed.cards)]


def test_the_box_takes_a_code_with_no_address(phone, site, code):
    phone.goto((site / "check.html").as_uri())
    box = phone.get_by_label("Passport code or link")
    box.fill(code)
    phone.get_by_role("button", name="Check").click()
    expect_verdict(phone, "genuine")
    box.press("Backspace")
    expect(phone.get_by_role("status")).to_be_empty()
    box.evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        code,
    )
    expect_verdict(phone, "genuine")


def test_one_address_serves_both_languages(phone, site, code):
    phone.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['de', 'ru-RU']})")
    phone.goto(f"{(site / 'check.html').as_uri()}#{code}", wait_until="commit")
    expect(phone.locator("#verdict h2")).to_have_text("Код подлинный")
    phone.get_by_role("link", name="English").click()
    expect(phone.locator("#verdict h2")).to_have_text("Genuine code")


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("crypto.subtle.importKey = async () => { throw new DOMException() }", "no-ed25519"),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "insecure"),
    ],
)
def test_a_browser_that_cannot_check_says_so(phone, site, code, script, reason):
    phone.add_init_script(script)
    phone.goto((site / "check.html").as_uri())
    expect_verdict(phone, reason)
    phone.get_by_label("Passport code or link").fill(code)
    phone.get_by_role("button", name="Check").click()
    expect_verdict(phone, reason)


def test_a_code_of_version_2_shows_its_stats_by_day(phone, tmp_path):
    run("keygen", with_stats(write(tmp_path, LARP)))
    run("site", tmp_path)
    code, _ = printed(tmp_path)
    phone.goto(f"{(tmp_path / 'output/site/check.html').as_uri()}#{code}")
    expect_verdict(phone, "genuine")
    expect(phone.locator("[data-stat] th")).to_have_text(["Mana, by day", "Dodge, by day"])
    expect(phone.locator("[data-stat] td")).to_have_text(["8 / -3 / 8", "3 / 5 / 3"])
    expect(phone.locator("[data-more]")).to_have_count(0)
    game = read_project(tmp_path).content["larp"]
    signer = keys.signer(game, tmp_path)
    partial = signed(signer, signer.claims(game.cast[0])._replace(has_more=True).pack())
    phone.goto(f"{(tmp_path / 'output/site/check.html').as_uri()}#{partial}")
    expect(phone.locator("[data-more]")).to_contain_text("more stats")
    expect(phone.locator("[data-day] td")).to_have_text(["2", "3", "2"])
