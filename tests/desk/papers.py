"""A masters' desk that knows only what it is handed: the PDFs, and their lists."""

import re

from tests.kits import Kit, build, run

REGISTER, AMENDMENT = "larp/register", "larp/register-amendment"
CAST, SKILLS = "content/larp/characters.yaml", "content/larp/skills.yaml"
CHECK_CODE = re.compile(r"\b\w{4}-\w{4}-\w{4}\b")


def reprint(root, *flags, command="reprint"):
    """The run's own folder under output/, and its result."""
    before = set((root / "output").glob("reprint-*"))
    result = run(command, root, *flags)
    [folder] = set((root / "output").glob("reprint-*")) - before
    return Kit(folder), result


def print_kit(root, *flags):
    kit = build(root, *flags)
    run("printed", root)
    return kit


def print_changes(root, *flags):
    kit, _ = reprint(root, *flags)
    run("printed", root)
    return kit


def owners(kit):
    return {n: {piece["owner"] for piece in kit.pieces(n)} for n in kit.files if kit.pieces(n)}


class Desk:
    """`pieces` are in people's hands, and `codes` are those that the register takes as valid."""

    def __init__(self, kit):
        self.pieces, self.pages, self.codes = {}, {}, {}
        self.take(kit)

    def take(self, kit):
        changes, returned = kit.manifest.get("changes", ()), set()
        for change in changes:
            name = change["path"].removesuffix(".pdf")
            returned |= {self.pieces.pop((name, i)) for i in change["take_back"] if i}
        self.pieces |= kit.hashes()
        for change in changes:
            name, listed = change["path"].removesuffix(".pdf"), kit.manifest["inventory"]
            for identity in (i for i in change["hand_out"] if i and (name, i) not in kit.hashes()):
                self.pieces[name, identity] = listed[change["path"]][identity]
                assert self.pieces[name, identity] in returned, "neither printed nor passed on"
        for name, file in kit.files.items():
            if "hash" in file and name != REGISTER:
                self.pages[name] = file["hash"]
        if REGISTER in kit.files:
            self.codes = _by_character(kit.text(REGISTER))
        if AMENDMENT in kit.files:
            struck, _, rows = re.split("(?i)(new and changed|$)", kit.text(AMENDMENT), maxsplit=1)
            for character, code in _by_character(struck).items():
                assert self.codes.pop(character) == code
            self.codes |= _by_character(rows)

    def holds(self):
        return self.pieces, self.pages, self.codes


def _by_character(text):
    return {code[:4]: code for code in CHECK_CODE.findall(text)}
