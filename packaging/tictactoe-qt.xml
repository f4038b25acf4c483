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
  <!-- The system knows SGF. A low weight lets another program's claim to *.psq win. -->
  <mime-type type="text/x-piskvork">
    <comment>Piskvork game</comment>
    <comment xml:lang="de">Piskvork-Spiel</comment>
    <comment xml:lang="es">Partida de Piskvork</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq" weight="40"/>
  </mime-type>
</mime-info>
