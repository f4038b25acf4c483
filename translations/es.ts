<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Tic-Tac-Toe {version}</source>
        <translation>Tres en raya {version}</translation>
    </message>
    <message>
        <source>Qt {version} and PySide6</source>
        <translation>Qt {version} y PySide6</translation>
    </message>
    <message>
        <source>This game is free software under the MIT licence.</source>
        <translation>Este juego es software libre, con licencia MIT.</translation>
    </message>
    <message>
        <source>Copyright The Qt Company Ltd. and other contributors. They are used under the GNU Lesser General Public License, version 3, and you may replace them with your own build. The licence comes with the packaged game, and the source is at download.qt.io.</source>
        <translation>Copyright de The Qt Company Ltd. y otros colaboradores. Se usan según la GNU Lesser General Public License, versión 3, y puedes sustituirlos por tu propia compilación. La licencia acompaña al juego empaquetado y el código fuente está en download.qt.io.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
</context>
<context>
    <name>AccuracyTile</name>
    <message>
        <source>Play a few games, and watch your accuracy grow.</source>
        <translation>Juega unas partidas y mira cómo crece tu precisión.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message numerus="yes">
        <source>Last %n games</source>
        <translation>
            <numerusform>Última partida</numerusform>
            <numerusform>Últimas %n partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisBoard</name>
    <message>
        <source>Best moves and chances by {engine}</source>
        <translation>Mejores jugadas y opciones según {engine}</translation>
    </message>
    <message>
        <source>{x} (X) against {o} (O)</source>
        <translation>{x} (X) contra {o} (O)</translation>
    </message>
    <message>
        <source>Variation deleted</source>
        <translation>Variante borrada</translation>
    </message>
    <message>
        <source>This is now the main line</source>
        <translation>Ahora esta es la línea principal</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecho</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Rehecho</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Also tried here: {moves}</source>
        <translation>También se probó aquí: {moves}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>{mark} to move</source>
        <translation>Juega {mark}</translation>
    </message>
</context>
<context>
    <name>AnalysisMenu</name>
    <message>
        <source>&amp;Empty Board</source>
        <translation>Tablero &amp;vacío</translation>
    </message>
    <message>
        <source>&amp;Set Up Position</source>
        <translation>&amp;Preparar posición</translation>
    </message>
    <message>
        <source>Show &amp;Best Moves</source>
        <translation>&amp;Mostrar las mejores jugadas</translation>
    </message>
    <message>
        <source>Whose &amp;Opinion</source>
        <translation>&amp;Opinión de</translation>
    </message>
    <message>
        <source>Write a &amp;Comment</source>
        <translation>Escribir un &amp;comentario</translation>
    </message>
    <message>
        <source>Next &amp;Variation</source>
        <translation>&amp;Siguiente variante</translation>
    </message>
    <message>
        <source>&amp;Delete Variation</source>
        <translation>&amp;Borrar variante</translation>
    </message>
    <message>
        <source>Make &amp;Main Line</source>
        <translation>Hacer línea pr&amp;incipal</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>The Built-in Engine</source>
        <translation>El motor integrado</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>Undid {moves}</source>
        <translation>Se deshizo {moves}</translation>
    </message>
    <message>
        <source>Another game is on the board</source>
        <translation>Hay otra partida en el tablero</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>Puzzle length</source>
        <translation>Longitud del problema</translation>
    </message>
</context>
<context>
    <name>BestLines</name>
    <message>
        <source>Best moves</source>
        <translation>Mejores jugadas</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partida ha terminado</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>CardActions</name>
    <message>
        <source>Play as {mark}</source>
        <translation>Jugar con {mark}</translation>
    </message>
    <message>
        <source>Win in {turns}</source>
        <translation>Gana en {turns}</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Who Is Playing…</source>
        <translation>&amp;Quién juega…</translation>
    </message>
    <message>
        <source>S&amp;econd Player…</source>
        <translation>S&amp;egundo jugador…</translation>
    </message>
    <message>
        <source>&amp;Swap Sides</source>
        <translation>&amp;Cambiar de lado</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Análisis</translation>
    </message>
    <message>
        <source>&amp;Lower Rung</source>
        <translation>&amp;Bajar un peldaño</translation>
    </message>
    <message>
        <source>H&amp;igher Rung</source>
        <translation>S&amp;ubir un peldaño</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>P&amp;ista</translation>
    </message>
    <message>
        <source>Re&amp;try</source>
        <translation>Rein&amp;tentar</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>A&amp;bandonar</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;One Move</source>
        <translation>Una &amp;jugada</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>move {number}</source>
        <translation>jugada {number}</translation>
    </message>
    <message>
        <source>vanishes next</source>
        <translation>es la próxima en desaparecer</translation>
    </message>
    <message>
        <source>vanishes after that</source>
        <translation>desaparece después</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>última jugada</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>error</translation>
    </message>
    <message>
        <source>better move</source>
        <translation>jugada mejor</translation>
    </message>
    <message>
        <source>then {mark} plays here</source>
        <translation>luego {mark} juega aquí</translation>
    </message>
    <message>
        <source>choice {rank}</source>
        <translation>opción {rank}</translation>
    </message>
    <message>
        <source>step {number} of the winning sequence, {mark}</source>
        <translation>paso {number} de la secuencia ganadora, {mark}</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>se puede jugar</translation>
    </message>
    <message>
        <source>not playable</source>
        <translation>no se puede jugar</translation>
    </message>
    <message>
        <source>not playable, board drawn</source>
        <translation>no se puede jugar, tablero empatado</translation>
    </message>
    <message>
        <source>not playable, board won by {mark}</source>
        <translation>no se puede jugar, tablero ganado por {mark}</translation>
    </message>
</context>
<context>
    <name>ChanceGraph</name>
    <message>
        <source>Who was ahead</source>
        <translation>Quién iba ganando</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Otro problema</translation>
    </message>
    <message>
        <source>An engine that you have added.</source>
        <translation>Un motor que has añadido.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Click a cell for X, again for O, and again to clear it. To play the position, choose an opponent.</source>
        <translation>Un clic pone X, otro pone O y otro vacía la casilla. Para jugar la posición, elige un rival.</translation>
    </message>
    <message>
        <source>Click a seat to choose who plays there.</source>
        <translation>Haz clic en un asiento para elegir quién juega ahí.</translation>
    </message>
    <message>
        <source>The prescribed opening decided this game.</source>
        <translation>La apertura impuesta decidió esta partida.</translation>
    </message>
    <message>
        <source>This game was lost from the opening move</source>
        <translation>Esta partida estaba perdida desde la primera jugada</translation>
    </message>
    <message>
        <source>No single move lost this game. Review shows how it slipped away.</source>
        <translation>Ninguna jugada perdió por sí sola. El análisis muestra cómo se escapó la partida.</translation>
    </message>
    <message>
        <source>Grading the moves…</source>
        <translation>Evaluando las jugadas…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>{mark} plays {move}</source>
        <translation>{mark} juega {move}</translation>
    </message>
    <message>
        <source>{move} was the mistake. Find a better move, or ask for a hint.</source>
        <translation>{move} fue el error. Busca una jugada mejor o pide una pista.</translation>
    </message>
    <message>
        <source>Yes, {better} is the better move.</source>
        <translation>Sí, {better} es la mejor jugada.</translation>
    </message>
    <message>
        <source>I would have played {better}.</source>
        <translation>Yo habría jugado {better}.</translation>
    </message>
    <message>
        <source>Click any free cell to try it.</source>
        <translation>Haz clic en una casilla libre para probarla.</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Show the Line</source>
        <translation>Ver secuencia</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Main Line</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Let {mark} Move</source>
        <translation>Que juegue {mark}</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Escribe un comentario</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>This report is also in {file}</source>
        <translation>Este informe también está en {file}</translation>
    </message>
    <message>
        <source>This report could not be saved ({cause}).</source>
        <translation>No se pudo guardar este informe ({cause}).</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Your saved game is safe. If the game stops responding, start it again.</source>
        <translation>Tu partida guardada está a salvo. Si el juego deja de responder, vuelve a abrirlo.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo ha salido mal</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>{name} plays {boards}</source>
        <translation>{name} juega {boards}</translation>
    </message>
    <message>
        <source>In {protocol}&apos;s protocol, {cause}</source>
        <translation>Con el protocolo de {protocol}: {cause}</translation>
    </message>
