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
        <source>[options]</source>
        <translation>[选项]</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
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
        <translation>场地：自上而下、以 / 分隔的各行，或 fumen，或存有二者之一的文件。</translation>
    </message>
</context>
<context>
    <name>BoardEffects</name>
    <message>
        <source>Perfect clear</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Combo %1</source>
        <translation>%1 连击</translation>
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
        <translation>时间</translation>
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
        <translation>消行</translation>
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
        <translation>以旋转作为最后一步，把 T 块转进狭槽。每行得分比消四还高。</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between them, score half as much again.</source>
        <translation>连续消四或 T-spin，中间没有普通消行，得分多一半。</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Press V after a game to see the moves that cost most, and try them again.</source>
        <translation>一局结束后按 V，查看损失最大的几手，并重新尝试。</translation>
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
        <translation>此文件来自更新版本的落方（格式 %1；本版最高支持 %2）。</translation>
    </message>
    <message>
        <source>present, and %1</source>
        <translation>已填写的，且为 %1</translation>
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
        <source>A replay, a rule file or a fumen to open.</source>
        <translation>要打开的回放、规则文件或 fumen。</translation>
    </message>
    <message>
        <source>Unknown language “%1”. Valid: %2.</source>
        <translation>未知语言“%1”。可用：%2。</translation>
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
        <translation>宽场</translation>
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
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>The arcade trial: reach level 999 and earn a grade.</source>
        <translation>街机的试炼：冲到 999 级，赢得段位。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Rules of your own.</source>
        <translation>你自己的规则。</translation>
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
        <source>Ultra</source>
        <translation>限时打分</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>两分钟内尽量多得分。</translation>
    </message>
    <message>
        <source>Dig 10</source>
        <translation>挖掘 10 行</translation>
    </message>
    <message>
        <source>Dig through 10 rows of garbage against the clock.</source>
        <translation>以最快速度挖穿 10 行垃圾行。</translation>
    </message>
    <message>
        <source>Dig 18</source>
        <translation>挖掘 18 行</translation>
    </message>
    <message>
        <source>Dig through 18 rows of garbage against the clock.</source>
        <translation>以最快速度挖穿 18 行垃圾行。</translation>
    </message>
    <message>
        <source>Dig 100</source>
        <translation>挖掘 100 行</translation>
    </message>
    <message>
        <source>Dig through 100 rows of garbage against the clock.</source>
        <translation>以最快速度挖穿 100 行垃圾行。</translation>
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
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Three minutes with today&apos;s pieces, the same for everyone.</source>
        <translation>用今天的方块序列玩三分钟，人人相同。</translation>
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
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>A free board with undo and an engine.</source>
        <translation>可以撤销、有引擎相助的自由场地。</translation>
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
</context>
<context>
    <name>PlayCommand</name>
    <message>
        <source>Play a list of moves and print the state after them.</source>
        <translation>执行一串操作，并输出之后的状态。</translation>
    </message>
    <message>
        <source>Pieces to deal first, such as TSZ.</source>
        <translation>最先发出的方块，如 TSZ。</translation>
    </message>
    <message>
        <source>Save the game as a replay.</source>
        <translation>把这一局保存为回放。</translation>
    </message>
    <message>
        <source>left right down cw ccw flip hold hard, +left to press, -left to release, wait:MS</source>
        <translation>left right down cw ccw flip hold hard，+left 为按下，-left 为松开，wait:MS 为等待</translation>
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
    <name>ReplayArgument</name>
    <message>
        <source>A replay (.lfr).</source>
        <translation>回放文件（.lfr）。</translation>
    </message>
    <message>
        <source>Which board of a versus game: 0 or 1.</source>
        <translation>对战中的哪一方：0 或 1。</translation>
    </message>
    <message>
        <source>This replay has only one player.</source>
        <translation>这个回放只有一名玩家。</translation>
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
    <name>ReplayFile</name>
    <message>
        <source>The replay is damaged: its content does not follow the format.</source>
        <translation>回放已损坏：内容不符合格式。</translation>
    </message>
    <message>
        <source>The replay claims more than %1 hours of play.</source>
        <translation>回放声称的时长超过了 %1 小时。</translation>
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
        <translation>此回放来自更新版本的落方（格式 %1；本版最高支持 %2）。</translation>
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
    <name>RuleFields</name>
    <message>
        <source>given</source>
        <translation>已填写的</translation>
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
        <translation>此模式的速度固定，不能使用 --speed。</translation>
    </message>
</context>
<context>
    <name>luofang::Documents</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Replays and rule files (*.lfr *.json)</source>
        <translation>回放和规则文件 (*.lfr *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>There is no game to export yet. Earlier games are in the history.</source>
        <translation>还没有可导出的对局。以前的对局在历史记录里。</translation>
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
        <translation>开始页(&amp;A)</translation>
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
        <translation>加速(&amp;U)</translation>
    </message>
    <message>
        <source>Slow &amp;down</source>
        <translation>减速(&amp;D)</translation>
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
        <translation>观看电脑游戏(&amp;W)</translation>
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
        <translation>横向视图(&amp;W)</translation>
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
        <translation>开始页</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>重新开始？</translation>
    </message>
    <message>
        <source>This game would end here, and stay in your history.</source>
        <translation>这一局将到此为止，并留在历史记录里。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Every stack tops out in the end. The review shows where to gain.</source>
        <translation>再稳的堆也有到顶的时候。复盘看看哪里还能更好。</translation>
    </message>
    <message>
        <source>You took a hint, so this game does not rank.</source>
        <translation>这一局用了提示，不计入排行。</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>刷新个人最佳！</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>漂亮</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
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
        <translation>你的“%1”对局将就此结束，并保留在历史记录中。</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>开始新游戏</translation>
    </message>
    <message>
        <source>Go back to the old game</source>
        <translation>回到原来的对局</translation>
    </message>
    <message>
        <source>Only a game that reaches its end ranks in this mode.</source>
        <translation>在此模式中，只有坚持到最后的对局才计入排名。</translation>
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
        <translation>从这里接手</translation>
    </message>
    <message>
        <source>Copy fumen</source>
        <translation>复制 fumen</translation>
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
    <name>luofang::SpeedBar</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>This mode has a fixed speed.</source>
        <translation>此模式的速度固定。</translation>
    </message>
    <message>
        <source>Page Up and Page Down change the speed.</source>
        <translation>按 Page Up 和 Page Down 调整速度。</translation>
    </message>
</context>
<context>
    <name>luofang::StartPage</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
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
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>继续 %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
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
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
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
        <translation>速度（↑、↓）</translation>
    </message>
</context>
<context>
    <name>luofang::WatchPage</name>
    <message>
        <source>Computer, level %1 (paused)</source>
        <translation>电脑，%1 级（已暂停）</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>电脑，%1 级</translation>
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
</TS>
