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
    <name>luofang::ReviewHeader</name>
    <message numerus="yes">
        <source>Drill %n mistake(s)</source>
        <translation>
            <numerusform>Drill %n mistake</numerusform>
            <numerusform>Drill %n mistakes</numerusform>
        </translation>
    </message>
</context>
</TS>
