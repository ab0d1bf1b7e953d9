<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>ImportFields</name>
    <message>
        <source>The game has “%1” set to “%2”, which Luofang does not cover.</source>
        <translation>這局遊戲的「%1」設為「%2」，落方不支援。</translation>
    </message>
    <message>
        <source>The replay is damaged: “%1” is missing.</source>
        <translation>重播已損毀：缺少「%1」。</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3 for the game to be played.</source>
        <translation>「%1」必須是 %2 到 %3 之間的數，才能重現這局遊戲。</translation>
    </message>
</context>
<context>
    <name>ImportFile</name>
    <message>
        <source>The replay is too large: the limit is %1 MiB.</source>
        <translation>重播太大：上限為 %1 MiB。</translation>
    </message>
    <message>
        <source>This is neither a TETR.IO replay nor a Jstris replay.</source>
        <translation>這既不是 TETR.IO 重播，也不是 Jstris 重播。</translation>
    </message>
</context>
<context>
    <name>JstrisReader</name>
    <message>
        <source>The game has too many actions: the limit is %1.</source>
        <translation>這局遊戲的操作太多：上限為 %1。</translation>
    </message>
    <message>
        <source>The replay is damaged: its actions cannot be read.</source>
        <translation>重播已損毀：無法讀取其中的操作。</translation>
    </message>
    <message>
        <source>The game has solid rows, wide garbage or changes to its board or pieces, which Luofang does not cover.</source>
        <translation>這局遊戲含有實心行、寬洞垃圾行，或更動了場地或方塊，落方不支援。</translation>
    </message>
    <message>
        <source>Played again, the game does not last as long as the replay states.</source>
        <translation>重現後，這局遊戲的長度與重播記載的不符。</translation>
    </message>
    <message>
        <source>Of Jstris&apos;s modes, Luofang covers only Sprint, Ultra, 20TSD and PC Mode.</source>
        <translation>Jstris 的模式中，落方只支援競速、限時打分、20TSD 和全清模式。</translation>
    </message>
    <message>
        <source>Played again, the action at %1 ms is not possible.</source>
        <translation>重現時，第 %1 毫秒的操作無法完成。</translation>
    </message>
    <message>
        <source>Played again, the game does not meet the goal of its mode.</source>
        <translation>重現後，這局遊戲沒有達成其模式的目標。</translation>
    </message>
    <message>
        <source>The Jstris code unpacks to too much text: the limit is %1 characters.</source>
        <translation>Jstris 重播代碼解壓縮後太長：上限為 %1 個字元。</translation>
    </message>
    <message>
        <source>The Jstris code is damaged or incomplete.</source>
        <translation>Jstris 重播代碼已損毀或不完整。</translation>
    </message>
</context>
<context>
    <name>TetrioCheck</name>
    <message>
        <source>The file states no totals to check the game against.</source>
        <translation>檔案沒有記載可供核對的統計資料。</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>方塊數</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>rows sent</source>
        <translation>送出行數</translation>
    </message>
    <message>
        <source>garbage cleared</source>
        <translation>消除的垃圾行</translation>
    </message>
    <message>
        <source>score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>暫存次數</translation>
    </message>
    <message>
        <source>longest combo</source>
        <translation>最長連擊</translation>
    </message>
    <message>
        <source>longest back-to-back</source>
        <translation>最長 B2B</translation>
    </message>
    <message>
        <source>Played again, the game does not agree with the file (%1: %2, but the file states %3).</source>
        <translation>重現後，這局遊戲與檔案不符（%1：%2，而檔案記載為 %3）。</translation>
    </message>
    <message>
        <source>Played again, the game ends on another board than the file states.</source>
        <translation>重現後，這局遊戲結束時的場地與檔案記載的不同。</translation>
    </message>
</context>
<context>
    <name>TetrioEvents</name>
    <message>
        <source>The game uses undo or retry, which Luofang does not cover.</source>
        <translation>這局遊戲使用了復原或重試，落方不支援。</translation>
    </message>
    <message>
        <source>The game has too many events: the limit is %1.</source>
        <translation>這局遊戲的事件太多：上限為 %1。</translation>
    </message>
    <message>
        <source>The game is too long: the limit is %1 frames.</source>
        <translation>這局遊戲太長：上限為 %1 影格。</translation>
    </message>
    <message>
        <source>The replay is damaged: the game has no end.</source>
        <translation>重播已損毀：這局遊戲沒有結尾。</translation>
    </message>
</context>
<context>
    <name>TetrioReader</name>
    <message>
        <source>The game takes far more work to play than a real one of its size.</source>
        <translation>重現這局遊戲所需的運算量遠超過同樣大小的真實重播。</translation>
    </message>
    <message>
        <source>Luofang does not cover rounds of more than two players.</source>
        <translation>落方不支援超過兩名玩家的對局。</translation>
    </message>
    <message>
        <source>Luofang does not cover Quick Play.</source>
        <translation>落方不支援 Quick Play。</translation>
    </message>
    <message>
        <source>The replay holds no game.</source>
        <translation>重播中沒有任何對局。</translation>
    </message>
    <message>
        <source>The replay has too many rounds: the limit is %1.</source>
        <translation>重播的局數太多：上限為 %1。</translation>
    </message>
    <message>
        <source>The replay has too many players: the limit is %1.</source>
        <translation>重播的玩家太多：上限為 %1。</translation>
    </message>
</context>
</TS>
