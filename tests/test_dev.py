import io
import re
import sys

import pytest

import dev
from tests.support.processes import ROOT, run
from tools import package

NEEDS = {"libnever-built.so.1": "libnever1", "sh": "dash"}


@pytest.fixture
def commands(monkeypatch):
    """What dev.py would run, on a pretend Debian."""
    commands = []
    monkeypatch.setattr(dev.subprocess, "call", lambda command, **_: commands.append(command))
    monkeypatch.setattr(dev.shutil, "which", lambda name: name in ("sh", "apt-get"))
    return commands


@pytest.mark.linux
@pytest.mark.parametrize(("user", "answer", "first_word"), [(0, "", "env"), (1000, "y\n", "sudo")])
def test_missing_packages_are_named_and_installed(
    commands, monkeypatch, capsys, user, answer, first_word
):
    monkeypatch.setattr(dev.os, "geteuid", lambda: user)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    dev.install_system_packages(NEEDS)
    assert capsys.readouterr().out.startswith("Missing system packages: libnever1\n")
    assert (commands[-1][0], commands[-1][-1]) == (first_word, "libnever1")


@pytest.mark.linux
@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_sudo_needs_a_yes(commands, monkeypatch, answer):
    monkeypatch.setattr(dev.os, "geteuid", lambda: 1000)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    with pytest.raises(SystemExit, match="Nothing was installed"):
        dev.install_system_packages(NEEDS)
    assert commands == []


@pytest.mark.linux
@pytest.mark.parametrize("task", dev.TASKS)
def test_apt_may_never_remove_a_package(commands, monkeypatch, task):
    monkeypatch.setattr(dev.os, "geteuid", lambda: 0)
    monkeypatch.setattr(dev, "is_present", lambda _: False)
    dev.install_system_packages(dev.TASKS[task][0])
    assert ["--no-remove" in command for command in commands if "update" not in command] == [True]


@pytest.mark.parametrize("task", ["test", "bench"])
@pytest.mark.parametrize("server", ["pipewire", "pipewire-pulse", "jackd", "pulseaudio", None])
def test_a_sound_server_is_installed_only_where_there_is_none(monkeypatch, capsys, task, server):
    monkeypatch.setattr(dev, "is_present", lambda need: need == server)
    packages = dev.missing_packages(dev.TASKS[task][0]).values()
    assert ("pulseaudio" in packages, "xvfb" in packages) == (server is None, True)
    assert ("is skipped" in capsys.readouterr().out) == (server not in ("pulseaudio", None))


def test_without_apt_it_says_what_is_missing(commands, monkeypatch):
    monkeypatch.setattr(dev.shutil, "which", lambda name: name == "sh")
    with pytest.raises(SystemExit, match=r"libnever-built\.so\.1$"):
        dev.install_system_packages(NEEDS)
    assert commands == []


def test_the_manual_says_python3_as_debian_has_no_python():
    pages = [ROOT / "README.md", ROOT / "dev.py", *ROOT.glob("docs/*.md")]
    command = re.compile(r"(?<![\w/])python (?:dev\.py|-m)")
    assert [page.name for page in pages if command.search(page.read_text("utf-8"))] == []


def test_no_job_of_the_release_can_fail_unseen():
    assert "continue-on-error" not in (ROOT / ".github/workflows/release.yml").read_text()


def test_the_tests_run_in_parallel():
    *_, last_step = dev.TASKS["test"][-1]
    ended = run(sys.executable, "-m", *last_step.split(), "-v", "tests/rules/test_classic.py")
    assert (ended.returncode, "via LoadGroupScheduling" in ended.stdout) == (0, True)


@pytest.mark.linux
@pytest.mark.parametrize("options", ["'--enable-shared'", "'--enable-optimizations' '--with-lto'"])
def test_a_build_says_when_its_python_is_not_optimised(options, monkeypatch, capsys):
    monkeypatch.setattr(package.sysconfig, "get_config_var", lambda _: options)
    for step in ("make_archive", "make_deb"):
        monkeypatch.setattr(package, step, str)
    package.main()
    assert ("built without" in capsys.readouterr().out) == ("optimizations" not in options)
