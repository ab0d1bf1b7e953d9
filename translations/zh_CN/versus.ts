<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BotOptions</name>
    <message>
        <source>Thinking time for each piece, in milliseconds.</source>
        <translation>每块的思考时间（毫秒）。</translation>
    </message>
    <message>
        <source>Placements that the built-in bot may weigh for each piece. Without --ms, its play is then the same on every run.</source>
        <translation>内置机器人每块最多评估的落点数。不加 --ms 时，每次运行的走法都相同。</translation>
    </message>
    <message>
        <source>How long a program may take to start or to answer, in milliseconds. By default %1 and %2.</source>
        <translation>程序启动或应答的时限（毫秒）。默认分别为 %1 和 %2。</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 和 --%2 不能同时使用。</translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1 被判负。%2</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Play two bots against each other.</source>
        <translation>让两个机器人对战。</translation>
    </message>
    <message>
        <source>Side %1: a program that speaks the Tetris Bot Protocol, with its arguments. By default the built-in bot.</source>
        <translation>%1 方：支持 Tetris Bot Protocol 的程序及其参数。默认为内置机器人。</translation>
    </message>
    <message>
        <source>Side %1: this level of the computer, from 1 to 10.</source>
        <translation>%1 方：电脑的这一等级（1 到 10）。</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>对局数。</translation>
    </message>
    <message>
        <source>Decides the pieces. By default it is random.</source>
        <translation>决定方块序列。默认随机。</translation>
    </message>
    <message>
        <source>A game is drawn once both have placed this many. By default %1.</source>
        <translation>双方都放满这么多块即为平局。默认 %1。</translation>
    </message>
    <message>
        <source>Save each game as a replay in this folder.</source>
        <translation>把每局的回放保存到此文件夹。</translation>
    </message>
    <message>
        <source>still in play at piece %1</source>
        <translation>进行到第 %1 块</translation>
    </message>
    <message>
        <source>%1 wins at piece %2</source>
        <translation>%1 在第 %2 块获胜</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>A %1, B %2, drawn %3</source>
        <translation>A 胜 %1，B 胜 %2，平 %3</translation>
    </message>
    <message>
        <source>Game %1 of %2: %3. %4</source>
        <translation>第 %1 局，共 %2 局：%3。%4</translation>
    </message>
</context>
<context>
    <name>PerftCommand</name>
    <message>
        <source>Count the ways to place a queue of pieces.</source>
        <translation>统计一个方块序列有多少种摆法。</translation>
    </message>
    <message>
        <source>The pieces in order, such as TSZ.</source>
        <translation>按顺序排列的方块，例如 TSZ。</translation>
    </message>
    <message>
        <source>The queue must have 1 to %1 pieces.</source>
        <translation>序列必须包含 1 到 %1 个方块。</translation>
    </message>
    <message>
        <source>Counting. A queue this long may take hours or more.</source>
        <translation>正在统计。这么长的序列可能需要数小时甚至更久。</translation>
    </message>
</context>
<context>
    <name>RoundResult</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Rounds %1 : %2 · Time %3</source>
        <translation>比分 %1 : %2 · 用时 %3</translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1 被判负。%2</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <translation>本局平局</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 赢得比赛</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 赢得本局</translation>
    </message>
    <message>
        <source>You lose the match</source>
        <translation>你输掉了比赛</translation>
    </message>
    <message>
        <source>You lose the round</source>
        <translation>你输掉了本局</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>你赢得了比赛</translation>
    </message>
    <message>
        <source>You win the round</source>
        <translation>你赢得了本局</translation>
    </message>
