def test_trouble_with_a_file_outlasts_other_games_until_it_is_dismissed(launch, data):
    data.mkdir()
    (data / "games.sqlite").write_text("not a database" * 99)
    play = launch()
    trouble = "A saved file was damaged. It is kept as games.kept-1.sqlite."
    play.paste("a1 a1")
    assert play.notice() == f"{trouble}\nNothing was pasted (line 1: a1 is already taken)."
    play.click("new_game")
    assert play.notice() == trouble
    play.click("dismiss_notice")
    assert play.notice() == ""
