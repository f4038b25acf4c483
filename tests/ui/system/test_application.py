import os

import pytest

from tictactoe_qt.ui.system.application import reach_fcitx_through_ibus


@pytest.mark.parametrize(
    ("program", "session", "modules"),
    [
        ("fcitx5", {"QT_IM_MODULE": "fcitx"}, "fcitx;ibus"),
        ("fcitx5", {"QT_IM_MODULE": "fcitx5"}, "fcitx5;ibus"),
        ("fcitx5", {"QT_IM_MODULES": "wayland;fcitx"}, "wayland;fcitx;ibus"),
        ("fcitx5", {"XMODIFIERS": "@im=fcitx"}, "wayland;ibus"),
        ("fcitx5", {"XMODIFIERS": "@im=fcitx", "QT_IM_MODULE": "compose"}, None),
        ("fcitx5", {"XMODIFIERS": "@im=ibus"}, None),
        ("fcitx5", {}, None),
        ("fcitx", {"QT_IM_MODULE": "fcitx"}, None),
    ],
)
def test_fcitx_5_is_reached_through_ibus_and_any_other_choice_stands(
    monkeypatch, tmp_path, program, session, modules
):
    (tmp_path / program).touch()
    session = session | {"PATH": str(tmp_path)}
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", dict(session))
        reach_fcitx_through_ibus()
        changed = dict(os.environ.items() - session.items())
    assert changed == ({"QT_IM_MODULES": modules, "IBUS_USE_PORTAL": "1"} if modules else {})
