<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CoachWords</name>
    <message numerus="yes">
        <source>Covered %n hole(s).</source>
        <translation>
            <numerusform>Covered a hole.</numerusform>
            <numerusform>Covered %n holes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Missed a T-spin that clears %n line(s).</source>
        <translation>
            <numerusform>Missed a T-spin that clears a line.</numerusform>
            <numerusform>Missed a T-spin that clears %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed up clearing %n line(s).</source>
        <translation>
            <numerusform>Passed up clearing a line.</numerusform>
            <numerusform>Passed up clearing %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spent %n line(s) on a small clear.</source>
        <translation>
            <numerusform>Spent a line on a small clear.</numerusform>
            <numerusform>Spent %n lines on a small clear.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stacked %n row(s) higher than needed.</source>
        <translation>
            <numerusform>Stacked a row higher than needed.</numerusform>
            <numerusform>Stacked %n rows higher than needed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a spin of the %1 that clears %n line(s)</source>
        <translation>
            <numerusform>a spin of the %1 that clears %n line</numerusform>
            <numerusform>a spin of the %1 that clears %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leads to %1 in %n piece(s).</source>
        <translation>
            <numerusform>Leads to %1 in %n piece.</numerusform>
            <numerusform>Leads to %1 in %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The better move opens the hole in column %1 in %n piece(s).</source>
        <translation>
            <numerusform>The better move opens the hole in column %1 in %n piece.</numerusform>
            <numerusform>The better move opens the hole in column %1 in %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The better move leads to %1 in %n piece(s).</source>
        <translation>
            <numerusform>The better move leads to %1 in %n piece.</numerusform>
            <numerusform>The better move leads to %1 in %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Missed a perfect clear in %n piece(s).</source>
        <translation>
            <numerusform>Missed a perfect clear in %n piece.</numerusform>
            <numerusform>Missed a perfect clear in %n pieces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message numerus="yes">
        <source>Clear %n line(s).</source>
        <translation>
            <numerusform>Clear %n line.</numerusform>
            <numerusform>Clear %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>Clear %n line with a T-spin.</numerusform>
            <numerusform>Clear %n lines with a T-spin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Place at most %n piece(s).</source>
        <translation>
            <numerusform>%1 Place only %n piece.</numerusform>
            <numerusform>%1 Place at most %n pieces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryRescue</name>
    <message numerus="yes">
        <source>%n game(s) could be read, and are in the new history.</source>
        <translation>
            <numerusform>%n game could be read, and is in the new history.</numerusform>
            <numerusform>%n games could be read, and are in the new history.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpenerWords</name>
    <message numerus="yes">
        <source>Sends %n row(s): %1.</source>
        <translation>
            <numerusform>Sends %n row: %1.</numerusform>
            <numerusform>Sends %n rows: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Built on %1 of %n bag(s).</source>
        <translation>
            <numerusform>Built on %1 of %n bag.</numerusform>
            <numerusform>Built on %1 of %n bags.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Built on %1 of %n bag(s), lately at %2 pieces a second (best %3).</source>
        <translation>
            <numerusform>Built on %1 of %n bag, lately at %2 pieces a second (best %3).</numerusform>
            <numerusform>Built on %1 of %n bags, lately at %2 pieces a second (best %3).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::AdvicePanel</name>
    <message numerus="yes">
        <source>The stack is too high: the finder clears at most %n line(s).</source>
        <translation>
            <numerusform>The stack is too high: the finder clears at most %n line.</numerusform>
            <numerusform>The stack is too high: the finder clears at most %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These pieces make no perfect clear within %n line(s).</source>
        <translation>
            <numerusform>These pieces make no perfect clear within %n line.</numerusform>
            <numerusform>These pieces make no perfect clear within %n lines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::BestsTab</name>
    <message numerus="yes">
        <source>%Ln game(s) in all, and %1 of play.</source>
        <translation>
            <numerusform>%Ln game in all, and %1 of play.</numerusform>
            <numerusform>%Ln games in all, and %1 of play.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::BranchPanel</name>
    <message numerus="yes">
        <source>%n piece(s), attack %1</source>
        <translation>
            <numerusform>%n piece, attack %1</numerusform>
            <numerusform>%n pieces, attack %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Parts from “%1” after %n piece(s)</source>
        <translation>
            <numerusform>Parts from “%1” after %n piece</numerusform>
            <numerusform>Parts from “%1” after %n pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::ClearChoices</name>
    <message numerus="yes">
        <source>%Ln solution(s) in all.</source>
        <translation>
            <numerusform>%Ln solution in all.</numerusform>
            <numerusform>%Ln solutions in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln solution(s). There may be more.</source>
        <translation>
            <numerusform>The first %Ln solution. There may be more.</numerusform>
            <numerusform>The first %Ln solutions. There may be more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::ComboScreen</name>
    <message numerus="yes">
        <source>%n clear(s) in a row: your best.</source>
        <translation>
            <numerusform>%n clear in a row: your best.</numerusform>
            <numerusform>%n clears in a row: your best.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clear(s) in a row.</source>
        <translation>
            <numerusform>%n clear in a row.</numerusform>
            <numerusform>%n clears in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) earlier, the star would have led further.</source>
        <translation>
            <numerusform>%n move earlier, the star would have led further.</numerusform>
            <numerusform>%n moves earlier, the star would have led further.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::DailyPage</name>
    <message numerus="yes">
        <source>%n day(s) in a row. New pieces come tomorrow.</source>
        <translation>
            <numerusform>%n day in a row. New pieces come tomorrow.</numerusform>
            <numerusform>%n days in a row. New pieces come tomorrow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row. Finish today’s game to keep it going.</source>
        <translation>
            <numerusform>%n day in a row. Finish today’s game to keep it going.</numerusform>
            <numerusform>%n days in a row. Finish today’s game to keep it going.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::DrillPanel</name>
    <message numerus="yes">
        <source>%1 %n garbage row(s) waiting.</source>
        <translation>
            <numerusform>%1 %n garbage row is waiting.</numerusform>
            <numerusform>%1 %n garbage rows are waiting.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::DrillScreen</name>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n drill due</numerusform>
            <numerusform>%n drills due</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::FinesseScreen</name>
    <message numerus="yes">
        <source>%n press(es) too many.</source>
        <translation>
            <numerusform>%n press too many.</numerusform>
            <numerusform>%n presses too many.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::HistoryTab</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) for good? Scores and replays go too.</source>
        <translation>
            <numerusform>Delete this game for good? Its score and replay go too.</numerusform>
            <numerusform>Delete %Ln games for good? Their scores and replays go too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Those that were left or lost within %n second(s).</source>
        <translation>
            <numerusform>Those that were left or lost within %n second.</numerusform>
            <numerusform>Those that were left or lost within %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::ImportDialog</name>
    <message numerus="yes">
        <source>%n round(s) can be watched</source>
        <translation>
            <numerusform>%n round can be watched</numerusform>
            <numerusform>%n rounds can be watched</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::LearnMenu</name>
    <message numerus="yes">
        <source>%n mistake(s) from your games to try again.</source>
        <translation>
            <numerusform>%n mistake from your games to try again.</numerusform>
            <numerusform>%n mistakes from your games to try again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to go over again.</source>
        <translation>
            <numerusform>%n to go over again.</numerusform>
            <numerusform>%n to go over again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::MoveList</name>
    <message numerus="yes">
        <source>%n extra press(es)</source>
        <translation>
            <numerusform>%n extra press</numerusform>
            <numerusform>%n extra presses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::MovePanel</name>
    <message numerus="yes">
        <source>%n extra press(es). Shortest: %1.</source>
        <translation>
            <numerusform>%n extra press. Shortest: %1.</numerusform>
            <numerusform>%n extra presses. Shortest: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::OpenerScreen</name>
    <message numerus="yes">
        <source>%1 and a perfect clear: %n row(s) sent.</source>
        <translation>
            <numerusform>%1 and a perfect clear: %n row sent.</numerusform>
            <numerusform>%1 and a perfect clear: %n rows sent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is built: %n row(s) sent.</source>
        <translation>
            <numerusform>%1 is built: %n row sent.</numerusform>
            <numerusform>%1 is built: %n rows sent.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::ProfilePage</name>
    <message numerus="yes">
        <source>%n game(s) reviewed</source>
        <translation>
            <numerusform>%n game reviewed</numerusform>
            <numerusform>%n games reviewed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) waiting for review</source>
        <translation>
            <numerusform>%n game waiting for review</numerusform>
            <numerusform>%n games waiting for review</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::QueueField</name>
    <message numerus="yes">
        <source>Each new bag is one of %Ln queue(s).</source>
        <translation>
            <numerusform>Each new bag is one of %Ln queue.</numerusform>
            <numerusform>Each new bag is one of %Ln queues.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::RecordsDialog</name>
    <message numerus="yes">
        <source>%n more game(s) will appear once the history can be written.</source>
        <translation>
            <numerusform>%n more game will appear once the history can be written.</numerusform>
            <numerusform>%n more games will appear once the history can be written.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::ReviewHeader</name>
    <message numerus="yes">
        <source>Drill %n mistake(s)</source>
        <translation>
            <numerusform>Drill %n mistake</numerusform>
            <numerusform>Drill %n mistakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luofang::StartPage</name>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n drill due</numerusform>
            <numerusform>%n drills due</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played</source>
        <translation>
            <numerusform>%n game played</numerusform>
            <numerusform>%n games played</numerusform>
        </translation>
    </message>
</context>
</TS>
