<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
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
        <translation>不明的動作「%1」。請使用 decode 或 encode。</translation>
    </message>
    <message>
        <source>The input is larger than %1 MiB.</source>
        <translation>輸入超過 %1 MiB。</translation>
    </message>
</context>
<context>
    <name>FumenGames</name>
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
        <translation>已填寫的值</translation>
    </message>
    <message>
        <source>such that, with y, the whole piece lies inside the field</source>
        <translation>能與 y 一起讓整個方塊位於場地內的值</translation>
    </message>
</context>
<context>
    <name>FumenReader</name>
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
    <name>luofang::AdvicePanel</name>
    <message>
        <source>Suggest every move</source>
        <translation>每一步都提供建議</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <translation>停止搜尋</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>尋找全清</translation>
    </message>
    <message>
        <source>Play the marked move</source>
        <translation>照標記走一步</translation>
    </message>
    <message>
        <source>The engine would hold, and play the %1 at 1.</source>
        <translation>引擎會先暫存，再把 %1 放在 1 的位置。</translation>
    </message>
    <message>
        <source>The engine would play the %1 at 1.</source>
        <translation>引擎會把 %1 放在 1 的位置。</translation>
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
</context>
<context>
    <name>luofang::DrillPanel</name>
    <message>
        <source>Best move</source>
        <translation>最佳落點</translation>
    </message>
    <message>
        <source>You played the outlined move. Try another.</source>
        <translation>輪廓是你當時的落點。試試別的放法。</translation>
    </message>
    <message>
        <source>You played the outlined move (%1). Find a better one.</source>
        <translation>輪廓是你當時的落點（%1）。找出更好的放法。</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n garbage row(s) waiting.</source>
        <translation>
            <numerusform>%1還有 %n 行垃圾行即將升起。</numerusform>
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
            <numerusform>還有 %n 題待複習</numerusform>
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
    <name>luofang::EditPanel</name>
    <message>
        <source>Drag to paint; start on a cell of the same colour, or use the right button, to erase. Or use the arrows and Space, with a letter for the colour.</source>
        <translation>拖曳滑鼠塗格；從同色格開始拖曳或用右鍵則是擦除。也可用方向鍵與空白鍵，按字母選顏色。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Letters, such as TSZ</source>
        <translation>字母，例如 TSZ</translation>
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
</context>
<context>
    <name>luofang::FinesseScreen</name>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Drop each piece into its outline with the fewest presses. A tap, a turn and a slide to the wall count one each. A piece comes back until it is placed cleanly.</source>
        <translation>用最少的按鍵把方塊放進輪廓。點按、旋轉、長按滑到牆邊各算一次。放得不夠精簡，就會重來。</translation>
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
        <translation>最精簡的按法：%1</translation>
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
            <numerusform>你的對局中有 %n 個失誤可以重練。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review a game, and its mistakes collect here.</source>
        <translation>覆盤一局之後，其中的失誤會收集到這裡。</translation>
    </message>
    <message>
        <source>All done for now. Drills come back after a day or a week.</source>
        <translation>目前都練完了。錯題會在一天或一週後再出現。</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>練習</translation>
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
</context>
<context>
    <name>luofang::PlayPanel</name>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新盤面</translation>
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
        <translation>已經堆到頂了。請復原，或擦除一些格子。</translation>
    </message>
    <message>
        <source>No pieces are left. Undo, or add some to the queue.</source>
        <translation>方塊用完了。請復原，或在序列中加入方塊。</translation>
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
        <translation>方塊數</translation>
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
    <name>luofang::PuzzleList</name>
    <message>
        <source>%1, solved</source>
        <translation>%1，已解開</translation>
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
        <translation>%1，第 %2 題，共 %3 題</translation>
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
    <name>luofang::TaskPanel</name>
    <message>
        <source>Try again</source>
        <translation>重試</translation>
    </message>
</context>
</TS>