</context>
<context>
    <name>SoloCommand</name>
    <message>
        <source>Piece %1 of %2: lines %3, attack %4</source>
        <translation>第 %1 块，共 %2 块：消行 %3，攻击 %4</translation>
    </message>
    <message>
        <source>A program that speaks the Tetris Bot Protocol, with its arguments. By default the built-in bot plays.</source>
        <translation>支持 Tetris Bot Protocol 的程序及其参数。默认使用内置机器人。</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>要放置的方块数。</translation>
    </message>
    <message>
        <source>Play as this level of the computer, from 1 to 10.</source>
        <translation>以电脑的这一等级（1 到 10）游戏。</translation>
    </message>
    <message>
        <source>Save the game as a replay.</source>
        <translation>把这局保存为回放。</translation>
    </message>
    <message>
        <source>Let a bot play alone: for attack, unless --mode says otherwise.</source>
        <translation>让机器人单独游戏：除非指定 --mode，否则以攻击为目标。</translation>
    </message>
</context>
<context>
    <name>TbpCommand</name>
    <message>
        <source>Offer the built-in bot to another game, over the Tetris Bot Protocol.</source>
        <translation>通过 Tetris Bot Protocol 把内置机器人提供给其他游戏。</translation>
    </message>
</context>
<context>
    <name>TbpReader</name>
    <message>
        <source>A line is longer than %1 KiB.</source>
        <translation>有一行超过了 %1 KiB。</translation>
    </message>
    <message>
        <source>“%1” is not a JSON object with a type.</source>
        <translation>“%1”不是带有 type 的 JSON 对象。</translation>
    </message>
    <message>
        <source>In the message “%1”, the field “%2” is missing or not valid.</source>
        <translation>消息“%1”中的字段“%2”缺失或无效。</translation>
    </message>
</context>
<context>
    <name>TbpReferee</name>
    <message>
        <source>It played an illegal move: %1 at %2. %3</source>
        <translation>它走了不合规则的一步：%1 放在 %2。%3</translation>
    </message>
    <message>
        <source>It found no move.</source>
        <translation>它已无处可放。</translation>
    </message>
    <message>
        <source>That piece is not at hand.</source>
        <translation>手中没有这个方块。</translation>
    </message>
    <message>
        <source>Those cells are not free.</source>
        <translation>这些格子不是空位。</translation>
    </message>
    <message>
        <source>The piece cannot come to rest there.</source>
        <translation>方块无法落到那里。</translation>
    </message>
</context>
<context>
    <name>TbpResponder</name>
    <message>
        <source>The piece that was played is not at hand, or does not fit.</source>
        <translation>所放的方块不在手中，或者放不下。</translation>
    </message>
    <message>
        <source>The queue is too long.</source>
        <translation>序列过长。</translation>
    </message>
</context>
<context>
    <name>VersusNames</name>
    <message>
        <source>First day</source>
        <translation>初来乍到</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>熟手</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>好手</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>冠军</translation>
    </message>
    <message>
        <source>Beyond human</source>
        <translation>超越人类</translation>
    </message>
    <message>
        <source>Never holds or spins.</source>
        <translation>不用暂存，也不会旋入。</translation>
    </message>
    <message>
        <source>Holds, but does not spin.</source>
        <translation>会用暂存，但不会旋入。</translation>
    </message>
    <message>
        <source>Holds, tucks and spins.</source>
        <translation>会暂存、侧插和旋入。</translation>
    </message>
    <message>
        <source>Misjudges, and sometimes misdrops.</source>
        <translation>会判断失误，偶尔还会误放。</translation>
    </message>
    <message>
        <source>Misjudges now and then.</source>
        <translation>偶尔判断失误。</translation>
    </message>
    <message>
        <source>Makes no slips.</source>
        <translation>从不失手。</translation>
    </message>
    <message>
        <source>About %1 pieces a minute. %2 %3</source>
        <translation>每分钟约 %1 块。%2%3</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>攻击/分</translation>
    </message>
    <message>
        <source>Garbage cleared</source>
        <translation>已清垃圾行</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
</context>
<context>
    <name>luofang::DuelKeyTable</name>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
</context>
<context>
    <name>luofang::ScoreBanner</name>
    <message>
        <source>Rounds: %1 to %2, first to %3</source>
        <translation>比分 %1 比 %2，先胜 %3 局</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>先胜 %1 局</translation>
    </message>
