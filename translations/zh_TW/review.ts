<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>CoachWords</name>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>不錯</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>欠佳</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>嚴重失誤</translation>
    </message>
    <message>
        <source>Nothing better was left to try.</source>
        <translation>此時已經沒有更好的辦法。</translation>
    </message>
    <message>
        <source>A sound move, though not the engine’s first choice.</source>
        <translation>穩健的一步，只是並非引擎的首選。</translation>
    </message>
    <message>
        <source>A perfect clear.</source>
        <translation>達成全清。</translation>
    </message>
    <message>
        <source>A quad at the right moment.</source>
        <translation>消四的時機恰到好處。</translation>
    </message>
    <message>
        <source>A T-spin at the right moment.</source>
        <translation>T-spin 的時機恰到好處。</translation>
    </message>
    <message>
        <source>The engine found nothing better.</source>
        <translation>引擎找不到更好的擺法。</translation>
    </message>
    <message numerus="yes">
        <source>Covered %n hole(s).</source>
        <translation>
            <numerusform>蓋住了 %n 個洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>Buried the hole in column %1 deeper.</source>
        <translation>把第 %1 欄的洞埋得更深了。</translation>
    </message>
    <message>
        <source>Blocked the well in column %1.</source>
        <translation>堵住了第 %1 欄的井。</translation>
    </message>
    <message>
        <source>Left no clean place for the next %1.</source>
        <translation>沒有替下一個 %1 方塊留下合適的位置。</translation>
    </message>
    <message>
        <source>Missed a perfect clear.</source>
        <translation>錯過了全清。</translation>
    </message>
    <message>
        <source>Missed a quad that was ready.</source>
        <translation>錯過了現成的消四。</translation>
    </message>
    <message numerus="yes">
        <source>Missed a T-spin that clears %n line(s).</source>
        <translation>
            <numerusform>錯過了能消 %n 行的 T-spin。</numerusform>
        </translation>
    </message>
    <message>
        <source>Spoiled a T-spin slot.</source>
        <translation>破壞了 T-spin 的洞口。</translation>
    </message>
    <message>
        <source>Broke back-to-back with a plain clear.</source>
        <translation>一般消行中斷了 B2B。</translation>
    </message>
    <message numerus="yes">
        <source>Passed up clearing %n line(s).</source>
        <translation>
            <numerusform>放掉了消 %n 行的機會。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spent %n line(s) on a small clear.</source>
        <translation>
            <numerusform>把 %n 行浪費在零星消除上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stacked %n row(s) higher than needed.</source>
        <translation>
            <numerusform>比需要的多疊高了 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left a deep gap that only an I can fill.</source>
        <translation>留下了只有 I 方塊才能填的深溝。</translation>
    </message>
    <message>
        <source>Left the surface jagged.</source>
        <translation>地形變得凹凸不平。</translation>
    </message>
    <message>
        <source>Held the %1, which fitted better here.</source>
        <translation>暫存了 %1 方塊，其實它更適合擺在這裡。</translation>
    </message>
    <message>
        <source>Holding would have brought the %1, which fitted better.</source>
        <translation>用暫存可以換出更合適的 %1 方塊。</translation>
    </message>
    <message>
        <source>Left worse places for the pieces in the queue.</source>
        <translation>讓預覽中的方塊更難擺放。</translation>
    </message>
    <message>
        <source>No costly habit</source>
        <translation>沒有明顯的壞習慣</translation>
    </message>
    <message>
        <source>Topping out too soon</source>
        <translation>太早疊到頂</translation>
    </message>
    <message>
        <source>Covering holes</source>
        <translation>蓋出空洞</translation>
    </message>
    <message>
        <source>Stacking over holes</source>
        <translation>往洞上疊</translation>
    </message>
    <message>
        <source>Blocking the well</source>
        <translation>把井堵住</translation>
    </message>
    <message>
        <source>Forgetting the next piece</source>
        <translation>忽略下一個方塊</translation>
    </message>
    <message>
        <source>Missing perfect clears</source>
        <translation>錯過全清</translation>
    </message>
    <message>
        <source>Missing quads</source>
        <translation>錯過消四</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>錯過 T-spin</translation>
    </message>
    <message>
        <source>Spoiling T-spin slots</source>
        <translation>破壞 T-spin 洞口</translation>
    </message>
    <message>
        <source>Breaking back-to-back</source>
        <translation>中斷 B2B</translation>
    </message>
    <message>
        <source>Putting off clears</source>
        <translation>遲遲不消行</translation>
    </message>
    <message>
        <source>Clearing too early</source>
        <translation>太早消行</translation>
    </message>
    <message>
        <source>Stacking too high</source>
        <translation>疊得太高</translation>
    </message>
    <message>
        <source>Waiting for I pieces</source>
        <translation>依賴 I 方塊</translation>
    </message>
    <message>
        <source>Stacking unevenly</source>
        <translation>疊得不平整</translation>
    </message>
    <message>
        <source>Holding the wrong piece</source>
        <translation>暫存不當</translation>
    </message>
    <message>
        <source>Not planning ahead</source>
        <translation>沒有預先規劃</translation>
    </message>
    <message>
        <source>Every move was sound. Try it faster.</source>
        <translation>每一步都很穩，試著再快一點。</translation>
    </message>
    <message>
        <source>Fill the low places first and keep the middle down.</source>
        <translation>先填低處，別讓中間疊高。</translation>
    </message>
    <message>
        <source>Look for a place where the piece lies flush.</source>
        <translation>找一個能讓方塊完全貼合的位置。</translation>
    </message>
    <message>
        <source>Build beside a hole until it is open again.</source>
        <translation>在洞重新打開之前，往它旁邊疊。</translation>
    </message>
    <message>
        <source>Keep one column open from top to bottom.</source>
        <translation>留下一欄，從上到下保持暢通。</translation>
    </message>
    <message>
        <source>Glance at the queue before each drop.</source>
        <translation>每次落下前先看一眼預覽。</translation>
    </message>
    <message>
        <source>When the stack is low, see if it can be emptied.</source>
        <translation>疊得很低時，看看能不能全清。</translation>
    </message>
    <message>
        <source>Once four rows are ready, send the I down the well.</source>
        <translation>湊齊四行後，就把 I 方塊放進井裡。</translation>
    </message>
    <message>
        <source>Keep a T-shaped slot open, and turn the T into it.</source>
        <translation>留好 T 形洞口，再把 T 方塊轉進去。</translation>
    </message>
    <message>
        <source>While the stack is safe, save rows for big clears.</source>
        <translation>局面安全時，把行留著一次多消。</translation>
    </message>
    <message>
        <source>Take the lines that bring the stack down.</source>
        <translation>能降低高度的行，該消就消。</translation>
    </message>
    <message>
        <source>Fill a gap before it gets three rows deep.</source>
        <translation>在溝深達三行之前把它填起來。</translation>
    </message>
    <message>
        <source>Keep the top nearly level, with a step or two.</source>
        <translation>頂面盡量平整，留一兩個階差就好。</translation>
    </message>
    <message>
        <source>Weigh both pieces before you choose.</source>
        <translation>先比較兩個方塊，再做選擇。</translation>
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
        <translation>順時針旋轉</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>逆時針旋轉</translation>
    </message>
    <message>
        <source>Turn 180°</source>
        <translation>旋轉 180°</translation>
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
        <translation>引擎的擺法</translation>
    </message>
    <message>
        <source>Led to a top-out that could be avoided.</source>
        <translation>原本還撐得住，這一步卻導致疊到頂。</translation>
    </message>
