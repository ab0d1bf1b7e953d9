<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
</TS>
