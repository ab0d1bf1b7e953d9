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
        <source>[options]</source>
        <translation>[選項]</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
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
        <translation>盤面：由上而下、以 / 分隔的各行，或 fumen，或存有兩者之一的檔案。</translation>
    </message>
</context>
<context>
    <name>BoardEffects</name>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Combo %1</source>
        <translation>%1 連擊</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The board has more than %1 rows.</source>
        <translation>盤面超過 %1 行。</translation>
    </message>
    <message>
        <source>Row %1 of the board has “%2” in column %3. Valid: _ . X I J L O S T Z</source>
        <translation>盤面第 %1 行的第 %3 格是「%2」。可用：_ . X I J L O S T Z</translation>
    </message>
    <message>
        <source>Row %1 of the board is %2 wide, and must be %3.</source>
        <translation>盤面第 %1 行寬 %2 格，應為 %3 格。</translation>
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
        <translation>消行</translation>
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
        <translation>一次消除四行。空出一條直槽，等 I 方塊來。</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn a T into a tight slot as its last move. It scores more than a quad for each row.</source>
        <translation>以旋轉作為最後一步，把 T 方塊轉進窄縫。每行分數比消四還高。</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between them, score half as much again.</source>
        <translation>連續消四或 T-spin，中間沒有普通消行，分數多五成。</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>教練</translation>
    </message>
    <message>
        <source>Press V after a game to see the moves that cost most, and try them again.</source>
        <translation>一局結束後按 V，看看損失最大的幾手，再試一次。</translation>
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
        <translation>已填寫的，且為 %1</translation>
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
    <name>LaunchOptions</name>
    <message>
        <source>A falling-block game with a coach. With --rules, --mode or --seed, a game starts at once.</source>
        <translation>附教練的方塊遊戲。指定 --rules、--mode 或 --seed 時直接開局。</translation>
    </message>
    <message>
        <source>Log the board as text after each step.</source>
        <translation>每一步之後以文字輸出盤面。</translation>
    </message>
    <message>
        <source>A replay, a rule file or a fumen to open.</source>
        <translation>要開啟的重播、規則檔或 fumen。</translation>
    </message>
    <message>
        <source>Unknown language “%1”. Valid: %2.</source>
        <translation>未知的語言「%1」。可用：%2。</translation>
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
        <translation>寬場</translation>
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
        <source>Master</source>
        <translation>大師</translation>
    </message>
    <message>
        <source>The arcade trial: reach level 999 and earn a grade.</source>
        <translation>大型機台的試煉：衝上 999 級，贏得段位。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Rules of your own.</source>
        <translation>你自己的規則。</translation>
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
        <source>Ultra</source>
        <translation>限時打分</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>兩分鐘內盡量拿高分。</translation>
    </message>
    <message>
        <source>Dig 10</source>
        <translation>挖掘 10 行</translation>
    </message>
    <message>
        <source>Dig through 10 rows of garbage against the clock.</source>
        <translation>用最快的速度挖穿 10 行垃圾行。</translation>
    </message>
    <message>
        <source>Dig 18</source>
        <translation>挖掘 18 行</translation>
    </message>
    <message>
        <source>Dig through 18 rows of garbage against the clock.</source>
        <translation>用最快的速度挖穿 18 行垃圾行。</translation>
    </message>
    <message>
        <source>Dig 100</source>
        <translation>挖掘 100 行</translation>
    </message>
    <message>
        <source>Dig through 100 rows of garbage against the clock.</source>
        <translation>用最快的速度挖穿 100 行垃圾行。</translation>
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
        <source>Daily</source>
        <translation>每日挑戰</translation>
    </message>
    <message>
        <source>Three minutes with today&apos;s pieces, the same for everyone.</source>
        <translation>用今天的方塊序列玩三分鐘，人人相同。</translation>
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
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>A free board with undo and an engine.</source>
        <translation>可以復原、有引擎相助的自由盤面。</translation>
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
</context>
<context>
    <name>PlayCommand</name>
    <message>
        <source>Play a list of moves and print the state after them.</source>
        <translation>執行一連串操作，並輸出之後的狀態。</translation>
    </message>
    <message>
        <source>Pieces to deal first, such as TSZ.</source>
        <translation>最先發出的方塊，例如 TSZ。</translation>
    </message>
    <message>
        <source>Save the game as a replay.</source>
        <translation>把這一局存成重播。</translation>
    </message>
    <message>
        <source>left right down cw ccw flip hold hard, +left to press, -left to release, wait:MS</source>
        <translation>left right down cw ccw flip hold hard，+left 為按下，-left 為放開，wait:MS 為等待</translation>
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
    <name>ReplayArgument</name>
    <message>
        <source>A replay (.lfr).</source>
        <translation>重播檔（.lfr）。</translation>
    </message>
    <message>
        <source>Which board of a versus game: 0 or 1.</source>
        <translation>對戰中的哪一方：0 或 1。</translation>
    </message>
    <message>
        <source>This replay has only one player.</source>
        <translation>這個重播只有一位玩家。</translation>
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
    <name>ReplayFile</name>
    <message>
        <source>The replay is damaged: its content does not follow the format.</source>
        <translation>重播已損毀：內容不符合格式。</translation>
    </message>
    <message>
        <source>The replay claims more than %1 hours of play.</source>
        <translation>重播宣稱的長度超過 %1 小時。</translation>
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
    <name>RuleFields</name>
    <message>
        <source>given</source>
        <translation>已填寫的</translation>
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
        <translation>這個模式的速度固定，不能使用 --speed。</translation>
    </message>
