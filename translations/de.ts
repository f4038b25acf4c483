<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Tic-Tac-Toe {version}</source>
        <translation>Tic-Tac-Toe {version}</translation>
    </message>
    <message>
        <source>Qt {version} and PySide6</source>
        <translation>Qt {version} und PySide6</translation>
    </message>
    <message>
        <source>This game is free software under the MIT licence.</source>
        <translation>Dieses Spiel ist freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Copyright The Qt Company Ltd. and other contributors. They are used under the GNU Lesser General Public License, version 3, and you may replace them with your own build. The licence comes with the packaged game, and the source is at download.qt.io.</source>
        <translation>Copyright The Qt Company Ltd. und weitere Mitwirkende. Sie werden unter der GNU Lesser General Public License, Version 3, verwendet, und du darfst sie durch einen eigenen Build ersetzen. Die Lizenz liegt dem Spielpaket bei, den Quelltext gibt es unter download.qt.io.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über das Spiel</translation>
    </message>
</context>
<context>
    <name>AccuracyTile</name>
    <message>
        <source>Play a few games, and watch your accuracy grow.</source>
        <translation>Spiel ein paar Spiele und sieh zu, wie deine Genauigkeit wächst.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message numerus="yes">
        <source>Last %n games</source>
        <translation>
            <numerusform>Letztes Spiel</numerusform>
            <numerusform>Letzte %n Spiele</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisBoard</name>
    <message>
        <source>Best moves and chances by {engine}</source>
        <translation>Beste Züge und Chancen laut {engine}</translation>
    </message>
    <message>
        <source>{x} (X) against {o} (O)</source>
        <translation>{x} (X) gegen {o} (O)</translation>
    </message>
    <message>
        <source>Variation deleted</source>
        <translation>Variante gelöscht</translation>
    </message>
    <message>
        <source>This is now the main line</source>
        <translation>Das ist jetzt die Hauptvariante</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Also tried here: {moves}</source>
        <translation>Hier auch versucht: {moves}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>{mark} to move</source>
        <translation>{mark} ist am Zug</translation>
    </message>
</context>
<context>
    <name>AnalysisMenu</name>
    <message>
        <source>&amp;Empty Board</source>
        <translation>L&amp;eeres Brett</translation>
    </message>
    <message>
        <source>&amp;Set Up Position</source>
        <translation>&amp;Stellung aufbauen</translation>
    </message>
    <message>
        <source>Show &amp;Best Moves</source>
        <translation>&amp;Beste Züge zeigen</translation>
    </message>
    <message>
        <source>Whose &amp;Opinion</source>
        <translation>&amp;Wessen Urteil</translation>
    </message>
    <message>
        <source>Write a &amp;Comment</source>
        <translation>&amp;Kommentar schreiben</translation>
    </message>
    <message>
        <source>Next &amp;Variation</source>
        <translation>Nächste &amp;Variante</translation>
    </message>
    <message>
        <source>&amp;Delete Variation</source>
        <translation>Variante &amp;löschen</translation>
    </message>
    <message>
        <source>Make &amp;Main Line</source>
        <translation>Zur &amp;Hauptvariante machen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>The Built-in Engine</source>
        <translation>Die eingebaute Engine</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>Undid {moves}</source>
        <translation>Zurückgenommen: {moves}</translation>
    </message>
    <message>
        <source>Another game is on the board</source>
        <translation>Auf dem Brett liegt ein anderes Spiel</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>Puzzle length</source>
        <translation>Rätsellänge</translation>
    </message>
</context>
<context>
    <name>BestLines</name>
    <message>
        <source>Best moves</source>
        <translation>Beste Züge</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Die Partie ist zu Ende</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>CardActions</name>
    <message>
        <source>Play as {mark}</source>
        <translation>Mit {mark} spielen</translation>
    </message>
    <message>
        <source>Win in {turns}</source>
        <translation>Sieg in {turns}</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Jede Länge</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Who Is Playing…</source>
        <translation>&amp;Wer spielt…</translation>
    </message>
    <message>
        <source>S&amp;econd Player…</source>
        <translation>Zw&amp;eiter Spieler…</translation>
    </message>
    <message>
        <source>&amp;Swap Sides</source>
        <translation>&amp;Seiten tauschen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Lower Rung</source>
        <translation>Stufe &amp;tiefer</translation>
    </message>
    <message>
        <source>H&amp;igher Rung</source>
        <translation>Stufe &amp;höher</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Re&amp;try</source>
        <translation>Korrigiere&amp;n</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>&amp;Aufgeben</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;One Move</source>
        <translation>&amp;Ein Zug</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>move {number}</source>
        <translation>Zug {number}</translation>
    </message>
    <message>
        <source>vanishes next</source>
        <translation>verschwindet als Nächstes</translation>
    </message>
    <message>
        <source>vanishes after that</source>
        <translation>verschwindet danach</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>letzter Zug</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>better move</source>
        <translation>besserer Zug</translation>
    </message>
    <message>
        <source>then {mark} plays here</source>
        <translation>dann spielt {mark} hier</translation>
    </message>
    <message>
        <source>choice {rank}</source>
        <translation>Wahl {rank}</translation>
    </message>
    <message>
        <source>step {number} of the winning sequence, {mark}</source>
        <translation>Schritt {number} der Gewinnfolge, {mark}</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>spielbar</translation>
    </message>
    <message>
        <source>not playable</source>
        <translation>nicht spielbar</translation>
    </message>
    <message>
        <source>not playable, board drawn</source>
        <translation>nicht spielbar, Brett unentschieden</translation>
    </message>
    <message>
        <source>not playable, board won by {mark}</source>
        <translation>nicht spielbar, Brett von {mark} gewonnen</translation>
    </message>
</context>
<context>
    <name>ChanceGraph</name>
    <message>
        <source>Who was ahead</source>
        <translation>Wer vorn lag</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>An engine that you have added.</source>
        <translation>Eine Engine, die du hinzugefügt hast.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Click a cell for X, again for O, and again to clear it. To play the position, choose an opponent.</source>
        <translation>Ein Klick setzt X, der zweite O, der dritte leert das Feld. Zum Spielen wähle einen Gegner.</translation>
    </message>
    <message>
        <source>Click a seat to choose who plays there.</source>
        <translation>Klicke auf einen Platz, um zu wählen, wer dort spielt.</translation>
    </message>
    <message>
        <source>The prescribed opening decided this game.</source>
        <translation>Die vorgegebene Eröffnung hat dieses Spiel entschieden.</translation>
    </message>
    <message>
        <source>This game was lost from the opening move</source>
        <translation>Dieses Spiel war vom ersten Zug an verloren</translation>
    </message>
    <message>
        <source>No single move lost this game. Review shows how it slipped away.</source>
        <translation>Kein einzelner Zug hat verloren. Die Analyse zeigt, wie das Spiel entglitt.</translation>
    </message>
    <message>
        <source>Grading the moves…</source>
        <translation>Züge werden bewertet…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>{mark} plays {move}</source>
        <translation>{mark} spielt {move}</translation>
    </message>
    <message>
        <source>{move} was the mistake. Find a better move, or ask for a hint.</source>
        <translation>{move} war der Fehler. Finde einen besseren Zug oder hol dir einen Tipp.</translation>
    </message>
    <message>
        <source>Yes, {better} is the better move.</source>
        <translation>Ja, {better} ist der bessere Zug.</translation>
    </message>
    <message>
        <source>I would have played {better}.</source>
        <translation>Ich hätte {better} gespielt.</translation>
    </message>
    <message>
        <source>Click any free cell to try it.</source>
        <translation>Klicke auf ein freies Feld, um es auszuprobieren.</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Show the Line</source>
        <translation>Folge zeigen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Main Line</source>
        <translation>Hauptlinie</translation>
    </message>
    <message>
        <source>Let {mark} Move</source>
        <translation>{mark} soll ziehen</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Kommentar schreiben</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>This report is also in {file}</source>
        <translation>Dieser Bericht steht auch in {file}</translation>
    </message>
    <message>
        <source>This report could not be saved ({cause}).</source>
        <translation>Dieser Bericht konnte nicht gespeichert werden ({cause}).</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Your saved game is safe. If the game stops responding, start it again.</source>
        <translation>Dein gespeichertes Spiel ist sicher. Wenn das Programm nicht mehr reagiert, starte es neu.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>{name} plays {boards}</source>
        <translation>{name} spielt {boards}</translation>
    </message>
    <message>
        <source>In {protocol}&apos;s protocol, {cause}</source>
        <translation>Im Protokoll von {protocol}: {cause}</translation>
    </message>
