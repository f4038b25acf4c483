import pytest

from tictactoe_qt.storage.files.safe_files import Trouble
from tictactoe_qt.storage.settings import Preferences, Settings

GOOD = "[General]\nformat=1\nwidth=500\ntheme=high_contrast\nshow_outcomes=true\nplay_as=O\n"
VALUES = Preferences(width=500, theme="high_contrast", show_outcomes=True, play_as="O")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.ini"


def read(path, content=None):
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    troubles = []
    return Settings(path, lambda *trouble: troubles.append(trouble)), troubles


@pytest.mark.parametrize(
    "content",
    [
        GOOD.upper(),
        GOOD.replace("format=1\n", ""),
        GOOD.replace("[General]\n", ""),
        GOOD.replace("=", " = ").replace("\n", "\r\n"),
        GOOD.replace("=", ": "),
        GOOD.replace("=", " "),
        GOOD.replace("\n", "  # mine\n"),
        GOOD.replace("high_contrast", '"High Contrast"').replace("true", "Yes"),
        GOOD.replace("show_outcomes", "Show outcomes"),
        f"# Zoë's settings\n; theme=light\n// and so on\n{GOOD}ask Ben\nlater=1,2\n[".encode(
            "cp1252"
        ),
        GOOD.encode("utf-16"),
        GOOD.encode("utf-8-sig"),
    ],
)
def test_settings_as_people_type_them_are_read_and_survive_a_change(path, content):
    settings, troubles = read(path, content)
    assert (settings.values, troubles) == (VALUES, [])
    settings.update(width=600, delay_ms=0)
    assert read(path)[0].values == VALUES._replace(width=600, delay_ms=0)


@pytest.mark.parametrize(
    "line",
    [
        "motion=dark",
        "variant=chess",
        "opponent=",
        "height=-1",
        "delay_ms=½",
        "maximized=2",
        "format=one",
        "name_x=Far too long to be a name",
    ],
)
def test_a_bad_value_is_named_once_and_costs_no_other(path, line):
    settings, troubles = read(path, f"{GOOD}{line}\n")
    assert (settings.values, troubles) == (VALUES, [(Trouble.BAD_SETTINGS, line.split("=")[0])])
    settings, troubles = read(path)
    assert (settings.values, troubles) == (VALUES, [])
    assert (line in path.read_text("utf-8"), list(path.parent.iterdir())) == (True, [path])


def test_names_typed_by_hand_keep_their_case(path):
    settings, troubles = read(path, f"""{GOOD}Name X = O'Neil # me\nname_o: "B=1; #2" ; you\n""")
    assert (settings.values.names, troubles) == (("O'Neil", "B=1; #2"), [])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ("Zoë", "Jürgen")),
        ("cp1251", ("Анна", "Дмитрий")),
        ("gbk", ("小明", "杨秀英")),
        ("big5", ("小明", "林志玲")),
        ("shift_jis", ("鈴木一郎", "さくら")),
        ("utf-16-le", ("Zoë", "小明")),
    ],
)
def test_names_in_another_encoding_are_read_and_saved_as_utf_8(path, encoding, names):
    text = "{}name_x={}\nname_o={}\n".format(GOOD, *names)
    settings, troubles = read(path, text.encode(encoding))
    assert (settings.values.names, troubles) == (names, [])
    settings.update(height=2)
    assert path.read_text("utf-8") == f"{text}height=2\n"


@pytest.mark.parametrize("name", ["Zoë", "é", "赵", "Ян", "😀", "Ã©"])
def test_a_name_that_the_game_wrote_is_read_back(path, name):
    read(path)[0].update(name_x=name)
    assert read(path)[0].values.name_x == name


def test_the_notice_names_each_bad_key(launch, data):
    data.mkdir()
    (data / "settings.ini").write_text("theme=dark\nopponent=easy\nwidth=wide\n")
    play = launch()
    assert "width, theme was not understood" in play.notice()
    assert play["difficulty"].currentText() == "Easy"


def test_saving_keeps_comments_and_what_another_window_chose(path):
    first, _ = read(path, f"# mine\n{GOOD}height=1 ; tall\nlater=Kept\n")
    read(path)[0].update(delay_ms=250)
    first.update(height=2)
    assert path.read_text() == f"# mine\n{GOOD}height=2 ; tall\nlater=Kept\ndelay_ms=250\n"


@pytest.mark.parametrize(
    ("content", "trouble"),
    [
        ("Dear Ben,\nsee you soon.", Trouble.DAMAGED),
        (b"\x89PNG\r\n\0\0theme=light", Trouble.DAMAGED),
        (GOOD.replace("format=1", "Format = 2"), Trouble.NEWER),
    ],
)
def test_only_another_kind_of_file_or_a_newer_one_is_set_aside(path, content, trouble):
    settings, troubles = read(path, content)
    assert (settings.values, troubles) == (Preferences(), [(trouble, "settings.kept-1.ini")])
    assert not path.exists()