</context>
<context>
    <name>luofang::Documents</name>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Replays and rule files (*.lfr *.json)</source>
        <translation>重播與規則檔 (*.lfr *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>There is no game to export yet. Earlier games are in the history.</source>
        <translation>還沒有可匯出的對局。先前的對局在歷史紀錄裡。</translation>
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
        <translation>起始頁(&amp;A)</translation>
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
        <translation>加速(&amp;U)</translation>
    </message>
    <message>
        <source>Slow &amp;down</source>
        <translation>減速(&amp;D)</translation>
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
        <translation>觀看電腦遊玩(&amp;W)</translation>
    </message>
    <message>
        <source>Count &amp;finesse faults</source>
        <translation>計算多餘操作(&amp;F)</translation>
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
        <translation>音效(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>音樂(&amp;M)</translation>
    </message>
    <message>
        <source>Side&amp;ways view</source>
        <translation>橫向檢視(&amp;W)</translation>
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
        <translation>起始頁</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>要重新開始嗎？</translation>
    </message>
    <message>
        <source>This game would end here, and stay in your history.</source>
        <translation>這一局將到此為止，並留在歷史紀錄裡。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>繼續玩</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Every stack tops out in the end. The review shows where to gain.</source>
        <translation>再穩的堆疊也有到頂的時候。覆盤看看哪裡還能更好。</translation>
    </message>
    <message>
        <source>You took a hint, so this game does not rank.</source>
        <translation>這一局用了提示，不列入排行。</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>刷新個人最佳！</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>漂亮</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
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
        <translation>你的「%1」對局將就此結束，並保留在歷史紀錄中。</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>開始新遊戲</translation>
    </message>
    <message>
        <source>Go back to the old game</source>
        <translation>回到原來的對局</translation>
    </message>
    <message>
        <source>Only a game that reaches its end ranks in this mode.</source>
        <translation>在此模式中，只有撐到最後的對局才計入排名。</translation>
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
        <translation>從這裡接手</translation>
    </message>
    <message>
        <source>Copy fumen</source>
        <translation>複製 fumen</translation>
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
    <name>luofang::SpeedBar</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>This mode has a fixed speed.</source>
        <translation>這個模式的速度固定。</translation>
    </message>
    <message>
        <source>Page Up and Page Down change the speed.</source>
        <translation>按 Page Up 與 Page Down 調整速度。</translation>
    </message>
</context>
<context>
    <name>luofang::StartPage</name>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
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
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>繼續 %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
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
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>紀錄</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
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
        <translation>速度（↑、↓）</translation>
    </message>
</context>
<context>
    <name>luofang::WatchPage</name>
    <message>
        <source>Computer, level %1 (paused)</source>
        <translation>電腦，等級 %1（已暫停）</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>電腦，等級 %1</translation>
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
</TS>
