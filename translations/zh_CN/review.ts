<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CoachWords</name>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>不错</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>欠佳</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>严重失误</translation>
    </message>
    <message>
        <source>Nothing better was left to try.</source>
        <translation>此时已没有更好的办法。</translation>
    </message>
    <message>
        <source>A sound move, though not the engine’s first choice.</source>
        <translation>稳妥的一步，只是并非引擎的首选。</translation>
    </message>
    <message>
        <source>A perfect clear.</source>
        <translation>完成了全消。</translation>
    </message>
    <message>
        <source>A quad at the right moment.</source>
        <translation>消四的时机正好。</translation>
    </message>
    <message>
        <source>A T-spin at the right moment.</source>
        <translation>T-spin 的时机正好。</translation>
    </message>
    <message>
        <source>The engine found nothing better.</source>
        <translation>引擎没有找到更好的放法。</translation>
    </message>
    <message numerus="yes">
        <source>Covered %n hole(s).</source>
        <translation>
            <numerusform>盖住了 %n 个空洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>Buried the hole in column %1 deeper.</source>
        <translation>把第 %1 列的空洞埋得更深了。</translation>
    </message>
    <message>
        <source>Blocked the well in column %1.</source>
        <translation>堵住了第 %1 列的井。</translation>
    </message>
    <message>
        <source>Left no clean place for the next %1.</source>
        <translation>没给下一个 %1 块留出合适的位置。</translation>
    </message>
    <message>
        <source>Missed a perfect clear.</source>
        <translation>错过了全消。</translation>
    </message>
    <message>
        <source>Missed a quad that was ready.</source>
        <translation>错过了现成的消四。</translation>
    </message>
    <message numerus="yes">
        <source>Missed a T-spin that clears %n line(s).</source>
        <translation>
            <numerusform>错过了能消 %n 行的 T-spin。</numerusform>
        </translation>
    </message>
    <message>
        <source>Spoiled a T-spin slot.</source>
        <translation>破坏了 T-spin 的槽位。</translation>
    </message>
    <message>
        <source>Broke back-to-back with a plain clear.</source>
        <translation>普通消行打断了 B2B。</translation>
    </message>
    <message numerus="yes">
        <source>Passed up clearing %n line(s).</source>
        <translation>
            <numerusform>放过了消 %n 行的机会。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spent %n line(s) on a small clear.</source>
        <translation>
            <numerusform>把 %n 行浪费在了小消除上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stacked %n row(s) higher than needed.</source>
        <translation>
            <numerusform>比所需多堆高了 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left a deep gap that only an I can fill.</source>
        <translation>留下了只有 I 块才能填的深坑。</translation>
    </message>
    <message>
        <source>Left the surface jagged.</source>
        <translation>地形变得高低不平。</translation>
    </message>
    <message>
        <source>Held the %1, which fitted better here.</source>
        <translation>暂存了 %1 块，其实它更适合放在这里。</translation>
    </message>
    <message>
        <source>Holding would have brought the %1, which fitted better.</source>
        <translation>用暂存可以换出更合适的 %1 块。</translation>
    </message>
    <message>
        <source>Left worse places for the pieces in the queue.</source>
        <translation>让预览中的方块更难安放。</translation>
    </message>
    <message>
        <source>No costly habit</source>
        <translation>没有明显的坏习惯</translation>
    </message>
    <message>
        <source>Topping out too soon</source>
        <translation>过早堆到顶</translation>
    </message>
    <message>
        <source>Covering holes</source>
        <translation>盖出空洞</translation>
    </message>
    <message>
        <source>Stacking over holes</source>
        <translation>往空洞上堆</translation>
    </message>
    <message>
        <source>Blocking the well</source>
        <translation>堵井</translation>
    </message>
    <message>
        <source>Forgetting the next piece</source>
        <translation>不顾下一块</translation>
    </message>
    <message>
        <source>Missing perfect clears</source>
        <translation>错过全消</translation>
    </message>
    <message>
        <source>Missing quads</source>
        <translation>错过消四</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>错过 T-spin</translation>
    </message>
    <message>
        <source>Spoiling T-spin slots</source>
        <translation>破坏 T-spin 槽位</translation>
    </message>
    <message>
        <source>Breaking back-to-back</source>
        <translation>打断 B2B</translation>
    </message>
    <message>
        <source>Putting off clears</source>
        <translation>迟迟不消行</translation>
    </message>
    <message>
        <source>Clearing too early</source>
        <translation>过早消行</translation>
    </message>
    <message>
        <source>Stacking too high</source>
        <translation>堆得太高</translation>
    </message>
    <message>
        <source>Waiting for I pieces</source>
        <translation>依赖 I 块</translation>
    </message>
    <message>
        <source>Stacking unevenly</source>
        <translation>堆得不平</translation>
    </message>
    <message>
        <source>Holding the wrong piece</source>
        <translation>暂存不当</translation>
    </message>
    <message>
        <source>Not planning ahead</source>
        <translation>缺少预判</translation>
    </message>
    <message>
        <source>Every move was sound. Try it faster.</source>
        <translation>每一步都很稳，试试再快一点。</translation>
    </message>
    <message>
        <source>Fill the low places first and keep the middle down.</source>
        <translation>先填低处，别让中间堆高。</translation>
    </message>
    <message>
        <source>Look for a place where the piece lies flush.</source>
        <translation>找一个能让方块完全贴合的位置。</translation>
    </message>
    <message>
        <source>Build beside a hole until it is open again.</source>
        <translation>空洞重新打开之前，往它旁边堆。</translation>
    </message>
    <message>
        <source>Keep one column open from top to bottom.</source>
        <translation>留出一列，从上到下保持畅通。</translation>
    </message>
    <message>
        <source>Glance at the queue before each drop.</source>
        <translation>每次落块前先看一眼预览。</translation>
    </message>
    <message>
        <source>When the stack is low, see if it can be emptied.</source>
        <translation>堆得很低时，看看能不能全消。</translation>
    </message>
    <message>
        <source>Once four rows are ready, send the I down the well.</source>
        <translation>凑齐四行后，就把 I 块放进井里。</translation>
    </message>
    <message>
        <source>Keep a T-shaped slot open, and turn the T into it.</source>
        <translation>留好 T 形槽位，再把 T 块转进去。</translation>
    </message>
    <message>
        <source>While the stack is safe, save rows for big clears.</source>
        <translation>局面安全时，把行攒起来一次多消。</translation>
    </message>
    <message>
        <source>Take the lines that bring the stack down.</source>
        <translation>能降低高度的行，该消就消。</translation>
    </message>
    <message>
        <source>Fill a gap before it gets three rows deep.</source>
        <translation>在坑深达三行之前把它填上。</translation>
    </message>
    <message>
        <source>Keep the top nearly level, with a step or two.</source>
        <translation>顶面尽量平整，留一两级台阶即可。</translation>
    </message>
    <message>
        <source>Weigh both pieces before you choose.</source>
        <translation>先比较两个方块，再做选择。</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>左移到墙</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>右移到墙</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>逆时针旋转</translation>
    </message>
    <message>
        <source>Turn 180°</source>
        <translation>旋转 180°</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>落下</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The engine’s line</source>
        <translation>引擎的放法</translation>
    </message>
    <message>
        <source>Led to a top-out that could be avoided.</source>
        <translation>本来还能撑住，这一步却导致堆到顶。</translation>
    </message>
