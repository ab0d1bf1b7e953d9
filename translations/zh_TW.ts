<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>顯示這份說明。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>Valid options: %1</source>
        <translation>可用的選項：%1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多餘的引數「%1」。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 須為 %2 到 %3 之間的整數，而非「%4」。</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>請參閱「%1 --help」。</translation>
    </message>
</context>
<context>
    <name>BoardArgument</name>
    <message>
        <source>The stack: rows from the top split by /, a fumen, or a file of either.</source>
        <translation>場地：由上而下、以 / 分隔的各行，或 Fumen，或存有兩者之一的檔案。</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The board has more than %1 rows.</source>
        <translation>場地超過 %1 行。</translation>
    </message>
    <message>
        <source>Row %1 of the board has “%2” in column %3. Valid: _ . X I J L O S T Z</source>
        <translation>場地第 %1 行第 %3 欄是「%2」。可用：_ . X I J L O S T Z</translation>
    </message>
    <message>
        <source>Row %1 of the board is %2 wide, and must be %3.</source>
        <translation>場地第 %1 行寬 %2 格，應為 %3 格。</translation>
    </message>
    <message>
        <source>“%1” is not a piece. Valid: I J L O S T Z</source>
        <translation>「%1」不是方塊。可用：I J L O S T Z</translation>
    </message>
    <message>
        <source>The queue has more than %1 pieces.</source>
        <translation>序列超過 %1 塊。</translation>
    </message>
</context>
<context>
    <name>BotOptions</name>
    <message>
        <source>Thinking time for each piece, in milliseconds.</source>
        <translation>每個方塊的思考時間（毫秒）。</translation>
    </message>
    <message>
        <source>Placements that the built-in bot may weigh for each piece. Without --ms, its play is then the same on every run.</source>
        <translation>內建機器人每個方塊最多評估的落點數。未指定 --ms 時，每次執行的擺法都相同。</translation>
    </message>
    <message>
        <source>How long a program may take to start or to answer, in milliseconds. By default %1 and %2.</source>
        <translation>程式啟動或回應的時限（毫秒）。預設分別為 %1 與 %2。</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 與 --%2 不能同時使用。</translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1 被判落敗。%2</translation>
    </message>
</context>
<context>
    <name>CallOut</name>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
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
        <source>A sound move, though not the coach’s first choice.</source>
        <translation>穩健的一步，只是並非教練的首選。</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>教練找不到更好的擺法。</translation>
    </message>
    <message numerus="yes">
        <source>Covered %n hole(s).</source>
        <translation>
            <numerusform>蓋出了 %n 個洞。</numerusform>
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
        <translation>破壞了 T 槽。</translation>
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
            <numerusform>零星消行，浪費了 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stacked %n row(s) higher than needed.</source>
        <translation>
            <numerusform>白白疊高了 %n 行。</numerusform>
        </translation>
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
        <translation>預覽中的方塊更不好擺了。</translation>
    </message>
    <message>
        <source>No costly habit</source>
        <translation>沒有明顯的壞習慣</translation>
    </message>
    <message>
        <source>Topping out too soon</source>
        <translation>太早觸頂</translation>
    </message>
    <message>
        <source>Covering holes</source>
        <translation>蓋出新洞</translation>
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
        <translation>沒顧到下一塊</translation>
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
        <translation>破壞 T 槽</translation>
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
        <translation>洞挖開之前，先往旁邊疊。</translation>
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
        <translation>留好 T 槽，再把 T 方塊轉進去。</translation>
    </message>
    <message>
        <source>While the stack is safe, save rows for big clears.</source>
        <translation>盤面安全時，把行留著一次多消。</translation>
    </message>
    <message>
        <source>Take the lines that bring the stack down.</source>
        <translation>能降低高度的行，該消就消。</translation>
    </message>
    <message>
        <source>Fill a gap before it gets three rows deep.</source>
        <translation>溝還沒到三行深，就把它填起來。</translation>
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
        <source>The coach’s line</source>
        <translation>教練的擺法</translation>
    </message>
    <message>
        <source>Led to a top-out that could be avoided.</source>
        <translation>原本還撐得住，這一步卻導致觸頂。</translation>
    </message>
    <message>
        <source>a combo of %1</source>
        <translation>%1 連擊</translation>
    </message>
    <message>
        <source>a quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>a perfect clear</source>
        <translation>全清</translation>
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
        <translation>挖開了第 %1 欄的洞。</translation>
    </message>
    <message>
        <source>Makes %1.</source>
        <translation>打出了「%1」。</translation>
    </message>
    <message>
        <source>Part of %1.</source>
        <translation>這是 %1中的一步。</translation>
    </message>
    <message numerus="yes">
        <source>Leads to %1 in %n piece(s).</source>
        <translation>
            <numerusform>%n 塊之內可打出「%1」。</numerusform>
        </translation>
    </message>
    <message>
        <source>A move from the opening book.</source>
        <translation>開局定式中的一步。</translation>
    </message>
    <message numerus="yes">
        <source>The better move opens the hole in column %1 in %n piece(s).</source>
        <translation>
            <numerusform>更好的擺法能在 %n 塊之內挖開第 %1 欄的洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>The better move keeps the combo, and takes it to %1.</source>
        <translation>更好的擺法能保住連擊，一直連到 %1。</translation>
    </message>
    <message>
        <source>The better move makes %1.</source>
        <translation>更好的擺法能打出「%1」。</translation>
    </message>
    <message numerus="yes">
        <source>The better move leads to %1 in %n piece(s).</source>
        <translation>
            <numerusform>更好的擺法能在 %n 塊之內打出「%1」。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Missed a perfect clear in %n piece(s).</source>
        <translation>
            <numerusform>錯過了 %n 塊就能完成的全清。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left a gap in column %1 that only an I can fill.</source>
        <translation>在第 %1 欄留下了只有 I 才能填的深溝。</translation>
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
        <translation>不需視窗的落方。結果以 JSON 寫至標準輸出。</translation>
    </message>
    <message>
        <source>One of the above. Each has its own --help.</source>
        <translation>上列之一，各有自己的 --help。</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>缺少指令。</translation>
    </message>
    <message>
        <source>Unknown command “%1”.</source>
        <translation>未知的指令「%1」。</translation>
    </message>
    <message>
        <source>Valid commands: %1</source>
        <translation>可用的指令：%1</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output could not be written: %1</source>
        <translation>無法寫入輸出：%1</translation>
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
        <translation>每天一局三分鐘，人人拿到同樣的方塊。</translation>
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
        <translation>用最快的速度挖穿 10 行垃圾。</translation>
    </message>
    <message>
        <source>Dig 18</source>
        <translation>挖掘 18 行</translation>
    </message>
    <message>
        <source>Dig through 18 rows of garbage against the clock.</source>
        <translation>用最快的速度挖穿 18 行垃圾。</translation>
    </message>
    <message>
        <source>Dig 100</source>
        <translation>挖掘 100 行</translation>
    </message>
    <message>
        <source>Dig through 100 rows of garbage against the clock.</source>
        <translation>用最快的速度挖穿 100 行垃圾。</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>馬拉松</translation>
    </message>
    <message>
        <source>Score all you can, for as long as you last.</source>
        <translation>撐得越久越好，分數越高越好。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習場</translation>
    </message>
    <message>
        <source>A free board with undo and a coach.</source>
        <translation>隨意擺，隨時復原，還有教練指點。</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>競速</translation>
    </message>
    <message>
        <source>Sprint 20</source>
        <translation>競速 20 行</translation>
    </message>
    <message>
        <source>Clear 20 lines against the clock.</source>
        <translation>用最快的速度消除 20 行。</translation>
    </message>
    <message>
        <source>Sprint 40</source>
        <translation>競速 40 行</translation>
    </message>
    <message>
        <source>Clear 40 lines against the clock.</source>
        <translation>用最快的速度消除 40 行。</translation>
    </message>
    <message>
        <source>Sprint 100</source>
        <translation>競速 100 行</translation>
    </message>
    <message>
        <source>Clear 100 lines against the clock.</source>
        <translation>用最快的速度消除 100 行。</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Garbage rises, ever faster. Last as long as you can.</source>
        <translation>垃圾行不斷上升，越來越快。撐得越久越好。</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>限時打分</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>兩分鐘內盡量拿高分。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Fight the computer or a friend.</source>
        <translation>和電腦或朋友對戰。</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>禪</translation>
    </message>
    <message>
        <source>No goal and no game over. Just stack.</source>
        <translation>沒有目標，也不會結束，只管疊。</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>燕尾榫</translation>
    </message>
    <message>
        <source>The T goes in last, pointing down.</source>
        <translation>T 最後放，尖端朝下。</translation>
    </message>
    <message>
        <source>Peg and plank</source>
        <translation>木釘與木板</translation>
    </message>
    <message>
        <source>Turn the L over, so that its foot fills the lone hole.</source>
        <translation>把 L 翻過來，用短腳補那個單獨的洞。</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>三件組</translation>
    </message>
    <message>
        <source>The O has only one home. Leave four cells in a row for the I.</source>
        <translation>O 只有一個位置。留連續四格給 I。</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>門樓</translation>
    </message>
    <message>
        <source>The picture is symmetrical, and so is the answer.</source>
        <translation>圖形是對稱的，答案也是。</translation>
    </message>
    <message>
        <source>Inlay</source>
        <translation>鑲嵌</translation>
    </message>
    <message>
        <source>Only the T can fill the notch on the right.</source>
        <translation>右邊的凹口只有 T 補得起來。</translation>
    </message>
    <message>
        <source>Packing case</source>
        <translation>裝箱</translation>
    </message>
    <message>
        <source>The I is the lid.</source>
        <translation>I 是箱蓋。</translation>
    </message>
    <message>
        <source>Out of turn</source>
        <translation>調換順序</translation>
    </message>
    <message>
        <source>The T has to come before the L.</source>
        <translation>T 要比 L 先放。</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>窗櫺</translation>
    </message>
    <message>
        <source>Work from the right, and let the O stand in the deepest gap.</source>
        <translation>從右邊開始，讓 O 落在最深的缺口。</translation>
    </message>
    <message>
        <source>Four seasons</source>
        <translation>四季</translation>
    </message>
    <message>
        <source>The I stands upright in the lowest hole.</source>
        <translation>I 要立在最低的洞裡。</translation>
    </message>
    <message>
        <source>Two courtyards</source>
        <translation>兩進院</translation>
    </message>
    <message>
        <source>Two pieces go left of the pillar, and the Z comes before the T.</source>
        <translation>兩塊放在柱子左邊，Z 要比 T 先放。</translation>
    </message>
    <message>
        <source>Five elements</source>
        <translation>五行</translation>
    </message>
    <message>
        <source>The S stands in the right-hand hole, and the Z in the left.</source>
        <translation>S 立在右邊的洞，Z 立在左邊的洞。</translation>
    </message>
    <message>
        <source>Blank paper</source>
        <translation>一張白紙</translation>
    </message>
    <message>
        <source>The O goes left and the T points down. Rows that clear early help you.</source>
        <translation>O 靠左，T 朝下。提早消掉的行會幫上忙。</translation>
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
        <translation>消掉最上面一行，別在下一個洞的上方留下東西。</translation>
    </message>
    <message>
        <source>Two wells</source>
        <translation>兩口井</translation>
    </message>
    <message>
        <source>Stand a piece up, and its tip fills a single hole.</source>
        <translation>把方塊立起來，尖端就能補一格的洞。</translation>
    </message>
    <message>
        <source>Plumb line</source>
        <translation>鉛垂線</translation>
    </message>
    <message>
        <source>The I opens two rows at once.</source>
        <translation>I 一次能打通兩行。</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>一舉兩得</translation>
    </message>
    <message>
        <source>Once the top row is gone, an upright S fits both of the others.</source>
        <translation>頂端那行消掉後，直立的 S 能同時補滿剩下兩行。</translation>
    </message>
    <message>
        <source>The right tool</source>
        <translation>順手的工具</translation>
    </message>
    <message>
        <source>Only the L reaches two rows down. Save it.</source>
        <translation>只有 L 能伸到兩行深，先把它留著。</translation>
    </message>
    <message>
        <source>Half measures</source>
        <translation>分兩步</translation>
    </message>
    <message>
        <source>It takes two pieces to fill the top gap. Keep the left side free.</source>
        <translation>頂端的缺口要兩塊才補得滿，別擋住左邊。</translation>
    </message>
    <message>
        <source>Spoil heap</source>
        <translation>棄土堆</translation>
    </message>
    <message>
        <source>Whatever sticks out must land where no hole lies below.</source>
        <translation>多出來的部分，要落在下方沒有洞的位置。</translation>
    </message>
    <message>
        <source>Three shafts</source>
        <translation>三座豎井</translation>
    </message>
    <message>
        <source>The L takes two rows. Mind where its foot ends up.</source>
        <translation>L 負責兩行，注意它的短腳落在哪裡。</translation>
    </message>
    <message>
        <source>Spare the I</source>
        <translation>留住 I</translation>
    </message>
    <message>
        <source>The first hole is shallow, and the second is deep.</source>
        <translation>第一個洞淺，第二個洞深。</translation>
    </message>
    <message>
        <source>Clean cut</source>
        <translation>乾淨俐落</translation>
    </message>
    <message>
        <source>One of the three pieces clears the top two rows and leaves nothing behind.</source>
        <translation>有一塊能消掉上面兩行，而且不留痕跡。</translation>
    </message>
    <message>
        <source>Down the stairs</source>
        <translation>拾級而下</translation>
    </message>
    <message>
        <source>The J and the Z share the top two rows.</source>
        <translation>J 和 Z 合力消掉上面兩行。</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>岩盤</translation>
    </message>
    <message>
        <source>Look at all five holes before you place the first piece.</source>
        <translation>放第一塊之前，先看清楚這五個洞。</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>旋入</translation>
    </message>
    <message>
        <source>Other hand</source>
        <translation>換隻手</translation>
    </message>
    <message>
        <source>The roof is on the right, so both turns go anticlockwise.</source>
        <translation>屋簷在右邊，所以兩次都要逆時針轉。</translation>
    </message>
    <message>
        <source>Off the wall</source>
        <translation>借牆</translation>
    </message>
    <message>
        <source>Lay the T flat against the wall, then turn. The wall kicks it into the gap.</source>
        <translation>把 T 平放到牆邊再旋轉，它會被踢進缺口。</translation>
    </message>
    <message>
        <source>S twist</source>
        <translation>S 轉</translation>
    </message>
    <message>
        <source>Stand the S in the opening, then turn it the same way again.</source>
        <translation>把 S 直立放進開口，再往同方向轉一次。</translation>
    </message>
    <message>
        <source>Z twist</source>
        <translation>Z 轉</translation>
    </message>
    <message>
        <source>It is the mirror image of the S twist: turn anticlockwise twice.</source>
        <translation>這是 S 轉的鏡像：逆時針轉兩次。</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>鑰匙孔</translation>
    </message>
    <message>
        <source>Put the long leg of the L down the hole, then turn it flat.</source>
        <translation>把 L 的長腳插進洞裡，再把它轉平。</translation>
    </message>
    <message>
        <source>Missing roof</source>
        <translation>少了屋簷</translation>
    </message>
    <message>
        <source>One cell of the I over the slot is all the roof that you need.</source>
        <translation>讓 I 伸出一格蓋在槽上，屋簷就有了。</translation>
    </message>
    <message>
        <source>Wall and roof</source>
        <translation>連牆帶簷</translation>
    </message>
    <message>
        <source>An upright J fills the first column and makes the roof as well.</source>
        <translation>直立的 J 既能補滿第一欄，又能搭出屋簷。</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>活板門</translation>
    </message>
    <message>
        <source>Slide the flat T under the roof and turn clockwise: it sinks two rows.</source>
        <translation>把平放的 T 滑到屋簷下，再順時針轉，它會下沉兩行。</translation>
    </message>
    <message>
        <source>Fish hook</source>
        <translation>魚鉤</translation>
    </message>
    <message>
        <source>The J takes the same trapdoor as a T does.</source>
        <translation>J 也能像 T 一樣鑽進活板門。</translation>
    </message>
    <message>
        <source>Snake hole</source>
        <translation>蛇洞</translation>
    </message>
    <message>
        <source>Push the flat S against the roof before you turn it.</source>
        <translation>先把平放的 S 推到屋簷旁，再旋轉。</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>自己搭槽</translation>
    </message>
    <message>
        <source>The slot is not there yet. Let the S fill a gap and make the roof at once.</source>
        <translation>槽還沒成形。讓 S 一邊補洞，一邊當屋簷。</translation>
    </message>
    <message>
        <source>Corkscrew</source>
        <translation>開瓶器</translation>
    </message>
    <message>
        <source>Enter upright, and keep turning one way at the bottom.</source>
        <translation>直立進去，到底後往同方向連續轉。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>沉住氣</translation>
    </message>
    <message>
        <source>Hold the T. The two others finish the walls, and one of them the roof.</source>
        <translation>先暫存 T。另外兩塊補好兩側，其中一塊兼當屋簷。</translation>
    </message>
    <message>
        <source>The awning</source>
        <translation>雨遮</translation>
    </message>
    <message>
        <source>A triple needs a roof with one free row beneath it. The L can be that.</source>
        <translation>T-spin 消三的屋簷下要空一行，L 剛好搭得出來。</translation>
    </message>
    <message>
        <source>From the ground</source>
        <translation>平地起</translation>
    </message>
    <message>
        <source>Plan the slot near the left wall, and fill the right side first.</source>
        <translation>把槽安排在靠左牆的地方，先補右邊。</translation>
    </message>
    <message>
        <source>Architect</source>
        <translation>建築師</translation>
    </message>
    <message>
        <source>Build the slot for a triple from the L and the J, and leave the T a way in.</source>
        <translation>用 L 和 J 搭出消三的槽，別忘了留入口給 T。</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>塞塊</translation>
    </message>
    <message>
        <source>Under the eaves</source>
        <translation>屋簷下</translation>
    </message>
    <message>
        <source>Land the L first, then slide its long arm to the left.</source>
        <translation>先讓 L 著地，再把它的長邊滑向左邊。</translation>
    </message>
    <message>
        <source>The drawer</source>
        <translation>抽屜</translation>
    </message>
    <message>
        <source>Push the J in as far as it goes. The O closes the opening.</source>
        <translation>把 J 推到底，再用 O 封住開口。</translation>
    </message>
    <message>
        <source>Corner room</source>
        <translation>牆角小屋</translation>
    </message>
    <message>
        <source>The O belongs in the corner, below the ledge.</source>
        <translation>O 要躲進牆角，就在突出的那格下方。</translation>
    </message>
    <message>
        <source>Step aside</source>
        <translation>讓一步</translation>
    </message>
    <message>
        <source>At the bottom, the O must make way for an upright J.</source>
        <translation>O 到底之後，要讓位給直立的 J。</translation>
    </message>
    <message>
        <source>The niche</source>
        <translation>壁龕</translation>
    </message>
    <message>
        <source>Only the nose of the T fits the niche on the right.</source>
        <translation>右邊的小洞，只有 T 的尖端塞得進去。</translation>
    </message>
    <message>
        <source>Roof first</source>
        <translation>先蓋屋頂</translation>
    </message>
    <message>
        <source>The I makes a roof of its own, and the O can still get under it.</source>
        <translation>I 會搭出一道屋簷，而 O 還是鑽得進去。</translation>
    </message>
    <message>
        <source>Two shelves</source>
        <translation>兩層架子</translation>
    </message>
    <message>
        <source>Two pieces slide to the right before the J stands at the wall.</source>
        <translation>先讓兩塊往右滑入，最後把 J 立在牆邊。</translation>
    </message>
    <message>
        <source>The cellar</source>
        <translation>地窖</translation>
    </message>
    <message>
        <source>Start by hooking the J to the left, and keep the O for last.</source>
        <translation>先把 J 往左勾進去，O 留到最後。</translation>
    </message>
    <message>
        <source>Long tunnel</source>
        <translation>長隧道</translation>
    </message>
    <message>
        <source>The J has to reach the right wall before anything else is placed.</source>
        <translation>J 必須最先放，而且要伸到右牆。</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>左右開弓</translation>
    </message>
    <message>
        <source>Leave one column open to the very end: the I needs it.</source>
        <translation>留一欄到最後，I 用得到。</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>入門教學</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>落下</translation>
    </message>
    <message>
        <source>A full row disappears. This piece is already above its gap: press {hard} to drop it.</source>
        <translation>填滿的一行會消失。方塊已經對準缺口，按 {hard} 讓它落下。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Move with {left} and {right}, then drop with {hard}. Keep a key down and the piece slides to the wall.</source>
        <translation>用 {left} 和 {right} 移動，再按 {hard} 落下。按住不放，方塊會一路滑到牆邊。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Turn clockwise with {cw} and anticlockwise with {ccw}. Match the outline, then drop with {hard}.</source>
        <translation>按 {cw} 順時針旋轉，按 {ccw} 逆時針旋轉。對準輪廓後，按 {hard} 落下。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>This piece does not fit, but the next one does. Press {hold} to put it aside; the same key brings it back later.</source>
        <translation>這塊放不進去，下一塊卻剛剛好。按 {hold} 先把它暫存，之後再按一次就能換回來。</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>軟降</translation>
    </message>
    <message>
        <source>Keep {down} pressed to lower the piece without locking it. Slide it under the roof with {left}, then lock it with {hard}.</source>
        <translation>按住 {down} 讓方塊下降但不鎖定，用 {left} 把它推進屋簷下，再按 {hard} 鎖定。</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Four rows at once score far more than four singles. Stand the I up with {cw}, take it to the wall with {right} and press {hard}.</source>
        <translation>一次消四行，分數遠高於分四次消除。按 {cw} 把 I 立起來，用 {right} 移到牆邊，再按 {hard}。</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn once with {cw} and lower the T all the way with {down}. Turn again with {cw} to twist it under the roof, then press {hard}.</source>
        <translation>先按 {cw} 轉一次，按住 {down} 把 T 降到底，再按 {cw} 把它轉進屋簷下，最後按 {hard}。</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>現代</translation>
    </message>
    <message>
        <source>Today&apos;s standard: hold, hard drop, T-spins and combos.</source>
        <translation>現今的通用規則：暫存、硬降、T-spin 與連擊。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Plain and simple: one way to turn, a point a line.</source>
        <translation>簡簡單單：只往一個方向轉，一行一分。</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>寬版</translation>
    </message>
    <message>
        <source>A well 18 wide and 29 deep, at a brisk pace.</source>
        <translation>18 格寬、29 格深的場地，節奏明快。</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>懷舊</translation>
    </message>
    <message>
        <source>The 8-bit console game, frame for frame.</source>
        <translation>逐格重現的 8 位元主機規則。</translation>
    </message>
    <message>
        <source>League</source>
        <translation>聯賽</translation>
    </message>
    <message>
        <source>Online versus rules: every spin counts, and back-to-back charges a surge.</source>
        <translation>線上對戰規則：各種旋入都算數，B2B 會蓄力爆發。</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大師</translation>
    </message>
    <message>
        <source>The arcade trial: reach level 999 and earn a grade.</source>
        <translation>街機的試煉：衝上 999 級，贏得段位。</translation>
    </message>
    <message>
        <source>O DPC</source>
        <translation>O DPC</translation>
    </message>
    <message>
        <source>After a perfect clear of eight lines with an O to spare: a T-spin and another perfect clear.</source>
        <translation>八行全清後剩下 O 時：打一個 T-spin，再次全清。</translation>
    </message>
    <message>
        <source>S/Z DPC</source>
        <translation>S/Z DPC</translation>
    </message>
    <message>
        <source>After a perfect clear of eight lines with an S or Z to spare: a T-spin and another perfect clear.</source>
        <translation>八行全清後剩下 S 或 Z 時：打一個 T-spin，再次全清。</translation>
    </message>
    <message>
        <source>I DPC</source>
        <translation>I DPC</translation>
    </message>
    <message>
        <source>After a perfect clear of eight lines with an I to spare: a T-spin and another perfect clear.</source>
        <translation>八行全清後剩下 I 時：打一個 T-spin，再次全清。</translation>
    </message>
    <message>
        <source>J/L DPC</source>
        <translation>J/L DPC</translation>
    </message>
    <message>
        <source>After a perfect clear of eight lines with a J or L to spare: a T-spin and another perfect clear.</source>
        <translation>八行全清後剩下 J 或 L 時：打一個 T-spin，再次全清。</translation>
    </message>
    <message>
        <source>T DPC</source>
        <translation>T DPC</translation>
    </message>
    <message>
        <source>After a perfect clear of eight lines with a T to spare: a T-spin and another perfect clear.</source>
        <translation>八行全清後剩下 T 時：打一個 T-spin，再次全清。</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT砲</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double that uncovers a T-spin triple.</source>
        <translation>用兩包擺出 T-spin 消二，消完正好露出 T-spin 消三。</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT砲</translation>
    </message>
    <message>
        <source>A DT Cannon with its double moved over by a column, which leaves a flatter stack.</source>
        <translation>把 DT砲的消二挪開一欄，打完後地形更平整。</translation>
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
        <translation>中央DT砲</translation>
    </message>
    <message>
        <source>A DT Cannon in the middle of the well, which any second bag can finish.</source>
        <translation>擺在場地中央的 DT砲，任何第二包都能完成。</translation>
    </message>
    <message>
        <source>DT Cannon 2</source>
        <translation>DT砲2號</translation>
    </message>
    <message>
        <source>A T-spin double and then a triple, each in a notch of its own.</source>
        <translation>先 T-spin 消二再消三，兩者各用一個缺口。</translation>
    </message>
    <message>
        <source>SZDT Cannon</source>
        <translation>SZDT砲</translation>
    </message>
    <message>
        <source>A DT Cannon for bags that begin with S and Z.</source>
        <translation>適合 S 和 Z 開頭的序列的 DT砲。</translation>
    </message>
    <message>
        <source>QT Cannon</source>
        <translation>QT砲</translation>
    </message>
    <message>
        <source>A T-spin double that nearly every bag allows, and a triple after one more J.</source>
        <translation>幾乎任何序列都能擺出 T-spin 消二，再補一個 J 就能接消三。</translation>
    </message>
    <message>
        <source>Okey Cannon</source>
        <translation>OK砲</translation>
    </message>
    <message>
        <source>A flat DT Cannon with a fair chance of a perfect clear.</source>
        <translation>地形平整的 DT砲，有不小的機會接全清。</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI開局</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, on a flat I: flat top, castle top, Fonzie or dingle.</source>
        <translation>用平放的 I 打底，第一包就打出 T-spin 消二：有平頂、城堡、Fonzie 和 Dingle 等擺法。</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single, a T-spin double, and then nearly always a perfect clear of eight lines.</source>
        <translation>先 T-spin 消一，再 T-spin 消二，之後幾乎總能在八行內全清。</translation>
    </message>
    <message>
        <source>Stickspin</source>
        <translation>Stickspin</translation>
    </message>
    <message>
        <source>A T-spin single and a double, then a C-Spin from the third bag.</source>
        <translation>T-spin 消一接消二，第三包再擺出 C-Spin。</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO積</translation>
    </message>
    <message>
        <source>Six pieces on an L and a J, open to a T-spin double or to a perfect clear.</source>
        <translation>以 L 和 J 打底擺六塊，可接 T-spin 消二，也可嘗試全清。</translation>
    </message>
    <message>
        <source>Albatross</source>
        <translation>信天翁</translation>
    </message>
    <message>
        <source>A T-spin double above an open floor, then a triple or another double.</source>
        <translation>先懸空打出 T-spin 消二，再接消三或又一個消二。</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>Hachispin（二八砲）</translation>
    </message>
    <message>
        <source>A T-spin single on an early O, then a triple and the chance of a perfect clear.</source>
        <translation>O 來得早時先打 T-spin 消一，再接消三，並有機會全清。</translation>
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
        <translation>鵜鶘</translation>
    </message>
    <message>
        <source>A raised T-spin double like the Albatross, for bags with an early J or L.</source>
        <translation>與信天翁相似的懸空 T-spin 消二，適合 J 或 L 來得早的序列。</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>An upright T-spin double off the floor, which leaves a figure 1 behind.</source>
        <translation>懸空豎著打出 T-spin 消二，留下形似數字 1 的地形。</translation>
    </message>
    <message>
        <source>Ajanba TSD</source>
        <translation>Ajanba TSD</translation>
    </message>
    <message>
        <source>A first-bag T-spin double like TKI, for an O that comes before the L or J.</source>
        <translation>與 TKI 相似的第一包 T-spin 消二，適合 O 先於 L 或 J 的序列。</translation>
    </message>
    <message>
        <source>Mechanical TSD</source>
        <translation>機械TSD</translation>
    </message>
    <message>
        <source>A first-bag T-spin double, with a second bag that always gives another.</source>
        <translation>第一包打出 T-spin 消二，第二包必定能再打一個。</translation>
    </message>
    <message>
        <source>Reliable TSD</source>
        <translation>Reliable TSD</translation>
    </message>
    <message>
        <source>A first-bag T-spin double by the wall, with many ways to go on.</source>
        <translation>第一包靠牆打出 T-spin 消二，後續擺法很多。</translation>
    </message>
    <message>
        <source>Black Tea Cannon</source>
        <translation>紅茶砲</translation>
    </message>
    <message>
        <source>Two T-spin doubles on an early I, and then a perfect clear.</source>
        <translation>I 來得早時連打兩個 T-spin 消二，然後全清。</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>紅鶴</translation>
    </message>
    <message>
        <source>A raised T-spin double that stands on one leg.</source>
        <translation>單腳支撐的懸空 T-spin 消二。</translation>
    </message>
    <message>
        <source>IKcco</source>
        <translation>IKcco積</translation>
    </message>
    <message>
        <source>A raised T-spin double for an L before the S, and another in the second bag.</source>
        <translation>L 先於 S 時打出懸空 T-spin 消二，第二包再打一個。</translation>
    </message>
    <message>
        <source>Kvodeth&apos;s Single Double</source>
        <translation>Kvodeth 的 Single Double</translation>
    </message>
    <message>
        <source>An upright T-spin single, and a double in the second bag.</source>
        <translation>豎著打出 T-spin 消一，第二包接消二。</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>海豚</translation>
    </message>
    <message>
        <source>An upright T-spin single, and a second bag with many spins to choose from.</source>
        <translation>豎著打出 T-spin 消一，第二包有多種 T-spin 可選。</translation>
    </message>
    <message>
        <source>Speedboat</source>
        <translation>快艇</translation>
    </message>
    <message>
        <source>A T-spin single on an early J or L, then a triple.</source>
        <translation>J 或 L 來得早時先打 T-spin 消一，再接消三。</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>開局全清（PCO）</translation>
    </message>
    <message>
        <source>A box and a wedge that the second bag turns into a perfect clear, most often with the I in hold.</source>
        <translation>一側擺方盒，一側擺楔形，用第二包完成全清；暫存 I 時成功率最高。</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>六巧板（Grace System）</translation>
    </message>
    <message>
        <source>A block of six by four, which leaves a square to fill for a perfect clear.</source>
        <translation>擺出六乘四的長方形，再填滿剩下的正方形即可全清。</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Jigsaw</translation>
    </message>
    <message>
        <source>Six pieces with the T in hold, for a perfect clear of four lines.</source>
        <translation>暫存 T 擺六塊，爭取四行全清。</translation>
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
        <translation>蜂蜜砲</translation>
    </message>
    <message>
        <source>A T-spin triple on a flat I, then a double or a perfect clear in the third bag.</source>
        <translation>用平放的 I 打底打出 T-spin 消三，第三包接消二或全清。</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>山岳積2號</translation>
    </message>
    <message>
        <source>A T-spin triple that every first bag allows, and almost always a perfect clear after it.</source>
        <translation>任何第一包都能擺出的 T-spin 消三，之後幾乎總能全清。</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>糖漿積（Gamushiro）</translation>
    </message>
    <message>
        <source>A T-spin triple with the L in hold, then a double or a perfect clear.</source>
        <translation>暫存 L 擺出 T-spin 消三，再接消二或全清。</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>迷走砲</translation>
    </message>
    <message>
        <source>A T-spin triple with an S or Z in hold, and a likely perfect clear in the third bag.</source>
        <translation>暫存 S 或 Z 擺出 T-spin 消三，第三包很可能全清。</translation>
    </message>
    <message>
        <source>Mountainous Stacking</source>
        <translation>山岳積</translation>
    </message>
    <message>
        <source>A T-spin triple for an early I and L, with a perfect clear in the third bag.</source>
        <translation>I 和 L 來得早時擺出 T-spin 消三，第三包接全清。</translation>
    </message>
    <message>
        <source>Mountainous Stacking 3</source>
        <translation>山岳積3號</translation>
    </message>
    <message>
        <source>The Mountainous shape with the O in hold.</source>
        <translation>暫存 O 的山岳積。</translation>
    </message>
    <message>
        <source>Pancake</source>
        <translation>鬆餅積</translation>
    </message>
    <message>
        <source>A T-spin triple from a full first bag, then a double or a perfect clear.</source>
        <translation>第一包七塊全部擺下，打出 T-spin 消三後接消二或全清。</translation>
    </message>
    <message>
        <source>Kisaragi</source>
        <translation>如月積</translation>
    </message>
    <message>
        <source>A tall T-spin triple that leaves the wall for the second I.</source>
        <translation>較高的 T-spin 消三，把靠牆一欄留給第二個 I。</translation>
    </message>
    <message>
        <source>Satsuki</source>
        <translation>皐月積</translation>
    </message>
    <message>
        <source>Kisaragi&apos;s shape, moved against the wall.</source>
        <translation>把如月積的形狀挪到牆邊。</translation>
    </message>
    <message>
        <source>PC-Spin</source>
        <translation>PC-Spin</translation>
    </message>
    <message>
        <source>A T-spin triple with the I in hold, and a perfect clear of eight lines.</source>
        <translation>暫存 I 擺出 T-spin 消三，再完成八行全清。</translation>
    </message>
    <message>
        <source>Dot Cannon</source>
        <translation>點砲（Dot Cannon）</translation>
    </message>
    <message>
        <source>A T-spin triple and a perfect clear with few forms to learn.</source>
        <translation>T-spin 消三接全清，要記的擺法很少。</translation>
    </message>
    <message>
        <source>Olive Stacking</source>
        <translation>橄欖積</translation>
    </message>
    <message>
        <source>A T-spin triple like the Stray Cannon, from a full first bag.</source>
        <translation>與迷走砲相似的 T-spin 消三，第一包七塊全部擺下。</translation>
    </message>
    <message>
        <source>Kuromitsu Cannon</source>
        <translation>黑蜜砲</translation>
    </message>
    <message>
        <source>A T-spin triple and a perfect clear, from a first bag that fits nine queues in ten.</source>
        <translation>T-spin 消三接全清，約九成的第一包都能擺出。</translation>
    </message>
    <message>
        <source>Bakery TD</source>
        <translation>麵包坊TD</translation>
    </message>
    <message>
        <source>A C-Spin with the S in hold, and a very likely perfect clear.</source>
        <translation>暫存 S 的 C-Spin，全清成功率很高。</translation>
    </message>
    <message>
        <source>2(LT)</source>
        <translation>2(LT)</translation>
    </message>
    <message>
        <source>A relative of TKI with the J upright beside the O, and a second T-spin double in the same place.</source>
        <translation>TKI 的近親，J 豎放在 O 旁邊，第二個 T-spin 消二打在同一位置。</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>Qt&apos;s SQLite driver is not installed, so there is no history.</source>
        <translation>尚未安裝 Qt 的 SQLite 驅動程式，因此無法使用歷史紀錄。</translation>
    </message>
    <message>
        <source>A newer version of Luofang wrote this history. It stays as it is, and this version can neither show it nor add to it.</source>
        <translation>這份歷史紀錄由較新版本的落方寫入。它會維持原狀，目前的版本無法顯示，也無法新增紀錄。</translation>
    </message>
    <message>
        <source>It is not a history of games.</source>
        <translation>它不是遊戲的歷史紀錄。</translation>
    </message>
    <message>
        <source>SQLite reports: %1</source>
        <translation>SQLite 回報：%1</translation>
    </message>
    <message>
        <source>Another program is holding on to it.</source>
        <translation>正被另一個程式占用。</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>檔案是唯讀的。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁碟已滿。</translation>
    </message>
    <message>
        <source>The disk may be full or read-only. SQLite reports: %1</source>
        <translation>磁碟可能已滿或為唯讀。SQLite 回報：%1</translation>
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
        <translation>日期與時間</translation>
    </message>
    <message>
        <source>a position with pieces</source>
        <translation>含有方塊的盤面</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩餘時間</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾行</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>每秒塊數</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>每塊按鍵</translation>
    </message>
    <message>
        <source>Incoming</source>
        <translation>來襲行數</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>每分攻擊</translation>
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
        <translation>無法讀取「%1」：%2</translation>
    </message>
    <message>
        <source>it is a folder.</source>
        <translation>這是資料夾。</translation>
    </message>
    <message>
        <source>“%1” is too large: the limit is %2.</source>
        <translation>「%1」太大：上限為 %2。</translation>
    </message>
    <message>
        <source>Cannot save “%1”: %2</source>
        <translation>無法儲存「%1」：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The text cannot be read. The file must be saved as UTF-8.</source>
        <translation>無法讀取文字。檔案必須以 UTF-8 編碼儲存。</translation>
    </message>
