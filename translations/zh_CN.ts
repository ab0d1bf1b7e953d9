<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Valid options: %1</source>
        <translation>可用选项：%1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>请参阅“%1 --help”。</translation>
    </message>
</context>
<context>
    <name>BoardArgument</name>
    <message>
        <source>The stack: rows from the top split by /, a fumen, or a file of either.</source>
        <translation>场地：自上而下、以 / 分隔的各行，或 Fumen，或存有二者之一的文件。</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The board has more than %1 rows.</source>
        <translation>场地超过了 %1 行。</translation>
    </message>
    <message>
        <source>Row %1 of the board has “%2” in column %3. Valid: _ . X I J L O S T Z</source>
        <translation>场地第 %1 行第 %3 列是“%2”。可用：_ . X I J L O S T Z</translation>
    </message>
    <message>
        <source>Row %1 of the board is %2 wide, and must be %3.</source>
        <translation>场地第 %1 行宽 %2 格，应为 %3 格。</translation>
    </message>
    <message>
        <source>“%1” is not a piece. Valid: I J L O S T Z</source>
        <translation>“%1”不是方块。可用：I J L O S T Z</translation>
    </message>
    <message>
        <source>The queue has more than %1 pieces.</source>
        <translation>序列超过了 %1 块。</translation>
    </message>
</context>
<context>
    <name>BotOptions</name>
    <message>
        <source>Thinking time for each piece, in milliseconds.</source>
        <translation>每块的思考时间（毫秒）。</translation>
    </message>
    <message>
        <source>Placements that the built-in bot may weigh for each piece. Without --ms, its play is then the same on every run.</source>
        <translation>内置机器人每块最多评估的落点数。不加 --ms 时，每次运行的放法都相同。</translation>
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
    <name>CallOut</name>
    <message>
        <source>Perfect clear</source>
        <translation>全消</translation>
    </message>