</context>
<context>
    <name>DrillDeck</name>
    <message>
        <source>a date and time</source>
        <translation>日期和时间</translation>
    </message>
    <message>
        <source>a position with pieces</source>
        <translation>带有方块的局面</translation>
    </message>
</context>
<context>
    <name>PcCommand</name>
    <message>
        <source>Find a perfect clear.</source>
        <translation>寻找全消解法。</translation>
    </message>
    <message>
        <source>The pieces, such as TSZ. Hold is allowed and starts empty.</source>
        <translation>方块序列，例如 TSZ。可以暂存，暂存区起初为空。</translation>
    </message>
    <message>
        <source>The most lines to clear, from 1 to %1 (default: 4).</source>
        <translation>最多消除的行数，1 到 %1（默认：4）。</translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message>
        <source>Grade each placement of a replay.</source>
        <translation>为回放中的每一步评级。</translation>
    </message>
    <message>
        <source>Reviewed %1 of %2</source>
        <translation>已复盘 %1 / %2</translation>
    </message>
</context>
<context>
    <name>luofang::MoveList</name>
    <message numerus="yes">
        <source>%n extra press(es)</source>
        <translation>
            <numerusform>多按了 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <translation>第 %1 步 · %2</translation>
    </message>
    <message>
        <source>Not one costly move. Well played.</source>
        <translation>没有一步吃亏，打得漂亮。</translation>
    </message>
    <message>
        <source>Not one press too many.</source>
        <translation>没有任何多余操作。</translation>
    </message>