</context>
<context>
    <name>ForeignRecording</name>
    <message>
        <source>It has more than %1 pieces.</source>
        <translation>它的方塊超過了 %1 個。</translation>
    </message>
    <message>
        <source>Its stack or its attacks are larger than Luofang can show.</source>
        <translation>它的堆疊高度或攻擊量超出了落方能顯示的範圍。</translation>
    </message>
</context>
<context>
    <name>FumenCommand</name>
    <message>
        <source>Decode a fumen into its pages, or encode pages.</source>
        <translation>將 Fumen 解碼成頁面，或將頁面編碼成 Fumen。</translation>
    </message>
    <message>
        <source>encode reads {&quot;pages&quot;: […]} from standard input.</source>
        <translation>encode 會從標準輸入讀取 {&quot;pages&quot;: […]}。</translation>
    </message>
    <message>
        <source>For decode: a fumen, a link, a file, or - for standard input.</source>
        <translation>用於 decode：Fumen、連結、檔案，或以 - 代表標準輸入。</translation>
    </message>
    <message>
        <source>The fumen to decode is missing.</source>
        <translation>缺少要解碼的 Fumen。</translation>
    </message>
    <message>
        <source>encode takes no text: it reads standard input.</source>
        <translation>encode 不接受文字引數，它會讀取標準輸入。</translation>
    </message>
    <message>
        <source>Unknown action “%1”. Use decode or encode.</source>
        <translation>未知的動作「%1」。請使用 decode 或 encode。</translation>
    </message>
    <message>
        <source>The input is larger than %1 MiB.</source>
        <translation>輸入超過 %1 MiB。</translation>
    </message>
