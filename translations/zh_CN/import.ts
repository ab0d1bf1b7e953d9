<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
        <translation>Jstris 回放代码解压后太长：上限为 %1 个字符。</translation>
    </message>
    <message>
        <source>The Jstris code is damaged or incomplete.</source>
        <translation>Jstris 回放代码已损坏或不完整。</translation>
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
        <translation>分数</translation>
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
</TS>