</context>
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
        <source>A sound move, though not the coach’s first choice.</source>
        <translation>稳妥的一步，只是并非教练的首选。</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>教练没有找到更好的放法。</translation>
    </message>
    <message numerus="yes">
        <source>Covered %n hole(s).</source>
        <translation>
            <numerusform>盖出了 %n 个洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>Buried the hole in column %1 deeper.</source>
        <translation>把第 %1 列的洞埋得更深了。</translation>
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
        <translation>破坏了 T 槽。</translation>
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
            <numerusform>零敲碎打，浪费了 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stacked %n row(s) higher than needed.</source>
        <translation>
            <numerusform>白白堆高了 %n 行。</numerusform>
        </translation>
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
        <translation>预览中的方块更不好放了。</translation>
    </message>
    <message>
        <source>No costly habit</source>
        <translation>没有明显的坏习惯</translation>
    </message>
    <message>
        <source>Topping out too soon</source>
        <translation>过早触顶</translation>
    </message>
    <message>
        <source>Covering holes</source>
        <translation>盖出新洞</translation>
    </message>
    <message>
        <source>Stacking over holes</source>
        <translation>往洞上堆</translation>
    </message>
    <message>
        <source>Blocking the well</source>
        <translation>把井堵住</translation>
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
        <translation>破坏 T 槽</translation>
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
        <translation>洞挖开之前，先往旁边堆。</translation>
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
        <translation>留好 T 槽，再把 T 块转进去。</translation>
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
        <translation>沟还没到三行深，就把它填上。</translation>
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
        <translation>左移到底</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>右移到底</translation>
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
        <source>The coach’s line</source>
        <translation>教练的放法</translation>
    </message>
    <message>
        <source>Led to a top-out that could be avoided.</source>
        <translation>本来还能撑住，这一步却导致触顶。</translation>
    </message>
    <message>
        <source>a combo of %1</source>
        <translation>%1 连击</translation>
    </message>
    <message>
        <source>a quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>a perfect clear</source>
        <translation>全消</translation>
    </message>
    <message numerus="yes">
        <source>a spin of the %1 that clears %n line(s)</source>
        <translation>
            <numerusform>消 %n 行的 %1-spin</numerusform>
        </translation>
    </message>
    <message>
        <source>a T-spin single</source>
        <translation>T-spin 消一</translation>
    </message>
    <message>
        <source>a T-spin double</source>
        <translation>T-spin 消二</translation>
    </message>
    <message>
        <source>a T-spin triple</source>
        <translation>T-spin 消三</translation>
    </message>
    <message>
        <source>Opens the hole in column %1.</source>
        <translation>挖开了第 %1 列的洞。</translation>
    </message>
    <message>
        <source>Makes %1.</source>
        <translation>打出了“%1”。</translation>
    </message>
    <message>
        <source>Part of %1.</source>
        <translation>这是 %1中的一步。</translation>
    </message>
    <message numerus="yes">
        <source>Leads to %1 in %n piece(s).</source>
        <translation>
            <numerusform>%n 块之内可打出“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>A move from the opening book.</source>
        <translation>开局定式中的一步。</translation>
    </message>
    <message numerus="yes">
        <source>The better move opens the hole in column %1 in %n piece(s).</source>
        <translation>
            <numerusform>更好的放法能在 %n 块之内挖开第 %1 列的洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>The better move keeps the combo, and takes it to %1.</source>
        <translation>更好的放法能保住连击，一直连到 %1。</translation>
    </message>
    <message>
        <source>The better move makes %1.</source>
        <translation>更好的放法能打出“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>The better move leads to %1 in %n piece(s).</source>
        <translation>
            <numerusform>更好的放法能在 %n 块之内打出“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Missed a perfect clear in %n piece(s).</source>
        <translation>
            <numerusform>错过了 %n 块就能完成的全消。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left a gap in column %1 that only an I can fill.</source>
        <translation>在第 %1 列留下了只有 I 才能填的深沟。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>Luofang without a window. Results are JSON on standard output.</source>
        <translation>无需窗口的落方。结果以 JSON 写到标准输出。</translation>
    </message>
    <message>
        <source>One of the above. Each has its own --help.</source>
        <translation>上列之一，各有自己的 --help。</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>缺少命令。</translation>
    </message>
    <message>
        <source>Unknown command “%1”.</source>
        <translation>未知命令“%1”。</translation>
    </message>
    <message>
        <source>Valid commands: %1</source>
        <translation>可用命令：%1</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output could not be written: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Daily</source>
        <translation>今日一局</translation>
    </message>
    <message>
        <source>Three minutes with today&apos;s pieces, the same for everyone.</source>
        <translation>每天一局三分钟，人人拿到同样的方块。</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Dig 10</source>
        <translation>挖掘 10 行</translation>
    </message>
    <message>
        <source>Dig through 10 rows of garbage against the clock.</source>
        <translation>以最快速度挖穿 10 行垃圾。</translation>
    </message>
    <message>
        <source>Dig 18</source>
        <translation>挖掘 18 行</translation>
    </message>
    <message>
        <source>Dig through 18 rows of garbage against the clock.</source>
        <translation>以最快速度挖穿 18 行垃圾。</translation>
    </message>
    <message>
        <source>Dig 100</source>
        <translation>挖掘 100 行</translation>
    </message>
    <message>
        <source>Dig through 100 rows of garbage against the clock.</source>
        <translation>以最快速度挖穿 100 行垃圾。</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message>
        <source>Score all you can, for as long as you last.</source>
        <translation>坚持越久越好，得分越高越好。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习场</translation>
    </message>
    <message>
        <source>A free board with undo and a coach.</source>
        <translation>随意摆，随时撤销，还有教练指点。</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Sprint 20</source>
        <translation>竞速 20 行</translation>
    </message>
    <message>
        <source>Clear 20 lines against the clock.</source>
        <translation>以最快速度消除 20 行。</translation>
    </message>
    <message>
        <source>Sprint 40</source>
        <translation>竞速 40 行</translation>
    </message>
    <message>
        <source>Clear 40 lines against the clock.</source>
        <translation>以最快速度消除 40 行。</translation>
    </message>
    <message>
        <source>Sprint 100</source>
        <translation>竞速 100 行</translation>
    </message>
    <message>
        <source>Clear 100 lines against the clock.</source>
        <translation>以最快速度消除 100 行。</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Garbage rises, ever faster. Last as long as you can.</source>
        <translation>垃圾行不断上涨，越来越快。坚持得越久越好。</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>限时打分</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>两分钟内尽量多得分。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Fight the computer or a friend.</source>
        <translation>与电脑或朋友对战。</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>禅</translation>
    </message>
    <message>
        <source>No goal and no game over. Just stack.</source>
        <translation>没有目标，也不会结束，只管堆。</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>燕尾榫</translation>
    </message>
    <message>
        <source>The T goes in last, pointing down.</source>
        <translation>T 最后放，尖端朝下。</translation>
    </message>
    <message>
        <source>Peg and plank</source>
        <translation>木钉与木板</translation>
    </message>
    <message>
        <source>Turn the L over, so that its foot fills the lone hole.</source>
        <translation>把 L 翻过来，用短脚填那个单独的洞。</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>三件套</translation>
    </message>
    <message>
        <source>The O has only one home. Leave four cells in a row for the I.</source>
        <translation>O 只有一个去处。给 I 留出连续四格。</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>门楼</translation>
    </message>
    <message>
        <source>The picture is symmetrical, and so is the answer.</source>
        <translation>图形是对称的，答案也是。</translation>
    </message>
    <message>
        <source>Inlay</source>
        <translation>镶嵌</translation>
    </message>
    <message>
        <source>Only the T can fill the notch on the right.</source>
        <translation>右边的凹口只有 T 能填。</translation>
    </message>
    <message>
        <source>Packing case</source>
        <translation>装箱</translation>
    </message>
    <message>
        <source>The I is the lid.</source>
        <translation>I 是箱盖。</translation>
    </message>
    <message>
        <source>Out of turn</source>
        <translation>调换次序</translation>
    </message>
    <message>
        <source>The T has to come before the L.</source>
        <translation>T 要比 L 先放。</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>窗棂</translation>
    </message>
    <message>
        <source>Work from the right, and let the O stand in the deepest gap.</source>
        <translation>从右边做起，让 O 落在最深的缺口里。</translation>
    </message>
    <message>
        <source>Four seasons</source>
        <translation>四季</translation>
    </message>
    <message>
        <source>The I stands upright in the lowest hole.</source>
        <translation>I 要竖在最低的洞里。</translation>
    </message>
    <message>
        <source>Two courtyards</source>
        <translation>两进院</translation>
    </message>
    <message>
        <source>Two pieces go left of the pillar, and the Z comes before the T.</source>
        <translation>两块放在柱子左边，Z 要比 T 先放。</translation>
    </message>
    <message>
        <source>Five elements</source>
        <translation>五行</translation>
    </message>
    <message>
        <source>The S stands in the right-hand hole, and the Z in the left.</source>
        <translation>S 竖在右边的洞里，Z 竖在左边的洞里。</translation>
    </message>
    <message>
        <source>Blank paper</source>
        <translation>一张白纸</translation>
    </message>
    <message>
        <source>The O goes left and the T points down. Rows that clear early help you.</source>
        <translation>O 靠左，T 朝下。提前消掉的行会帮上忙。</translation>
    </message>
    <message>
        <source>Digs</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Topsoil</source>
        <translation>表土</translation>
    </message>
    <message>
        <source>Clear the top row without leaving anything above the next hole.</source>
        <translation>消掉最上面一行，别在下一个洞的上方留东西。</translation>
    </message>
    <message>
        <source>Two wells</source>
        <translation>两口井</translation>
    </message>
    <message>
        <source>Stand a piece up, and its tip fills a single hole.</source>
        <translation>把方块竖起来，尖端就能填一格的洞。</translation>
    </message>
    <message>
        <source>Plumb line</source>
        <translation>铅垂线</translation>
    </message>
    <message>
        <source>The I opens two rows at once.</source>
        <translation>I 一次能打通两行。</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>一举两得</translation>
    </message>
    <message>
        <source>Once the top row is gone, an upright S fits both of the others.</source>
        <translation>顶行消掉后，竖着的 S 能同时填上剩下两行。</translation>
    </message>
    <message>
        <source>The right tool</source>
        <translation>趁手的工具</translation>
    </message>
    <message>
        <source>Only the L reaches two rows down. Save it.</source>
        <translation>只有 L 能探到两行深，先把它留着。</translation>
    </message>
    <message>
        <source>Half measures</source>
        <translation>分两步</translation>
    </message>
    <message>
        <source>It takes two pieces to fill the top gap. Keep the left side free.</source>
        <translation>顶上的缺口要两块才能填满，别挡住左边。</translation>
    </message>
    <message>
        <source>Spoil heap</source>
        <translation>弃土堆</translation>
    </message>
    <message>
        <source>Whatever sticks out must land where no hole lies below.</source>
        <translation>多出来的部分，要落在下方没有洞的地方。</translation>
    </message>
    <message>
        <source>Three shafts</source>
        <translation>三道竖井</translation>
    </message>
    <message>
        <source>The L takes two rows. Mind where its foot ends up.</source>
        <translation>L 负责两行，留意它的短脚落在哪里。</translation>
    </message>
    <message>
        <source>Spare the I</source>
        <translation>留住 I</translation>
    </message>
    <message>
        <source>The first hole is shallow, and the second is deep.</source>
        <translation>第一个洞浅，第二个洞深。</translation>
    </message>
    <message>
        <source>Clean cut</source>
        <translation>干净利落</translation>
    </message>
    <message>
        <source>One of the three pieces clears the top two rows and leaves nothing behind.</source>
        <translation>有一块能消掉上面两行，而且不留残余。</translation>
    </message>
    <message>
        <source>Down the stairs</source>
        <translation>拾级而下</translation>
    </message>
    <message>
        <source>The J and the Z share the top two rows.</source>
        <translation>J 和 Z 合力消掉上面两行。</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>基岩</translation>
    </message>
    <message>
        <source>Look at all five holes before you place the first piece.</source>
        <translation>放第一块之前，先看清这五个洞。</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>旋入</translation>
    </message>
    <message>
        <source>Other hand</source>
        <translation>换只手</translation>
    </message>
    <message>
        <source>The roof is on the right, so both turns go anticlockwise.</source>
        <translation>屋檐在右边，所以两次都逆时针转。</translation>
    </message>
    <message>
        <source>Off the wall</source>
        <translation>借墙</translation>
    </message>
    <message>
        <source>Lay the T flat against the wall, then turn. The wall kicks it into the gap.</source>
        <translation>把 T 平放到墙边再旋转，它会被踢进缺口。</translation>
    </message>
    <message>
        <source>S twist</source>
        <translation>S 旋</translation>
    </message>
    <message>
        <source>Stand the S in the opening, then turn it the same way again.</source>
        <translation>把 S 竖着放进开口，再朝同一方向转一次。</translation>
    </message>
    <message>
        <source>Z twist</source>
        <translation>Z 旋</translation>
    </message>
    <message>
        <source>It is the mirror image of the S twist: turn anticlockwise twice.</source>
        <translation>这是 S 旋的镜像：逆时针转两次。</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>钥匙孔</translation>
    </message>
    <message>
        <source>Put the long leg of the L down the hole, then turn it flat.</source>
        <translation>把 L 的长腿插进洞里，再把它转平。</translation>
    </message>
    <message>
        <source>Missing roof</source>
        <translation>缺个屋檐</translation>
    </message>
    <message>
        <source>One cell of the I over the slot is all the roof that you need.</source>
        <translation>让 I 伸出一格盖在槽上，屋檐就有了。</translation>
    </message>
    <message>
        <source>Wall and roof</source>
        <translation>连墙带檐</translation>
    </message>
    <message>
        <source>An upright J fills the first column and makes the roof as well.</source>
        <translation>竖着的 J 既能填满第一列，又能搭出屋檐。</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>活板门</translation>
    </message>
    <message>
        <source>Slide the flat T under the roof and turn clockwise: it sinks two rows.</source>
        <translation>把平放的 T 滑到屋檐下，再顺时针转，它会下沉两行。</translation>
    </message>
    <message>
        <source>Fish hook</source>
        <translation>鱼钩</translation>
    </message>
    <message>
        <source>The J takes the same trapdoor as a T does.</source>
        <translation>J 也能像 T 那样钻进活板门。</translation>
    </message>
    <message>
        <source>Snake hole</source>
        <translation>蛇洞</translation>
    </message>
    <message>
        <source>Push the flat S against the roof before you turn it.</source>
        <translation>先把平放的 S 推到屋檐边，再旋转。</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>自己搭槽</translation>
    </message>
    <message>
        <source>The slot is not there yet. Let the S fill a gap and make the roof at once.</source>
        <translation>槽还没有成形。让 S 一边填空，一边当屋檐。</translation>
    </message>
    <message>
        <source>Corkscrew</source>
        <translation>开瓶器</translation>
    </message>
    <message>
        <source>Enter upright, and keep turning one way at the bottom.</source>
        <translation>竖着进去，到底后朝同一方向连转。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>沉住气</translation>
    </message>
    <message>
        <source>Hold the T. The two others finish the walls, and one of them the roof.</source>
        <translation>暂存 T。另外两块补好两侧，其中一块兼作屋檐。</translation>
    </message>
    <message>
        <source>The awning</source>
        <translation>雨棚</translation>
    </message>
    <message>
        <source>A triple needs a roof with one free row beneath it. The L can be that.</source>
        <translation>T-spin 消三的屋檐下要空出一行，L 正好能搭。</translation>
    </message>
    <message>
        <source>From the ground</source>
        <translation>平地起</translation>
    </message>
    <message>
        <source>Plan the slot near the left wall, and fill the right side first.</source>
        <translation>把槽设在靠左墙的位置，先填右边。</translation>
    </message>
    <message>
        <source>Architect</source>
        <translation>建筑师</translation>
    </message>
    <message>
        <source>Build the slot for a triple from the L and the J, and leave the T a way in.</source>
        <translation>用 L 和 J 搭出消三的槽，别忘了给 T 留入口。</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>塞块</translation>
    </message>
    <message>
        <source>Under the eaves</source>
        <translation>屋檐下</translation>
    </message>
    <message>
        <source>Land the L first, then slide its long arm to the left.</source>
        <translation>先让 L 落地，再把它的长臂滑向左边。</translation>
    </message>
    <message>
        <source>The drawer</source>
        <translation>抽屉</translation>
    </message>
    <message>
        <source>Push the J in as far as it goes. The O closes the opening.</source>
        <translation>把 J 推到底，再用 O 封口。</translation>
    </message>
    <message>
        <source>Corner room</source>
        <translation>墙角小屋</translation>
    </message>
    <message>
        <source>The O belongs in the corner, below the ledge.</source>
        <translation>O 应当藏进墙角，在那块突起的下面。</translation>
    </message>
    <message>
        <source>Step aside</source>
        <translation>让一步</translation>
    </message>
    <message>
        <source>At the bottom, the O must make way for an upright J.</source>
        <translation>O 到底之后，要给竖着的 J 让路。</translation>
    </message>
    <message>
        <source>The niche</source>
        <translation>壁龛</translation>
    </message>
    <message>
        <source>Only the nose of the T fits the niche on the right.</source>
        <translation>右边的小洞，只有 T 的凸起塞得进去。</translation>
    </message>
    <message>
        <source>Roof first</source>
        <translation>先盖屋顶</translation>
    </message>
    <message>
        <source>The I makes a roof of its own, and the O can still get under it.</source>
        <translation>I 会搭出一道屋檐，而 O 仍然钻得进去。</translation>
    </message>
    <message>
        <source>Two shelves</source>
        <translation>两层搁板</translation>
    </message>
    <message>
        <source>Two pieces slide to the right before the J stands at the wall.</source>
        <translation>先让两块向右滑入，最后把 J 竖在墙边。</translation>
    </message>
    <message>
        <source>The cellar</source>
        <translation>地窖</translation>
    </message>
    <message>
        <source>Start by hooking the J to the left, and keep the O for last.</source>
        <translation>先把 J 向左钩进去，O 留到最后。</translation>
    </message>
    <message>
        <source>Long tunnel</source>
        <translation>长隧道</translation>
    </message>
    <message>
        <source>The J has to reach the right wall before anything else is placed.</source>
        <translation>J 必须最先放，而且要伸到右墙。</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>左右开弓</translation>
    </message>
    <message>
        <source>Leave one column open to the very end: the I needs it.</source>
        <translation>留一列到最后，I 要用。</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>入门教程</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>落下</translation>
    </message>
    <message>
        <source>A full row disappears. This piece is already above its gap: press {hard} to drop it.</source>
        <translation>填满的一行会消失。方块已经对准了缺口，按 {hard} 让它落下。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move with {left} and {right}, then drop with {hard}. Keep a key down and the piece slides to the wall.</source>
        <translation>用 {left} 和 {right} 移动，再按 {hard} 落下。按住不放，方块会一直滑到墙边。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turn clockwise with {cw} and anticlockwise with {ccw}. Match the outline, then drop with {hard}.</source>
        <translation>按 {cw} 顺时针旋转，按 {ccw} 逆时针旋转。对准轮廓后，按 {hard} 落下。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>This piece does not fit, but the next one does. Press {hold} to put it aside; the same key brings it back later.</source>
        <translation>这块放不进去，下一块却正合适。按 {hold} 把它暂存起来，以后再按一次就能换回。</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>软降</translation>
    </message>
    <message>
        <source>Keep {down} pressed to lower the piece without locking it. Slide it under the roof with {left}, then lock it with {hard}.</source>
        <translation>按住 {down} 让方块下降而不锁定，用 {left} 把它塞到屋檐下，再按 {hard} 锁定。</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Four rows at once score far more than four singles. Stand the I up with {cw}, take it to the wall with {right} and press {hard}.</source>
        <translation>一次消四行，得分远高于分四次消除。按 {cw} 把 I 竖起来，用 {right} 移到墙边，再按 {hard}。</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn once with {cw} and lower the T all the way with {down}. Turn again with {cw} to twist it under the roof, then press {hard}.</source>
        <translation>先按 {cw} 转一次，按住 {down} 把 T 降到底，再按 {cw} 把它转进屋檐下，最后按 {hard}。</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>现代</translation>
    </message>
    <message>
        <source>Today&apos;s standard: hold, hard drop, T-spins and combos.</source>
        <translation>当今的通行规则：暂存、硬降、T-spin 和连击。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Plain and simple: one way to turn, a point a line.</source>
        <translation>简简单单：只朝一个方向转，一行一分。</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>宽版</translation>
    </message>
    <message>
        <source>A well 18 wide and 29 deep, at a brisk pace.</source>
        <translation>18 格宽、29 格深的场地，节奏明快。</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>怀旧</translation>
    </message>
    <message>
        <source>The 8-bit console game, frame for frame.</source>
        <translation>逐帧还原的 8 位主机规则。</translation>
    </message>
    <message>
        <source>League</source>
        <translation>联赛</translation>
    </message>
    <message>
        <source>Online versus rules: every spin counts, and back-to-back charges a surge.</source>
        <translation>线上对战规则：各种旋入都算数，B2B 会蓄力爆发。</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>The arcade trial: reach level 999 and earn a grade.</source>
        <translation>街机的试炼：冲到 999 级，赢得段位。</translation>
    </message>
    <message>
        <source>O DPC</source>
        <translation>O DPC</translation>
    </message>
    <message>
        <source>After a perfect clear of eight lines with an O to spare: a T-spin and another perfect clear.</source>
        <translation>八行全消后剩下 O 时：打一个 T-spin，再次全消。</translation>
    </message>
    <message>
        <source>S/Z DPC</source>
        <translation>S/Z DPC</translation>
    </message>
    <message>
        <source>After a perfect clear of eight lines with an S or Z to spare: a T-spin and another perfect clear.</source>
        <translation>八行全消后剩下 S 或 Z 时：打一个 T-spin，再次全消。</translation>
    </message>
    <message>
        <source>I DPC</source>
        <translation>I DPC</translation>
    </message>
    <message>
        <source>After a perfect clear of eight lines with an I to spare: a T-spin and another perfect clear.</source>
        <translation>八行全消后剩下 I 时：打一个 T-spin，再次全消。</translation>
    </message>
    <message>
        <source>J/L DPC</source>
        <translation>J/L DPC</translation>
    </message>
    <message>
        <source>After a perfect clear of eight lines with a J or L to spare: a T-spin and another perfect clear.</source>
        <translation>八行全消后剩下 J 或 L 时：打一个 T-spin，再次全消。</translation>
    </message>
    <message>
        <source>T DPC</source>
        <translation>T DPC</translation>
    </message>
    <message>
        <source>After a perfect clear of eight lines with a T to spare: a T-spin and another perfect clear.</source>
        <translation>八行全消后剩下 T 时：打一个 T-spin，再次全消。</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT炮</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double that uncovers a T-spin triple.</source>
        <translation>用两包摆出 T-spin 消二，消完正好露出 T-spin 消三。</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT炮</translation>
    </message>
    <message>
        <source>A DT Cannon with its double moved over by a column, which leaves a flatter stack.</source>
        <translation>把 DT炮的消二挪开一列，打完后地形更平整。</translation>
    </message>
    <message>
        <source>Perfect DT</source>
        <translation>完美DT</translation>
    </message>
    <message>
        <source>TKI&apos;s T-spin double, and a triple in the second bag.</source>
        <translation>先打 TKI 的 T-spin 消二，第二包接消三。</translation>
    </message>
    <message>
        <source>Centre DT Cannon</source>
        <translation>中央DT炮</translation>
    </message>
    <message>
        <source>A DT Cannon in the middle of the well, which any second bag can finish.</source>
        <translation>摆在场地中央的 DT炮，任何第二包都能完成。</translation>
    </message>
    <message>
        <source>DT Cannon 2</source>
        <translation>DT炮2号</translation>
    </message>
    <message>
        <source>A T-spin double and then a triple, each in a notch of its own.</source>
        <translation>先 T-spin 消二再消三，两者各用一个缺口。</translation>
    </message>
    <message>
        <source>SZDT Cannon</source>
        <translation>SZDT炮</translation>
    </message>
    <message>
        <source>A DT Cannon for bags that begin with S and Z.</source>
        <translation>适合 S 和 Z 开头的序列的 DT炮。</translation>
    </message>
    <message>
        <source>QT Cannon</source>
        <translation>QT炮</translation>
    </message>
    <message>
        <source>A T-spin double that nearly every bag allows, and a triple after one more J.</source>
        <translation>几乎任何序列都能摆出 T-spin 消二，再补一个 J 就能接消三。</translation>
    </message>
    <message>
        <source>Okey Cannon</source>
        <translation>OK炮</translation>
    </message>
    <message>
        <source>A flat DT Cannon with a fair chance of a perfect clear.</source>
        <translation>地形平整的 DT炮，有不小的机会接全消。</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI开局</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, on a flat I: flat top, castle top, Fonzie or dingle.</source>
        <translation>用平放的 I 打底，第一包就打出 T-spin 消二：有平顶、城堡、Fonzie 和 Dingle 等摆法。</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single, a T-spin double, and then nearly always a perfect clear of eight lines.</source>
        <translation>先 T-spin 消一，再 T-spin 消二，之后几乎总能在八行内全消。</translation>
    </message>
    <message>
        <source>Stickspin</source>
        <translation>Stickspin</translation>
    </message>
    <message>
        <source>A T-spin single and a double, then a C-Spin from the third bag.</source>
        <translation>T-spin 消一接消二，第三包再摆出 C-Spin。</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO积</translation>
    </message>
    <message>
        <source>Six pieces on an L and a J, open to a T-spin double or to a perfect clear.</source>
        <translation>以 L 和 J 打底摆六块，可接 T-spin 消二，也可尝试全消。</translation>
    </message>
    <message>
        <source>Albatross</source>
        <translation>信天翁</translation>
    </message>
    <message>
        <source>A T-spin double above an open floor, then a triple or another double.</source>
        <translation>先悬空打出 T-spin 消二，再接消三或又一个消二。</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>Hachispin（二八炮）</translation>
    </message>
    <message>
        <source>A T-spin single on an early O, then a triple and the chance of a perfect clear.</source>
        <translation>O 来得早时先打 T-spin 消一，再接消三，并有机会全消。</translation>
    </message>
    <message>
        <source>Mr. T-Spin&apos;s STD</source>
        <translation>Mr. T-Spin 的 STD</translation>
    </message>
    <message>
        <source>A T-spin single, a triple and a double, one in each bag.</source>
        <translation>三包依次打出 T-spin 消一、消三和消二。</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>鹈鹕</translation>
    </message>
    <message>
        <source>A raised T-spin double like the Albatross, for bags with an early J or L.</source>
        <translation>与信天翁相似的悬空 T-spin 消二，适合 J 或 L 来得早的序列。</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>An upright T-spin double off the floor, which leaves a figure 1 behind.</source>
        <translation>悬空竖着打出 T-spin 消二，留下形似数字 1 的地形。</translation>
    </message>
    <message>
        <source>Ajanba TSD</source>
        <translation>Ajanba TSD</translation>
    </message>
    <message>
        <source>A first-bag T-spin double like TKI, for an O that comes before the L or J.</source>
        <translation>与 TKI 相似的第一包 T-spin 消二，适合 O 先于 L 或 J 的序列。</translation>
    </message>
    <message>
        <source>Mechanical TSD</source>
        <translation>机械TSD</translation>
    </message>
    <message>
        <source>A first-bag T-spin double, with a second bag that always gives another.</source>
        <translation>第一包打出 T-spin 消二，第二包必定能再打一个。</translation>
    </message>
    <message>
        <source>Reliable TSD</source>
        <translation>Reliable TSD</translation>
    </message>
    <message>
        <source>A first-bag T-spin double by the wall, with many ways to go on.</source>
        <translation>第一包靠墙打出 T-spin 消二，后续摆法很多。</translation>
    </message>
    <message>
        <source>Black Tea Cannon</source>
        <translation>红茶炮</translation>
    </message>
    <message>
        <source>Two T-spin doubles on an early I, and then a perfect clear.</source>
        <translation>I 来得早时连打两个 T-spin 消二，然后全消。</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>火烈鸟</translation>
    </message>
    <message>
        <source>A raised T-spin double that stands on one leg.</source>
        <translation>单腿支撑的悬空 T-spin 消二。</translation>
    </message>
    <message>
        <source>IKcco</source>
        <translation>IKcco积</translation>
    </message>
    <message>
        <source>A raised T-spin double for an L before the S, and another in the second bag.</source>
        <translation>L 先于 S 时打出悬空 T-spin 消二，第二包再打一个。</translation>
    </message>
    <message>
        <source>Kvodeth&apos;s Single Double</source>
        <translation>Kvodeth 的 Single Double</translation>
    </message>
    <message>
        <source>An upright T-spin single, and a double in the second bag.</source>
        <translation>竖着打出 T-spin 消一，第二包接消二。</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>海豚</translation>
    </message>
    <message>
        <source>An upright T-spin single, and a second bag with many spins to choose from.</source>
        <translation>竖着打出 T-spin 消一，第二包有多种 T-spin 可选。</translation>
    </message>
    <message>
        <source>Speedboat</source>
        <translation>快艇</translation>
    </message>
    <message>
        <source>A T-spin single on an early J or L, then a triple.</source>
        <translation>J 或 L 来得早时先打 T-spin 消一，再接消三。</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>开局全消（PCO）</translation>
    </message>
    <message>
        <source>A box and a wedge that the second bag turns into a perfect clear, most often with the I in hold.</source>
        <translation>一侧摆方盒，一侧摆楔形，用第二包完成全消；暂存 I 时成功率最高。</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>六巧板（Grace System）</translation>
    </message>
    <message>
        <source>A block of six by four, which leaves a square to fill for a perfect clear.</source>
        <translation>摆出六乘四的长方形，再填满剩下的正方形即可全消。</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Jigsaw</translation>
    </message>
    <message>
        <source>Six pieces with the T in hold, for a perfect clear of four lines.</source>
        <translation>暂存 T 摆六块，争取四行全消。</translation>
    </message>
    <message>
        <source>C-Spin</source>
        <translation>C-Spin</translation>
    </message>
    <message>
        <source>An L and a J form a C over a T-spin triple, and a double follows.</source>
        <translation>L 和 J 拼成 C 形，先打 T-spin 消三，再接消二。</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>蜂蜜炮</translation>
    </message>
    <message>
        <source>A T-spin triple on a flat I, then a double or a perfect clear in the third bag.</source>
        <translation>用平放的 I 打底打出 T-spin 消三，第三包接消二或全消。</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>山岳积2号</translation>
    </message>
    <message>
        <source>A T-spin triple that every first bag allows, and almost always a perfect clear after it.</source>
        <translation>任何第一包都能摆出的 T-spin 消三，之后几乎总能全消。</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>糖浆积（Gamushiro）</translation>
    </message>
    <message>
        <source>A T-spin triple with the L in hold, then a double or a perfect clear.</source>
        <translation>暂存 L 摆出 T-spin 消三，再接消二或全消。</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>迷走炮</translation>
    </message>
    <message>
        <source>A T-spin triple with an S or Z in hold, and a likely perfect clear in the third bag.</source>
        <translation>暂存 S 或 Z 摆出 T-spin 消三，第三包很可能全消。</translation>
    </message>
    <message>
        <source>Mountainous Stacking</source>
        <translation>山岳积</translation>
    </message>
    <message>
        <source>A T-spin triple for an early I and L, with a perfect clear in the third bag.</source>
        <translation>I 和 L 来得早时摆出 T-spin 消三，第三包接全消。</translation>
    </message>
    <message>
        <source>Mountainous Stacking 3</source>
        <translation>山岳积3号</translation>
    </message>
    <message>
        <source>The Mountainous shape with the O in hold.</source>
        <translation>暂存 O 的山岳积。</translation>
    </message>
    <message>
        <source>Pancake</source>
        <translation>松饼积</translation>
    </message>
    <message>
        <source>A T-spin triple from a full first bag, then a double or a perfect clear.</source>
        <translation>第一包七块全部摆下，打出 T-spin 消三后接消二或全消。</translation>
    </message>
    <message>
        <source>Kisaragi</source>
        <translation>如月积</translation>
    </message>
    <message>
        <source>A tall T-spin triple that leaves the wall for the second I.</source>
        <translation>较高的 T-spin 消三，把靠墙一列留给第二个 I。</translation>
    </message>
    <message>
        <source>Satsuki</source>
        <translation>皐月积</translation>
    </message>
    <message>
        <source>Kisaragi&apos;s shape, moved against the wall.</source>
        <translation>把如月积的形状挪到墙边。</translation>
    </message>
    <message>
        <source>PC-Spin</source>
        <translation>PC-Spin</translation>
    </message>
    <message>
        <source>A T-spin triple with the I in hold, and a perfect clear of eight lines.</source>
        <translation>暂存 I 摆出 T-spin 消三，再完成八行全消。</translation>
    </message>
    <message>
        <source>Dot Cannon</source>
        <translation>点炮（Dot Cannon）</translation>
    </message>
    <message>
        <source>A T-spin triple and a perfect clear with few forms to learn.</source>
        <translation>T-spin 消三接全消，要记的摆法很少。</translation>
    </message>
    <message>
        <source>Olive Stacking</source>
        <translation>橄榄积</translation>
    </message>
    <message>
        <source>A T-spin triple like the Stray Cannon, from a full first bag.</source>
        <translation>与迷走炮相似的 T-spin 消三，第一包七块全部摆下。</translation>
    </message>
    <message>
        <source>Kuromitsu Cannon</source>
        <translation>黑蜜炮</translation>
    </message>
    <message>
        <source>A T-spin triple and a perfect clear, from a first bag that fits nine queues in ten.</source>
        <translation>T-spin 消三接全消，约九成的第一包都能摆出。</translation>
    </message>
    <message>
        <source>Bakery TD</source>
        <translation>面包房TD</translation>
    </message>
    <message>
        <source>A C-Spin with the S in hold, and a very likely perfect clear.</source>
        <translation>暂存 S 的 C-Spin，全消成功率很高。</translation>
    </message>
    <message>
        <source>2(LT)</source>
        <translation>2(LT)</translation>
    </message>
    <message>
        <source>A relative of TKI with the J upright beside the O, and a second T-spin double in the same place.</source>
        <translation>TKI 的近亲，J 竖放在 O 旁边，第二个 T-spin 消二打在同一位置。</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>Qt&apos;s SQLite driver is not installed, so there is no history.</source>
        <translation>未安装 Qt 的 SQLite 驱动，因此无法使用历史记录。</translation>
    </message>
    <message>
        <source>A newer version of Luofang wrote this history. It stays as it is, and this version can neither show it nor add to it.</source>
        <translation>这份历史记录由较新版本的落方写入。它将保持原样，当前版本无法显示，也无法添加记录。</translation>
    </message>
    <message>
        <source>It is not a history of games.</source>
        <translation>它不是游戏的历史记录。</translation>
    </message>
    <message>
        <source>SQLite reports: %1</source>
        <translation>SQLite 报告：%1</translation>
    </message>
    <message>
        <source>Another program is holding on to it.</source>
        <translation>正被另一个程序占用。</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>文件是只读的。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>The disk may be full or read-only. SQLite reports: %1</source>
        <translation>磁盘可能已满或为只读。SQLite 报告：%1</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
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
    <name>Figures</name>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾行</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>每秒块数</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>每块按键</translation>
    </message>
    <message>
        <source>Incoming</source>
        <translation>来袭行数</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>每分攻击</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>蓄力</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>无法读取“%1”：%2</translation>
    </message>
    <message>
        <source>it is a folder.</source>
        <translation>这是文件夹。</translation>
    </message>
    <message>
        <source>“%1” is too large: the limit is %2.</source>
        <translation>“%1”太大：上限为 %2。</translation>
    </message>
    <message>
        <source>Cannot save “%1”: %2</source>
        <translation>无法保存“%1”：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The text cannot be read. The file must be saved as UTF-8.</source>
        <translation>无法读取文本。文件必须以 UTF-8 编码保存。</translation>
    </message>
</context>
<context>
    <name>ForeignRecording</name>
    <message>
        <source>It has more than %1 pieces.</source>
        <translation>它的方块超过了 %1 个。</translation>
    </message>
    <message>
        <source>Its stack or its attacks are larger than Luofang can show.</source>
        <translation>它的堆叠高度或攻击量超出了落方能显示的范围。</translation>
    </message>
</context>
<context>
    <name>FumenCommand</name>
    <message>
        <source>Decode a fumen into its pages, or encode pages.</source>
        <translation>把 Fumen 解码为页面，或把页面编码为 Fumen。</translation>
    </message>
    <message>
        <source>encode reads {&quot;pages&quot;: […]} from standard input.</source>
        <translation>encode 从标准输入读取 {&quot;pages&quot;: […]}。</translation>
    </message>
    <message>
        <source>For decode: a fumen, a link, a file, or - for standard input.</source>
        <translation>用于 decode：Fumen、链接、文件，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>The fumen to decode is missing.</source>
        <translation>缺少要解码的 Fumen。</translation>
    </message>
    <message>
        <source>encode takes no text: it reads standard input.</source>
        <translation>encode 不接受文本参数，它读取标准输入。</translation>
    </message>
    <message>
        <source>Unknown action “%1”. Use decode or encode.</source>
        <translation>未知操作“%1”。请使用 decode 或 encode。</translation>
    </message>
    <message>
        <source>The input is larger than %1 MiB.</source>
        <translation>输入超过了 %1 MiB。</translation>
    </message>