</context>
<context>
    <name>FumenGames</name>
    <message>
        <source>A fumen holds a game of up to %L1 pieces, and this one has %L2.</source>
        <translation>Fumen 最多容納 %L1 個方塊的對局，而這一局有 %L2 個。</translation>
    </message>
    <message>
        <source>A fumen is 10 columns wide, and this well has %1.</source>
        <translation>Fumen 的寬度是 10 格，而這個場地寬 %1 格。</translation>
    </message>
    <message>
        <source>A fumen is 23 rows high, and this needs %1.</source>
        <translation>Fumen 最高 23 行，而這裡需要 %1 行。</translation>
    </message>
    <message>
        <source>The fumen&apos;s stack is %1 rows high, and this well has %2.</source>
        <translation>Fumen 中的堆疊高 %1 行，而這個場地只有 %2 行。</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a list of at least one page</source>
        <translation>至少含一頁的清單</translation>
    </message>
    <message>
        <source>10 of the letters _IJLOSTZX in each row</source>
        <translation>每行 10 個字元，取自 _IJLOSTZX</translation>
    </message>
    <message>
        <source>given</source>
        <translation>明確指定的值</translation>
    </message>
    <message>
        <source>such that, with y, the whole piece lies inside the field</source>
        <translation>能與 y 一起讓整個方塊位於場地內的值</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>An opener may have at most %1 pages.</source>
        <translation>一個開局定式最多 %1 頁。</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 頁：%2</translation>
    </message>
    <message>
        <source>The %1 cannot get to its place.</source>
        <translation>%1 到不了它的位置。</translation>
    </message>
    <message>
        <source>Its pieces cannot be placed so, on an empty board or on an earlier page.</source>
        <translation>不論從空場地還是從前面哪一頁，這些方塊都擺不成這樣。</translation>
    </message>
    <message>
        <source>An opener must begin with at least %1 pieces on an empty board.</source>
        <translation>開局定式必須從空場地開始，且至少擺 %1 塊。</translation>
    </message>
    <message>
        <source>No bag deals the pieces that this opener begins with.</source>
        <translation>沒有哪一包能發出這個定式開頭所需的方塊。</translation>
    </message>
</context>
<context>
    <name>FumenReader</name>
    <message>
        <source>The fumen&apos;s comments have more than %L1 characters in all.</source>
        <translation>Fumen 的註解總共超過 %L1 個字元。</translation>
    </message>
    <message>
        <source>The fumen is longer than %L1 characters.</source>
        <translation>Fumen 超過 %L1 個字元。</translation>
    </message>
    <message>
        <source>This is no fumen: it lacks a beginning such as “v115@”.</source>
        <translation>這不是 Fumen：缺少「v115@」之類的開頭。</translation>
    </message>
    <message>
        <source>Fumen version %1 cannot be read, only 115 and 110.</source>
        <translation>無法讀取 %1 版的 Fumen，僅支援 115 與 110。</translation>
    </message>
    <message>
        <source>The fumen has more than %L1 pages.</source>
        <translation>Fumen 超過 %L1 頁。</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1, at character %2: %3</source>
        <translation>Fumen 在第 %1 頁、第 %2 個字元處損毀：%3</translation>
    </message>
    <message>
        <source>it ends too early. Was all of it copied?</source>
        <translation>內容提早結束。是否有完整複製？</translation>
    </message>
    <message>
        <source>“%1” does not belong in a fumen.</source>
        <translation>Fumen 中不應出現「%1」。</translation>
    </message>
    <message>
        <source>a cell has no valid colour.</source>
        <translation>有一格的顏色無效。</translation>
    </message>
    <message>
        <source>the page&apos;s flags are not valid.</source>
        <translation>該頁的旗標無效。</translation>
    </message>
    <message>
        <source>the piece lies outside the field.</source>
        <translation>方塊位於場地之外。</translation>
    </message>
    <message>
        <source>the comment is not valid text.</source>
        <translation>註解不是有效的文字。</translation>
    </message>
</context>
<context>
    <name>FumenWriter</name>
    <message>
        <source>A fumen holds 1 to %L1 pages, and this would have %L2.</source>
        <translation>Fumen 可容納 1 到 %L1 頁，而這裡有 %L2 頁。</translation>
    </message>
    <message>
        <source>The fumen would be longer than %L1 characters.</source>
        <translation>產生的 Fumen 會超過 %L1 個字元。</translation>
    </message>
    <message>
        <source>The piece of page %1 lies outside the field.</source>
        <translation>第 %1 頁的方塊位於場地之外。</translation>
    </message>
    <message>
        <source>The comment of page %1 takes %L2 characters once escaped, and a fumen holds %L3.</source>
        <translation>第 %1 頁的註解跳脫後有 %L2 個字元，而 Fumen 最多容納 %L3 個。</translation>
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
        <translation>把場地清空。</translation>
    </message>
    <message>
        <source>Build the outlined shape.</source>
        <translation>堆出輪廓標示的形狀。</translation>
    </message>
    <message>
        <source>Place every piece.</source>
        <translation>放完所有方塊。</translation>
    </message>
    <message numerus="yes">
        <source>%1 Place at most %n piece(s).</source>
        <translation>
            <numerusform>%1最多放 %n 塊。</numerusform>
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
        <translation>目標</translation>
    </message>
    <message>
        <source>Fill whole rows to clear them. The game ends when the stack reaches the top.</source>
        <translation>填滿一行即可消除。方塊堆到頂端，遊戲就結束。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>把目前的方塊留到之後再用，每塊限一次。</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Four rows at once. Leave one column open for an I.</source>
        <translation>一次消除四行。空出一欄，等 I 方塊來。</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn a T into a tight slot as its last move. It scores more than a quad for each row.</source>
        <translation>落定前最後一下用旋轉，把 T 方塊轉進 T 槽。每行分數比消四還高。</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between them, score half as much again.</source>
        <translation>接連打出消四或 T-spin，中間不夾一般消行，分數多五成。</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>教練</translation>
    </message>
    <message>
        <source>Press V after a game to see the moves that cost most, and try them again.</source>
        <translation>一局結束後按 V，看看最吃虧的幾步，再試一次。</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>你的對局</translation>
    </message>
    <message>
        <source>Every game is saved as you play. Quit at any time, and continue at the next start.</source>
        <translation>每一局都會邊玩邊儲存。隨時可以離開，下次啟動再繼續。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2</source>
        <translation>版本 %1，使用 Qt %2</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It needs no network and no account, and your games stay on this computer.</source>
        <translation>以 MIT 授權條款釋出的自由軟體。不需網路，不需帳號，你的對局只存在這台電腦上。</translation>
    </message>
    <message>
        <source>About Luofang</source>
        <translation>關於落方</translation>
    </message>
</context>
<context>
    <name>HintMarker</name>
    <message>
        <source>With a hint, this game will not rank.</source>
        <translation>用了提示，本局不列入排行。</translation>
    </message>
</context>
<context>
    <name>HistoryRescue</name>
    <message numerus="yes">
        <source>%n game(s) could be read, and are in the new history.</source>
        <translation>
            <numerusform>有 %n 局可以讀出，已轉入新的歷史紀錄。</numerusform>
        </translation>
    </message>
    <message>
        <source>A new history begins.</source>
        <translation>將建立一份新的歷史紀錄。</translation>
    </message>
</context>
<context>
    <name>HostCommand</name>
    <message>
        <source>Run a room for players on other computers.</source>
        <translation>建立一個房間，供其他電腦上的玩家加入。</translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation>正在監聽 %1</translation>
    </message>
    <message>
        <source>Where to listen. By default on all addresses, at port %1. Port 0 takes any that is free.</source>
        <translation>監聽位址。預設監聽所有位址的連接埠 %1。連接埠 0 表示任選一個可用的。</translation>
    </message>
    <message>
        <source>The match starts when this many have joined.</source>
        <translation>加入的玩家達到這個人數，比賽就開始。</translation>
    </message>
    <message>
        <source>Levels of the computer for further seats, such as 3,3,7.</source>
        <translation>另外加入的電腦的難度，例如 3,3,7。</translation>
    </message>
    <message>
        <source>Play in two teams.</source>
        <translation>分兩隊對戰。</translation>
    </message>
    <message>
        <source>Rounds to win. By default 1.</source>
        <translation>獲勝所需局數。預設為 1。</translation>
    </message>
    <message>
        <source>Decides the pieces. By default it is random.</source>
        <translation>決定方塊序列。預設為隨機。</translation>
    </message>
    <message>
        <source>The room’s name in the list of rooms.</source>
        <translation>房間在清單中顯示的名稱。</translation>
    </message>
    <message>
        <source>Stay open for further matches, until stopped.</source>
        <translation>比賽結束後繼續開著房間，直到被停止。</translation>
    </message>
    <message>
        <source>--computers takes up to %1 levels from 1 to 10, with commas between them, not “%2”.</source>
        <translation>--computers 最多接受 %1 個 1 到 10 的難度，以逗號分隔，不能是「%2」。</translation>
    </message>
</context>
<context>
    <name>ImportCommand</name>
    <message>
        <source>Play a replay of TETR.IO or Jstris again, and check it.</source>
        <translation>重新演算並核對 TETR.IO 或 Jstris 的重播。</translation>
    </message>
    <message>
        <source>A .ttr or .ttrm file, a Jstris code or a file with one, or a folder of them.</source>
        <translation>.ttr 或 .ttrm 檔案、Jstris 重播碼或含有它的檔案，或存放這些檔案的資料夾。</translation>
    </message>
    <message>
        <source>List each placement too.</source>
        <translation>同時列出每一塊的落點。</translation>
    </message>
    <message>
        <source>Keep the games in the history.</source>
        <translation>把這些對局存入歷史紀錄。</translation>
    </message>
    <message>
        <source>Your name in the files, for --store. By default those in the settings.</source>
        <translation>你在檔案中的名字，供 --store 使用。預設取設定中的名字。</translation>
    </message>
    <message>
        <source>File %1 of %2</source>
        <translation>第 %1 個檔案，共 %2 個</translation>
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
    <name>ImportedMatch</name>
    <message>
        <source>The game of %1 cannot be played. %2</source>
        <translation>%1 的對局無法演算。%2</translation>
    </message>
    <message>
        <source>The folder is too large to search: the limit is %1 files.</source>
        <translation>資料夾太大，無法搜尋：上限為 %1 個檔案。</translation>
    </message>
    <message>
        <source>The folder holds no replay of TETR.IO or Jstris.</source>
        <translation>資料夾裡沒有 TETR.IO 或 Jstris 的重播。</translation>
    </message>
    <message>
        <source>These are %1 replays, and the limit for one import is %2.</source>
        <translation>共有 %1 個重播，而一次最多匯入 %2 個。</translation>
    </message>
    <message>
        <source>Luofang fetches nothing. Download the replay or copy its code, and open that.</source>
        <translation>落方不會連線取得內容。請先下載重播或複製重播碼，再開啟它。</translation>
    </message>
</context>
<context>
    <name>JoinCommand</name>
    <message>
        <source>Play in a room with a bot, or watch.</source>
        <translation>讓機器人進房間對戰，或是觀戰。</translation>
    </message>
    <message>
        <source>Stopped before the match’s end.</source>
        <translation>比賽還沒結束就停止了。</translation>
    </message>
    <message>
        <source>The room: a name, an IPv4 or IPv6 address, or a wss:// URL.</source>
        <translation>房間位址：主機名稱、IPv4 或 IPv6 位址，或 wss:// 網址。</translation>
    </message>
    <message>
        <source>The name to go by.</source>
        <translation>在房間裡用的名字。</translation>
    </message>
    <message>
        <source>This level of the computer plays, from 1 to 10. By default %1.</source>
        <translation>由這個難度的電腦來玩，1 到 10。預設為 %1。</translation>
    </message>
    <message>
        <source>A program that speaks the Tetris Bot Protocol plays.</source>
        <translation>由支援 Tetris Bot Protocol 的程式來玩。</translation>
    </message>
    <message>
        <source>Its thinking time for each piece, in milliseconds. By default %1.</source>
        <translation>它每塊的思考時間，單位為毫秒。預設為 %1。</translation>
    </message>
    <message>
        <source>Take no seat.</source>
        <translation>不入座，只觀戰。</translation>
    </message>
    <message>
        <source>Leave unless the room has these rules.</source>
        <translation>房間的規則與此不同就離開。</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 與 --%2 不能同時使用。</translation>
    </message>
    <message>
        <source>The room’s rules (“%1”) differ from those of --rules.</source>
        <translation>房間的規則（「%1」）與 --rules 指定的不同。</translation>
    </message>
    <message>
        <source>The room has no free seat: it is full, or its match has begun. --watch needs none.</source>
        <translation>房間沒有空位：已經坐滿，或比賽已經開始。用 --watch 觀戰不需要座位。</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>第 %1 行不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>The file must hold one JSON object, in braces.</source>
        <translation>檔案內容必須是一個以大括號括住的 JSON 物件。</translation>
    </message>
    <message>
        <source>The field “%1” is unknown. Valid here: %2.</source>
        <translation>未知的欄位「%1」。此處可用：%2。</translation>
    </message>
    <message>
        <source>The field “%1” must be %2.</source>
        <translation>欄位「%1」必須是%2。</translation>
    </message>
    <message>
        <source>This file is from a newer version of Luofang (format %1; this one reads up to %2).</source>
        <translation>這個檔案來自較新版本的落方（格式 %1；本版最高支援 %2）。</translation>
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
        <translation> %1 到 %2 之間的整數</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation> %1 到 %2 之間的數字</translation>
    </message>
    <message>
        <source>text of at most %1 characters</source>
        <translation>不超過 %1 個字元的文字</translation>
    </message>
    <message>
        <source>a list of at most %1 texts, each of at most %2 characters</source>
        <translation>最多 %1 段文字的清單，每段不超過 %2 個字元</translation>
    </message>
    <message>
        <source>a list of at most %1 whole numbers from %2 to %3</source>
        <translation>最多 %1 個整數的清單，各在 %2 到 %3 之間</translation>
    </message>
    <message>
        <source>a list of at most %1 numbers from %2 to %3</source>
        <translation>最多 %1 個數字的清單，各在 %2 到 %3 之間</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>下列之一：%1</translation>
    </message>
    <message>
        <source>an object, in braces</source>
        <translation>以大括號括住的物件</translation>
    </message>
    <message>
        <source>a list of at most %1 objects</source>
        <translation>最多 %1 個物件的清單</translation>
    </message>
</context>
<context>
    <name>JsonScanner</name>
    <message>
        <source>“%1” (%2)</source>
        <translation>「%1」（%2）</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>%1 in column %2 must be a straight double quote (&quot;)</source>
        <translation>第 %2 個字元處的%1應為半形直雙引號（&quot;）</translation>
    </message>
    <message>
        <source>%1 in column %2 follows the last item, and must go</source>
        <translation>第 %2 個字元處的%1位於最後一項之後，應刪除</translation>
    </message>
    <message>
        <source>a value is missing before %1 in column %2</source>
        <translation>第 %2 個字元處的%1之前缺少一個值</translation>
    </message>
    <message>
        <source>%1 in column %2 starts a comment, and JSON allows none</source>
        <translation>第 %2 個字元處的%1是註解的開頭，而 JSON 不允許註解</translation>
    </message>
    <message>
        <source>%1 in column %2 is not closed</source>
        <translation>第 %2 個字元處的%1沒有成對的結尾</translation>
    </message>
    <message>
        <source>a comma or a colon is missing before %1 in column %2</source>
        <translation>第 %2 個字元處的%1之前缺少逗號或冒號</translation>
    </message>
    <message>
        <source>%1 in column %2 is no number, true, false or null, and text needs double quotes</source>
        <translation>第 %2 個字元處的%1不是數字、true、false 或 null，而文字需要加上雙引號</translation>
    </message>
    <message>
        <source>%1 in column %2 must be typed in its plain half-width form</source>
        <translation>第 %2 個字元處的%1應改用一般的半形字元</translation>
    </message>
    <message>
        <source>%1 in column %2 does not belong there</source>
        <translation>第 %2 個字元處不應出現%1</translation>
    </message>
</context>
<context>
    <name>JsonStore</name>
    <message>
        <source>%1 is full: the limit is %2.</source>
        <translation>%1 已滿：上限為 %2。</translation>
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
        <translation>Jstris 重播碼解壓縮後太長：上限為 %1 個字元。</translation>
    </message>
    <message>
        <source>The Jstris code is damaged or incomplete.</source>
        <translation>Jstris 重播碼已損毀或不完整。</translation>
    </message>
</context>
<context>
    <name>KeyLabels</name>
    <message>
        <source>Num %1</source>
        <translation>數字鍵 %1</translation>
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
        <translation>左搖桿 %1</translation>
    </message>
    <message>
        <source>R stick %1</source>
        <translation>右搖桿 %1</translation>
    </message>
    <message>
        <source>D-pad %1</source>
        <translation>十字鍵 %1</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空白鍵</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not a translation: the name of this catalogue&apos;s language, in that language.</extracomment>
        <translation>繁體中文</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>A falling-block game with a coach. With --rules, --mode or --seed, a game starts at once.</source>
        <translation>附教練的方塊遊戲。指定 --rules、--mode 或 --seed 時直接開局。</translation>
    </message>
    <message>
        <source>Log the board as text after each step.</source>
        <translation>每一步之後以文字輸出場地。</translation>
    </message>
    <message>
        <source>Unknown language “%1”. Valid: %2.</source>
        <translation>未知的語言「%1」。可用：%2。</translation>
    </message>
    <message>
        <source>A replay, a rule file or a fumen to open, or other games&apos; replays to import.</source>
        <translation>要開啟的重播、規則檔或 Fumen，或要匯入的其他遊戲的重播。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多餘的引數「%1」。</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Computer %1</source>
        <translation>電腦 %1</translation>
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
        <translation>%1 方：支援 Tetris Bot Protocol 的程式及其引數。預設為內建機器人。</translation>
    </message>
    <message>
        <source>Side %1: this level of the computer, from 1 to 10.</source>
        <translation>%1 方：這個難度的電腦（1 到 10）。</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>對戰局數。</translation>
    </message>
    <message>
        <source>Decides the pieces. By default it is random.</source>
        <translation>決定方塊序列。預設為隨機。</translation>
    </message>
    <message>
        <source>Save each game as a replay in this folder.</source>
        <translation>將每一局的重播儲存到這個資料夾。</translation>
    </message>
    <message>
        <source>still in play at piece %1</source>
        <translation>進行到第 %1 塊</translation>
    </message>
    <message>
        <source>%1 wins at piece %2</source>
        <translation>%1 在第 %2 塊獲勝</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>Game %1 of %2: %3. %4</source>
        <translation>第 %1 局，共 %2 局：%3。%4</translation>
    </message>
    <message>
        <source>Play two to eight bots against each other.</source>
        <translation>讓二到八個機器人互相對戰。</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 與 --%2 不能同時使用。</translation>
    </message>
    <message>
        <source>--levels takes 2 to %1 levels from 1 to 10, with commas between them, not “%2”.</source>
        <translation>--levels 需要 2 到 %1 個以逗號隔開的難度（1 到 10），而不是「%2」。</translation>
    </message>
    <message>
        <source>In place of those: 2 to 8 levels of the computer, such as 1,1,2,9.</source>
        <translation>取代以上選項：2 到 8 個電腦的難度，例如 1,1,2,9。</translation>
    </message>
    <message>
        <source>A game is drawn once all who are left have placed this many. By default %1.</source>
        <translation>場上各方都放滿這麼多塊即為平手。預設為 %1。</translation>
    </message>
    <message>
        <source>%1, drawn %2</source>
        <translation>%1，平手 %2</translation>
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
        <translation>深溝</translation>
    </message>
    <message>
        <source>The hole</source>
        <translation>被埋的洞</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>被蓋住</translation>
    </message>
    <message>
        <source>Better place</source>
        <translation>更好的落點</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>實際落點</translation>
    </message>
    <message>
        <source>Next pieces</source>
        <translation>後續方塊</translation>
    </message>
    <message>
        <source>What it leads to</source>
        <translation>最終收穫</translation>
    </message>
    <message>
        <source>Book move</source>
        <translation>定式擺法</translation>
    </message>