</context>
<context>
    <name>EnginesDialog</name>
    <message>
        <source>Your engines</source>
        <translation>Deine Engines</translation>
    </message>
    <message>
        <source>Add a program that speaks Gomocup&apos;s or CodinGame&apos;s protocol. It runs with your rights, so add only one that you trust.</source>
        <translation>Füge ein Programm hinzu, das das Protokoll von Gomocup oder CodinGame spricht. Es läuft mit deinen Rechten, also nimm nur eines, dem du vertraust.</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Test and Add</source>
        <translation>Testen und hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Sekunden pro Zug</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>Programm wählen</translation>
    </message>
    <message>
        <source>Testing {name}…</source>
        <translation>{name} wird getestet…</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open Game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Save Game As</source>
        <translation>Spiel speichern unter</translation>
    </message>
    <message>
        <source>Games (*.ttt *.psq *.sgf *.txt);;All files (*)</source>
        <translation>Spiele (*.ttt *.psq *.sgf *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Bilder (*.png)</translation>
    </message>
    <message>
        <source>The picture was saved.</source>
        <translation>Das Bild wurde gespeichert.</translation>
    </message>
    <message>
        <source>The page was saved. Open it in a browser to play Classic on Hard.</source>
        <translation>Die Seite wurde gespeichert. Öffne sie im Browser, um „Klassisch“ gegen „Schwer“ zu spielen.</translation>
    </message>
    <message>
        <source>Export the Classic Game as a Web Page</source>
        <translation>Das klassische Spiel als Webseite exportieren</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Export Worksheet</source>
        <translation>Arbeitsblatt exportieren</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>{file} was not opened ({cause}).</source>
        <translation>{file} wurde nicht geöffnet ({cause}).</translation>
    </message>
    <message>
        <source>Nothing was pasted ({cause}).</source>
        <translation>Es wurde nichts eingefügt ({cause}).</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Alle Gegner</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>{move} keeps the draw, and no other move does.</source>
        <translation>{move} hält das Remis, als einziger Zug.</translation>
    </message>
    <message>
        <source>{move} keeps the draw.</source>
        <translation>{move} hält das Remis.</translation>
    </message>
    <message>
        <source>The centre lies on four lines.</source>
        <translation>Die Mitte liegt auf vier Linien.</translation>
    </message>
    <message>
        <source>This corner leaves {other} only one safe reply.</source>
        <translation>Diese Ecke lässt {other} nur eine sichere Antwort.</translation>
    </message>
    <message>
        <source>It leaves {other} only one safe reply.</source>
        <translation>{other} bleibt nur eine sichere Antwort.</translation>
    </message>
    <message numerus="yes">
        <source>Of {other}&apos;s {replies} replies, %n would lose.</source>
        <translation>
            <numerusform>Von den {replies} Antworten für {other} würde %n verlieren.</numerusform>
            <numerusform>Von den {replies} Antworten für {other} würden %n verlieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>No reply loses, so keep watching for threats.</source>
        <translation>Keine Antwort verliert, also achte weiter auf Drohungen.</translation>
    </message>
    <message numerus="yes">
        <source>{move} forces a win within %n moves</source>
        <translation>
            <numerusform>{move} erzwingt den Sieg in höchstens %n Zug</numerusform>
            <numerusform>{move} erzwingt den Sieg in höchstens %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} looks best.</source>
        <translation>{move} sieht am besten aus.</translation>
    </message>
    <message>
        <source>{move} wins now</source>
        <translation>{move} gewinnt sofort</translation>
    </message>
    <message>
        <source>{move} makes two threats at once</source>
        <translation>{move} stellt zwei Drohungen zugleich auf</translation>
    </message>
    <message>
        <source>{move} stops {other}&apos;s fork, a double threat</source>
        <translation>{move} verhindert die Gabel von {other}, eine Doppeldrohung</translation>
    </message>
    <message numerus="yes">
        <source>{move} forces a win in %n moves</source>
        <translation>
            <numerusform>{move} erzwingt den Sieg in %n Zug</numerusform>
            <numerusform>{move} erzwingt den Sieg in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} keeps the draw</source>
        <translation>{move} hält das Remis</translation>
    </message>
    <message>
        <source>{move} only delays the loss</source>
        <translation>{move} zögert die Niederlage nur hinaus</translation>
    </message>
    <message>
        <source>{move} loses, and no move is better</source>
        <translation>{move} verliert, und kein Zug ist besser</translation>
    </message>
    <message>
        <source>win within {plies}</source>
        <translation>Sieg in höchstens {plies}</translation>
    </message>
    <message>
        <source>loss within {plies}</source>
        <translation>Niederlage in höchstens {plies}</translation>
    </message>
    <message>
        <source>win in {plies}</source>
        <translation>Sieg in {plies}</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>loss in {plies}</source>
        <translation>Niederlage in {plies}</translation>
    </message>
    <message>
        <source>estimated chance {percent}%</source>
        <translation>geschätzte Chance {percent} %</translation>
    </message>
    <message>
        <source>For {mover}: {win} win, {loss} loss, ≤ within so many moves, ~ estimated chance</source>
        <translation>Für {mover}: {win} Sieg, {loss} Niederlage, ≤ in höchstens so vielen Zügen, ~ geschätzte Chance</translation>
    </message>
    <message>
        <source>For {mover}: {win} win, {draw} draw, {loss} loss, and moves to go</source>
        <translation>Für {mover}: {win} Sieg, {draw} Remis, {loss} Niederlage, dazu die Züge bis dahin</translation>
    </message>
    <message>
        <source>For {mover}: {win} win, {draw} draw, {loss} loss, ~ estimated chance</source>
        <translation>Für {mover}: {win} Sieg, {draw} Remis, {loss} Niederlage, ~ geschätzte Chance</translation>
    </message>
    <message>
        <source>It looks even. ~ is {mover}&apos;s estimated chance in 100.</source>
        <translation>Es sieht ausgeglichen aus. ~ ist die geschätzte Chance für {mover} in Prozent.</translation>
    </message>
    <message>
        <source>{leader} is ahead. ~ is {mover}&apos;s estimated chance in 100.</source>
        <translation>{leader} liegt vorn. ~ ist die geschätzte Chance für {mover} in Prozent.</translation>
    </message>
    <message>
        <source>I estimate that the game is even.</source>
        <translation>Ich schätze das Spiel als ausgeglichen ein.</translation>
    </message>
    <message>
        <source>I estimate that {leader} is ahead, {more} to {less}.</source>
        <translation>Ich schätze, {leader} liegt vorn, {more} zu {less}.</translation>
    </message>
    <message>
        <source>{move} wins by a chain of threes.</source>
        <translation>{move} gewinnt mit einer Kette von Dreiern.</translation>
    </message>
    <message>
        <source>{move} wins by a chain of fours.</source>
        <translation>{move} gewinnt mit einer Kette von Vierern.</translation>
    </message>
    <message numerus="yes">
        <source>It forces a win within %n moves.</source>
        <translation>
            <numerusform>Das erzwingt den Sieg in höchstens %n Zug.</numerusform>
            <numerusform>Das erzwingt den Sieg in höchstens %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It forces a win in %n moves.</source>
        <translation>
            <numerusform>Das erzwingt den Sieg in %n Zug.</numerusform>
            <numerusform>Das erzwingt den Sieg in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} makes four in a row.</source>
        <translation>{move} macht vier in einer Reihe.</translation>
    </message>
    <message>
        <source>{move} makes five in a row.</source>
        <translation>{move} macht fünf in einer Reihe.</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s three.</source>
        <translation>{move} blockt den Dreier von {other}.</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s four.</source>
        <translation>{move} blockt den Vierer von {other}.</translation>
    </message>
    <message>
        <source>{move} makes a double threat.</source>
        <translation>{move} stellt eine Doppeldrohung auf.</translation>
    </message>
    <message>
        <source>{move} stops {other}&apos;s open pair.</source>
        <translation>{move} stoppt das offene Paar von {other}.</translation>
    </message>
    <message>
        <source>{move} stops {other}&apos;s open three.</source>
        <translation>{move} stoppt den offenen Dreier von {other}.</translation>
    </message>
    <message>
        <source>{move} makes a three, which {other} must block.</source>
        <translation>{move} bildet einen Dreier, den {other} blocken muss.</translation>
    </message>
    <message>
        <source>{move} makes a four, which {other} must block.</source>
        <translation>{move} bildet einen Vierer, den {other} blocken muss.</translation>
    </message>
    <message>
        <source>{move} makes an open pair.</source>
        <translation>{move} bildet ein offenes Paar.</translation>
    </message>
    <message>
        <source>{move} makes an open three.</source>
        <translation>{move} bildet einen offenen Dreier.</translation>
    </message>
    <message>
        <source>{move} takes the cell for {other}&apos;s double threat.</source>
        <translation>{move} nimmt {other} das Feld für eine Doppeldrohung.</translation>
    </message>
    <message>
        <source>{move} threatens to win the game.</source>
        <translation>{move} droht, das Spiel zu gewinnen.</translation>
    </message>
    <message>
        <source>{move} wins a small board.</source>
        <translation>{move} gewinnt ein kleines Brett.</translation>
    </message>
    <message>
        <source>{move} saves a small board from {other}.</source>
        <translation>{move} rettet ein kleines Brett vor {other}.</translation>
    </message>
    <message>
        <source>{move} threatens to win a small board.</source>
        <translation>{move} droht, ein kleines Brett zu gewinnen.</translation>
    </message>
    <message>
        <source>{move} gives {other} a free choice, but still looks best.</source>
        <translation>{move} gibt {other} freie Wahl, sieht aber trotzdem am besten aus.</translation>
    </message>
    <message>
        <source>{move} lets {other} win a small board, but still looks best.</source>
        <translation>{move} lässt {other} ein kleines Brett gewinnen, sieht aber trotzdem am besten aus.</translation>
    </message>
    <message>
        <source>{move} sends {other} to a board that {other} cannot win yet.</source>
        <translation>{move} schickt {other} auf ein Brett, das {other} noch nicht gewinnen kann.</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s top row</source>
        <translation>{move} blockt die obere Reihe von {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s middle row</source>
        <translation>{move} blockt die mittlere Reihe von {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s bottom row</source>
        <translation>{move} blockt die untere Reihe von {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s row</source>
        <translation>{move} blockt die Reihe von {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s left column</source>
        <translation>{move} blockt die linke Spalte von {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s middle column</source>
        <translation>{move} blockt die mittlere Spalte von {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s right column</source>
        <translation>{move} blockt die rechte Spalte von {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s column</source>
        <translation>{move} blockt die Spalte von {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s diagonal</source>
        <translation>{move} blockt die Diagonale von {other}</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>Dieses Spiel ist nicht lesbar</translation>
    </message>
    <message>
        <source>{variant}, {opponent}</source>
        <translation>{variant}, {opponent}</translation>
    </message>
    <message>
        <source>{player}: {game}</source>
        <translation>{player}: {game}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln moves</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>All moves undone</source>
        <translation>Alle Züge zurückgenommen</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Aufgebaut</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Resignation</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>Auf Zeit</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Gewertet</translation>
    </message>
    <message>
        <source>{x} against {o}</source>
        <translation>{x} gegen {o}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>{player} won</source>
        <translation>{player} hat gewonnen</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Du hast gewonnen</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Du hast verloren</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Kein Datum</translation>
    </message>
    <message>
        <source>{day}, {time}</source>
        <translation>{day}, {time}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a pattern for QLocale.toString</comment>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Saving was stopped. The games saved so far are in the folder.</source>
        <translation>Das Speichern wurde gestoppt. Die bisher gespeicherten Spiele liegen im Ordner.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Kein Spiel passt zu diesen Filtern.</translation>
    </message>
    <message>
        <source>Every game that you play will be kept here.</source>
        <translation>Hier wird jedes Spiel aufbewahrt, das du spielst.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games are selected.</source>
        <translation>
            <numerusform>%Ln von {total} Spielen ist ausgewählt.</numerusform>
            <numerusform>%Ln von {total} Spielen sind ausgewählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln games can be copied. Save As takes any number.</source>
        <translation>
            <numerusform>Höchstens %Ln Spiel lässt sich kopieren. Speichern geht mit beliebig vielen.</numerusform>
            <numerusform>Höchstens %Ln Spiele lassen sich kopieren. Speichern geht mit beliebig vielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games were copied.</source>
        <translation>
            <numerusform>%Ln von {total} Spielen wurde kopiert.</numerusform>
            <numerusform>%Ln von {total} Spielen wurden kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game was copied.</source>
        <translation>Das Spiel wurde kopiert.</translation>
    </message>
    <message>
        <source>Save the Games in a Folder</source>
        <translation>Die Spiele in einem Ordner speichern</translation>
    </message>
    <message>
        <source>Save Game As</source>
        <translation>Spiel speichern unter</translation>
    </message>
    <message>
        <source>The game was saved.</source>
        <translation>Das Spiel wurde gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games were saved.</source>
        <translation>
            <numerusform>%Ln von {total} Spielen wurde gespeichert.</numerusform>
            <numerusform>%Ln von {total} Spielen wurden gespeichert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving stopped after %Ln of {total} games ({cause}).</source>
        <translation>
            <numerusform>Das Speichern brach nach %Ln von {total} Spielen ab ({cause}).</numerusform>
            <numerusform>Das Speichern brach nach %Ln von {total} Spielen ab ({cause}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln games?</source>
        <translation>
            <numerusform>Dieses Spiel löschen?</numerusform>
            <numerusform>%Ln Spiele löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>A deleted game is also taken off the scores and statistics. This cannot be undone.</source>
        <translation>Ein gelöschtes Spiel verschwindet auch aus Spielstand und Statistik. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Deine Spiele</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Ladder and Puzzles</source>
        <translation>Leiter und Rätsel</translation>
    </message>
    <message>
        <source>Both are in the list of opponents. The Ladder starts gently, and a win without help takes you up a rung. In a puzzle, find the one move that wins in time.</source>
        <translation>Beide stehen in der Liste der Gegner. Die Leiter beginnt sanft, und ein Sieg ohne Hilfe bringt dich eine Stufe höher. In einem Rätsel suchst du den einen Zug, der rechtzeitig gewinnt.</translation>
    </message>
    <message>
        <source>Hint and Show Outcomes</source>
        <translation>Tipp und Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Hint shows the best move and says why. Show Outcomes marks cells ▲ win, = draw or ▼ loss, with the moves to go. On large boards, ~ is an estimated chance in 100.</source>
        <translation>„Tipp“ zeigt den besten Zug und sagt, warum. „Ergebnisse zeigen“ markiert Felder mit ▲ Sieg, = Remis oder ▼ Niederlage und den Zügen bis dahin. Auf großen Brettern ist ~ eine geschätzte Chance in Prozent.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>It grades each move of a finished game. An orange cell with a question mark is a mistake, a gold one with a tick is the better move, and a faint mark is the reply.</source>
        <translation>Sie bewertet jeden Zug eines beendeten Spiels. Ein oranges Feld mit Fragezeichen ist ein Fehler, ein goldenes mit Haken der bessere Zug und ein blasses Zeichen die Antwort.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Umentscheiden</translation>
    </message>
    <message>
        <source>Page Up and Page Down look back and change nothing. On a fresh board, Undo brings back the last game. Playing on from a finished game is practice.</source>
        <translation>Bild auf und Bild ab blicken zurück und ändern nichts. Auf einem leeren Brett holt „Rückgängig“ das letzte Spiel zurück. Wer ein beendetes Spiel weiterspielt, übt.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Game &gt; History has all your games. Helped ones had a hint, outcomes or Undo, and still count. Practice and Opened ones do not count.</source>
        <translation>Unter Spiel &gt; Verlauf stehen alle deine Spiele. „Mit Hilfe“ heißt mit Tipp, Ergebnissen oder Rückgängig; sie zählen trotzdem. „Übung“ und „Geöffnet“ zählen nicht.</translation>
    </message>
    <message>
        <source>Any position</source>
        <translation>Eine beliebige Stellung</translation>
    </message>
    <message>
        <source>Paste its moves, such as: a1 b2 c3. For another variant, put a line such as Variant: ultimate above them.</source>
        <translation>Füge ihre Züge ein, etwa: a1 b2 c3. Für eine andere Variante setze eine Zeile wie Variant: ultimate darüber.</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move across the board</source>
        <translation>Über das Brett bewegen</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Eingabe, Leertaste</translation>
    </message>
    <message>
        <source>Play the cell</source>
        <translation>Das Feld spielen</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 bis 9</translation>
    </message>
    <message>
        <source>Play a cell; 1 is top left</source>
        <translation>Feld spielen; 1 ist oben links</translation>
    </message>
    <message>
        <source>Keypad 1 to 9</source>
        <translation>Ziffernblock 1 bis 9</translation>
    </message>
    <message>
        <source>Play a cell; 7 is top left</source>
        <translation>Feld spielen; 7 ist oben links</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Dismiss a notice, or leave Review</source>
        <translation>Hinweis oder Analyse schließen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>Games (*.ttt)</source>
        <translation>Spiele (*.ttt)</translation>
    </message>
    <message>
        <source>Smart Game Format (*.sgf)</source>
        <translation>Smart Game Format (*.sgf)</translation>
    </message>
</context>
<context>
    <name>LastLinesDialog</name>
    <message>
        <source>The Engine&apos;s Last Lines</source>
        <translation>Die letzten Zeilen der Engine</translation>
    </message>
    <message>
        <source>A line that starts with &gt; was sent to it.</source>
        <translation>Eine Zeile, die mit &gt; beginnt, wurde an sie gesendet.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export Web Page…</source>
        <translation>&amp;Webseite exportieren…</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>S&amp;pieler</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>Ver&amp;lauf…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Statistik…</translation>
    </message>
    <message>
        <source>&amp;Reset Scores</source>
        <translation>Spielstand zu&amp;rücksetzen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Export &amp;Worksheet…</source>
        <translation>&amp;Arbeitsblatt exportieren…</translation>
    </message>
    <message>
        <source>O&amp;pponent</source>
        <translation>&amp;Gegner</translation>
    </message>
    <message>
        <source>&amp;Variant</source>
        <translation>&amp;Variante</translation>
    </message>
    <message>
        <source>&amp;First Move</source>
        <translation>&amp;Erster Zug</translation>
    </message>
    <message>
        <source>&amp;Alternate</source>
        <translation>&amp;Abwechselnd</translation>
    </message>
    <message>
        <source>{number} s</source>
        <translation>{number} s</translation>
    </message>
    <message>
        <source>&amp;Thinking Delay</source>
        <translation>Be&amp;denkzeit</translation>
    </message>
    <message>
        <source>Play a Cell by &amp;Name</source>
        <translation>&amp;Feld per Name spielen</translation>
    </message>
    <message>
        <source>&amp;Copy Game</source>
        <translation>Spiel &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Game</source>
        <translation>Spiel &amp;einfügen</translation>
    </message>
    <message>
        <source>Show &amp;Outcomes</source>
        <translation>&amp;Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Read &amp;Board to Screen Reader</source>
        <translation>&amp;Brett vom Screenreader vorlesen lassen</translation>
    </message>
    <message>
        <source>Move &amp;List</source>
        <translation>&amp;Zugliste</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>Bild &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>&amp;Engines…</translation>
    </message>
    <message>
        <source>Opponent &amp;Options</source>
        <translation>Gegner-&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Puzzle Length</source>
        <translation>Rätsel&amp;länge</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>&amp;Bild kopieren</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Brett</translation>
    </message>
    <message>
        <source>Loo&amp;k Back</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>A&amp;nalysis</source>
        <translation>Anal&amp;ysebrett</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>St&amp;umm</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Number the Marks</source>
        <translation>Zeichen &amp;nummerieren</translation>
    </message>
    <message>
        <source>&amp;Row 1 at the Bottom</source>
        <translation>&amp;Reihe 1 unten</translation>
    </message>
    <message>
        <source>&amp;Neon</source>
        <translation>&amp;Neon</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>Follow &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;System Setting</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Wenig Bewegung</translation>
    </message>
    <message>
        <source>&amp;Full Motion</source>
        <translation>&amp;Volle Bewegung</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>Be&amp;wegung</translation>
    </message>
    <message>
        <source>System Language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>Ü&amp;ber das Spiel</translation>
    </message>
</context>
<context>
    <name>MistakeTile</name>
    <message>
        <source>Most common mistake</source>
        <translation>Häufigster Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>einmal</numerusform>
            <numerusform>%n-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>None so far</source>
        <translation>Bisher keiner</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>with a comment</source>
        <translation>mit Kommentar</translation>
    </message>
</context>
<context>
    <name>MovesPane</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Vor</translation>
    </message>
</context>
<context>
    <name>NamePrompt</name>
    <message>
        <source>Cell to play</source>
        <translation>Zu spielendes Feld</translation>
    </message>
    <message>
        <source>Type a cell, such as {cell}</source>
        <translation>Feld eingeben, etwa {cell}</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Go on against Hard?</source>
        <translation>Gegen Schwer weiterspielen?</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>Open Game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>game {number}, {cause}</source>
        <translation>Spiel {number}, {cause}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games were read.</source>
        <translation>
            <numerusform>%Ln von {total} Spielen wurde gelesen.</numerusform>
            <numerusform>%Ln von {total} Spielen wurden gelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games were added to History.</source>
        <translation>
            <numerusform>%Ln Spiel wurde in den Verlauf aufgenommen.</numerusform>
            <numerusform>%Ln Spiele wurden in den Verlauf aufgenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln were there already.</source>
        <translation>
            <numerusform>%Ln war schon dort.</numerusform>
            <numerusform>%Ln waren schon dort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be read (the first is {fault}).</source>
        <translation>
            <numerusform>%Ln konnte nicht gelesen werden ({fault}).</numerusform>
            <numerusform>%Ln konnten nicht gelesen werden (zuerst {fault}).</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Show them?</source>
        <translation>Anzeigen?</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>three in a row</source>
        <translation>drei in einer Reihe</translation>
    </message>
    <message>
        <source>en</source>
        <translation>de</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Your turn ({mark})</source>
        <translation>Du bist dran ({mark})</translation>
    </message>
    <message>
        <source>Draw!</source>
        <translation>Remis!</translation>
    </message>
    <message>
        <source>AI wins!</source>
        <translation>Die KI gewinnt!</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>AI turn ({mark})</source>
        <translation>Die KI ist dran ({mark})</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Puzzles: {variant}</source>
        <translation>Rätsel: {variant}</translation>
    </message>
    <message>
        <source>Answers: {variant}</source>
        <translation>Lösungen: {variant}</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>{number}. {mark} to move. Win in {turns}.</source>
        <translation>{number}. {mark} ist am Zug. Sieg in {turns}.</translation>
    </message>
    <message>
        <source>You are X. In each puzzle, draw the first move of the win.</source>
        <translation>Du bist X. Zeichne in jedem Rätsel den ersten Zug zum Sieg ein.</translation>
    </message>
    <message>
        <source>“Win in 2” means that your second move wins, whatever O does.</source>
        <translation>„Sieg in 2“ heißt: Dein zweiter Zug gewinnt, egal was O tut.</translation>
    </message>
    <message>
        <source>Three in a row wins, but each side keeps only three marks. When you draw a fourth, cross out your oldest: it no longer counts. The marks with a small 1 are the oldest.</source>
        <translation>Drei in einer Reihe gewinnen, aber jede Seite behält nur drei Zeichen. Zeichnest du ein viertes, streiche dein ältestes durch: Es zählt nicht mehr. Die Zeichen mit der kleinen 1 sind die ältesten.</translation>
    </message>
    <message>
        <source>Start in a board with a thick frame. A big mark is a won board.</source>
        <translation>Beginne in einem Brett mit dickem Rahmen. Ein großes Zeichen ist ein gewonnenes Brett.</translation>
    </message>
    <message>
        <source>“Win in 2” means that O must make a line after your second move.</source>
        <translation>„Sieg in 2“ heißt: Nach deinem zweiten Zug muss O eine Reihe bilden.</translation>
    </message>
    <message>
        <source>The answer is the move with the number 1.</source>
        <translation>Die Lösung ist der Zug mit der Nummer 1.</translation>
    </message>
    <message>
        <source>The other numbers show how the game can go on, if O holds out as long as possible. The line that ends the game is grey.</source>
        <translation>Die anderen Nummern zeigen, wie es weitergehen kann, wenn O so lange wie möglich durchhält. Die Reihe, die das Spiel beendet, ist grau.</translation>
    </message>
    <message>
        <source>Marks that have vanished are left out.</source>
        <translation>Verschwundene Zeichen sind weggelassen.</translation>
    </message>
</context>
<context>
    <name>PlayerChooser</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Who is playing {mark}?</source>
        <translation>Wer spielt {mark}?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>{name} will leave the list, and lose their progress on the ladder and in the puzzles. Their games are kept in History, under Everyone.</source>
        <translation>{name} verschwindet aus der Liste und verliert den Fortschritt auf der Leiter und bei den Rätseln. Die Spiele bleiben im Verlauf, unter „Alle Spieler“.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Diesen Spieler entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>Name and Face</source>
        <translation>Name und Gesicht</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>This name has a character that cannot be shown. Try typing it again.</source>
        <translation>Dieser Name enthält ein Zeichen, das sich nicht anzeigen lässt. Tippe ihn neu ein.</translation>
    </message>
    <message>
        <source>This name is too long. About 12 letters fit.</source>
        <translation>Dieser Name ist zu lang. Etwa 12 Buchstaben passen.</translation>
    </message>
    <message>
        <source>The game uses this word for someone without a name. Choose another.</source>
        <translation>So nennt das Spiel jemanden ohne Namen. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>X and O are the marks on the board. Add another letter.</source>
        <translation>X und O sind die Zeichen auf dem Brett. Füge einen Buchstaben hinzu.</translation>
    </message>
    <message>
        <source>Someone already has this name. Add a letter of the surname, perhaps.</source>
        <translation>So heißt schon jemand. Füge vielleicht einen Buchstaben des Nachnamens hinzu.</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>this is not a game, as it is larger than 1 MB</source>
        <translation>das ist kein Spiel, denn es ist größer als 1 MB</translation>
    </message>
    <message>
        <source>a record may have at most {limit} lines</source>
        <translation>eine Spieldatei darf höchstens {limit} Zeilen haben</translation>
    </message>
    <message>
        <source>a record may have at most {limit} words and signs, its comments included</source>
        <translation>eine Spieldatei darf höchstens {limit} Wörter und Satzzeichen haben, Kommentare eingerechnet</translation>
    </message>
    <message>
        <source>a record may have at most {limit} headers</source>
        <translation>eine Spieldatei darf höchstens {limit} Kopfzeilen haben</translation>
    </message>
    <message>
        <source>a record may have at most {limit} moves</source>
        <translation>eine Spieldatei darf höchstens {limit} Züge haben</translation>
    </message>
    <message>
        <source>this is not a game, as it is not a text file</source>
        <translation>das ist kein Spiel, denn es ist keine Textdatei</translation>
    </message>
    <message>
        <source>this is not a game, as it has no move and no game header</source>
        <translation>das ist kein Spiel, denn es hat weder einen Zug noch eine Kopfzeile</translation>
    </message>
    <message>
        <source>this is a word processor&apos;s or another program&apos;s file; save it as plain text</source>
        <translation>das ist die Datei einer Textverarbeitung oder eines anderen Programms; speichere sie als reinen Text</translation>
    </message>
    <message>
        <source>this is a picture of a board; list the moves in the order of play, such as b2 a1</source>
        <translation>das ist das Bild eines Bretts; liste die Züge der Reihe nach auf, etwa b2 a1</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a move; a cell is a column&apos;s letter and a row&apos;s number, such as b2</source>
        <translation>„{text}“ ist kein Zug; ein Feld ist der Buchstabe einer Spalte und die Zahl einer Reihe, etwa b2</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a move; a move is a cell, such as b2</source>
        <translation>„{text}“ ist kein Zug; ein Zug ist ein Feld, etwa b2</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; may or may not be a move; remove its label, or put # before the line</source>
        <translation>„{text}“ ist vielleicht ein Zug, vielleicht nicht; entferne die Beschriftung oder setze # vor die Zeile</translation>
    </message>
    <message>
        <source>move {number} comes after move {before}; list one game, in the order of play</source>
        <translation>Zug {number} kommt nach Zug {before}; liste ein einziges Spiel der Reihe nach auf</translation>
    </message>
    <message>
        <source>{move} is given to {player}, but it is {turn}&apos;s turn</source>
        <translation>{move} ist {player} zugeordnet, aber {turn} ist am Zug</translation>
    </message>
    <message>
        <source>{player} moves twice in a row; list the moves turn by turn</source>
        <translation>{player} zieht zweimal hintereinander; liste die Züge abwechselnd auf</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; seems to be a header; say it in a line such as &apos;{header}: {value}&apos;</source>
        <translation>„{text}“ scheint eine Kopfzeile zu sein; schreibe sie so: „{header}: {value}“</translation>
    </message>
    <message>
        <source>{header} &apos;{text}&apos; is unknown; use {choices}</source>
        <translation>{header} „{text}“ ist unbekannt; möglich sind {choices}</translation>
    </message>
    <message>
        <source>{header} is given twice, with different values</source>
        <translation>{header} ist zweimal angegeben, mit verschiedenen Werten</translation>
    </message>
    <message>
        <source>Format {text} needs a newer version of this game</source>
        <translation>Format {text} braucht eine neuere Version dieses Spiels</translation>
    </message>
    <message>
        <source>Result is {text}, but the moves do not finish the game</source>
        <translation>bei Result steht {text}, aber die Züge beenden das Spiel nicht</translation>
    </message>
    <message>
        <source>Result is {text}, but the moves give {result}</source>
        <translation>bei Result steht {text}, aber die Züge ergeben {result}</translation>
    </message>
    <message>
        <source>a file may have at most {limit} MB</source>
        <translation>eine Datei darf höchstens {limit} MB groß sein</translation>
    </message>
    <message>
        <source>one game may have at most {limit} MB</source>
        <translation>ein Spiel darf höchstens {limit} MB groß sein</translation>
    </message>
    <message>
        <source>a file may have at most {limit} games</source>
        <translation>eine Datei darf höchstens {limit} Spiele haben</translation>
    </message>
    <message>
        <source>variations may be nested at most {limit} deep</source>
        <translation>Varianten dürfen höchstens {limit} Ebenen tief verschachtelt sein</translation>
    </message>
    <message>
        <source>there are {count} games here, and not one</source>
        <translation>hier sind {count} Spiele statt eines einzigen</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; does not belong here</source>
        <translation>„{text}“ gehört nicht hierher</translation>
    </message>
    <message>
        <source>the game is cut short, as a bracket is never closed</source>
        <translation>das Spiel bricht ab, denn eine Klammer wird nie geschlossen</translation>
    </message>
    <message>
        <source>the SGF that starts here has a value, a property or a bracket out of place</source>
        <translation>im SGF, das hier beginnt, steht ein Wert, eine Eigenschaft oder eine Klammer an falscher Stelle</translation>
    </message>
    <message>
        <source>moves have no semicolon between them, so their order is lost</source>
        <translation>zwischen den Zügen fehlt das Semikolon, daher ist ihre Reihenfolge verloren</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a cell of a board of {side} by {side}</source>
        <translation>„{text}“ ist kein Feld eines Bretts von {side}×{side}</translation>
    </message>
    <message>
        <source>the board&apos;s size is {text}, and Gomoku is played here only in sizes {choices}</source>
        <translation>das Brett hat die Größe {text}, und Gomoku gibt es hier nur in den Größen {choices}</translation>
    </message>
    <message>
        <source>{text} is another game than Gomoku</source>
        <translation>{text} ist ein anderes Spiel als Gomoku</translation>
    </message>
    <message>
        <source>the game is already over in the set-up position</source>
        <translation>in der aufgebauten Stellung ist das Spiel schon zu Ende</translation>
    </message>
    <message>
        <source>a position cannot be set up in this variant</source>
        <translation>in dieser Variante lässt sich keine Stellung aufbauen</translation>
    </message>
    <message>
        <source>marks can be set up only before the first move, and not in a variation</source>
        <translation>Zeichen lassen sich nur vor dem ersten Zug aufbauen, und nicht in einer Variante</translation>
    </message>
    <message>
        <source>Format 2 needs the header {header}</source>
        <translation>Format 2 braucht die Kopfzeile {header}</translation>
    </message>
    <message>
        <source>{header} is given twice</source>
        <translation>{header} ist zweimal angegeben</translation>
    </message>
    <message>
        <source>this move is numbered &apos;{text}&apos;, but it is &apos;{number}&apos;</source>
        <translation>dieser Zug hat die Nummer „{text}“, ist aber „{number}“</translation>
    </message>
    <message>
        <source>Format 2 must be said in a plain line &apos;Format: 2&apos;, with at most a title above it</source>
        <translation>Format 2 braucht eine schlichte Zeile „Format: 2“, über der höchstens ein Titel steht</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not the size of {variant}; name a variant of that size, or remove the line</source>
        <translation>„{text}“ ist nicht die Größe von {variant}; nenne eine Variante dieser Größe oder entferne die Zeile</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not the rule of {variant}; name a variant with that rule, or remove the line</source>
        <translation>„{text}“ ist nicht die Regel von {variant}; nenne eine Variante mit dieser Regel oder entferne die Zeile</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; seems to be a set-up; that needs Format 2, and a line such as &apos;[X: a1] [O: b2]&apos;</source>
        <translation>„{text}“ scheint eine Stellung aufzubauen; das braucht Format 2 und eine Zeile wie „[X: a1] [O: b2]“</translation>
    </message>
    <message>
        <source>the sides take turns here, and neither may pass</source>
        <translation>hier wird abwechselnd gezogen, und niemand darf passen</translation>
    </message>
    <message>
        <source>the record&apos;s rule is {rule}, which this game does not have</source>
        <translation>die Regel der Spieldatei ist {rule}, und die gibt es hier nicht</translation>
    </message>
    <message>
        <source>this game has no rule on this board under which play goes on</source>
        <translation>auf diesem Brett gibt es hier keine Regel, nach der das Spiel weitergeht</translation>
    </message>
    <message>
        <source>the cells fit {variants}, so name the variant in a line such as &apos;Variant: {variant}&apos;</source>
        <translation>die Felder passen zu {variants}, also nenne die Variante in einer Zeile wie „Variant: {variant}“</translation>
    </message>
    <message>
        <source>columns and rows count across the whole board, from a1 at the top left to {last}</source>
        <translation>Spalten und Reihen zählen über das ganze Brett, von a1 oben links bis {last}</translation>
    </message>
    <message>
        <source>{move} is not a cell of this board</source>
        <translation>{move} ist kein Feld dieses Bretts</translation>
    </message>
    <message>
        <source>{move} comes after the end of the game</source>
        <translation>{move} kommt nach dem Ende des Spiels</translation>
    </message>
    <message>
        <source>{move} is already taken</source>
        <translation>{move} ist schon besetzt</translation>
    </message>
    <message>
        <source>{move} is taken until after this move</source>
        <translation>{move} wird erst nach diesem Zug frei</translation>
    </message>
    <message>
        <source>{move} is in a board that is already finished</source>
        <translation>{move} liegt in einem Brett, das schon entschieden ist</translation>
    </message>
    <message>
        <source>{move} is not in the board that you were sent to</source>
        <translation>{move} liegt nicht in dem Brett, auf das du geschickt wurdest</translation>
    </message>
    <message>
        <source>You are looking back. Press End to return, or F to play on from here.</source>
        <translation>Du blickst zurück. Drücke Ende, um zurückzukehren, oder F, um ab hier zu spielen.</translation>
    </message>
    <message>
        <source>Either mark at {move} would end the game</source>
        <translation>Jedes Zeichen auf {move} würde die Partie beenden</translation>
    </message>
    <message>
        <source>{move} must wait until the AI has moved</source>
        <translation>{move} muss warten, bis die KI gezogen hat</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Das ist kein Ordner</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Das Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Kein Speicherplatz mehr frei</translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation>Datenbank oder Datenträger ist voll</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>die Datenbank ist gesperrt</translation>
    </message>
    <message>
        <source>unable to open database file</source>
        <translation>die Datenbankdatei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>attempt to write a readonly database</source>
        <translation>die Datenbank ist schreibgeschützt</translation>
    </message>
    <message>
        <source>disk I/O error</source>
        <translation>Lese- oder Schreibfehler</translation>
    </message>
    <message>
        <source>the settings file cannot be written</source>
        <translation>die Einstellungsdatei lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>line {line}, move {number}: {cause}</source>
        <translation>Zeile {line}, Zug {number}: {cause}</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <translation>Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>{cause}; {advice}</source>
        <translation>{cause}; {advice}</translation>
    </message>
    <message>
        <source>Read as {variant}, as the record says.</source>
        <translation>Als {variant} gelesen, wie es die Spieldatei angibt.</translation>
    </message>
    <message>
        <source>Read as {variant}, as six in a row did not win.</source>
        <translation>Als {variant} gelesen, da sechs in einer Reihe nicht gewannen.</translation>
    </message>
    <message>
        <source>Read as {variant}, as the record names no rule.</source>
        <translation>Als {variant} gelesen, da die Spieldatei keine Regel nennt.</translation>
    </message>
    <message>
        <source>Read as {variant}, which was on screen.</source>
        <translation>Als {variant} gelesen, wie auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>Read as {variant}, though the record says “{header}”.</source>
        <translation>Als {variant} gelesen, obwohl in der Spieldatei „{header}“ steht.</translation>
    </message>
    <message>
        <source>A saved file was damaged. It is kept as {detail}.</source>
        <translation>Eine gespeicherte Datei war beschädigt. Sie bleibt als {detail} erhalten.</translation>
    </message>
    <message>
        <source>A saved file is from a newer version. It is kept as {detail}.</source>
        <translation>Eine gespeicherte Datei stammt von einer neueren Version. Sie bleibt als {detail} erhalten.</translation>
    </message>
    <message>
        <source>In settings.ini, the value of {detail} was not understood, so the default is used.</source>
        <translation>In settings.ini war der Wert von {detail} unverständlich, daher gilt die Voreinstellung.</translation>
    </message>
    <message>
        <source>A game in {detail} cannot be read. It is kept, and so are the rest.</source>
        <translation>Ein Spiel in {detail} ist nicht lesbar. Es bleibt erhalten, wie alle anderen.</translation>
    </message>
    <message>
        <source>You can play on, but saving has failed ({detail}).</source>
        <translation>Du kannst weiterspielen, aber das Speichern ist fehlgeschlagen ({detail}).</translation>
    </message>
    <message>
        <source>{file} was not saved ({cause}).</source>
        <translation>{file} wurde nicht gespeichert ({cause}).</translation>
    </message>
    <message>
        <source>{name} did not answer in time</source>
        <translation>{name} hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>{name} stopped running, with exit status {detail}</source>
        <translation>{name} wurde mit dem Status {detail} beendet</translation>
    </message>
    <message>
        <source>{name} flooded its output</source>
        <translation>{name} hat die Ausgabe überflutet</translation>
    </message>
    <message>
        <source>{name} never ended its line</source>
        <translation>{name} hat eine Zeile nie beendet</translation>
    </message>
    <message>
        <source>{name} played an illegal move: {detail}</source>
        <translation>{name} hat einen ungültigen Zug gespielt: {detail}</translation>
    </message>
    <message>
        <source>{name} refused a command: {detail}</source>
        <translation>{name} hat einen Befehl abgelehnt: {detail}</translation>
    </message>
    <message>
        <source>{name} cannot be started: {detail}</source>
        <translation>{name} lässt sich nicht starten: {detail}</translation>
    </message>
    <message>
        <source>{name} is not among your engines</source>
        <translation>{name} gehört nicht zu deinen Engines</translation>
    </message>
    <message>
        <source>{name} cannot take up a game from this position</source>
        <translation>{name} kann aus dieser Stellung nicht weiterspielen</translation>
    </message>
</context>
<context>
    <name>PuzzleTile</name>
    <message>
        <source>Puzzle streak</source>
        <translation>Rätselserie</translation>
    </message>
    <message>
        <source>best {best}</source>
        <translation>Rekord {best}</translation>
    </message>
</context>
<context>
    <name>ResultsTile</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Finish a game, and it will be counted here.</source>
        <translation>Beende ein Spiel, dann wird es hier gezählt.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Missed block</source>
        <translation>Block verpasst</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bester Zug</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>{move} is part of the prescribed opening.</source>
        <translation>{move} gehört zur vorgegebenen Eröffnung.</translation>
    </message>
    <message>
        <source>After {move}, {other} wins at {reply}.</source>
        <translation>Nach {move} gewinnt {other} auf {reply}.</translation>
    </message>
    <message>
        <source>{better} would have blocked it.</source>
        <translation>{better} hätte das geblockt.</translation>
    </message>
    <message>
        <source>{better} would have won at once.</source>
        <translation>{better} hätte sofort gewonnen.</translation>
    </message>
    <message>
        <source>{move} lost the game; {better} would have won.</source>
        <translation>{move} verlor; {better} hätte gewonnen.</translation>
    </message>
    <message>
        <source>{move} lost the game; {better} would have drawn.</source>
        <translation>{move} verlor; mit {better} war es remis.</translation>
    </message>
    <message>
        <source>{move} lost the game; {better} looks better.</source>
        <translation>{move} verlor; {better} sieht besser aus.</translation>
    </message>
    <message>
        <source>{move} missed a win; {better} would have won.</source>
        <translation>{move} hat einen Sieg verpasst; {better} hätte gewonnen.</translation>
    </message>
    <message>
        <source>{better} was the block.</source>
        <translation>{better} war der Block.</translation>
    </message>
    <message>
        <source>It let {other} fork.</source>
        <translation>Das erlaubte {other} eine Gabel.</translation>
    </message>
    <message>
        <source>{other} could force a win.</source>
        <translation>{other} konnte den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>Later, {move} missed the block at {block}.</source>
        <translation>Später hat {move} den Block auf {block} verpasst.</translation>
    </message>
    <message>
        <source>I have since proved my hint wrong.</source>
        <translation>Mein Tipp war falsch, wie ich jetzt weiß.</translation>
    </message>
    <message>
        <source>The winning sequence for {mark}: {moves}</source>
        <translation>Die Gewinnfolge für {mark}: {moves}</translation>
    </message>
    <message>
        <source>Next time, block at the gold cell, {better}!</source>
        <translation>Blocke nächstes Mal auf dem goldenen Feld, {better}!</translation>
    </message>
    <message>
        <source>Next time, try the gold cell, {better}!</source>
        <translation>Nimm nächstes Mal das goldene Feld, {better}!</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {mark} wins at {move}.</source>
        <translation>Schritt {step} von {steps}: {mark} gewinnt auf {move}.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {mark} must finish a line, and {other} wins.</source>
        <translation>Schritt {step} von {steps}: {mark} muss eine Reihe vollenden, und {other} gewinnt.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {move} makes two threats. {other} cannot block both.</source>
        <translation>Schritt {step} von {steps}: {move} droht doppelt. {other} kann nicht beides blocken.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {move} makes a threat, so {other} must block.</source>
        <translation>Schritt {step} von {steps}: {move} droht, also muss {other} blocken.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {mark} answers at {move}.</source>
        <translation>Schritt {step} von {steps}: {mark} antwortet mit {move}.</translation>
    </message>
    <message>
        <source>{move} missed the block at {better}.</source>
        <translation>{move} hat den Block auf {better} verpasst.</translation>
    </message>
    <message>
        <source>The game was lost anyway.</source>
        <translation>Das Spiel war ohnehin verloren.</translation>
    </message>
    <message>
        <source>{move} still wins, but {better} would have won at once.</source>
        <translation>{move} gewinnt noch, aber {better} hätte sofort gewonnen.</translation>
    </message>
    <message numerus="yes">
        <source>{move} still wins within %n moves, but {better} looks quicker.</source>
        <translation>
            <numerusform>{move} gewinnt noch in höchstens %n Zug, aber {better} wirkt schneller.</numerusform>
            <numerusform>{move} gewinnt noch in höchstens %n Zügen, aber {better} wirkt schneller.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} still wins, but {better} is quicker.</source>
        <translation>{move} gewinnt noch, aber {better} ist schneller.</translation>
    </message>
    <message>
        <source>The game was already lost, but {better} may hold out longer than {move}.</source>
        <translation>Das Spiel war schon verloren, aber {better} hält vielleicht länger durch als {move}.</translation>
    </message>
    <message>
        <source>The game was already lost, but {better} holds out longer than {move}.</source>
        <translation>Das Spiel war schon verloren, aber {better} hält länger durch als {move}.</translation>
    </message>
    <message numerus="yes">
        <source>{move} looks strong, but {better} wins within %n moves.</source>
        <translation>
            <numerusform>{move} sieht stark aus, aber {better} gewinnt in höchstens %n Zug.</numerusform>
            <numerusform>{move} sieht stark aus, aber {better} gewinnt in höchstens %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} looks strong, but {better} wins for certain.</source>
        <translation>{move} sieht stark aus, aber {better} gewinnt sicher.</translation>
    </message>
    <message>
        <source>{move} loses, but {better} looks almost as bad.</source>
        <translation>{move} verliert, aber {better} sieht fast genauso schlecht aus.</translation>
    </message>
    <message>
        <source>{move} looks fine. I estimate that {better} is a little better.</source>
        <translation>{move} sieht gut aus. Ich schätze, {better} ist etwas besser.</translation>
    </message>
    <message numerus="yes">
        <source>{move} let {other} win within %n moves, starting with {reply}.</source>
        <translation>
            <numerusform>{move} ließ {other} in höchstens %n Zug gewinnen, beginnend mit {reply}.</numerusform>
            <numerusform>{move} ließ {other} in höchstens %n Zügen gewinnen, beginnend mit {reply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{other} wins within %n moves.</source>
        <translation>
            <numerusform>{other} gewinnt in höchstens %n Zug.</numerusform>
            <numerusform>{other} gewinnt in höchstens %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} let {other} start a winning chain with {attack} at {reply}.</source>
        <translation>{move} ließ {other} durch {attack} auf {reply} eine Gewinnkette beginnen.</translation>
    </message>
    <message>
        <source>{move} missed a winning chain that starts with {attack}.</source>
        <translation>{move} hat eine Gewinnkette verpasst, die zuerst {attack} bildet.</translation>
    </message>
    <message>
        <source>{move} let {other} win with {attack} at {reply}.</source>
        <translation>{move} ließ {other} durch {attack} auf {reply} gewinnen.</translation>
    </message>
    <message>
        <source>{move} let {other} make {attack} with {reply}.</source>
        <translation>{move} ließ {other} mit {reply} {attack} bilden.</translation>
    </message>
    <message>
        <source>{move} missed {attack} at {better}.</source>
        <translation>{move} hat {attack} auf {better} verpasst.</translation>
    </message>
    <message>
        <source>{move} made {attack} too soon, and {other} blocks at {reply}.</source>
        <translation>{move} bildete zu früh {attack}, und {other} blockt auf {reply}.</translation>
    </message>
    <message>
        <source>{move} left {other} room for {attack} at {better}.</source>
        <translation>{move} ließ {other} auf {better} Platz für {attack}.</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>einen offenen Dreier</translation>
    </message>
    <message>
        <source>an open four</source>
        <translation>einen offenen Vierer</translation>
    </message>
    <message>
        <source>two threes</source>
        <translation>zwei Dreier</translation>
    </message>
    <message>
        <source>two fours</source>
        <translation>zwei Vierer</translation>
    </message>
    <message>
        <source>a three and a pair</source>
        <translation>einen Dreier und ein Paar</translation>
    </message>
    <message>
        <source>a four and a three</source>
        <translation>einen Vierer und einen Dreier</translation>
    </message>
    <message>
        <source>two open pairs</source>
        <translation>zwei offene Paare</translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>zwei offene Dreier</translation>
    </message>
    <message>
        <source>a three</source>
        <translation>einen Dreier</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>einen Vierer</translation>
    </message>
    <message>
        <source>an open pair</source>
        <translation>ein offenes Paar</translation>
    </message>
    <message>
        <source>{move} made the same position for the third time.</source>
        <translation>Mit {move} entstand dieselbe Stellung zum dritten Mal.</translation>
    </message>
    <message>
        <source>{mover} could have finished a line at {better}.</source>
        <translation>{mover} hätte auf {better} eine Reihe vollenden können.</translation>
    </message>
    <message>
        <source>{move} finished a line, and a line loses.</source>
        <translation>{move} hat eine Reihe vollendet, und eine Reihe verliert.</translation>
    </message>
    <message>
        <source>{move} ended the game in a draw.</source>
        <translation>{move} hat das Spiel remis beendet.</translation>
    </message>
    <message>
        <source>{move} let {other} win at once with {reply}.</source>
        <translation>{move} ließ {other} mit {reply} sofort gewinnen.</translation>
    </message>
    <message>
        <source>{move} did not stop {other}&apos;s open pair, and {reply} makes it unstoppable.</source>
        <translation>{move} hat das offene Paar von {other} nicht gestoppt, und nach {reply} ist es nicht mehr aufzuhalten.</translation>
    </message>
    <message>
        <source>{move} did not stop {other}&apos;s open three, and {reply} makes it unstoppable.</source>
        <translation>{move} hat den offenen Dreier von {other} nicht gestoppt, und nach {reply} ist er nicht mehr aufzuhalten.</translation>
    </message>
    <message>
        <source>{move} blocked {other}&apos;s open pair in the worse place.</source>
        <translation>{move} blockte das offene Paar von {other} an der schlechteren Stelle.</translation>
    </message>
    <message>
        <source>{move} blocked {other}&apos;s open three in the worse place.</source>
        <translation>{move} blockte den offenen Dreier von {other} an der schlechteren Stelle.</translation>
    </message>
    <message>
        <source>{move} let {other} win by a chain of threes, starting with {reply}.</source>
        <translation>{move} ließ {other} mit einer Kette von Dreiern gewinnen, beginnend mit {reply}.</translation>
    </message>
    <message>
        <source>{move} let {other} win by a chain of fours, starting with {reply}.</source>
        <translation>{move} ließ {other} mit einer Kette von Vierern gewinnen, beginnend mit {reply}.</translation>
    </message>
    <message>
        <source>{move} let {other} make two threats at once with {reply}.</source>
        <translation>{move} ließ {other} mit {reply} doppelt drohen.</translation>
    </message>
    <message>
        <source>After {move} and {reply}, {mover} runs out of safe cells.</source>
        <translation>Nach {move} und {reply} gehen {mover} die sicheren Felder aus.</translation>
    </message>
    <message>
        <source>After {move} and {reply}, {other} wins when the {mover} on {last} vanishes.</source>
        <translation>Nach {move} und {reply} gewinnt {other}, sobald das {mover} auf {last} verschwindet.</translation>
    </message>
    <message>
        <source>{move} let {other} force a win, starting with {reply}.</source>
        <translation>{move} ließ {other} den Sieg erzwingen, beginnend mit {reply}.</translation>
    </message>
    <message>
        <source>{move} missed a win by a chain of threes.</source>
        <translation>{move} hat einen Sieg durch eine Kette von Dreiern verpasst.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>{move} missed a win by a chain of fours.</source>
        <translation>{move} hat einen Sieg durch eine Kette von Vierern verpasst.</translation>
    </message>
    <message>
        <source>{move} missed a double threat, and {other} escapes with {reply}.</source>
        <translation>{move} hat eine Doppeldrohung verpasst, und {other} entkommt mit {reply}.</translation>
    </message>
    <message>
        <source>After {move}, {other} escapes with {reply}.</source>
        <translation>Nach {move} entkommt {other} mit {reply}.</translation>
    </message>
    <message>
        <source>After {move}, {other} can fight on with {reply}.</source>
        <translation>Nach {move} kann {other} mit {reply} weiterkämpfen.</translation>
    </message>
    <message>
        <source>{move} gave {other} a free choice, and {reply} looks strong.</source>
        <translation>{move} gab {other} freie Wahl, und {reply} sieht stark aus.</translation>
    </message>
    <message>
        <source>{move} let {other} win a small board with {reply}.</source>
        <translation>{move} ließ {other} mit {reply} ein kleines Brett gewinnen.</translation>
    </message>
    <message>
        <source>{move} let {other} threaten to win the game with {reply}.</source>
        <translation>{move} ließ {other} mit {reply} drohen, das Spiel zu gewinnen.</translation>
    </message>
    <message>
        <source>{move} missed winning a small board, and {other} can play {reply}.</source>
        <translation>{move} hat den Gewinn eines kleinen Bretts verpasst, und {other} kann {reply} spielen.</translation>
    </message>
    <message>
        <source>{move} left a small board in danger, and {other} can play {reply}.</source>
        <translation>{move} ließ ein kleines Brett in Gefahr, und {other} kann {reply} spielen.</translation>
    </message>
    <message>
        <source>{move} let {other} save a small board with {reply}.</source>
        <translation>{move} ließ {other} mit {reply} ein kleines Brett retten.</translation>
    </message>
    <message>
        <source>{move} let {other} threaten a small board with {reply}.</source>
        <translation>{move} ließ {other} mit {reply} ein kleines Brett bedrohen.</translation>
    </message>
    <message>
        <source>After {move}, {reply} looks strong for {other}.</source>
        <translation>Nach {move} sieht {reply} für {other} stark aus.</translation>
    </message>
    <message>
        <source>I estimate that {better} was better.</source>
        <translation>Ich schätze, {better} war besser.</translation>
    </message>
    <message numerus="yes">
        <source>{better} would have won within %n moves.</source>
        <translation>
            <numerusform>{better} hätte in höchstens %n Zug gewonnen.</numerusform>
            <numerusform>{better} hätte in höchstens %n Zügen gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{better} would have won.</source>
        <translation>{better} hätte gewonnen.</translation>
    </message>
    <message>
        <source>{better} would have drawn.</source>
        <translation>{better} hätte das Remis gehalten.</translation>
    </message>
    <message>
        <source>After {move}, {other} can win, starting with {reply}.</source>
        <translation>Nach {move} kann {other} gewinnen, beginnend mit {reply}.</translation>
    </message>
    <message>
        <source>{other} had three in a line.</source>
        <translation>{other} hatte drei in einer Linie.</translation>
    </message>
    <message>
        <source>{other} had four in a line.</source>
        <translation>{other} hatte vier in einer Linie.</translation>
    </message>
    <message>
        <source>{other} had two in the top row.</source>
        <translation>{other} hatte zwei in der oberen Reihe.</translation>
    </message>
    <message>
        <source>{other} had two in the middle row.</source>
        <translation>{other} hatte zwei in der mittleren Reihe.</translation>
    </message>
    <message>
        <source>{other} had two in the bottom row.</source>
        <translation>{other} hatte zwei in der unteren Reihe.</translation>
    </message>
    <message>
        <source>{other} had two in a row.</source>
        <translation>{other} hatte zwei in einer Reihe.</translation>
    </message>
    <message>
        <source>{other} had two in the left column.</source>
        <translation>{other} hatte zwei in der linken Spalte.</translation>
    </message>
    <message>
        <source>{other} had two in the middle column.</source>
        <translation>{other} hatte zwei in der mittleren Spalte.</translation>
    </message>
    <message>
        <source>{other} had two in the right column.</source>
        <translation>{other} hatte zwei in der rechten Spalte.</translation>
    </message>
    <message>
        <source>{other} had two in a column.</source>
        <translation>{other} hatte zwei in einer Spalte.</translation>
    </message>
    <message>
        <source>{other} had two on the diagonal.</source>
        <translation>{other} hatte zwei auf der Diagonale.</translation>
    </message>
</context>
<context>
    <name>ReviewMenu</name>
    <message>
        <source>&amp;Start of Game</source>
        <translation>&amp;Spielbeginn</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Zug &amp;zurück</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Zug &amp;vor</translation>
    </message>
    <message>
        <source>&amp;Latest Move</source>
        <translation>&amp;Letzter Zug</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Abs&amp;pielen</translation>
    </message>
    <message>
        <source>Step &amp;Through the Line</source>
        <translation>Zug&amp;folge durchgehen</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>&amp;Nächster Fehler</translation>
    </message>
    <message>
        <source>Play From &amp;Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Player {mark}</source>
        <translation>Spieler {mark}</translation>
    </message>
    <message>
        <source>The score adds up the games against all levels.</source>
        <translation>Der Spielstand zählt die Spiele gegen alle Stärken zusammen.</translation>
    </message>
    <message>
        <source>plays {mark}</source>
        <translation>spielt {mark}</translation>
    </message>
    <message>
        <source>{name}, {line}</source>
        <translation>{name}, {line}</translation>
    </message>
    <message numerus="yes">
        <source>draws</source>
        <comment>after their number</comment>
        <translation>
            <numerusform>Remis</numerusform>
            <numerusform>Remis</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>{sentence}.</source>
        <translation>{sentence}.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>{player} plays {move}</source>
        <translation>{player} spielt {move}</translation>
    </message>
    <message>
        <source>{cell} is empty again</source>
        <translation>{cell} ist wieder leer</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>{cell} vanishes next</source>
        <translation>{cell} verschwindet als Nächstes</translation>
    </message>
    <message>
        <source>Play in any open board</source>
        <translation>Spiele in einem beliebigen offenen Brett</translation>
    </message>
    <message>
        <source>{mark} (move {number})</source>
        <translation>{mark} (Zug {number})</translation>
    </message>
    <message>
        <source>{mark} is on {cells}</source>
        <translation>{mark} steht auf {cells}</translation>
    </message>
    <message>
        <source>{mark} has no marks</source>
        <translation>{mark} hat keine Zeichen</translation>
    </message>
    <message>
        <source>{mark} has {cells} in a line, and can win at {at}</source>
        <translation>{mark} hat {cells} in einer Linie und kann auf {at} gewinnen</translation>
    </message>
    <message>
        <source>{mark} has {cells} in an open line, and can extend it at {at}</source>
        <translation>{mark} hat {cells} in einer offenen Linie und kann sie auf {at} verlängern</translation>
    </message>
    <message>
        <source>There are no open threats</source>
        <translation>Es gibt keine offenen Drohungen</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Row {row}: {cells}</source>
        <translation>Reihe {row}: {cells}</translation>
    </message>
    <message>
        <source>{mark} on {cell}</source>
        <translation>{mark} auf {cell}</translation>
    </message>
    <message>
        <source>Play in the top left board</source>
        <translation>Spiele im Brett oben links</translation>
    </message>
    <message>
        <source>Play in the top middle board</source>
        <translation>Spiele im Brett oben in der Mitte</translation>
    </message>
    <message>
        <source>Play in the top right board</source>
        <translation>Spiele im Brett oben rechts</translation>
    </message>
    <message>
        <source>Play in the middle left board</source>
        <translation>Spiele im Brett links in der Mitte</translation>
    </message>
    <message>
        <source>Play in the centre board</source>
        <translation>Spiele im Brett in der Mitte</translation>
    </message>
    <message>
        <source>Play in the middle right board</source>
        <translation>Spiele im Brett rechts in der Mitte</translation>
    </message>
    <message>
        <source>Play in the bottom left board</source>
        <translation>Spiele im Brett unten links</translation>
    </message>
    <message>
        <source>Play in the bottom middle board</source>
        <translation>Spiele im Brett unten in der Mitte</translation>
    </message>
    <message>
        <source>Play in the bottom right board</source>
        <translation>Spiele im Brett unten rechts</translation>
    </message>
    <message>
        <source>{mark} has won the top left board</source>
        <translation>{mark} hat das Brett oben links gewonnen</translation>
    </message>
    <message>
        <source>{mark} has won the top middle board</source>
        <translation>{mark} hat das Brett oben in der Mitte gewonnen</translation>
    </message>
    <message>
        <source>{mark} has won the top right board</source>
        <translation>{mark} hat das Brett oben rechts gewonnen</translation>
    </message>
    <message>
        <source>{mark} has won the middle left board</source>
        <translation>{mark} hat das Brett links in der Mitte gewonnen</translation>
    </message>
    <message>
        <source>{mark} has won the centre board</source>
        <translation>{mark} hat das Brett in der Mitte gewonnen</translation>
    </message>
    <message>
        <source>{mark} has won the middle right board</source>
        <translation>{mark} hat das Brett rechts in der Mitte gewonnen</translation>
    </message>
    <message>
        <source>{mark} has won the bottom left board</source>
        <translation>{mark} hat das Brett unten links gewonnen</translation>
    </message>
    <message>
        <source>{mark} has won the bottom middle board</source>
        <translation>{mark} hat das Brett unten in der Mitte gewonnen</translation>
    </message>
    <message>
        <source>{mark} has won the bottom right board</source>
        <translation>{mark} hat das Brett unten rechts gewonnen</translation>
    </message>
    <message>
        <source>Nobody has won the top left board</source>
        <translation>Niemand hat das Brett oben links gewonnen</translation>
    </message>
    <message>
        <source>Nobody has won the top middle board</source>
        <translation>Niemand hat das Brett oben in der Mitte gewonnen</translation>
    </message>
    <message>
        <source>Nobody has won the top right board</source>
        <translation>Niemand hat das Brett oben rechts gewonnen</translation>
    </message>
    <message>
        <source>Nobody has won the middle left board</source>
        <translation>Niemand hat das Brett links in der Mitte gewonnen</translation>
    </message>
    <message>
        <source>Nobody has won the centre board</source>
        <translation>Niemand hat das Brett in der Mitte gewonnen</translation>
    </message>
    <message>
        <source>Nobody has won the middle right board</source>
        <translation>Niemand hat das Brett rechts in der Mitte gewonnen</translation>
    </message>
    <message>
        <source>Nobody has won the bottom left board</source>
        <translation>Niemand hat das Brett unten links gewonnen</translation>
    </message>
    <message>
        <source>Nobody has won the bottom middle board</source>
        <translation>Niemand hat das Brett unten in der Mitte gewonnen</translation>
    </message>
    <message>
        <source>Nobody has won the bottom right board</source>
        <translation>Niemand hat das Brett unten rechts gewonnen</translation>
    </message>
    <message>
        <source>In the top left board: {marks}</source>
        <translation>Im Brett oben links: {marks}</translation>
    </message>
    <message>
        <source>In the top middle board: {marks}</source>
        <translation>Im Brett oben in der Mitte: {marks}</translation>
    </message>
    <message>
        <source>In the top right board: {marks}</source>
        <translation>Im Brett oben rechts: {marks}</translation>
    </message>
    <message>
        <source>In the middle left board: {marks}</source>
        <translation>Im Brett links in der Mitte: {marks}</translation>
    </message>
    <message>
        <source>In the centre board: {marks}</source>
        <translation>Im Brett in der Mitte: {marks}</translation>
    </message>
    <message>
        <source>In the middle right board: {marks}</source>
        <translation>Im Brett rechts in der Mitte: {marks}</translation>
    </message>
    <message>
        <source>In the bottom left board: {marks}</source>
        <translation>Im Brett unten links: {marks}</translation>
    </message>
    <message>
        <source>In the bottom middle board: {marks}</source>
        <translation>Im Brett unten in der Mitte: {marks}</translation>
    </message>
    <message>
        <source>In the bottom right board: {marks}</source>
        <translation>Im Brett unten rechts: {marks}</translation>
    </message>
    <message>
        <source>Nothing is in the top left board</source>
        <translation>Das Brett oben links ist leer</translation>
    </message>
    <message>
        <source>Nothing is in the top middle board</source>
        <translation>Das Brett oben in der Mitte ist leer</translation>
    </message>
    <message>
        <source>Nothing is in the top right board</source>
        <translation>Das Brett oben rechts ist leer</translation>
    </message>
    <message>
        <source>Nothing is in the middle left board</source>
        <translation>Das Brett links in der Mitte ist leer</translation>
    </message>
    <message>
        <source>Nothing is in the centre board</source>
        <translation>Das Brett in der Mitte ist leer</translation>
    </message>
    <message>
        <source>Nothing is in the middle right board</source>
        <translation>Das Brett rechts in der Mitte ist leer</translation>
    </message>
    <message>
        <source>Nothing is in the bottom left board</source>
        <translation>Das Brett unten links ist leer</translation>
    </message>
    <message>
        <source>Nothing is in the bottom middle board</source>
        <translation>Das Brett unten in der Mitte ist leer</translation>
    </message>
    <message>
        <source>Nothing is in the bottom right board</source>
        <translation>Das Brett unten rechts ist leer</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Removed player</source>
        <translation>Entfernter Spieler</translation>
    </message>
    <message>
        <source>Two players, for X</source>
        <translation>Zu zweit, für X</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>{now} (best {best})</source>
        <translation>{now} (Rekord {best})</translation>
    </message>
    <message>
        <source>Win streak {winning}, unbeaten {unbeaten}</source>
        <translation>Siegesserie {winning}, ungeschlagen {unbeaten}</translation>
    </message>
    <message>
        <source>{name}: won {win}, drawn {draw}, lost {loss}</source>
        <translation>{name}: {win} gewonnen, {draw} remis, {loss} verloren</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Game by game, oldest first: {figures}</source>
        <translation>Spiel für Spiel, das älteste zuerst: {figures}</translation>
    </message>
    <message>
        <source>Missed a winning move</source>
        <translation>Siegzug verpasst</translation>
    </message>
    <message>
        <source>Missed a block</source>
        <translation>Block verpasst</translation>
    </message>
    <message>
        <source>Finished a losing line</source>
        <translation>Reihe vollendet und verloren</translation>
    </message>
    <message>
        <source>Settled for a draw</source>
        <translation>Mit Remis begnügt</translation>
    </message>
    <message>
        <source>Allowed a winning move</source>
        <translation>Siegzug zugelassen</translation>
    </message>
    <message>
        <source>Left an open line unblocked</source>
        <translation>Offene Reihe nicht geblockt</translation>
    </message>
    <message>
        <source>Allowed a chain of threats</source>
        <translation>Kette von Drohungen zugelassen</translation>
    </message>
    <message>
        <source>Allowed a fork</source>
        <translation>Gabel zugelassen</translation>
    </message>
    <message>
        <source>Ran out of safe cells</source>
        <translation>Kein sicheres Feld übrig gelassen</translation>
    </message>
    <message>
        <source>Relied on a vanishing mark</source>
        <translation>Auf ein schwindendes Zeichen gebaut</translation>
    </message>
    <message>
        <source>Allowed a forced win</source>
        <translation>Erzwungenen Sieg zugelassen</translation>
    </message>
    <message>
        <source>Missed a chain of threats</source>
        <translation>Kette von Drohungen verpasst</translation>
    </message>
    <message>
        <source>Missed a fork</source>
        <translation>Gabel verpasst</translation>
    </message>
    <message>
        <source>Missed a forced win</source>
        <translation>Erzwungenen Sieg verpasst</translation>
    </message>
    <message>
        <source>Gave a free choice of board</source>
        <translation>Freie Brettwahl gegeben</translation>
    </message>
    <message>
        <source>Gave away a small board</source>
        <translation>Kleines Brett verschenkt</translation>
    </message>
    <message>
        <source>Allowed a threat to win</source>
        <translation>Siegdrohung zugelassen</translation>
    </message>
    <message>
        <source>Missed winning a small board</source>
        <translation>Kleines Brett nicht gewonnen</translation>
    </message>
    <message>
        <source>Missed saving a small board</source>
        <translation>Kleines Brett nicht gerettet</translation>
    </message>
    <message>
        <source>Let a small board slip away</source>
        <translation>Kleines Brett entwischen lassen</translation>
    </message>
    <message>
        <source>Allowed a threat to a small board</source>
        <translation>Drohung auf kleinem Brett zugelassen</translation>
    </message>
    <message>
        <source>Allowed an open line</source>
        <translation>Offene Reihe zugelassen</translation>
    </message>
    <message>
        <source>Blocked in the worse place</source>
        <translation>An der schlechteren Stelle geblockt</translation>
    </message>
    <message>
        <source>Attacked too soon</source>
        <translation>Zu früh angegriffen</translation>
    </message>
    <message>
        <source>Missed an attack</source>
        <translation>Angriff verpasst</translation>
    </message>
    <message>
        <source>Left room for an attack</source>
        <translation>Raum für einen Angriff gelassen</translation>
    </message>
    <message>
        <source>Overlooked a stronger move</source>
        <translation>Stärkeren Zug übersehen</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>The seats&apos; score adds up every variant and level since you last reset it.</source>
        <translation>Der Spielstand im Fenster zählt alle Varianten und Stufen seit dem letzten Zurücksetzen.</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Leeren…</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The statistics and the scores start again from zero. Your games stay in History, and you keep your rungs and puzzle streaks.</source>
        <translation>Statistik und Spielstand beginnen wieder bei null. Deine Spiele bleiben im Verlauf, und du behältst deine Stufen und Rätselserien.</translation>
    </message>
    <message>
        <source>This is for {name}. Games with another player are cleared for both.</source>
        <translation>Das gilt für {name}. Spiele zu zweit zählen dann für beide nicht mehr.</translation>
    </message>
    <message>
        <source>Clear the statistics?</source>
        <translation>Die Statistik leeren?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>AI turn ({mark})</source>
        <translation>Die KI ist dran ({mark})</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>Nichts zu üben</translation>
    </message>
    <message>
        <source>Draw!</source>
        <translation>Remis!</translation>
    </message>
    <message>
        <source>{player} wins!</source>
        <translation>{player} gewinnt!</translation>
    </message>
    <message>
        <source>{player} ({mark}) to move</source>
        <translation>{player} ({mark}) ist am Zug</translation>
    </message>
    <message>
        <source>{mark} to move</source>
        <translation>{mark} ist am Zug</translation>
    </message>
    <message>
        <source>It would be a draw</source>
        <translation>Das wäre ein Remis</translation>
    </message>
    <message>
        <source>{mark} would win</source>
        <translation>{mark} würde gewinnen</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>{player} ({mark}) wins!</source>
        <translation>{player} ({mark}) gewinnt!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>AI wins!</source>
        <translation>Die KI gewinnt!</translation>
    </message>
    <message>
        <source>Your turn ({mark})</source>
        <translation>Du bist dran ({mark})</translation>
    </message>
    <message>
        <source>{player} plays {mark}</source>
        <translation>{player} spielt {mark}</translation>
    </message>
    <message>
        <source>{player} is playing</source>
        <translation>{player} spielt</translation>
    </message>
    <message>
        <source>You are playing</source>
        <translation>Du spielst</translation>
    </message>
    <message>
        <source>Same position three times</source>
        <translation>Dreimal dieselbe Stellung</translation>
    </message>
    <message>
        <source>{player} made three in a row</source>
        <translation>{player} hat drei in einer Reihe</translation>
    </message>
    <message>
        <source>The AI made three in a row</source>
        <translation>Die KI hat drei in einer Reihe</translation>
    </message>
    <message>
        <source>You made three in a row</source>
        <translation>Du hast drei in einer Reihe</translation>
    </message>
    <message>
        <source>As the record says</source>
        <translation>Laut Aufzeichnung</translation>
    </message>
    <message>
        <source>{player} resigned</source>
        <translation>{player} hat aufgegeben</translation>
    </message>
    <message>
        <source>{player} ran out of time</source>
        <translation>{player} hat die Zeit überschritten</translation>
    </message>
    <message>
        <source>{player} forfeited</source>
        <translation>{player} hat kampflos verloren</translation>
    </message>
    <message>
        <source>{player}: {count}</source>
        <translation>{player}: {count}</translation>
    </message>
    <message>
        <source>Player ({player}): {count}</source>
        <translation>Du ({player}): {count}</translation>
    </message>
    <message>
        <source>AI ({player}): {count}</source>
        <translation>KI ({player}): {count}</translation>
    </message>
    <message>
        <source>Draws: {count}</source>
        <translation>Remis: {count}</translation>
    </message>
    <message>
        <source>Move {move} of {moves}</source>
        <translation>Zug {move} von {moves}</translation>
    </message>
    <message>
        <source>Win in {turns} ({mark})</source>
        <translation>Sieg in {turns} ({mark})</translation>
    </message>
    <message>
        <source>Keep the win ({mark})</source>
        <translation>Halte den Sieg ({mark})</translation>
    </message>
    <message>
        <source>Keep the draw ({mark})</source>
        <translation>Halte das Remis ({mark})</translation>
    </message>
    <message>
        <source>Avoid the loss ({mark})</source>
        <translation>Rette dich ({mark})</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Rätsel wird erstellt…</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>{percent}% accurate</source>
        <translation>{percent} % genau</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Remis bei bestem Spiel</translation>
    </message>
    <message>
        <source>{mark} wins with best play</source>
        <translation>{mark} gewinnt bei bestem Spiel</translation>
    </message>
    <message>
        <source>Estimate: even</source>
        <translation>Schätzung: ausgeglichen</translation>
    </message>
    <message>
        <source>Estimate: {mark} ahead, {percent}%</source>
        <translation>Schätzung: {mark} vorn, {percent} %</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Deine Fehler</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Plays at random. Good for a first game.</source>
        <translation>Spielt zufällig. Gut für den Anfang.</translation>
    </message>
    <message>
        <source>Plays well, but slips now and then.</source>
        <translation>Spielt gut, patzt aber manchmal.</translation>
    </message>
    <message>
        <source>Plays its best. Can you hold it?</source>
        <translation>Gibt alles. Hältst du stand?</translation>
    </message>
    <message>
        <source>Play a friend at this screen.</source>
        <translation>Spielt zu zweit an diesem Bildschirm.</translation>
    </message>
    <message>
        <source>Learn by beating five animals in turn.</source>
        <translation>Lerne, indem du fünf Tiere besiegst.</translation>
    </message>
    <message>
        <source>Find the winning move.</source>
        <translation>Finde den Gewinnzug.</translation>
    </message>
    <message>
        <source>Try again where you went wrong.</source>
        <translation>Versuche es noch einmal, wo du dich geirrt hast.</translation>
    </message>
    <message>
        <source>See two programs play each other.</source>
        <translation>Sieh zwei Programmen beim Spielen zu.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Plain face</source>
        <translation>Einfaches Gesicht</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Kappe</translation>
    </message>
    <message>
        <source>Pigtails</source>
        <translation>Zöpfe</translation>
    </message>
    <message>
        <source>Curls</source>
        <translation>Locken</translation>
    </message>
    <message>
        <source>Glasses</source>
        <translation>Brille</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Alien</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Unnamed player</source>
        <translation>Spieler ohne Namen</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>three in a row</source>
        <translation>drei in einer Reihe</translation>
    </message>
    <message>
        <source>four in a row</source>
        <translation>vier in einer Reihe</translation>
    </message>
    <message>
        <source>five in a row</source>
        <translation>fünf in einer Reihe</translation>
    </message>
    <message>
        <source>in the line</source>
        <translation>in der Linie</translation>
    </message>
</context>
<context>
    <name>Training</name>
    <message>
        <source>Rung {rung} of {top}: {name}</source>
        <translation>Stufe {rung} von {top}: {name}</translation>
    </message>
    <message>
        <source>Well played! A draw is the best possible result against Hard.</source>
        <translation>Gut gespielt! Mehr als ein Remis ist gegen „Schwer“ nicht möglich.</translation>
    </message>
    <message>
        <source>A draw! You need a win against {name} to move up.</source>
        <translation>Remis! Zum Aufstieg brauchst du einen Sieg gegen {name}.</translation>
    </message>
    <message>
        <source>Well played! That was practice. Do it in a new game to move up.</source>
        <translation>Gut gespielt! Das war Übung. Schaffe es in einem neuen Spiel, um aufzusteigen.</translation>
    </message>
    <message>
        <source>Well played! Do it without Hint, Outcomes or Undo to move up.</source>
        <translation>Gut gespielt! Schaffe es ohne Tipp, Ergebnisse und Rückgängig, um aufzusteigen.</translation>
    </message>
    <message>
        <source>You beat {name} and move up! New Game brings {next}, on rung {rung}.</source>
        <translation>Du hast {name} besiegt und steigst auf! „Neues Spiel“ bringt {next} auf Stufe {rung}.</translation>
    </message>
    <message>
        <source>You have completed the ladder!</source>
        <translation>Du hast die Leiter geschafft!</translation>
    </message>
    <message>
        <source>A draw is the best result here. Draws in a row: {draws} of {needed}.</source>
        <translation>Mehr als Remis geht hier nicht. Remis in Folge: {draws} von {needed}.</translation>
    </message>
    <message>
        <source>{rung}, playing now</source>
        <translation>{rung}, jetzt am Brett</translation>
    </message>
    <message>
        <source>{rung}, beaten</source>
        <translation>{rung}, geschafft</translation>
    </message>
    <message>
        <source>{rung}, next to beat</source>
        <translation>{rung}, als Nächstes</translation>
    </message>
    <message>
        <source>{rung}, not reached yet</source>
        <translation>{rung}, noch nicht erreicht</translation>
    </message>
    <message>
        <source>To move up, use no Hint or Undo.</source>
        <translation>Aufstieg nur ohne Tipp und Rückgängig.</translation>
    </message>
    <message>
        <source>This game will not move you up.</source>
        <translation>Dieses Spiel zählt nicht für den Aufstieg.</translation>
    </message>
    <message>
        <source>Find the winning move.</source>
        <translation>Finde den Gewinnzug.</translation>
    </message>
    <message>
        <source>Hi, I am {name}!</source>
        <translation>Hallo, ich heiße {name}!</translation>
    </message>
    <message>
        <source>You once played {move} here. Find a better move.</source>
        <translation>Hier hast du einmal {move} gespielt. Finde einen besseren Zug.</translation>
    </message>
    <message>
        <source>When a game of yours has a clear mistake, you can try it here.</source>
        <translation>Hat eines deiner Spiele einen klaren Fehler, kannst du ihn hier üben.</translation>
    </message>
    <message>
        <source>You have tried all your mistakes. Each will come back later.</source>
        <translation>Du hast alle deine Fehler geübt. Jeder kommt später wieder.</translation>
    </message>
    <message>
        <source>Well done! Press Next Puzzle for another.</source>
        <translation>Gut gemacht! „Neues Rätsel“ bringt das nächste.</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Hard cannot be beaten: a draw is the best possible. Climb the Ladder?</source>
        <translation>„Schwer“ ist unschlagbar: Mehr als Remis geht nicht. Lust auf die Leiter?</translation>
    </message>
    <message>
        <source>Would you like an ordinary puzzle?</source>
        <translation>Möchtest du ein gewöhnliches Rätsel?</translation>
    </message>
    <message>
        <source>Three wins in a row! Are you ready for {level}?</source>
        <translation>Drei Siege in Folge! Bereit für „{level}“?</translation>
    </message>
    <message>
        <source>Streak: {now} (best {best})</source>
        <translation>Serie: {now} (Rekord {best})</translation>
    </message>
    <message>
        <source>To practise: {count}</source>
        <translation>Zu üben: {count}</translation>
    </message>
    <message>
        <source>{move} ends the game without a win.</source>
        <translation>{move} beendet das Spiel ohne Sieg.</translation>
    </message>
    <message>
        <source>{move} lets {other} win at {reply}.</source>
        <translation>{move} lässt {other} auf {reply} gewinnen.</translation>
    </message>
    <message>
        <source>{move} loses at once.</source>
        <translation>{move} verliert sofort.</translation>
    </message>
    <message>
        <source>After {move}, {other} forces a win with {reply}.</source>
        <translation>Nach {move} erzwingt {other} mit {reply} den Sieg.</translation>
    </message>
    <message>
        <source>After {move}, {other} holds the draw with {reply}.</source>
        <translation>Nach {move} hält {other} mit {reply} das Unentschieden.</translation>
    </message>
    <message>
        <source>I cannot prove that {move} wins, so it does not count.</source>
        <translation>Ich kann nicht beweisen, dass {move} gewinnt. Der Zug zählt nicht.</translation>
    </message>
    <message>
        <source>After {move}, {other} blocks at {reply}.</source>
        <translation>Nach {move} blockt {other} auf {reply}.</translation>
    </message>
    <message>
        <source>After {move}, {other} plays {reply}, and there is no win in time.</source>
        <translation>Nach {move} spielt {other} {reply}, und der Sieg kommt nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Look at {cells}. Ask for another hint to see the move.</source>
        <translation>Sieh dir {cells} an. Ein weiterer Tipp zeigt den Zug.</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Take turns to mark a cell. Three in a row wins: across, down or diagonally.</source>
        <translation>Setzt abwechselnd ein Zeichen. Drei in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.</translation>
    </message>
    <message>
        <source>Put three in a row to win.</source>
        <translation>Drei in einer Reihe gewinnen.</translation>
    </message>
    <message>
        <source>I block your lines. Make two at once!</source>
        <translation>Ich blocke deine Reihen. Mach zwei auf einmal!</translation>
    </message>
    <message>
        <source>Start in a corner to trap me!</source>
        <translation>Fang in einer Ecke an und stell mir eine Falle!</translation>
    </message>
    <message>
        <source>No one can beat me. Get three draws in a row!</source>
        <translation>Mich schlägt keiner. Schaffe drei Remis in Folge!</translation>
    </message>
    <message>
        <source>X has three in a row, and wins.</source>
        <translation>X hat drei in einer Reihe und gewinnt.</translation>
    </message>
    <message>
        <source>X threatens the top row. O must block it at c1.</source>
        <translation>X droht in der oberen Reihe. O muss auf c1 blocken.</translation>
    </message>
    <message>
        <source>A fork: X threatens a2 and c1 at once, and O can block only one.</source>
        <translation>Eine Gabel: X droht zugleich a2 und c1, und O kann nur eins blocken.</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimativ</translation>
    </message>
    <message>
        <source>Win three small boards in a row. The square that you play sends your opponent to the matching board. If that board is won or full, they may choose any open one.</source>
        <translation>Gewinne drei kleine Bretter in einer Reihe. Dein Feld schickt den Gegner auf das entsprechende Brett. Ist es gewonnen oder voll, darf er jedes offene wählen.</translation>
    </message>
    <message>
        <source>Win small boards, three in a row.</source>
        <translation>Gewinne drei kleine Bretter in einer Reihe.</translation>
    </message>
    <message>
        <source>Get two in a row in many boards.</source>
        <translation>Mach zwei in einer Reihe, auf vielen Brettern.</translation>
    </message>
    <message>
        <source>Look where your move will send me!</source>
        <translation>Schau, wohin dein Zug mich schickt!</translation>
    </message>
    <message>
        <source>Never send me to a board that is done!</source>
        <translation>Schick mich nie auf ein fertiges Brett!</translation>
    </message>
    <message>
        <source>I think far ahead. Take your time!</source>
        <translation>Ich denke weit voraus. Lass dir Zeit!</translation>
    </message>
    <message>
        <source>Line up your two newest marks.</source>
        <translation>Setz deine zwei neuesten Zeichen in eine Reihe.</translation>
    </message>
    <message>
        <source>My old marks fade. Aim at their line!</source>
        <translation>Meine alten Zeichen verschwinden. Ziel dorthin!</translation>
    </message>
    <message>
        <source>Do not block with a mark that will fade!</source>
        <translation>Blocke nicht mit einem Zeichen, das gleich weg ist!</translation>
    </message>
    <message>
        <source>Make me block until my block fades.</source>
        <translation>Lass mich blocken, bis mein Block verschwindet.</translation>
    </message>
    <message>
        <source>To beat me, go first and start on an edge.</source>
        <translation>Willst du gewinnen, fang an: am Rand in der Mitte.</translation>
    </message>
    <message>
        <source>Do not make three in a row!</source>
        <translation>Mach keine drei in einer Reihe!</translation>
    </message>
    <message>
        <source>Always keep one safe cell for yourself.</source>
        <translation>Heb dir immer ein sicheres Feld auf.</translation>
    </message>
    <message>
        <source>Count the safe cells before you move.</source>
        <translation>Zähl vor jedem Zug die sicheren Felder.</translation>
    </message>
    <message>
        <source>Start in the middle, then mirror my moves.</source>
        <translation>Fang in der Mitte an und spiegle dann meine Züge.</translation>
    </message>
    <message>
        <source>Put four in a row to win.</source>
        <translation>Vier in einer Reihe gewinnen.</translation>
    </message>
    <message>
        <source>Make three in a row with both ends free.</source>
        <translation>Mach drei in einer Reihe mit zwei freien Enden.</translation>
    </message>
    <message>
        <source>Block my two in a row if both ends are free.</source>
        <translation>Blocke meine zwei, wenn beide Enden frei sind.</translation>
    </message>
    <message>
        <source>Make two lines with one move!</source>
        <translation>Mach zwei Reihen mit einem Zug!</translation>
    </message>
    <message>
        <source>I am hard to beat. Get three draws in a row!</source>
        <translation>Ich bin kaum zu schlagen. Schaffe drei Remis in Folge!</translation>
    </message>
    <message>
        <source>Put five in a row to win.</source>
        <translation>Fünf in einer Reihe gewinnen.</translation>
    </message>
    <message>
        <source>Make four in a row with both ends free.</source>
        <translation>Mach vier in einer Reihe mit zwei freien Enden.</translation>
    </message>
    <message>
        <source>Block my three in a row if both ends are free.</source>
        <translation>Blocke meine drei, wenn beide Enden frei sind.</translation>
    </message>
    <message>
        <source>Go first, and keep making me block!</source>
        <translation>Fang an und lass mich immer wieder blocken!</translation>
    </message>
    <message>
        <source>Exact five</source>
        <translation>Genau fünf</translation>
    </message>
    <message>
        <source>Exactly five in a row wins. Six or more do not, and the game goes on.</source>
        <translation>Genau fünf in einer Reihe gewinnen. Sechs oder mehr nicht, und das Spiel geht weiter.</translation>
    </message>
    <message>
        <source>Put five in a row to win. Six are too many!</source>
        <translation>Fünf in einer Reihe gewinnen. Sechs sind zu viele!</translation>
    </message>
    <message>
        <source>X has six in a row, and has not won.</source>
        <translation>X hat sechs in einer Reihe und hat nicht gewonnen.</translation>
    </message>
    <message>
        <source>O need only block k8, because f8 would give X six.</source>
        <translation>O muss nur k8 blocken, denn mit f8 hätte X sechs.</translation>
    </message>
    <message>
        <source>Gomoku 20×20</source>
        <translation>Gomoku 20×20</translation>
    </message>
    <message>
        <source>X took a top right square, so O must play in the top right board.</source>
        <translation>X hat ein Feld oben rechts genommen, also muss O im Brett oben rechts spielen.</translation>
    </message>
    <message>
        <source>I make two lines at once. Stop me!</source>
        <translation>Ich mache zwei Reihen auf einmal. Stopp mich!</translation>
    </message>
    <message>
        <source>X has won a board. O was sent there, and so may choose any other.</source>
        <translation>X hat ein Brett gewonnen. O wurde dorthin geschickt und darf daher jedes andere wählen.</translation>
    </message>
    <message>
        <source>Vanishing</source>
        <translation>Flüchtig</translation>
    </message>
    <message>
        <source>Three in a row wins, but you keep only three marks: the dimmed one goes next. A third repetition is a draw.</source>
        <translation>Drei in einer Reihe gewinnen, aber du behältst nur drei Zeichen: Das blasse geht als Nächstes. Die dritte Wiederholung ist remis.</translation>
    </message>
    <message>
        <source>X has three marks. The dimmed one on a1 is the oldest.</source>
        <translation>X hat drei Zeichen. Das blasse auf a1 ist das älteste.</translation>
    </message>
    <message>
        <source>X played c2, and a1 vanished. O&apos;s b1 goes next.</source>
        <translation>X hat c2 gespielt, und a1 ist verschwunden. Als Nächstes geht das O auf b1.</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>Misère</translation>
    </message>
    <message>
        <source>Three in a row loses. Make your opponent complete a line of their own.</source>
        <translation>Drei in einer Reihe verlieren. Bring den Gegner dazu, eine eigene Reihe zu vollenden.</translation>
    </message>
    <message>
        <source>X has made three in a row, and loses.</source>
        <translation>X hat drei in einer Reihe und verliert.</translation>
    </message>
    <message>
        <source>Start in the centre and play opposite each move. You can never lose.</source>
        <translation>Beginne in der Mitte und spiele jedem Zug gegenüber. So verlierst du nie.</translation>
    </message>
    <message>
        <source>5×5</source>
        <translation>5×5</translation>
    </message>
    <message>
        <source>Four in a row wins: across, down or diagonally.</source>
        <translation>Vier in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.</translation>
    </message>
    <message>
        <source>X has four in a row, and wins.</source>
        <translation>X hat vier in einer Reihe und gewinnt.</translation>
    </message>
    <message>
        <source>A fork: X can finish at either end, and O can block only one.</source>
        <translation>Eine Gabel: X kann an beiden Enden vollenden, und O kann nur eins blocken.</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>Gomoku</translation>
    </message>
    <message>
        <source>Five or more in a row wins. Watch out for three in a row with both ends open.</source>
        <translation>Fünf oder mehr in einer Reihe gewinnen. Achte auf Dreier mit zwei offenen Enden.</translation>
    </message>
    <message>
        <source>An open three. O must block it now, or X makes an open four.</source>
        <translation>Ein offener Dreier. O muss ihn jetzt blocken, sonst bildet X einen offenen Vierer.</translation>
    </message>
    <message>
        <source>A fork: two open threes at once. O can stop only one.</source>
        <translation>Eine Gabel: zwei offene Dreier zugleich. O kann nur einen stoppen.</translation>
    </message>
</context>
<context>
    <name>WorksheetExport</name>
    <message>
        <source>Making the worksheet…</source>
        <translation>Arbeitsblatt wird erstellt…</translation>
    </message>
    <message>
        <source>The worksheet was saved. The answers are on page 2.</source>
        <translation>Das Arbeitsblatt wurde gespeichert. Die Lösungen stehen auf Seite 2.</translation>
    </message>
</context>
</TS>
