<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
        <translation>已填写的值</translation>
    </message>
    <message>
        <source>such that, with y, the whole piece lies inside the field</source>
        <translation>能与 y 一起使整个方块位于场地内的值</translation>
    </message>
</context>
<context>
    <name>FumenReader</name>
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
    <name>luofang::AdvicePanel</name>
    <message>
        <source>Suggest every move</source>
        <translation>每一步都给出建议</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <translation>停止搜索</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>寻找全消</translation>
    </message>
    <message>
        <source>Play the marked move</source>
        <translation>按标记走一步</translation>
    </message>
    <message>
        <source>The engine would hold, and play the %1 at 1.</source>
        <translation>引擎会先暂存，再把 %1 放在 1 处。</translation>
    </message>
    <message>
        <source>The engine would play the %1 at 1.</source>
        <translation>引擎会把 %1 放在 1 处。</translation>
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
            <numerusform>%1还有 %n 行垃圾行即将升起。</numerusform>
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
            <numerusform>还有 %n 题待复习</numerusform>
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
    <name>luofang::EditPanel</name>
    <message>
        <source>Drag to paint; start on a cell of the same colour, or use the right button, to erase. Or use the arrows and Space, with a letter for the colour.</source>
        <translation>拖动鼠标涂格；从同色格开始拖动或用右键则擦除。也可用方向键和空格键，按字母选颜色。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Letters, such as TSZ</source>
        <translation>字母，如 TSZ</translation>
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
</context>
<context>
    <name>luofang::FinesseScreen</name>
    <message>
        <source>Finesse</source>
        <translation>极简操作</translation>
    </message>
    <message>
        <source>Drop each piece into its outline with the fewest presses. A tap, a turn and a slide to the wall count one each. A piece comes back until it is placed cleanly.</source>
        <translation>用最少的按键把方块落进轮廓。点按、旋转、长按滑到墙边各算一次。放得不够简洁，就会重来。</translation>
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
            <numerusform>你的对局中有 %n 处失误可以重练。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review a game, and its mistakes collect here.</source>
        <translation>复盘一局之后，其中的失误会收集到这里。</translation>
    </message>
    <message>
        <source>All done for now. Drills come back after a day or a week.</source>
        <translation>暂时都练完了。错题会在一天或一周后再出现。</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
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
        <translation>速度</translation>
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
    <name>luofang::PuzzleList</name>
    <message>
        <source>%1, solved</source>
        <translation>%1，已解出</translation>
    </message>
</context>
<context>
    <name>luofang::PuzzlePanel</name>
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
        <translation>%1，第 %2 题，共 %3 题</translation>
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
    <name>luofang::TaskPanel</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
</TS>