</context>
<context>
    <name>MoveScript</name>
    <message>
        <source>“%1” needs a whole number of milliseconds from 0 to %2.</source>
        <translation>「%1」須為 0 到 %2 之間的整數毫秒。</translation>
    </message>
    <message>
        <source>Unknown move “%1”. Valid: %2, each also with + or - before it, and wait:MS.</source>
        <translation>未知的操作「%1」。可用：%2（前面可加 + 或 -），以及 wait:MS。</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Rules of your own.</source>
        <translation>你自己的規則。</translation>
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
        <translation>軟降</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>順時針旋轉</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>逆時針旋轉</translation>
    </message>
    <message>
        <source>Turn 180°</source>
        <translation>旋轉 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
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
        <translation>書生</translation>
    </message>
    <message>
        <source>Woodcutter</source>
        <translation>樵夫</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>漁翁</translation>
    </message>
    <message>
        <source>Lute Player</source>
        <translation>琴師</translation>
    </message>
    <message>
        <source>Swordsman</source>
        <translation>劍客</translation>
    </message>
    <message>
        <source>Hermit</source>
        <translation>隱士</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>國手</translation>
    </message>
    <message>
        <source>Old Master</source>
        <translation>宗師</translation>
    </message>
    <message>
        <source>Immortal</source>
        <translation>仙人</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>換一包</translation>
    </message>
</context>
<context>
    <name>OpenerFile</name>
    <message>
        <source>A picture must add 1 to %1 pieces.</source>
        <translation>每張圖必須加入 1 到 %1 個方塊。</translation>
    </message>
    <message>
        <source>An opener needs an id, a name and a picture.</source>
        <translation>開局定式需要 id、名稱和至少一張圖。</translation>
    </message>
    <message>
        <source>Opener “%1”, picture %2: %3</source>
        <translation>開局定式「%1」的第 %2 張圖：%3</translation>
    </message>
    <message>
        <source>A picture must be %1 cells wide and at most %2 high.</source>
        <translation>圖必須寬 %1 格，最高 %2 格。</translation>
    </message>
    <message>
        <source>“%1” is not a piece letter, X or _.</source>
        <translation>「%1」不是方塊字母、X 或 _。</translation>
    </message>
    <message>
        <source>The cells marked “%1” are not whole pieces.</source>
        <translation>標為「%1」的格子不是完整的方塊。</translation>
    </message>
    <message>
        <source>A piece in small letters must complete a row.</source>
        <translation>以小寫字母表示的方塊必須填滿一行。</translation>
    </message>
    <message>
        <source>Pictures side by side must have the same number of rows.</source>
        <translation>並排的圖必須行數相同。</translation>
    </message>
    <message>
        <source>No earlier picture leaves the cells marked X.</source>
        <translation>前面沒有任何一張圖會留下標為 X 的格子。</translation>
    </message>
</context>
<context>
    <name>OpenerWords</name>
    <message>
        <source>The %1 has no place there. Keep it in hold, and place the %2.</source>
        <translation>%1 不該放在那裡。先把它暫存，放 %2。</translation>
    </message>
    <message>
        <source>The %1 must turn into its slot with its last move.</source>
        <translation>%1 的最後一個動作必須是旋入槽中。</translation>
    </message>
    <message>
        <source>Too early: the rows that the %1 should clear are not full yet.</source>
        <translation>太早了：%1 要消的行還沒填滿。</translation>
    </message>
    <message>
        <source>The right place, but too early: the %1 shuts out the %2.</source>
        <translation>位置對，但太早了：%1 擋住了 %2。</translation>
    </message>
    <message>
        <source>With the %1 there, the pieces in sight no longer fit.</source>
        <translation>%1 放在那裡，看得見的方塊就擺不下了。</translation>
    </message>
    <message>
        <source>The %1 spoils the spin.</source>
        <translation>%1 妨礙了旋入。</translation>
    </message>
    <message>
        <source>With the %1 there, the perfect clear is lost.</source>
        <translation>%1 放在那裡，就無法全清了。</translation>
    </message>
    <message>
        <source>The %1 belongs elsewhere.</source>
        <translation>%1 應該放在別處。</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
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
        <translation>你還沒練過。</translation>
    </message>
    <message numerus="yes">
        <source>Built on %1 of %n bag(s).</source>
        <translation>
            <numerusform>練了 %n 次，擺成 %1 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Built on %1 of %n bag(s), lately at %2 pieces a second (best %3).</source>
        <translation>
            <numerusform>練了 %n 次，擺成 %1 次，近來每秒 %2 塊（最快 %3）。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpenersCommand</name>
    <message>
        <source>List the openers of the book.</source>
        <translation>列出定式庫中的開局定式。</translation>
    </message>
    <message>
        <source>Only those that can be built from these pieces, such as ILOSZJT. Hold is allowed and starts empty.</source>
        <translation>只列出能用這些方塊擺出的定式，例如 ILOSZJT。可以暫存，暫存區一開始是空的。</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>An opener&apos;s fumen may have at most %1 characters.</source>
        <translation>開局定式的 Fumen 最多 %1 個字元。</translation>
    </message>
    <message>
        <source>a text that begins with “own-”</source>
        <translation>以「own-」開頭的文字</translation>
    </message>
    <message>
        <source>Your own opener</source>
        <translation>自訂定式</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>The queue has more than %1 pieces.</source>
        <translation>序列超過了 %1 塊。</translation>
    </message>
    <message>
        <source>The pattern stands for %1 queues, and at most %2 are allowed.</source>
        <translation>這個萬用式代表 %1 種序列，而上限是 %2 種。</translation>
    </message>
    <message>
        <source>about %1e%2</source>
        <translation>約 %1e%2</translation>
    </message>
    <message>
        <source>“[%1]” names the %2 twice.</source>
        <translation>「[%1]」裡寫了兩次 %2。</translation>
    </message>
    <message>
        <source>“%1” lacks its closing ].</source>
        <translation>「%1」缺少結尾的 ]。</translation>
    </message>
    <message>
        <source>“%1” leaves no piece to choose.</source>
        <translation>「%1」沒有留下可選的方塊。</translation>
    </message>
    <message>
        <source>“%1” is out of place. Patterns look like *p4, [TIJ]! or [^TI].</source>
        <translation>「%1」不該出現在這裡。萬用式的寫法如 *p4、[TIJ]! 或 [^TI]。</translation>
    </message>
    <message>
        <source>In “%1”, p takes a number from 1 to %2.</source>
        <translation>在「%1」中，p 後面應是 1 到 %2 的數字。</translation>
    </message>
</context>
<context>
    <name>PcCommand</name>
    <message>
        <source>Searching %1-line clears: %L2 positions, about %3% done.</source>
        <translation>正在搜尋 %1 行全清：已搜尋 %L2 個盤面，約完成 %3%。</translation>
    </message>
    <message>
        <source>The board&apos;s first line asks for %1 lines, and the search takes 1 to %2.</source>
        <translation>場地文字的第一行要求消除 %1 行，而搜尋僅支援 1 到 %2 行。</translation>
    </message>
    <message>
        <source>Find a perfect clear.</source>
        <translation>尋找全清解法。</translation>
    </message>
    <message>
        <source>The most lines to clear, from 1 to %1 (default: 4).</source>
        <translation>最多消除的行數，1 到 %1（預設：4）。</translation>
    </message>
    <message>
        <source>The pieces, such as TSZ, or a pattern, such as T,*p4. Hold is allowed and starts empty.</source>
        <translation>方塊序列（如 TSZ）或萬用式（如 T,*p4）。可以暫存，起初暫存是空的。</translation>
    </message>
    <message>
        <source>List every solution, for one queue.</source>
        <translation>列出一個序列的所有解。</translation>
    </message>
    <message>
        <source>--all takes one queue, and not a pattern.</source>
        <translation>--all 只接受一個序列，不接受萬用式。</translation>
    </message>
    <message>
        <source>Tried %L1 of %L2 queues; %L3 solved.</source>
        <translation>%L2 種序列已試 %L1 種，%L3 種有解。</translation>
    </message>
</context>
<context>
    <name>PerftCommand</name>
    <message>
        <source>Counted %L1 so far, about %2% done.</source>
        <translation>已計算 %L1 種，約完成 %2%。</translation>
    </message>
    <message>
        <source>Count the ways to place a queue of pieces.</source>
        <translation>計算一串方塊共有幾種擺法。</translation>
    </message>
    <message>
        <source>The pieces in order, such as TSZ.</source>
        <translation>依序排列的方塊，例如 TSZ。</translation>
    </message>
    <message>
        <source>The queue must have 1 to %1 pieces.</source>
        <translation>序列必須有 1 到 %1 個方塊。</translation>
    </message>
    <message>
        <source>Counting. A queue this long may take hours or more.</source>
        <translation>計算中。這麼長的序列可能要花數小時以上。</translation>
    </message>
</context>
<context>
    <name>PlayCommand</name>
    <message>
        <source>Play a list of moves and print the state after them.</source>
        <translation>執行一連串操作，並輸出之後的狀態。</translation>
    </message>
    <message>
        <source>Save the game as a replay.</source>
        <translation>把這一局存成重播。</translation>
    </message>
    <message>
        <source>left right down cw ccw flip hold hard, +left to press, -left to release, wait:MS</source>
        <translation>left right down cw ccw flip hold hard，+left 為按下，-left 為放開，wait:MS 為等待</translation>
    </message>
    <message>
        <source>Pieces to deal first, such as TSZ, or a pattern that the seed draws from.</source>
        <translation>最先發出的方塊（如 TSZ），或由種子從中抽取的萬用式。</translation>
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
        <translation>多餘操作</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>塊數</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Against your best</source>
        <translation>與最佳相比</translation>
    </message>
    <message>
        <source>To level</source>
        <translation>至等級</translation>
    </message>
</context>
<context>
    <name>PracticeFiles</name>
    <message>
        <source>inside the well</source>
        <translation>在場地之內</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Unknown rule set “%1”. Valid: %2, or the path of a rule file.</source>
        <translation>未知的規則「%1」。可用：%2，或規則檔的路徑。</translation>
    </message>
    <message>
        <source>Unknown mode “%1”. Valid: %2.</source>
        <translation>未知的模式「%1」。可用：%2。</translation>
    </message>
</context>
<context>
    <name>ProfileTexts</name>
    <message>
        <source>Accuracy</source>
        <translation>準確度</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>每塊攻擊</translation>
    </message>
    <message>
        <source>Downstacking</source>
        <translation>挖掘效率</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>How close the moves came to the best ones, out of 100.</source>
        <translation>每一步與最佳擺法的接近程度，滿分 100。</translation>
    </message>
    <message>
        <source>The share of pieces placed with the fewest keys.</source>
        <translation>以最少按鍵放下的方塊所佔比例。</translation>
    </message>
    <message>
        <source>Rows of attack for each piece, before cancelling.</source>
        <translation>平均每塊的攻擊行數，以抵消前計算。</translation>
    </message>
    <message>
        <source>Rows of attack in a minute, before cancelling.</source>
        <translation>平均每分鐘的攻擊行數，以抵消前計算。</translation>
    </message>
    <message>
        <source>Garbage rows cleared for each piece placed over garbage.</source>
        <translation>場上有垃圾行時，平均每塊消除的垃圾行數。</translation>
    </message>
    <message>
        <source>The share of rounds won.</source>
        <translation>獲勝局數所佔比例。</translation>
    </message>
    <message>
        <source>Finesse is counted in games played here, not in imported ones.</source>
        <translation>Finesse 只統計在這裡玩的對局，不含匯入的對局。</translation>
    </message>
    <message>
        <source>None of these games had garbage. Play Versus or Dig.</source>
        <translation>這些對局都沒有垃圾行。試試對戰或挖掘吧。</translation>
    </message>
    <message>
        <source>None of these games was won or lost. Play Versus.</source>
        <translation>這些對局都不計勝負。試試對戰吧。</translation>
    </message>
    <message>
        <source>The chart begins with the first reviewed game.</source>
        <translation>第一局覆盤完成後就能看到圖表。</translation>
    </message>
    <message>
        <source>Too few games for a trend</source>
        <translation>對局太少，還看不出趨勢</translation>
    </message>
    <message>
        <source>No trend</source>
        <translation>無明顯變化</translation>
    </message>
    <message>
        <source>No clear trend: %1 → %2</source>
        <translation>無明顯變化：%1 → %2</translation>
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
        <translation>每分攻擊</translation>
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
        <translation>規則</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>每秒塊數</translation>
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
        <translation>%1 對 %2</translation>
    </message>
    <message>
        <source>%1 (custom)</source>
        <translation>%1（自訂）</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>落敗</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>觸頂</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>%1, hints</source>
        <translation>%1，用過提示</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>中途離開</translation>
    </message>
</context>
<context>
    <name>ReplayArgument</name>
    <message>
        <source>This replay has only one player.</source>
        <translation>這個重播只有一位玩家。</translation>
    </message>
    <message>
        <source>A replay (.lfr), or one that “import” reads.</source>
        <translation>重播檔（.lfr），或「import」能讀取的重播。</translation>
    </message>
    <message>
        <source>Which round of an imported match, from 0.</source>
        <translation>匯入的比賽中的哪一局，從 0 算起。</translation>
    </message>
    <message>
        <source>Which board of a match, from 0.</source>
        <translation>對戰中的哪一方，從 0 算起。</translation>
    </message>
</context>
<context>
    <name>ReplayCommand</name>
    <message>
        <source>Check a replay and print the state at its end.</source>
        <translation>驗證重播，並輸出結束時的狀態。</translation>
    </message>
    <message>
        <source>Print the state at this time instead.</source>
        <translation>改為輸出這個時間點的狀態。</translation>
    </message>
</context>
<context>
    <name>ReplayExport</name>
    <message>
        <source>Export replay</source>
        <translation>匯出重播</translation>
    </message>
    <message>
        <source>Luofang replays (*.lfr)</source>
        <translation>落方重播 (*.lfr)</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>The replay is damaged: its content does not follow the format.</source>
        <translation>重播已損毀：內容不符合格式。</translation>
    </message>
    <message>
        <source>The replay claims more than %1 hours of play.</source>
        <translation>重播記載的長度超過 %1 小時。</translation>
    </message>
    <message>
        <source>The replay has more than %1 inputs.</source>
        <translation>重播中的操作超過 %1 次。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>This is not a Luofang replay.</source>
        <translation>這不是落方的重播。</translation>
    </message>
    <message>
        <source>This replay is from a newer version of Luofang (format %1; this one reads up to %2).</source>
        <translation>這個重播來自較新版本的落方（格式 %1；本版最高支援 %2）。</translation>
    </message>
    <message>
        <source>The replay is cut short: the end of the file is missing.</source>
        <translation>重播不完整：檔案結尾遺失。</translation>
    </message>
    <message>
        <source>The replay was altered or damaged: its checksum is wrong.</source>
        <translation>重播遭到修改或已損毀：檢查碼不符。</translation>
    </message>
    <message>
        <source>The replay does not play out to its checksum.</source>
        <translation>重播的播放結果與檢查碼不符。</translation>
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
    <name>ReviewFileTexts</name>
    <message>
        <source>It is not a file of reviews.</source>
        <translation>這不是覆盤檔案。</translation>
    </message>
    <message>
        <source>A newer version of Luofang wrote these reviews. They stay as they are.</source>
        <translation>這些覆盤由較新版本的落方寫入，將維持原樣。</translation>
    </message>
    <message>
        <source>Your games will be reviewed again.</source>
        <translation>你的對局將重新覆盤。</translation>
    </message>
</context>
<context>
    <name>RoomReport</name>
    <message>
        <source>The room’s password. LUOFANG_PASSWORD serves too, and other users of this computer cannot read that.</source>
        <translation>房間的密碼。也可以用 LUOFANG_PASSWORD，這樣本機的其他使用者就看不到。</translation>
    </message>
    <message>
        <source>Save each round as a replay in this folder.</source>
        <translation>把每一局的重播存到這個資料夾。</translation>
    </message>
    <message>
        <source>--%1 takes at most %2 characters.</source>
        <translation>--%1 最多 %2 個字元。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>無法建立資料夾「%1」。</translation>
    </message>
    <message>
        <source>Round %1 was broken off.</source>
        <translation>第 %1 局中斷。</translation>
    </message>
    <message>
        <source>Round %1 is drawn.</source>
        <translation>第 %1 局平手。</translation>
    </message>
    <message>
        <source>Round %1 goes to %2.</source>
        <translation>第 %1 局 %2 獲勝。</translation>
    </message>
</context>
<context>
    <name>RoomResult</name>
    <message>
        <source>The round was broken off</source>
        <translation>這一局中斷了</translation>
    </message>