</context>
<context>
    <name>DrillDeck</name>
    <message>
        <source>a date and time</source>
        <translation>日期與時間</translation>
    </message>
    <message>
        <source>a position with pieces</source>
        <translation>含有方塊的盤面</translation>
    </message>
</context>
<context>
    <name>PcCommand</name>
    <message>
        <source>Find a perfect clear.</source>
        <translation>尋找全清解法。</translation>
    </message>
    <message>
        <source>The pieces, such as TSZ. Hold is allowed and starts empty.</source>
        <translation>方塊序列，例如 TSZ。可以暫存，暫存區一開始是空的。</translation>
    </message>
    <message>
        <source>The most lines to clear, from 1 to %1 (default: 4).</source>
        <translation>最多消除的行數，1 到 %1（預設：4）。</translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message>
        <source>Grade each placement of a replay.</source>
        <translation>為重播中的每一步評等。</translation>
    </message>
    <message>
        <source>Reviewed %1 of %2</source>
        <translation>已覆盤 %1 / %2</translation>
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
        <translation>沒有一步吃虧，打得漂亮。</translation>
    </message>
    <message>
        <source>Not one press too many.</source>
        <translation>沒有任何多餘操作。</translation>
    </message>
</context>
<context>
    <name>luofang::MovePanel</name>
    <message>
        <source>Cost %1</source>
        <translation>損失 %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
    <message>
        <source>Retry from here</source>
        <translation>從這裡重試</translation>
    </message>
    <message>
        <source>Try this position again on the practice board (R)</source>
        <translation>在練習板上重試這個盤面 (R)</translation>
    </message>
    <message>
        <source>Copy as fumen</source>
        <translation>複製為 fumen</translation>
    </message>
    <message>
        <source>Copy the move and the engine’s line (C)</source>
        <translation>複製這一步和引擎的擺法 (C)</translation>
    </message>
    <message>
        <source>What the move lost, from 0 to 100. A needless hole costs about 25.</source>
        <translation>這一步的損失，0 到 100。一個不必要的洞約為 25。</translation>
    </message>
    <message>
        <source>%1 in column %2</source>
        <translation>%1 方塊擺在第 %2 欄</translation>
    </message>
    <message>
        <source>%1 in columns %2–%3</source>
        <translation>%1 方塊擺在第 %2–%3 欄</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Engine: hold, then %1.</source>
        <translation>引擎：先暫存，再把 %1。</translation>
    </message>
    <message>
        <source>Engine: %1.</source>
        <translation>引擎：把 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n extra press(es). Shortest: %1.</source>
        <translation>
            <numerusform>多按了 %n 次。最短按法：%1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::MoveStage</name>
    <message>
        <source>What the board shows</source>
        <translation>場地顯示的內容</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>你的擺法</translation>
    </message>
    <message>
        <source>Engine’s line</source>
        <translation>引擎的擺法</translation>
    </message>
    <message>
        <source>Switch between the two (E)</source>
        <translation>在兩者之間切換 (E)</translation>
    </message>
    <message>
        <source>« Mistake</source>
        <translation>« 失誤</translation>
    </message>
    <message>
        <source>Mistake »</source>
        <translation>失誤 »</translation>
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
        <translation>上一個失誤</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一個失誤</translation>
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
        <translation>盤面走勢</translation>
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
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Whose moves</source>
        <translation>覆盤哪位玩家</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>覆盤進度</translation>
    </message>
    <message>
        <source>This game’s worst mistakes are in your drill deck (D)</source>
        <translation>本局最嚴重的失誤已加入錯題本 (D)</translation>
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
        <translation>繼續</translation>
    </message>
    <message numerus="yes">
        <source>Drill %n mistake(s)</source>
        <translation>
            <numerusform>重練 %n 個失誤</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Which moves to list</source>
        <translation>列出哪些步</translation>
    </message>
    <message>
        <source>Costliest moves</source>
        <translation>損失最大的幾步</translation>
    </message>
    <message>
        <source>Moves to look at again</source>
        <translation>值得再看的步</translation>
    </message>
    <message>
        <source>Finesse faults: %1</source>
        <translation>多餘操作：%1</translation>
    </message>
    <message>
        <source>No piece was placed in this game.</source>
        <translation>這一局沒有擺放任何方塊。</translation>
    </message>
    <message>
        <source>The review is stopped.</source>
        <translation>覆盤已停止。</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在覆盤…</translation>
    </message>
    <message>
        <source>The mistakes could not be kept as drills.</source>
        <translation>無法將這些失誤加入錯題本。</translation>
    </message>
</context>
<context>
    <name>luofang::SummaryPanel</name>
    <message>
        <source>Accuracy</source>
        <translation>準確度</translation>
    </message>
    <message>
        <source>Costliest habit: %1</source>
        <translation>最吃虧的習慣：%1</translation>
    </message>
</context>
</TS>
