<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>luofang::PuzzlePanel</name>
    <message>
        <source>The goal is out of reach now. Undo, or press %1 to try again.</source>
        <translation>這樣已經無法達成目標了。可以復原，或按 %1 重試。</translation>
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
</context>
<context>
    <name>luofang::PracticeStore</name>
    <message>
        <source>a position with a board</source>
        <translation>含有場地的盤面</translation>
    </message>
</context>
<context>
    <name>luofang::ReviewPage</name>
    <message>
        <source>Costliest</source>
        <translation>損失最大</translation>
    </message>
    <message>
        <source>Finesse: %1</source>
        <translation>多餘操作：%1</translation>
    </message>
</context>
</TS>