</context>
<context>
    <name>luofang::VersusArena</name>
    <message>
        <source>Versus match</source>
        <translation>对战比赛</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一场</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation>请教练复盘</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>观看回放</translation>
    </message>
    <message>
        <source>Change opponent</source>
        <translation>更换对手</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>结束比赛</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
</context>
<context>
    <name>luofang::VersusSeries</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer %1: %2</source>
        <translation>电脑 %1 级：%2</translation>
    </message>
</context>
<context>
    <name>luofang::VersusSetup</name>
    <message>
        <source>Both sides get the same pieces. Your clears cancel the garbage that is coming, and send the rest across. The last one standing wins.</source>
        <translation>双方的方块序列相同。消行先抵消即将到来的垃圾行，剩余的发给对手。坚持到最后的一方获胜。</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>A bot program</source>
        <translation>机器人程序</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1 级，共 %2 级</translation>
    </message>
    <message>
        <source>The computer&apos;s level</source>
        <translation>电脑的等级</translation>
    </message>
    <message>
        <source>Share the keyboard, or take a gamepad each. Change the keys in Settings.</source>
        <translation>可以共用键盘，也可以各用一个手柄。按键可在设置中更改。</translation>
    </message>
    <message>
        <source>Any program that speaks the Tetris Bot Protocol can be your opponent. It runs on this computer with your rights, so pick one that you trust.</source>
        <translation>任何支持 Tetris Bot Protocol 的程序都可以做你的对手。它会以你的权限在本机运行，请选择你信任的程序。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Its path, and any arguments</source>
        <translation>路径及参数</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Time for each piece</source>
        <translation>每块思考时间</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>获胜所需局数</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Start match</source>
        <translation>开始比赛</translation>
    </message>
    <message>
        <source>Choose a bot program</source>
        <translation>选择机器人程序</translation>
    </message>
</context>
<context>
    <name>luofang::tbp::Host</name>
    <message>
        <source>The Tetris Bot Protocol needs rules with a field of 10 by 40 cells, SRS turns, hold and a preview.</source>
        <translation>Tetris Bot Protocol 要求规则具有 10×40 的场地、SRS 旋转、暂存和预览。</translation>
    </message>
    <message>
        <source>It refused to play, giving the reason “%1”.</source>
        <translation>它拒绝对局，理由是“%1”。</translation>
    </message>
    <message>
        <source>It did not answer within %1 s.</source>
        <translation>它在 %1 秒内没有应答。</translation>
    </message>
    <message>
        <source>It was not ready within %1 s. Does it speak the Tetris Bot Protocol?</source>
        <translation>它在 %1 秒内没有就绪。它支持 Tetris Bot Protocol 吗？</translation>
    </message>
</context>
<context>
    <name>luofang::tbp::Program</name>
    <message>
        <source>It could not be started: %1</source>
        <translation>程序无法启动：%1</translation>
    </message>
    <message>
        <source>No program is named.</source>
        <translation>没有指定程序。</translation>
    </message>
    <message>
        <source>Write “./%1” for a program in the current folder.</source>
        <translation>当前文件夹中的程序请写成“./%1”。</translation>
    </message>
    <message>
        <source>The program “%1” was not found.</source>
        <translation>找不到程序“%1”。</translation>
    </message>
    <message>
        <source>The file “%1” is not executable.</source>
        <translation>文件“%1”不可执行。</translation>
    </message>
    <message>
        <source>It flooded its output.</source>
        <translation>它的输出过多。</translation>
    </message>
    <message>
        <source>It broke the protocol. %1</source>
        <translation>它违反了协议。%1</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>它崩溃了。</translation>
    </message>
    <message>
        <source>It quit too early, with status %1.</source>
        <translation>它提前退出，状态码为 %1。</translation>
    </message>
    <message>
        <source>%1 Its log ends: “%2”</source>
        <translation>%1日志结尾：“%2”</translation>
    </message>
</context>
</TS>
