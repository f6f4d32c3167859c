"""Nothing that could void an event's passports happens unasked."""

import errno
import os
import shutil

import pytest

from tests.kits import LARP, Kit, diagnostics, run, write

PASSPORTS = ("--only", "larp/passports")


@pytest.fixture
def signed(tmp_path):
    """A project with both keys, whose passports are built."""
    run("keygen", write(tmp_path / "event", LARP))
    run("build", tmp_path / "event", *PASSPORTS)
    return tmp_path / "event"


@pytest.mark.parametrize("command", [("build", *PASSPORTS), ("check", *PASSPORTS), ("site",)])
def test_keys_of_two_pairs_are_an_error(signed, tmp_path, command):
    run("keygen", write(tmp_path / "other", LARP))
    shutil.copy(tmp_path / "other/keys/public.pem", signed / "keys")
    assert "does not match keys/public.pem" in run(*command, signed, status=1).stderr


@pytest.mark.parametrize("flags", [PASSPORTS, ("--character", "vera")])
def test_a_signed_kit_is_not_replaced_when_the_keys_are_lost(signed, flags):
    before = (signed / "output/larp/passports.pdf").read_bytes()
    shutil.rmtree(signed / "keys")
    said = run("build", signed, *flags, status=1).stderr
    assert "Restore the keys/ folder" in said
    assert "keygen" not in said
    assert (signed / "output/larp/passports.pdf").read_bytes() == before
    assert [found["code"] for found in diagnostics(signed, *PASSPORTS)] == ["build.key-gone"]


def test_a_new_key_replaces_a_signed_kit_only_when_told_to(signed):
    earlier = Kit(signed / "output").manifest["signed_by"]
    shutil.rmtree(signed / "keys")
    assert "signed with another key" in run("keygen", signed).stderr
    run("build", signed, *PASSPORTS, status=1)
    run("build", signed, "--only", "larp/chips")
    run("build", signed, *PASSPORTS, status=1)
    run("build", signed, *PASSPORTS, "--replace-signed")
    assert Kit(signed / "output").manifest["signed_by"] != earlier
    run("build", signed, *PASSPORTS)


def test_a_site_keeps_its_checker_when_the_keys_are_lost(signed):
    run("site", signed)
    shutil.rmtree(signed / "keys")
    assert "Restore the keys/ folder" in run("site", signed, status=1).stderr
    run("site", signed, "--replace-signed")


@pytest.mark.parametrize("files_that_fit", [0, 1])
def test_a_full_disk_leaves_no_half_of_a_key(tmp_path, monkeypatch, files_that_fit):
    room = iter(range(files_that_fit))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        assert "the disk is full" in run("keygen", write(tmp_path, LARP), status=1).stderr
    assert [path.name for path in (tmp_path / "keys").iterdir()] == [".gitignore"]
    run("keygen", tmp_path)


def test_half_a_key_from_an_earlier_failure_is_called_that(tmp_path):
    write(tmp_path, LARP, {"keys/private.pem": b""})
    assert "delete the keys/ folder" in run("keygen", tmp_path, status=1).stderr
