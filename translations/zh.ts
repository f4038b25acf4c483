<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Tic-Tac-Toe {version}</source>
        <translation>井字棋 {version}</translation>
    </message>
    <message>
        <source>Qt {version} and PySide6</source>
        <translation>Qt {version} 和 PySide6</translation>
    </message>
    <message>
        <source>This game is free software under the MIT licence.</source>
        <translation>本游戏是采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>Copyright The Qt Company Ltd. and other contributors. They are used under the GNU Lesser General Public License, version 3, and you may replace them with your own build. The licence comes with the packaged game, and the source is at download.qt.io.</source>
        <translation>版权归 The Qt Company Ltd. 及其他贡献者所有。它们依据 GNU 宽通用公共许可证第 3 版使用，你可以用自己构建的版本替换。许可证随游戏安装包提供，源代码位于 download.qt.io。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
</context>
<context>
    <name>AccuracyTile</name>
    <message>
        <source>Play a few games, and watch your accuracy grow.</source>
        <translation>下几局，看看你的准确率怎样提高。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message numerus="yes">
        <source>Last %n games</source>
        <translation>
            <numerusform>最近 %n 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisBoard</name>
    <message>
        <source>Best moves and chances by {engine}</source>
        <translation>最佳着法和胜率来自 {engine}</translation>
    </message>
    <message>
        <source>{x} (X) against {o} (O)</source>
        <translation>{x}（X）对 {o}（O）</translation>
    </message>
    <message>
        <source>Variation deleted</source>
        <translation>变化已删除</translation>
    </message>
    <message>
        <source>This is now the main line</source>
        <translation>此变化现为主线</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>已重做</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Also tried here: {moves}</source>
        <translation>此处还试过：{moves}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>{mark} to move</source>
        <translation>轮到 {mark}</translation>
    </message>
