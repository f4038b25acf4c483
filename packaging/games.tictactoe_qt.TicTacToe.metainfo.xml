<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.tictactoe_qt.TicTacToe</id>
  <name>Tic-Tac-Toe</name>
  <summary>Neon tic-tac-toe with an unbeatable AI and a coach</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play six variants, from the classic game to Ultimate and Gomoku, against the computer or a
      friend, by mouse, keyboard or screen reader.
    </p>
    <p>
      Every game is kept. A review grades each move and explains the mistakes, and a ladder of
      opponents and a supply of puzzles train a beginner.
    </p>
  </description>
  <url type="homepage">$home_page</url>
  <launchable type="desktop-id">tictactoe-qt.desktop</launchable>
  <provides>
    <binary>tictactoe-qt</binary>
    <mediatype>text/x-tictactoe</mediatype>
    <mediatype>text/x-piskvork</mediatype>
    <mediatype>application/x-go-sgf</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2026-12-29"/>
    <release version="2.0.0" date="2026-12-25"/>
  </releases>
</component>
