<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
    <name>luofang::LearnMenu</name>
    <message numerus="yes">
        <source>%n mistake(s) from your games to try again.</source>
        <translation>
            <numerusform>%n mistake from your games to try again.</numerusform>
            <numerusform>%n mistakes from your games to try again.</numerusform>
        </translation>
    </message>
</context>
</TS>