</context>
<context>
    <name>RoomTexts</name>
    <message>
        <source>Red team</source>
        <translation>紅隊</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>藍隊</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>先贏 %1 局</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>兩隊對抗</translation>
    </message>
    <message>
        <source>Free for all</source>
        <translation>各自為戰</translation>
    </message>
    <message>
        <source>broken off</source>
        <translation>中斷</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>和</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>%1 勝</translation>
    </message>
    <message>
        <source>won</source>
        <translation>勝</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>負</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>The connection has dropped. Play on: nothing is lost if it is back within 30 seconds.</source>
        <translation>連線斷了。繼續玩：30 秒內連上，這一局就不受影響。</translation>
    </message>
    <message>
        <source>The connection has dropped. Trying again…</source>
        <translation>連線斷了，正在重新連線…</translation>
    </message>
    <message>
        <source>A round is in play.</source>
        <translation>對局進行中。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between names</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Waiting for the connection of %1.</source>
        <translation>等待 %1 重新連線。</translation>
    </message>
    <message>
        <source>A match needs two players. The host can also seat a computer.</source>
        <translation>至少兩人才能開賽。房主也可以加入電腦。</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>每隊至少要有一人。</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>還沒準備：%1</translation>
    </message>
    <message>
        <source>The others are ready.</source>
        <translation>其他人都準備好了。</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>等待更多玩家加入。</translation>
    </message>
    <message>
        <source>Everyone is ready.</source>
        <translation>大家都準備好了。</translation>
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
        <translation>%1 進入了房間。</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 斷線了。</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 回來了。</translation>
    </message>
    <message>
        <source>Not sent, as it came too fast: %1</source>
        <translation>發言太快，沒有送出：%1</translation>
    </message>
    <message>
        <source>The host removed %1.</source>
        <translation>房主把 %1 請出了房間。</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>%1 離開了。</translation>
    </message>
    <message>
        <source>%1 is out of the room: %2.</source>
        <translation>%1 已被移出房間：%2。</translation>
    </message>
    <message>
        <source>the connection stayed down for over 30 seconds</source>
        <translation>斷線超過 30 秒</translation>
    </message>
    <message>
        <source>a message did not follow the protocol</source>
        <translation>有訊息不符合通訊協定</translation>
    </message>
    <message>
        <source>too much was sent</source>
        <translation>傳送的資料過多</translation>
    </message>
    <message>
        <source>the game played out differently on the host (checksum)</source>
        <translation>對局在房主那邊重演的結果不同（檢查碼不符）</translation>
    </message>
    <message>
        <source>an input was not a player’s to make</source>
        <translation>送來了玩家無權做的操作</translation>
    </message>
    <message>
        <source>the game’s clock ran ahead of the host’s</source>
        <translation>遊戲時鐘比房主的快</translation>
    </message>
    <message>
        <source>the game’s clock fell far behind the host’s</source>
        <translation>遊戲時鐘遠遠落後於房主</translation>
    </message>
    <message>
        <source>an attack was never taken in</source>
        <translation>一直沒有接收攻擊</translation>
    </message>
    <message>
        <source>there were more keys than anyone can press</source>
        <translation>按鍵多得超出常理</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>房主關閉了房間。</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>房主把你請出了房間。</translation>
    </message>
    <message>
        <source>The host has another version of Luofang. Both need the same.</source>
        <translation>房主的落方版本不同。雙方要用同一版本。</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>密碼不對。</translation>
    </message>
    <message>
        <source>Too many wrong passwords. Try again in a minute.</source>
        <translation>密碼錯誤次數太多，請一分鐘後再試。</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>房間已滿。</translation>
    </message>
    <message>
        <source>You are out of the room: %1.</source>
        <translation>你已被移出房間：%1。</translation>
    </message>
    <message>
        <source>This room has a password. Ask its host for it.</source>
        <translation>這個房間有密碼，請向房主索取。</translation>
    </message>
    <message>
        <source>The host has a newer version of Luofang (protocol %1, rules revision %2; yours are %3 and %4). Update yours.</source>
        <translation>房主的落方版本較新（通訊協定 %1，規則修訂 %2；你的是 %3 和 %4）。請更新。</translation>
    </message>
    <message>
        <source>The host has an older version of Luofang (protocol %1, rules revision %2; yours are %3 and %4). Ask them to update.</source>
        <translation>房主的落方版本較舊（通訊協定 %1，規則修訂 %2；你的是 %3 和 %4）。請對方更新。</translation>
    </message>
    <message>
        <source>The room has rules that this version of Luofang cannot play. %1</source>
        <translation>這個版本的落方不支援房間的規則。%1</translation>
    </message>
    <message>
        <source>The board of %1 plays out differently here than on the host (checksum). Check that both have the same version of Luofang.</source>
        <translation>%1 的盤面在這裡與房主那邊不同（檢查碼不符）。請確認雙方的落方版本相同。</translation>
    </message>
    <message>
        <source>The host has not answered for over 30 seconds. Its room has ended, or the network is down.</source>
        <translation>房主超過 30 秒沒有回應。房間可能已經關閉，或是網路斷了。</translation>
    </message>
    <message>
        <source>The host sent a message that does not follow the protocol.</source>
        <translation>房主送來的訊息不符合通訊協定。</translation>
    </message>
    <message>
        <source>No room is open at %1. Check the port, and that the host has opened the room.</source>
        <translation>%1 上沒有房間。請檢查連接埠，並確認房主已經建立了房間。</translation>
    </message>
    <message>
        <source>The name in %1 is not known. Check its spelling, or use the host’s numeric address.</source>
        <translation>找不到 %1 中的主機名稱。請檢查拼字，或改用房主的數字位址。</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made: %2. Check the name, and the host’s certificate.</source>
        <translation>無法與 %1 建立安全連線：%2。請檢查主機名稱和房主的憑證。</translation>
    </message>
    <message>
        <source>Something answers at %1, but not as a Luofang room does. Check the port, and whether the address should begin with wss://.</source>
        <translation>%1 有回應，但不是落方的房間。請檢查連接埠，以及位址是否應以 wss:// 開頭。</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that you are on the same network or VPN, and that the host’s firewall lets that TCP port through.</source>
        <translation>%1 沒有回應。請檢查位址，確認雙方在同一網路或 VPN 中，而且房主的防火牆開放了這個 TCP 連接埠。</translation>
    </message>
    <message>
        <source>Port %1 is in use, perhaps by another room. Close that, or choose another port.</source>
        <translation>連接埠 %1 已被占用，也許是另一個房間。請關掉它，或換一個連接埠。</translation>
    </message>
    <message>
        <source>%1 is not one of this computer’s addresses.</source>
        <translation>%1 不是這台電腦的位址。</translation>
    </message>
    <message>
        <source>The room cannot listen on port %1: %2.</source>
        <translation>房間無法監聽連接埠 %1：%2。</translation>
    </message>
    <message>
        <source>Rooms cannot be heard on UDP port %1: %2. You can still type an address.</source>
        <translation>無法在 UDP 連接埠 %1 上尋找房間：%2。你仍然可以輸入位址。</translation>
    </message>
    <message>
        <source>Network play needs Luofang’s module “luofang-sockets” and Qt WebSockets, and one of them is missing. Install Luofang again.</source>
        <translation>連線對戰需要落方的「luofang-sockets」模組和 Qt WebSockets，現在缺了其中之一。請重新安裝落方。</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>訪客</translation>
    </message>
    <message>
        <source>LUOFANG_NETWORK=loopback is set, so nothing may leave this computer.</source>
        <translation>已設定 LUOFANG_NETWORK=loopback，不能與本機以外通訊。</translation>
    </message>
</context>
<context>
    <name>RoundResult</name>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1 被判落敗。%2</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>輪到你了</translation>
    </message>
</context>
<context>
    <name>RuleFields</name>
    <message>
        <source>given</source>
        <translation>明確指定的值</translation>
    </message>
    <message>
        <source>from “lowest” (%1) to “highestStart” (%2)</source>
        <translation>「lowest」（%1）到「highestStart」（%2）之間的數字</translation>
    </message>
    <message>
        <source>at least “highestStart” (%1)</source>
        <translation>不小於「highestStart」（%1）的數字</translation>
    </message>
    <message>
        <source>five numbers, for 0 to 4 lines</source>
        <translation>五個數字，對應消 0 到 4 行</translation>
    </message>
    <message>
        <source>one or more steps, in rising order of level</source>
        <translation>依等級遞增排列的一段或多段</translation>
    </message>
    <message>
        <source>at least %1, where these pieces appear</source>
        <translation>不小於 %1 的數字，方塊才有位置出現</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>This is not a rule file, or is one from a newer version of Luofang.</source>
        <translation>這不是規則檔，或是來自較新版本的落方。</translation>
    </message>
    <message>
        <source>This is JSON, but not a rule file.</source>
        <translation>這是 JSON，但不是規則檔。</translation>
    </message>
    <message>
        <source>This is not a rule file, or a name in it is misspelt. %1</source>
        <translation>這不是規則檔，或是其中有名稱拼錯了。%1</translation>
    </message>
</context>
<context>
    <name>SchoolFigures</name>
    <message>
        <source>Longest drought</source>
        <translation>最長缺 I</translation>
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
        <translation>燒行</translation>
    </message>
    <message>
        <source>Closing roll</source>
        <translation>終章</translation>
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
        <translation>列出已儲存的對局，最新的在前。</translation>
    </message>
    <message>
        <source>Print CSV for a spreadsheet instead of JSON.</source>
        <translation>輸出供試算表使用的 CSV，而非 JSON。</translation>
    </message>
</context>
<context>
    <name>SealCalendar</name>
    <message>
        <source>Days played</source>
        <translation>玩過的日子</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>one of %1</source>
        <translation>下列之一：%1</translation>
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
        <translation>瞬間</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>If tapped</source>
        <translation>提前按過時</translation>
    </message>
    <message>
        <source>If tapped or held</source>
        <translation>提前按過或按住時</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>預設組合</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>悠閒</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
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
        <translation>自訂</translation>
    </message>
    <message>
        <source>How the keys feel. Rules that count in frames keep their own handling.</source>
        <translation>按鍵的手感。以影格計時的規則沿用自己的手感。</translation>
    </message>
    <message>
        <source>Shift delay (DAS)</source>
        <translation>移動延遲（DAS）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>按住左或右多久之後，方塊開始連續移動。</translation>
    </message>
    <message>
        <source>Shift repeat (ARR)</source>
        <translation>移動間隔（ARR）</translation>
    </message>
    <message>
        <source>The time for each cell of a slide. Instant goes straight to the wall.</source>
        <translation>連續移動時每格所花的時間。「瞬間」會直接移到牆邊。</translation>
    </message>
    <message>
        <source>Soft-drop factor</source>
        <translation>軟降倍率</translation>
    </message>
    <message>
        <source>How many times as fast the piece falls while you hold soft drop.</source>
        <translation>按住軟降時，方塊以幾倍的速度落下。</translation>
    </message>
    <message>
        <source>DAS cut</source>
        <translation>DAS 中斷</translation>
    </message>
    <message>
        <source>A slide rests this long after a turn or a new piece, so that it does not overshoot.</source>
        <translation>旋轉或出現新方塊之後，連續移動暫停這麼久，以免移過頭。</translation>
    </message>
    <message>
        <source>Drop guard</source>
        <translation>防誤硬降</translation>
    </message>
    <message>
        <source>Hard drop is ignored this long after a piece locks by itself, so that a late press spares the next piece.</source>
        <translation>方塊自行鎖定後的這段時間內忽略硬降，按晚了也不會誤放下一塊。</translation>
    </message>
    <message>
        <source>Initial turn</source>
        <translation>預先旋轉</translation>
    </message>
    <message>
        <source>A turn asked for before a piece appears is made as it enters.</source>
        <translation>方塊出現前按下的旋轉，在它進場時生效。</translation>
    </message>
    <message>
        <source>Initial hold</source>
        <translation>預先暫存</translation>
    </message>
    <message>
        <source>A hold asked for before a piece appears is made as it enters.</source>
        <translation>方塊出現前按下的暫存，在它進場時生效。</translation>
    </message>
    <message>
        <source>Click the well, or reach it with Tab, and try your keys. Tab leaves it.</source>
        <translation>按一下場地即可試玩，也可用 Tab 鍵進出。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>終端機</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>預覽數量</translation>
    </message>
    <message>
        <source>Show where the piece will land</source>
        <translation>顯示影子（方塊的落點）</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>顯示格線</translation>
    </message>
    <message>
        <source>Lay the well on its side</source>
        <translation>橫放場地</translation>
    </message>
    <message>
        <source>Show the key legend</source>
        <translation>顯示按鍵提示</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>輔助使用</translation>
    </message>
    <message>
        <source>Mark each piece with its own pattern</source>
        <translation>為每種方塊加上不同花紋</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>減少動態效果</translation>
    </message>
    <message>
        <source>Sample of the look</source>
        <translation>外觀範例</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>聲音</translation>
    </message>
    <message>
        <source>Mute everything</source>
        <translation>全部靜音</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Play music during games</source>
        <translation>遊戲時播放音樂</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音樂</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>介面</translation>
    </message>
    <message>
        <source>Fine points</source>
        <translation>細部調整</translation>
    </message>
    <message>
        <source>The music plays while this tab is open, so that you can set its volume.</source>
        <translation>停留在這一頁時會播放音樂，方便調整音量。</translation>
    </message>
    <message>
        <source>The language changes at once, even in the middle of a game.</source>
        <translation>語言立即切換，遊戲進行中也可以。</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>雜亂度</translation>
    </message>
    <message>
        <source>Imported games</source>
        <translation>匯入的對局</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>How often the hole moves from one row to the next. Only games at 100% rank.</source>
        <translation>相鄰兩行垃圾的洞錯開的機率。只有設為 100% 的對局列入排行。</translation>
    </message>
    <message>
        <source>What you are called in TETR.IO, with commas between several. Your board comes first, and only your mistakes become drills.</source>
        <translation>你在 TETR.IO 中的名字，多個名字以逗號隔開。你的場地排在最前，也只有你的失誤會收進錯題本。</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>晝</translation>
    </message>
    <message>
        <source>Day or night, as the system</source>
        <translation>晝夜跟隨系統</translation>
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
        <translation>純色</translation>
    </message>
    <message>
        <source>Green screen</source>
        <translation>綠幕</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>外觀包</translation>
    </message>
    <message>
        <source>Size of the well</source>
        <translation>場地大小</translation>
    </message>
    <message>
        <source>Strength of effects</source>
        <translation>特效強度</translation>
    </message>
    <message>
        <source>Strength of the ghost</source>
        <translation>影子濃度</translation>
    </message>
    <message>
        <source>Figures in solo play</source>
        <translation>單人遊戲中顯示的數據</translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>個人最佳</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>每秒塊數</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>每塊按鍵</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>多餘操作</translation>
    </message>
    <message>
        <source>Those of Retro and Master</source>
        <translation>懷舊與大師規則的數據</translation>
    </message>
    <message>
        <source>Such as drought and section times</source>
        <translation>如缺 I 塊數與分段時間</translation>
    </message>
</context>
<context>
    <name>SetupOptions</name>
    <message>
        <source>%1, or a rule file.</source>
        <translation>%1，或規則檔。</translation>
    </message>
    <message>
        <source>The same seed deals the same pieces.</source>
        <translation>種子相同，方塊序列就相同。</translation>
    </message>
    <message>
        <source>The level to start at.</source>
        <translation>起始等級。</translation>
    </message>
    <message>
        <source>This mode has a fixed speed, so --speed does not apply.</source>
        <translation>這個模式不能調整等級，因此不能使用 --speed。</translation>
    </message>
</context>
<context>
    <name>Skin</name>
    <message>
        <source>“%1” holds no skin: it has no tiles.png, background.png, sounds or music.</source>
        <translation>「%1」不是外觀包：其中沒有 tiles.png、background.png、sounds 或 music。</translation>
    </message>
    <message>
        <source>“%1” is %2 by %3 pixels. A tile sheet is a row of nine squares, such as 270 by 30.</source>
        <translation>「%1」的尺寸是 %2×%3 像素。方塊貼圖應是排成一行的九個正方形，例如 270×30。</translation>
    </message>
    <message>
        <source>“%1” is too large: a picture may have up to %2 pixels each way.</source>
        <translation>「%1」太大：圖片的寬和高都不能超過 %2 像素。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture: %2</source>
        <translation>無法將「%1」當作圖片讀取：%2</translation>
    </message>
    <message>
        <source>The skin’s folder “%1” cannot be read.</source>
        <translation>無法讀取外觀包資料夾「%1」。</translation>
    </message>
</context>
<context>
    <name>SoloCommand</name>
    <message>
        <source>Piece %1 of %2: lines %3, attack %4</source>
        <translation>第 %1 塊，共 %2 塊：行數 %3，攻擊 %4</translation>
    </message>
    <message>
        <source>A program that speaks the Tetris Bot Protocol, with its arguments. By default the built-in bot plays.</source>
        <translation>支援 Tetris Bot Protocol 的程式及其引數。預設使用內建機器人。</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>要放置的方塊數。</translation>
    </message>
    <message>
        <source>Play as this level of the computer, from 1 to 10.</source>
        <translation>讓這個難度的電腦來玩（1 到 10）。</translation>
    </message>
    <message>
        <source>Save the game as a replay.</source>
        <translation>將這一局儲存為重播。</translation>
    </message>
    <message>
        <source>Let a bot play alone: for attack, unless --mode says otherwise.</source>
        <translation>讓機器人獨自遊玩：除非指定 --mode，否則以攻擊為目標。</translation>
    </message>
</context>
<context>
    <name>SoundSkin</name>
    <message>
        <source>Cannot play “%1”: %2</source>
        <translation>無法播放「%1」：%2</translation>
    </message>
    <message>
        <source>it is missing, or not an ordinary file.</source>
        <translation>它不存在，或不是一般檔案。</translation>
    </message>
    <message>
        <source>it is larger than %1.</source>
        <translation>它超過了 %1。</translation>
    </message>
    <message>
        <source>the module luofang-decoder could not be loaded.</source>
        <translation>無法載入 luofang-decoder 模組。</translation>
    </message>
    <message>
        <source>it is not a WAV, FLAC, Ogg or MP3 file.</source>
        <translation>它不是 WAV、FLAC、Ogg 或 MP3 檔案。</translation>
    </message>
    <message>
        <source>it has more than two channels.</source>
        <translation>它的聲道多於兩個。</translation>
    </message>
    <message>
        <source>its sample rate is not between %L1 and %L2 Hz.</source>
        <translation>它的取樣率不在 %L1 至 %L2 Hz 之間。</translation>
    </message>
    <message>
        <source>it is damaged, or in an encoding that cannot be read.</source>
        <translation>它已損毀，或使用了不支援的編碼。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be read.</source>
        <translation>無法讀取資料夾「%1」。</translation>
    </message>
    <message>
        <source>The folder “%1” is left out: the limit is %2 files.</source>
        <translation>已略過資料夾「%1」：最多只能有 %2 個檔案。</translation>
    </message>
    <message>
        <source>no effect has this name.</source>
        <translation>沒有這個名稱的音效。</translation>
    </message>
    <message>
        <source>another file already replaces this effect.</source>
        <translation>已有另一個檔案取代了這個音效。</translation>
    </message>
    <message>
        <source>it holds no sound.</source>
        <translation>其中沒有聲音。</translation>
    </message>
    <message>
        <source>an effect may last at most %1 seconds.</source>
        <translation>音效最長只能有 %1 秒。</translation>
    </message>
    <message>
        <source>Other files that cannot be played: %1</source>
        <translation>另有 %1 個檔案無法播放。</translation>
    </message>
    <message>
        <source>The names of the effects are: %1</source>
        <translation>可用的音效名稱：%1</translation>
    </message>
</context>
<context>
    <name>StatsCommand</name>
    <message>
        <source>Sum up a player&apos;s stored games, reviewing those that are new.</source>
        <translation>彙整一名玩家已儲存的對局，並為新對局覆盤。</translation>
    </message>
    <message>
        <source>Whose games. By default your own, or else those of the commonest name.</source>
        <translation>統計誰的對局。預設是你自己的；沒有則取最常出現的名字。</translation>
    </message>
    <message>
        <source>The reviews could not be stored. %1</source>
        <translation>無法儲存覆盤。%1</translation>
    </message>
    <message>
        <source>Reviewing game %1 of %2</source>
        <translation>正在覆盤第 %1 局，共 %2 局</translation>
    </message>
</context>
<context>
    <name>StreakPanel</name>
    <message>
        <source>Combo %1, back-to-back %2</source>
        <translation>連擊 %1，B2B %2</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>連擊</translation>
    </message>
</context>
<context>
    <name>TbpCommand</name>
    <message>
        <source>Offer the built-in bot to another game, over the Tetris Bot Protocol.</source>
        <translation>透過 Tetris Bot Protocol 將內建機器人提供給其他遊戲。</translation>
    </message>
</context>
<context>
    <name>TbpReader</name>
    <message>
        <source>A line is longer than %1 KiB.</source>
        <translation>有一行超過 %1 KiB。</translation>
    </message>
    <message>
        <source>“%1” is not a JSON object with a type.</source>
        <translation>「%1」不是帶有 type 的 JSON 物件。</translation>
    </message>
    <message>
        <source>In the message “%1”, the field “%2” is missing or not valid.</source>
        <translation>訊息「%1」的欄位「%2」遺漏或無效。</translation>
    </message>
</context>
<context>
    <name>TbpReferee</name>
    <message>
        <source>It played an illegal move: %1 at %2. %3</source>
        <translation>它下了不合規則的一步：%1 放在 %2。%3</translation>
    </message>
    <message>
        <source>It found no move.</source>
        <translation>它已無處可放。</translation>
    </message>
    <message>
        <source>That piece is not at hand.</source>
        <translation>手上沒有這個方塊。</translation>
    </message>
    <message>
        <source>Those cells are not free.</source>
        <translation>這些格子不是空位。</translation>
    </message>
    <message>
        <source>The piece cannot come to rest there.</source>
        <translation>方塊無法落在那裡。</translation>
    </message>
</context>
<context>
    <name>TbpResponder</name>
    <message>
        <source>The piece that was played is not at hand, or does not fit.</source>
        <translation>所放的方塊不在手上，或是放不下。</translation>
    </message>
    <message>
        <source>The queue is too long.</source>
        <translation>序列太長。</translation>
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
        <translation>塊數</translation>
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
<context>
    <name>TypedAddress</name>
    <message>
        <source>An address has at most %1 characters.</source>
        <translation>位址最多 %1 個字元。</translation>
    </message>
    <message>
        <source>Type the address that the host’s room shows.</source>
        <translation>請輸入房主的房間裡顯示的位址。</translation>
    </message>
    <message>
        <source>“%1” is not an address. Give a name or a number, and perhaps a port from 1 to 65535, such as 192.168.1.20:%2.</source>
        <translation>「%1」不是位址。請輸入主機名稱或數字位址，可加上 1 到 65535 的連接埠，例如 192.168.1.20:%2。</translation>
    </message>
    <message>
        <source>“%1” is nowhere to listen. Give one of this computer’s numeric addresses, a port up to 65535, or both, such as 127.0.0.1:%2.</source>
        <translation>無法監聽「%1」。請輸入本機的數字位址、不超過 65535 的連接埠，或兩者都寫，例如 127.0.0.1:%2。</translation>
    </message>