</context>
<context>
    <name>luofang::MovePanel</name>
    <message>
        <source>Cost %1</source>
        <translation>损失 %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Retry from here</source>
        <translation>从这里重试</translation>
    </message>
    <message>
        <source>Try this position again on the practice board (R)</source>
        <translation>在练习板上重试这个局面 (R)</translation>
    </message>
    <message>
        <source>Copy as fumen</source>
        <translation>复制为 fumen</translation>
    </message>
    <message>
        <source>Copy the move and the engine’s line (C)</source>
        <translation>复制这一步和引擎的放法 (C)</translation>
    </message>
    <message>
        <source>What the move lost, from 0 to 100. A needless hole costs about 25.</source>
        <translation>这一步的损失，0 到 100。一个不必要的空洞约为 25。</translation>
    </message>
    <message>
        <source>%1 in column %2</source>
        <translation>%1 块放在第 %2 列</translation>
    </message>
    <message>
        <source>%1 in columns %2–%3</source>
        <translation>%1 块放在第 %2–%3 列</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Engine: hold, then %1.</source>
        <translation>引擎：先暂存，再把 %1。</translation>
    </message>
    <message>
        <source>Engine: %1.</source>
        <translation>引擎：把 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n extra press(es). Shortest: %1.</source>
        <translation>
            <numerusform>多按了 %n 次。极简操作：%1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::MoveStage</name>
    <message>
        <source>What the board shows</source>
        <translation>场地显示的内容</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>你的放法</translation>
    </message>
    <message>
        <source>Engine’s line</source>
        <translation>引擎的放法</translation>
    </message>
    <message>
        <source>Switch between the two (E)</source>
        <translation>在两者之间切换 (E)</translation>
    </message>
    <message>
        <source>« Mistake</source>
        <translation>« 失误</translation>
    </message>
    <message>
        <source>Mistake »</source>
        <translation>失误 »</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>上一个失误</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一个失误</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
</context>
<context>
    <name>luofang::ReviewGraph</name>
    <message>
        <source>Health of the stack</source>
        <translation>局面走势</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <translation>第 %1 步 · %2</translation>
    </message>
</context>
<context>
    <name>luofang::ReviewHeader</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Whose moves</source>
        <translation>复盘哪位玩家</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>复盘进度</translation>
    </message>
    <message>
        <source>This game’s worst mistakes are in your drill deck (D)</source>
        <translation>本局最严重的失误已加入错题本 (D)</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message numerus="yes">
        <source>Drill %n mistake(s)</source>
        <translation>
            <numerusform>重练 %n 个失误</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Which moves to list</source>
        <translation>列出哪些步</translation>
    </message>
    <message>
        <source>Costliest moves</source>
        <translation>损失最大的几步</translation>
    </message>
    <message>
        <source>Moves to look at again</source>
        <translation>值得再看的步</translation>
    </message>
    <message>
        <source>Finesse faults: %1</source>
        <translation>多余操作：%1</translation>
    </message>
    <message>
        <source>No piece was placed in this game.</source>
        <translation>这一局没有放下任何方块。</translation>
    </message>
    <message>
        <source>The review is stopped.</source>
        <translation>复盘已停止。</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>The mistakes could not be kept as drills.</source>
        <translation>无法把这些失误加入错题本。</translation>
    </message>
</context>
<context>
    <name>luofang::SummaryPanel</name>
    <message>
        <source>Accuracy</source>
        <translation>准确度</translation>
    </message>
    <message>
        <source>Costliest habit: %1</source>
        <translation>最吃亏的习惯：%1</translation>
    </message>
</context>
</TS>
