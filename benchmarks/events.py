"""Seeded events of any size, written as a project folder."""

import random
from pathlib import Path

DESIGNS = 60  # skills and weapons, and the hit and the miss card
DECK = 15
SUPPLY = {"miss": 2, "hit": 1}
ICONS = ("bolt", "flame", "frost", "shield", "eye", "smoke", "net", "acid", "fist", "mind")
WEAPON_ICONS = ("knife", "crowbar", "pistol", "rifle")
FIRST = "Ada Boris Clara Denis Elena Fedor Galya Igor Kira Lev Mila Nikita Olga Pavel Rita".split()
LAST = "Amber Birch Cedar Drake Ember Flint Grove Hawk Ivory Jet Kestrel Lark Moss North".split()
KINDS = "Arc Cold Iron Quick Deep Silent Wild Bright Last Long".split()
ACTS = "bolt strike ward shout step snare sight flare grip howl".split()
PROSE = (
    "the target loses one point of dodge until your next turn and cannot move away while an ally "
    "stands within reach so choose another card or regain two hit points once a fight after a miss"
).split()


def _card(random_source, number, icons):
    pick = random_source.choice
    low = random_source.randint(1, 3)
    words = random_source.choices(PROSE, k=random_source.randint(10, 24))
    return {
        "id": f"c{number}",
        "name": f"{pick(KINDS)} {pick(ACTS)} {number}",
        "text": " ".join(words).capitalize() + ".",
        "damage": random_source.randint(1, 4),
        "distance": [low, random_source.randint(low, 3)],
        "continues": random_source.random() < 0.25,
        "icon": pick(icons),
    }


def make_event(characters, seed=1, distinct=False):
    """Each deck has 15 cards; or, if `distinct`, 100 that nobody else has and one miss card."""
    source = random.Random(seed)
    own = 100 if distinct else DECK - sum(SUPPLY.values())
    weapons = 2 * characters if distinct else 8
    skills = (own - 2) * characters if distinct else DESIGNS - len(SUPPLY) - weapons
    event = {
        "skills": [_card(source, n, ICONS) for n in range(skills)],
        "weapons": [
            _card(source, skills + n, WEAPON_ICONS) | {"prop": source.choice(["replica", "sock"])}
            for n in range(weapons)
        ],
        "characters": [],
    }
    for n in range(characters):
        if distinct:
            held = event["skills"][n::characters] + event["weapons"][n::characters]
        else:
            held = source.sample(event["skills"], own - 2) + source.sample(event["weapons"], 2)
        character = {
            "id": f"p{n}",
            "name": f"{source.choice(FIRST)} {source.choice(LAST)} {n}",
            "hp": source.randint(6, 14),
            "dodge": source.randint(1, 4),
            "accuracy": source.randint(1, 4),
            "cards": [card["id"] for card in held],
        }
        event["characters"].append(character)
    return event


def _line(entry):
    shown = {
        key: f"[{', '.join(map(str, v))}]" if isinstance(v, list) else v for key, v in entry.items()
    }
    return "- {" + ", ".join(f"{key}: {value}" for key, value in shown.items()) + "}\n"


def write_event(root, characters, seed=1, distinct=False):
    """Write a three-day LARP into a project folder, and return what was written."""
    event = make_event(characters, seed, distinct)
    folder = Path(root) / "content" / "larp"
    folder.mkdir(parents=True, exist_ok=True)
    for name, entries in event.items():
        (folder / f"{name}.yaml").write_text("".join(map(_line, entries)), "utf-8")
    event["supply"] = {"miss": 1, "hit": 0} if distinct else SUPPLY
    supply = _line(event["supply"]).removeprefix("- ")
    settings = f"name: Benchmark\ndays: 3\nspares: {{miss: 0, hit: 0}}\nsupply: {supply}"
    (folder / "event.yaml").write_text(settings, "utf-8")
    return event