</context>
<context>
    <name>FumenGames</name>
    <message>
        <source>A fumen holds a game of up to %L1 pieces, and this one has %L2.</source>
        <translation>Fumen 最多容纳 %L1 个方块的对局，而这一局有 %L2 个。</translation>
    </message>
    <message>
        <source>A fumen is 10 columns wide, and this well has %1.</source>
        <translation>Fumen 的宽度是 10 格，而这个场地宽 %1 格。</translation>
    </message>
    <message>
        <source>A fumen is 23 rows high, and this needs %1.</source>
        <translation>Fumen 最高 23 行，而这里需要 %1 行。</translation>
    </message>
    <message>
        <source>The fumen&apos;s stack is %1 rows high, and this well has %2.</source>
        <translation>Fumen 中的堆叠高 %1 行，而这个场地只有 %2 行。</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a list of at least one page</source>
        <translation>至少含一页的列表</translation>
    </message>
    <message>
        <source>10 of the letters _IJLOSTZX in each row</source>
        <translation>每行 10 个字符，取自 _IJLOSTZX</translation>
    </message>
    <message>
        <source>given</source>
        <translation>明确给出的值</translation>
    </message>
    <message>
        <source>such that, with y, the whole piece lies inside the field</source>
        <translation>能与 y 一起使整个方块位于场地内的值</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>An opener may have at most %1 pages.</source>
        <translation>一个开局定式最多 %1 页。</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>The %1 cannot get to its place.</source>
        <translation>%1 到不了它的位置。</translation>
    </message>
    <message>
        <source>Its pieces cannot be placed so, on an empty board or on an earlier page.</source>
        <translation>无论从空场地还是从前面哪一页，这些方块都摆不成这样。</translation>
    </message>
    <message>
        <source>An opener must begin with at least %1 pieces on an empty board.</source>
        <translation>开局定式必须从空场地开始，且至少摆 %1 块。</translation>
    </message>
    <message>
        <source>No bag deals the pieces that this opener begins with.</source>
        <translation>没有哪一包能发出这个定式开头所需的方块。</translation>
    </message>
</context>
<context>
    <name>FumenReader</name>
    <message>
        <source>The fumen&apos;s comments have more than %L1 characters in all.</source>
        <translation>Fumen 的注释总共超过了 %L1 个字符。</translation>
    </message>
    <message>
        <source>The fumen is longer than %L1 characters.</source>
        <translation>Fumen 超过了 %L1 个字符。</translation>
    </message>
    <message>
        <source>This is no fumen: it lacks a beginning such as “v115@”.</source>
        <translation>这不是 Fumen：缺少“v115@”之类的开头。</translation>
    </message>
    <message>
        <source>Fumen version %1 cannot be read, only 115 and 110.</source>
        <translation>无法读取 %1 版的 Fumen，只支持 115 和 110。</translation>
    </message>
    <message>
        <source>The fumen has more than %L1 pages.</source>
        <translation>Fumen 超过了 %L1 页。</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1, at character %2: %3</source>
        <translation>Fumen 在第 %1 页、第 %2 个字符处损坏：%3</translation>
    </message>
    <message>
        <source>it ends too early. Was all of it copied?</source>
        <translation>内容提前结束。是否复制完整了？</translation>
    </message>
    <message>
        <source>“%1” does not belong in a fumen.</source>
        <translation>Fumen 中不应出现“%1”。</translation>
    </message>
    <message>
        <source>a cell has no valid colour.</source>
        <translation>有一格的颜色无效。</translation>
    </message>
    <message>
        <source>the page&apos;s flags are not valid.</source>
        <translation>该页的标志无效。</translation>
    </message>
    <message>
        <source>the piece lies outside the field.</source>
        <translation>方块位于场地之外。</translation>
    </message>
    <message>
        <source>the comment is not valid text.</source>
        <translation>注释不是有效的文本。</translation>
    </message>
</context>
<context>
    <name>FumenWriter</name>
    <message>
        <source>A fumen holds 1 to %L1 pages, and this would have %L2.</source>
        <translation>Fumen 可容纳 1 到 %L1 页，而这里有 %L2 页。</translation>
    </message>
    <message>
        <source>The fumen would be longer than %L1 characters.</source>
        <translation>生成的 Fumen 会超过 %L1 个字符。</translation>
    </message>
    <message>
        <source>The piece of page %1 lies outside the field.</source>
        <translation>第 %1 页的方块位于场地之外。</translation>
    </message>
    <message>
        <source>The comment of page %1 takes %L2 characters once escaped, and a fumen holds %L3.</source>
        <translation>第 %1 页的注释转义后有 %L2 个字符，而 Fumen 最多容纳 %L3 个。</translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message numerus="yes">
        <source>Clear %n line(s).</source>
        <translation>
            <numerusform>消除 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear four lines at once.</source>
        <translation>一次消除四行。</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>用一次 T-spin 消除 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear every grey row.</source>
        <translation>消除所有灰色的行。</translation>
    </message>
    <message>
        <source>Leave the well empty.</source>
        <translation>把场地清空。</translation>
    </message>
    <message>
        <source>Build the outlined shape.</source>
        <translation>搭出轮廓所示的形状。</translation>
    </message>
    <message>
        <source>Place every piece.</source>
        <translation>放完所有方块。</translation>
    </message>
    <message numerus="yes">
        <source>%1 Place at most %n piece(s).</source>
        <translation>
            <numerusform>%1最多放 %n 块。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Fill whole rows to clear them. The game ends when the stack reaches the top.</source>
        <translation>填满一行即可消除。方块堆到顶端，游戏结束。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>把当前方块留到以后再用，每块限一次。</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Four rows at once. Leave one column open for an I.</source>
        <translation>一次消除四行。空出一列，等 I 块来。</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn a T into a tight slot as its last move. It scores more than a quad for each row.</source>
        <translation>落定前最后一下用旋转，把 T 块转进 T 槽。每行得分比消四还高。</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between them, score half as much again.</source>
        <translation>接连打出消四或 T-spin，中间不夹普通消行，得分多五成。</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Press V after a game to see the moves that cost most, and try them again.</source>
        <translation>一局结束后按 V，看看最吃亏的几步，再试一次。</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>你的对局</translation>
    </message>
    <message>
        <source>Every game is saved as you play. Quit at any time, and continue at the next start.</source>
        <translation>每一局都会边玩边保存。随时可以退出，下次启动接着玩。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2</source>
        <translation>版本 %1，使用 Qt %2</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It needs no network and no account, and your games stay on this computer.</source>
        <translation>以 MIT 许可证发布的自由软件。无需网络，无需账号，你的对局只保存在这台电脑上。</translation>
    </message>
    <message>
        <source>About Luofang</source>
        <translation>关于落方</translation>
    </message>
</context>
<context>
    <name>HintMarker</name>
    <message>
        <source>With a hint, this game will not rank.</source>
        <translation>用了提示，本局不计入排行。</translation>
    </message>
</context>
<context>
    <name>HistoryRescue</name>
    <message numerus="yes">
        <source>%n game(s) could be read, and are in the new history.</source>
        <translation>
            <numerusform>有 %n 局可以读出，已转入新的历史记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>A new history begins.</source>
        <translation>将开始一份新的历史记录。</translation>
    </message>
</context>
<context>
    <name>HostCommand</name>
    <message>
        <source>Run a room for players on other computers.</source>
        <translation>创建一个房间，供其他电脑上的玩家加入。</translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation>正在监听 %1</translation>
    </message>
    <message>
        <source>Where to listen. By default on all addresses, at port %1. Port 0 takes any that is free.</source>
        <translation>监听地址。默认监听所有地址的 %1 端口。端口 0 表示任选一个空闲端口。</translation>
    </message>
    <message>
        <source>The match starts when this many have joined.</source>
        <translation>加入的玩家达到这个人数，比赛就开始。</translation>
    </message>
    <message>
        <source>Levels of the computer for further seats, such as 3,3,7.</source>
        <translation>另外加入的电脑的难度，例如 3,3,7。</translation>
    </message>
    <message>
        <source>Play in two teams.</source>
        <translation>分两队对战。</translation>
    </message>
    <message>
        <source>Rounds to win. By default 1.</source>
        <translation>获胜所需局数。默认为 1。</translation>
    </message>
    <message>
        <source>Decides the pieces. By default it is random.</source>
        <translation>决定方块序列。默认随机。</translation>
    </message>
    <message>
        <source>The room’s name in the list of rooms.</source>
        <translation>房间在列表中显示的名字。</translation>
    </message>
    <message>
        <source>Stay open for further matches, until stopped.</source>
        <translation>比赛结束后继续开着房间，直到被停止。</translation>
    </message>
    <message>
        <source>--computers takes up to %1 levels from 1 to 10, with commas between them, not “%2”.</source>
        <translation>--computers 最多接受 %1 个 1 到 10 的难度，用逗号分隔，不能是“%2”。</translation>
    </message>
</context>
<context>
    <name>ImportCommand</name>
    <message>
        <source>Play a replay of TETR.IO or Jstris again, and check it.</source>
        <translation>重新演算并核对 TETR.IO 或 Jstris 的回放。</translation>
    </message>
    <message>
        <source>A .ttr or .ttrm file, a Jstris code or a file with one, or a folder of them.</source>
        <translation>.ttr 或 .ttrm 文件、Jstris 回放码或含有它的文件，或存放这些文件的文件夹。</translation>
    </message>
    <message>
        <source>List each placement too.</source>
        <translation>同时列出每一块的落点。</translation>
    </message>
    <message>
        <source>Keep the games in the history.</source>
        <translation>把这些对局存入历史记录。</translation>
    </message>
    <message>
        <source>Your name in the files, for --store. By default those in the settings.</source>
        <translation>你在文件中的名字，供 --store 使用。默认取设置中的名字。</translation>
    </message>
    <message>
        <source>File %1 of %2</source>
        <translation>第 %1 个文件，共 %2 个</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>第 %1 局：%2</translation>
    </message>
</context>
<context>
    <name>ImportFields</name>
    <message>
        <source>The game has “%1” set to “%2”, which Luofang does not cover.</source>
        <translation>这局游戏的“%1”设为“%2”，落方不支持。</translation>
    </message>
    <message>
        <source>The replay is damaged: “%1” is missing.</source>
        <translation>回放已损坏：缺少“%1”。</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3 for the game to be played.</source>
        <translation>“%1”必须是 %2 到 %3 之间的数，才能重现这局游戏。</translation>
    </message>
</context>
<context>
    <name>ImportFile</name>
    <message>
        <source>The replay is too large: the limit is %1 MiB.</source>
        <translation>回放太大：上限为 %1 MiB。</translation>
    </message>
    <message>
        <source>This is neither a TETR.IO replay nor a Jstris replay.</source>
        <translation>这既不是 TETR.IO 回放，也不是 Jstris 回放。</translation>
    </message>
</context>
<context>
    <name>ImportedMatch</name>
    <message>
        <source>The game of %1 cannot be played. %2</source>
        <translation>%1 的对局无法演算。%2</translation>
    </message>
    <message>
        <source>The folder is too large to search: the limit is %1 files.</source>
        <translation>文件夹太大，无法搜索：上限为 %1 个文件。</translation>
    </message>
    <message>
        <source>The folder holds no replay of TETR.IO or Jstris.</source>
        <translation>文件夹里没有 TETR.IO 或 Jstris 的回放。</translation>
    </message>
    <message>
        <source>These are %1 replays, and the limit for one import is %2.</source>
        <translation>共有 %1 个回放，而一次最多导入 %2 个。</translation>
    </message>
    <message>
        <source>Luofang fetches nothing. Download the replay or copy its code, and open that.</source>
        <translation>落方不会联网获取内容。请先下载回放或复制回放码，再打开它。</translation>
    </message>
</context>
<context>
    <name>JoinCommand</name>
    <message>
        <source>Play in a room with a bot, or watch.</source>
        <translation>让机器人进房间对战，或者观战。</translation>
    </message>
    <message>
        <source>Stopped before the match’s end.</source>
        <translation>比赛还没结束就停止了。</translation>
    </message>
    <message>
        <source>The room: a name, an IPv4 or IPv6 address, or a wss:// URL.</source>
        <translation>房间地址：主机名、IPv4 或 IPv6 地址，或 wss:// 网址。</translation>
    </message>
    <message>
        <source>The name to go by.</source>
        <translation>在房间里用的名字。</translation>
    </message>
    <message>
        <source>This level of the computer plays, from 1 to 10. By default %1.</source>
        <translation>由这个难度的电脑来玩，1 到 10。默认为 %1。</translation>
    </message>
    <message>
        <source>A program that speaks the Tetris Bot Protocol plays.</source>
        <translation>由支持 Tetris Bot Protocol 的程序来玩。</translation>
    </message>
    <message>
        <source>Its thinking time for each piece, in milliseconds. By default %1.</source>
        <translation>它每块的思考时间，单位为毫秒。默认为 %1。</translation>
    </message>
    <message>
        <source>Take no seat.</source>
        <translation>不入座，只观战。</translation>
    </message>
    <message>
        <source>Leave unless the room has these rules.</source>
        <translation>房间的规则与此不同就离开。</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 和 --%2 不能同时使用。</translation>
    </message>
    <message>
        <source>The room’s rules (“%1”) differ from those of --rules.</source>
        <translation>房间的规则（“%1”）与 --rules 指定的不同。</translation>
    </message>
    <message>
        <source>The room has no free seat: it is full, or its match has begun. --watch needs none.</source>
        <translation>房间没有空位：已经坐满，或比赛已经开始。用 --watch 观战不需要座位。</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>第 %1 行不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>The file must hold one JSON object, in braces.</source>
        <translation>文件内容必须是一个用花括号括起的 JSON 对象。</translation>
    </message>
    <message>
        <source>The field “%1” is unknown. Valid here: %2.</source>
        <translation>未知字段“%1”。此处可用：%2。</translation>
    </message>
    <message>
        <source>The field “%1” must be %2.</source>
        <translation>字段“%1”必须是%2。</translation>
    </message>
    <message>
        <source>This file is from a newer version of Luofang (format %1; this one reads up to %2).</source>
        <translation>此文件来自较新版本的落方（格式 %1；本版最高支持 %2）。</translation>
    </message>
    <message>
        <source>present, and %1</source>
        <translation> %1，且不能省略</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation> true 或 false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation> %1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation> %1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>text of at most %1 characters</source>
        <translation>不超过 %1 个字符的文本</translation>
    </message>
    <message>
        <source>a list of at most %1 texts, each of at most %2 characters</source>
        <translation>至多 %1 条文本的列表，每条不超过 %2 个字符</translation>
    </message>
    <message>
        <source>a list of at most %1 whole numbers from %2 to %3</source>
        <translation>至多 %1 个整数的列表，各在 %2 到 %3 之间</translation>
    </message>
    <message>
        <source>a list of at most %1 numbers from %2 to %3</source>
        <translation>至多 %1 个数的列表，各在 %2 到 %3 之间</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>an object, in braces</source>
        <translation>用花括号括起的对象</translation>
    </message>
    <message>
        <source>a list of at most %1 objects</source>
        <translation>至多 %1 个对象的列表</translation>
    </message>
</context>
<context>
    <name>JsonScanner</name>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 in column %2 must be a straight double quote (&quot;)</source>
        <translation>第 %2 列的%1应为半角直双引号（&quot;）</translation>
    </message>
    <message>
        <source>%1 in column %2 follows the last item, and must go</source>
        <translation>第 %2 列的%1位于最后一项之后，应删去</translation>
    </message>
    <message>
        <source>a value is missing before %1 in column %2</source>
        <translation>第 %2 列的%1之前缺少一个值</translation>
    </message>
    <message>
        <source>%1 in column %2 starts a comment, and JSON allows none</source>
        <translation>第 %2 列的%1是注释的开头，而 JSON 不允许注释</translation>
    </message>
    <message>
        <source>%1 in column %2 is not closed</source>
        <translation>第 %2 列的%1没有闭合</translation>
    </message>
    <message>
        <source>a comma or a colon is missing before %1 in column %2</source>
        <translation>第 %2 列的%1之前缺少逗号或冒号</translation>
    </message>
    <message>
        <source>%1 in column %2 is no number, true, false or null, and text needs double quotes</source>
        <translation>第 %2 列的%1不是数字、true、false 或 null，而文本需要加双引号</translation>
    </message>
    <message>
        <source>%1 in column %2 must be typed in its plain half-width form</source>
        <translation>第 %2 列的%1应改用普通的半角字符</translation>
    </message>
    <message>
        <source>%1 in column %2 does not belong there</source>
        <translation>第 %2 列不应出现%1</translation>
    </message>
</context>
<context>
    <name>JsonStore</name>
    <message>
        <source>%1 is full: the limit is %2.</source>
        <translation>%1 已满：上限为 %2。</translation>
    </message>
</context>
<context>
    <name>JstrisReader</name>
    <message>
        <source>The game has too many actions: the limit is %1.</source>
        <translation>这局游戏的操作太多：上限为 %1。</translation>
    </message>
    <message>
        <source>The replay is damaged: its actions cannot be read.</source>
        <translation>回放已损坏：无法读取其中的操作。</translation>
    </message>
    <message>
        <source>The game has solid rows, wide garbage or changes to its board or pieces, which Luofang does not cover.</source>
        <translation>这局游戏含有实心行、宽洞垃圾行，或改动了场地或方块，落方不支持。</translation>
    </message>
    <message>
        <source>Played again, the game does not last as long as the replay states.</source>
        <translation>重现后，这局游戏的时长与回放记载的不符。</translation>
    </message>
    <message>
        <source>Of Jstris&apos;s modes, Luofang covers only Sprint, Ultra, 20TSD and PC Mode.</source>
        <translation>Jstris 的模式中，落方只支持竞速、限时打分、20TSD 和全消模式。</translation>
    </message>
    <message>
        <source>Played again, the action at %1 ms is not possible.</source>
        <translation>重现时，第 %1 毫秒的操作无法完成。</translation>
    </message>
    <message>
        <source>Played again, the game does not meet the goal of its mode.</source>
        <translation>重现后，这局游戏没有达到其模式的目标。</translation>
    </message>
    <message>
        <source>The Jstris code unpacks to too much text: the limit is %1 characters.</source>
        <translation>Jstris 回放码解压后太长：上限为 %1 个字符。</translation>
    </message>
    <message>
        <source>The Jstris code is damaged or incomplete.</source>
        <translation>Jstris 回放码已损坏或不完整。</translation>
    </message>
