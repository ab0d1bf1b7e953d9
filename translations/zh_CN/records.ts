<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>HistoryDatabase</name>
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
    <name>JsonStore</name>
    <message>
        <source>%1 is full: the limit is %2.</source>
        <translation>%1 已满：上限为 %2。</translation>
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
        <source>PPS</source>
        <translation>块/秒</translation>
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
        <source>Left</source>
        <translation>中途离开</translation>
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
        <translation>%1，有提示</translation>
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
    <name>ScoresCommand</name>
    <message>
        <source>List the stored games, newest first.</source>
        <translation>列出已保存的对局，最新的在前。</translation>
    </message>
    <message>
        <source>Print CSV for a spreadsheet instead of JSON.</source>
        <translation>输出供电子表格使用的 CSV，而不是 JSON。</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>无法写入输出：%1</translation>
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
    <name>luofang::BestsTab</name>
    <message numerus="yes">
        <source>%Ln game(s) in all, and %1 of play.</source>
        <translation>
            <numerusform>共 %Ln 局，累计游玩 %1。</numerusform>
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
        <translation>累计时长</translation>
    </message>
    <message>
        <source>Your best game under each rule set and mode will be here.</source>
        <translation>每种规则和模式下你的最佳成绩都会显示在这里。</translation>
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
        <translation>最低速度</translation>
    </message>
    <message>
        <source>No scores here yet.
Games with hints do not rank, and timed games must be finished.</source>
        <translation>这里还没有成绩。
用过提示的对局不参与排名，计时模式必须完成才算。</translation>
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
    <message>
        <source>Ending</source>
        <translation>结局</translation>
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
</context>
<context>
    <name>luofang::NameDialog</name>
    <message>
        <source>High score</source>
        <translation>上榜成绩</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>新纪录！</translation>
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
        <translation>记录</translation>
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
    <name>luofang::SavedGame</name>
    <message>
        <source>A saved game cannot be continued.</source>
        <translation>有一局已保存的游戏无法继续。</translation>
    </message>
    <message>
        <source>The disk may be full or read-only.</source>
        <translation>磁盘可能已满或为只读。</translation>
    </message>
    <message>
        <source>The game in play cannot be saved.</source>
        <translation>无法保存正在进行的游戏。</translation>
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
    <name>luofang::SettingsStore</name>
    <message>
        <source>Changes to the settings last only until you quit.</source>
        <translation>对设置的更改只在退出前有效。</translation>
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
</TS>
