"""The catalogues, read as files."""

import ast
import re
import shutil
from string import Formatter
from xml.etree import ElementTree

import pytest

from tests.support.processes import ROOT
from tictactoe_qt.storage.settings import TRANSLATED
from tools import translations


def messages(language):
    for context in ElementTree.parse(translations.SOURCES / f"{language}.ts").getroot():
        for message in context.iter("message"):
            yield context.findtext("name"), message.findtext("source"), message.find("translation")


def forms(translation):
    return [form.text or "" for form in list(translation) or [translation]]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_the_catalogues_and_their_compiled_forms_are_up_to_date(tmp_path):
    """If not, run `python dev.py translations`."""
    shutil.copytree(translations.SOURCES, tmp_path, dirs_exist_ok=True)
    translations.update(tmp_path, tmp_path)
    for language in TRANSLATED:
        source, compiled = f"{language}.ts", f"{language}.qm"
        fresh = (tmp_path / source).read_text("utf-8")
        assert (translations.SOURCES / source).read_text("utf-8") == fresh
        assert (translations.COMPILED / compiled).read_bytes() == (tmp_path / compiled).read_bytes()


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_has_a_context_and_a_translation_with_its_placeholders(language):
    found = list(messages(language))
    assert len(found) > (10 if language == "en" else 500)
    for context, source, translation in found:
        assert context, source
        assert translation.get("type") is None, source
        for form in forms(translation):
            assert form.strip(), source
            assert placeholders(form) == placeholders(source), source
            assert form.count("&") == source.count("&"), source
            assert re.findall(r"\*\.\w+", form) == re.findall(r"\*\.\w+", source), source
        # A singular may say "this game" in place of the number.
        assert re.findall("%L?n", forms(translation)[-1]) == re.findall("%L?n", source), source


def test_lupdate_has_found_every_text_in_the_code():
    """It overlooks a call inside an f-string, for one."""
    places = {"tr": 0, "translate": 1, "QT_TRANSLATE_NOOP": 1}
    texts = set()
    for path in (ROOT / "tictactoe_qt").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1]
            if name in places and len(node.args) > places[name]:
                text = node.args[places[name]]
                assert not isinstance(text, ast.JoinedStr), f"{path}:{node.lineno}"
                texts |= {text.value} if isinstance(text, ast.Constant) else set()
    assert texts == {source for _, source, _ in messages("de")}


def test_each_context_has_the_name_that_lupdate_files_it_under():
    code = "".join(it.read_text("utf-8") for it in (ROOT / "tictactoe_qt").rglob("*.py"))
    pairs = re.findall(r'^(\w+) = Context\("(\w+)"\)', code, re.MULTILINE)
    assert pairs
    assert [variable for variable, name in pairs if variable != name] == []