</context>
<context>
    <name>KeyLabels</name>
    <message>
        <source>Num %1</source>
        <translation>小键盘 %1</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>左 %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>右 %1</translation>
    </message>
    <message>
        <source>L stick %1</source>
        <translation>左摇杆 %1</translation>
    </message>
    <message>
        <source>R stick %1</source>
        <translation>右摇杆 %1</translation>
    </message>
    <message>
        <source>D-pad %1</source>
        <translation>十字键 %1</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>退格</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not a translation: the name of this catalogue&apos;s language, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>A falling-block game with a coach. With --rules, --mode or --seed, a game starts at once.</source>
        <translation>带教练的方块游戏。给出 --rules、--mode 或 --seed 时直接开局。</translation>
    </message>
    <message>
        <source>Log the board as text after each step.</source>
        <translation>每一步之后以文本形式输出场地。</translation>
    </message>
    <message>
        <source>Unknown language “%1”. Valid: %2.</source>
        <translation>未知语言“%1”。可用：%2。</translation>
    </message>
    <message>
        <source>A replay, a rule file or a fumen to open, or other games&apos; replays to import.</source>
        <translation>要打开的回放、规则文件或 Fumen，或要导入的其他游戏的回放。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Computer %1</source>
        <translation>电脑 %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Side %1: a program that speaks the Tetris Bot Protocol, with its arguments. By default the built-in bot.</source>
        <translation>%1 方：支持 Tetris Bot Protocol 的程序及其参数。默认为内置机器人。</translation>
    </message>
    <message>
        <source>Side %1: this level of the computer, from 1 to 10.</source>
        <translation>%1 方：这一难度的电脑（1 到 10）。</translation>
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
        <source>Game %1 of %2: %3. %4</source>
        <translation>第 %1 局，共 %2 局：%3。%4</translation>
    </message>
    <message>
        <source>Play two to eight bots against each other.</source>
        <translation>让二到八个机器人互相对战。</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 和 --%2 不能同时使用。</translation>
    </message>
    <message>
        <source>--levels takes 2 to %1 levels from 1 to 10, with commas between them, not “%2”.</source>
        <translation>--levels 需要 2 到 %1 个用逗号隔开的难度（1 到 10），而不是“%2”。</translation>
    </message>
    <message>
        <source>In place of those: 2 to 8 levels of the computer, such as 1,1,2,9.</source>
        <translation>代替以上选项：2 到 8 个电脑的难度，例如 1,1,2,9。</translation>
    </message>
    <message>
        <source>A game is drawn once all who are left have placed this many. By default %1.</source>
        <translation>场上各方都放满这么多块即为平局。默认为 %1。</translation>
    </message>
    <message>
        <source>%1, drawn %2</source>
        <translation>%1，平局 %2</translation>
    </message>
</context>
<context>
    <name>MoveMarks</name>
    <message>
        <source>The slot</source>
        <translation>T 槽</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>深沟</translation>
    </message>
    <message>
        <source>The hole</source>
        <translation>被埋的洞</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>被盖住</translation>
    </message>
    <message>
        <source>Better place</source>
        <translation>更好的落点</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>实际落点</translation>
    </message>
    <message>
        <source>Next pieces</source>
        <translation>后续方块</translation>
    </message>
    <message>
        <source>What it leads to</source>
        <translation>最终收获</translation>
    </message>
    <message>
        <source>Book move</source>
        <translation>定式放法</translation>
    </message>
</context>
<context>
    <name>MoveScript</name>
    <message>
        <source>“%1” needs a whole number of milliseconds from 0 to %2.</source>
        <translation>“%1”需要 0 到 %2 之间的整数毫秒。</translation>
    </message>
    <message>
        <source>Unknown move “%1”. Valid: %2, each also with + or - before it, and wait:MS.</source>
        <translation>未知操作“%1”。可用：%2（前面可加 + 或 -），以及 wait:MS。</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Rules of your own.</source>
        <translation>你自己的规则。</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>软降</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>逆时针旋转</translation>
    </message>
    <message>
        <source>Turn 180°</source>
        <translation>旋转 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>消一</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>消二</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>消三</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>Mini T-spin</translation>
    </message>
    <message>
        <source>Mini T-spin single</source>
        <translation>Mini T-spin 消一</translation>
    </message>
    <message>
        <source>Mini T-spin double</source>
        <translation>Mini T-spin 消二</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin 消一</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin 消二</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin 消三</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>%1-spin single</source>
        <translation>%1-spin 消一</translation>
    </message>
    <message>
        <source>%1-spin double</source>
        <translation>%1-spin 消二</translation>
    </message>
    <message>
        <source>%1-spin triple</source>
        <translation>%1-spin 消三</translation>
    </message>
    <message>
        <source>%1-spin quad</source>
        <translation>%1-spin 消四</translation>
    </message>
    <message>
        <source>Herd Boy</source>
        <translation>牧童</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>书生</translation>
    </message>
    <message>
        <source>Woodcutter</source>
        <translation>樵夫</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>渔翁</translation>
    </message>
    <message>
        <source>Lute Player</source>
        <translation>琴师</translation>
    </message>
    <message>
        <source>Swordsman</source>
        <translation>剑客</translation>
    </message>
    <message>
        <source>Hermit</source>
        <translation>隐士</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>国手</translation>
    </message>
    <message>
        <source>Old Master</source>
        <translation>宗师</translation>
    </message>
    <message>
        <source>Immortal</source>
        <translation>仙人</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>换一包</translation>
    </message>
</context>
<context>
    <name>OpenerFile</name>
    <message>
        <source>A picture must add 1 to %1 pieces.</source>
        <translation>每张图必须添加 1 到 %1 个方块。</translation>
    </message>
    <message>
        <source>An opener needs an id, a name and a picture.</source>
        <translation>开局定式需要 id、名称和至少一张图。</translation>
    </message>
    <message>
        <source>Opener “%1”, picture %2: %3</source>
        <translation>开局定式“%1”的第 %2 张图：%3</translation>
    </message>
    <message>
        <source>A picture must be %1 cells wide and at most %2 high.</source>
        <translation>图必须宽 %1 格，最高 %2 格。</translation>
    </message>
    <message>
        <source>“%1” is not a piece letter, X or _.</source>
        <translation>“%1”不是方块字母、X 或 _。</translation>
    </message>
    <message>
        <source>The cells marked “%1” are not whole pieces.</source>
        <translation>标为“%1”的格子不是完整的方块。</translation>
    </message>
    <message>
        <source>A piece in small letters must complete a row.</source>
        <translation>用小写字母表示的方块必须填满一行。</translation>
    </message>
    <message>
        <source>Pictures side by side must have the same number of rows.</source>
        <translation>并排的图必须行数相同。</translation>
    </message>
    <message>
        <source>No earlier picture leaves the cells marked X.</source>
        <translation>前面没有哪张图会留下标为 X 的格子。</translation>
    </message>
</context>
<context>
    <name>OpenerWords</name>
    <message>
        <source>The %1 has no place there. Keep it in hold, and place the %2.</source>
        <translation>%1 不该放在那里。先把它暂存，放 %2。</translation>
    </message>
    <message>
        <source>The %1 must turn into its slot with its last move.</source>
        <translation>%1 的最后一个动作必须是旋入槽中。</translation>
    </message>
    <message>
        <source>Too early: the rows that the %1 should clear are not full yet.</source>
        <translation>太早了：%1 要消的行还没填满。</translation>
    </message>
    <message>
        <source>The right place, but too early: the %1 shuts out the %2.</source>
        <translation>位置对，但太早了：%1 挡住了 %2。</translation>
    </message>
    <message>
        <source>With the %1 there, the pieces in sight no longer fit.</source>
        <translation>%1 放在那里，看得见的方块就摆不下了。</translation>
    </message>
    <message>
        <source>The %1 spoils the spin.</source>
        <translation>%1 妨碍了旋入。</translation>
    </message>
    <message>
        <source>With the %1 there, the perfect clear is lost.</source>
        <translation>%1 放在那里，就无法全消了。</translation>
    </message>
    <message>
        <source>The %1 belongs elsewhere.</source>
        <translation>%1 应该放在别处。</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>It clears no lines by itself.</source>
        <translation>它本身不消行。</translation>
    </message>
    <message numerus="yes">
        <source>Sends %n row(s): %1.</source>
        <translation>
            <numerusform>送出 %n 行：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have not tried it yet.</source>
        <translation>你还没练过。</translation>
    </message>
    <message numerus="yes">
        <source>Built on %1 of %n bag(s).</source>
        <translation>
            <numerusform>练了 %n 次，摆成 %1 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Built on %1 of %n bag(s), lately at %2 pieces a second (best %3).</source>
        <translation>
            <numerusform>练了 %n 次，摆成 %1 次，近来每秒 %2 块（最快 %3）。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpenersCommand</name>
    <message>
        <source>List the openers of the book.</source>
        <translation>列出定式库中的开局定式。</translation>
    </message>
    <message>
        <source>Only those that can be built from these pieces, such as ILOSZJT. Hold is allowed and starts empty.</source>
        <translation>只列出能用这些方块摆出的定式，例如 ILOSZJT。可以暂存，暂存区起初为空。</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>An opener&apos;s fumen may have at most %1 characters.</source>
        <translation>开局定式的 Fumen 最多 %1 个字符。</translation>
    </message>
    <message>
        <source>a text that begins with “own-”</source>
        <translation>以“own-”开头的文本</translation>
    </message>
    <message>
        <source>Your own opener</source>
        <translation>自选定式</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>The queue has more than %1 pieces.</source>
        <translation>序列超过了 %1 块。</translation>
    </message>
    <message>
        <source>The pattern stands for %1 queues, and at most %2 are allowed.</source>
        <translation>这个通配式代表 %1 种序列，而上限是 %2 种。</translation>
    </message>
    <message>
        <source>about %1e%2</source>
        <translation>约 %1e%2</translation>
    </message>
    <message>
        <source>“[%1]” names the %2 twice.</source>
        <translation>“[%1]”里写了两次 %2。</translation>
    </message>
    <message>
        <source>“%1” lacks its closing ].</source>
        <translation>“%1”缺少结尾的 ]。</translation>
    </message>
    <message>
        <source>“%1” leaves no piece to choose.</source>
        <translation>“%1”没有留下可选的方块。</translation>
    </message>
    <message>
        <source>“%1” is out of place. Patterns look like *p4, [TIJ]! or [^TI].</source>
        <translation>“%1”不该出现在这里。通配式的写法如 *p4、[TIJ]! 或 [^TI]。</translation>
    </message>
    <message>
        <source>In “%1”, p takes a number from 1 to %2.</source>
        <translation>在“%1”中，p 后面应是 1 到 %2 的数字。</translation>
    </message>
</context>
<context>
    <name>PcCommand</name>
    <message>
        <source>Searching %1-line clears: %L2 positions, about %3% done.</source>
        <translation>正在搜索 %1 行全消：已搜索 %L2 个局面，约完成 %3%。</translation>
    </message>
    <message>
        <source>The board&apos;s first line asks for %1 lines, and the search takes 1 to %2.</source>
        <translation>场地文本的第一行要求消除 %1 行，而搜索只支持 1 到 %2 行。</translation>
    </message>
    <message>
        <source>Find a perfect clear.</source>
        <translation>寻找全消解法。</translation>
    </message>
    <message>
        <source>The most lines to clear, from 1 to %1 (default: 4).</source>
        <translation>最多消除的行数，1 到 %1（默认：4）。</translation>
    </message>
    <message>
        <source>The pieces, such as TSZ, or a pattern, such as T,*p4. Hold is allowed and starts empty.</source>
        <translation>方块序列（如 TSZ）或通配式（如 T,*p4）。可以暂存，起初暂存为空。</translation>
    </message>
    <message>
        <source>List every solution, for one queue.</source>
        <translation>列出一个序列的所有解。</translation>
    </message>
    <message>
        <source>--all takes one queue, and not a pattern.</source>
        <translation>--all 只接受一个序列，不接受通配式。</translation>
    </message>
    <message>
        <source>Tried %L1 of %L2 queues; %L3 solved.</source>
        <translation>%L2 种序列已试 %L1 种，%L3 种有解。</translation>
    </message>
</context>
<context>
    <name>PerftCommand</name>
    <message>
        <source>Counted %L1 so far, about %2% done.</source>
        <translation>已统计 %L1 种，约完成 %2%。</translation>
    </message>
    <message>
        <source>Count the ways to place a queue of pieces.</source>
        <translation>统计一个方块序列有多少种放法。</translation>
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
    <name>PlayCommand</name>
    <message>
        <source>Play a list of moves and print the state after them.</source>
        <translation>执行一串操作，并输出之后的状态。</translation>
    </message>
    <message>
        <source>Save the game as a replay.</source>
        <translation>把这一局保存为回放。</translation>
    </message>
    <message>
        <source>left right down cw ccw flip hold hard, +left to press, -left to release, wait:MS</source>
        <translation>left right down cw ccw flip hold hard，+left 为按下，-left 为松开，wait:MS 为等待</translation>
    </message>
    <message>
        <source>Pieces to deal first, such as TSZ, or a pattern that the seed draws from.</source>
        <translation>最先发出的方块（如 TSZ），或由种子从中抽取的通配式。</translation>
    </message>
</context>
<context>
    <name>PlayFigures</name>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分段差距</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>多余操作</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Against your best</source>
        <translation>与最佳相比</translation>
    </message>
    <message>
        <source>To level</source>
        <translation>至等级</translation>
    </message>
</context>
<context>
    <name>PracticeFiles</name>
    <message>
        <source>inside the well</source>
        <translation>在场地之内</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Unknown rule set “%1”. Valid: %2, or the path of a rule file.</source>
        <translation>未知规则“%1”。可用：%2，或规则文件的路径。</translation>
    </message>
    <message>
        <source>Unknown mode “%1”. Valid: %2.</source>
        <translation>未知模式“%1”。可用：%2。</translation>
    </message>
</context>
<context>
    <name>ProfileTexts</name>
    <message>
        <source>Accuracy</source>
        <translation>准确度</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>极简操作</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>每块攻击</translation>
    </message>
    <message>
        <source>Downstacking</source>
        <translation>挖掘效率</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>How close the moves came to the best ones, out of 100.</source>
        <translation>每一步与最佳放法的接近程度，满分 100。</translation>
    </message>
    <message>
        <source>The share of pieces placed with the fewest keys.</source>
        <translation>以最少按键放下的方块所占比例。</translation>
    </message>
    <message>
        <source>Rows of attack for each piece, before cancelling.</source>
        <translation>平均每块的攻击行数，按抵消前计。</translation>
    </message>
    <message>
        <source>Rows of attack in a minute, before cancelling.</source>
        <translation>平均每分钟的攻击行数，按抵消前计。</translation>
    </message>
    <message>
        <source>Garbage rows cleared for each piece placed over garbage.</source>
        <translation>场上有垃圾行时，平均每块消除的垃圾行数。</translation>
    </message>
    <message>
        <source>The share of rounds won.</source>
        <translation>获胜局数所占比例。</translation>
    </message>
    <message>
        <source>Finesse is counted in games played here, not in imported ones.</source>
        <translation>极简操作只统计在这里玩的对局，不含导入的对局。</translation>
    </message>
    <message>
        <source>None of these games had garbage. Play Versus or Dig.</source>
        <translation>这些对局都没有垃圾行。试试对战或挖掘吧。</translation>
    </message>
    <message>
        <source>None of these games was won or lost. Play Versus.</source>
        <translation>这些对局都不计胜负。试试对战吧。</translation>
    </message>
    <message>
        <source>The chart begins with the first reviewed game.</source>
        <translation>第一局复盘完成后即可看到图表。</translation>
    </message>
    <message>
        <source>Too few games for a trend</source>
        <translation>对局太少，还看不出趋势</translation>
    </message>
    <message>
        <source>No trend</source>
        <translation>无明显变化</translation>
    </message>
    <message>
        <source>No clear trend: %1 → %2</source>
        <translation>无明显变化：%1 → %2</translation>
    </message>
    <message>
        <source>Rarer than before: %1 → %2</source>
        <translation>比以前少：%1 → %2</translation>
    </message>
    <message>
        <source>More often than before: %1 → %2</source>
        <translation>比以前多：%1 → %2</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>每分攻击</translation>
    </message>
</context>
<context>
    <name>RecordColumns</name>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>每秒块数</translation>
    </message>
</context>
<context>
    <name>RecordTexts</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>%1 (custom)</source>
        <translation>%1（自定义）</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>落败</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>触顶</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>%1, hints</source>
        <translation>%1，用过提示</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>中途离开</translation>
    </message>
</context>
<context>
    <name>ReplayArgument</name>
    <message>
        <source>This replay has only one player.</source>
        <translation>这个回放只有一名玩家。</translation>
    </message>
    <message>
        <source>A replay (.lfr), or one that “import” reads.</source>
        <translation>回放文件（.lfr），或“import”能读取的回放。</translation>
    </message>
    <message>
        <source>Which round of an imported match, from 0.</source>
        <translation>导入的比赛中的哪一局，从 0 算起。</translation>
    </message>
    <message>
        <source>Which board of a match, from 0.</source>
        <translation>对战中的哪一方，从 0 算起。</translation>
    </message>
</context>
<context>
    <name>ReplayCommand</name>
    <message>
        <source>Check a replay and print the state at its end.</source>
        <translation>校验回放，并输出结束时的状态。</translation>
    </message>
    <message>
        <source>Print the state at this time instead.</source>
        <translation>改为输出这一时刻的状态。</translation>
    </message>
</context>
<context>
    <name>ReplayExport</name>
    <message>
        <source>Export replay</source>
        <translation>导出回放</translation>
    </message>
    <message>
        <source>Luofang replays (*.lfr)</source>
        <translation>落方回放 (*.lfr)</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>The replay is damaged: its content does not follow the format.</source>
        <translation>回放已损坏：内容不符合格式。</translation>
    </message>
    <message>
        <source>The replay claims more than %1 hours of play.</source>
        <translation>回放记载的时长超过了 %1 小时。</translation>
    </message>
    <message>
        <source>The replay has more than %1 inputs.</source>
        <translation>回放中的操作超过了 %1 次。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>This is not a Luofang replay.</source>
        <translation>这不是落方的回放。</translation>
    </message>
    <message>
        <source>This replay is from a newer version of Luofang (format %1; this one reads up to %2).</source>
        <translation>此回放来自较新版本的落方（格式 %1；本版最高支持 %2）。</translation>
    </message>
    <message>
        <source>The replay is cut short: the end of the file is missing.</source>
        <translation>回放不完整：文件结尾缺失。</translation>
    </message>
    <message>
        <source>The replay was altered or damaged: its checksum is wrong.</source>
        <translation>回放被改动或已损坏：校验和不符。</translation>
    </message>
    <message>
        <source>The replay does not play out to its checksum.</source>
        <translation>回放的播放结果与校验和不符。</translation>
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
    <name>ReviewFileTexts</name>
    <message>
        <source>It is not a file of reviews.</source>
        <translation>这不是复盘文件。</translation>
    </message>
    <message>
        <source>A newer version of Luofang wrote these reviews. They stay as they are.</source>
        <translation>这些复盘由较新版本的落方写入，将保持原样。</translation>
    </message>
    <message>
        <source>Your games will be reviewed again.</source>
        <translation>你的对局将重新复盘。</translation>
    </message>
</context>
<context>
    <name>RoomReport</name>
    <message>
        <source>The room’s password. LUOFANG_PASSWORD serves too, and other users of this computer cannot read that.</source>
        <translation>房间的密码。也可以用 LUOFANG_PASSWORD，这样本机的其他用户就看不到。</translation>
    </message>
    <message>
        <source>Save each round as a replay in this folder.</source>
        <translation>把每一局的回放存到这个文件夹。</translation>
    </message>
    <message>
        <source>--%1 takes at most %2 characters.</source>
        <translation>--%1 最多 %2 个字符。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>无法创建文件夹“%1”。</translation>
    </message>
    <message>
        <source>Round %1 was broken off.</source>
        <translation>第 %1 局中断。</translation>
    </message>
    <message>
        <source>Round %1 is drawn.</source>
        <translation>第 %1 局打平。</translation>
    </message>
    <message>
        <source>Round %1 goes to %2.</source>
        <translation>第 %1 局 %2 获胜。</translation>
    </message>