</context>
<context>
    <name>UserFiles</name>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已損毀。</translation>
    </message>
    <message>
        <source>It could not be moved, and stays as it is.</source>
        <translation>無法移開該檔案，它維持原狀。</translation>
    </message>
    <message>
        <source>It has been kept as %1.</source>
        <translation>原檔案已另存為 %1。</translation>
    </message>
    <message>
        <source>Another program is holding on to %1.</source>
        <translation>另一個程式正在使用 %1。</translation>
    </message>
</context>
<context>
    <name>VersusEditor</name>
    <message>
        <source>Rows sent for 0 to 4 lines</source>
        <translation>消 0 到 4 行時的攻擊</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>一般</translation>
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
        <translation>連擊</translation>
    </message>
    <message>
        <source>Rows added</source>
        <translation>額外行數</translation>
    </message>
    <message>
        <source>Each step adds</source>
        <translation>每連擊一次增加</translation>
    </message>
    <message>
        <source>At least 1, 2, … from</source>
        <translation>保底 1、2… 行的連擊數</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Surge from a chain of</source>
        <translation>蓄力所需 B2B 數</translation>
    </message>
    <message>
        <source>No surge</source>
        <translation>不蓄力</translation>
    </message>
    <message>
        <source>Rows in a surge</source>
        <translation>爆發行數</translation>
    </message>
    <message>
        <source>Added if it digs</source>
        <translation>消到垃圾行時另加</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>On top of the clear&apos;s own</source>
        <translation>與消行本身的攻擊相加</translation>
    </message>
    <message>
        <source>Counts for back-to-back</source>
        <translation>計入 B2B</translation>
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
        <translation>一次最多上升</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>雜亂度</translation>
    </message>
    <message>
        <source>Opener phase, in pieces</source>
        <translation>開局階段的塊數</translation>
    </message>
    <message>
        <source>Among several, attack</source>
        <translation>多人時攻擊誰</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>隨機一人</translation>
    </message>
    <message>
        <source>The next seat</source>
        <translation>下一位</translation>
    </message>
    <message>
        <source>The last attacker</source>
        <translation>最近的攻擊者</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Attacks cancel it</source>
        <translation>攻擊可以抵銷垃圾行</translation>
    </message>
    <message>
        <source>It rises after clears too</source>
        <translation>消行後也會上升</translation>
    </message>
    <message>
        <source>Late in a round</source>
        <translation>對局後期</translation>
    </message>
    <message>
        <source>Attack grows after</source>
        <translation>攻擊何時遞增</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Each minute by</source>
        <translation>每分鐘增加</translation>
    </message>
    <message>
        <source>Gravity grows after</source>
        <translation>重力何時遞增</translation>
    </message>
    <message>
        <source>Not by time</source>
        <translation>不隨時間變</translation>
    </message>
    <message>
        <source>Spins and topping out</source>
        <translation>旋入與觸頂</translation>
    </message>
    <message>
        <source>T-spins count</source>
        <translation>判定 T-spin</translation>
    </message>
    <message>
        <source>Spins of every piece count</source>
        <translation>判定所有方塊的旋入</translation>
    </message>
    <message>
        <source>A clear saves a blocked piece</source>
        <translation>剛消過行時，新方塊被擋可上移</translation>
    </message>
</context>
<context>
    <name>VersusNames</name>
    <message>
        <source>First day</source>
        <translation>初來乍到</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休閒</translation>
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
        <translation>專家</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大師</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>冠軍</translation>
    </message>
    <message>
        <source>Beyond human</source>
        <translation>超越人類</translation>
    </message>
    <message>
        <source>Never holds or spins.</source>
        <translation>不用暫存，也不會旋入。</translation>
    </message>
    <message>
        <source>Holds, but does not spin.</source>
        <translation>會用暫存，但不會旋入。</translation>
    </message>
    <message>
        <source>Holds, tucks and spins.</source>
        <translation>會暫存、塞塊與旋入。</translation>
    </message>
    <message>
        <source>Misjudges, and sometimes misdrops.</source>
        <translation>會判斷錯誤，偶爾還會誤放。</translation>
    </message>
    <message>
        <source>Misjudges now and then.</source>
        <translation>偶爾判斷錯誤。</translation>
    </message>
    <message>
        <source>Makes no slips.</source>
        <translation>從不失手。</translation>
    </message>
    <message>
        <source>About %1 pieces a minute. %2 %3</source>
        <translation>每分鐘約 %1 塊。%2%3</translation>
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
        <translation>%2 · %1 級</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <translation>這一局平手</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 贏得比賽</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 贏得本局</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>這場比賽你贏了</translation>
    </message>
    <message>
        <source>You win the round</source>
        <translation>這一局你贏了</translation>
    </message>
    <message>
        <source>You lose the match</source>
        <translation>這場比賽你輸了</translation>
    </message>
    <message>
        <source>You lose the round</source>
        <translation>這一局你輸了</translation>
    </message>
    <message>
        <source>Rounds %1 : %2 · Time %3</source>
        <translation>比數 %1 : %2 · 時間 %3</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>時間 %1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
</context>
<context>
    <name>Wire</name>
    <message>
        <source>A message does not follow the protocol.</source>
        <translation>有訊息不符合通訊協定。</translation>
    </message>
</context>
<context>
    <name>luofang::AdvicePanel</name>
    <message>
        <source>Suggest every move</source>
        <translation>每一步都提供建議</translation>
    </message>
    <message>
        <source>The coach would hold, and play the %1 at mark 1.</source>
        <translation>教練會先暫存，再把 %1 擺在標著 1 的位置。</translation>
    </message>
    <message>
        <source>The coach would play the %1 at mark 1.</source>
        <translation>教練會把 %1 擺在標著 1 的位置。</translation>
    </message>
    <message numerus="yes">
        <source>The stack is too high: the finder clears at most %n line(s).</source>
        <translation>
            <numerusform>堆疊太高了：最多只能搜尋 %n 行的全清。</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>搜尋中…</translation>
    </message>
    <message numerus="yes">
        <source>These pieces make no perfect clear within %n line(s).</source>
        <translation>
            <numerusform>這些方塊無法在 %n 行以內全清。</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect clear, step %1 of %2: hold, then place the %3.</source>
        <translation>全清第 %1 步，共 %2 步：先暫存，再放 %3。</translation>
    </message>
    <message>
        <source>Perfect clear, step %1 of %2: place the %3.</source>
        <translation>全清第 %1 步，共 %2 步：放 %3。</translation>
    </message>
    <message>
        <source>That place is out of reach now.</source>
        <translation>現在已經到不了那個位置了。</translation>
    </message>
    <message>
        <source>The finder then gives each move&apos;s chance.</source>
        <translation>這時會列出每種擺法的全清機率。</translation>
    </message>
    <message>
        <source>A perfect clear after the marked move: %1.</source>
        <translation>照標記放下後的全清機率：%1。</translation>
    </message>
    <message>
        <source>Find with visible pieces only</source>
        <translation>只憑看得見的方塊找全清</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Find a clear</source>
        <translation>找全清</translation>
    </message>
    <message>
        <source>Play the move</source>
        <translation>照標記放</translation>
    </message>
    <message>
        <source>The finder does not count the garbage that waits.</source>
        <translation>求解時沒有考慮等待中的垃圾行。</translation>
    </message>
</context>
<context>
    <name>luofang::BestsTab</name>
    <message numerus="yes">
        <source>%Ln game(s) in all, and %1 of play.</source>
        <translation>
            <numerusform>共 %Ln 局，累計時間 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>個人最佳</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>累計時間</translation>
    </message>
    <message>
        <source>Your best game under each rule set and mode will be here.</source>
        <translation>每種規則與模式下你的最佳成績都會顯示在這裡。</translation>
    </message>
</context>
<context>
    <name>luofang::BindingTable</name>
    <message>
        <source>With %1 as a game key, shortcuts such as Ctrl+Z play moves instead. Use a free Ctrl key, or Alt+Z, Alt+Y, Alt+C and Alt+V to undo, redo, copy and paste on the practice board.</source>
        <translation>%1 已設為遊戲按鍵，用它按 Ctrl+Z 等快速鍵會變成操作方塊。請改用未占用的 Ctrl 鍵；在練習場上也可以用 Alt+Z、Alt+Y、Alt+C 和 Alt+V 來復原、重做、複製和貼上。</translation>
    </message>
    <message>
        <source>Shift is a game key: in shortcuts with Ctrl+Shift, press Ctrl first.</source>
        <translation>Shift 已設為遊戲按鍵：使用 Ctrl+Shift 快速鍵時，請先按 Ctrl。</translation>
    </message>
    <message>
        <source>Keys and buttons</source>
        <translation>按鍵與按鈕</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>%1 is set for both “%2” and “%3”, and can do only one.</source>
        <translation>%1 同時用於「%2」和「%3」，只有一個會生效。</translation>
    </message>
    <message>
        <source>Press a button or move a stick for “%1”. Esc cancels.</source>
        <translation>請為「%1」按下按鈕或推動搖桿。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Press a key for “%1”.</source>
        <translation>請為「%1」按下一個鍵。</translation>
    </message>
    <message>
        <source>Press a key for “%1”. Esc cancels.</source>
        <translation>請為「%1」按下一個鍵。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click a cell or press Enter to set it. Delete clears it.</source>
        <translation>按一下格子或按 Enter 來設定，按 Delete 清除。</translation>
    </message>
    <message>
        <source>That key belongs to the system. Press another.</source>
        <translation>這個鍵由系統使用，請換一個。</translation>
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
        <translation>復原後換一種擺法，就會生出分支。</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Step of the branch</source>
        <translation>分支中的步數</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>命名…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s), attack %1</source>
        <translation>
            <numerusform>%n 塊，攻擊 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Parts from “%1” after %n piece(s)</source>
        <translation>
            <numerusform>在第 %n 塊之後與「%1」分開</numerusform>
        </translation>
    </message>
    <message>
        <source>Name this branch, to keep it:</source>
        <translation>為這個分支命名，以便長期保留：</translation>
    </message>
    <message>
        <source>At most %1 branches can have a name.</source>
        <translation>最多只能為 %1 個分支命名。</translation>
    </message>
    <message>
        <source>Delete the branch “%1”?</source>
        <translation>要刪除分支「%1」嗎？</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>以此為起點</translation>
    </message>
    <message>
        <source>Restart and New bag come back to this position</source>
        <translation>「重新開始」與「換一包」都會回到這個盤面</translation>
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
        <translation>說點什麼</translation>
    </message>
</context>
<context>
    <name>luofang::ChoicePage</name>
    <message>
        <source>What to play for</source>
        <translation>玩什麼</translation>
    </message>
    <message>
        <source>How the pieces move</source>
        <translation>用哪套規則</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Play (%1)</source>
        <translation>開始（%1）</translation>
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
        <translation>全清的解法</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>Looking for other solutions…</source>
        <translation>正在尋找其他解…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s) in all.</source>
        <translation>
            <numerusform>共 %Ln 個解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln solution(s). There may be more.</source>
        <translation>
            <numerusform>這是前 %Ln 個解，可能還有更多。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution %L1</source>
        <translation>解 %L1</translation>
    </message>
    <message>
        <source>Hold, then the %1</source>
        <translation>暫存後放 %1</translation>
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
        <translation>連對</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>The first clear</source>
        <translation>第一次全清</translation>
    </message>
    <message>
        <source>The second clear</source>
        <translation>第二次全清</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>連續全清</translation>
    </message>
    <message>
        <source>Which clear</source>
        <translation>練哪一次全清</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>Perfect clear!</source>
        <translation>全清！</translation>
    </message>
    <message>
        <source>A perfect clear, with help. It does not count.</source>
        <translation>借助提示完成了全清，不列入連對。</translation>
    </message>
    <message>
        <source>Those pieces allowed no clear, so here are others.</source>
        <translation>剛才的方塊無法全清，已換成別的。</translation>
    </message>
    <message>
        <source>No perfect clear this time.</source>
        <translation>這次沒能全清。</translation>
    </message>
    <message>
        <source>The clear was lost at move %1. The star marks a move that kept it.</source>
        <translation>全清是在第 %1 步丟掉的。星號處的擺法能保住它。</translation>
    </message>
    <message>
        <source>It could still be cleared. The star marks the next move.</source>
        <translation>其實還能全清。星號處是下一步。</translation>
    </message>
    <message>
        <source>From there</source>
        <translation>從那步重來</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重試</translation>
    </message>
    <message>
        <source>Fill the four shaded rows, and leave nothing. Every deal can be solved.</source>
        <translation>填滿著色的四行，一格不留。每次發的方塊都有解。</translation>
    </message>
    <message>
        <source>A first clear has left these pieces of the second bag. Fill the four shaded rows.</source>
        <translation>第一次全清之後，第二包還剩這些方塊。填滿著色的四行。</translation>
    </message>
    <message>
        <source>One clear after another, with the pieces as they come.</source>
        <translation>來什麼用什麼，一次接一次地全清。</translation>
    </message>
</context>
<context>
    <name>luofang::ComboScreen</name>
    <message>
        <source>Combo</source>
        <translation>連擊</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>This is the well between two endless walls. Clear a line with every piece, and leave three cells that suit the next.</source>
        <translation>這是兩堵無盡高牆之間的井。每一塊都要消行，並為下一塊留好三格。</translation>
    </message>
    <message>
        <source>4-wide</source>
        <translation>4 寬連擊</translation>
    </message>
    <message numerus="yes">
        <source>%n clear(s) in a row: your best.</source>
        <translation>
            <numerusform>連消 %n 次，是你的最佳成績。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clear(s) in a row.</source>
        <translation>
            <numerusform>連消 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces in sight allowed no more.</source>
        <translation>看得見的方塊已經接不下去了。</translation>
    </message>
    <message>
        <source>The star marks a move that went on.</source>
        <translation>照星號處放就能接下去。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) earlier, the star would have led further.</source>
        <translation>
            <numerusform>%n 步之前若放在星號處，還能連得更久。</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither piece can clear a line here.</source>
        <translation>這裡兩塊都消不了行。</translation>
    </message>
</context>
<context>
    <name>luofang::ControlsTab</name>
    <message>
        <source>Whose controls</source>
        <translation>操作配置</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>鍵盤</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>雙人：左側玩家</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>雙人：右側玩家</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手把</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Reset to defaults</source>
        <translation>還原預設值</translation>
    </message>
</context>
<context>
    <name>luofang::CustomGameDialog</name>
    <message>
        <source>Custom game</source>
        <translation>自訂遊戲</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>我的規則</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>每局隨機</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>基礎規則</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, or left empty.</source>
        <translation>種子必須是 0 到 %1 之間的整數，也可以留空。</translation>
    </message>
    <message>
        <source>Save rules</source>
        <translation>儲存規則</translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation>開啟規則</translation>
    </message>
    <message>
        <source>Rule files (*.json);;All files (*)</source>
        <translation>規則檔 (*.json);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Attack and garbage</source>
        <translation>攻擊與垃圾行</translation>
    </message>
</context>
<context>
    <name>luofang::DailyPage</name>
    <message numerus="yes">
        <source>%n day(s) in a row. New pieces come tomorrow.</source>
        <translation>
            <numerusform>已連續 %n 天。明天又有新的一局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row. Finish today’s game to keep it going.</source>
        <translation>
            <numerusform>已連續 %n 天。打完今天這一局，就能延續。</numerusform>
        </translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month, as for QDate::toString.</extracomment>
        <translation>yyyy 年 M 月</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>下個月</translation>
    </message>
    <message>
        <source>Play today’s game (%1)</source>
        <translation>開始今日一局（%1）</translation>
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
        <translation>開啟</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>There is no game to export yet. Earlier games are in the history.</source>
        <translation>還沒有可匯出的對局。先前的對局在歷史紀錄裡。</translation>
    </message>
    <message>
        <source>Replays and rule files (*.lfr *.ttr *.ttrm *.json *.txt)</source>
        <translation>重播與規則檔 (*.lfr *.ttr *.ttrm *.json *.txt)</translation>
    </message>
</context>
<context>
    <name>luofang::DrillPanel</name>
    <message>
        <source>Best move</source>
        <translation>最佳落點</translation>
    </message>
    <message>
        <source>You played the outlined move. Try another.</source>
        <translation>輪廓是你當時的落點。試試別的擺法。</translation>
    </message>
    <message>
        <source>You played the outlined move (%1). Find a better one.</source>
        <translation>輪廓是你當時的落點（%1）。找一個更好的。</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n garbage row(s) waiting.</source>
        <translation>
            <numerusform>%1還有 %n 行垃圾即將上升。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>The star marks the best move. It needs a hold.</source>
        <translation>星號是最佳落點，需要先暫存。</translation>
    </message>
    <message>
        <source>The star marks the best move.</source>
        <translation>星號是最佳落點。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>來自：%1</translation>
    </message>
</context>
<context>
    <name>luofang::DrillScreen</name>
    <message>
        <source>Your drills</source>
        <translation>錯題本</translation>
    </message>
    <message>
        <source>Remove from the deck</source>
        <translation>從錯題本移除</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>還有 %n 道錯題待重練</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
</context>
<context>
    <name>luofang::DuelKeyTable</name>
    <message>
        <source>Gamepad</source>
        <translation>手把</translation>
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
        <translation>暫存</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>全部擦除</translation>
    </message>
    <message>
        <source>Paint with %1</source>
        <translation>用 %1 的顏色塗格</translation>
    </message>
    <message>
        <source>Drag to paint, or use the arrows, Space and a colour&apos;s letter. The right button erases.</source>
        <translation>拖曳即可上色，也可用方向鍵、空白鍵與顏色的字母。右鍵擦除。</translation>
    </message>
</context>
<context>
    <name>luofang::FinesseScreen</name>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Drop each piece into its outline with the fewest presses. A tap, a turn and a slide to the wall count one each. A piece comes back until it is placed cleanly.</source>
        <translation>用最少的按鍵把方塊放進輪廓。點按、旋轉、長按滑到牆邊各算一次。有多餘操作，這一塊就要重來。</translation>
    </message>
    <message>
        <source>Show the keys</source>
        <translation>顯示按法</translation>
    </message>
    <message>
        <source>Clean.</source>
        <translation>乾淨俐落。</translation>
    </message>
    <message>
        <source>That missed the outline.</source>
        <translation>沒有放進輪廓。</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) too many.</source>
        <translation>
            <numerusform>多按了 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>最簡按法：%1</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連對</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>本輪</translation>
    </message>
</context>
<context>
    <name>luofang::FumenPanel</name>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>圖片已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>Fumen or link</source>
        <translation>Fumen 或連結</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>頁碼</translation>
    </message>
    <message>
        <source>No comment</source>
        <translation>沒有註解</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>Show this page again</source>
        <translation>再看這一頁</translation>
    </message>
    <message>
        <source>Play the quiz</source>
        <translation>開始解題</translation>
    </message>
    <message>
        <source>Play from this page</source>
        <translation>從這一頁開始玩</translation>
    </message>
    <message>
        <source>Copy as a fumen</source>
        <translation>複製為 Fumen</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>這一頁</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>目前盤面</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>所有頁面</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>所有步驟</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>複製為圖片</translation>
    </message>
    <message>
        <source>The fumen is on the clipboard.</source>
        <translation>Fumen 已複製到剪貼簿。</translation>
    </message>
</context>
<context>
    <name>luofang::GameView</name>
    <message>
        <source>Well</source>
        <translation>場地</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>數據</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一個</translation>
    </message>
