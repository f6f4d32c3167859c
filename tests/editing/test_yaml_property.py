"""Any edit of a YAML list changes those values and nothing else, as PyYAML reads it."""

import json
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from mfzprint.core import yaml_loader
from mfzprint.reading import recent, yaml_file
from tests.editing.edits import ROWS, edited, edits
from tests.editing.lists import Listed, project_with

RUSSIAN = {"name": "Название", "text": "Текст", "quantity": "Количество", "owner": "У кого"}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16"]


def written(row, number, style, is_russian, by_id):
    """One row's lines, with comments wherever this style has room for them."""
    values = {key: text for key, text in row.items() if key != "name.ru"}
    if "name.ru" in row:
        values["name"] = {"en": row["name"], "ru": row["name.ru"]}
    if "owner" in row:
        values["owner"] = row["owner"].split(", ")
    values = {RUSSIAN.get(key, key) if is_russian else key: each for key, each in values.items()}
    whole = {f"r{number}": values} if by_id else [values]
    head = f"r{number}: " if by_id else "- "
    if style == "json":
        lines = json.dumps(values, ensure_ascii=False, indent=4).splitlines()
        return (
            head + "\n  ".join([lines[0], *(f"{each}  # in {number}" for each in lines[1:])]) + "\n"
        )
    if style == "remarked":
        pairs = (f"{key}: {json.dumps(each, ensure_ascii=False)}" for key, each in values.items())
        return head + "\n  " * by_id + "  ".join(f"{each}   # in {number}\n" for each in pairs)
    if style == "flow":
        line = yaml.dump(
            values, default_flow_style=True, allow_unicode=True, sort_keys=False, width=999
        )
        return head + line.strip().replace("\n", "\n  ") + f"  # in {number}\n"
    quotes = {"block": None, "literal": "|", "folded": ">"}[style]

    class Dumper(yaml.SafeDumper):
        def represent_str(self, text):
            is_key = text in (*values, "en", "ru", f"r{number}")
            return self.represent_scalar("tag:yaml.org,2002:str", text, None if is_key else quotes)

    Dumper.add_representer(str, Dumper.represent_str)
    return yaml.dump(whole, Dumper=Dumper, allow_unicode=True, sort_keys=False)


def as_pyyaml_reads(data):
    document = yaml.load(data, yaml.BaseLoader) or []
    keys = {russian: key for key, russian in RUSSIAN.items()}
    rows = []
    for entry in document.values() if isinstance(document, dict) else document:
        row = {keys.get(key, key): value for key, value in entry.items()}
        if isinstance(name := row.get("name"), dict):
            row |= {"name": name.get("en", ""), "name.ru": name.get("ru", "")}
        if isinstance(row.get("owner"), list):
            row["owner"] = ", ".join(row["owner"])
        rows.append({key: text.strip() for key, text in row.items() if text.strip()})
    return rows


@pytest.mark.parametrize("loader", [yaml_loader.C_LOADER, None])
@settings(max_examples=100)
@given(rows=ROWS, data=st.data())
def test_an_edit_changes_only_its_values(tmp_path_factory, loader, rows, data):
    draw = data.draw
    is_russian, by_id, has_last_end = (draw(st.booleans()) for _ in range(3))
    styles = st.sampled_from(["block", "flow", "remarked", "json", "literal", "folded"])
    line_end, encoding = draw(st.sampled_from(["\n", "\r\n"])), draw(st.sampled_from(ENCODINGS))
    texts = [written(row, n, draw(styles), is_russian, by_id) for n, row in enumerate(rows)]
    text = "".join(f"# above {n}\n{each}\n" for n, each in enumerate(texts))
    text = text if has_last_end else text.rstrip("\n")
    folder = tmp_path_factory.mktemp("yaml")
    path = project_with(folder, "sets/things.yaml", text.replace("\n", line_end).encode(encoding))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(yaml_loader, "C_LOADER", loader)
        patch.setattr(yaml_file, "_recent", recent.Recent())
        things, untouched, present = (
            Listed(folder, "sets/things"),
            dict(enumerate(texts)),
            [*range(len(rows))],
        )
        for _ in range(3):
            changes, removed = draw(edits(len(rows)))
            things.edit(*changes, remove=removed)
            rows = edited(rows, changes, removed)
            for index in {*removed, *(row for row, _, _ in changes)} & {*range(len(present))}:
                untouched.pop(present[index], None)
            present = [each for index, each in enumerate(present) if index not in removed]
            assert as_pyyaml_reads(path.read_bytes()) == rows
            assert [{k: v for k, v in row.items() if k != "id"} for row in things.rows] == rows

    saved = path.read_bytes()
    after = saved.decode(encoding)
    assert after.encode(encoding) == saved
    assert len(set(re.findall(r"\r?\n", after))) < 2
    for each in untouched.values():
        assert each.rstrip("\n").replace("\n", line_end) in after
    for number in range(len(texts)):
        assert f"# above {number}" in after
        if number in present:
            assert after.count(f"# in {number}") == text.count(f"# in {number}")