</context>
<context>
    <name>RoomResult</name>
    <message>
        <source>The round was broken off</source>
        <translation>这一局中断了</translation>
    </message>
</context>
<context>
    <name>RoomTexts</name>
    <message>
        <source>Red team</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>先胜 %1 局</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>两队对抗</translation>
    </message>
    <message>
        <source>Free for all</source>
        <translation>各自为战</translation>
    </message>
    <message>
        <source>broken off</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>平</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>%1 胜</translation>
    </message>
    <message>
        <source>won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>The connection has dropped. Play on: nothing is lost if it is back within 30 seconds.</source>
        <translation>连接断了。接着玩：30 秒内连上，这一局就不受影响。</translation>
    </message>
    <message>
        <source>The connection has dropped. Trying again…</source>
        <translation>连接断了，正在重连…</translation>
    </message>
    <message>
        <source>A round is in play.</source>
        <translation>对局进行中。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between names</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Waiting for the connection of %1.</source>
        <translation>等待 %1 重连。</translation>
    </message>
    <message>
        <source>A match needs two players. The host can also seat a computer.</source>
        <translation>至少两人才能开赛。房主也可以添加电脑。</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>每队至少要有一人。</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>还没准备：%1</translation>
    </message>
    <message>
        <source>The others are ready.</source>
        <translation>其他人都准备好了。</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>等待更多玩家加入。</translation>
    </message>
    <message>
        <source>Everyone is ready.</source>
        <translation>大家都准备好了。</translation>
    </message>
</context>
<context>
    <name>RoomWords</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 came in.</source>
        <translation>%1 进入了房间。</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 掉线了。</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 回来了。</translation>
    </message>
    <message>
        <source>Not sent, as it came too fast: %1</source>
        <translation>发言太快，没有发出：%1</translation>
    </message>
    <message>
        <source>The host removed %1.</source>
        <translation>房主把 %1 请出了房间。</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>%1 离开了。</translation>
    </message>
    <message>
        <source>%1 is out of the room: %2.</source>
        <translation>%1 已被移出房间：%2。</translation>
    </message>
    <message>
        <source>the connection stayed down for over 30 seconds</source>
        <translation>掉线超过 30 秒</translation>
    </message>
    <message>
        <source>a message did not follow the protocol</source>
        <translation>有消息不符合协议</translation>
    </message>
    <message>
        <source>too much was sent</source>
        <translation>发送的数据过多</translation>
    </message>
    <message>
        <source>the game played out differently on the host (checksum)</source>
        <translation>对局在房主那边重演的结果不同（校验和不符）</translation>
    </message>
    <message>
        <source>an input was not a player’s to make</source>
        <translation>发来了玩家无权做的操作</translation>
    </message>
    <message>
        <source>the game’s clock ran ahead of the host’s</source>
        <translation>游戏时钟比房主的快</translation>
    </message>
    <message>
        <source>the game’s clock fell far behind the host’s</source>
        <translation>游戏时钟远远落后于房主</translation>
    </message>
    <message>
        <source>an attack was never taken in</source>
        <translation>一直没有接收攻击</translation>
    </message>
    <message>
        <source>there were more keys than anyone can press</source>
        <translation>按键多得超出常理</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>房主关闭了房间。</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>房主把你请出了房间。</translation>
    </message>
    <message>
        <source>The host has another version of Luofang. Both need the same.</source>
        <translation>房主的落方版本不同。双方要用同一版本。</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>密码不对。</translation>
    </message>
    <message>
        <source>Too many wrong passwords. Try again in a minute.</source>
        <translation>密码错误次数太多，请一分钟后再试。</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>房间已满。</translation>
    </message>
    <message>
        <source>You are out of the room: %1.</source>
        <translation>你已被移出房间：%1。</translation>
    </message>
    <message>
        <source>This room has a password. Ask its host for it.</source>
        <translation>这个房间有密码，请向房主索取。</translation>
    </message>
    <message>
        <source>The host has a newer version of Luofang (protocol %1, rules revision %2; yours are %3 and %4). Update yours.</source>
        <translation>房主的落方版本较新（协议 %1，规则修订 %2；你的是 %3 和 %4）。请升级。</translation>
    </message>
    <message>
        <source>The host has an older version of Luofang (protocol %1, rules revision %2; yours are %3 and %4). Ask them to update.</source>
        <translation>房主的落方版本较旧（协议 %1，规则修订 %2；你的是 %3 和 %4）。请让对方升级。</translation>
    </message>
    <message>
        <source>The room has rules that this version of Luofang cannot play. %1</source>
        <translation>这个版本的落方不支持房间的规则。%1</translation>
    </message>
    <message>
        <source>The board of %1 plays out differently here than on the host (checksum). Check that both have the same version of Luofang.</source>
        <translation>%1 的局面在这里与房主那边不同（校验和不符）。请确认双方的落方版本相同。</translation>
    </message>
    <message>
        <source>The host has not answered for over 30 seconds. Its room has ended, or the network is down.</source>
        <translation>房主超过 30 秒没有响应。房间可能已经关闭，或者网络断了。</translation>
    </message>
    <message>
        <source>The host sent a message that does not follow the protocol.</source>
        <translation>房主发来的消息不符合协议。</translation>
    </message>
    <message>
        <source>No room is open at %1. Check the port, and that the host has opened the room.</source>
        <translation>%1 上没有房间。请检查端口，并确认房主已经创建了房间。</translation>
    </message>
    <message>
        <source>The name in %1 is not known. Check its spelling, or use the host’s numeric address.</source>
        <translation>找不到 %1 中的主机名。请检查拼写，或改用房主的数字地址。</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made: %2. Check the name, and the host’s certificate.</source>
        <translation>无法与 %1 建立安全连接：%2。请检查主机名和房主的证书。</translation>
    </message>
    <message>
        <source>Something answers at %1, but not as a Luofang room does. Check the port, and whether the address should begin with wss://.</source>
        <translation>%1 有响应，但不是落方的房间。请检查端口，以及地址是否应以 wss:// 开头。</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that you are on the same network or VPN, and that the host’s firewall lets that TCP port through.</source>
        <translation>%1 没有响应。请检查地址，确认双方在同一网络或 VPN 中，并且房主的防火墙放行了这个 TCP 端口。</translation>
    </message>
    <message>
        <source>Port %1 is in use, perhaps by another room. Close that, or choose another port.</source>
        <translation>端口 %1 已被占用，也许是另一个房间。请关掉它，或换一个端口。</translation>
    </message>
    <message>
        <source>%1 is not one of this computer’s addresses.</source>
        <translation>%1 不是这台电脑的地址。</translation>
    </message>
    <message>
        <source>The room cannot listen on port %1: %2.</source>
        <translation>房间无法监听端口 %1：%2。</translation>
    </message>
    <message>
        <source>Rooms cannot be heard on UDP port %1: %2. You can still type an address.</source>
        <translation>无法在 UDP 端口 %1 上查找房间：%2。你仍然可以输入地址。</translation>
    </message>
    <message>
        <source>Network play needs Luofang’s module “luofang-sockets” and Qt WebSockets, and one of them is missing. Install Luofang again.</source>
        <translation>联机需要落方的“luofang-sockets”模块和 Qt WebSockets，现在缺了其中之一。请重新安装落方。</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>LUOFANG_NETWORK=loopback is set, so nothing may leave this computer.</source>
        <translation>已设置 LUOFANG_NETWORK=loopback，不能与本机以外通信。</translation>
    </message>
</context>
<context>
    <name>RoundResult</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1 被判负。%2</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
</context>
<context>
    <name>RuleFields</name>
    <message>
        <source>given</source>
        <translation>明确给出的值</translation>
    </message>
    <message>
        <source>from “lowest” (%1) to “highestStart” (%2)</source>
        <translation>“lowest”（%1）到“highestStart”（%2）之间的数</translation>
    </message>
    <message>
        <source>at least “highestStart” (%1)</source>
        <translation>不小于“highestStart”（%1）的数</translation>
    </message>
    <message>
        <source>five numbers, for 0 to 4 lines</source>
        <translation>五个数，对应消 0 到 4 行</translation>
    </message>
    <message>
        <source>one or more steps, in rising order of level</source>
        <translation>按等级递增排列的一档或多档</translation>
    </message>
    <message>
        <source>at least %1, where these pieces appear</source>
        <translation>不小于 %1 的数，方块才有位置出现</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>This is not a rule file, or is one from a newer version of Luofang.</source>
        <translation>这不是规则文件，或者来自较新版本的落方。</translation>
    </message>
    <message>
        <source>This is JSON, but not a rule file.</source>
        <translation>这是 JSON，但不是规则文件。</translation>
    </message>
    <message>
        <source>This is not a rule file, or a name in it is misspelt. %1</source>
        <translation>这不是规则文件，或者其中有名称拼写错误。%1</translation>
    </message>
</context>
<context>
    <name>SchoolFigures</name>
    <message>
        <source>Longest drought</source>
        <translation>最长缺 I</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>消四率</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>缺 I</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>烧行</translation>
    </message>
    <message>
        <source>Closing roll</source>
        <translation>终章</translation>
    </message>
    <message>
        <source>Grade %1 at</source>
        <translation>升 %1 需</translation>
    </message>
</context>
<context>
    <name>SchoolPanel</name>
    <message>
        <source>Auto-shift</source>
        <translation>DAS 蓄力</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>分段</translation>
    </message>
</context>
<context>
    <name>ScoresCommand</name>
    <message>
        <source>List the stored games, newest first.</source>
        <translation>列出已保存的对局，最新的在前。</translation>
    </message>
    <message>
        <source>Print CSV for a spreadsheet instead of JSON.</source>
        <translation>输出供电子表格使用的 CSV，而不是 JSON。</translation>
    </message>
</context>
<context>
    <name>SealCalendar</name>
    <message>
        <source>Days played</source>
        <translation>玩过的日子</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
</context>
<context>
    <name>SettingsTabs</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>If tapped</source>
        <translation>提前按过时</translation>
    </message>
    <message>
        <source>If tapped or held</source>
        <translation>提前按过或按住时</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>悠闲</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>敏捷</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>How the keys feel. Rules that count in frames keep their own handling.</source>
        <translation>按键的手感。按帧计时的规则沿用自己的手感。</translation>
    </message>
    <message>
        <source>Shift delay (DAS)</source>
        <translation>移动延迟（DAS）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>按住左或右多久之后，方块开始连续移动。</translation>
    </message>
    <message>
        <source>Shift repeat (ARR)</source>
        <translation>移动间隔（ARR）</translation>
    </message>
    <message>
        <source>The time for each cell of a slide. Instant goes straight to the wall.</source>
        <translation>连续移动时每格所用的时间。“瞬间”会直接移到墙边。</translation>
    </message>
    <message>
        <source>Soft-drop factor</source>
        <translation>软降倍率</translation>
    </message>
    <message>
        <source>How many times as fast the piece falls while you hold soft drop.</source>
        <translation>按住软降时，方块以几倍的速度下落。</translation>
    </message>
    <message>
        <source>DAS cut</source>
        <translation>DAS 打断</translation>
    </message>
    <message>
        <source>A slide rests this long after a turn or a new piece, so that it does not overshoot.</source>
        <translation>旋转或出新块之后，连续移动暂停这么久，以免移过头。</translation>
    </message>
    <message>
        <source>Drop guard</source>
        <translation>防误硬降</translation>
    </message>
    <message>
        <source>Hard drop is ignored this long after a piece locks by itself, so that a late press spares the next piece.</source>
        <translation>方块自行锁定后的这段时间内忽略硬降，按晚了也不会误放下一块。</translation>
    </message>
    <message>
        <source>Initial turn</source>
        <translation>提前旋转</translation>
    </message>
    <message>
        <source>A turn asked for before a piece appears is made as it enters.</source>
        <translation>方块出现前按下的旋转，在它入场时生效。</translation>
    </message>
    <message>
        <source>Initial hold</source>
        <translation>提前暂存</translation>
    </message>
    <message>
        <source>A hold asked for before a piece appears is made as it enters.</source>
        <translation>方块出现前按下的暂存，在它入场时生效。</translation>
    </message>
    <message>
        <source>Click the well, or reach it with Tab, and try your keys. Tab leaves it.</source>
        <translation>点击场地即可试玩，也可用 Tab 键进出。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>预览数量</translation>
    </message>
    <message>
        <source>Show where the piece will land</source>
        <translation>显示阴影（方块的落点）</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>显示网格</translation>
    </message>
    <message>
        <source>Lay the well on its side</source>
        <translation>横放场地</translation>
    </message>
    <message>
        <source>Show the key legend</source>
        <translation>显示按键提示</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>无障碍</translation>
    </message>
    <message>
        <source>Mark each piece with its own pattern</source>
        <translation>为每种方块加上不同花纹</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Sample of the look</source>
        <translation>外观示例</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Mute everything</source>
        <translation>全部静音</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Play music during games</source>
        <translation>游戏时播放音乐</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>Fine points</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>The music plays while this tab is open, so that you can set its volume.</source>
        <translation>停留在本页时会播放音乐，方便调节音量。</translation>
    </message>
    <message>
        <source>The language changes at once, even in the middle of a game.</source>
        <translation>语言立即切换，游戏进行中也可以。</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>杂乱度</translation>
    </message>
    <message>
        <source>Imported games</source>
        <translation>导入的对局</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>How often the hole moves from one row to the next. Only games at 100% rank.</source>
        <translation>相邻两行垃圾的洞错开的概率。只有设为 100% 的对局计入排行。</translation>
    </message>
    <message>
        <source>What you are called in TETR.IO, with commas between several. Your board comes first, and only your mistakes become drills.</source>
        <translation>你在 TETR.IO 中的名字，多个名字用逗号隔开。你的场地排在最前，也只有你的失误会收进错题本。</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>昼</translation>
    </message>
    <message>
        <source>Day or night, as the system</source>
        <translation>昼夜跟随系统</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>山水</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Green screen</source>
        <translation>绿幕</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Size of the well</source>
        <translation>场地大小</translation>
    </message>
    <message>
        <source>Strength of effects</source>
        <translation>特效强度</translation>
    </message>
    <message>
        <source>Strength of the ghost</source>
        <translation>阴影浓度</translation>
    </message>
    <message>
        <source>Figures in solo play</source>
        <translation>单人游戏中显示的数据</translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>个人最佳</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>每秒块数</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>每块按键</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>多余操作</translation>
    </message>
    <message>
        <source>Those of Retro and Master</source>
        <translation>怀旧与大师规则的数据</translation>
    </message>
    <message>
        <source>Such as drought and section times</source>
        <translation>如缺 I 块数和分段用时</translation>
    </message>
</context>
<context>
    <name>SetupOptions</name>
    <message>
        <source>%1, or a rule file.</source>
        <translation>%1，或规则文件。</translation>
    </message>
    <message>
        <source>The same seed deals the same pieces.</source>
        <translation>种子相同，方块序列就相同。</translation>
    </message>
    <message>
        <source>The level to start at.</source>
        <translation>起始等级。</translation>
    </message>
    <message>
        <source>This mode has a fixed speed, so --speed does not apply.</source>
        <translation>此模式不能调整等级，因此不能使用 --speed。</translation>
    </message>
</context>
<context>
    <name>Skin</name>
    <message>
        <source>“%1” holds no skin: it has no tiles.png, background.png, sounds or music.</source>
        <translation>“%1”不是皮肤：其中没有 tiles.png、background.png、sounds 或 music。</translation>
    </message>
    <message>
        <source>“%1” is %2 by %3 pixels. A tile sheet is a row of nine squares, such as 270 by 30.</source>
        <translation>“%1”的尺寸是 %2×%3 像素。方块贴图应是排成一行的九个正方形，例如 270×30。</translation>
    </message>
    <message>
        <source>“%1” is too large: a picture may have up to %2 pixels each way.</source>
        <translation>“%1”太大：图片的宽和高都不能超过 %2 像素。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture: %2</source>
        <translation>无法将“%1”作为图片读取：%2</translation>
    </message>
    <message>
        <source>The skin’s folder “%1” cannot be read.</source>
        <translation>无法读取皮肤文件夹“%1”。</translation>
    </message>
</context>
<context>
    <name>SoloCommand</name>
    <message>
        <source>Piece %1 of %2: lines %3, attack %4</source>
        <translation>第 %1 块，共 %2 块：行数 %3，攻击 %4</translation>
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
        <translation>让这一难度的电脑来玩（1 到 10）。</translation>
    </message>
    <message>
        <source>Save the game as a replay.</source>
        <translation>把这局保存为回放。</translation>
    </message>
    <message>
        <source>Let a bot play alone: for attack, unless --mode says otherwise.</source>
        <translation>让机器人独自玩：除非指定 --mode，否则以攻击为目标。</translation>
    </message>
</context>
<context>
    <name>SoundSkin</name>
    <message>
        <source>Cannot play “%1”: %2</source>
        <translation>无法播放“%1”：%2</translation>
    </message>
    <message>
        <source>it is missing, or not an ordinary file.</source>
        <translation>它不存在，或不是普通文件。</translation>
    </message>
    <message>
        <source>it is larger than %1.</source>
        <translation>它超过了 %1。</translation>
    </message>
    <message>
        <source>the module luofang-decoder could not be loaded.</source>
        <translation>无法加载 luofang-decoder 模块。</translation>
    </message>
    <message>
        <source>it is not a WAV, FLAC, Ogg or MP3 file.</source>
        <translation>它不是 WAV、FLAC、Ogg 或 MP3 文件。</translation>
    </message>
    <message>
        <source>it has more than two channels.</source>
        <translation>它的声道多于两个。</translation>
    </message>
    <message>
        <source>its sample rate is not between %L1 and %L2 Hz.</source>
        <translation>它的采样率不在 %L1 至 %L2 Hz 之间。</translation>
    </message>
    <message>
        <source>it is damaged, or in an encoding that cannot be read.</source>
        <translation>它已损坏，或使用了不支持的编码。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be read.</source>
        <translation>无法读取文件夹“%1”。</translation>
    </message>
    <message>
        <source>The folder “%1” is left out: the limit is %2 files.</source>
        <translation>已跳过文件夹“%1”：最多只能有 %2 个文件。</translation>
    </message>
    <message>
        <source>no effect has this name.</source>
        <translation>没有这个名称的音效。</translation>
    </message>
    <message>
        <source>another file already replaces this effect.</source>
        <translation>已有另一个文件替换了这个音效。</translation>
    </message>
    <message>
        <source>it holds no sound.</source>
        <translation>其中没有声音。</translation>
    </message>
    <message>
        <source>an effect may last at most %1 seconds.</source>
        <translation>音效最长只能有 %1 秒。</translation>
    </message>
    <message>
        <source>Other files that cannot be played: %1</source>
        <translation>另有 %1 个文件无法播放。</translation>
    </message>
    <message>
        <source>The names of the effects are: %1</source>
        <translation>可用的音效名称：%1</translation>
    </message>
</context>
<context>
    <name>StatsCommand</name>
    <message>
        <source>Sum up a player&apos;s stored games, reviewing those that are new.</source>
        <translation>汇总一名玩家已保存的对局，并为新对局复盘。</translation>
    </message>
    <message>
        <source>Whose games. By default your own, or else those of the commonest name.</source>
        <translation>统计谁的对局。默认是你自己的；没有则取出现最多的名字。</translation>
    </message>
    <message>
        <source>The reviews could not be stored. %1</source>
        <translation>无法保存复盘。%1</translation>
    </message>
    <message>
        <source>Reviewing game %1 of %2</source>
        <translation>正在复盘第 %1 局，共 %2 局</translation>
    </message>