</context>
<context>
    <name>EnginesDialog</name>
    <message>
        <source>Your engines</source>
        <translation>Tus motores</translation>
    </message>
    <message>
        <source>Add a program that speaks Gomocup&apos;s or CodinGame&apos;s protocol. It runs with your rights, so add only one that you trust.</source>
        <translation>Añade un programa que use el protocolo de Gomocup o de CodinGame. Se ejecuta con tus permisos, así que añade solo uno en el que confíes.</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Test and Add</source>
        <translation>Probar y añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Segundos por jugada</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>Elegir un programa</translation>
    </message>
    <message>
        <source>Testing {name}…</source>
        <translation>Probando {name}…</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open Game</source>
        <translation>Abrir partida</translation>
    </message>
    <message>
        <source>Save Game As</source>
        <translation>Guardar partida como</translation>
    </message>
    <message>
        <source>Games (*.ttt *.psq *.sgf *.txt);;All files (*)</source>
        <translation>Partidas (*.ttt *.psq *.sgf *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>The picture was saved.</source>
        <translation>La imagen se ha guardado.</translation>
    </message>
    <message>
        <source>The page was saved. Open it in a browser to play Classic on Hard.</source>
        <translation>La página se ha guardado. Ábrela en un navegador para jugar a Clásico en Difícil.</translation>
    </message>
    <message>
        <source>Export the Classic Game as a Web Page</source>
        <translation>Exportar el juego clásico como página web</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Export Worksheet</source>
        <translation>Exportar hoja de problemas</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>{file} was not opened ({cause}).</source>
        <translation>No se abrió {file} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing was pasted ({cause}).</source>
        <translation>No se pegó nada ({cause}).</translation>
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
        <translation>Todas las variantes</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Todos los rivales</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Todos los resultados</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>{move} keeps the draw, and no other move does.</source>
        <translation>{move} mantiene el empate, y es la única que lo hace.</translation>
    </message>
    <message>
        <source>{move} keeps the draw.</source>
        <translation>{move} mantiene el empate.</translation>
    </message>
    <message>
        <source>The centre lies on four lines.</source>
        <translation>El centro está en cuatro líneas.</translation>
    </message>
    <message>
        <source>This corner leaves {other} only one safe reply.</source>
        <translation>Esta esquina deja a {other} una sola respuesta segura.</translation>
    </message>
    <message>
        <source>It leaves {other} only one safe reply.</source>
        <translation>Deja a {other} una sola respuesta segura.</translation>
    </message>
    <message numerus="yes">
        <source>Of {other}&apos;s {replies} replies, %n would lose.</source>
        <translation>
            <numerusform>De las {replies} respuestas de {other}, %n perdería.</numerusform>
            <numerusform>De las {replies} respuestas de {other}, %n perderían.</numerusform>
        </translation>
    </message>
    <message>
        <source>No reply loses, so keep watching for threats.</source>
        <translation>Ninguna respuesta pierde, así que vigila las amenazas.</translation>
    </message>
    <message numerus="yes">
        <source>{move} forces a win within %n moves</source>
        <translation>
            <numerusform>{move} fuerza la victoria en %n jugada como máximo</numerusform>
            <numerusform>{move} fuerza la victoria en %n jugadas como máximo</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} looks best.</source>
        <translation>{move} parece la mejor.</translation>
    </message>
    <message>
        <source>{move} wins now</source>
        <translation>{move} gana ya</translation>
    </message>
    <message>
        <source>{move} makes two threats at once</source>
        <translation>{move} crea dos amenazas a la vez</translation>
    </message>
    <message>
        <source>{move} stops {other}&apos;s fork, a double threat</source>
        <translation>{move} evita la horquilla de {other}, una doble amenaza</translation>
    </message>
    <message numerus="yes">
        <source>{move} forces a win in %n moves</source>
        <translation>
            <numerusform>{move} fuerza la victoria en %n jugada</numerusform>
            <numerusform>{move} fuerza la victoria en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} keeps the draw</source>
        <translation>{move} mantiene el empate</translation>
    </message>
    <message>
        <source>{move} only delays the loss</source>
        <translation>{move} solo retrasa la derrota</translation>
    </message>
    <message>
        <source>{move} loses, and no move is better</source>
        <translation>{move} pierde, y no hay jugada mejor</translation>
    </message>
    <message>
        <source>win within {plies}</source>
        <translation>victoria en {plies} como máximo</translation>
    </message>
    <message>
        <source>loss within {plies}</source>
        <translation>derrota en {plies} como máximo</translation>
    </message>
    <message>
        <source>win in {plies}</source>
        <translation>victoria en {plies}</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>loss in {plies}</source>
        <translation>derrota en {plies}</translation>
    </message>
    <message>
        <source>estimated chance {percent}%</source>
        <translation>probabilidad estimada del {percent} %</translation>
    </message>
    <message>
        <source>For {mover}: {win} win, {loss} loss, ≤ within so many moves, ~ estimated chance</source>
        <translation>Para {mover}: {win} gana, {loss} pierde, ≤ jugadas como máximo, ~ probabilidad estimada</translation>
    </message>
    <message>
        <source>For {mover}: {win} win, {draw} draw, {loss} loss, and moves to go</source>
        <translation>Para {mover}: {win} gana, {draw} empata, {loss} pierde, y jugadas que faltan</translation>
    </message>
    <message>
        <source>For {mover}: {win} win, {draw} draw, {loss} loss, ~ estimated chance</source>
        <translation>Para {mover}: {win} gana, {draw} empata, {loss} pierde, ~ probabilidad estimada</translation>
    </message>
    <message>
        <source>It looks even. ~ is {mover}&apos;s estimated chance in 100.</source>
        <translation>Parece igualado. ~ es la probabilidad estimada de {mover}, sobre 100.</translation>
    </message>
    <message>
        <source>{leader} is ahead. ~ is {mover}&apos;s estimated chance in 100.</source>
        <translation>{leader} va ganando. ~ es la probabilidad estimada de {mover}, sobre 100.</translation>
    </message>
    <message>
        <source>I estimate that the game is even.</source>
        <translation>Calculo que la partida está igualada.</translation>
    </message>
    <message>
        <source>I estimate that {leader} is ahead, {more} to {less}.</source>
        <translation>Calculo que {leader} va ganando, {more} a {less}.</translation>
    </message>
    <message>
        <source>{move} wins by a chain of threes.</source>
        <translation>{move} gana con una cadena de tríos.</translation>
    </message>
    <message>
        <source>{move} wins by a chain of fours.</source>
        <translation>{move} gana con una cadena de cuatros.</translation>
    </message>
    <message numerus="yes">
        <source>It forces a win within %n moves.</source>
        <translation>
            <numerusform>Fuerza la victoria en %n jugada como máximo.</numerusform>
            <numerusform>Fuerza la victoria en %n jugadas como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It forces a win in %n moves.</source>
        <translation>
            <numerusform>Fuerza la victoria en %n jugada.</numerusform>
            <numerusform>Fuerza la victoria en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} makes four in a row.</source>
        <translation>{move} hace cuatro en raya.</translation>
    </message>
    <message>
        <source>{move} makes five in a row.</source>
        <translation>{move} hace cinco en raya.</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s three.</source>
        <translation>{move} bloquea el trío de {other}.</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s four.</source>
        <translation>{move} bloquea el cuatro de {other}.</translation>
    </message>
    <message>
        <source>{move} makes a double threat.</source>
        <translation>{move} crea una doble amenaza.</translation>
    </message>
    <message>
        <source>{move} stops {other}&apos;s open pair.</source>
        <translation>{move} frena la pareja abierta de {other}.</translation>
    </message>
    <message>
        <source>{move} stops {other}&apos;s open three.</source>
        <translation>{move} frena el trío abierto de {other}.</translation>
    </message>
    <message>
        <source>{move} makes a three, which {other} must block.</source>
        <translation>{move} forma un trío que {other} debe bloquear.</translation>
    </message>
    <message>
        <source>{move} makes a four, which {other} must block.</source>
        <translation>{move} forma un cuatro que {other} debe bloquear.</translation>
    </message>
    <message>
        <source>{move} makes an open pair.</source>
        <translation>{move} forma una pareja abierta.</translation>
    </message>
    <message>
        <source>{move} makes an open three.</source>
        <translation>{move} forma un trío abierto.</translation>
    </message>
    <message>
        <source>{move} takes the cell for {other}&apos;s double threat.</source>
        <translation>{move} ocupa la casilla de la doble amenaza de {other}.</translation>
    </message>
    <message>
        <source>{move} threatens to win the game.</source>
        <translation>{move} amenaza con ganar la partida.</translation>
    </message>
    <message>
        <source>{move} wins a small board.</source>
        <translation>{move} gana un tablero pequeño.</translation>
    </message>
    <message>
        <source>{move} saves a small board from {other}.</source>
        <translation>{move} salva de {other} un tablero pequeño.</translation>
    </message>
    <message>
        <source>{move} threatens to win a small board.</source>
        <translation>{move} amenaza con ganar un tablero pequeño.</translation>
    </message>
    <message>
        <source>{move} gives {other} a free choice, but still looks best.</source>
        <translation>{move} da libre elección a {other}, pero aun así parece la mejor.</translation>
    </message>
    <message>
        <source>{move} lets {other} win a small board, but still looks best.</source>
        <translation>{move} deja a {other} ganar un tablero pequeño, pero aun así parece la mejor.</translation>
    </message>
    <message>
        <source>{move} sends {other} to a board that {other} cannot win yet.</source>
        <translation>{move} envía a {other} a un tablero que {other} aún no puede ganar.</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s top row</source>
        <translation>{move} bloquea la fila superior de {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s middle row</source>
        <translation>{move} bloquea la fila central de {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s bottom row</source>
        <translation>{move} bloquea la fila inferior de {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s row</source>
        <translation>{move} bloquea la fila de {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s left column</source>
        <translation>{move} bloquea la columna izquierda de {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s middle column</source>
        <translation>{move} bloquea la columna central de {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s right column</source>
        <translation>{move} bloquea la columna derecha de {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s column</source>
        <translation>{move} bloquea la columna de {other}</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s diagonal</source>
        <translation>{move} bloquea la diagonal de {other}</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empatadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>Esta partida no se puede leer</translation>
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
            <numerusform>%Ln jugada</numerusform>
            <numerusform>%Ln jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>All moves undone</source>
        <translation>Todas las jugadas deshechas</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Abierta</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Posición montada</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>Resignation</source>
        <translation>Abandono</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>Por tiempo</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Descalificación</translation>
    </message>
    <message>
        <source>{x} against {o}</source>
        <translation>{x} contra {o}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>{player} won</source>
        <translation>Ganó {player}</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdiste</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Sin fecha</translation>
    </message>
    <message>
        <source>{day}, {time}</source>
        <translation>{day}, {time}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a pattern for QLocale.toString</comment>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Saving was stopped. The games saved so far are in the folder.</source>
        <translation>Se detuvo el guardado. Las partidas ya guardadas están en la carpeta.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Ninguna partida coincide con estos filtros.</translation>
    </message>
    <message>
        <source>Every game that you play will be kept here.</source>
        <translation>Aquí se guardará cada partida que juegues.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games are selected.</source>
        <translation>
            <numerusform>Hay %Ln partida seleccionada de {total}.</numerusform>
            <numerusform>Hay %Ln partidas seleccionadas de {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln games can be copied. Save As takes any number.</source>
        <translation>
            <numerusform>Se puede copiar %Ln partida como máximo. Guardar admite cualquier cantidad.</numerusform>
            <numerusform>Se pueden copiar %Ln partidas como máximo. Guardar admite cualquier cantidad.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games were copied.</source>
        <translation>
            <numerusform>Se copió %Ln partida de {total}.</numerusform>
            <numerusform>Se copiaron %Ln partidas de {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game was copied.</source>
        <translation>Se copió la partida.</translation>
    </message>
    <message>
        <source>Save the Games in a Folder</source>
        <translation>Guardar las partidas en una carpeta</translation>
    </message>
    <message>
        <source>Save Game As</source>
        <translation>Guardar partida como</translation>
    </message>
    <message>
        <source>The game was saved.</source>
        <translation>Se guardó la partida.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games were saved.</source>
        <translation>
            <numerusform>Se guardó %Ln partida de {total}.</numerusform>
            <numerusform>Se guardaron %Ln partidas de {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving stopped after %Ln of {total} games ({cause}).</source>
        <translation>
            <numerusform>El guardado se detuvo tras %Ln partida de {total} ({cause}).</numerusform>
            <numerusform>El guardado se detuvo tras %Ln partidas de {total} ({cause}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln games?</source>
        <translation>
            <numerusform>¿Eliminar esta partida?</numerusform>
            <numerusform>¿Eliminar %Ln partidas?</numerusform>
        </translation>
    </message>
    <message>
        <source>A deleted game is also taken off the scores and statistics. This cannot be undone.</source>
        <translation>Una partida eliminada también se descuenta del marcador y de las estadísticas. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Tus partidas</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Ladder and Puzzles</source>
        <translation>Escalera y Problemas</translation>
    </message>
    <message>
        <source>Both are in the list of opponents. The Ladder starts gently, and a win without help takes you up a rung. In a puzzle, find the one move that wins in time.</source>
        <translation>Ambos están en la lista de rivales. La Escalera empieza suave, y ganar sin ayuda te sube un peldaño. En un problema, busca la única jugada que gana a tiempo.</translation>
    </message>
    <message>
        <source>Hint and Show Outcomes</source>
        <translation>Pista y Mostrar resultados</translation>
    </message>
    <message>
        <source>Hint shows the best move and says why. Show Outcomes marks cells ▲ win, = draw or ▼ loss, with the moves to go. On large boards, ~ is an estimated chance in 100.</source>
        <translation>Pista muestra la mejor jugada y explica por qué. Mostrar resultados marca las casillas con ▲ gana, = empata o ▼ pierde, y las jugadas que faltan. En tableros grandes, ~ es una probabilidad estimada sobre 100.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>It grades each move of a finished game. An orange cell with a question mark is a mistake, a gold one with a tick is the better move, and a faint mark is the reply.</source>
        <translation>Evalúa cada jugada de una partida terminada. Una casilla naranja con interrogación es un error, una dorada con una marca de visto es la jugada mejor y una ficha tenue es la respuesta.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Cambiar de idea</translation>
    </message>
    <message>
        <source>Page Up and Page Down look back and change nothing. On a fresh board, Undo brings back the last game. Playing on from a finished game is practice.</source>
        <translation>Re Pág y Av Pág repasan la partida sin cambiar nada. En un tablero nuevo, Deshacer recupera la última partida. Seguir desde una partida terminada es práctica.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Game &gt; History has all your games. Helped ones had a hint, outcomes or Undo, and still count. Practice and Opened ones do not count.</source>
        <translation>Juego &gt; Historial tiene todas tus partidas. Las marcadas Con ayuda usaron una pista, los resultados o Deshacer, y cuentan igual. Las de Práctica y las Abiertas no cuentan.</translation>
    </message>
    <message>
        <source>Any position</source>
        <translation>Cualquier posición</translation>
    </message>
    <message>
        <source>Paste its moves, such as: a1 b2 c3. For another variant, put a line such as Variant: ultimate above them.</source>
        <translation>Pega sus jugadas, por ejemplo: a1 b2 c3. Para otra variante, pon encima una línea como Variant: ultimate.</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move across the board</source>
        <translation>Moverse por el tablero</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Intro, Espacio</translation>
    </message>
    <message>
        <source>Play the cell</source>
        <translation>Jugar la casilla</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 a 9</translation>
    </message>
    <message>
        <source>Play a cell; 1 is top left</source>
        <translation>Jugar; 1 es arriba a la izquierda</translation>
    </message>
    <message>
        <source>Keypad 1 to 9</source>
        <translation>Teclado numérico 1 a 9</translation>
    </message>
    <message>
        <source>Play a cell; 7 is top left</source>
        <translation>Jugar; 7 es arriba a la izquierda</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Dismiss a notice, or leave Review</source>
        <translation>Cerrar un aviso o el análisis</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>Games (*.ttt)</source>
        <translation>Partidas (*.ttt)</translation>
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
        <translation>Las últimas líneas del motor</translation>
    </message>
    <message>
        <source>A line that starts with &gt; was sent to it.</source>
        <translation>Las líneas que empiezan por &gt; se le enviaron.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tres en raya</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Export Web Page…</source>
        <translation>&amp;Exportar página web…</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>&amp;Jugadores</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Historial…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>Esta&amp;dísticas…</translation>
    </message>
    <message>
        <source>&amp;Reset Scores</source>
        <translation>Reiniciar el &amp;marcador</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Export &amp;Worksheet…</source>
        <translation>Exportar &amp;hoja de problemas…</translation>
    </message>
    <message>
        <source>O&amp;pponent</source>
        <translation>&amp;Rival</translation>
    </message>
    <message>
        <source>&amp;Variant</source>
        <translation>&amp;Variante</translation>
    </message>
    <message>
        <source>&amp;First Move</source>
        <translation>&amp;Primera jugada</translation>
    </message>
    <message>
        <source>&amp;Alternate</source>
        <translation>&amp;Alternar</translation>
    </message>
    <message>
        <source>{number} s</source>
        <translation>{number} s</translation>
    </message>
    <message>
        <source>&amp;Thinking Delay</source>
        <translation>&amp;Tiempo para pensar</translation>
    </message>
    <message>
        <source>Play a Cell by &amp;Name</source>
        <translation>Jugar una casilla por su &amp;nombre</translation>
    </message>
    <message>
        <source>&amp;Copy Game</source>
        <translation>&amp;Copiar partida</translation>
    </message>
    <message>
        <source>&amp;Paste Game</source>
        <translation>&amp;Pegar partida</translation>
    </message>
    <message>
        <source>Show &amp;Outcomes</source>
        <translation>Mostrar &amp;resultados</translation>
    </message>
    <message>
        <source>Read &amp;Board to Screen Reader</source>
        <translation>&amp;Leer el tablero con el lector de pantalla</translation>
    </message>
    <message>
        <source>Move &amp;List</source>
        <translation>Lista de &amp;jugadas</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>Guardar &amp;imagen…</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>&amp;Motores…</translation>
    </message>
    <message>
        <source>Opponent &amp;Options</source>
        <translation>Op&amp;ciones del rival</translation>
    </message>
    <message>
        <source>&amp;Puzzle Length</source>
        <translation>Lon&amp;gitud del problema</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>Copiar i&amp;magen</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>Ta&amp;blero</translation>
    </message>
    <message>
        <source>Loo&amp;k Back</source>
        <translation>R&amp;epasar</translation>
    </message>
    <message>
        <source>A&amp;nalysis</source>
        <translation>A&amp;nálisis</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>&amp;Silencio</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Number the Marks</source>
        <translation>&amp;Numerar las fichas</translation>
    </message>
    <message>
        <source>&amp;Row 1 at the Bottom</source>
        <translation>&amp;Fila 1 abajo</translation>
    </message>
    <message>
        <source>&amp;Neon</source>
        <translation>&amp;Neón</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>Follow &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;System Setting</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Reducidas</translation>
    </message>
    <message>
        <source>&amp;Full Motion</source>
        <translation>&amp;Completas</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Animaciones</translation>
    </message>
    <message>
        <source>System Language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Acerca de</translation>
    </message>
</context>
<context>
    <name>MistakeTile</name>
    <message>
        <source>Most common mistake</source>
        <translation>Error más frecuente</translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>una vez</numerusform>
            <numerusform>%n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>None so far</source>
        <translation>Ninguno por ahora</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>with a comment</source>
        <translation>con comentario</translation>
    </message>
</context>
<context>
    <name>MovesPane</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Adelante</translation>
    </message>
</context>
<context>
    <name>NamePrompt</name>
    <message>
        <source>Cell to play</source>
        <translation>Casilla que jugar</translation>
    </message>
    <message>
        <source>Type a cell, such as {cell}</source>
        <translation>Escribe una casilla, como {cell}</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Go on against Hard?</source>
        <translation>¿Seguir contra Difícil?</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>Open Game</source>
        <translation>Abrir partida</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>game {number}, {cause}</source>
        <translation>partida {number}, {cause}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games were read.</source>
        <translation>
            <numerusform>Se ha leído %Ln de {total} partidas.</numerusform>
            <numerusform>Se han leído %Ln de {total} partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games were added to History.</source>
        <translation>
            <numerusform>Se ha añadido %Ln partida al historial.</numerusform>
            <numerusform>Se han añadido %Ln partidas al historial.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln were there already.</source>
        <translation>
            <numerusform>%Ln ya estaba.</numerusform>
            <numerusform>%Ln ya estaban.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be read (the first is {fault}).</source>
        <translation>
            <numerusform>No se pudo leer %Ln ({fault}).</numerusform>
            <numerusform>No se pudieron leer %Ln (la primera es la {fault}).</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Show them?</source>
        <translation>¿Quieres verlas?</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>three in a row</source>
        <translation>tres en raya</translation>
    </message>
    <message>
        <source>en</source>
        <translation>es</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Your turn ({mark})</source>
        <translation>Tu turno ({mark})</translation>
    </message>
    <message>
        <source>Draw!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>AI wins!</source>
        <translation>¡Gana la IA!</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>AI turn ({mark})</source>
        <translation>Turno de la IA ({mark})</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Puzzles: {variant}</source>
        <translation>Problemas: {variant}</translation>
    </message>
    <message>
        <source>Answers: {variant}</source>
        <translation>Soluciones: {variant}</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>{number}. {mark} to move. Win in {turns}.</source>
        <translation>{number}. Juega {mark}. Gana en {turns}.</translation>
    </message>
    <message>
        <source>You are X. In each puzzle, draw the first move of the win.</source>
        <translation>Eres X. En cada problema, dibuja la primera jugada para ganar.</translation>
    </message>
    <message>
        <source>“Win in 2” means that your second move wins, whatever O does.</source>
        <translation>«Gana en 2» significa que ganas con tu segunda jugada, haga lo que haga O.</translation>
    </message>
    <message>
        <source>Three in a row wins, but each side keeps only three marks. When you draw a fourth, cross out your oldest: it no longer counts. The marks with a small 1 are the oldest.</source>
        <translation>Gana quien hace tres en raya, pero cada bando solo conserva tres fichas. Al dibujar la cuarta, tacha tu ficha más antigua: ya no cuenta. Las fichas con un 1 pequeño son las más antiguas.</translation>
    </message>
    <message>
        <source>Start in a board with a thick frame. A big mark is a won board.</source>
        <translation>Empieza en un tablero con marco grueso. Una ficha grande es un tablero ganado.</translation>
    </message>
    <message>
        <source>“Win in 2” means that O must make a line after your second move.</source>
        <translation>«Gana en 2» significa que, tras tu segunda jugada, O tiene que hacer tres en raya.</translation>
    </message>
    <message>
        <source>The answer is the move with the number 1.</source>
        <translation>La solución es la jugada con el número 1.</translation>
    </message>
    <message>
        <source>The other numbers show how the game can go on, if O holds out as long as possible. The line that ends the game is grey.</source>
        <translation>Los demás números muestran cómo puede seguir la partida si O resiste todo lo posible. La línea que termina la partida está en gris.</translation>
    </message>
    <message>
        <source>Marks that have vanished are left out.</source>
        <translation>Las fichas que han desaparecido no se muestran.</translation>
    </message>
</context>
<context>
    <name>PlayerChooser</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Who is playing {mark}?</source>
        <translation>¿Quién juega con {mark}?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>{name} will leave the list, and lose their progress on the ladder and in the puzzles. Their games are kept in History, under Everyone.</source>
        <translation>{name} saldrá de la lista y perderá su progreso en la escalera y en los problemas. Sus partidas se conservan en el historial, en «Todos».</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>¿Quitar a este jugador?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Name and Face</source>
        <translation>Nombre y cara</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Escribe primero un nombre.</translation>
    </message>
    <message>
        <source>This name has a character that cannot be shown. Try typing it again.</source>
        <translation>Este nombre tiene un carácter que no se puede mostrar. Prueba a teclearlo de nuevo.</translation>
    </message>
    <message>
        <source>This name is too long. About 12 letters fit.</source>
        <translation>Este nombre es demasiado largo. Caben unas 12 letras.</translation>
    </message>
    <message>
        <source>The game uses this word for someone without a name. Choose another.</source>
        <translation>El juego usa esta palabra para quien no tiene nombre. Elige otra.</translation>
    </message>
    <message>
        <source>X and O are the marks on the board. Add another letter.</source>
        <translation>X y O son las fichas del tablero. Añade otra letra.</translation>
    </message>
    <message>
        <source>Someone already has this name. Add a letter of the surname, perhaps.</source>
        <translation>Ya hay alguien con este nombre. Puedes añadir una letra del apellido.</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>this is not a game, as it is larger than 1 MB</source>
        <translation>esto no es una partida, pues ocupa más de 1 MB</translation>
    </message>
    <message>
        <source>a record may have at most {limit} lines</source>
        <translation>un registro puede tener como máximo {limit} líneas</translation>
    </message>
    <message>
        <source>a record may have at most {limit} words and signs, its comments included</source>
        <translation>un registro puede tener como máximo {limit} palabras y signos, incluidos los comentarios</translation>
    </message>
    <message>
        <source>a record may have at most {limit} headers</source>
        <translation>un registro puede tener como máximo {limit} cabeceras</translation>
    </message>
    <message>
        <source>a record may have at most {limit} moves</source>
        <translation>un registro puede tener como máximo {limit} jugadas</translation>
    </message>
    <message>
        <source>this is not a game, as it is not a text file</source>
        <translation>esto no es una partida, pues no es un archivo de texto</translation>
    </message>
    <message>
        <source>this is not a game, as it has no move and no game header</source>
        <translation>esto no es una partida, pues no tiene jugadas ni cabecera</translation>
    </message>
    <message>
        <source>this is a word processor&apos;s or another program&apos;s file; save it as plain text</source>
        <translation>es un archivo de un procesador de textos u otro programa; guárdalo como texto sin formato</translation>
    </message>
    <message>
        <source>this is a picture of a board; list the moves in the order of play, such as b2 a1</source>
        <translation>esto es el dibujo de un tablero; enumera las jugadas en orden, como b2 a1</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a move; a cell is a column&apos;s letter and a row&apos;s number, such as b2</source>
        <translation>«{text}» no es una jugada; una casilla es la letra de una columna y el número de una fila, como b2</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a move; a move is a cell, such as b2</source>
        <translation>«{text}» no es una jugada; una jugada es una casilla, como b2</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; may or may not be a move; remove its label, or put # before the line</source>
        <translation>no está claro si «{text}» es una jugada; quita su etiqueta o pon # al principio de la línea</translation>
    </message>
    <message>
        <source>move {number} comes after move {before}; list one game, in the order of play</source>
        <translation>la jugada {number} va después de la jugada {before}; enumera una sola partida, en orden</translation>
    </message>
    <message>
        <source>{move} is given to {player}, but it is {turn}&apos;s turn</source>
        <translation>{move} se atribuye a {player}, pero le toca a {turn}</translation>
    </message>
    <message>
        <source>{player} moves twice in a row; list the moves turn by turn</source>
        <translation>{player} juega dos veces seguidas; enumera las jugadas turno a turno</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; seems to be a header; say it in a line such as &apos;{header}: {value}&apos;</source>
        <translation>«{text}» parece una cabecera; escríbela en una línea como «{header}: {value}»</translation>
    </message>
    <message>
        <source>{header} &apos;{text}&apos; is unknown; use {choices}</source>
        <translation>{header} «{text}» es desconocido; usa {choices}</translation>
    </message>
    <message>
        <source>{header} is given twice, with different values</source>
        <translation>{header} aparece dos veces, con valores distintos</translation>
    </message>
    <message>
        <source>Format {text} needs a newer version of this game</source>
        <translation>Format {text} necesita una versión más reciente de este juego</translation>
    </message>
    <message>
        <source>Result is {text}, but the moves do not finish the game</source>
        <translation>Result es {text}, pero las jugadas no terminan la partida</translation>
    </message>
    <message>
        <source>Result is {text}, but the moves give {result}</source>
        <translation>Result es {text}, pero las jugadas dan {result}</translation>
    </message>
    <message>
        <source>a file may have at most {limit} MB</source>
        <translation>un archivo puede tener como máximo {limit} MB</translation>
    </message>
    <message>
        <source>one game may have at most {limit} MB</source>
        <translation>una partida puede tener como máximo {limit} MB</translation>
    </message>
    <message>
        <source>a file may have at most {limit} games</source>
        <translation>un archivo puede tener como máximo {limit} partidas</translation>
    </message>
    <message>
        <source>variations may be nested at most {limit} deep</source>
        <translation>las variantes pueden anidarse como máximo {limit} niveles</translation>
    </message>
    <message>
        <source>there are {count} games here, and not one</source>
        <translation>aquí hay {count} partidas, y no una</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; does not belong here</source>
        <translation>«{text}» no va aquí</translation>
    </message>
    <message>
        <source>the game is cut short, as a bracket is never closed</source>
        <translation>la partida está cortada, pues un paréntesis o corchete no se cierra</translation>
    </message>
    <message>
        <source>the SGF that starts here has a value, a property or a bracket out of place</source>
        <translation>el SGF que empieza aquí tiene un valor, una propiedad o un paréntesis fuera de lugar</translation>
    </message>
    <message>
        <source>moves have no semicolon between them, so their order is lost</source>
        <translation>falta el punto y coma entre las jugadas, así que se ha perdido su orden</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a cell of a board of {side} by {side}</source>
        <translation>«{text}» no es una casilla de un tablero de {side}×{side}</translation>
    </message>
    <message>
        <source>the board&apos;s size is {text}, and Gomoku is played here only in sizes {choices}</source>
        <translation>el tamaño del tablero es {text}, y aquí solo se juega al Gomoku en los tamaños {choices}</translation>
    </message>
    <message>
        <source>{text} is another game than Gomoku</source>
        <translation>{text} es un juego distinto del Gomoku</translation>
    </message>
    <message>
        <source>the game is already over in the set-up position</source>
        <translation>la partida ya ha terminado en la posición preparada</translation>
    </message>
    <message>
        <source>a position cannot be set up in this variant</source>
        <translation>en esta variante no se puede preparar una posición</translation>
    </message>
    <message>
        <source>marks can be set up only before the first move, and not in a variation</source>
        <translation>solo se pueden colocar marcas antes de la primera jugada, y no en una variante</translation>
    </message>
    <message>
        <source>Format 2 needs the header {header}</source>
        <translation>Format 2 necesita la cabecera {header}</translation>
    </message>
    <message>
        <source>{header} is given twice</source>
        <translation>{header} aparece dos veces</translation>
    </message>
    <message>
        <source>this move is numbered &apos;{text}&apos;, but it is &apos;{number}&apos;</source>
        <translation>esta jugada lleva el número «{text}», pero es la «{number}»</translation>
    </message>
    <message>
        <source>Format 2 must be said in a plain line &apos;Format: 2&apos;, with at most a title above it</source>
        <translation>Format 2 debe indicarse en una línea simple «Format: 2», con solo un título encima como mucho</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not the size of {variant}; name a variant of that size, or remove the line</source>
        <translation>«{text}» no es el tamaño de {variant}; indica una variante de ese tamaño o quita la línea</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not the rule of {variant}; name a variant with that rule, or remove the line</source>
        <translation>«{text}» no es la regla de {variant}; indica una variante con esa regla o quita la línea</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; seems to be a set-up; that needs Format 2, and a line such as &apos;[X: a1] [O: b2]&apos;</source>
        <translation>«{text}» parece una posición preparada; eso necesita Format 2 y una línea como «[X: a1] [O: b2]»</translation>
    </message>
    <message>
        <source>the sides take turns here, and neither may pass</source>
        <translation>aquí se juega por turnos, y nadie puede pasar</translation>
    </message>
    <message>
        <source>the record&apos;s rule is {rule}, which this game does not have</source>
        <translation>la regla del registro es {rule}, que este juego no tiene</translation>
    </message>
    <message>
        <source>this game has no rule on this board under which play goes on</source>
        <translation>en este tablero, este juego no tiene ninguna regla con la que la partida siga</translation>
    </message>
    <message>
        <source>the cells fit {variants}, so name the variant in a line such as &apos;Variant: {variant}&apos;</source>
        <translation>las casillas encajan con {variants}, así que indica la variante en una línea como «Variant: {variant}»</translation>
    </message>
    <message>
        <source>columns and rows count across the whole board, from a1 at the top left to {last}</source>
        <translation>las columnas y filas se cuentan en todo el tablero, desde a1, arriba a la izquierda, hasta {last}</translation>
    </message>
    <message>
        <source>{move} is not a cell of this board</source>
        <translation>{move} no es una casilla de este tablero</translation>
    </message>
    <message>
        <source>{move} comes after the end of the game</source>
        <translation>{move} llega después del final de la partida</translation>
    </message>
    <message>
        <source>{move} is already taken</source>
        <translation>{move} ya está ocupada</translation>
    </message>
    <message>
        <source>{move} is taken until after this move</source>
        <translation>{move} está ocupada hasta después de esta jugada</translation>
    </message>
    <message>
        <source>{move} is in a board that is already finished</source>
        <translation>{move} está en un tablero que ya ha terminado</translation>
    </message>
    <message>
        <source>{move} is not in the board that you were sent to</source>
        <translation>{move} no está en el tablero al que te enviaron</translation>
    </message>
    <message>
        <source>You are looking back. Press End to return, or F to play on from here.</source>
        <translation>Estás repasando. Pulsa Fin para volver, o F para seguir jugando desde aquí.</translation>
    </message>
    <message>
        <source>Either mark at {move} would end the game</source>
        <translation>Cualquier marca en {move} terminaría la partida</translation>
    </message>
    <message>
        <source>{move} must wait until the AI has moved</source>
        <translation>{move} debe esperar a que juegue la IA</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Es una carpeta</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>No es una carpeta</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Sistema de archivos de solo lectura</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>No queda espacio en el dispositivo</translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation>la base de datos o el disco están llenos</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>la base de datos está bloqueada</translation>
    </message>
    <message>
        <source>unable to open database file</source>
        <translation>no se puede abrir el archivo de la base de datos</translation>
    </message>
    <message>
        <source>attempt to write a readonly database</source>
        <translation>la base de datos es de solo lectura</translation>
    </message>
    <message>
        <source>disk I/O error</source>
        <translation>error de lectura o escritura en el disco</translation>
    </message>
    <message>
        <source>the settings file cannot be written</source>
        <translation>no se puede escribir el archivo de ajustes</translation>
    </message>
    <message>
        <source>line {line}, move {number}: {cause}</source>
        <translation>línea {line}, jugada {number}: {cause}</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <translation>línea {line}: {cause}</translation>
    </message>
    <message>
        <source>{cause}; {advice}</source>
        <translation>{cause}; {advice}</translation>
    </message>
    <message>
        <source>Read as {variant}, as the record says.</source>
        <translation>Leída como {variant}, según indica el registro.</translation>
    </message>
    <message>
        <source>Read as {variant}, as six in a row did not win.</source>
        <translation>Leída como {variant}, pues seis en raya no ganaron.</translation>
    </message>
    <message>
        <source>Read as {variant}, as the record names no rule.</source>
        <translation>Leída como {variant}, pues el registro no indica ninguna regla.</translation>
    </message>
    <message>
        <source>Read as {variant}, which was on screen.</source>
        <translation>Leída como {variant}, que estaba en pantalla.</translation>
    </message>
    <message>
        <source>Read as {variant}, though the record says “{header}”.</source>
        <translation>Leída como {variant}, aunque el registro dice «{header}».</translation>
    </message>
    <message>
        <source>A saved file was damaged. It is kept as {detail}.</source>
        <translation>Un archivo guardado estaba dañado. Se conserva como {detail}.</translation>
    </message>
    <message>
        <source>A saved file is from a newer version. It is kept as {detail}.</source>
        <translation>Un archivo guardado es de una versión más reciente. Se conserva como {detail}.</translation>
    </message>
    <message>
        <source>In settings.ini, the value of {detail} was not understood, so the default is used.</source>
        <translation>En settings.ini no se entendió el valor de {detail}, así que se usa el predeterminado.</translation>
    </message>
    <message>
        <source>A game in {detail} cannot be read. It is kept, and so are the rest.</source>
        <translation>Una partida de {detail} no se puede leer. Se conserva, igual que las demás.</translation>
    </message>
    <message>
        <source>You can play on, but saving has failed ({detail}).</source>
        <translation>Puedes seguir jugando, pero no se ha podido guardar ({detail}).</translation>
    </message>
    <message>
        <source>{file} was not saved ({cause}).</source>
        <translation>No se guardó {file} ({cause}).</translation>
    </message>
    <message>
        <source>{name} did not answer in time</source>
        <translation>{name} no respondió a tiempo</translation>
    </message>
    <message>
        <source>{name} stopped running, with exit status {detail}</source>
        <translation>{name} terminó con el código de salida {detail}</translation>
    </message>
    <message>
        <source>{name} flooded its output</source>
        <translation>{name} inundó su salida</translation>
    </message>
    <message>
        <source>{name} never ended its line</source>
        <translation>{name} nunca terminó su línea</translation>
    </message>
    <message>
        <source>{name} played an illegal move: {detail}</source>
        <translation>{name} hizo una jugada ilegal: {detail}</translation>
    </message>
    <message>
        <source>{name} refused a command: {detail}</source>
        <translation>{name} rechazó una orden: {detail}</translation>
    </message>
    <message>
        <source>{name} cannot be started: {detail}</source>
        <translation>No se puede iniciar {name}: {detail}</translation>
    </message>
    <message>
        <source>{name} is not among your engines</source>
        <translation>{name} no está entre tus motores</translation>
    </message>
    <message>
        <source>{name} cannot take up a game from this position</source>
        <translation>{name} no puede seguir una partida desde esta posición</translation>
    </message>
</context>
<context>
    <name>PuzzleTile</name>
    <message>
        <source>Puzzle streak</source>
        <translation>Racha de problemas</translation>
    </message>
    <message>
        <source>best {best}</source>
        <translation>récord {best}</translation>
    </message>
</context>
<context>
    <name>ResultsTile</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Finish a game, and it will be counted here.</source>
        <translation>Termina una partida y se contará aquí.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Missed block</source>
        <translation>Sin bloquear</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>La mejor</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>{move} is part of the prescribed opening.</source>
        <translation>{move} forma parte de la apertura impuesta.</translation>
    </message>
    <message>
        <source>After {move}, {other} wins at {reply}.</source>
        <translation>Tras {move}, {other} gana en {reply}.</translation>
    </message>
    <message>
        <source>{better} would have blocked it.</source>
        <translation>{better} lo habría bloqueado.</translation>
    </message>
    <message>
        <source>{better} would have won at once.</source>
        <translation>{better} habría ganado al instante.</translation>
    </message>
    <message>
        <source>{move} lost the game; {better} would have won.</source>
        <translation>{move} perdió la partida; {better} habría ganado.</translation>
    </message>
    <message>
        <source>{move} lost the game; {better} would have drawn.</source>
        <translation>{move} perdió la partida; {better} habría empatado.</translation>
    </message>
    <message>
        <source>{move} lost the game; {better} looks better.</source>
        <translation>{move} perdió la partida; {better} parece mejor.</translation>
    </message>
    <message>
        <source>{move} missed a win; {better} would have won.</source>
        <translation>{move} dejó escapar la victoria; {better} habría ganado.</translation>
    </message>
    <message>
        <source>{better} was the block.</source>
        <translation>Había que bloquear en {better}.</translation>
    </message>
    <message>
        <source>It let {other} fork.</source>
        <translation>Permitió una horquilla de {other}.</translation>
    </message>
    <message>
        <source>{other} could force a win.</source>
        <translation>{other} podía forzar la victoria.</translation>
    </message>
    <message>
        <source>Later, {move} missed the block at {block}.</source>
        <translation>Más tarde, {move} no bloqueó en {block}.</translation>
    </message>
    <message>
        <source>I have since proved my hint wrong.</source>
        <translation>Ahora he demostrado que mi pista era errónea.</translation>
    </message>
    <message>
        <source>The winning sequence for {mark}: {moves}</source>
        <translation>La secuencia ganadora de {mark}: {moves}</translation>
    </message>
    <message>
        <source>Next time, block at the gold cell, {better}!</source>
        <translation>¡La próxima vez, tapa en la casilla dorada, {better}!</translation>
    </message>
    <message>
        <source>Next time, try the gold cell, {better}!</source>
        <translation>¡La próxima vez, prueba la casilla dorada, {better}!</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {mark} wins at {move}.</source>
        <translation>Paso {step} de {steps}: {mark} gana en {move}.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {mark} must finish a line, and {other} wins.</source>
        <translation>Paso {step} de {steps}: {mark} tiene que completar una línea, y gana {other}.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {move} makes two threats. {other} cannot block both.</source>
        <translation>Paso {step} de {steps}: {move} crea dos amenazas. {other} no puede bloquear ambas.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {move} makes a threat, so {other} must block.</source>
        <translation>Paso {step} de {steps}: {move} amenaza, así que {other} debe bloquear.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {mark} answers at {move}.</source>
        <translation>Paso {step} de {steps}: {mark} responde en {move}.</translation>
    </message>
    <message>
        <source>{move} missed the block at {better}.</source>
        <translation>{move} no bloqueó en {better}.</translation>
    </message>
    <message>
        <source>The game was lost anyway.</source>
        <translation>La partida ya estaba perdida.</translation>
    </message>
    <message>
        <source>{move} still wins, but {better} would have won at once.</source>
        <translation>{move} aún gana, pero {better} habría ganado al instante.</translation>
    </message>
    <message numerus="yes">
        <source>{move} still wins within %n moves, but {better} looks quicker.</source>
        <translation>
            <numerusform>{move} aún gana en %n jugada como máximo, pero {better} parece más rápida.</numerusform>
            <numerusform>{move} aún gana en %n jugadas como máximo, pero {better} parece más rápida.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} still wins, but {better} is quicker.</source>
        <translation>{move} aún gana, pero {better} es más rápida.</translation>
    </message>
    <message>
        <source>The game was already lost, but {better} may hold out longer than {move}.</source>
        <translation>La partida ya estaba perdida, pero {better} quizá resista más que {move}.</translation>
    </message>
    <message>
        <source>The game was already lost, but {better} holds out longer than {move}.</source>
        <translation>La partida ya estaba perdida, pero {better} resiste más que {move}.</translation>
    </message>
    <message numerus="yes">
        <source>{move} looks strong, but {better} wins within %n moves.</source>
        <translation>
            <numerusform>{move} parece fuerte, pero {better} gana en %n jugada como máximo.</numerusform>
            <numerusform>{move} parece fuerte, pero {better} gana en %n jugadas como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} looks strong, but {better} wins for certain.</source>
        <translation>{move} parece fuerte, pero {better} gana seguro.</translation>
    </message>
    <message>
        <source>{move} loses, but {better} looks almost as bad.</source>
        <translation>{move} pierde, pero {better} parece casi igual de mala.</translation>
    </message>
    <message>
        <source>{move} looks fine. I estimate that {better} is a little better.</source>
        <translation>{move} parece buena. Calculo que {better} es algo mejor.</translation>
    </message>
    <message numerus="yes">
        <source>{move} let {other} win within %n moves, starting with {reply}.</source>
        <translation>
            <numerusform>{move} dejó a {other} ganar en %n jugada como máximo, empezando por {reply}.</numerusform>
            <numerusform>{move} dejó a {other} ganar en %n jugadas como máximo, empezando por {reply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{other} wins within %n moves.</source>
        <translation>
            <numerusform>{other} gana en %n jugada como máximo.</numerusform>
            <numerusform>{other} gana en %n jugadas como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} let {other} start a winning chain with {attack} at {reply}.</source>
        <translation>{move} dejó a {other} empezar una cadena ganadora con {attack} en {reply}.</translation>
    </message>
    <message>
        <source>{move} missed a winning chain that starts with {attack}.</source>
        <translation>{move} dejó escapar una cadena ganadora que empieza con {attack}.</translation>
    </message>
    <message>
        <source>{move} let {other} win with {attack} at {reply}.</source>
        <translation>{move} dejó a {other} ganar con {attack} en {reply}.</translation>
    </message>
    <message>
        <source>{move} let {other} make {attack} with {reply}.</source>
        <translation>{move} dejó a {other} formar {attack} con {reply}.</translation>
    </message>
    <message>
        <source>{move} missed {attack} at {better}.</source>
        <translation>{move} dejó escapar {attack} en {better}.</translation>
    </message>
    <message>
        <source>{move} made {attack} too soon, and {other} blocks at {reply}.</source>
        <translation>{move} formó {attack} demasiado pronto, y {other} bloquea en {reply}.</translation>
    </message>
    <message>
        <source>{move} left {other} room for {attack} at {better}.</source>
        <translation>{move} dejó a {other} sitio para {attack} en {better}.</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>un trío abierto</translation>
    </message>
    <message>
        <source>an open four</source>
        <translation>un cuatro abierto</translation>
    </message>
    <message>
        <source>two threes</source>
        <translation>dos tríos</translation>
    </message>
    <message>
        <source>two fours</source>
        <translation>dos cuatros</translation>
    </message>
    <message>
        <source>a three and a pair</source>
        <translation>un trío y una pareja</translation>
    </message>
    <message>
        <source>a four and a three</source>
        <translation>un cuatro y un trío</translation>
    </message>
    <message>
        <source>two open pairs</source>
        <translation>dos parejas abiertas</translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>dos tríos abiertos</translation>
    </message>
    <message>
        <source>a three</source>
        <translation>un trío</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>un cuatro</translation>
    </message>
    <message>
        <source>an open pair</source>
        <translation>una pareja abierta</translation>
    </message>
    <message>
        <source>{move} made the same position for the third time.</source>
        <translation>{move} repitió la misma posición por tercera vez.</translation>
    </message>
    <message>
        <source>{mover} could have finished a line at {better}.</source>
        <translation>{mover} podía completar una línea en {better}.</translation>
    </message>
    <message>
        <source>{move} finished a line, and a line loses.</source>
        <translation>{move} completó una línea, y hacer línea pierde.</translation>
    </message>
    <message>
        <source>{move} ended the game in a draw.</source>
        <translation>{move} terminó la partida en empate.</translation>
    </message>
    <message>
        <source>{move} let {other} win at once with {reply}.</source>
        <translation>{move} dejó a {other} ganar al instante con {reply}.</translation>
    </message>
    <message>
        <source>{move} did not stop {other}&apos;s open pair, and {reply} makes it unstoppable.</source>
        <translation>{move} no frenó la pareja abierta de {other}, y {reply} la hace imparable.</translation>
    </message>
    <message>
        <source>{move} did not stop {other}&apos;s open three, and {reply} makes it unstoppable.</source>
        <translation>{move} no frenó el trío abierto de {other}, y {reply} lo hace imparable.</translation>
    </message>
    <message>
        <source>{move} blocked {other}&apos;s open pair in the worse place.</source>
        <translation>{move} bloqueó la pareja abierta de {other} en el peor sitio.</translation>
    </message>
    <message>
        <source>{move} blocked {other}&apos;s open three in the worse place.</source>
        <translation>{move} bloqueó el trío abierto de {other} en el peor sitio.</translation>
    </message>
    <message>
        <source>{move} let {other} win by a chain of threes, starting with {reply}.</source>
        <translation>{move} dejó a {other} ganar con una cadena de tríos, empezando por {reply}.</translation>
    </message>
    <message>
        <source>{move} let {other} win by a chain of fours, starting with {reply}.</source>
        <translation>{move} dejó a {other} ganar con una cadena de cuatros, empezando por {reply}.</translation>
    </message>
    <message>
        <source>{move} let {other} make two threats at once with {reply}.</source>
        <translation>{move} dejó a {other} crear dos amenazas a la vez con {reply}.</translation>
    </message>
    <message>
        <source>After {move} and {reply}, {mover} runs out of safe cells.</source>
        <translation>Tras {move} y {reply}, {mover} se queda sin casillas seguras.</translation>
    </message>
    <message>
        <source>After {move} and {reply}, {other} wins when the {mover} on {last} vanishes.</source>
        <translation>Tras {move} y {reply}, {other} gana cuando desaparece la {mover} de {last}.</translation>
    </message>
    <message>
        <source>{move} let {other} force a win, starting with {reply}.</source>
        <translation>{move} dejó a {other} forzar la victoria, empezando por {reply}.</translation>
    </message>
    <message>
        <source>{move} missed a win by a chain of threes.</source>
        <translation>{move} dejó escapar una victoria con una cadena de tríos.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>{move} missed a win by a chain of fours.</source>
        <translation>{move} dejó escapar una victoria con una cadena de cuatros.</translation>
    </message>
    <message>
        <source>{move} missed a double threat, and {other} escapes with {reply}.</source>
        <translation>{move} dejó escapar una doble amenaza, y {other} se salva con {reply}.</translation>
    </message>
    <message>
        <source>After {move}, {other} escapes with {reply}.</source>
        <translation>Tras {move}, {other} se salva con {reply}.</translation>
    </message>
    <message>
        <source>After {move}, {other} can fight on with {reply}.</source>
        <translation>Tras {move}, {other} puede seguir luchando con {reply}.</translation>
    </message>
    <message>
        <source>{move} gave {other} a free choice, and {reply} looks strong.</source>
        <translation>{move} dio libre elección a {other}, y {reply} parece fuerte.</translation>
    </message>
    <message>
        <source>{move} let {other} win a small board with {reply}.</source>
        <translation>{move} dejó a {other} ganar un tablero pequeño con {reply}.</translation>
    </message>
    <message>
        <source>{move} let {other} threaten to win the game with {reply}.</source>
        <translation>{move} dejó a {other} amenazar con ganar la partida con {reply}.</translation>
    </message>
    <message>
        <source>{move} missed winning a small board, and {other} can play {reply}.</source>
        <translation>{move} dejó sin ganar un tablero pequeño, y {other} puede jugar {reply}.</translation>
    </message>
    <message>
        <source>{move} left a small board in danger, and {other} can play {reply}.</source>
        <translation>{move} dejó en peligro un tablero pequeño, y {other} puede jugar {reply}.</translation>
    </message>
    <message>
        <source>{move} let {other} save a small board with {reply}.</source>
        <translation>{move} dejó a {other} salvar un tablero pequeño con {reply}.</translation>
    </message>
    <message>
        <source>{move} let {other} threaten a small board with {reply}.</source>
        <translation>{move} dejó a {other} amenazar un tablero pequeño con {reply}.</translation>
    </message>
    <message>
        <source>After {move}, {reply} looks strong for {other}.</source>
        <translation>Tras {move}, {reply} parece fuerte para {other}.</translation>
    </message>
    <message>
        <source>I estimate that {better} was better.</source>
        <translation>Calculo que {better} era mejor.</translation>
    </message>
    <message numerus="yes">
        <source>{better} would have won within %n moves.</source>
        <translation>
            <numerusform>{better} habría ganado en %n jugada como máximo.</numerusform>
            <numerusform>{better} habría ganado en %n jugadas como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>{better} would have won.</source>
        <translation>{better} habría ganado.</translation>
    </message>
    <message>
        <source>{better} would have drawn.</source>
        <translation>{better} habría empatado.</translation>
    </message>
    <message>
        <source>After {move}, {other} can win, starting with {reply}.</source>
        <translation>Tras {move}, {other} puede ganar, empezando por {reply}.</translation>
    </message>
    <message>
        <source>{other} had three in a line.</source>
        <translation>{other} tenía tres en una línea.</translation>
    </message>
    <message>
        <source>{other} had four in a line.</source>
        <translation>{other} tenía cuatro en una línea.</translation>
    </message>
    <message>
        <source>{other} had two in the top row.</source>
        <translation>{other} tenía dos en la fila superior.</translation>
    </message>
    <message>
        <source>{other} had two in the middle row.</source>
        <translation>{other} tenía dos en la fila central.</translation>
    </message>
    <message>
        <source>{other} had two in the bottom row.</source>
        <translation>{other} tenía dos en la fila inferior.</translation>
    </message>
    <message>
        <source>{other} had two in a row.</source>
        <translation>{other} tenía dos en una fila.</translation>
    </message>
    <message>
        <source>{other} had two in the left column.</source>
        <translation>{other} tenía dos en la columna izquierda.</translation>
    </message>
    <message>
        <source>{other} had two in the middle column.</source>
        <translation>{other} tenía dos en la columna central.</translation>
    </message>
    <message>
        <source>{other} had two in the right column.</source>
        <translation>{other} tenía dos en la columna derecha.</translation>
    </message>
    <message>
        <source>{other} had two in a column.</source>
        <translation>{other} tenía dos en una columna.</translation>
    </message>
    <message>
        <source>{other} had two on the diagonal.</source>
        <translation>{other} tenía dos en la diagonal.</translation>
    </message>
</context>
<context>
    <name>ReviewMenu</name>
    <message>
        <source>&amp;Start of Game</source>
        <translation>&amp;Inicio de la partida</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>&amp;Retroceder</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>A&amp;vanzar</translation>
    </message>
    <message>
        <source>&amp;Latest Move</source>
        <translation>Última &amp;jugada</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;producir</translation>
    </message>
    <message>
        <source>Step &amp;Through the Line</source>
        <translation>Recorrer la &amp;secuencia</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>Siguiente &amp;error</translation>
    </message>
    <message>
        <source>Play From &amp;Here</source>
        <translation>Jugar &amp;desde aquí</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Player {mark}</source>
        <translation>Jugador {mark}</translation>
    </message>
    <message>
        <source>The score adds up the games against all levels.</source>
        <translation>El marcador suma las partidas contra todos los niveles.</translation>
    </message>
    <message>
        <source>plays {mark}</source>
        <translation>juega {mark}</translation>
    </message>
    <message>
        <source>{name}, {line}</source>
        <translation>{name}, {line}</translation>
    </message>
    <message numerus="yes">
        <source>draws</source>
        <comment>after their number</comment>
        <translation>
            <numerusform>empate</numerusform>
            <numerusform>empates</numerusform>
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
        <translation>{player} juega {move}</translation>
    </message>
    <message>
        <source>{cell} is empty again</source>
        <translation>{cell} vuelve a estar vacía</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>{cell} vanishes next</source>
        <translation>{cell} es la próxima en desaparecer</translation>
    </message>
    <message>
        <source>Play in any open board</source>
        <translation>Juega en cualquier tablero abierto</translation>
    </message>
    <message>
        <source>{mark} (move {number})</source>
        <translation>{mark} (jugada {number})</translation>
    </message>
    <message>
        <source>{mark} is on {cells}</source>
        <translation>{mark} está en {cells}</translation>
    </message>
    <message>
        <source>{mark} has no marks</source>
        <translation>{mark} no tiene fichas</translation>
    </message>
    <message>
        <source>{mark} has {cells} in a line, and can win at {at}</source>
        <translation>{mark} tiene {cells} en línea y puede ganar en {at}</translation>
    </message>
    <message>
        <source>{mark} has {cells} in an open line, and can extend it at {at}</source>
        <translation>{mark} tiene {cells} en una línea abierta y puede alargarla en {at}</translation>
    </message>
    <message>
        <source>There are no open threats</source>
        <translation>No hay amenazas abiertas</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>Row {row}: {cells}</source>
        <translation>Fila {row}: {cells}</translation>
    </message>
    <message>
        <source>{mark} on {cell}</source>
        <translation>{mark} en {cell}</translation>
    </message>
    <message>
        <source>Play in the top left board</source>
        <translation>Juega en el tablero superior izquierdo</translation>
    </message>
    <message>
        <source>Play in the top middle board</source>
        <translation>Juega en el tablero superior central</translation>
    </message>
    <message>
        <source>Play in the top right board</source>
        <translation>Juega en el tablero superior derecho</translation>
    </message>
    <message>
        <source>Play in the middle left board</source>
        <translation>Juega en el tablero central izquierdo</translation>
    </message>
    <message>
        <source>Play in the centre board</source>
        <translation>Juega en el tablero del centro</translation>
    </message>
    <message>
        <source>Play in the middle right board</source>
        <translation>Juega en el tablero central derecho</translation>
    </message>
    <message>
        <source>Play in the bottom left board</source>
        <translation>Juega en el tablero inferior izquierdo</translation>
    </message>
    <message>
        <source>Play in the bottom middle board</source>
        <translation>Juega en el tablero inferior central</translation>
    </message>
    <message>
        <source>Play in the bottom right board</source>
        <translation>Juega en el tablero inferior derecho</translation>
    </message>
    <message>
        <source>{mark} has won the top left board</source>
        <translation>{mark} ha ganado el tablero superior izquierdo</translation>
    </message>
    <message>
        <source>{mark} has won the top middle board</source>
        <translation>{mark} ha ganado el tablero superior central</translation>
    </message>
    <message>
        <source>{mark} has won the top right board</source>
        <translation>{mark} ha ganado el tablero superior derecho</translation>
    </message>
    <message>
        <source>{mark} has won the middle left board</source>
        <translation>{mark} ha ganado el tablero central izquierdo</translation>
    </message>
    <message>
        <source>{mark} has won the centre board</source>
        <translation>{mark} ha ganado el tablero del centro</translation>
    </message>
    <message>
        <source>{mark} has won the middle right board</source>
        <translation>{mark} ha ganado el tablero central derecho</translation>
    </message>
    <message>
        <source>{mark} has won the bottom left board</source>
        <translation>{mark} ha ganado el tablero inferior izquierdo</translation>
    </message>
    <message>
        <source>{mark} has won the bottom middle board</source>
        <translation>{mark} ha ganado el tablero inferior central</translation>
    </message>
    <message>
        <source>{mark} has won the bottom right board</source>
        <translation>{mark} ha ganado el tablero inferior derecho</translation>
    </message>
    <message>
        <source>Nobody has won the top left board</source>
        <translation>Nadie ha ganado el tablero superior izquierdo</translation>
    </message>
    <message>
        <source>Nobody has won the top middle board</source>
        <translation>Nadie ha ganado el tablero superior central</translation>
    </message>
    <message>
        <source>Nobody has won the top right board</source>
        <translation>Nadie ha ganado el tablero superior derecho</translation>
    </message>
    <message>
        <source>Nobody has won the middle left board</source>
        <translation>Nadie ha ganado el tablero central izquierdo</translation>
    </message>
    <message>
        <source>Nobody has won the centre board</source>
        <translation>Nadie ha ganado el tablero del centro</translation>
    </message>
    <message>
        <source>Nobody has won the middle right board</source>
        <translation>Nadie ha ganado el tablero central derecho</translation>
    </message>
    <message>
        <source>Nobody has won the bottom left board</source>
        <translation>Nadie ha ganado el tablero inferior izquierdo</translation>
    </message>
    <message>
        <source>Nobody has won the bottom middle board</source>
        <translation>Nadie ha ganado el tablero inferior central</translation>
    </message>
    <message>
        <source>Nobody has won the bottom right board</source>
        <translation>Nadie ha ganado el tablero inferior derecho</translation>
    </message>
    <message>
        <source>In the top left board: {marks}</source>
        <translation>En el tablero superior izquierdo: {marks}</translation>
    </message>
    <message>
        <source>In the top middle board: {marks}</source>
        <translation>En el tablero superior central: {marks}</translation>
    </message>
    <message>
        <source>In the top right board: {marks}</source>
        <translation>En el tablero superior derecho: {marks}</translation>
    </message>
    <message>
        <source>In the middle left board: {marks}</source>
        <translation>En el tablero central izquierdo: {marks}</translation>
    </message>
    <message>
        <source>In the centre board: {marks}</source>
        <translation>En el tablero del centro: {marks}</translation>
    </message>
    <message>
        <source>In the middle right board: {marks}</source>
        <translation>En el tablero central derecho: {marks}</translation>
    </message>
    <message>
        <source>In the bottom left board: {marks}</source>
        <translation>En el tablero inferior izquierdo: {marks}</translation>
    </message>
    <message>
        <source>In the bottom middle board: {marks}</source>
        <translation>En el tablero inferior central: {marks}</translation>
    </message>
    <message>
        <source>In the bottom right board: {marks}</source>
        <translation>En el tablero inferior derecho: {marks}</translation>
    </message>
    <message>
        <source>Nothing is in the top left board</source>
        <translation>No hay nada en el tablero superior izquierdo</translation>
    </message>
    <message>
        <source>Nothing is in the top middle board</source>
        <translation>No hay nada en el tablero superior central</translation>
    </message>
    <message>
        <source>Nothing is in the top right board</source>
        <translation>No hay nada en el tablero superior derecho</translation>
    </message>
    <message>
        <source>Nothing is in the middle left board</source>
        <translation>No hay nada en el tablero central izquierdo</translation>
    </message>
    <message>
        <source>Nothing is in the centre board</source>
        <translation>No hay nada en el tablero del centro</translation>
    </message>
    <message>
        <source>Nothing is in the middle right board</source>
        <translation>No hay nada en el tablero central derecho</translation>
    </message>
    <message>
        <source>Nothing is in the bottom left board</source>
        <translation>No hay nada en el tablero inferior izquierdo</translation>
    </message>
    <message>
        <source>Nothing is in the bottom middle board</source>
        <translation>No hay nada en el tablero inferior central</translation>
    </message>
    <message>
        <source>Nothing is in the bottom right board</source>
        <translation>No hay nada en el tablero inferior derecho</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Removed player</source>
        <translation>Jugador eliminado</translation>
    </message>
    <message>
        <source>Two players, for X</source>
        <translation>Dos jugadores, para X</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empatadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>{now} (best {best})</source>
        <translation>{now} (récord {best})</translation>
    </message>
    <message>
        <source>Win streak {winning}, unbeaten {unbeaten}</source>
        <translation>Racha {winning}, sin perder {unbeaten}</translation>
    </message>
    <message>
        <source>{name}: won {win}, drawn {draw}, lost {loss}</source>
        <translation>{name}: ganadas {win}, empatadas {draw}, perdidas {loss}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Game by game, oldest first: {figures}</source>
        <translation>Partida a partida, desde la más antigua: {figures}</translation>
    </message>
    <message>
        <source>Missed a winning move</source>
        <translation>No ver la jugada ganadora</translation>
    </message>
    <message>
        <source>Missed a block</source>
        <translation>No bloquear</translation>
    </message>
    <message>
        <source>Finished a losing line</source>
        <translation>Completar una línea y perder</translation>
    </message>
    <message>
        <source>Settled for a draw</source>
        <translation>Conformarse con el empate</translation>
    </message>
    <message>
        <source>Allowed a winning move</source>
        <translation>Permitir la jugada ganadora</translation>
    </message>
    <message>
        <source>Left an open line unblocked</source>
        <translation>No bloquear una línea abierta</translation>
    </message>
    <message>
        <source>Allowed a chain of threats</source>
        <translation>Permitir una cadena de amenazas</translation>
    </message>
    <message>
        <source>Allowed a fork</source>
        <translation>Permitir una horquilla</translation>
    </message>
    <message>
        <source>Ran out of safe cells</source>
        <translation>Quedarse sin casillas seguras</translation>
    </message>
    <message>
        <source>Relied on a vanishing mark</source>
        <translation>Fiarse de una ficha que desaparece</translation>
    </message>
    <message>
        <source>Allowed a forced win</source>
        <translation>Permitir una victoria forzada</translation>
    </message>
    <message>
        <source>Missed a chain of threats</source>
        <translation>No ver una cadena de amenazas</translation>
    </message>
    <message>
        <source>Missed a fork</source>
        <translation>No ver una horquilla</translation>
    </message>
    <message>
        <source>Missed a forced win</source>
        <translation>No ver una victoria forzada</translation>
    </message>
    <message>
        <source>Gave a free choice of board</source>
        <translation>Dar libre elección de tablero</translation>
    </message>
    <message>
        <source>Gave away a small board</source>
        <translation>Regalar un tablero pequeño</translation>
    </message>
    <message>
        <source>Allowed a threat to win</source>
        <translation>Permitir una amenaza de victoria</translation>
    </message>
    <message>
        <source>Missed winning a small board</source>
        <translation>No ganar un tablero pequeño</translation>
    </message>
    <message>
        <source>Missed saving a small board</source>
        <translation>No salvar un tablero pequeño</translation>
    </message>
    <message>
        <source>Let a small board slip away</source>
        <translation>Dejar escapar un tablero pequeño</translation>
    </message>
    <message>
        <source>Allowed a threat to a small board</source>
        <translation>Permitir una amenaza a un tablero pequeño</translation>
    </message>
    <message>
        <source>Allowed an open line</source>
        <translation>Permitir una línea abierta</translation>
    </message>
    <message>
        <source>Blocked in the worse place</source>
        <translation>Bloquear en el peor sitio</translation>
    </message>
    <message>
        <source>Attacked too soon</source>
        <translation>Atacar demasiado pronto</translation>
    </message>
    <message>
        <source>Missed an attack</source>
        <translation>Dejar pasar un ataque</translation>
    </message>
    <message>
        <source>Left room for an attack</source>
        <translation>Dejar sitio para un ataque</translation>
    </message>
    <message>
        <source>Overlooked a stronger move</source>
        <translation>No ver una jugada más fuerte</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>The seats&apos; score adds up every variant and level since you last reset it.</source>
        <translation>El marcador de la ventana suma todas las variantes y niveles desde que lo reiniciaste.</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The statistics and the scores start again from zero. Your games stay in History, and you keep your rungs and puzzle streaks.</source>
        <translation>Las estadísticas y el marcador vuelven a cero. Tus partidas siguen en el Historial, y conservas tus peldaños y tus rachas de problemas.</translation>
    </message>
    <message>
        <source>This is for {name}. Games with another player are cleared for both.</source>
        <translation>Esto es para {name}. Las partidas con otro jugador dejan de contar para ambos.</translation>
    </message>
    <message>
        <source>Clear the statistics?</source>
        <translation>¿Borrar las estadísticas?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>AI turn ({mark})</source>
        <translation>Turno de la IA ({mark})</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Casi</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>Nada pendiente</translation>
    </message>
    <message>
        <source>Draw!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>{player} wins!</source>
        <translation>¡Gana {player}!</translation>
    </message>
    <message>
        <source>{player} ({mark}) to move</source>
        <translation>Juega {player} ({mark})</translation>
    </message>
    <message>
        <source>{mark} to move</source>
        <translation>Juega {mark}</translation>
    </message>
    <message>
        <source>It would be a draw</source>
        <translation>Sería un empate</translation>
    </message>
    <message>
        <source>{mark} would win</source>
        <translation>Ganaría {mark}</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Prepara una posición</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>{player} ({mark}) wins!</source>
        <translation>¡Gana {player} ({mark})!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>AI wins!</source>
        <translation>¡Gana la IA!</translation>
    </message>
    <message>
        <source>Your turn ({mark})</source>
        <translation>Tu turno ({mark})</translation>
    </message>
    <message>
        <source>{player} plays {mark}</source>
        <translation>{player} juega con {mark}</translation>
    </message>
    <message>
        <source>{player} is playing</source>
        <translation>Juega {player}</translation>
    </message>
    <message>
        <source>You are playing</source>
        <translation>Juegas tú</translation>
    </message>
    <message>
        <source>Same position three times</source>
        <translation>Tres veces la misma posición</translation>
    </message>
    <message>
        <source>{player} made three in a row</source>
        <translation>{player} hizo tres en raya</translation>
    </message>
    <message>
        <source>The AI made three in a row</source>
        <translation>La IA hizo tres en raya</translation>
    </message>
    <message>
        <source>You made three in a row</source>
        <translation>Hiciste tres en raya</translation>
    </message>
    <message>
        <source>As the record says</source>
        <translation>Según el registro</translation>
    </message>
    <message>
        <source>{player} resigned</source>
        <translation>{player} abandonó</translation>
    </message>
    <message>
        <source>{player} ran out of time</source>
        <translation>{player} se quedó sin tiempo</translation>
    </message>
    <message>
        <source>{player} forfeited</source>
        <translation>{player} perdió por descalificación</translation>
    </message>
    <message>
        <source>{player}: {count}</source>
        <translation>{player}: {count}</translation>
    </message>
    <message>
        <source>Player ({player}): {count}</source>
        <translation>Tú ({player}): {count}</translation>
    </message>
    <message>
        <source>AI ({player}): {count}</source>
        <translation>IA ({player}): {count}</translation>
    </message>
    <message>
        <source>Draws: {count}</source>
        <translation>Empates: {count}</translation>
    </message>
    <message>
        <source>Move {move} of {moves}</source>
        <translation>Jugada {move} de {moves}</translation>
    </message>
    <message>
        <source>Win in {turns} ({mark})</source>
        <translation>Gana en {turns} ({mark})</translation>
    </message>
    <message>
        <source>Keep the win ({mark})</source>
        <translation>Conserva la victoria ({mark})</translation>
    </message>
    <message>
        <source>Keep the draw ({mark})</source>
        <translation>Salva el empate ({mark})</translation>
    </message>
    <message>
        <source>Avoid the loss ({mark})</source>
        <translation>Evita perder ({mark})</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un problema…</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Abierta</translation>
    </message>
    <message>
        <source>{percent}% accurate</source>
        <translation>{percent} % de acierto</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Empate con el mejor juego</translation>
    </message>
    <message>
        <source>{mark} wins with best play</source>
        <translation>{mark} gana con el mejor juego</translation>
    </message>
    <message>
        <source>Estimate: even</source>
        <translation>Estimación: igualada</translation>
    </message>
    <message>
        <source>Estimate: {mark} ahead, {percent}%</source>
        <translation>Estimación: ventaja de {mark}, {percent} %</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>2 jugadores</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Plays at random. Good for a first game.</source>
        <translation>Juega al azar. Ideal para empezar.</translation>
    </message>
    <message>
        <source>Plays well, but slips now and then.</source>
        <translation>Juega bien, pero a veces falla.</translation>
    </message>
    <message>
        <source>Plays its best. Can you hold it?</source>
        <translation>Juega lo mejor que sabe. ¿Aguantas?</translation>
    </message>
    <message>
        <source>Play a friend at this screen.</source>
        <translation>Juega con alguien en esta pantalla.</translation>
    </message>
    <message>
        <source>Learn by beating five animals in turn.</source>
        <translation>Aprende ganando a cinco animales.</translation>
    </message>
    <message>
        <source>Find the winning move.</source>
        <translation>Encuentra la jugada ganadora.</translation>
    </message>
    <message>
        <source>Try again where you went wrong.</source>
        <translation>Vuelve a intentarlo donde fallaste.</translation>
    </message>
    <message>
        <source>See two programs play each other.</source>
        <translation>Mira cómo juegan dos programas.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Plain face</source>
        <translation>Cara sencilla</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Gorra</translation>
    </message>
    <message>
        <source>Pigtails</source>
        <translation>Coletas</translation>
    </message>
    <message>
        <source>Curls</source>
        <translation>Rizos</translation>
    </message>
    <message>
        <source>Glasses</source>
        <translation>Gafas</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Extraterrestre</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Unnamed player</source>
        <translation>Jugador sin nombre</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>three in a row</source>
        <translation>tres en raya</translation>
    </message>
    <message>
        <source>four in a row</source>
        <translation>cuatro en raya</translation>
    </message>
    <message>
        <source>five in a row</source>
        <translation>cinco en raya</translation>
    </message>
    <message>
        <source>in the line</source>
        <translation>en la línea</translation>
    </message>
</context>
<context>
    <name>Training</name>
    <message>
        <source>Rung {rung} of {top}: {name}</source>
        <translation>Peldaño {rung} de {top}: {name}</translation>
    </message>
    <message>
        <source>Well played! A draw is the best possible result against Hard.</source>
        <translation>¡Bien jugado! El empate es el mejor resultado posible contra Difícil.</translation>
    </message>
    <message>
        <source>A draw! You need a win against {name} to move up.</source>
        <translation>¡Empate! Para subir tienes que ganar a {name}.</translation>
    </message>
    <message>
        <source>Well played! That was practice. Do it in a new game to move up.</source>
        <translation>¡Bien jugado! Eso era práctica. Hazlo en una partida nueva para subir.</translation>
    </message>
    <message>
        <source>Well played! Do it without Hint, Outcomes or Undo to move up.</source>
        <translation>¡Bien jugado! Hazlo sin Pista, Resultados ni Deshacer para subir.</translation>
    </message>
    <message>
        <source>You beat {name} and move up! New Game brings {next}, on rung {rung}.</source>
        <translation>¡Has ganado a {name} y subes! Nueva partida trae a {next}, en el peldaño {rung}.</translation>
    </message>
    <message>
        <source>You have completed the ladder!</source>
        <translation>¡Has completado la escalera!</translation>
    </message>
    <message>
        <source>A draw is the best result here. Draws in a row: {draws} of {needed}.</source>
        <translation>Aquí el empate es el mejor resultado. Empates seguidos: {draws} de {needed}.</translation>
    </message>
    <message>
        <source>{rung}, playing now</source>
        <translation>{rung}, en juego</translation>
    </message>
    <message>
        <source>{rung}, beaten</source>
        <translation>{rung}, superado</translation>
    </message>
    <message>
        <source>{rung}, next to beat</source>
        <translation>{rung}, el siguiente</translation>
    </message>
    <message>
        <source>{rung}, not reached yet</source>
        <translation>{rung}, aún sin alcanzar</translation>
    </message>
    <message>
        <source>To move up, use no Hint or Undo.</source>
        <translation>Para subir, no uses Pista ni Deshacer.</translation>
    </message>
    <message>
        <source>This game will not move you up.</source>
        <translation>Con esta partida no subirás.</translation>
    </message>
    <message>
        <source>Find the winning move.</source>
        <translation>Encuentra la jugada ganadora.</translation>
    </message>
    <message>
        <source>Hi, I am {name}!</source>
        <translation>¡Hola, soy {name}!</translation>
    </message>
    <message>
        <source>You once played {move} here. Find a better move.</source>
        <translation>Aquí jugaste {move} una vez. Busca una jugada mejor.</translation>
    </message>
    <message>
        <source>When a game of yours has a clear mistake, you can try it here.</source>
        <translation>Si una partida tuya tiene un error claro, podrás practicarlo aquí.</translation>
    </message>
    <message>
        <source>You have tried all your mistakes. Each will come back later.</source>
        <translation>Has practicado todos tus errores. Cada uno volverá más tarde.</translation>
    </message>
    <message>
        <source>Well done! Press Next Puzzle for another.</source>
        <translation>¡Muy bien! Pulsa Otro problema para seguir.</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completada</translation>
    </message>
    <message>
        <source>Hard cannot be beaten: a draw is the best possible. Climb the Ladder?</source>
        <translation>Difícil es invencible: el empate es lo mejor posible. ¿Subes la Escalera?</translation>
    </message>
    <message>
        <source>Would you like an ordinary puzzle?</source>
        <translation>¿Quieres un problema normal?</translation>
    </message>
    <message>
        <source>Three wins in a row! Are you ready for {level}?</source>
        <translation>¡Tres victorias seguidas! ¿Te atreves con {level}?</translation>
    </message>
    <message>
        <source>Streak: {now} (best {best})</source>
        <translation>Racha: {now} (récord {best})</translation>
    </message>
    <message>
        <source>To practise: {count}</source>
        <translation>Por practicar: {count}</translation>
    </message>
    <message>
        <source>{move} ends the game without a win.</source>
        <translation>{move} termina la partida sin ganar.</translation>
    </message>
    <message>
        <source>{move} lets {other} win at {reply}.</source>
        <translation>{move} deja a {other} ganar en {reply}.</translation>
    </message>
    <message>
        <source>{move} loses at once.</source>
        <translation>{move} pierde de inmediato.</translation>
    </message>
    <message>
        <source>After {move}, {other} forces a win with {reply}.</source>
        <translation>Tras {move}, {other} fuerza la victoria con {reply}.</translation>
    </message>
    <message>
        <source>After {move}, {other} holds the draw with {reply}.</source>
        <translation>Tras {move}, {other} salva el empate con {reply}.</translation>
    </message>
    <message>
        <source>I cannot prove that {move} wins, so it does not count.</source>
        <translation>No puedo demostrar que {move} gane, así que no cuenta.</translation>
    </message>
    <message>
        <source>After {move}, {other} blocks at {reply}.</source>
        <translation>Tras {move}, {other} bloquea en {reply}.</translation>
    </message>
    <message>
        <source>After {move}, {other} plays {reply}, and there is no win in time.</source>
        <translation>Tras {move}, {other} juega {reply} y ya no se gana a tiempo.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Look at {cells}. Ask for another hint to see the move.</source>
        <translation>Fíjate en {cells}. Pide otra pista para ver la jugada.</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Take turns to mark a cell. Three in a row wins: across, down or diagonally.</source>
        <translation>Por turnos, cada uno marca una casilla. Gana quien hace tres en raya: en horizontal, vertical o diagonal.</translation>
    </message>
    <message>
        <source>Put three in a row to win.</source>
        <translation>Pon tres en raya para ganar.</translation>
    </message>
    <message>
        <source>I block your lines. Make two at once!</source>
        <translation>Yo tapo tus líneas. ¡Haz dos a la vez!</translation>
    </message>
    <message>
        <source>Start in a corner to trap me!</source>
        <translation>¡Empieza en una esquina para atraparme!</translation>
    </message>
    <message>
        <source>No one can beat me. Get three draws in a row!</source>
        <translation>Nadie me gana. ¡Empata tres veces seguidas!</translation>
    </message>
    <message>
        <source>X has three in a row, and wins.</source>
        <translation>X tiene tres en raya y gana.</translation>
    </message>
    <message>
        <source>X threatens the top row. O must block it at c1.</source>
        <translation>X amenaza la fila superior. O debe bloquear en c1.</translation>
    </message>
    <message>
        <source>A fork: X threatens a2 and c1 at once, and O can block only one.</source>
        <translation>Una horquilla: X amenaza a2 y c1 a la vez, y O solo puede bloquear una.</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Supremo</translation>
    </message>
    <message>
        <source>Win three small boards in a row. The square that you play sends your opponent to the matching board. If that board is won or full, they may choose any open one.</source>
        <translation>Gana tres tableros pequeños en raya. La casilla que juegas envía a tu rival al tablero correspondiente. Si está ganado o lleno, puede elegir cualquiera abierto.</translation>
    </message>
    <message>
        <source>Win small boards, three in a row.</source>
        <translation>Gana tres tableros pequeños en raya.</translation>
    </message>
    <message>
        <source>Get two in a row in many boards.</source>
        <translation>Pon dos en raya en muchos tableros.</translation>
    </message>
    <message>
        <source>Look where your move will send me!</source>
        <translation>¡Mira adónde me manda tu jugada!</translation>
    </message>
    <message>
        <source>Never send me to a board that is done!</source>
        <translation>¡No me mandes a un tablero terminado!</translation>
    </message>
    <message>
        <source>I think far ahead. Take your time!</source>
        <translation>Pienso muy lejos. ¡Ve sin prisa!</translation>
    </message>
    <message>
        <source>Line up your two newest marks.</source>
        <translation>Pon en línea tus dos fichas más nuevas.</translation>
    </message>
    <message>
        <source>My old marks fade. Aim at their line!</source>
        <translation>Mis fichas viejas se van. ¡Apunta a su línea!</translation>
    </message>
    <message>
        <source>Do not block with a mark that will fade!</source>
        <translation>¡No tapes con una ficha que se va a ir!</translation>
    </message>
    <message>
        <source>Make me block until my block fades.</source>
        <translation>Hazme tapar hasta que mi ficha se vaya.</translation>
    </message>
    <message>
        <source>To beat me, go first and start on an edge.</source>
        <translation>Para ganarme, sal tú y empieza en un lado.</translation>
    </message>
    <message>
        <source>Do not make three in a row!</source>
        <translation>¡No hagas tres en raya!</translation>
    </message>
    <message>
        <source>Always keep one safe cell for yourself.</source>
        <translation>Guárdate siempre una casilla segura.</translation>
    </message>
    <message>
        <source>Count the safe cells before you move.</source>
        <translation>Cuenta las casillas seguras antes de jugar.</translation>
    </message>
    <message>
        <source>Start in the middle, then mirror my moves.</source>
        <translation>Empieza en el centro y juega frente a mí.</translation>
    </message>
    <message>
        <source>Put four in a row to win.</source>
        <translation>Pon cuatro en raya para ganar.</translation>
    </message>
    <message>
        <source>Make three in a row with both ends free.</source>
        <translation>Haz tres en raya con las dos puntas libres.</translation>
    </message>
    <message>
        <source>Block my two in a row if both ends are free.</source>
        <translation>Tapa mis dos en raya si tienen las puntas libres.</translation>
    </message>
    <message>
        <source>Make two lines with one move!</source>
        <translation>¡Haz dos líneas con una jugada!</translation>
    </message>
    <message>
        <source>I am hard to beat. Get three draws in a row!</source>
        <translation>Es difícil ganarme. ¡Empata tres veces seguidas!</translation>
    </message>
    <message>
        <source>Put five in a row to win.</source>
        <translation>Pon cinco en raya para ganar.</translation>
    </message>
    <message>
        <source>Make four in a row with both ends free.</source>
        <translation>Haz cuatro en raya con las dos puntas libres.</translation>
    </message>
    <message>
        <source>Block my three in a row if both ends are free.</source>
        <translation>Tapa mis tres en raya si tienen las puntas libres.</translation>
    </message>
    <message>
        <source>Go first, and keep making me block!</source>
        <translation>¡Sal tú y no dejes de hacerme tapar!</translation>
    </message>
    <message>
        <source>Exact five</source>
        <translation>Cinco exactas</translation>
    </message>
    <message>
        <source>Exactly five in a row wins. Six or more do not, and the game goes on.</source>
        <translation>Gana quien hace exactamente cinco en raya. Con seis o más, la partida sigue.</translation>
    </message>
    <message>
        <source>Put five in a row to win. Six are too many!</source>
        <translation>Pon cinco en raya para ganar. ¡Seis son demasiadas!</translation>
    </message>
    <message>
        <source>X has six in a row, and has not won.</source>
        <translation>X tiene seis en raya y no ha ganado.</translation>
    </message>
    <message>
        <source>O need only block k8, because f8 would give X six.</source>
        <translation>O solo tiene que bloquear k8, porque con f8 X haría seis.</translation>
    </message>
    <message>
        <source>Gomoku 20×20</source>
        <translation>Gomoku 20×20</translation>
    </message>
    <message>
        <source>X took a top right square, so O must play in the top right board.</source>
        <translation>X ocupó una casilla superior derecha, así que O debe jugar en el tablero superior derecho.</translation>
    </message>
    <message>
        <source>I make two lines at once. Stop me!</source>
        <translation>Hago dos líneas a la vez. ¡Párame pronto!</translation>
    </message>
    <message>
        <source>X has won a board. O was sent there, and so may choose any other.</source>
        <translation>X ha ganado un tablero. O fue enviado allí, así que puede elegir cualquier otro.</translation>
    </message>
    <message>
        <source>Vanishing</source>
        <translation>Fugaz</translation>
    </message>
    <message>
        <source>Three in a row wins, but you keep only three marks: the dimmed one goes next. A third repetition is a draw.</source>
        <translation>Gana quien hace tres en raya, pero solo conservas tres fichas: la atenuada es la próxima en irse. La tercera repetición es empate.</translation>
    </message>
    <message>
        <source>X has three marks. The dimmed one on a1 is the oldest.</source>
        <translation>X tiene tres fichas. La atenuada, en a1, es la más antigua.</translation>
    </message>
    <message>
        <source>X played c2, and a1 vanished. O&apos;s b1 goes next.</source>
        <translation>X jugó c2 y a1 desapareció. La siguiente es la O de b1.</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>Al revés</translation>
    </message>
    <message>
        <source>Three in a row loses. Make your opponent complete a line of their own.</source>
        <translation>Pierde quien hace tres en raya. Obliga a tu rival a completar una línea suya.</translation>
    </message>
    <message>
        <source>X has made three in a row, and loses.</source>
        <translation>X ha hecho tres en raya y pierde.</translation>
    </message>
    <message>
        <source>Start in the centre and play opposite each move. You can never lose.</source>
        <translation>Empieza en el centro y juega enfrente de cada jugada. Así nunca pierdes.</translation>
    </message>
    <message>
        <source>5×5</source>
        <translation>5×5</translation>
    </message>
    <message>
        <source>Four in a row wins: across, down or diagonally.</source>
        <translation>Gana quien hace cuatro en raya: en horizontal, vertical o diagonal.</translation>
    </message>
    <message>
        <source>X has four in a row, and wins.</source>
        <translation>X tiene cuatro en raya y gana.</translation>
    </message>
    <message>
        <source>A fork: X can finish at either end, and O can block only one.</source>
        <translation>Una horquilla: X puede completar por cualquier extremo, y O solo puede bloquear uno.</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>Gomoku</translation>
    </message>
    <message>
        <source>Five or more in a row wins. Watch out for three in a row with both ends open.</source>
        <translation>Gana quien hace cinco o más en raya. Cuidado con tres en raya con los dos extremos abiertos.</translation>
    </message>
    <message>
        <source>An open three. O must block it now, or X makes an open four.</source>
        <translation>Un trío abierto. O debe bloquearlo ya, o X hará un cuatro abierto.</translation>
    </message>
    <message>
        <source>A fork: two open threes at once. O can stop only one.</source>
        <translation>Una horquilla: dos tríos abiertos a la vez. O solo puede frenar uno.</translation>
    </message>
</context>
<context>
    <name>WorksheetExport</name>
    <message>
        <source>Making the worksheet…</source>
        <translation>Creando la hoja de problemas…</translation>
    </message>
    <message>
        <source>The worksheet was saved. The answers are on page 2.</source>
        <translation>La hoja se ha guardado. Las soluciones están en la página 2.</translation>
    </message>
</context>
</TS>