</context>
<context>
    <name>AnalysisMenu</name>
    <message>
        <source>&amp;Empty Board</source>
        <translation>空棋盘(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Set Up Position</source>
        <translation>摆放局面(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;Best Moves</source>
        <translation>显示最佳着法(&amp;B)</translation>
    </message>
    <message>
        <source>Whose &amp;Opinion</source>
        <translation>采用谁的判断(&amp;O)</translation>
    </message>
    <message>
        <source>Write a &amp;Comment</source>
        <translation>写评注(&amp;C)</translation>
    </message>
    <message>
        <source>Next &amp;Variation</source>
        <translation>下一个变化(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Delete Variation</source>
        <translation>删除变化(&amp;D)</translation>
    </message>
    <message>
        <source>Make &amp;Main Line</source>
        <translation>设为主线(&amp;M)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>The Built-in Engine</source>
        <translation>内置引擎</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>Undid {moves}</source>
        <translation>已撤销 {moves}</translation>
    </message>
    <message>
        <source>Another game is on the board</source>
        <translation>棋盘上换成了另一局</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>井字棋</translation>
    </message>
    <message>
        <source>Puzzle length</source>
        <translation>题目长度</translation>
    </message>
</context>
<context>
    <name>BestLines</name>
    <message>
        <source>Best moves</source>
        <translation>最佳着法</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>对局已结束</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>CardActions</name>
    <message>
        <source>Play as {mark}</source>
        <translation>执 {mark}</translation>
    </message>
    <message>
        <source>Win in {turns}</source>
        <translation>{turns} 步取胜</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>任意长度</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新对局(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Who Is Playing…</source>
        <translation>谁在玩(&amp;W)…</translation>
    </message>
    <message>
        <source>S&amp;econd Player…</source>
        <translation>第二位玩家(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Swap Sides</source>
        <translation>交换双方(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower Rung</source>
        <translation>降一级(&amp;L)</translation>
    </message>
    <message>
        <source>H&amp;igher Rung</source>
        <translation>升一级(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Re&amp;try</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>认输(&amp;R)</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>暂停(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;One Move</source>
        <translation>走一步(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>move {number}</source>
        <translation>第 {number} 步</translation>
    </message>
    <message>
        <source>vanishes next</source>
        <translation>下一个消失</translation>
    </message>
    <message>
        <source>vanishes after that</source>
        <translation>随后消失</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>better move</source>
        <translation>更好的一步</translation>
    </message>
    <message>
        <source>then {mark} plays here</source>
        <translation>然后 {mark} 下在这里</translation>
    </message>
    <message>
        <source>choice {rank}</source>
        <translation>第 {rank} 选</translation>
    </message>
    <message>
        <source>step {number} of the winning sequence, {mark}</source>
        <translation>取胜顺序第 {number} 步，{mark}</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>可落子</translation>
    </message>
    <message>
        <source>not playable</source>
        <translation>不可落子</translation>
    </message>
    <message>
        <source>not playable, board drawn</source>
        <translation>不可落子，小棋盘已和</translation>
    </message>
    <message>
        <source>not playable, board won by {mark}</source>
        <translation>不可落子，小棋盘已被 {mark} 赢下</translation>
    </message>
</context>
<context>
    <name>ChanceGraph</name>
    <message>
        <source>Who was ahead</source>
        <translation>谁曾领先</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>An engine that you have added.</source>
        <translation>你添加的引擎。</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Click a cell for X, again for O, and again to clear it. To play the position, choose an opponent.</source>
        <translation>点击格子放 X，再点放 O，再点清除。选择对手即可从此局面开始对局。</translation>
    </message>
    <message>
        <source>Click a seat to choose who plays there.</source>
        <translation>点击座位可选择由谁来下。</translation>
    </message>
    <message>
        <source>The prescribed opening decided this game.</source>
        <translation>指定开局决定了这一局的结果。</translation>
    </message>
    <message>
        <source>This game was lost from the opening move</source>
        <translation>这一局从第一步起就已经输了</translation>
    </message>
    <message>
        <source>No single move lost this game. Review shows how it slipped away.</source>
        <translation>这一局不是输在某一步。复盘会显示局面是怎样变差的。</translation>
    </message>
    <message>
        <source>Grading the moves…</source>
        <translation>正在评估各步…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>{mark} plays {move}</source>
        <translation>{mark} 下在 {move}</translation>
    </message>
    <message>
        <source>{move} was the mistake. Find a better move, or ask for a hint.</source>
        <translation>{move} 是失误。找一步更好的，或者看提示。</translation>
    </message>
    <message>
        <source>Yes, {better} is the better move.</source>
        <translation>对，{better} 就是更好的一步。</translation>
    </message>
    <message>
        <source>I would have played {better}.</source>
        <translation>我会下 {better}。</translation>
    </message>
    <message>
        <source>Click any free cell to try it.</source>
        <translation>点击任一空格即可试下。</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Show the Line</source>
        <translation>查看变化</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Main Line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Let {mark} Move</source>
        <translation>让 {mark} 先走</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>写评注</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>This report is also in {file}</source>
        <translation>这份报告也保存在 {file}</translation>
    </message>
    <message>
        <source>This report could not be saved ({cause}).</source>
        <translation>这份报告未能保存（{cause}）。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Your saved game is safe. If the game stops responding, start it again.</source>
        <translation>你的对局已安全保存。如果游戏没有响应，请重新启动。</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>出了点问题</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>{name} plays {boards}</source>
        <translation>{name} 会下：{boards}</translation>
    </message>
    <message>
        <source>In {protocol}&apos;s protocol, {cause}</source>
        <translation>使用 {protocol} 协议时：{cause}</translation>
    </message>
</context>
<context>
    <name>EnginesDialog</name>
    <message>
        <source>Your engines</source>
        <translation>你的引擎</translation>
    </message>
    <message>
        <source>Add a program that speaks Gomocup&apos;s or CodinGame&apos;s protocol. It runs with your rights, so add only one that you trust.</source>
        <translation>添加使用 Gomocup 或 CodinGame 协议的程序。它以你的权限运行，请只添加你信任的程序。</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Test and Add</source>
        <translation>测试并添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>每步秒数</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>Testing {name}…</source>
        <translation>正在测试 {name}…</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open Game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>Save Game As</source>
        <translation>对局另存为</translation>
    </message>
    <message>
        <source>Games (*.ttt *.psq *.sgf *.txt);;All files (*)</source>
        <translation>对局 (*.ttt *.psq *.sgf *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>The picture was saved.</source>
        <translation>图片已保存。</translation>
    </message>
    <message>
        <source>The page was saved. Open it in a browser to play Classic on Hard.</source>
        <translation>网页已保存。用浏览器打开，即可玩“困难”难度的经典玩法。</translation>
    </message>
    <message>
        <source>Export the Classic Game as a Web Page</source>
        <translation>将经典玩法导出为网页</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Export Worksheet</source>
        <translation>导出练习纸</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>{file} was not opened ({cause}).</source>
        <translation>未能打开 {file}（{cause}）。</translation>
    </message>
    <message>
        <source>Nothing was pasted ({cause}).</source>
        <translation>没有粘贴任何内容（{cause}）。</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Variant</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>所有玩法</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>所有对手</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>所有结果</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>{move} keeps the draw, and no other move does.</source>
        <translation>{move} 能保住和棋，别的都不行。</translation>
    </message>
    <message>
        <source>{move} keeps the draw.</source>
        <translation>{move} 能保住和棋。</translation>
    </message>
    <message>
        <source>The centre lies on four lines.</source>
        <translation>中心位于四条线上。</translation>
    </message>
    <message>
        <source>This corner leaves {other} only one safe reply.</source>
        <translation>这个角让 {other} 只剩一种安全的应对。</translation>
    </message>
    <message>
        <source>It leaves {other} only one safe reply.</source>
        <translation>它让 {other} 只剩一种安全的应对。</translation>
    </message>
    <message numerus="yes">
        <source>Of {other}&apos;s {replies} replies, %n would lose.</source>
        <translation>
            <numerusform>{other} 的 {replies} 种应对中，有 %n 种会输。</numerusform>
        </translation>
    </message>
    <message>
        <source>No reply loses, so keep watching for threats.</source>
        <translation>对方怎么应都不会输，所以要继续留意威胁。</translation>
    </message>
    <message numerus="yes">
        <source>{move} forces a win within %n moves</source>
        <translation>
            <numerusform>{move} 最多 %n 步必胜</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} looks best.</source>
        <translation>{move} 看起来最好。</translation>
    </message>
    <message>
        <source>{move} wins now</source>
        <translation>{move} 立即获胜</translation>
    </message>
    <message>
        <source>{move} makes two threats at once</source>
        <translation>{move} 同时形成两个威胁</translation>
    </message>
    <message>
        <source>{move} stops {other}&apos;s fork, a double threat</source>
        <translation>{move} 阻止 {other} 形成双重威胁</translation>
    </message>
    <message numerus="yes">
        <source>{move} forces a win in %n moves</source>
        <translation>
            <numerusform>{move} 可在 %n 步内必胜</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} keeps the draw</source>
        <translation>{move} 能保住和棋</translation>
    </message>
    <message>
        <source>{move} only delays the loss</source>
        <translation>{move} 只能推迟失败</translation>
    </message>
    <message>
        <source>{move} loses, and no move is better</source>
        <translation>{move} 会输，但没有更好的下法</translation>
    </message>
    <message>
        <source>win within {plies}</source>
        <translation>最多 {plies} 步后胜</translation>
    </message>
    <message>
        <source>loss within {plies}</source>
        <translation>最多 {plies} 步后负</translation>
    </message>
    <message>
        <source>win in {plies}</source>
        <translation>{plies} 步后胜</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>loss in {plies}</source>
        <translation>{plies} 步后负</translation>
    </message>
    <message>
        <source>estimated chance {percent}%</source>
        <translation>估计胜率 {percent}%</translation>
    </message>
    <message>
        <source>For {mover}: {win} win, {loss} loss, ≤ within so many moves, ~ estimated chance</source>
        <translation>对 {mover} 而言：{win} 胜，{loss} 负，≤ 为最多步数，~ 为估计胜率</translation>
    </message>
    <message>
        <source>For {mover}: {win} win, {draw} draw, {loss} loss, and moves to go</source>
        <translation>对 {mover} 而言：{win} 胜，{draw} 和，{loss} 负，数字为剩余步数</translation>
    </message>
    <message>
        <source>For {mover}: {win} win, {draw} draw, {loss} loss, ~ estimated chance</source>
        <translation>对 {mover} 而言：{win} 胜，{draw} 和，{loss} 负，~ 为估计胜率</translation>
    </message>
    <message>
        <source>It looks even. ~ is {mover}&apos;s estimated chance in 100.</source>
        <translation>看起来势均力敌。~ 是 {mover} 的估计胜率（百分比）。</translation>
    </message>
    <message>
        <source>{leader} is ahead. ~ is {mover}&apos;s estimated chance in 100.</source>
        <translation>{leader} 领先。~ 是 {mover} 的估计胜率（百分比）。</translation>
    </message>
    <message>
        <source>I estimate that the game is even.</source>
        <translation>我估计双方势均力敌。</translation>
    </message>
    <message>
        <source>I estimate that {leader} is ahead, {more} to {less}.</source>
        <translation>我估计 {leader} 领先，{more} 比 {less}。</translation>
    </message>
    <message>
        <source>{move} wins by a chain of threes.</source>
        <translation>{move} 靠连续冲三获胜。</translation>
    </message>
    <message>
        <source>{move} wins by a chain of fours.</source>
        <translation>{move} 靠连续冲四获胜。</translation>
    </message>
    <message numerus="yes">
        <source>It forces a win within %n moves.</source>
        <translation>
            <numerusform>最多 %n 步必胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It forces a win in %n moves.</source>
        <translation>
            <numerusform>可在 %n 步内必胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} makes four in a row.</source>
        <translation>{move} 连成四子。</translation>
    </message>
    <message>
        <source>{move} makes five in a row.</source>
        <translation>{move} 连成五子。</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s three.</source>
        <translation>{move} 挡住 {other} 的三。</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s four.</source>
        <translation>{move} 挡住 {other} 的四。</translation>
    </message>
    <message>
        <source>{move} makes a double threat.</source>
        <translation>{move} 形成双重威胁。</translation>
    </message>
    <message>
        <source>{move} stops {other}&apos;s open pair.</source>
        <translation>{move} 挡住 {other} 的活二。</translation>
    </message>
    <message>
        <source>{move} stops {other}&apos;s open three.</source>
        <translation>{move} 挡住 {other} 的活三。</translation>
    </message>
    <message>
        <source>{move} makes a three, which {other} must block.</source>
        <translation>{move} 冲三，{other} 必须挡。</translation>
    </message>
    <message>
        <source>{move} makes a four, which {other} must block.</source>
        <translation>{move} 冲四，{other} 必须挡。</translation>
    </message>
    <message>
        <source>{move} makes an open pair.</source>
        <translation>{move} 形成活二。</translation>
    </message>
    <message>
        <source>{move} makes an open three.</source>
        <translation>{move} 形成活三。</translation>
    </message>
    <message>
        <source>{move} takes the cell for {other}&apos;s double threat.</source>
        <translation>{move} 抢占了 {other} 形成双重威胁的位置。</translation>
    </message>
    <message>
        <source>{move} threatens to win the game.</source>
        <translation>{move} 威胁要赢下整局。</translation>
    </message>
    <message>
        <source>{move} wins a small board.</source>
        <translation>{move} 赢下一个小棋盘。</translation>
    </message>
    <message>
        <source>{move} saves a small board from {other}.</source>
        <translation>{move} 从 {other} 手中保住一个小棋盘。</translation>
    </message>
    <message>
        <source>{move} threatens to win a small board.</source>
        <translation>{move} 威胁要赢下一个小棋盘。</translation>
    </message>
    <message>
        <source>{move} gives {other} a free choice, but still looks best.</source>
        <translation>{move} 让 {other} 可以任选棋盘，但看起来仍是最好的。</translation>
    </message>
    <message>
        <source>{move} lets {other} win a small board, but still looks best.</source>
        <translation>{move} 让 {other} 赢下一个小棋盘，但看起来仍是最好的。</translation>
    </message>
    <message>
        <source>{move} sends {other} to a board that {other} cannot win yet.</source>
        <translation>{move} 把 {other} 送到 {other} 暂时赢不了的小棋盘。</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s top row</source>
        <translation>{move} 挡住 {other} 的最上一行</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s middle row</source>
        <translation>{move} 挡住 {other} 的中间一行</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s bottom row</source>
        <translation>{move} 挡住 {other} 的最下一行</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s row</source>
        <translation>{move} 挡住 {other} 的横线</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s left column</source>
        <translation>{move} 挡住 {other} 的左边一列</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s middle column</source>
        <translation>{move} 挡住 {other} 的中间一列</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s right column</source>
        <translation>{move} 挡住 {other} 的右边一列</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s column</source>
        <translation>{move} 挡住 {other} 的竖线</translation>
    </message>
    <message>
        <source>{move} blocks {other}&apos;s diagonal</source>
        <translation>{move} 挡住 {other} 的对角线</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>无法读取这一局</translation>
    </message>
    <message>
        <source>{variant}, {opponent}</source>
        <translation>{variant}，{opponent}</translation>
    </message>
    <message>
        <source>{player}: {game}</source>
        <translation>{player}：{game}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln moves</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>All moves undone</source>
        <translation>所有步均已撤销</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>摆局</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>第 {number} 轮</translation>
    </message>
    <message>
        <source>Resignation</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>判负</translation>
    </message>
    <message>
        <source>{x} against {o}</source>
        <translation>{x} 对 {o}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>{player} won</source>
        <translation>{player} 获胜</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>负</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你输了</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>无日期</translation>
    </message>
    <message>
        <source>{day}, {time}</source>
        <translation>{day} {time}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a pattern for QLocale.toString</comment>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史对局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Saving was stopped. The games saved so far are in the folder.</source>
        <translation>保存已停止。已保存的对局在文件夹中。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>没有符合筛选条件的对局。</translation>
    </message>
    <message>
        <source>Every game that you play will be kept here.</source>
        <translation>你下的每一局都会保存在这里。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games are selected.</source>
        <translation>
            <numerusform>已选择 %Ln 局，共 {total} 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln games can be copied. Save As takes any number.</source>
        <translation>
            <numerusform>最多可复制 %Ln 局。“另存为”不限数量。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games were copied.</source>
        <translation>
            <numerusform>已复制 %Ln 局，共 {total} 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game was copied.</source>
        <translation>对局已复制。</translation>
    </message>
    <message>
        <source>Save the Games in a Folder</source>
        <translation>将对局保存到文件夹</translation>
    </message>
    <message>
        <source>Save Game As</source>
        <translation>对局另存为</translation>
    </message>
    <message>
        <source>The game was saved.</source>
        <translation>对局已保存。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games were saved.</source>
        <translation>
            <numerusform>已保存 %Ln 局，共 {total} 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving stopped after %Ln of {total} games ({cause}).</source>
        <translation>
            <numerusform>保存了 %Ln 局后停止，共 {total} 局（{cause}）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln games?</source>
        <translation>
            <numerusform>删除这 %Ln 局？</numerusform>
        </translation>
    </message>
    <message>
        <source>A deleted game is also taken off the scores and statistics. This cannot be undone.</source>
        <translation>删除的对局也会从比分和统计中扣除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>你的对局</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Ladder and Puzzles</source>
        <translation>阶梯和残局</translation>
    </message>
    <message>
        <source>Both are in the list of opponents. The Ladder starts gently, and a win without help takes you up a rung. In a puzzle, find the one move that wins in time.</source>
        <translation>两者都在对手列表中。阶梯从简单开始，不靠帮助赢一局就能升一级。在残局中，要找出唯一能按时取胜的一步。</translation>
    </message>
    <message>
        <source>Hint and Show Outcomes</source>
        <translation>提示和显示结果</translation>
    </message>
    <message>
        <source>Hint shows the best move and says why. Show Outcomes marks cells ▲ win, = draw or ▼ loss, with the moves to go. On large boards, ~ is an estimated chance in 100.</source>
        <translation>“提示”会给出最佳一步并说明原因。“显示结果”会在格子上标出 ▲ 胜、= 和或 ▼ 负，以及剩余步数。在大棋盘上，~ 表示估计胜率（百分比）。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>It grades each move of a finished game. An orange cell with a question mark is a mistake, a gold one with a tick is the better move, and a faint mark is the reply.</source>
        <translation>它会评估已结束对局的每一步。带问号的橙色格是失误，带对勾的金色格是更好的一步，淡色棋子是对方的应对。</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>改变主意</translation>
    </message>
    <message>
        <source>Page Up and Page Down look back and change nothing. On a fresh board, Undo brings back the last game. Playing on from a finished game is practice.</source>
        <translation>Page Up 和 Page Down 用来回看，不会改变任何东西。在新棋盘上，“悔棋”会找回上一局。从已结束的对局接着下算作练习。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史对局</translation>
    </message>
    <message>
        <source>Game &gt; History has all your games. Helped ones had a hint, outcomes or Undo, and still count. Practice and Opened ones do not count.</source>
        <translation>“游戏 &gt; 历史对局”里有你的所有对局。标为“有辅助”的用过提示、显示结果或悔棋，仍然计入成绩。“练习”和“导入”的不计入。</translation>
    </message>
    <message>
        <source>Any position</source>
        <translation>任意局面</translation>
    </message>
    <message>
        <source>Paste its moves, such as: a1 b2 c3. For another variant, put a line such as Variant: ultimate above them.</source>
        <translation>粘贴它的棋步，例如：a1 b2 c3。如果是其他玩法，请在上面加一行，如 Variant: ultimate。</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move across the board</source>
        <translation>在棋盘上移动</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>回车、空格</translation>
    </message>
    <message>
        <source>Play the cell</source>
        <translation>在该格落子</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 到 9</translation>
    </message>
    <message>
        <source>Play a cell; 1 is top left</source>
        <translation>落子；1 是左上角</translation>
    </message>
    <message>
        <source>Keypad 1 to 9</source>
        <translation>小键盘 1 到 9</translation>
    </message>
    <message>
        <source>Play a cell; 7 is top left</source>
        <translation>落子；7 是左上角</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Dismiss a notice, or leave Review</source>
        <translation>关闭通知，或退出复盘</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>作用</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>Games (*.ttt)</source>
        <translation>对局 (*.ttt)</translation>
    </message>
    <message>
        <source>Smart Game Format (*.sgf)</source>
        <translation>SGF 棋谱 (*.sgf)</translation>
    </message>
</context>
<context>
    <name>LastLinesDialog</name>
    <message>
        <source>The Engine&apos;s Last Lines</source>
        <translation>引擎的最后几行</translation>
    </message>
    <message>
        <source>A line that starts with &gt; was sent to it.</source>
        <translation>以 &gt; 开头的行是发给引擎的。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>井字棋</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>查看(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export Web Page…</source>
        <translation>导出网页(&amp;E)…</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>玩家(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>历史对局(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>统计(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Reset Scores</source>
        <translation>比分清零(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Export &amp;Worksheet…</source>
        <translation>导出练习纸(&amp;W)…</translation>
    </message>
    <message>
        <source>O&amp;pponent</source>
        <translation>对手(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Variant</source>
        <translation>玩法(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;First Move</source>
        <translation>先手(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Alternate</source>
        <translation>轮流(&amp;A)</translation>
    </message>
    <message>
        <source>{number} s</source>
        <translation>{number} 秒</translation>
    </message>
    <message>
        <source>&amp;Thinking Delay</source>
        <translation>思考时间(&amp;T)</translation>
    </message>
    <message>
        <source>Play a Cell by &amp;Name</source>
        <translation>按坐标落子(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy Game</source>
        <translation>复制对局(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Game</source>
        <translation>粘贴对局(&amp;P)</translation>
    </message>
    <message>
        <source>Show &amp;Outcomes</source>
        <translation>显示结果(&amp;O)</translation>
    </message>
    <message>
        <source>Read &amp;Board to Screen Reader</source>
        <translation>用屏幕阅读器朗读棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Move &amp;List</source>
        <translation>棋步列表(&amp;L)</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>保存图片(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>引擎(&amp;E)…</translation>
    </message>
    <message>
        <source>Opponent &amp;Options</source>
        <translation>对手选项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Puzzle Length</source>
        <translation>题目长度(&amp;P)</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Loo&amp;k Back</source>
        <translation>回看(&amp;K)</translation>
    </message>
    <message>
        <source>A&amp;nalysis</source>
        <translation>分析(&amp;N)</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>静音(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Number the Marks</source>
        <translation>显示手数(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Row 1 at the Bottom</source>
        <translation>第 1 行在底部(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Neon</source>
        <translation>霓虹(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>Follow &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System Setting</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>减少动画(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Full Motion</source>
        <translation>完整动画(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>动画(&amp;M)</translation>
    </message>
    <message>
        <source>System Language</source>
        <translation>系统语言</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
</context>
<context>
    <name>MistakeTile</name>
    <message>
        <source>Most common mistake</source>
        <translation>最常见的失误</translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>%n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>None so far</source>
        <translation>暂时没有</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>棋步</translation>
    </message>
    <message>
        <source>with a comment</source>
        <translation>有评注</translation>
    </message>
</context>
<context>
    <name>MovesPane</name>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>前进</translation>
    </message>
</context>
<context>
    <name>NamePrompt</name>
    <message>
        <source>Cell to play</source>
        <translation>要落子的格子</translation>
    </message>
    <message>
        <source>Type a cell, such as {cell}</source>
        <translation>输入坐标，如 {cell}</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>好</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不了</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Go on against Hard?</source>
        <translation>改与“困难”继续对局？</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>Open Game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>game {number}, {cause}</source>
        <translation>第 {number} 局，{cause}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games were read.</source>
        <translation>
            <numerusform>已读取 %Ln 局，共 {total} 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games were added to History.</source>
        <translation>
            <numerusform>已将 %Ln 局加入历史对局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln were there already.</source>
        <translation>
            <numerusform>%Ln 局原本已有。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be read (the first is {fault}).</source>
        <translation>
            <numerusform>%Ln 局无法读取（首先是{fault}）。</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史对局</translation>
    </message>
    <message>
        <source>Show them?</source>
        <translation>要查看吗？</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>three in a row</source>
        <translation>三连</translation>
    </message>
    <message>
        <source>en</source>
        <translation>zh-Hans</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>井字棋</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Your turn ({mark})</source>
        <translation>轮到你（{mark}）</translation>
    </message>
    <message>
        <source>Draw!</source>
        <translation>和棋！</translation>
    </message>
    <message>
        <source>AI wins!</source>
        <translation>电脑获胜！</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>AI turn ({mark})</source>
        <translation>轮到电脑（{mark}）</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Puzzles: {variant}</source>
        <translation>残局：{variant}</translation>
    </message>
    <message>
        <source>Answers: {variant}</source>
        <translation>答案：{variant}</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>{number}. {mark} to move. Win in {turns}.</source>
        <translation>{number}. 轮到 {mark}，{turns} 步取胜。</translation>
    </message>
    <message>
        <source>You are X. In each puzzle, draw the first move of the win.</source>
        <translation>你是 X。在每道题中画出取胜的第一步。</translation>
    </message>
    <message>
        <source>“Win in 2” means that your second move wins, whatever O does.</source>
        <translation>“2 步取胜”是指无论 O 怎么下，你的第二步都能获胜。</translation>
    </message>
    <message>
        <source>Three in a row wins, but each side keeps only three marks. When you draw a fourth, cross out your oldest: it no longer counts. The marks with a small 1 are the oldest.</source>
        <translation>连成三子即获胜，但每方只能保留三个棋子。画第四个时，划掉自己最早的那个，它就不算了。标有小数字 1 的棋子是最早的。</translation>
    </message>
    <message>
        <source>Start in a board with a thick frame. A big mark is a won board.</source>
        <translation>第一步要下在带粗框的小棋盘里。大棋子表示该小棋盘已被赢下。</translation>
    </message>
    <message>
        <source>“Win in 2” means that O must make a line after your second move.</source>
        <translation>“2 步取胜”是指你走完第二步后，O 只能连成一线。</translation>
    </message>
    <message>
        <source>The answer is the move with the number 1.</source>
        <translation>标有数字 1 的那一步就是答案。</translation>
    </message>
    <message>
        <source>The other numbers show how the game can go on, if O holds out as long as possible. The line that ends the game is grey.</source>
        <translation>其余数字表示 O 尽力防守时，对局可能如何继续。结束对局的那条线用灰色标出。</translation>
    </message>
    <message>
        <source>Marks that have vanished are left out.</source>
        <translation>已消失的棋子不再画出。</translation>
    </message>
</context>
<context>
    <name>PlayerChooser</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Who is playing {mark}?</source>
        <translation>谁执 {mark}？</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁在玩？</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>{name} will leave the list, and lose their progress on the ladder and in the puzzles. Their games are kept in History, under Everyone.</source>
        <translation>{name} 将从名单中移除，并失去阶梯和残局的进度。其对局仍保留在历史对局的“所有人”中。</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>移除这位玩家？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>Name and Face</source>
        <translation>名字和头像</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>请先输入名字。</translation>
    </message>
    <message>
        <source>This name has a character that cannot be shown. Try typing it again.</source>
        <translation>这个名字含有无法显示的字符。请重新输入。</translation>
    </message>
    <message>
        <source>This name is too long. About 12 letters fit.</source>
        <translation>这个名字太长了。大约能放下 12 个字母或 8 个汉字。</translation>
    </message>
    <message>
        <source>The game uses this word for someone without a name. Choose another.</source>
        <translation>游戏用这个词称呼没有名字的人。请换一个。</translation>
    </message>
    <message>
        <source>X and O are the marks on the board. Add another letter.</source>
        <translation>X 和 O 是棋盘上的棋子。请再加一个字。</translation>
    </message>
    <message>
        <source>Someone already has this name. Add a letter of the surname, perhaps.</source>
        <translation>已经有人叫这个名字了。可以加上姓氏。</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>this is not a game, as it is larger than 1 MB</source>
        <translation>这不是棋谱，因为它超过了 1 MB</translation>
    </message>
    <message>
        <source>a record may have at most {limit} lines</source>
        <translation>棋谱最多只能有 {limit} 行</translation>
    </message>
    <message>
        <source>a record may have at most {limit} words and signs, its comments included</source>
        <translation>棋谱最多只能有 {limit} 个词和符号（包括注释）</translation>
    </message>
    <message>
        <source>a record may have at most {limit} headers</source>
        <translation>棋谱最多只能有 {limit} 个标头</translation>
    </message>
    <message>
        <source>a record may have at most {limit} moves</source>
        <translation>棋谱最多只能有 {limit} 步棋</translation>
    </message>
    <message>
        <source>this is not a game, as it is not a text file</source>
        <translation>这不是棋谱，因为它不是文本文件</translation>
    </message>
    <message>
        <source>this is not a game, as it has no move and no game header</source>
        <translation>这不是棋谱，因为它既没有棋步也没有标头</translation>
    </message>
    <message>
        <source>this is a word processor&apos;s or another program&apos;s file; save it as plain text</source>
        <translation>这是文字处理软件或其他程序的文件；请另存为纯文本</translation>
    </message>
    <message>
        <source>this is a picture of a board; list the moves in the order of play, such as b2 a1</source>
        <translation>这是一张棋盘图；请按顺序列出棋步，如 b2 a1</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a move; a cell is a column&apos;s letter and a row&apos;s number, such as b2</source>
        <translation>“{text}”不是棋步；格子由列的字母和行的数字组成，如 b2</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a move; a move is a cell, such as b2</source>
        <translation>“{text}”不是棋步；棋步是一个格子，如 b2</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; may or may not be a move; remove its label, or put # before the line</source>
        <translation>无法确定“{text}”是不是棋步；请去掉它的标签，或在行首加 #</translation>
    </message>
    <message>
        <source>move {number} comes after move {before}; list one game, in the order of play</source>
        <translation>第 {number} 步出现在第 {before} 步之后；请按顺序只列出一局</translation>
    </message>
    <message>
        <source>{move} is given to {player}, but it is {turn}&apos;s turn</source>
        <translation>{move} 被记为 {player} 所下，但此时轮到 {turn}</translation>
    </message>
    <message>
        <source>{player} moves twice in a row; list the moves turn by turn</source>
        <translation>{player} 连下了两步；请按回合列出棋步</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; seems to be a header; say it in a line such as &apos;{header}: {value}&apos;</source>
        <translation>“{text}”像是标头；请写成“{header}: {value}”这样的一行</translation>
    </message>
    <message>
        <source>{header} &apos;{text}&apos; is unknown; use {choices}</source>
        <translation>无法识别 {header}“{text}”；请使用 {choices}</translation>
    </message>
    <message>
        <source>{header} is given twice, with different values</source>
        <translation>{header} 出现了两次，且取值不同</translation>
    </message>
    <message>
        <source>Format {text} needs a newer version of this game</source>
        <translation>Format {text} 需要更新版本的游戏</translation>
    </message>
    <message>
        <source>Result is {text}, but the moves do not finish the game</source>
        <translation>Result 是 {text}，但这些棋步没有下完对局</translation>
    </message>
    <message>
        <source>Result is {text}, but the moves give {result}</source>
        <translation>Result 是 {text}，但这些棋步的结果是 {result}</translation>
    </message>
    <message>
        <source>a file may have at most {limit} MB</source>
        <translation>文件最大只能有 {limit} MB</translation>
    </message>
    <message>
        <source>one game may have at most {limit} MB</source>
        <translation>一局棋最大只能有 {limit} MB</translation>
    </message>
    <message>
        <source>a file may have at most {limit} games</source>
        <translation>文件最多只能有 {limit} 局棋</translation>
    </message>
    <message>
        <source>variations may be nested at most {limit} deep</source>
        <translation>变化最多只能嵌套 {limit} 层</translation>
    </message>
    <message>
        <source>there are {count} games here, and not one</source>
        <translation>这里有 {count} 局棋，而不是一局</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; does not belong here</source>
        <translation>“{text}”不应出现在这里</translation>
    </message>
    <message>
        <source>the game is cut short, as a bracket is never closed</source>
        <translation>棋谱不完整，有括号没有闭合</translation>
    </message>
    <message>
        <source>the SGF that starts here has a value, a property or a bracket out of place</source>
        <translation>从这里开始的 SGF 中有值、属性或括号的位置不对</translation>
    </message>
    <message>
        <source>moves have no semicolon between them, so their order is lost</source>
        <translation>棋步之间没有分号，因此无法得知顺序</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a cell of a board of {side} by {side}</source>
        <translation>“{text}”不是 {side}×{side} 棋盘上的格子</translation>
    </message>
    <message>
        <source>the board&apos;s size is {text}, and Gomoku is played here only in sizes {choices}</source>
        <translation>棋盘大小是 {text}，而这里的五子棋只支持 {choices}</translation>
    </message>
    <message>
        <source>{text} is another game than Gomoku</source>
        <translation>{text} 不是五子棋</translation>
    </message>
    <message>
        <source>the game is already over in the set-up position</source>
        <translation>在摆放的局面中，对局已经结束</translation>
    </message>
    <message>
        <source>a position cannot be set up in this variant</source>
        <translation>此玩法不能摆放局面</translation>
    </message>
    <message>
        <source>marks can be set up only before the first move, and not in a variation</source>
        <translation>只能在第一步之前摆放棋子，且不能在变化中摆放</translation>
    </message>
    <message>
        <source>Format 2 needs the header {header}</source>
        <translation>Format 2 需要标头 {header}</translation>
    </message>
    <message>
        <source>{header} is given twice</source>
        <translation>{header} 出现了两次</translation>
    </message>
    <message>
        <source>this move is numbered &apos;{text}&apos;, but it is &apos;{number}&apos;</source>
        <translation>这步棋的编号是“{text}”，但应为“{number}”</translation>
    </message>
    <message>
        <source>Format 2 must be said in a plain line &apos;Format: 2&apos;, with at most a title above it</source>
        <translation>Format 2 必须单独写成一行“Format: 2”，其上最多只能有标题</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not the size of {variant}; name a variant of that size, or remove the line</source>
        <translation>“{text}”不是 {variant} 的大小；请指定该大小的玩法，或删除这一行</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not the rule of {variant}; name a variant with that rule, or remove the line</source>
        <translation>“{text}”不是 {variant} 的规则；请指定采用该规则的玩法，或删除这一行</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; seems to be a set-up; that needs Format 2, and a line such as &apos;[X: a1] [O: b2]&apos;</source>
        <translation>“{text}”像是摆放局面；这需要 Format 2 和“[X: a1] [O: b2]”这样的一行</translation>
    </message>
    <message>
        <source>the sides take turns here, and neither may pass</source>
        <translation>这里双方轮流落子，不能停着</translation>
    </message>
    <message>
        <source>the record&apos;s rule is {rule}, which this game does not have</source>
        <translation>棋谱的规则是 {rule}，本游戏没有这种规则</translation>
    </message>
    <message>
        <source>this game has no rule on this board under which play goes on</source>
        <translation>在这种棋盘上，本游戏没有能让对局继续的规则</translation>
    </message>
    <message>
        <source>the cells fit {variants}, so name the variant in a line such as &apos;Variant: {variant}&apos;</source>
        <translation>这些格子符合 {variants}，请用“Variant: {variant}”这样的一行注明玩法</translation>
    </message>
    <message>
        <source>columns and rows count across the whole board, from a1 at the top left to {last}</source>
        <translation>行和列按整个棋盘计数，从左上角的 a1 到 {last}</translation>
    </message>
    <message>
        <source>{move} is not a cell of this board</source>
        <translation>{move} 不是这个棋盘上的格子</translation>
    </message>
    <message>
        <source>{move} comes after the end of the game</source>
        <translation>{move} 出现在对局结束之后</translation>
    </message>
    <message>
        <source>{move} is already taken</source>
        <translation>{move} 已经有棋子了</translation>
    </message>
    <message>
        <source>{move} is taken until after this move</source>
        <translation>{move} 要到这一步之后才会空出来</translation>
    </message>
    <message>
        <source>{move} is in a board that is already finished</source>
        <translation>{move} 所在的小棋盘已经结束</translation>
    </message>
    <message>
        <source>{move} is not in the board that you were sent to</source>
        <translation>{move} 不在你被送到的小棋盘里</translation>
    </message>
    <message>
        <source>You are looking back. Press End to return, or F to play on from here.</source>
        <translation>你正在回看。按 End 返回，或按 F 从这里接着下。</translation>
    </message>
    <message>
        <source>Either mark at {move} would end the game</source>
        <translation>在 {move} 放任一棋子都会结束对局</translation>
    </message>
    <message>
        <source>{move} must wait until the AI has moved</source>
        <translation>要等电脑落子后才能下 {move}</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>这不是文件夹</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统是只读的</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备上没有剩余空间</translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation>数据库或磁盘已满</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>数据库被锁定</translation>
    </message>
    <message>
        <source>unable to open database file</source>
        <translation>无法打开数据库文件</translation>
    </message>
    <message>
        <source>attempt to write a readonly database</source>
        <translation>数据库是只读的</translation>
    </message>
    <message>
        <source>disk I/O error</source>
        <translation>磁盘读写错误</translation>
    </message>
    <message>
        <source>the settings file cannot be written</source>
        <translation>无法写入设置文件</translation>
    </message>
    <message>
        <source>line {line}, move {number}: {cause}</source>
        <translation>第 {line} 行，第 {number} 步：{cause}</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
        <source>{cause}; {advice}</source>
        <translation>{cause}；{advice}</translation>
    </message>
    <message>
        <source>Read as {variant}, as the record says.</source>
        <translation>已按棋谱所述，以{variant}读取。</translation>
    </message>
    <message>
        <source>Read as {variant}, as six in a row did not win.</source>
        <translation>六子连线未获胜，因此以{variant}读取。</translation>
    </message>
    <message>
        <source>Read as {variant}, as the record names no rule.</source>
        <translation>棋谱未注明规则，因此以{variant}读取。</translation>
    </message>
    <message>
        <source>Read as {variant}, which was on screen.</source>
        <translation>已按屏幕上的{variant}读取。</translation>
    </message>
    <message>
        <source>Read as {variant}, though the record says “{header}”.</source>
        <translation>已以{variant}读取，但棋谱写的是“{header}”。</translation>
    </message>
    <message>
        <source>A saved file was damaged. It is kept as {detail}.</source>
        <translation>有一个保存的文件已损坏。它被保留为 {detail}。</translation>
    </message>
    <message>
        <source>A saved file is from a newer version. It is kept as {detail}.</source>
        <translation>有一个保存的文件来自更新的版本。它被保留为 {detail}。</translation>
    </message>
    <message>
        <source>In settings.ini, the value of {detail} was not understood, so the default is used.</source>
        <translation>无法理解 settings.ini 中 {detail} 的值，因此使用默认值。</translation>
    </message>
    <message>
        <source>A game in {detail} cannot be read. It is kept, and so are the rest.</source>
        <translation>{detail} 中有一局无法读取。它和其余对局都会保留。</translation>
    </message>
    <message>
        <source>You can play on, but saving has failed ({detail}).</source>
        <translation>你可以继续下，但保存失败了（{detail}）。</translation>
    </message>
    <message>
        <source>{file} was not saved ({cause}).</source>
        <translation>未能保存 {file}（{cause}）。</translation>
    </message>
    <message>
        <source>{name} did not answer in time</source>
        <translation>{name} 未及时应答</translation>
    </message>
    <message>
        <source>{name} stopped running, with exit status {detail}</source>
        <translation>{name} 已退出，退出状态为 {detail}</translation>
    </message>
    <message>
        <source>{name} flooded its output</source>
        <translation>{name} 的输出过多</translation>
    </message>
    <message>
        <source>{name} never ended its line</source>
        <translation>{name} 始终没有结束一行输出</translation>
    </message>
    <message>
        <source>{name} played an illegal move: {detail}</source>
        <translation>{name} 走了不合规则的一步：{detail}</translation>
    </message>
    <message>
        <source>{name} refused a command: {detail}</source>
        <translation>{name} 拒绝了一条命令：{detail}</translation>
    </message>
    <message>
        <source>{name} cannot be started: {detail}</source>
        <translation>无法启动 {name}：{detail}</translation>
    </message>
    <message>
        <source>{name} is not among your engines</source>
        <translation>{name} 不在你的引擎列表中</translation>
    </message>
    <message>
        <source>{name} cannot take up a game from this position</source>
        <translation>{name} 无法从此局面接着下</translation>
    </message>
</context>
<context>
    <name>PuzzleTile</name>
    <message>
        <source>Puzzle streak</source>
        <translation>残局连对</translation>
    </message>
    <message>
        <source>best {best}</source>
        <translation>最高 {best}</translation>
    </message>
</context>
<context>
    <name>ResultsTile</name>
    <message>
        <source>Results</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Finish a game, and it will be counted here.</source>
        <translation>下完一局，它就会计入这里。</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Missed block</source>
        <translation>漏挡</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>不错</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>{move} is part of the prescribed opening.</source>
        <translation>{move} 属于指定开局。</translation>
    </message>
    <message>
        <source>After {move}, {other} wins at {reply}.</source>
        <translation>{move} 之后，{other} 在 {reply} 获胜。</translation>
    </message>
    <message>
        <source>{better} would have blocked it.</source>
        <translation>下 {better} 就能挡住。</translation>
    </message>
    <message>
        <source>{better} would have won at once.</source>
        <translation>下 {better} 就能立即获胜。</translation>
    </message>
    <message>
        <source>{move} lost the game; {better} would have won.</source>
        <translation>{move} 输掉了这一局；下 {better} 就能赢。</translation>
    </message>
    <message>
        <source>{move} lost the game; {better} would have drawn.</source>
        <translation>{move} 输掉了这一局；下 {better} 就能和。</translation>
    </message>
    <message>
        <source>{move} lost the game; {better} looks better.</source>
        <translation>{move} 输掉了这一局；{better} 看起来更好。</translation>
    </message>
    <message>
        <source>{move} missed a win; {better} would have won.</source>
        <translation>{move} 错过了胜机；下 {better} 就能赢。</translation>
    </message>
    <message>
        <source>{better} was the block.</source>
        <translation>应该挡在 {better}。</translation>
    </message>
    <message>
        <source>It let {other} fork.</source>
        <translation>它让 {other} 形成了双重威胁。</translation>
    </message>
    <message>
        <source>{other} could force a win.</source>
        <translation>{other} 从此可以必胜。</translation>
    </message>
    <message>
        <source>Later, {move} missed the block at {block}.</source>
        <translation>后来，{move} 漏挡了 {block}。</translation>
    </message>
    <message>
        <source>I have since proved my hint wrong.</source>
        <translation>我后来证实，我的提示错了。</translation>
    </message>
    <message>
        <source>The winning sequence for {mark}: {moves}</source>
        <translation>{mark} 的取胜顺序：{moves}</translation>
    </message>
    <message>
        <source>Next time, block at the gold cell, {better}!</source>
        <translation>下次挡在金色的格子 {better}！</translation>
    </message>
    <message>
        <source>Next time, try the gold cell, {better}!</source>
        <translation>下次试试金色的格子 {better}！</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {mark} wins at {move}.</source>
        <translation>第 {step} 步，共 {steps} 步：{mark} 在 {move} 获胜。</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {mark} must finish a line, and {other} wins.</source>
        <translation>第 {step} 步，共 {steps} 步：{mark} 只能连成一线，{other} 获胜。</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {move} makes two threats. {other} cannot block both.</source>
        <translation>第 {step} 步，共 {steps} 步：{move} 形成两个威胁，{other} 无法同时挡住。</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {move} makes a threat, so {other} must block.</source>
        <translation>第 {step} 步，共 {steps} 步：{move} 形成威胁，{other} 必须挡。</translation>
    </message>
    <message>
        <source>Step {step} of {steps}: {mark} answers at {move}.</source>
        <translation>第 {step} 步，共 {steps} 步：{mark} 在 {move} 应对。</translation>
    </message>
    <message>
        <source>{move} missed the block at {better}.</source>
        <translation>{move} 漏挡了 {better}。</translation>
    </message>
    <message>
        <source>The game was lost anyway.</source>
        <translation>不过这一局本来就输了。</translation>
    </message>
    <message>
        <source>{move} still wins, but {better} would have won at once.</source>
        <translation>{move} 仍然能赢，但下 {better} 可以立即获胜。</translation>
    </message>
    <message numerus="yes">
        <source>{move} still wins within %n moves, but {better} looks quicker.</source>
        <translation>
            <numerusform>{move} 仍然最多 %n 步能赢，但 {better} 看起来更快。</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} still wins, but {better} is quicker.</source>
        <translation>{move} 仍然能赢，但 {better} 更快。</translation>
    </message>
    <message>
        <source>The game was already lost, but {better} may hold out longer than {move}.</source>
        <translation>这一局已经输了，但 {better} 也许比 {move} 撑得更久。</translation>
    </message>
    <message>
        <source>The game was already lost, but {better} holds out longer than {move}.</source>
        <translation>这一局已经输了，但 {better} 比 {move} 撑得更久。</translation>
    </message>
    <message numerus="yes">
        <source>{move} looks strong, but {better} wins within %n moves.</source>
        <translation>
            <numerusform>{move} 看起来很强，但 {better} 最多 %n 步必胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} looks strong, but {better} wins for certain.</source>
        <translation>{move} 看起来很强，但 {better} 必胜。</translation>
    </message>
    <message>
        <source>{move} loses, but {better} looks almost as bad.</source>
        <translation>{move} 会输，但 {better} 看起来也好不了多少。</translation>
    </message>
    <message>
        <source>{move} looks fine. I estimate that {better} is a little better.</source>
        <translation>{move} 看起来不错。我估计 {better} 稍好一点。</translation>
    </message>
    <message numerus="yes">
        <source>{move} let {other} win within %n moves, starting with {reply}.</source>
        <translation>
            <numerusform>{move} 让 {other} 从 {reply} 开始，最多 %n 步获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{other} wins within %n moves.</source>
        <translation>
            <numerusform>{other} 最多 %n 步获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} let {other} start a winning chain with {attack} at {reply}.</source>
        <translation>{move} 让 {other} 从 {reply} 的{attack}开始连续进攻获胜。</translation>
    </message>
    <message>
        <source>{move} missed a winning chain that starts with {attack}.</source>
        <translation>{move} 错过了从{attack}开始的连续进攻胜。</translation>
    </message>
    <message>
        <source>{move} let {other} win with {attack} at {reply}.</source>
        <translation>{move} 让 {other} 在 {reply} 做出{attack}获胜。</translation>
    </message>
    <message>
        <source>{move} let {other} make {attack} with {reply}.</source>
        <translation>{move} 让 {other} 在 {reply} 做出{attack}。</translation>
    </message>
    <message>
        <source>{move} missed {attack} at {better}.</source>
        <translation>{move} 错过了 {better} 的{attack}。</translation>
    </message>
    <message>
        <source>{move} made {attack} too soon, and {other} blocks at {reply}.</source>
        <translation>{move} 过早做出{attack}，{other} 在 {reply} 挡住。</translation>
    </message>
    <message>
        <source>{move} left {other} room for {attack} at {better}.</source>
        <translation>{move} 给 {other} 留下了在 {better} 做{attack}的机会。</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>an open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>two threes</source>
        <translation>双冲三</translation>
    </message>
    <message>
        <source>two fours</source>
        <translation>双四</translation>
    </message>
    <message>
        <source>a three and a pair</source>
        <translation>冲三活二</translation>
    </message>
    <message>
        <source>a four and a three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>two open pairs</source>
        <translation>双活二</translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>双活三</translation>
    </message>
    <message>
        <source>a three</source>
        <translation>冲三</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>冲四</translation>
    </message>
    <message>
        <source>an open pair</source>
        <translation>活二</translation>
    </message>
    <message>
        <source>{move} made the same position for the third time.</source>
        <translation>{move} 使同一局面第三次出现。</translation>
    </message>
    <message>
        <source>{mover} could have finished a line at {better}.</source>
        <translation>{mover} 本可以在 {better} 连成一线。</translation>
    </message>
    <message>
        <source>{move} finished a line, and a line loses.</source>
        <translation>{move} 连成了一线，而连成一线就输。</translation>
    </message>
    <message>
        <source>{move} ended the game in a draw.</source>
        <translation>{move} 使对局以和棋结束。</translation>
    </message>
    <message>
        <source>{move} let {other} win at once with {reply}.</source>
        <translation>{move} 让 {other} 下 {reply} 立即获胜。</translation>
    </message>
    <message>
        <source>{move} did not stop {other}&apos;s open pair, and {reply} makes it unstoppable.</source>
        <translation>{move} 没有挡住 {other} 的活二，{reply} 之后就挡不住了。</translation>
    </message>
    <message>
        <source>{move} did not stop {other}&apos;s open three, and {reply} makes it unstoppable.</source>
        <translation>{move} 没有挡住 {other} 的活三，{reply} 之后就挡不住了。</translation>
    </message>
    <message>
        <source>{move} blocked {other}&apos;s open pair in the worse place.</source>
        <translation>{move} 挡 {other} 的活二，但位置较差。</translation>
    </message>
    <message>
        <source>{move} blocked {other}&apos;s open three in the worse place.</source>
        <translation>{move} 挡 {other} 的活三，但位置较差。</translation>
    </message>
    <message>
        <source>{move} let {other} win by a chain of threes, starting with {reply}.</source>
        <translation>{move} 让 {other} 从 {reply} 开始连续冲三获胜。</translation>
    </message>
    <message>
        <source>{move} let {other} win by a chain of fours, starting with {reply}.</source>
        <translation>{move} 让 {other} 从 {reply} 开始连续冲四获胜。</translation>
    </message>
    <message>
        <source>{move} let {other} make two threats at once with {reply}.</source>
        <translation>{move} 让 {other} 用 {reply} 同时形成两个威胁。</translation>
    </message>
    <message>
        <source>After {move} and {reply}, {mover} runs out of safe cells.</source>
        <translation>{move} 和 {reply} 之后，{mover} 会无安全格可下。</translation>
    </message>
    <message>
        <source>After {move} and {reply}, {other} wins when the {mover} on {last} vanishes.</source>
        <translation>{move} 和 {reply} 之后，{last} 上的 {mover} 一消失，{other} 就赢了。</translation>
    </message>
    <message>
        <source>{move} let {other} force a win, starting with {reply}.</source>
        <translation>{move} 让 {other} 从 {reply} 开始必胜。</translation>
    </message>
    <message>
        <source>{move} missed a win by a chain of threes.</source>
        <translation>{move} 错过了连续冲三的胜机。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>{move} missed a win by a chain of fours.</source>
        <translation>{move} 错过了连续冲四的胜机。</translation>
    </message>
    <message>
        <source>{move} missed a double threat, and {other} escapes with {reply}.</source>
        <translation>{move} 错过了双重威胁，{other} 下 {reply} 就能脱险。</translation>
    </message>
    <message>
        <source>After {move}, {other} escapes with {reply}.</source>
        <translation>{move} 之后，{other} 下 {reply} 就能脱险。</translation>
    </message>
    <message>
        <source>After {move}, {other} can fight on with {reply}.</source>
        <translation>{move} 之后，{other} 可以下 {reply} 继续周旋。</translation>
    </message>
    <message>
        <source>{move} gave {other} a free choice, and {reply} looks strong.</source>
        <translation>{move} 让 {other} 可以任选棋盘，而 {reply} 看起来很强。</translation>
    </message>
    <message>
        <source>{move} let {other} win a small board with {reply}.</source>
        <translation>{move} 让 {other} 用 {reply} 赢下一个小棋盘。</translation>
    </message>
    <message>
        <source>{move} let {other} threaten to win the game with {reply}.</source>
        <translation>{move} 让 {other} 用 {reply} 威胁赢下整局。</translation>
    </message>
    <message>
        <source>{move} missed winning a small board, and {other} can play {reply}.</source>
        <translation>{move} 错过了赢下小棋盘的机会，{other} 可以下 {reply}。</translation>
    </message>
    <message>
        <source>{move} left a small board in danger, and {other} can play {reply}.</source>
        <translation>{move} 让一个小棋盘处于危险中，{other} 可以下 {reply}。</translation>
    </message>
    <message>
        <source>{move} let {other} save a small board with {reply}.</source>
        <translation>{move} 让 {other} 用 {reply} 保住一个小棋盘。</translation>
    </message>
    <message>
        <source>{move} let {other} threaten a small board with {reply}.</source>
        <translation>{move} 让 {other} 用 {reply} 威胁一个小棋盘。</translation>
    </message>
    <message>
        <source>After {move}, {reply} looks strong for {other}.</source>
        <translation>{move} 之后，{other} 下 {reply} 看起来很强。</translation>
    </message>
    <message>
        <source>I estimate that {better} was better.</source>
        <translation>我估计 {better} 更好。</translation>
    </message>
    <message numerus="yes">
        <source>{better} would have won within %n moves.</source>
        <translation>
            <numerusform>下 {better} 最多 %n 步就能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>{better} would have won.</source>
        <translation>下 {better} 就能赢。</translation>
    </message>
    <message>
        <source>{better} would have drawn.</source>
        <translation>下 {better} 就能和。</translation>
    </message>
    <message>
        <source>After {move}, {other} can win, starting with {reply}.</source>
        <translation>{move} 之后，{other} 可以从 {reply} 开始取胜。</translation>
    </message>
    <message>
        <source>{other} had three in a line.</source>
        <translation>{other} 在一条线上已有三子。</translation>
    </message>
    <message>
        <source>{other} had four in a line.</source>
        <translation>{other} 在一条线上已有四子。</translation>
    </message>
    <message>
        <source>{other} had two in the top row.</source>
        <translation>{other} 在最上一行已有两子。</translation>
    </message>
    <message>
        <source>{other} had two in the middle row.</source>
        <translation>{other} 在中间一行已有两子。</translation>
    </message>
    <message>
        <source>{other} had two in the bottom row.</source>
        <translation>{other} 在最下一行已有两子。</translation>
    </message>
    <message>
        <source>{other} had two in a row.</source>
        <translation>{other} 在一行里已有两子。</translation>
    </message>
    <message>
        <source>{other} had two in the left column.</source>
        <translation>{other} 在左边一列已有两子。</translation>
    </message>
    <message>
        <source>{other} had two in the middle column.</source>
        <translation>{other} 在中间一列已有两子。</translation>
    </message>
    <message>
        <source>{other} had two in the right column.</source>
        <translation>{other} 在右边一列已有两子。</translation>
    </message>
    <message>
        <source>{other} had two in a column.</source>
        <translation>{other} 在一列里已有两子。</translation>
    </message>
    <message>
        <source>{other} had two on the diagonal.</source>
        <translation>{other} 在对角线上已有两子。</translation>
    </message>
</context>
<context>
    <name>ReviewMenu</name>
    <message>
        <source>&amp;Start of Game</source>
        <translation>对局开头(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Latest Move</source>
        <translation>最新一步(&amp;L)</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>回放(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;Through the Line</source>
        <translation>逐步查看变化(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>下一个失误(&amp;N)</translation>
    </message>
    <message>
        <source>Play From &amp;Here</source>
        <translation>从这里接着下(&amp;H)</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Player {mark}</source>
        <translation>玩家 {mark}</translation>
    </message>
    <message>
        <source>The score adds up the games against all levels.</source>
        <translation>比分是与所有难度对局的总和。</translation>
    </message>
    <message>
        <source>plays {mark}</source>
        <translation>执 {mark}</translation>
    </message>
    <message>
        <source>{name}, {line}</source>
        <translation>{name}，{line}</translation>
    </message>
    <message numerus="yes">
        <source>draws</source>
        <comment>after their number</comment>
        <translation>
            <numerusform>和棋</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>{sentence}.</source>
        <translation>{sentence}。</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>{player} plays {move}</source>
        <translation>{player} 下在 {move}</translation>
    </message>
    <message>
        <source>{cell} is empty again</source>
        <translation>{cell} 又空出来了</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你</translation>
    </message>
    <message>
        <source>{cell} vanishes next</source>
        <translation>{cell} 下一个消失</translation>
    </message>
    <message>
        <source>Play in any open board</source>
        <translation>可在任何未结束的小棋盘落子</translation>
    </message>
    <message>
        <source>{mark} (move {number})</source>
        <translation>{mark}（第 {number} 步）</translation>
    </message>
    <message>
        <source>{mark} is on {cells}</source>
        <translation>{mark} 在 {cells}</translation>
    </message>
    <message>
        <source>{mark} has no marks</source>
        <translation>{mark} 还没有棋子</translation>
    </message>
    <message>
        <source>{mark} has {cells} in a line, and can win at {at}</source>
        <translation>{mark} 的 {cells} 在一条线上，可在 {at} 获胜</translation>
    </message>
    <message>
        <source>{mark} has {cells} in an open line, and can extend it at {at}</source>
        <translation>{mark} 的 {cells} 在一条活线上，可在 {at} 延长</translation>
    </message>
    <message>
        <source>There are no open threats</source>
        <translation>目前没有威胁</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Row {row}: {cells}</source>
        <translation>第 {row} 行：{cells}</translation>
    </message>
    <message>
        <source>{mark} on {cell}</source>
        <translation>{mark} 在 {cell}</translation>
    </message>
    <message>
        <source>Play in the top left board</source>
        <translation>请在左上方的小棋盘落子</translation>
    </message>
    <message>
        <source>Play in the top middle board</source>
        <translation>请在正上方的小棋盘落子</translation>
    </message>
    <message>
        <source>Play in the top right board</source>
        <translation>请在右上方的小棋盘落子</translation>
    </message>
    <message>
        <source>Play in the middle left board</source>
        <translation>请在正左方的小棋盘落子</translation>
    </message>
    <message>
        <source>Play in the centre board</source>
        <translation>请在中央的小棋盘落子</translation>
    </message>
    <message>
        <source>Play in the middle right board</source>
        <translation>请在正右方的小棋盘落子</translation>
    </message>
    <message>
        <source>Play in the bottom left board</source>
        <translation>请在左下方的小棋盘落子</translation>
    </message>
    <message>
        <source>Play in the bottom middle board</source>
        <translation>请在正下方的小棋盘落子</translation>
    </message>
    <message>
        <source>Play in the bottom right board</source>
        <translation>请在右下方的小棋盘落子</translation>
    </message>
    <message>
        <source>{mark} has won the top left board</source>
        <translation>{mark} 赢下了左上方的小棋盘</translation>
    </message>
    <message>
        <source>{mark} has won the top middle board</source>
        <translation>{mark} 赢下了正上方的小棋盘</translation>
    </message>
    <message>
        <source>{mark} has won the top right board</source>
        <translation>{mark} 赢下了右上方的小棋盘</translation>
    </message>
    <message>
        <source>{mark} has won the middle left board</source>
        <translation>{mark} 赢下了正左方的小棋盘</translation>
    </message>
    <message>
        <source>{mark} has won the centre board</source>
        <translation>{mark} 赢下了中央的小棋盘</translation>
    </message>
    <message>
        <source>{mark} has won the middle right board</source>
        <translation>{mark} 赢下了正右方的小棋盘</translation>
    </message>
    <message>
        <source>{mark} has won the bottom left board</source>
        <translation>{mark} 赢下了左下方的小棋盘</translation>
    </message>
    <message>
        <source>{mark} has won the bottom middle board</source>
        <translation>{mark} 赢下了正下方的小棋盘</translation>
    </message>
    <message>
        <source>{mark} has won the bottom right board</source>
        <translation>{mark} 赢下了右下方的小棋盘</translation>
    </message>
    <message>
        <source>Nobody has won the top left board</source>
        <translation>左上方的小棋盘无人获胜</translation>
    </message>
    <message>
        <source>Nobody has won the top middle board</source>
        <translation>正上方的小棋盘无人获胜</translation>
    </message>
    <message>
        <source>Nobody has won the top right board</source>
        <translation>右上方的小棋盘无人获胜</translation>
    </message>
    <message>
        <source>Nobody has won the middle left board</source>
        <translation>正左方的小棋盘无人获胜</translation>
    </message>
    <message>
        <source>Nobody has won the centre board</source>
        <translation>中央的小棋盘无人获胜</translation>
    </message>
    <message>
        <source>Nobody has won the middle right board</source>
        <translation>正右方的小棋盘无人获胜</translation>
    </message>
    <message>
        <source>Nobody has won the bottom left board</source>
        <translation>左下方的小棋盘无人获胜</translation>
    </message>
    <message>
        <source>Nobody has won the bottom middle board</source>
        <translation>正下方的小棋盘无人获胜</translation>
    </message>
    <message>
        <source>Nobody has won the bottom right board</source>
        <translation>右下方的小棋盘无人获胜</translation>
    </message>
    <message>
        <source>In the top left board: {marks}</source>
        <translation>左上方的小棋盘：{marks}</translation>
    </message>
    <message>
        <source>In the top middle board: {marks}</source>
        <translation>正上方的小棋盘：{marks}</translation>
    </message>
    <message>
        <source>In the top right board: {marks}</source>
        <translation>右上方的小棋盘：{marks}</translation>
    </message>
    <message>
        <source>In the middle left board: {marks}</source>
        <translation>正左方的小棋盘：{marks}</translation>
    </message>
    <message>
        <source>In the centre board: {marks}</source>
        <translation>中央的小棋盘：{marks}</translation>
    </message>
    <message>
        <source>In the middle right board: {marks}</source>
        <translation>正右方的小棋盘：{marks}</translation>
    </message>
    <message>
        <source>In the bottom left board: {marks}</source>
        <translation>左下方的小棋盘：{marks}</translation>
    </message>
    <message>
        <source>In the bottom middle board: {marks}</source>
        <translation>正下方的小棋盘：{marks}</translation>
    </message>
    <message>
        <source>In the bottom right board: {marks}</source>
        <translation>右下方的小棋盘：{marks}</translation>
    </message>
    <message>
        <source>Nothing is in the top left board</source>
        <translation>左上方的小棋盘是空的</translation>
    </message>
    <message>
        <source>Nothing is in the top middle board</source>
        <translation>正上方的小棋盘是空的</translation>
    </message>
    <message>
        <source>Nothing is in the top right board</source>
        <translation>右上方的小棋盘是空的</translation>
    </message>
    <message>
        <source>Nothing is in the middle left board</source>
        <translation>正左方的小棋盘是空的</translation>
    </message>
    <message>
        <source>Nothing is in the centre board</source>
        <translation>中央的小棋盘是空的</translation>
    </message>
    <message>
        <source>Nothing is in the middle right board</source>
        <translation>正右方的小棋盘是空的</translation>
    </message>
    <message>
        <source>Nothing is in the bottom left board</source>
        <translation>左下方的小棋盘是空的</translation>
    </message>
    <message>
        <source>Nothing is in the bottom middle board</source>
        <translation>正下方的小棋盘是空的</translation>
    </message>
    <message>
        <source>Nothing is in the bottom right board</source>
        <translation>右下方的小棋盘是空的</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Removed player</source>
        <translation>已移除的玩家</translation>
    </message>
    <message>
        <source>Two players, for X</source>
        <translation>双人，按 X 计</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>{now} (best {best})</source>
        <translation>{now}（最高 {best}）</translation>
    </message>
    <message>
        <source>Win streak {winning}, unbeaten {unbeaten}</source>
        <translation>连胜 {winning}，不败 {unbeaten}</translation>
    </message>
    <message>
        <source>{name}: won {win}, drawn {draw}, lost {loss}</source>
        <translation>{name}：{win} 胜，{draw} 和，{loss} 负</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Game by game, oldest first: {figures}</source>
        <translation>逐局数据，从最早的一局起：{figures}</translation>
    </message>
    <message>
        <source>Missed a winning move</source>
        <translation>错过制胜的一步</translation>
    </message>
    <message>
        <source>Missed a block</source>
        <translation>漏挡</translation>
    </message>
    <message>
        <source>Finished a losing line</source>
        <translation>连成一线而输棋</translation>
    </message>
    <message>
        <source>Settled for a draw</source>
        <translation>过早走成和棋</translation>
    </message>
    <message>
        <source>Allowed a winning move</source>
        <translation>让对方一步获胜</translation>
    </message>
    <message>
        <source>Left an open line unblocked</source>
        <translation>没挡两头都空的线</translation>
    </message>
    <message>
        <source>Allowed a chain of threats</source>
        <translation>让对方连续进攻</translation>
    </message>
    <message>
        <source>Allowed a fork</source>
        <translation>让对方形成双重威胁</translation>
    </message>
    <message>
        <source>Ran out of safe cells</source>
        <translation>走到没有安全的格子</translation>
    </message>
    <message>
        <source>Relied on a vanishing mark</source>
        <translation>依靠快消失的棋子</translation>
    </message>
    <message>
        <source>Allowed a forced win</source>
        <translation>让对方形成必胜</translation>
    </message>
    <message>
        <source>Missed a chain of threats</source>
        <translation>错过连续进攻</translation>
    </message>
    <message>
        <source>Missed a fork</source>
        <translation>错过双重威胁</translation>
    </message>
    <message>
        <source>Missed a forced win</source>
        <translation>错过必胜的机会</translation>
    </message>
    <message>
        <source>Gave a free choice of board</source>
        <translation>让对方任选棋盘</translation>
    </message>
    <message>
        <source>Gave away a small board</source>
        <translation>送掉一个小棋盘</translation>
    </message>
    <message>
        <source>Allowed a threat to win</source>
        <translation>让对方威胁赢下整局</translation>
    </message>
    <message>
        <source>Missed winning a small board</source>
        <translation>错过赢下小棋盘</translation>
    </message>
    <message>
        <source>Missed saving a small board</source>
        <translation>没保住小棋盘</translation>
    </message>
    <message>
        <source>Let a small board slip away</source>
        <translation>让对方保住小棋盘</translation>
    </message>
    <message>
        <source>Allowed a threat to a small board</source>
        <translation>让对方威胁小棋盘</translation>
    </message>
    <message>
        <source>Allowed an open line</source>
        <translation>让对方做出两头都空的线</translation>
    </message>
    <message>
        <source>Blocked in the worse place</source>
        <translation>挡错了位置</translation>
    </message>
    <message>
        <source>Attacked too soon</source>
        <translation>进攻过早</translation>
    </message>
    <message>
        <source>Missed an attack</source>
        <translation>错过进攻</translation>
    </message>
    <message>
        <source>Left room for an attack</source>
        <translation>给对方留下进攻的空间</translation>
    </message>
    <message>
        <source>Overlooked a stronger move</source>
        <translation>漏看更好的一步</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>The seats&apos; score adds up every variant and level since you last reset it.</source>
        <translation>窗口里的比分是上次清零以来所有玩法和难度的总和。</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>清空…</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The statistics and the scores start again from zero. Your games stay in History, and you keep your rungs and puzzle streaks.</source>
        <translation>统计和比分将从零开始。你的对局仍留在历史对局中，阶梯等级和残局连对记录也会保留。</translation>
    </message>
    <message>
        <source>This is for {name}. Games with another player are cleared for both.</source>
        <translation>这将清空 {name} 的统计。与其他玩家的对局对双方都不再计入。</translation>
    </message>
    <message>
        <source>Clear the statistics?</source>
        <translation>清空统计？</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>AI turn ({mark})</source>
        <translation>轮到电脑（{mark}）</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>差一点</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>暂无待练题</translation>
    </message>
    <message>
        <source>Draw!</source>
        <translation>和棋！</translation>
    </message>
    <message>
        <source>{player} wins!</source>
        <translation>{player} 获胜！</translation>
    </message>
    <message>
        <source>{player} ({mark}) to move</source>
        <translation>轮到 {player}（{mark}）</translation>
    </message>
    <message>
        <source>{mark} to move</source>
        <translation>轮到 {mark}</translation>
    </message>
    <message>
        <source>It would be a draw</source>
        <translation>将是平局</translation>
    </message>
    <message>
        <source>{mark} would win</source>
        <translation>{mark} 将获胜</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>摆放局面</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>{player} ({mark}) wins!</source>
        <translation>{player}（{mark}）获胜！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>AI wins!</source>
        <translation>电脑获胜！</translation>
    </message>
    <message>
        <source>Your turn ({mark})</source>
        <translation>轮到你（{mark}）</translation>
    </message>
    <message>
        <source>{player} plays {mark}</source>
        <translation>{player} 执 {mark}</translation>
    </message>
    <message>
        <source>{player} is playing</source>
        <translation>现在是 {player} 在玩</translation>
    </message>
    <message>
        <source>You are playing</source>
        <translation>现在是你在玩</translation>
    </message>
    <message>
        <source>Same position three times</source>
        <translation>同一局面出现三次</translation>
    </message>
    <message>
        <source>{player} made three in a row</source>
        <translation>{player} 连成了三子</translation>
    </message>
    <message>
        <source>The AI made three in a row</source>
        <translation>电脑连成了三子</translation>
    </message>
    <message>
        <source>You made three in a row</source>
        <translation>你连成了三子</translation>
    </message>
    <message>
        <source>As the record says</source>
        <translation>按棋谱所记</translation>
    </message>
    <message>
        <source>{player} resigned</source>
        <translation>{player} 认输</translation>
    </message>
    <message>
        <source>{player} ran out of time</source>
        <translation>{player} 超时</translation>
    </message>
    <message>
        <source>{player} forfeited</source>
        <translation>{player} 被判负</translation>
    </message>
    <message>
        <source>{player}: {count}</source>
        <translation>{player}：{count}</translation>
    </message>
    <message>
        <source>Player ({player}): {count}</source>
        <translation>你（{player}）：{count}</translation>
    </message>
    <message>
        <source>AI ({player}): {count}</source>
        <translation>电脑（{player}）：{count}</translation>
    </message>
    <message>
        <source>Draws: {count}</source>
        <translation>和棋：{count}</translation>
    </message>
    <message>
        <source>Move {move} of {moves}</source>
        <translation>第 {move} 步，共 {moves} 步</translation>
    </message>
    <message>
        <source>Win in {turns} ({mark})</source>
        <translation>{turns} 步取胜（{mark}）</translation>
    </message>
    <message>
        <source>Keep the win ({mark})</source>
        <translation>保住胜势（{mark}）</translation>
    </message>
    <message>
        <source>Keep the draw ({mark})</source>
        <translation>守住和棋（{mark}）</translation>
    </message>
    <message>
        <source>Avoid the loss ({mark})</source>
        <translation>避免输棋（{mark}）</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在生成残局…</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>{percent}% accurate</source>
        <translation>准确率 {percent}%</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>最佳应对下为和棋</translation>
    </message>
    <message>
        <source>{mark} wins with best play</source>
        <translation>最佳应对下 {mark} 胜</translation>
    </message>
    <message>
        <source>Estimate: even</source>
        <translation>估计：势均力敌</translation>
    </message>
    <message>
        <source>Estimate: {mark} ahead, {percent}%</source>
        <translation>估计：{mark} 领先，{percent}%</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>你的失误</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>Plays at random. Good for a first game.</source>
        <translation>随便下。适合第一次玩。</translation>
    </message>
    <message>
        <source>Plays well, but slips now and then.</source>
        <translation>下得不错，但偶尔会失误。</translation>
    </message>
    <message>
        <source>Plays its best. Can you hold it?</source>
        <translation>全力以赴。你顶得住吗？</translation>
    </message>
    <message>
        <source>Play a friend at this screen.</source>
        <translation>和朋友在这块屏幕上对弈。</translation>
    </message>
    <message>
        <source>Learn by beating five animals in turn.</source>
        <translation>逐个战胜五只动物，边玩边学。</translation>
    </message>
    <message>
        <source>Find the winning move.</source>
        <translation>找出制胜的一步。</translation>
    </message>
    <message>
        <source>Try again where you went wrong.</source>
        <translation>在下错的地方再试一次。</translation>
    </message>
    <message>
        <source>See two programs play each other.</source>
        <translation>观看两个程序对弈。</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龙</translation>
    </message>
    <message>
        <source>Plain face</source>
        <translation>普通头像</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>帽子</translation>
    </message>
    <message>
        <source>Pigtails</source>
        <translation>辫子</translation>
    </message>
    <message>
        <source>Curls</source>
        <translation>卷发</translation>
    </message>
    <message>
        <source>Glasses</source>
        <translation>眼镜</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>小熊</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>外星人</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Unnamed player</source>
        <translation>无名玩家</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>three in a row</source>
        <translation>三连</translation>
    </message>
    <message>
        <source>four in a row</source>
        <translation>四连</translation>
    </message>
    <message>
        <source>five in a row</source>
        <translation>五连</translation>
    </message>
    <message>
        <source>in the line</source>
        <translation>在连线上</translation>
    </message>
</context>
<context>
    <name>Training</name>
    <message>
        <source>Rung {rung} of {top}: {name}</source>
        <translation>第 {rung} 级，共 {top} 级：{name}</translation>
    </message>
    <message>
        <source>Well played! A draw is the best possible result against Hard.</source>
        <translation>下得好！对阵“困难”，和棋就是最好的结果。</translation>
    </message>
    <message>
        <source>A draw! You need a win against {name} to move up.</source>
        <translation>和棋！要战胜{name}才能升级。</translation>
    </message>
    <message>
        <source>Well played! That was practice. Do it in a new game to move up.</source>
        <translation>下得好！不过这是练习。在新对局中做到才能升级。</translation>
    </message>
    <message>
        <source>Well played! Do it without Hint, Outcomes or Undo to move up.</source>
        <translation>下得好！不用提示、显示结果和悔棋做到才能升级。</translation>
    </message>
    <message>
        <source>You beat {name} and move up! New Game brings {next}, on rung {rung}.</source>
        <translation>你战胜了{name}，升级了！点“新对局”迎战第 {rung} 级的{next}。</translation>
    </message>
    <message>
        <source>You have completed the ladder!</source>
        <translation>你登上了阶梯的顶端！</translation>
    </message>
    <message>
        <source>A draw is the best result here. Draws in a row: {draws} of {needed}.</source>
        <translation>在这里和棋就是最好的结果。连续和棋：{draws}/{needed}。</translation>
    </message>
    <message>
        <source>{rung}, playing now</source>
        <translation>{rung}，正在对弈</translation>
    </message>
    <message>
        <source>{rung}, beaten</source>
        <translation>{rung}，已通过</translation>
    </message>
    <message>
        <source>{rung}, next to beat</source>
        <translation>{rung}，下一个对手</translation>
    </message>
    <message>
        <source>{rung}, not reached yet</source>
        <translation>{rung}，还没到达</translation>
    </message>
    <message>
        <source>To move up, use no Hint or Undo.</source>
        <translation>想升级，就别用提示和悔棋。</translation>
    </message>
    <message>
        <source>This game will not move you up.</source>
        <translation>这一局不能让你升级。</translation>
    </message>
    <message>
        <source>Find the winning move.</source>
        <translation>找出制胜的一步。</translation>
    </message>
    <message>
        <source>Hi, I am {name}!</source>
        <translation>你好，我是{name}！</translation>
    </message>
    <message>
        <source>You once played {move} here. Find a better move.</source>
        <translation>你曾在这里下了 {move}。找一步更好的。</translation>
    </message>
    <message>
        <source>When a game of yours has a clear mistake, you can try it here.</source>
        <translation>你的对局里有明确的失误时，就可以在这里再试。</translation>
    </message>
    <message>
        <source>You have tried all your mistakes. Each will come back later.</source>
        <translation>你的失误都练过了。每一道以后还会再出现。</translation>
    </message>
    <message>
        <source>Well done! Press Next Puzzle for another.</source>
        <translation>真棒！点“下一题”继续。</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Hard cannot be beaten: a draw is the best possible. Climb the Ladder?</source>
        <translation>“困难”是无法战胜的，和棋已是最好的结果。要试试阶梯吗？</translation>
    </message>
    <message>
        <source>Would you like an ordinary puzzle?</source>
        <translation>要做一道普通题目吗？</translation>
    </message>
    <message>
        <source>Three wins in a row! Are you ready for {level}?</source>
        <translation>三连胜！准备好挑战“{level}”了吗？</translation>
    </message>
    <message>
        <source>Streak: {now} (best {best})</source>
        <translation>连对：{now}（最高 {best}）</translation>
    </message>
    <message>
        <source>To practise: {count}</source>
        <translation>待练：{count}</translation>
    </message>
    <message>
        <source>{move} ends the game without a win.</source>
        <translation>{move} 结束了对局，却没有赢。</translation>
    </message>
    <message>
        <source>{move} lets {other} win at {reply}.</source>
        <translation>{move} 会让 {other} 在 {reply} 获胜。</translation>
    </message>
    <message>
        <source>{move} loses at once.</source>
        <translation>{move} 会立刻输棋。</translation>
    </message>
    <message>
        <source>After {move}, {other} forces a win with {reply}.</source>
        <translation>下 {move} 之后，{other} 下 {reply} 就必胜。</translation>
    </message>
    <message>
        <source>After {move}, {other} holds the draw with {reply}.</source>
        <translation>下 {move} 之后，{other} 下 {reply} 就能守和。</translation>
    </message>
    <message>
        <source>I cannot prove that {move} wins, so it does not count.</source>
        <translation>我无法证明 {move} 能赢，所以这步不算。</translation>
    </message>
    <message>
        <source>After {move}, {other} blocks at {reply}.</source>
        <translation>{move} 之后，{other} 会挡在 {reply}。</translation>
    </message>
    <message>
        <source>After {move}, {other} plays {reply}, and there is no win in time.</source>
        <translation>{move} 之后，{other} 下 {reply}，就来不及取胜了。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>再试一次。</translation>
    </message>
    <message>
        <source>Look at {cells}. Ask for another hint to see the move.</source>
        <translation>看看 {cells}。再要一次提示就能看到答案。</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Take turns to mark a cell. Three in a row wins: across, down or diagonally.</source>
        <translation>双方轮流落子。横、竖或斜向连成三子即获胜。</translation>
    </message>
    <message>
        <source>Put three in a row to win.</source>
        <translation>三个连成一线就赢了。</translation>
    </message>
    <message>
        <source>I block your lines. Make two at once!</source>
        <translation>我会挡住你的线。一次做两条吧！</translation>
    </message>
    <message>
        <source>Start in a corner to trap me!</source>
        <translation>从角上开始，给我设个陷阱吧！</translation>
    </message>
    <message>
        <source>No one can beat me. Get three draws in a row!</source>
        <translation>谁也赢不了我。连着打平三局吧！</translation>
    </message>
    <message>
        <source>X has three in a row, and wins.</source>
        <translation>X 连成三子，获胜。</translation>
    </message>
    <message>
        <source>X threatens the top row. O must block it at c1.</source>
        <translation>X 在最上一行形成威胁。O 必须挡在 c1。</translation>
    </message>
    <message>
        <source>A fork: X threatens a2 and c1 at once, and O can block only one.</source>
        <translation>双重威胁：X 同时威胁 a2 和 c1，O 只能挡住一个。</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>终极</translation>
    </message>
    <message>
        <source>Win three small boards in a row. The square that you play sends your opponent to the matching board. If that board is won or full, they may choose any open one.</source>
        <translation>赢下连成一线的三个小棋盘。你落子的位置会把对手送到对应的小棋盘。如果那里已分胜负或已满，对手可任选一个未结束的。</translation>
    </message>
    <message>
        <source>Win small boards, three in a row.</source>
        <translation>赢下连成一线的三个小棋盘。</translation>
    </message>
    <message>
        <source>Get two in a row in many boards.</source>
        <translation>在很多小棋盘里连成两个。</translation>
    </message>
    <message>
        <source>Look where your move will send me!</source>
        <translation>看看你这一步会把我送到哪里！</translation>
    </message>
    <message>
        <source>Never send me to a board that is done!</source>
        <translation>别把我送到下完的小棋盘！</translation>
    </message>
    <message>
        <source>I think far ahead. Take your time!</source>
        <translation>我想得很远。你慢慢想！</translation>
    </message>
    <message>
        <source>Line up your two newest marks.</source>
        <translation>把你最新的两个棋子排成一线。</translation>
    </message>
    <message>
        <source>My old marks fade. Aim at their line!</source>
        <translation>我的旧棋子会消失。瞄准那条线！</translation>
    </message>
    <message>
        <source>Do not block with a mark that will fade!</source>
        <translation>别用快消失的棋子来挡！</translation>
    </message>
    <message>
        <source>Make me block until my block fades.</source>
        <translation>一直让我挡，直到我的棋子消失。</translation>
    </message>
    <message>
        <source>To beat me, go first and start on an edge.</source>
        <translation>想赢我，就先走，从边上开始。</translation>
    </message>
    <message>
        <source>Do not make three in a row!</source>
        <translation>不要把三个连成一线！</translation>
    </message>
    <message>
        <source>Always keep one safe cell for yourself.</source>
        <translation>总要给自己留一个安全的格子。</translation>
    </message>
    <message>
        <source>Count the safe cells before you move.</source>
        <translation>下棋之前，先数数安全的格子。</translation>
    </message>
    <message>
        <source>Start in the middle, then mirror my moves.</source>
        <translation>从中间开始，然后下在我的对面。</translation>
    </message>
    <message>
        <source>Put four in a row to win.</source>
        <translation>四个连成一线就赢了。</translation>
    </message>
    <message>
        <source>Make three in a row with both ends free.</source>
        <translation>连成三个，两头都要空着。</translation>
    </message>
    <message>
        <source>Block my two in a row if both ends are free.</source>
        <translation>我连成两个、两头都空时，快挡住。</translation>
    </message>
    <message>
        <source>Make two lines with one move!</source>
        <translation>一步做出两条线吧！</translation>
    </message>
    <message>
        <source>I am hard to beat. Get three draws in a row!</source>
        <translation>赢我很难。连着打平三局吧！</translation>
    </message>
    <message>
        <source>Put five in a row to win.</source>
        <translation>五个连成一线就赢了。</translation>
    </message>
    <message>
        <source>Make four in a row with both ends free.</source>
        <translation>连成四个，两头都要空着。</translation>
    </message>
    <message>
        <source>Block my three in a row if both ends are free.</source>
        <translation>我连成三个、两头都空时，快挡住。</translation>
    </message>
    <message>
        <source>Go first, and keep making me block!</source>
        <translation>你先走，一直让我忙着挡！</translation>
    </message>
    <message>
        <source>Exact five</source>
        <translation>恰好五子</translation>
    </message>
    <message>
        <source>Exactly five in a row wins. Six or more do not, and the game goes on.</source>
        <translation>恰好连成五子才获胜。六子或更多不算，对局继续。</translation>
    </message>
    <message>
        <source>Put five in a row to win. Six are too many!</source>
        <translation>五个连成一线就赢了。六个可不算！</translation>
    </message>
    <message>
        <source>X has six in a row, and has not won.</source>
        <translation>X 连成了六子，但没有获胜。</translation>
    </message>
    <message>
        <source>O need only block k8, because f8 would give X six.</source>
        <translation>O 只需挡住 k8，因为 X 下 f8 会连成六子。</translation>
    </message>
    <message>
        <source>Gomoku 20×20</source>
        <translation>五子棋 20×20</translation>
    </message>
    <message>
        <source>X took a top right square, so O must play in the top right board.</source>
        <translation>X 下在了右上格，所以 O 必须在右上的小棋盘落子。</translation>
    </message>
    <message>
        <source>I make two lines at once. Stop me!</source>
        <translation>我会一次做两条线。早点挡住我！</translation>
    </message>
    <message>
        <source>X has won a board. O was sent there, and so may choose any other.</source>
        <translation>X 赢下了一个小棋盘。O 被送到那里，因此可任选其他棋盘。</translation>
    </message>
    <message>
        <source>Vanishing</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Three in a row wins, but you keep only three marks: the dimmed one goes next. A third repetition is a draw.</source>
        <translation>连成三子即获胜，但你只能保留三个棋子：变暗的那个下一个消失。同一局面出现三次为和棋。</translation>
    </message>
    <message>
        <source>X has three marks. The dimmed one on a1 is the oldest.</source>
        <translation>X 有三个棋子。a1 上变暗的是最早的。</translation>
    </message>
    <message>
        <source>X played c2, and a1 vanished. O&apos;s b1 goes next.</source>
        <translation>X 下了 c2，a1 消失了。接下来消失的是 O 的 b1。</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Three in a row loses. Make your opponent complete a line of their own.</source>
        <translation>连成三子就输。逼对手连成自己的一条线。</translation>
    </message>
    <message>
        <source>X has made three in a row, and loses.</source>
        <translation>X 连成了三子，输了。</translation>
    </message>
    <message>
        <source>Start in the centre and play opposite each move. You can never lose.</source>
        <translation>从中心开始，每步都下在对方的对面，你就永远不会输。</translation>
    </message>
    <message>
        <source>5×5</source>
        <translation>5×5</translation>
    </message>
    <message>
        <source>Four in a row wins: across, down or diagonally.</source>
        <translation>横、竖或斜向连成四子即获胜。</translation>
    </message>
    <message>
        <source>X has four in a row, and wins.</source>
        <translation>X 连成四子，获胜。</translation>
    </message>
    <message>
        <source>A fork: X can finish at either end, and O can block only one.</source>
        <translation>双重威胁：X 在任何一端都能连成，O 只能挡住一端。</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Five or more in a row wins. Watch out for three in a row with both ends open.</source>
        <translation>连成五子或更多即获胜。小心两端都空着的三子。</translation>
    </message>
    <message>
        <source>An open three. O must block it now, or X makes an open four.</source>
        <translation>活三。O 必须马上挡，否则 X 会形成活四。</translation>
    </message>
    <message>
        <source>A fork: two open threes at once. O can stop only one.</source>
        <translation>双重威胁：同时出现两个活三。O 只能挡住一个。</translation>
    </message>
</context>
<context>
    <name>WorksheetExport</name>
    <message>
        <source>Making the worksheet…</source>
        <translation>正在生成练习纸…</translation>
    </message>
    <message>
        <source>The worksheet was saved. The answers are on page 2.</source>
        <translation>练习纸已保存。答案在第 2 页。</translation>
    </message>
</context>
</TS>