</context>
<context>
    <name>StreakPanel</name>
    <message>
        <source>Combo %1, back-to-back %2</source>
        <translation>连击 %1，B2B %2</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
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
    <name>TetrioCheck</name>
    <message>
        <source>The file states no totals to check the game against.</source>
        <translation>文件没有记载可供核对的统计数据。</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>rows sent</source>
        <translation>送出行数</translation>
    </message>
    <message>
        <source>garbage cleared</source>
        <translation>消除的垃圾行</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>暂存次数</translation>
    </message>
    <message>
        <source>longest combo</source>
        <translation>最长连击</translation>
    </message>
    <message>
        <source>longest back-to-back</source>
        <translation>最长 B2B</translation>
    </message>
    <message>
        <source>Played again, the game does not agree with the file (%1: %2, but the file states %3).</source>
        <translation>重现后，这局游戏与文件不符（%1：%2，而文件记载为 %3）。</translation>
    </message>
    <message>
        <source>Played again, the game ends on another board than the file states.</source>
        <translation>重现后，这局游戏结束时的场地与文件记载的不同。</translation>
    </message>
</context>
<context>
    <name>TetrioEvents</name>
    <message>
        <source>The game uses undo or retry, which Luofang does not cover.</source>
        <translation>这局游戏使用了撤销或重试，落方不支持。</translation>
    </message>
    <message>
        <source>The game has too many events: the limit is %1.</source>
        <translation>这局游戏的事件太多：上限为 %1。</translation>
    </message>
    <message>
        <source>The game is too long: the limit is %1 frames.</source>
        <translation>这局游戏太长：上限为 %1 帧。</translation>
    </message>
    <message>
        <source>The replay is damaged: the game has no end.</source>
        <translation>回放已损坏：这局游戏没有结尾。</translation>
    </message>
</context>
<context>
    <name>TetrioReader</name>
    <message>
        <source>The game takes far more work to play than a real one of its size.</source>
        <translation>重现这局游戏所需的计算量远超同样大小的真实回放。</translation>
    </message>
    <message>
        <source>Luofang does not cover rounds of more than two players.</source>
        <translation>落方不支持多于两名玩家的对局。</translation>
    </message>
    <message>
        <source>Luofang does not cover Quick Play.</source>
        <translation>落方不支持 Quick Play。</translation>
    </message>
    <message>
        <source>The replay holds no game.</source>
        <translation>回放中没有任何对局。</translation>
    </message>
    <message>
        <source>The replay has too many rounds: the limit is %1.</source>
        <translation>回放的局数太多：上限为 %1。</translation>
    </message>
    <message>
        <source>The replay has too many players: the limit is %1.</source>
        <translation>回放的玩家太多：上限为 %1。</translation>
    </message>
</context>
<context>
    <name>TypedAddress</name>
    <message>
        <source>An address has at most %1 characters.</source>
        <translation>地址最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Type the address that the host’s room shows.</source>
        <translation>请输入房主的房间里显示的地址。</translation>
    </message>
    <message>
        <source>“%1” is not an address. Give a name or a number, and perhaps a port from 1 to 65535, such as 192.168.1.20:%2.</source>
        <translation>“%1”不是地址。请输入主机名或数字地址，可带 1 到 65535 的端口，例如 192.168.1.20:%2。</translation>
    </message>
    <message>
        <source>“%1” is nowhere to listen. Give one of this computer’s numeric addresses, a port up to 65535, or both, such as 127.0.0.1:%2.</source>
        <translation>无法监听“%1”。请输入本机的数字地址、不超过 65535 的端口，或两者都写，例如 127.0.0.1:%2。</translation>
    </message>
</context>
<context>
    <name>UserFiles</name>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>It could not be moved, and stays as it is.</source>
        <translation>无法移走该文件，它保持原样。</translation>
    </message>
    <message>
        <source>It has been kept as %1.</source>
        <translation>原文件已另存为 %1。</translation>
    </message>
    <message>
        <source>Another program is holding on to %1.</source>
        <translation>另一个程序正占用 %1。</translation>
    </message>
</context>
<context>
    <name>VersusEditor</name>
    <message>
        <source>Rows sent for 0 to 4 lines</source>
        <translation>消 0 到 4 行时的攻击</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Mini spin</source>
        <translation>Mini 旋入</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>旋入</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Rows added</source>
        <translation>额外行数</translation>
    </message>
    <message>
        <source>Each step adds</source>
        <translation>每连击一次增加</translation>
    </message>
    <message>
        <source>At least 1, 2, … from</source>
        <translation>保底 1、2… 行的连击数</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Surge from a chain of</source>
        <translation>蓄力所需 B2B 数</translation>
    </message>
    <message>
        <source>No surge</source>
        <translation>不蓄力</translation>
    </message>
    <message>
        <source>Rows in a surge</source>
        <translation>爆发行数</translation>
    </message>
    <message>
        <source>Added if it digs</source>
        <translation>消到垃圾行时另加</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>On top of the clear&apos;s own</source>
        <translation>与消行本身的攻击相加</translation>
    </message>
    <message>
        <source>Counts for back-to-back</source>
        <translation>计入 B2B</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾行</translation>
    </message>
    <message>
        <source>Waits at least</source>
        <translation>至少等待</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Most rows at once</source>
        <translation>一次最多上涨</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>杂乱度</translation>
    </message>
    <message>
        <source>Opener phase, in pieces</source>
        <translation>开局阶段的块数</translation>
    </message>
    <message>
        <source>Among several, attack</source>
        <translation>多人时攻击谁</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>随机一人</translation>
    </message>
    <message>
        <source>The next seat</source>
        <translation>下一位</translation>
    </message>
    <message>
        <source>The last attacker</source>
        <translation>最近的攻击者</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Attacks cancel it</source>
        <translation>攻击可以抵消垃圾行</translation>
    </message>
    <message>
        <source>It rises after clears too</source>
        <translation>消行后也会上涨</translation>
    </message>
    <message>
        <source>Late in a round</source>
        <translation>对局后期</translation>
    </message>
    <message>
        <source>Attack grows after</source>
        <translation>攻击何时递增</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Each minute by</source>
        <translation>每分钟增加</translation>
    </message>
    <message>
        <source>Gravity grows after</source>
        <translation>重力何时递增</translation>
    </message>
    <message>
        <source>Not by time</source>
        <translation>不随时间变</translation>
    </message>
    <message>
        <source>Spins and topping out</source>
        <translation>旋入与触顶</translation>
    </message>
    <message>
        <source>T-spins count</source>
        <translation>判定 T-spin</translation>
    </message>
    <message>
        <source>Spins of every piece count</source>
        <translation>判定所有方块的旋入</translation>
    </message>
    <message>
        <source>A clear saves a blocked piece</source>
        <translation>刚消过行时，新方块被挡可上移</translation>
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
        <translation>新手</translation>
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
        <translation>会暂存、塞块和旋入。</translation>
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
        <source>Garbage cleared</source>
        <translation>已消垃圾行</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>%2, level %1</source>
        <translation>%2 · %1 级</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <translation>这一局打平</translation>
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
        <source>You win the match</source>
        <translation>这场比赛你赢了</translation>
    </message>
    <message>
        <source>You win the round</source>
        <translation>这一局你赢了</translation>
    </message>
    <message>
        <source>You lose the match</source>
        <translation>这场比赛你输了</translation>
    </message>
    <message>
        <source>You lose the round</source>
        <translation>这一局你输了</translation>
    </message>
    <message>
        <source>Rounds %1 : %2 · Time %3</source>
        <translation>比分 %1 : %2 · 用时 %3</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>用时 %1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
</context>
<context>
    <name>Wire</name>
    <message>
        <source>A message does not follow the protocol.</source>
        <translation>有消息不符合协议。</translation>
    </message>
</context>
<context>
    <name>luofang::AdvicePanel</name>
    <message>
        <source>Suggest every move</source>
        <translation>每一步都给出建议</translation>
    </message>
    <message>
        <source>The coach would hold, and play the %1 at mark 1.</source>
        <translation>教练会先暂存，再把 %1 放在标着 1 的位置。</translation>
    </message>
    <message>
        <source>The coach would play the %1 at mark 1.</source>
        <translation>教练会把 %1 放在标着 1 的位置。</translation>
    </message>
    <message numerus="yes">
        <source>The stack is too high: the finder clears at most %n line(s).</source>
        <translation>
            <numerusform>堆叠太高了：最多只能搜索 %n 行的全消。</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message numerus="yes">
        <source>These pieces make no perfect clear within %n line(s).</source>
        <translation>
            <numerusform>这些方块无法在 %n 行以内全消。</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect clear, step %1 of %2: hold, then place the %3.</source>
        <translation>全消第 %1 步，共 %2 步：先暂存，再放 %3。</translation>
    </message>
    <message>
        <source>Perfect clear, step %1 of %2: place the %3.</source>
        <translation>全消第 %1 步，共 %2 步：放 %3。</translation>
    </message>
    <message>
        <source>That place is out of reach now.</source>
        <translation>现在已经到不了那个位置了。</translation>
    </message>
    <message>
        <source>The finder then gives each move&apos;s chance.</source>
        <translation>这时会给出每种放法的全消概率。</translation>
    </message>
    <message>
        <source>A perfect clear after the marked move: %1.</source>
        <translation>照标记放下后的全消概率：%1。</translation>
    </message>
    <message>
        <source>Find with visible pieces only</source>
        <translation>只凭看得见的方块找全消</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Find a clear</source>
        <translation>找全消</translation>
    </message>
    <message>
        <source>Play the move</source>
        <translation>照标记放</translation>
    </message>
    <message>
        <source>The finder does not count the garbage that waits.</source>
        <translation>求解时没有考虑等待中的垃圾行。</translation>
    </message>
</context>
<context>
    <name>luofang::BestsTab</name>
    <message numerus="yes">
        <source>%Ln game(s) in all, and %1 of play.</source>
        <translation>
            <numerusform>共 %Ln 局，累计用时 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>个人最佳</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>累计用时</translation>
    </message>
    <message>
        <source>Your best game under each rule set and mode will be here.</source>
        <translation>每种规则和模式下你的最佳成绩都会显示在这里。</translation>
    </message>
</context>
<context>
    <name>luofang::BindingTable</name>
    <message>
        <source>With %1 as a game key, shortcuts such as Ctrl+Z play moves instead. Use a free Ctrl key, or Alt+Z, Alt+Y, Alt+C and Alt+V to undo, redo, copy and paste on the practice board.</source>
        <translation>%1 已用作游戏按键，用它按 Ctrl+Z 等快捷键会变成操作方块。请改用未占用的 Ctrl 键；在练习场上也可以用 Alt+Z、Alt+Y、Alt+C 和 Alt+V 来撤销、重做、复制和粘贴。</translation>
    </message>
    <message>
        <source>Shift is a game key: in shortcuts with Ctrl+Shift, press Ctrl first.</source>
        <translation>Shift 已用作游戏按键：使用 Ctrl+Shift 快捷键时，请先按 Ctrl。</translation>
    </message>
    <message>
        <source>Keys and buttons</source>
        <translation>按键与按钮</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1 is set for both “%2” and “%3”, and can do only one.</source>
        <translation>%1 同时用于“%2”和“%3”，只有一个会生效。</translation>
    </message>
    <message>
        <source>Press a button or move a stick for “%1”. Esc cancels.</source>
        <translation>请为“%1”按下按钮或推动摇杆。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Press a key for “%1”.</source>
        <translation>请为“%1”按下一个键。</translation>
    </message>
    <message>
        <source>Press a key for “%1”. Esc cancels.</source>
        <translation>请为“%1”按下一个键。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click a cell or press Enter to set it. Delete clears it.</source>
        <translation>点击格子或按回车进行设置，按 Delete 清除。</translation>
    </message>
    <message>
        <source>That key belongs to the system. Press another.</source>
        <translation>该键由系统使用，请换一个。</translation>
    </message>
    <message>
        <source>%1 (other player)</source>
        <translation>%1（另一位玩家）</translation>
    </message>
</context>
<context>
    <name>luofang::BranchPanel</name>
    <message>
        <source>A new move after an undo starts a branch.</source>
        <translation>撤销后换一种放法，就会生出分支。</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Step of the branch</source>
        <translation>分支中的步数</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>命名…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s), attack %1</source>
        <translation>
            <numerusform>%n 块，攻击 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Parts from “%1” after %n piece(s)</source>
        <translation>
            <numerusform>在第 %n 块之后与“%1”分开</numerusform>
        </translation>
    </message>
    <message>
        <source>Name this branch, to keep it:</source>
        <translation>给这个分支起名，以便长期保留：</translation>
    </message>
    <message>
        <source>At most %1 branches can have a name.</source>
        <translation>最多只能给 %1 个分支命名。</translation>
    </message>
    <message>
        <source>Delete the branch “%1”?</source>
        <translation>删除分支“%1”吗？</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>以此为起点</translation>
    </message>
    <message>
        <source>Restart and New bag come back to this position</source>
        <translation>“重新开始”和“换一包”都会回到这个局面</translation>
    </message>
</context>
<context>
    <name>luofang::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>说点什么</translation>
    </message>
</context>
<context>
    <name>luofang::ChoicePage</name>
    <message>
        <source>What to play for</source>
        <translation>玩什么</translation>
    </message>
    <message>
        <source>How the pieces move</source>
        <translation>用哪套规则</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Play (%1)</source>
        <translation>开始（%1）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>luofang::ClearChoices</name>
    <message>
        <source>Ways to a perfect clear</source>
        <translation>全消的解法</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>Looking for other solutions…</source>
        <translation>正在寻找其他解…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s) in all.</source>
        <translation>
            <numerusform>共 %Ln 个解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln solution(s). There may be more.</source>
        <translation>
            <numerusform>这是前 %Ln 个解，可能还有更多。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution %L1</source>
        <translation>解 %L1</translation>
    </message>
    <message>
        <source>Hold, then the %1</source>
        <translation>暂存后放 %1</translation>
    </message>
    <message>
        <source>The %1</source>
        <translation>放 %1</translation>
    </message>
</context>
<context>
    <name>luofang::ClearScreen</name>
    <message>
        <source>Streak</source>
        <translation>连对</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>The first clear</source>
        <translation>第一次全消</translation>
    </message>
    <message>
        <source>The second clear</source>
        <translation>第二次全消</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>连续全消</translation>
    </message>
    <message>
        <source>Which clear</source>
        <translation>练哪一次全消</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Perfect clear!</source>
        <translation>全消！</translation>
    </message>
    <message>
        <source>A perfect clear, with help. It does not count.</source>
        <translation>借助提示完成了全消，不计入连对。</translation>
    </message>
    <message>
        <source>Those pieces allowed no clear, so here are others.</source>
        <translation>刚才的方块无法全消，已换成别的。</translation>
    </message>
    <message>
        <source>No perfect clear this time.</source>
        <translation>这次没能全消。</translation>
    </message>
    <message>
        <source>The clear was lost at move %1. The star marks a move that kept it.</source>
        <translation>全消是在第 %1 步丢掉的。星号处的放法能保住它。</translation>
    </message>
    <message>
        <source>It could still be cleared. The star marks the next move.</source>
        <translation>其实还能全消。星号处是下一步。</translation>
    </message>
    <message>
        <source>From there</source>
        <translation>从那步重来</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Fill the four shaded rows, and leave nothing. Every deal can be solved.</source>
        <translation>填满着色的四行，一格不留。每次发的方块都有解。</translation>
    </message>
    <message>
        <source>A first clear has left these pieces of the second bag. Fill the four shaded rows.</source>
        <translation>第一次全消之后，第二包还剩这些方块。填满着色的四行。</translation>
    </message>
    <message>
        <source>One clear after another, with the pieces as they come.</source>
        <translation>来什么用什么，一次接一次地全消。</translation>
    </message>
</context>
<context>
    <name>luofang::ComboScreen</name>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>This is the well between two endless walls. Clear a line with every piece, and leave three cells that suit the next.</source>
        <translation>这是两堵无尽高墙之间的井。每一块都要消行，并为下一块留好三格。</translation>
    </message>
    <message>
        <source>4-wide</source>
        <translation>4 宽连击</translation>
    </message>
    <message numerus="yes">
        <source>%n clear(s) in a row: your best.</source>
        <translation>
            <numerusform>连消 %n 次，是你的最佳成绩。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clear(s) in a row.</source>
        <translation>
            <numerusform>连消 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces in sight allowed no more.</source>
        <translation>看得见的方块已经接不下去了。</translation>
    </message>
    <message>
        <source>The star marks a move that went on.</source>
        <translation>照星号处放就能接下去。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) earlier, the star would have led further.</source>
        <translation>
            <numerusform>%n 步之前若放在星号处，还能连得更久。</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither piece can clear a line here.</source>
        <translation>这里两块都消不了行。</translation>
    </message>
</context>
<context>
    <name>luofang::ControlsTab</name>
    <message>
        <source>Whose controls</source>
        <translation>操作方案</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>双人：左侧玩家</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>双人：右侧玩家</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Reset to defaults</source>
        <translation>恢复默认</translation>
    </message>
</context>
<context>
    <name>luofang::CustomGameDialog</name>
    <message>
        <source>Custom game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>我的规则</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>每局随机</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>基础规则</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, or left empty.</source>
        <translation>种子必须是 0 到 %1 之间的整数，也可以留空。</translation>
    </message>
    <message>
        <source>Save rules</source>
        <translation>保存规则</translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation>打开规则</translation>
    </message>
    <message>
        <source>Rule files (*.json);;All files (*)</source>
        <translation>规则文件 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Attack and garbage</source>
        <translation>攻击与垃圾行</translation>
    </message>
</context>
<context>
    <name>luofang::DailyPage</name>
    <message numerus="yes">
        <source>%n day(s) in a row. New pieces come tomorrow.</source>
        <translation>
            <numerusform>已连续 %n 天。明天又有新的一局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row. Finish today’s game to keep it going.</source>
        <translation>
            <numerusform>已连续 %n 天。打完今天这一局，就能续上。</numerusform>
        </translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month, as for QDate::toString.</extracomment>
        <translation>yyyy 年 M 月</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Play today’s game (%1)</source>
        <translation>开始今日一局（%1）</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>luofang::Documents</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>There is no game to export yet. Earlier games are in the history.</source>
        <translation>还没有可导出的对局。以前的对局在历史记录里。</translation>
    </message>
    <message>
        <source>Replays and rule files (*.lfr *.ttr *.ttrm *.json *.txt)</source>
        <translation>回放和规则文件 (*.lfr *.ttr *.ttrm *.json *.txt)</translation>
    </message>
</context>
<context>
    <name>luofang::DrillPanel</name>
    <message>
        <source>Best move</source>
        <translation>最佳落点</translation>
    </message>
    <message>
        <source>You played the outlined move. Try another.</source>
        <translation>轮廓是你当时的落点。试试别的放法。</translation>
    </message>
    <message>
        <source>You played the outlined move (%1). Find a better one.</source>
        <translation>轮廓是你当时的落点（%1）。找一个更好的。</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n garbage row(s) waiting.</source>
        <translation>
            <numerusform>%1还有 %n 行垃圾即将上涨。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>The star marks the best move. It needs a hold.</source>
        <translation>星号是最佳落点，需要先暂存。</translation>
    </message>
    <message>
        <source>The star marks the best move.</source>
        <translation>星号是最佳落点。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自：%1</translation>
    </message>
