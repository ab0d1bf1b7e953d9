<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>luofang::PuzzlePanel</name>
    <message>
        <source>The goal is out of reach now. Undo, or press %1 to try again.</source>
        <translation>这样已经无法达成目标了。可以撤销，或按 %1 重试。</translation>
    </message>
</context>
<context>
    <name>luofang::BindingTable</name>
    <message>
        <source>With %1 as a game key, shortcuts such as Ctrl+Z play moves instead. Use a free Ctrl key, or Alt+Z, Alt+Y, Alt+C and Alt+V to undo, redo, copy and paste on the practice board.</source>
        <translation>%1 已用作游戏按键，用它按 Ctrl+Z 等快捷键会变成操作方块。请改用未占用的 Ctrl 键；在练习场上也可以用 Alt+Z、Alt+Y、Alt+C 和 Alt+V 来撤销、重做、复制和粘贴。</translation>
    </message>
    <message>
        <source>Shift is a game key: in shortcuts with Ctrl+Shift, press Ctrl first.</source>
        <translation>Shift 已用作游戏按键：使用 Ctrl+Shift 快捷键时，请先按 Ctrl。</translation>
    </message>
</context>
<context>
    <name>luofang::PracticeStore</name>
    <message>
        <source>a position with a board</source>
        <translation>带有盘面的局面</translation>
    </message>
</context>
<context>
    <name>luofang::ReviewPage</name>
    <message>
        <source>Costliest</source>
        <translation>损失最大</translation>
    </message>
    <message>
        <source>Finesse: %1</source>
        <translation>多余操作：%1</translation>
    </message>
</context>
</TS>
