<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-tictactoe">
    <comment>Tic-Tac-Toe game</comment>
    <comment xml:lang="de">Tic-Tac-Toe-Spiel</comment>
    <comment xml:lang="es">Partida de tres en raya</comment>
    <comment xml:lang="zh_CN">井字棋棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tictactoe-qt"/>
    <glob pattern="*.ttt"/>
  </mime-type>
</mime-info>