</context>
<context>
    <name>luofang::DrillScreen</name>
    <message>
        <source>Your drills</source>
        <translation>错题本</translation>
    </message>
    <message>
        <source>Remove from the deck</source>
        <translation>从错题本中移除</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>还有 %n 道错题待重练</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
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
    <name>luofang::EditPanel</name>
    <message>
        <source>Queue</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>全部擦除</translation>
    </message>
    <message>
        <source>Paint with %1</source>
        <translation>用 %1 的颜色涂格</translation>
    </message>
    <message>
        <source>Drag to paint, or use the arrows, Space and a colour&apos;s letter. The right button erases.</source>
        <translation>拖动即可涂色，也可用方向键、空格和颜色的字母。右键擦除。</translation>
    </message>
</context>
<context>
    <name>luofang::FinesseScreen</name>
    <message>
        <source>Finesse</source>
        <translation>极简操作</translation>
    </message>
    <message>
        <source>Drop each piece into its outline with the fewest presses. A tap, a turn and a slide to the wall count one each. A piece comes back until it is placed cleanly.</source>
        <translation>用最少的按键把方块落进轮廓。点按、旋转、长按滑到墙边各算一次。有多余操作，这一块就要重来。</translation>
    </message>
    <message>
        <source>Show the keys</source>
        <translation>显示按法</translation>
    </message>
    <message>
        <source>Clean.</source>
        <translation>干净利落。</translation>
    </message>
    <message>
        <source>That missed the outline.</source>
        <translation>没有落进轮廓。</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) too many.</source>
        <translation>
            <numerusform>多按了 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>最简按法：%1</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连对</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>本轮</translation>
    </message>
</context>
<context>
    <name>luofang::FumenPanel</name>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Fumen or link</source>
        <translation>Fumen 或链接</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>No comment</source>
        <translation>没有注释</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Show this page again</source>
        <translation>再看这一页</translation>
    </message>
    <message>
        <source>Play the quiz</source>
        <translation>开始解题</translation>
    </message>
    <message>
        <source>Play from this page</source>
        <translation>从这一页开始玩</translation>
    </message>
    <message>
        <source>Copy as a fumen</source>
        <translation>复制为 Fumen</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>这一页</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>当前局面</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>所有页</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>所有步骤</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>The fumen is on the clipboard.</source>
        <translation>Fumen 已复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>luofang::GameView</name>
    <message>
        <source>Well</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
</context>
<context>
    <name>luofang::GarbagePanel</name>
    <message>
        <source>Garbage rows</source>
        <translation>垃圾行数</translation>
    </message>
    <message>
        <source>Hole: </source>
        <translation>洞位：</translation>
    </message>
    <message>
        <source>Any hole</source>
        <translation>洞位随机</translation>
    </message>
    <message>
        <source>The hole&apos;s column</source>
        <translation>洞所在的列</translation>
    </message>
    <message>
        <source>Add now</source>
        <translation>立即上涨</translation>
    </message>
    <message>
        <source>Let it wait</source>
        <translation>排队等待</translation>
    </message>
    <message>
        <source>It rises at the next lock that clears nothing. An attack cancels it.</source>
        <translation>下一次落块不消行时上涨，可用攻击抵消。</translation>
    </message>
    <message>
        <source>Remove what waits</source>
        <translation>移除等待中的垃圾行</translation>
    </message>
    <message>
        <source>Garbage: </source>
        <translation>垃圾行：</translation>
    </message>
</context>
<context>
    <name>luofang::HabitCard</name>
    <message>
        <source>%1 times in 100 pieces</source>
        <translation>每 100 块 %1 次</translation>
    </message>
    <message>
        <source>Drill it</source>
        <translation>重练错题</translation>
    </message>
</context>
<context>
    <name>luofang::HighScoresTab</name>
    <message>
        <source>High scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>%1 · new</source>
        <translation>%1 · 新</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>Lowest speed</source>
        <translation>最低等级</translation>
    </message>
    <message>
        <source>No scores here yet.
Games with hints do not rank, and timed games must be finished.</source>
        <translation>这里还没有成绩。
用过提示的对局不计入排行，计时模式必须完成才算。</translation>
    </message>
</context>
<context>
    <name>luofang::History</name>
    <message>
        <source>This game is no longer in the history.</source>
        <translation>这一局已不在历史记录中。</translation>
    </message>
    <message>
        <source>Your games are safe as files, and go into the history once it can be written.</source>
        <translation>你的对局已安全地存为文件，历史记录可以写入后便会加入。</translation>
    </message>
    <message>
        <source>This game&apos;s replay was lost when the history was damaged.</source>
        <translation>这一局的回放在历史记录损坏时丢失了。</translation>
    </message>
    <message>
        <source>Not all of the imported games were stored. Import their files again later.</source>
        <translation>导入的对局未能全部保存。请稍后重新导入这些文件。</translation>
    </message>
    <message>
        <source>The file that this game came from is no longer in the history.</source>
        <translation>这一局的原始文件已不在历史记录中。</translation>
    </message>
</context>
<context>
    <name>luofang::HistoryTab</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>按名字搜索</translation>
    </message>
    <message>
        <source>&amp;Sort</source>
        <translation>排序(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Export replay…</source>
        <translation>导出回放(&amp;E)…</translation>
    </message>
    <message>
        <source>Export list as CS&amp;V…</source>
        <translation>导出列表为 CSV(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>共 %Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>没有符合条件的对局。</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, with its replay.</source>
        <translation>你玩的每一局都会连同回放保存在这里。</translation>
    </message>
    <message>
        <source>Ascending</source>
        <translation>升序</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>降序</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) for good? Scores and replays go too.</source>
        <translation>
            <numerusform>永久删除这 %Ln 局吗？成绩和回放也会一并删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Export list</source>
        <translation>导出列表</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>This game was imported. What is to be saved?</source>
        <translation>这一局是导入的。要保存哪一种？</translation>
    </message>
    <message>
        <source>Its &amp;original file</source>
        <translation>原始文件(&amp;O)</translation>
    </message>
    <message>
        <source>A Luofang &amp;replay</source>
        <translation>落方回放(&amp;R)</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>&amp;Hide short games</source>
        <translation>隐藏过短的对局(&amp;H)</translation>
    </message>
    <message numerus="yes">
        <source>Those that were left or lost within %n second(s).</source>
        <translation>
            <numerusform>指 %n 秒内就退出或失败的对局。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Which player are &amp;you?</source>
        <translation>哪位玩家是你(&amp;Y)？</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>局</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reading %1 of %2…</source>
        <translation>正在读取第 %1 个，共 %2 个…</translation>
    </message>
    <message>
        <source>The player without a name</source>
        <translation>没有名字的玩家</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) can be watched</source>
        <translation>
            <numerusform>有 %n 局可以观看</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing here can be played</source>
        <translation>没有可以播放的对局</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你输了</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>One board is missing</source>
        <translation>缺少一方</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>无法播放</translation>
    </message>
</context>
<context>
    <name>luofang::LearnMenu</name>
    <message>
        <source>From a drop to a T-spin.
%1 of %2 lessons done.</source>
        <translation>从落块学到 T-spin。
共 %2 课，已完成 %1 课。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再学一遍</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>极简操作</translation>
    </message>
    <message>
        <source>Place with the fewest keys.
Best streak: %1.</source>
        <translation>用最少的按键放好每一块。
最佳连对：%1。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Your drills</source>
        <translation>错题本</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) from your games to try again.</source>
        <translation>
            <numerusform>有 %n 道错题可以重练，都来自你的对局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review a game, and its mistakes collect here.</source>
        <translation>复盘一局，其中的失误就会收进错题本。</translation>
    </message>
    <message>
        <source>All done for now. Drills come back after a day or a week.</source>
        <translation>暂时都练完了。错题会在一天或一周后再出现。</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>重练</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>The coach has improved, and is checking your drills again…</source>
        <translation>教练已升级，正在重新检查你的错题…</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>个人档案</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>The first bags, by heart.</source>
        <translation>把开头几包烂熟于心。</translation>
    </message>
    <message numerus="yes">
        <source>%n to go over again.</source>
        <translation>
            <numerusform>有 %n 个该温习了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Yours: %1.</source>
        <translation>我的定式：%1 个。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>挑选</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Leave nothing behind.
Best streak: %1.</source>
        <translation>一格不留。
最佳连对：%1。</translation>
    </message>
    <message>
        <source>4-wide</source>
        <translation>4 宽连击</translation>
    </message>
    <message>
        <source>A line with every piece.
Best combo: %1.</source>
        <translation>每一块都消行。
最佳连击：%1。</translation>
    </message>
</context>
<context>
    <name>luofang::LibraryPanel</name>
    <message>
        <source>Save this position…</source>
        <translation>收藏这个局面…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>备注…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Positions that you save collect here, with their pieces and rules.</source>
        <translation>收藏的局面会连同方块和规则存在这里。</translation>
    </message>
    <message>
        <source>Saved positions</source>
        <translation>收藏的局面</translation>
    </message>
    <message>
        <source>The library holds %1 positions. Delete one first.</source>
        <translation>最多收藏 %1 个局面。请先删除一个。</translation>
    </message>
    <message>
        <source>A note on this position:</source>
        <translation>这个局面的备注：</translation>
    </message>
    <message>
        <source>Delete this saved position?</source>
        <translation>删除这个收藏的局面吗？</translation>
    </message>
</context>
<context>
    <name>luofang::MainWindow</name>
    <message>
        <source>Luofang</source>
        <translation>落方</translation>
    </message>
    <message>
        <source>A game could not be saved: the disk may be full or read-only. If you quit now, it is lost. To keep it, make room and quit again.</source>
        <translation>有一局未能保存：磁盘可能已满或为只读。现在退出就会丢失这一局。若要保留，请腾出空间后再退出。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
</context>
<context>
    <name>luofang::MemberPanel</name>
    <message>
        <source>Players and spectators</source>
        <translation>玩家和观众</translation>
    </message>
    <message>
        <source>Change team</source>
        <translation>换队</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The computer&apos;s level</source>
        <translation>电脑的难度</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>添加电脑</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Players %1/%2</source>
        <translation>玩家 %1/%2</translation>
    </message>
    <message>
        <source>%1 watching</source>
        <translation>%1 人观战</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>只观战</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>host</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>胜 %1 局</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>重连中…</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 已准备</translation>
    </message>
