<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>HistoryDatabase</name>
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
    <name>JsonStore</name>
    <message>
        <source>%1 is full: the limit is %2.</source>
        <translation>%1 已滿：上限為 %2。</translation>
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
        <source>PPS</source>
        <translation>塊/秒</translation>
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
        <source>Left</source>
        <translation>中途離開</translation>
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
        <translation>%1，有提示</translation>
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
    <name>ScoresCommand</name>
    <message>
        <source>List the stored games, newest first.</source>
        <translation>列出已儲存的對局，最新的在前。</translation>
    </message>
    <message>
        <source>Print CSV for a spreadsheet instead of JSON.</source>
        <translation>輸出供試算表使用的 CSV，而非 JSON。</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>無法寫入輸出：%1</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>one of %1</source>
        <translation>下列其中之一：%1</translation>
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
    <name>luofang::BestsTab</name>
    <message numerus="yes">
        <source>%Ln game(s) in all, and %1 of play.</source>
        <translation>
            <numerusform>共 %Ln 局，累計遊玩 %1。</numerusform>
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
        <translation>方塊數</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>Lowest speed</source>
        <translation>最低速度</translation>
    </message>
    <message>
        <source>No scores here yet.
Games with hints do not rank, and timed games must be finished.</source>
        <translation>這裡還沒有成績。
用過提示的對局不列入排名，計時模式必須完成才算。</translation>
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
        <translation>這一局的重播在歷史紀錄損壞時遺失了。</translation>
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
    <message>
        <source>Ending</source>
        <translation>結局</translation>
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
</context>
<context>
    <name>luofang::NameDialog</name>
    <message>
        <source>High score</source>
        <translation>上榜成績</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>新紀錄！</translation>
    </message>
    <message>
        <source>Number %1 in the high scores</source>
        <translation>排行榜第 %1 名</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>你的名字(&amp;N)</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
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
        <translation>至此最佳：%1</translation>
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
        <translation>每秒方塊數</translation>
    </message>
    <message>
        <source>Play this mode, and your progress will be drawn here.</source>
        <translation>玩幾局這個模式，這裡就會畫出你的進步曲線。</translation>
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
        <translation>紀錄</translation>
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
    <name>luofang::SavedGame</name>
    <message>
        <source>A saved game cannot be continued.</source>
        <translation>有一局已儲存的遊戲無法繼續。</translation>
    </message>
    <message>
        <source>The disk may be full or read-only.</source>
        <translation>磁碟可能已滿或為唯讀。</translation>
    </message>
    <message>
        <source>The game in play cannot be saved.</source>
        <translation>無法儲存進行中的遊戲。</translation>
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
    <name>luofang::SettingsStore</name>
    <message>
        <source>Changes to the settings last only until you quit.</source>
        <translation>對設定的變更只在結束程式前有效。</translation>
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
</TS>