</context>
<context>
    <name>luofang::GarbagePanel</name>
    <message>
        <source>Garbage rows</source>
        <translation>垃圾行數</translation>
    </message>
    <message>
        <source>Hole: </source>
        <translation>洞位：</translation>
    </message>
    <message>
        <source>Any hole</source>
        <translation>洞位隨機</translation>
    </message>
    <message>
        <source>The hole&apos;s column</source>
        <translation>洞所在的欄</translation>
    </message>
    <message>
        <source>Add now</source>
        <translation>立即上升</translation>
    </message>
    <message>
        <source>Let it wait</source>
        <translation>排隊等待</translation>
    </message>
    <message>
        <source>It rises at the next lock that clears nothing. An attack cancels it.</source>
        <translation>下一次落塊沒消行時上升，可用攻擊抵消。</translation>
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
        <translation>每 100 塊 %1 次</translation>
    </message>
    <message>
        <source>Drill it</source>
        <translation>重練錯題</translation>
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
        <translation>塊數</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>Lowest speed</source>
        <translation>最低等級</translation>
    </message>
    <message>
        <source>No scores here yet.
Games with hints do not rank, and timed games must be finished.</source>
        <translation>這裡還沒有成績。
用過提示的對局不列入排行，計時模式必須完成才算。</translation>
    </message>
</context>
<context>
    <name>luofang::History</name>
    <message>
        <source>This game is no longer in the history.</source>
        <translation>這一局已不在歷史紀錄中。</translation>
    </message>
    <message>
        <source>Your games are safe as files, and go into the history once it can be written.</source>
        <translation>你的對局已安全地存為檔案，歷史紀錄可以寫入後便會加入。</translation>
    </message>
    <message>
        <source>This game&apos;s replay was lost when the history was damaged.</source>
        <translation>這一局的重播在歷史紀錄損毀時遺失了。</translation>
    </message>
    <message>
        <source>Not all of the imported games were stored. Import their files again later.</source>
        <translation>匯入的對局未能全部儲存。請稍後重新匯入這些檔案。</translation>
    </message>
    <message>
        <source>The file that this game came from is no longer in the history.</source>
        <translation>這一局的原始檔案已不在歷史紀錄中。</translation>
    </message>
</context>
<context>
    <name>luofang::HistoryTab</name>
    <message>
        <source>History</source>
        <translation>歷史紀錄</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>依名字搜尋</translation>
    </message>
    <message>
        <source>&amp;Sort</source>
        <translation>排序(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Export replay…</source>
        <translation>匯出重播(&amp;E)…</translation>
    </message>
    <message>
        <source>Export list as CS&amp;V…</source>
        <translation>將清單匯出為 CSV(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>刪除(&amp;D)…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>共 %Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>沒有符合條件的對局。</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, with its replay.</source>
        <translation>你玩的每一局都會連同重播保留在這裡。</translation>
    </message>
    <message>
        <source>Ascending</source>
        <translation>遞增</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>遞減</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) for good? Scores and replays go too.</source>
        <translation>
            <numerusform>要永久刪除這 %Ln 局嗎？成績與重播也會一併刪除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Export list</source>
        <translation>匯出清單</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>This game was imported. What is to be saved?</source>
        <translation>這一局是匯入的。要儲存哪一種？</translation>
    </message>
    <message>
        <source>Its &amp;original file</source>
        <translation>原始檔案(&amp;O)</translation>
    </message>
    <message>
        <source>A Luofang &amp;replay</source>
        <translation>落方重播(&amp;R)</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>&amp;Hide short games</source>
        <translation>隱藏過短的對局(&amp;H)</translation>
    </message>
    <message numerus="yes">
        <source>Those that were left or lost within %n second(s).</source>
        <translation>
            <numerusform>指 %n 秒內就離開或落敗的對局。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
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
        <translation>局數</translation>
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
        <translation>結果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>觀看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>覆盤(&amp;R)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Reading %1 of %2…</source>
        <translation>正在讀取第 %1 個，共 %2 個…</translation>
    </message>
    <message>
        <source>The player without a name</source>
        <translation>沒有名字的玩家</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在讀取…</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>無法讀取</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) can be watched</source>
        <translation>
            <numerusform>有 %n 局可以觀看</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing here can be played</source>
        <translation>沒有可以播放的對局</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 獲勝</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你輸了</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你贏了</translation>
    </message>
    <message>
        <source>One board is missing</source>
        <translation>缺少一方</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>無法播放</translation>
    </message>
</context>
<context>
    <name>luofang::LearnMenu</name>
    <message>
        <source>From a drop to a T-spin.
%1 of %2 lessons done.</source>
        <translation>從落下學到 T-spin。
共 %2 課，已完成 %1 課。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再學一次</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Place with the fewest keys.
Best streak: %1.</source>
        <translation>用最少的按鍵放好每一塊。
最佳連對：%1。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Your drills</source>
        <translation>錯題本</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) from your games to try again.</source>
        <translation>
            <numerusform>有 %n 道錯題可以重練，都來自你的對局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review a game, and its mistakes collect here.</source>
        <translation>覆盤一局，其中的失誤就會收進錯題本。</translation>
    </message>
    <message>
        <source>All done for now. Drills come back after a day or a week.</source>
        <translation>目前都練完了。錯題會在一天或一週後再出現。</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>重練</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>學習</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章節</translation>
    </message>
    <message>
        <source>The coach has improved, and is checking your drills again…</source>
        <translation>教練已升級，正在重新檢查你的錯題…</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>個人檔案</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>開局定式</translation>
    </message>
    <message>
        <source>The first bags, by heart.</source>
        <translation>把開頭幾包熟記在心。</translation>
    </message>
    <message numerus="yes">
        <source>%n to go over again.</source>
        <translation>
            <numerusform>有 %n 個該複習了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Yours: %1.</source>
        <translation>我的定式：%1 個。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>挑選</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Leave nothing behind.
Best streak: %1.</source>
        <translation>一格不留。
最佳連對：%1。</translation>
    </message>
    <message>
        <source>4-wide</source>
        <translation>4 寬連擊</translation>
    </message>
    <message>
        <source>A line with every piece.
Best combo: %1.</source>
        <translation>每一塊都消行。
最佳連擊：%1。</translation>
    </message>
</context>
<context>
    <name>luofang::LibraryPanel</name>
    <message>
        <source>Save this position…</source>
        <translation>收藏這個盤面…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>備註…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Positions that you save collect here, with their pieces and rules.</source>
        <translation>收藏的盤面會連同方塊與規則存在這裡。</translation>
    </message>
    <message>
        <source>Saved positions</source>
        <translation>收藏的盤面</translation>
    </message>
    <message>
        <source>The library holds %1 positions. Delete one first.</source>
        <translation>最多收藏 %1 個盤面。請先刪除一個。</translation>
    </message>
    <message>
        <source>A note on this position:</source>
        <translation>這個盤面的備註：</translation>
    </message>
    <message>
        <source>Delete this saved position?</source>
        <translation>要刪除這個收藏的盤面嗎？</translation>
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
        <translation>有一局未能儲存：磁碟可能已滿或為唯讀。現在結束就會遺失這一局。若要保留，請騰出空間後再結束。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍要結束</translation>
    </message>
</context>
<context>
    <name>luofang::MemberPanel</name>
    <message>
        <source>Players and spectators</source>
        <translation>玩家和觀眾</translation>
    </message>
    <message>
        <source>Change team</source>
        <translation>換隊</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The computer&apos;s level</source>
        <translation>電腦的難度</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>加入電腦</translation>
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
        <translation>%1 人觀戰</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>只觀戰</translation>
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
        <translation>%1 級</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>機器人</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>贏 %1 局</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>重新連線中…</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>觀戰</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 已準備</translation>
    </message>