</context>
<context>
    <name>luofang::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Custom game…</source>
        <translation>自定义游戏(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Versus</source>
        <translation>对战(&amp;V)</translation>
    </message>
    <message>
        <source>St&amp;art page</source>
        <translation>首页(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Pause or resume</source>
        <translation>暂停或继续(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Turn the piece</source>
        <translation>旋转方块(&amp;T)</translation>
    </message>
    <message>
        <source>Speed &amp;up</source>
        <translation>提高等级(&amp;U)</translation>
    </message>
    <message>
        <source>Slow &amp;down</source>
        <translation>降低等级(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High scores…</source>
        <translation>排行榜(&amp;H)…</translation>
    </message>
    <message>
        <source>H&amp;istory…</source>
        <translation>历史记录(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Open replay or rules…</source>
        <translation>打开回放或规则(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export replay…</source>
        <translation>导出回放(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Lessons and puzzles</source>
        <translation>教程与谜题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Practice board</source>
        <translation>练习场(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch the computer play</source>
        <translation>观看电脑演示(&amp;W)</translation>
    </message>
    <message>
        <source>Count &amp;finesse faults</source>
        <translation>统计多余操作(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>声音(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>音乐(&amp;M)</translation>
    </message>
    <message>
        <source>Side&amp;ways view</source>
        <translation>横放场地(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Switch between Chinese and English</source>
        <translation>中英文切换(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Luofang</source>
        <translation>关于落方(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Your profile</source>
        <translation>个人档案(&amp;Y)</translation>
    </message>
    <message>
        <source>Net&amp;work play</source>
        <translation>联机对战(&amp;W)</translation>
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
    <message>
        <source>Quads, spins, combos and good digging will show here.</source>
        <translation>消四、旋入、连击和漂亮的挖掘会列在这里。</translation>
    </message>
    <message>
        <source>An even pace, with no hesitation.</source>
        <translation>节奏均匀，没有犹豫。</translation>
    </message>
    <message>
        <source>The keys of an imported game are not judged.</source>
        <translation>导入的对局不评判按键。</translation>
    </message>
</context>
<context>
    <name>luofang::MovePanel</name>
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
        <translation>在练习场上重试这个局面 (R)</translation>
    </message>
    <message>
        <source>Copy as fumen</source>
        <translation>复制为 Fumen</translation>
    </message>
    <message>
        <source>Copy the move and what follows (C)</source>
        <translation>复制这一步和教练的放法 (C)</translation>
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
    <message numerus="yes">
        <source>%n extra press(es). Shortest: %1.</source>
        <translation>
            <numerusform>多按了 %n 次。最简按法：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hesitated: %1</source>
        <translation>犹豫了 %1</translation>
    </message>
    <message>
        <source>How long this piece took</source>
        <translation>这一块的用时</translation>
    </message>
    <message>
        <source>Better: hold, then %1.</source>
        <translation>更好的放法：先暂存，再把 %1。</translation>
    </message>
    <message>
        <source>Better: %1.</source>
        <translation>更好的放法：把 %1。</translation>
    </message>
    <message>
        <source>Left the opener here. %1 goes on with %2.</source>
        <translation>在这里脱离了定式。照“%1”，应把 %2。</translation>
    </message>
    <message>
        <source>Opener: %1</source>
        <translation>开局定式：%1</translation>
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
    <message>
        <source>What follows</source>
        <translation>后续</translation>
    </message>
</context>
<context>
    <name>luofang::Navigator</name>
    <message>
        <source>Play on from here, with the garbage that is waiting. Who plays against you?</source>
        <translation>带着等待上涨的垃圾行，从这里接着玩。由谁做你的对手？</translation>
    </message>
    <message>
        <source>The &amp;recorded attacks</source>
        <translation>当时的攻击(&amp;R)</translation>
    </message>
    <message>
        <source>The &amp;computer</source>
        <translation>电脑(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Nobody</source>
        <translation>不要对手(&amp;N)</translation>
    </message>
    <message>
        <source>With an opponent, the match that you left would end here.</source>
        <translation>若选择对手，你之前离开的那场比赛将就此结束。</translation>
    </message>
</context>
<context>
    <name>luofang::OnlinePage</name>
    <message>
        <source>Close the room</source>
        <translation>关闭房间</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>离开房间</translation>
    </message>
    <message>
        <source>Close the room? It ends for everyone in it.</source>
        <translation>要关闭房间吗？房间里的所有人都会退出。</translation>
    </message>
    <message>
        <source>Leave the room? You give up the match.</source>
        <translation>要离开房间吗？这场比赛将算作认输。</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>要离开房间吗？</translation>
    </message>
</context>
<context>
    <name>luofang::OpenerGallery</name>
    <message>
        <source>Openers</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>Paste a fumen…</source>
        <translation>粘贴 Fumen…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Whichever of mine fits</source>
        <translation>按序列选用我的定式</translation>
    </message>
    <message>
        <source>Build whichever of your openers suits each bag.</source>
        <translation>每一包都从你的定式里挑一个合适的来摆。</translation>
    </message>
    <message>
        <source>Those of your openers that are due, the weakest first.</source>
        <translation>你的定式中该温习的那些，最生疏的在前。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>命名…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>One of mine</source>
        <translation>我的定式</translation>
    </message>
    <message>
        <source>%1 · sends %2</source>
        <translation>%1 · 送 %2 行</translation>
    </message>
    <message>
        <source>learnt</source>
        <translation>已掌握</translation>
    </message>
    <message>
        <source>Weak ones (%1)</source>
        <translation>温习生疏的（%1）</translation>
    </message>
    <message>
        <source>Copy the fumen of an opener, or a link to it, and paste it here.</source>
        <translation>请先复制开局定式的 Fumen 或其链接，再粘贴到这里。</translation>
    </message>
    <message>
        <source>You can have %1 openers of your own. Delete one first.</source>
        <translation>自选定式最多 %1 个。请先删除一个。</translation>
    </message>
    <message>
        <source>The opener&apos;s name:</source>
        <translation>定式的名称：</translation>
    </message>
    <message>
        <source>Delete the opener “%1”?</source>
        <translation>删除定式“%1”吗？</translation>
    </message>
</context>
<context>
    <name>luofang::OpenerScreen</name>
    <message>
        <source>Help that fades</source>
        <translation>提示逐渐减少</translation>
    </message>
    <message>
        <source>Always the whole outline</source>
        <translation>始终显示整个轮廓</translation>
    </message>
    <message>
        <source>Always the next piece</source>
        <translation>始终显示下一块</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>不要提示</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>No bag was found that allows this opener.</source>
        <translation>没有找到能摆出这个定式的序列。</translation>
    </message>
    <message>
        <source>%1 is right as far as these pieces go.</source>
        <translation>%1：这些方块能摆的都摆对了。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and a perfect clear: %n row(s) sent.</source>
        <translation>
            <numerusform>%1 接全消，送出 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is built: %n row(s) sent.</source>
        <translation>
            <numerusform>%1 摆成了，送出 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is built.</source>
        <translation>%1 摆成了。</translation>
    </message>
    <message>
        <source>Spin the T in when it comes. Until then, stack beside its slot.</source>
        <translation>T 来了就旋入。在那之前，把方块堆在 T 槽旁边。</translation>
    </message>
    <message>
        <source>Go on to the perfect clear.</source>
        <translation>接着完成全消。</translation>
    </message>
    <message>
        <source>Build it from memory. %1 gives a hint.</source>
        <translation>凭记忆摆出来。按 %1 看提示。</translation>
    </message>
    <message>
        <source>Place the marked piece, with a hold if need be.</source>
        <translation>放下标出的那一块，必要时先暂存。</translation>
    </message>
    <message>
        <source>Fill the outline, beginning with the marked piece. Any form of the opener counts.</source>
        <translation>从标出的那一块开始，填满轮廓。这个定式的任何变形都算对。</translation>
    </message>
    <message>
        <source>Whichever fits</source>
        <translation>按序列选定式</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>摆成</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>每秒块数</translation>
    </message>
</context>
<context>
    <name>luofang::OpenerSheet</name>
    <message>
        <source>With a spare %1 in hold, %2 of bags allow it.</source>
        <translation>暂存里多一块 %1 时，%2 的序列能摆出。</translation>
    </message>
    <message>
        <source>%1 of first bags allow it.</source>
        <translation>第一包有 %1 的概率能摆出。</translation>
    </message>
    <message>
        <source>Invented by %1.</source>
        <translation>由 %1 首创。</translation>
    </message>
</context>
<context>
    <name>luofang::OpenerTable</name>
    <message>
        <source>Opener</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>完成率</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Won–lost</source>
        <translation>胜–负</translation>
    </message>
    <message>
        <source>No game began with an opener from the book.</source>
        <translation>还没有对局使用定式库中的开局。</translation>
    </message>
    <message>
        <source>Attack is the average of the first three bags.</source>
        <translation>攻击为前三包的平均值。</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>开局定式</translation>
    </message>
</context>
<context>
    <name>luofang::PlayPage</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>You took a hint, so this game does not rank.</source>
        <translation>这一局用了提示，不计入排行。</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>打得漂亮</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>一局终了</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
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
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Your game of %1 would end here, and stay in your history.</source>
        <translation>“%1”这一局将就此结束，并留在历史记录中。</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>开始新游戏</translation>
    </message>
    <message>
        <source>Go back to the old game</source>
        <translation>回到原来那一局</translation>
    </message>
    <message>
        <source>Only a game that reaches its end ranks in this mode.</source>
        <translation>在此模式中，只有打完的对局才计入排行。</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>保存为图片</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>The top grade is yours. Play on through the closing roll.</source>
        <translation>最高段位已经到手。请继续玩完终章。</translation>
    </message>
    <message>
        <source>Started over. %1 goes back to the last game.</source>
        <translation>已重新开始。按 %1 可回到上一局。</translation>
    </message>
</context>
<context>
    <name>luofang::PlayPanel</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新场地</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>等级</translation>
    </message>
</context>
<context>
    <name>luofang::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>练习场</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>游玩</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Fumen</source>
        <translation>Fumen</translation>
    </message>
    <message>
        <source>The stack has reached the top. Undo, or erase some cells.</source>
        <translation>已经堆到顶了。请撤销，或擦除一些格子。</translation>
    </message>
    <message>
        <source>No pieces are left. Undo, or add some to the queue.</source>
        <translation>方块用完了。请撤销，或往序列里添加方块。</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>换一包</translation>
    </message>
    <message>
        <source>The board as it was opened or last edited, with other pieces</source>
        <translation>回到打开或上次编辑时的局面，换一批方块</translation>
    </message>
</context>
<context>
    <name>luofang::PracticeStage</name>
    <message>
        <source>Board</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>no key for %1</source>
        <translation>“%1”未设按键</translation>
    </message>
</context>
<context>
    <name>luofang::PracticeStore</name>
    <message>
        <source>a position with a board</source>
        <translation>带有场地的局面</translation>
    </message>
</context>
<context>
    <name>luofang::ProfilePage</name>
    <message>
        <source>Profile</source>
        <translation>个人档案</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>谁的对局</translation>
    </message>
    <message>
        <source>Which mode</source>
        <translation>哪种模式</translation>
    </message>
    <message>
        <source>Your profile begins with your first game</source>
        <translation>玩过第一局，就有你的个人档案</translation>
    </message>
    <message>
        <source>The coach reviews your games while you are not playing.
Your progress, your openers and the habits that cost most appear here.
Replays from TETR.IO and Jstris count too.</source>
        <translation>你不玩的时候，教练会为你的对局复盘。
你的进步、常用开局和最吃亏的习惯都会显示在这里。
TETR.IO 和 Jstris 的回放也算在内。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Open replays…</source>
        <translation>打开回放…</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>你的对局</translation>
    </message>
    <message>
        <source>Without a name</source>
        <translation>未署名</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>全部模式</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) reviewed</source>
        <translation>
            <numerusform>已复盘 %n 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) waiting for review</source>
        <translation>
            <numerusform>%n 局等待复盘</numerusform>
        </translation>
    </message>
    <message>
        <source>Figures and habits cover the latest %1</source>
        <translation>数据和习惯按最近 %1 局计算</translation>
    </message>
    <message>
        <source>The reviews could not be stored. %1</source>
        <translation>无法保存复盘。%1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>No drill of this habit is due. Those that you passed come back after a day or a week.</source>
        <translation>这个习惯暂时没有待重练的错题。已通过的会在一天或一周后再次出现。</translation>
    </message>
</context>
<context>
    <name>luofang::ProfileView</name>
    <message>
        <source>Habits that cost most</source>
        <translation>最吃亏的习惯</translation>
    </message>
    <message>
        <source>None: every move was sound.</source>
        <translation>没有：每一步都很稳。</translation>
    </message>
    <message>
        <source>They appear as games are reviewed.</source>
        <translation>对局复盘后即会显示。</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>开局定式</translation>
    </message>
</context>
<context>
    <name>luofang::ProgressChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Average of %1: %2</source>
        <translation>近 %1 局平均：%2</translation>
    </message>
    <message>
        <source>Best so far: %1</source>
        <translation>当时最佳：%1</translation>
    </message>
</context>
<context>
    <name>luofang::ProgressTab</name>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进步曲线</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Pieces per second</source>
        <translation>每秒块数</translation>
    </message>
    <message>
        <source>Play this mode, and your progress will be drawn here.</source>
        <translation>玩几局这个模式，这里就会画出你的进步曲线。</translation>
    </message>
</context>
<context>
    <name>luofang::PuzzleList</name>
    <message>
        <source>solved</source>
        <translation>已解开</translation>
    </message>
</context>
<context>
    <name>luofang::PuzzlePanel</name>
    <message>
        <source>The goal is out of reach now. Undo, or press %1 to try again.</source>
        <translation>这样已经无法达成目标了。可以撤销，或按 %1 重试。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Watch the solution.</source>
        <translation>请看解法演示。</translation>
    </message>
    <message>
        <source>That is one way. Press %1 to try it yourself.</source>
        <translation>这是一种解法。按 %1 自己试试。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>成功！</translation>
    </message>
    <message>
        <source>Not quite. Undo, or press %1 to try again.</source>
        <translation>还差一点。可以撤销，或按 %1 重试。</translation>
    </message>
</context>
<context>
    <name>luofang::PuzzleScreen</name>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1 · %2 / %3</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>来一局</translation>
    </message>
</context>
<context>
    <name>luofang::QueueField</name>
    <message>
        <source>%1 of its %2 queues give a perfect clear: %3.</source>
        <translation>%2 种序列中有 %1 种能全消：%3。</translation>
    </message>
    <message>
        <source>TSZ, or a pattern: T,*p4</source>
        <translation>TSZ，或通配式 T,*p4</translation>
    </message>
    <message>
        <source>* is any piece, [TIJ] one of those and [^TI] one of the others.
*p4 is four different pieces, and *! a whole bag.</source>
        <translation>* 是任意一块，[TIJ] 是其中一块，[^TI] 是其余的一块。
*p4 是四块不同的方块，*! 是一整包。</translation>
    </message>
    <message numerus="yes">
        <source>Each new bag is one of %Ln queue(s).</source>
        <translation>
            <numerusform>每次换包都从 %Ln 种序列中抽取。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of its %1 queues gives a perfect clear.</source>
        <translation>%1 种序列都无法全消。</translation>
    </message>
</context>
<context>
    <name>luofang::RecordModel</name>
    <message>
        <source>The game just played</source>
        <translation>刚结束的一局</translation>
    </message>
</context>
<context>
    <name>luofang::RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>个人最佳</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进步曲线</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s) will appear once the history can be written.</source>
        <translation>
            <numerusform>另有 %n 局将在历史记录可以写入后出现。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::ReplayPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里接着玩</translation>
    </message>
    <message>
        <source>Copy fumen</source>
        <translation>复制 Fumen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>The game is on the clipboard.</source>
        <translation>这一局已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>luofang::ResultSheet</name>
    <message>
        <source>A new personal best!</source>
        <translation>刷新个人最佳！</translation>
    </message>
    <message>
        <source>Number %1 in the high scores</source>
        <translation>排行榜第 %1 名</translation>
    </message>
    <message>
        <source>Your name (Tab)</source>
        <translation>落款（Tab）</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
</context>
<context>
    <name>luofang::ReviewGraph</name>
    <message>
        <source>Move %1 · %2</source>
        <translation>第 %1 步 · %2</translation>
    </message>
    <message>
        <source>Health of the stack (line) and time for each piece (bars)</source>
        <translation>堆叠的健康度（折线）和每块的用时（竖条）</translation>
    </message>
    <message>
        <source>Health and time</source>
        <translation>健康度与用时</translation>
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
            <numerusform>重练 %n 道错题</numerusform>
        </translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Play the round on from this move (G)</source>
        <translation>从这一步接着玩这一局 (G)</translation>
    </message>
</context>
<context>
    <name>luofang::ReviewPage</name>
    <message>
        <source>Costliest</source>
        <translation>最吃亏</translation>
    </message>
    <message>
        <source>Finesse: %1</source>
        <translation>多余操作：%1</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Which moves to list</source>
        <translation>列出哪几步</translation>
    </message>
    <message>
        <source>Moves to look at again</source>
        <translation>值得再看的几步</translation>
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
    <message>
        <source>Finest</source>
        <translation>妙手</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>极简操作</translation>
    </message>
</context>
<context>
    <name>luofang::RoomArena</name>
    <message>
        <source>Network match</source>
        <translation>联机比赛</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>reconnecting</source>
        <translation>重连中</translation>
    </message>
    <message>
        <source>You are watching. %1 leads to the room and its chat.</source>
        <translation>你在观战。按 %1 回房间聊天。</translation>
    </message>
    <message>
        <source>The next round begins within %1 s.</source>
        <translation>下一局将在 %1 秒内开始。</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>对局仍在继续</translation>
    </message>
    <message>
        <source>Nobody can pause a round on the network.</source>
        <translation>联机对局谁也不能暂停。</translation>
    </message>
    <message>
        <source>Back to the round</source>
        <translation>回到对局</translation>
    </message>
    <message>
        <source>Give up this round</source>
        <translation>这一局认输</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>关闭房间</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>离开房间</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一场</translation>
    </message>
    <message>
        <source>Ready for the next round</source>
        <translation>准备下一局</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>取消准备</translation>
    </message>
    <message>
        <source>Review the round that you lost</source>
        <translation>复盘输掉的那局</translation>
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
        <source>Room and chat</source>
        <translation>房间和聊天</translation>
    </message>
</context>
<context>
    <name>luofang::RoomEntrance</name>
    <message>
        <source>Join a room</source>
        <translation>加入房间</translation>
    </message>
    <message>
        <source>Host a room</source>
        <translation>创建房间</translation>
    </message>
    <message>
        <source>Join or host</source>
        <translation>加入或创建</translation>
    </message>
    <message>
        <source>Network play</source>
        <translation>联机对战</translation>
    </message>
    <message>
        <source>Play friends on other computers, on your own network or over a VPN. It takes no account and no service.</source>
        <translation>通过局域网或 VPN，和别的电脑上的朋友对战。不用账号，也不经任何服务。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Look for rooms on this network</source>
        <translation>查找局域网里的房间</translation>
    </message>
    <message>
        <source>Rooms on this network</source>
        <translation>局域网里的房间</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>A name or a number, such as 192.168.1.20</source>
        <translation>主机名或数字地址，例如 192.168.1.20</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>If the room has one</source>
        <translation>没有可不填</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>只观战</translation>
    </message>
    <message>
        <source>Room’s name</source>
        <translation>房间名</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>监听地址</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>All of this computer’s addresses, at port %1</source>
        <translation>本机所有地址，端口 %1</translation>
    </message>
    <message>
        <source>You choose the rules, seats and teams inside the room. Everyone on your network can see it, and its games and chat are not encrypted.</source>
        <translation>规则、座位和分队进了房间再选。局域网里的人都能看到这个房间，对局和聊天内容不加密。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>%1 of %2 seats taken</source>
        <translation>%1/%2 人</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>比赛中</translation>
    </message>
    <message>
        <source>password</source>
        <translation>有密码</translation>
    </message>
    <message>
        <source>Another version of Luofang</source>
        <translation>落方版本不同</translation>
    </message>
    <message>
        <source>Listening for rooms…
One that does not show here can be joined by its address.</source>
        <translation>正在查找房间…
没有列出的房间，可以输入地址加入。</translation>
    </message>
    <message>
        <source>Luofang room</source>
        <translation>落方房间</translation>
    </message>
    <message>
        <source>%1’s room</source>
        <translation>%1 的房间</translation>
    </message>
</context>
<context>
    <name>luofang::RoomLobby</name>
    <message>
        <source>The room’s address</source>
        <translation>房间的地址</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>复制地址</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>已打完的对局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>关闭房间</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>离开房间</translation>
    </message>
    <message>
        <source>To the round</source>
        <translation>去看对局</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>取消准备</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>准备</translation>
    </message>
</context>
<context>
    <name>luofang::RulesBox</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>A rule file…</source>
        <translation>规则文件…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Rule files (*.json)</source>
        <translation>规则文件 (*.json)</translation>
    </message>
</context>
<context>
    <name>luofang::RulesEditor</name>
    <message>
        <source>The player has</source>
        <translation>玩家可用</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Well and pieces</source>
        <translation>场地与方块</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转系统</translation>
    </message>
    <message>
        <source>Retro, no kicks</source>
        <translation>怀旧，无踢墙</translation>
    </message>
    <message>
        <source>Arcade (ARS)</source>
        <translation>街机（ARS）</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>宽版</translation>
    </message>
    <message>
        <source>Randomizer</source>
        <translation>出块方式</translation>
    </message>
    <message>
        <source>Bags of seven</source>
        <translation>七块一包</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>完全随机</translation>
    </message>
    <message>
        <source>Retro, few repeats</source>
        <translation>怀旧，较少重复</translation>
    </message>
    <message>
        <source>Avoids the last four</source>
        <translation>避开最近四块</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>预览数量</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>重力与延迟</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>随等级加快</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>Time for a row</source>
        <translation>下落一行用时</translation>
    </message>
    <message>
        <source>Instant (20G)</source>
        <translation>瞬间（20G）</translation>
    </message>
    <message>
        <source>A piece locks</source>
        <translation>锁定时机</translation>
    </message>
    <message>
        <source>When it cannot fall</source>
        <translation>无法下落时</translation>
    </message>
    <message>
        <source>After a delay that moves restart</source>
        <translation>延迟锁定，移动可重置</translation>
    </message>
    <message>
        <source>After a delay that falling restarts</source>
        <translation>延迟锁定，下落可重置</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>锁定延迟</translation>
    </message>
    <message>
        <source>Entry delay</source>
        <translation>出块延迟</translation>
    </message>
    <message>
        <source>Line-clear delay</source>
        <translation>消行延迟</translation>
    </message>
    <message>
        <source> frames</source>
        <translation> 帧</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
</context>
<context>
    <name>luofang::SavedGame</name>
    <message>
        <source>A saved game cannot be continued.</source>
        <translation>保存的那一局无法继续。</translation>
    </message>
    <message>
        <source>The disk may be full or read-only.</source>
        <translation>磁盘可能已满或为只读。</translation>
    </message>
    <message>
        <source>The game in play cannot be saved.</source>
        <translation>无法保存正在进行的对局。</translation>
    </message>
    <message>
        <source>This game could not be stored.</source>
        <translation>无法保存这一局。</translation>
    </message>
    <message>
        <source>Luofang will try again during the next game, and when you quit.</source>
        <translation>落方会在下一局进行中以及退出时重试。</translation>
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
    <message>
        <source>%1 ends the round: the lowest stack wins</source>
        <translation>按 %1 结束本局，堆叠最低者获胜</translation>
    </message>
</context>
<context>
    <name>luofang::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Sound and language</source>
        <translation>声音与语言</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>The well</source>
        <translation>场地</translation>
    </message>
</context>
<context>
    <name>luofang::SettingsStore</name>
    <message>
        <source>Changes to the settings last only until you quit.</source>
        <translation>对设置的更改只在退出前有效。</translation>
    </message>
</context>
<context>
    <name>luofang::SkinPicker</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The folder of a skin</source>
        <translation>皮肤所在的文件夹</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
</context>
<context>
    <name>luofang::SpeedBar</name>
    <message>
        <source>Speed</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>This mode has a fixed speed.</source>
        <translation>此模式不能调整等级。</translation>
    </message>
    <message>
        <source>Page Up and Page Down change the speed.</source>
        <translation>等级越高，下落越快。按 Page Up 和 Page Down 调整。</translation>
    </message>
</context>
<context>
    <name>luofang::StageScreen</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paused. Press %1 to go on.</source>
        <translation>已暂停。按 %1 继续。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>luofang::StartPage</name>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>%1 · best %2</source>
        <translation>%1 · 最佳 %2</translation>
    </message>
    <message>
        <source>First time? It takes two minutes</source>
        <translation>第一次玩？两分钟就上手</translation>
    </message>
    <message>
        <source>%1 of %2 lessons done</source>
        <translation>已学完 %1 / %2 课</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>有 %n 道错题待重练</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons, puzzles and drills</source>
        <translation>教程、谜题与错题</translation>
    </message>
    <message>
        <source>Three minutes, the same for all</source>
        <translation>三分钟，人人同一局</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · today’s is waiting</source>
        <translation>%1 · 今天还没玩</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Choose a goal and the rules</source>
        <translation>挑个目标，选套规则</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>今日一局</translation>
    </message>
    <message>
        <source>The %1 is waiting</source>
        <translation>%1已恭候多时</translation>
    </message>
    <message>
        <source>A friend or the computer</source>
        <translation>与朋友或电脑过招</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played</source>
        <translation>
            <numerusform>已玩 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice board</source>
        <translation>练习场</translation>
    </message>
    <message>
        <source>Each game paints a scroll</source>
        <translation>一局一幅山水</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>联机</translation>
    </message>
    <message>
        <source>Your match stands at %1</source>
        <translation>比赛未完，比分 %1</translation>
    </message>
    <message>
        <source>Your match is waiting</source>
        <translation>还有一场比赛未完</translation>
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
    <message>
        <source>Opener: %1, left at move %2</source>
        <translation>开局定式：%1，第 %2 步脱离</translation>
    </message>
    <message>
        <source>Opener: %1</source>
        <translation>开局定式：%1</translation>
    </message>
</context>
<context>
    <name>luofang::TablePicker</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>全部规则</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>全部模式</translation>
    </message>
</context>
<context>
    <name>luofang::TaskPanel</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>luofang::TermsPanel</name>
    <message>
        <source>Rounds to win</source>
        <translation>获胜所需局数</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>两队对抗</translation>
    </message>
</context>
<context>
    <name>luofang::TitleMark</name>
    <message>
        <source>Luofang</source>
        <translation>落方</translation>
    </message>
    <message>
        <source>Falling blocks, with a coach</source>
        <translation>有教练的方块游戏</translation>
    </message>
</context>
<context>
    <name>luofang::TrainerScreen</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>换一包</translation>
    </message>
</context>
<context>
    <name>luofang::TransportBar</name>
    <message>
        <source>Previous piece (←)</source>
        <translation>上一块（←）</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>下一块（→）</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>Seek (Shift+←, Shift+→, Home, End)</source>
        <translation>跳转（Shift+←、Shift+→、Home、End）</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>播放速度（↑、↓）</translation>
    </message>
</context>
<context>
    <name>luofang::TrialWell</name>
    <message>
        <source>Test well</source>
        <translation>试玩场地</translation>
    </message>
</context>
<context>
    <name>luofang::VersusArena</name>
    <message>
        <source>Versus match</source>
        <translation>对战</translation>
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
    <message>
        <source>Restart the match?</source>
        <translation>重新开始比赛？</translation>
    </message>
    <message>
        <source>It stands at %1. Its rounds would stay in your history.</source>
        <translation>现在比分 %1。已打完的各局仍会留在历史记录中。</translation>
    </message>
    <message>
        <source>Keep this match</source>
        <translation>保留这场比赛</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>luofang::VersusSetup</name>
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
        <translation>电脑的难度</translation>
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
    <message>
        <source>Everyone gets the same pieces. Your clears cancel the garbage that is coming, and send the rest across. The last one standing wins.</source>
        <translation>各方序列相同。消行先抵消将到的垃圾行，剩余的发给对手。坚持到最后者获胜。</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>对手人数</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>手速</translation>
    </message>
    <message>
        <source> a minute</source>
        <translation> 块/分</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>只观战</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>随难度</translation>
    </message>
    <message>
        <source>Play over the network</source>
        <translation>联机对战</translation>
    </message>
</context>
<context>
    <name>luofang::WatchPage</name>
    <message>
        <source>Computer, level %1 (paused)</source>
        <translation>电脑 · %1 级（已暂停）</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>电脑 · %1 级</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>更强</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>更弱</translation>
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
<context>
    <name>net::RoomClient</name>
    <message>
        <source>Bot</source>
        <translation>机器人</translation>
    </message>
</context>
<context>
    <name>net::RoomHost</name>
    <message>
        <source>Club room</source>
        <translation>俱乐部房间</translation>
    </message>
</context>
</TS>