</context>
<context>
    <name>luofang::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新遊戲(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Custom game…</source>
        <translation>自訂遊戲(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Versus</source>
        <translation>對戰(&amp;V)</translation>
    </message>
    <message>
        <source>St&amp;art page</source>
        <translation>首頁(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Pause or resume</source>
        <translation>暫停或繼續(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新開始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Turn the piece</source>
        <translation>旋轉方塊(&amp;T)</translation>
    </message>
    <message>
        <source>Speed &amp;up</source>
        <translation>提高等級(&amp;U)</translation>
    </message>
    <message>
        <source>Slow &amp;down</source>
        <translation>降低等級(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High scores…</source>
        <translation>排行榜(&amp;H)…</translation>
    </message>
    <message>
        <source>H&amp;istory…</source>
        <translation>歷史紀錄(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Open replay or rules…</source>
        <translation>開啟重播或規則(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export replay…</source>
        <translation>匯出重播(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>訓練(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Lessons and puzzles</source>
        <translation>教學與謎題(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Practice board</source>
        <translation>練習場(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch the computer play</source>
        <translation>觀看電腦示範(&amp;W)</translation>
    </message>
    <message>
        <source>Count &amp;finesse faults</source>
        <translation>統計多餘操作(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>選項(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>聲音(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>音樂(&amp;M)</translation>
    </message>
    <message>
        <source>Side&amp;ways view</source>
        <translation>橫放場地(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全螢幕(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Switch between Chinese and English</source>
        <translation>中英文切換(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Luofang</source>
        <translation>關於落方(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Your profile</source>
        <translation>個人檔案(&amp;Y)</translation>
    </message>
    <message>
        <source>Net&amp;work play</source>
        <translation>連線對戰(&amp;W)</translation>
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
    <message>
        <source>Quads, spins, combos and good digging will show here.</source>
        <translation>消四、旋入、連擊和漂亮的挖掘會列在這裡。</translation>
    </message>
    <message>
        <source>An even pace, with no hesitation.</source>
        <translation>節奏均勻，沒有猶豫。</translation>
    </message>
    <message>
        <source>The keys of an imported game are not judged.</source>
        <translation>匯入的對局不評判按鍵。</translation>
    </message>
</context>
<context>
    <name>luofang::MovePanel</name>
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
        <translation>在練習場上重試這個盤面 (R)</translation>
    </message>
    <message>
        <source>Copy as fumen</source>
        <translation>複製為 Fumen</translation>
    </message>
    <message>
        <source>Copy the move and what follows (C)</source>
        <translation>複製這一步和教練的擺法 (C)</translation>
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
    <message numerus="yes">
        <source>%n extra press(es). Shortest: %1.</source>
        <translation>
            <numerusform>多按了 %n 次。最簡按法：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hesitated: %1</source>
        <translation>猶豫了 %1</translation>
    </message>
    <message>
        <source>How long this piece took</source>
        <translation>這一塊花的時間</translation>
    </message>
    <message>
        <source>Better: hold, then %1.</source>
        <translation>更好的擺法：先暫存，再把 %1。</translation>
    </message>
    <message>
        <source>Better: %1.</source>
        <translation>更好的擺法：把 %1。</translation>
    </message>
    <message>
        <source>Left the opener here. %1 goes on with %2.</source>
        <translation>在這裡脫離了定式。照「%1」，應把 %2。</translation>
    </message>
    <message>
        <source>Opener: %1</source>
        <translation>開局定式：%1</translation>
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
    <message>
        <source>What follows</source>
        <translation>後續</translation>
    </message>
</context>
<context>
    <name>luofang::Navigator</name>
    <message>
        <source>Play on from here, with the garbage that is waiting. Who plays against you?</source>
        <translation>帶著等待上升的垃圾行，從這裡接著玩。由誰當你的對手？</translation>
    </message>
    <message>
        <source>The &amp;recorded attacks</source>
        <translation>當時的攻擊(&amp;R)</translation>
    </message>
    <message>
        <source>The &amp;computer</source>
        <translation>電腦(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Nobody</source>
        <translation>不要對手(&amp;N)</translation>
    </message>
    <message>
        <source>With an opponent, the match that you left would end here.</source>
        <translation>若選擇對手，你先前離開的那場比賽將就此結束。</translation>
    </message>
</context>
<context>
    <name>luofang::OnlinePage</name>
    <message>
        <source>Close the room</source>
        <translation>關閉房間</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>離開房間</translation>
    </message>
    <message>
        <source>Close the room? It ends for everyone in it.</source>
        <translation>要關閉房間嗎？房間裡的所有人都會退出。</translation>
    </message>
    <message>
        <source>Leave the room? You give up the match.</source>
        <translation>要離開房間嗎？這場比賽將算作認輸。</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>要離開房間嗎？</translation>
    </message>
</context>
<context>
    <name>luofang::OpenerGallery</name>
    <message>
        <source>Openers</source>
        <translation>開局定式</translation>
    </message>
    <message>
        <source>Paste a fumen…</source>
        <translation>貼上 Fumen…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Whichever of mine fits</source>
        <translation>依序列選用我的定式</translation>
    </message>
    <message>
        <source>Build whichever of your openers suits each bag.</source>
        <translation>每一包都從你的定式裡挑一個合適的來擺。</translation>
    </message>
    <message>
        <source>Those of your openers that are due, the weakest first.</source>
        <translation>你的定式中該複習的那些，最生疏的在前。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>命名…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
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
        <translation>已學會</translation>
    </message>
    <message>
        <source>Weak ones (%1)</source>
        <translation>複習生疏的（%1）</translation>
    </message>
    <message>
        <source>Copy the fumen of an opener, or a link to it, and paste it here.</source>
        <translation>請先複製開局定式的 Fumen 或其連結，再貼到這裡。</translation>
    </message>
    <message>
        <source>You can have %1 openers of your own. Delete one first.</source>
        <translation>自訂定式最多 %1 個。請先刪除一個。</translation>
    </message>
    <message>
        <source>The opener&apos;s name:</source>
        <translation>定式的名稱：</translation>
    </message>
    <message>
        <source>Delete the opener “%1”?</source>
        <translation>要刪除定式「%1」嗎？</translation>
    </message>
</context>
<context>
    <name>luofang::OpenerScreen</name>
    <message>
        <source>Help that fades</source>
        <translation>提示逐漸減少</translation>
    </message>
    <message>
        <source>Always the whole outline</source>
        <translation>一律顯示整個輪廓</translation>
    </message>
    <message>
        <source>Always the next piece</source>
        <translation>一律顯示下一塊</translation>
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
        <translation>沒有找到能擺出這個定式的序列。</translation>
    </message>
    <message>
        <source>%1 is right as far as these pieces go.</source>
        <translation>%1：這些方塊能擺的都擺對了。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and a perfect clear: %n row(s) sent.</source>
        <translation>
            <numerusform>%1 接全清，送出 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is built: %n row(s) sent.</source>
        <translation>
            <numerusform>%1 擺成了，送出 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is built.</source>
        <translation>%1 擺成了。</translation>
    </message>
    <message>
        <source>Spin the T in when it comes. Until then, stack beside its slot.</source>
        <translation>T 來了就旋入。在那之前，把方塊疊在 T 槽旁邊。</translation>
    </message>
    <message>
        <source>Go on to the perfect clear.</source>
        <translation>接著完成全清。</translation>
    </message>
    <message>
        <source>Build it from memory. %1 gives a hint.</source>
        <translation>憑記憶擺出來。按 %1 看提示。</translation>
    </message>
    <message>
        <source>Place the marked piece, with a hold if need be.</source>
        <translation>放下標出的那一塊，必要時先暫存。</translation>
    </message>
    <message>
        <source>Fill the outline, beginning with the marked piece. Any form of the opener counts.</source>
        <translation>從標出的那一塊開始，填滿輪廓。這個定式的任何變形都算對。</translation>
    </message>
    <message>
        <source>Whichever fits</source>
        <translation>依序列選定式</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>擺成</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>每秒塊數</translation>
    </message>
</context>
<context>
    <name>luofang::OpenerSheet</name>
    <message>
        <source>With a spare %1 in hold, %2 of bags allow it.</source>
        <translation>暫存裡多一塊 %1 時，%2 的序列能擺出。</translation>
    </message>
    <message>
        <source>%1 of first bags allow it.</source>
        <translation>第一包有 %1 的機率能擺出。</translation>
    </message>
    <message>
        <source>Invented by %1.</source>
        <translation>由 %1 首創。</translation>
    </message>
</context>
<context>
    <name>luofang::OpenerTable</name>
    <message>
        <source>Opener</source>
        <translation>開局定式</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>完成率</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Won–lost</source>
        <translation>勝–負</translation>
    </message>
    <message>
        <source>No game began with an opener from the book.</source>
        <translation>還沒有對局使用定式庫中的開局。</translation>
    </message>
    <message>
        <source>Attack is the average of the first three bags.</source>
        <translation>攻擊為前三包的平均值。</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>開局定式</translation>
    </message>
</context>
<context>
    <name>luofang::PlayPage</name>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>You took a hint, so this game does not rank.</source>
        <translation>這一局用了提示，不列入排行。</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>打得漂亮</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>一局終了</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation>請教練覆盤</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>觀看重播</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Your game of %1 would end here, and stay in your history.</source>
        <translation>「%1」這一局將就此結束，並留在歷史紀錄中。</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>開始新遊戲</translation>
    </message>
    <message>
        <source>Go back to the old game</source>
        <translation>回到原來那一局</translation>
    </message>
    <message>
        <source>Only a game that reaches its end ranks in this mode.</source>
        <translation>在這個模式中，只有打完的對局才列入排行。</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>儲存為圖片</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>圖片 (*.png)</translation>
    </message>
    <message>
        <source>The top grade is yours. Play on through the closing roll.</source>
        <translation>最高段位已經到手。請繼續玩完終章。</translation>
    </message>
    <message>
        <source>Started over. %1 goes back to the last game.</source>
        <translation>已重新開始。按 %1 可回到上一局。</translation>
    </message>
</context>
<context>
    <name>luofang::PlayPanel</name>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新場地</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>等級</translation>
    </message>
</context>
<context>
    <name>luofang::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>練習場</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊玩</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Fumen</source>
        <translation>Fumen</translation>
    </message>
    <message>
        <source>The stack has reached the top. Undo, or erase some cells.</source>
        <translation>已經疊到頂了。請復原，或擦除一些格子。</translation>
    </message>
    <message>
        <source>No pieces are left. Undo, or add some to the queue.</source>
        <translation>方塊用完了。請復原，或在序列中加入方塊。</translation>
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
        <translation>換一包</translation>
    </message>
    <message>
        <source>The board as it was opened or last edited, with other pieces</source>
        <translation>回到開啟或上次編輯時的盤面，換一批方塊</translation>
    </message>
</context>
<context>
    <name>luofang::PracticeStage</name>
    <message>
        <source>Board</source>
        <translation>場地</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>塊數</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>no key for %1</source>
        <translation>「%1」未設定按鍵</translation>
    </message>
</context>
<context>
    <name>luofang::PracticeStore</name>
    <message>
        <source>a position with a board</source>
        <translation>含有場地的盤面</translation>
    </message>
</context>
<context>
    <name>luofang::ProfilePage</name>
    <message>
        <source>Profile</source>
        <translation>個人檔案</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>誰的對局</translation>
    </message>
    <message>
        <source>Which mode</source>
        <translation>哪種模式</translation>
    </message>
    <message>
        <source>Your profile begins with your first game</source>
        <translation>玩過第一局，就有你的個人檔案</translation>
    </message>
    <message>
        <source>The coach reviews your games while you are not playing.
Your progress, your openers and the habits that cost most appear here.
Replays from TETR.IO and Jstris count too.</source>
        <translation>你沒在玩的時候，教練會為你的對局覆盤。
你的進步、常用開局和最吃虧的習慣都會顯示在這裡。
TETR.IO 和 Jstris 的重播也算在內。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Open replays…</source>
        <translation>開啟重播…</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>你的對局</translation>
    </message>
    <message>
        <source>Without a name</source>
        <translation>未署名</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>所有模式</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) reviewed</source>
        <translation>
            <numerusform>已覆盤 %n 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) waiting for review</source>
        <translation>
            <numerusform>%n 局等待覆盤</numerusform>
        </translation>
    </message>
    <message>
        <source>Figures and habits cover the latest %1</source>
        <translation>數據和習慣以最近 %1 局計算</translation>
    </message>
    <message>
        <source>The reviews could not be stored. %1</source>
        <translation>無法儲存覆盤。%1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在讀取…</translation>
    </message>
    <message>
        <source>No drill of this habit is due. Those that you passed come back after a day or a week.</source>
        <translation>這個習慣暫時沒有待重練的錯題。已通過的會在一天或一週後再次出現。</translation>
    </message>
</context>
<context>
    <name>luofang::ProfileView</name>
    <message>
        <source>Habits that cost most</source>
        <translation>最吃虧的習慣</translation>
    </message>
    <message>
        <source>None: every move was sound.</source>
        <translation>沒有：每一步都很穩。</translation>
    </message>
    <message>
        <source>They appear as games are reviewed.</source>
        <translation>對局覆盤後就會顯示。</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>開局定式</translation>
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
        <translation>當時最佳：%1</translation>
    </message>
</context>
<context>
    <name>luofang::ProgressTab</name>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進步曲線</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Pieces per second</source>
        <translation>每秒塊數</translation>
    </message>
    <message>
        <source>Play this mode, and your progress will be drawn here.</source>
        <translation>玩幾局這個模式，這裡就會畫出你的進步曲線。</translation>
    </message>
</context>
<context>
    <name>luofang::PuzzleList</name>
    <message>
        <source>solved</source>
        <translation>已解開</translation>
    </message>
</context>
<context>
    <name>luofang::PuzzlePanel</name>
    <message>
        <source>The goal is out of reach now. Undo, or press %1 to try again.</source>
        <translation>這樣已經無法達成目標了。可以復原，或按 %1 重試。</translation>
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
        <translation>請看解法示範。</translation>
    </message>
    <message>
        <source>That is one way. Press %1 to try it yourself.</source>
        <translation>這是其中一種解法。按 %1 自己試試。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>成功！</translation>
    </message>
    <message>
        <source>Not quite. Undo, or press %1 to try again.</source>
        <translation>還差一點。可以復原，或按 %1 重試。</translation>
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
        <translation>繼續</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>來一局</translation>
    </message>
</context>
<context>
    <name>luofang::QueueField</name>
    <message>
        <source>%1 of its %2 queues give a perfect clear: %3.</source>
        <translation>%2 種序列中有 %1 種能全清：%3。</translation>
    </message>
    <message>
        <source>TSZ, or a pattern: T,*p4</source>
        <translation>TSZ，或萬用式 T,*p4</translation>
    </message>
    <message>
        <source>* is any piece, [TIJ] one of those and [^TI] one of the others.
*p4 is four different pieces, and *! a whole bag.</source>
        <translation>* 是任意一塊，[TIJ] 是其中一塊，[^TI] 是其餘的一塊。
*p4 是四塊不同的方塊，*! 是一整包。</translation>
    </message>
    <message numerus="yes">
        <source>Each new bag is one of %Ln queue(s).</source>
        <translation>
            <numerusform>每次換包都從 %Ln 種序列中抽取。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of its %1 queues gives a perfect clear.</source>
        <translation>%1 種序列都無法全清。</translation>
    </message>
</context>
<context>
    <name>luofang::RecordModel</name>
    <message>
        <source>The game just played</source>
        <translation>剛結束的一局</translation>
    </message>
</context>
<context>
    <name>luofang::RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>戰績</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷史紀錄</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>個人最佳</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進步曲線</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>觀看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>覆盤(&amp;R)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s) will appear once the history can be written.</source>
        <translation>
            <numerusform>另有 %n 局將在歷史紀錄可以寫入後出現。</numerusform>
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
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>從這裡接著玩</translation>
    </message>
    <message>
        <source>Copy fumen</source>
        <translation>複製 Fumen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>The game is on the clipboard.</source>
        <translation>這一局已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
</context>
<context>
    <name>luofang::ResultSheet</name>
    <message>
        <source>A new personal best!</source>
        <translation>刷新個人最佳！</translation>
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
        <translation>堆疊的健康度（折線）和每塊花的時間（直條）</translation>
    </message>
    <message>
        <source>Health and time</source>
        <translation>健康度與時間</translation>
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
            <numerusform>重練 %n 道錯題</numerusform>
        </translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接著玩</translation>
    </message>
    <message>
        <source>Play the round on from this move (G)</source>
        <translation>從這一步接著玩這一局 (G)</translation>
    </message>
</context>
<context>
    <name>luofang::ReviewPage</name>
    <message>
        <source>Costliest</source>
        <translation>最吃虧</translation>
    </message>
    <message>
        <source>Finesse: %1</source>
        <translation>多餘操作：%1</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Which moves to list</source>
        <translation>列出哪幾步</translation>
    </message>
    <message>
        <source>Moves to look at again</source>
        <translation>值得再看的幾步</translation>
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
        <translation>Finesse</translation>
    </message>
</context>
<context>
    <name>luofang::RoomArena</name>
    <message>
        <source>Network match</source>
        <translation>連線比賽</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已離開</translation>
    </message>
    <message>
        <source>reconnecting</source>
        <translation>重新連線中</translation>
    </message>
    <message>
        <source>You are watching. %1 leads to the room and its chat.</source>
        <translation>你在觀戰。按 %1 回房間聊天。</translation>
    </message>
    <message>
        <source>The next round begins within %1 s.</source>
        <translation>下一局將在 %1 秒內開始。</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>對局仍在繼續</translation>
    </message>
    <message>
        <source>Nobody can pause a round on the network.</source>
        <translation>連線對局誰也不能暫停。</translation>
    </message>
    <message>
        <source>Back to the round</source>
        <translation>回到對局</translation>
    </message>
    <message>
        <source>Give up this round</source>
        <translation>這一局認輸</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>關閉房間</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>離開房間</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再來一場</translation>
    </message>
    <message>
        <source>Ready for the next round</source>
        <translation>準備下一局</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>取消準備</translation>
    </message>
    <message>
        <source>Review the round that you lost</source>
        <translation>覆盤輸掉的那局</translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation>請教練覆盤</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>觀看重播</translation>
    </message>
    <message>
        <source>Room and chat</source>
        <translation>房間和聊天</translation>
    </message>
</context>
<context>
    <name>luofang::RoomEntrance</name>
    <message>
        <source>Join a room</source>
        <translation>加入房間</translation>
    </message>
    <message>
        <source>Host a room</source>
        <translation>建立房間</translation>
    </message>
    <message>
        <source>Join or host</source>
        <translation>加入或建立</translation>
    </message>
    <message>
        <source>Network play</source>
        <translation>連線對戰</translation>
    </message>
    <message>
        <source>Play friends on other computers, on your own network or over a VPN. It takes no account and no service.</source>
        <translation>透過區域網路或 VPN，和其他電腦上的朋友對戰。不用帳號，也不經任何服務。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Look for rooms on this network</source>
        <translation>尋找區域網路裡的房間</translation>
    </message>
    <message>
        <source>Rooms on this network</source>
        <translation>區域網路裡的房間</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>A name or a number, such as 192.168.1.20</source>
        <translation>主機名稱或數字位址，例如 192.168.1.20</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密碼</translation>
    </message>
    <message>
        <source>If the room has one</source>
        <translation>沒有可不填</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>只觀戰</translation>
    </message>
    <message>
        <source>Room’s name</source>
        <translation>房間名稱</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>監聽位址</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>All of this computer’s addresses, at port %1</source>
        <translation>本機所有位址，連接埠 %1</translation>
    </message>
    <message>
        <source>You choose the rules, seats and teams inside the room. Everyone on your network can see it, and its games and chat are not encrypted.</source>
        <translation>規則、座位和分隊進了房間再選。區域網路裡的人都能看到這個房間，對局和聊天內容不加密。</translation>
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
        <translation>建立</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>訪客</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在連線到 %1…</translation>
    </message>
    <message>
        <source>%1 of %2 seats taken</source>
        <translation>%1/%2 人</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>比賽中</translation>
    </message>
    <message>
        <source>password</source>
        <translation>有密碼</translation>
    </message>
    <message>
        <source>Another version of Luofang</source>
        <translation>落方版本不同</translation>
    </message>
    <message>
        <source>Listening for rooms…
One that does not show here can be joined by its address.</source>
        <translation>正在尋找房間…
沒有列出的房間，可以輸入位址加入。</translation>
    </message>
    <message>
        <source>Luofang room</source>
        <translation>落方房間</translation>
    </message>
    <message>
        <source>%1’s room</source>
        <translation>%1 的房間</translation>
    </message>
</context>
<context>
    <name>luofang::RoomLobby</name>
    <message>
        <source>The room’s address</source>
        <translation>房間的位址</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>複製位址</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>已打完的對局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>關閉房間</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>離開房間</translation>
    </message>
    <message>
        <source>To the round</source>
        <translation>去看對局</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>取消準備</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備</translation>
    </message>
</context>
<context>
    <name>luofang::RulesBox</name>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>A rule file…</source>
        <translation>規則檔…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Rule files (*.json)</source>
        <translation>規則檔 (*.json)</translation>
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
        <translation>暫存</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>影子</translation>
    </message>
    <message>
        <source>Well and pieces</source>
        <translation>場地與方塊</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋轉系統</translation>
    </message>
    <message>
        <source>Retro, no kicks</source>
        <translation>懷舊，無踢牆</translation>
    </message>
    <message>
        <source>Arcade (ARS)</source>
        <translation>街機（ARS）</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>寬版</translation>
    </message>
    <message>
        <source>Randomizer</source>
        <translation>出塊方式</translation>
    </message>
    <message>
        <source>Bags of seven</source>
        <translation>七塊一包</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>完全隨機</translation>
    </message>
    <message>
        <source>Retro, few repeats</source>
        <translation>懷舊，較少重複</translation>
    </message>
    <message>
        <source>Avoids the last four</source>
        <translation>避開最近四塊</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>預覽數量</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>重力與延遲</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>隨等級加快</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Time for a row</source>
        <translation>落下一行的時間</translation>
    </message>
    <message>
        <source>Instant (20G)</source>
        <translation>瞬間（20G）</translation>
    </message>
    <message>
        <source>A piece locks</source>
        <translation>鎖定時機</translation>
    </message>
    <message>
        <source>When it cannot fall</source>
        <translation>無法落下時</translation>
    </message>
    <message>
        <source>After a delay that moves restart</source>
        <translation>延遲鎖定，移動可重設</translation>
    </message>
    <message>
        <source>After a delay that falling restarts</source>
        <translation>延遲鎖定，落下可重設</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>鎖定延遲</translation>
    </message>
    <message>
        <source>Entry delay</source>
        <translation>生成延遲</translation>
    </message>
    <message>
        <source>Line-clear delay</source>
        <translation>消行延遲</translation>
    </message>
    <message>
        <source> frames</source>
        <translation> 影格</translation>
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
        <translation>儲存的那一局無法繼續。</translation>
    </message>
    <message>
        <source>The disk may be full or read-only.</source>
        <translation>磁碟可能已滿或為唯讀。</translation>
    </message>
    <message>
        <source>The game in play cannot be saved.</source>
        <translation>無法儲存進行中的對局。</translation>
    </message>
    <message>
        <source>This game could not be stored.</source>
        <translation>無法儲存這一局。</translation>
    </message>
    <message>
        <source>Luofang will try again during the next game, and when you quit.</source>
        <translation>落方會在下一局進行中以及結束程式時重試。</translation>
    </message>
</context>
<context>
    <name>luofang::ScoreBanner</name>
    <message>
        <source>Rounds: %1 to %2, first to %3</source>
        <translation>比數 %1 比 %2，先贏 %3 局</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>先贏 %1 局</translation>
    </message>
    <message>
        <source>%1 ends the round: the lowest stack wins</source>
        <translation>按 %1 結束本局，堆疊最低者獲勝</translation>
    </message>
</context>
<context>
    <name>luofang::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>分類</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外觀</translation>
    </message>
    <message>
        <source>Sound and language</source>
        <translation>聲音與語言</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>對局</translation>
    </message>
    <message>
        <source>The well</source>
        <translation>場地</translation>
    </message>
</context>
<context>
    <name>luofang::SettingsStore</name>
    <message>
        <source>Changes to the settings last only until you quit.</source>
        <translation>對設定的變更只在結束程式前有效。</translation>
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
        <translation>外觀包所在的資料夾</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>選擇資料夾…</translation>
    </message>
</context>
<context>
    <name>luofang::SpeedBar</name>
    <message>
        <source>Speed</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>This mode has a fixed speed.</source>
        <translation>這個模式不能調整等級。</translation>
    </message>
    <message>
        <source>Page Up and Page Down change the speed.</source>
        <translation>等級越高，落下越快。按 Page Up 與 Page Down 調整。</translation>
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
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paused. Press %1 to go on.</source>
        <translation>已暫停。按 %1 繼續。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
</context>
<context>
    <name>luofang::StartPage</name>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>學習</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>戰績</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>%1 · best %2</source>
        <translation>%1 · 最佳 %2</translation>
    </message>
    <message>
        <source>First time? It takes two minutes</source>
        <translation>第一次玩？兩分鐘就上手</translation>
    </message>
    <message>
        <source>%1 of %2 lessons done</source>
        <translation>已學完 %1 / %2 課</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>有 %n 道錯題待重練</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons, puzzles and drills</source>
        <translation>教學、謎題與錯題</translation>
    </message>
    <message>
        <source>Three minutes, the same for all</source>
        <translation>三分鐘，人人同一局</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已連續 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · today’s is waiting</source>
        <translation>%1 · 今天還沒玩</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Choose a goal and the rules</source>
        <translation>挑個目標，選套規則</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>今日一局</translation>
    </message>
    <message>
        <source>The %1 is waiting</source>
        <translation>%1已恭候多時</translation>
    </message>
    <message>
        <source>A friend or the computer</source>
        <translation>與朋友或電腦過招</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played</source>
        <translation>
            <numerusform>已玩 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice board</source>
        <translation>練習場</translation>
    </message>
    <message>
        <source>Each game paints a scroll</source>
        <translation>一局一幅山水</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>連線</translation>
    </message>
    <message>
        <source>Your match stands at %1</source>
        <translation>比賽未完，比分 %1</translation>
    </message>
    <message>
        <source>Your match is waiting</source>
        <translation>還有一場比賽未完</translation>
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
    <message>
        <source>Opener: %1, left at move %2</source>
        <translation>開局定式：%1，第 %2 步脫離</translation>
    </message>
    <message>
        <source>Opener: %1</source>
        <translation>開局定式：%1</translation>
    </message>
</context>
<context>
    <name>luofang::TablePicker</name>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>所有規則</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>所有模式</translation>
    </message>
</context>
<context>
    <name>luofang::TaskPanel</name>
    <message>
        <source>Try again</source>
        <translation>重試</translation>
    </message>
</context>
<context>
    <name>luofang::TermsPanel</name>
    <message>
        <source>Rounds to win</source>
        <translation>獲勝所需局數</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>兩隊對抗</translation>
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
        <translation>有教練的方塊遊戲</translation>
    </message>
</context>
<context>
    <name>luofang::TrainerScreen</name>
    <message>
        <source>Try again</source>
        <translation>重試</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>換一包</translation>
    </message>
</context>
<context>
    <name>luofang::TransportBar</name>
    <message>
        <source>Previous piece (←)</source>
        <translation>上一塊（←）</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>下一塊（→）</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暫停（空白鍵）</translation>
    </message>
    <message>
        <source>Seek (Shift+←, Shift+→, Home, End)</source>
        <translation>跳轉（Shift+←、Shift+→、Home、End）</translation>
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
        <translation>試玩場地</translation>
    </message>
</context>
<context>
    <name>luofang::VersusArena</name>
    <message>
        <source>Versus match</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再來一場</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation>請教練覆盤</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>觀看重播</translation>
    </message>
    <message>
        <source>Change opponent</source>
        <translation>更換對手</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>結束比賽</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Restart the match?</source>
        <translation>重新開始比賽？</translation>
    </message>
    <message>
        <source>It stands at %1. Its rounds would stay in your history.</source>
        <translation>目前比分 %1。已打完的各局仍會留在歷史紀錄中。</translation>
    </message>
    <message>
        <source>Keep this match</source>
        <translation>保留這場比賽</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
</context>
<context>
    <name>luofang::VersusSetup</name>
    <message>
        <source>The computer</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>A bot program</source>
        <translation>機器人程式</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1 級，共 %2 級</translation>
    </message>
    <message>
        <source>The computer&apos;s level</source>
        <translation>電腦的難度</translation>
    </message>
    <message>
        <source>Share the keyboard, or take a gamepad each. Change the keys in Settings.</source>
        <translation>可以共用鍵盤，也可以各拿一支手把。按鍵可在設定中變更。</translation>
    </message>
    <message>
        <source>Any program that speaks the Tetris Bot Protocol can be your opponent. It runs on this computer with your rights, so pick one that you trust.</source>
        <translation>任何支援 Tetris Bot Protocol 的程式都能當你的對手。它會以你的權限在這台電腦上執行，請選擇你信任的程式。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Its path, and any arguments</source>
        <translation>路徑與引數</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>瀏覽…</translation>
    </message>
    <message>
        <source>Time for each piece</source>
        <translation>每塊思考時間</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>獲勝所需局數</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Start match</source>
        <translation>開始比賽</translation>
    </message>
    <message>
        <source>Choose a bot program</source>
        <translation>選擇機器人程式</translation>
    </message>
    <message>
        <source>Everyone gets the same pieces. Your clears cancel the garbage that is coming, and send the rest across. The last one standing wins.</source>
        <translation>各方方塊相同。消行先抵銷將到的垃圾行，其餘的送給對手。撐到最後者獲勝。</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>對手人數</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>手速</translation>
    </message>
    <message>
        <source> a minute</source>
        <translation> 塊/分</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>只觀戰</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>隨難度</translation>
    </message>
    <message>
        <source>Play over the network</source>
        <translation>連線對戰</translation>
    </message>
</context>
<context>
    <name>luofang::WatchPage</name>
    <message>
        <source>Computer, level %1 (paused)</source>
        <translation>電腦 · %1 級（已暫停）</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>電腦 · %1 級</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>更強</translation>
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
        <translation>Tetris Bot Protocol 需要具備 10×40 場地、SRS 旋轉、暫存與預覽的規則。</translation>
    </message>
    <message>
        <source>It refused to play, giving the reason “%1”.</source>
        <translation>它拒絕對戰，理由是「%1」。</translation>
    </message>
    <message>
        <source>It did not answer within %1 s.</source>
        <translation>它未在 %1 秒內回應。</translation>
    </message>
    <message>
        <source>It was not ready within %1 s. Does it speak the Tetris Bot Protocol?</source>
        <translation>它未在 %1 秒內就緒。它支援 Tetris Bot Protocol 嗎？</translation>
    </message>
</context>
<context>
    <name>luofang::tbp::Program</name>
    <message>
        <source>It could not be started: %1</source>
        <translation>程式無法啟動：%1</translation>
    </message>
    <message>
        <source>No program is named.</source>
        <translation>尚未指定程式。</translation>
    </message>
    <message>
        <source>Write “./%1” for a program in the current folder.</source>
        <translation>目前資料夾中的程式請寫成「./%1」。</translation>
    </message>
    <message>
        <source>The program “%1” was not found.</source>
        <translation>找不到程式「%1」。</translation>
    </message>
    <message>
        <source>The file “%1” is not executable.</source>
        <translation>檔案「%1」無法執行。</translation>
    </message>
    <message>
        <source>It flooded its output.</source>
        <translation>它的輸出量過大。</translation>
    </message>
    <message>
        <source>It broke the protocol. %1</source>
        <translation>它違反了通訊協定。%1</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>它當掉了。</translation>
    </message>
    <message>
        <source>It quit too early, with status %1.</source>
        <translation>它提早結束，結束代碼為 %1。</translation>
    </message>
    <message>
        <source>%1 Its log ends: “%2”</source>
        <translation>%1記錄的結尾：「%2」</translation>
    </message>
</context>
<context>
    <name>net::RoomClient</name>
    <message>
        <source>Bot</source>
        <translation>機器人</translation>
    </message>
</context>
<context>
    <name>net::RoomHost</name>
    <message>
        <source>Club room</source>
        <translation>社團房間</translation>
    </message>
</context>
</TS>
