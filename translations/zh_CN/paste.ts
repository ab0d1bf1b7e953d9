<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Files</name>
    <message>
        <source>The text cannot be read. The file must be saved as UTF-8.</source>
        <translation>无法读取文本。文件必须以 UTF-8 编码保存。</translation>
    </message>
</context>
<context>
    <name>FumenGames</name>
    <message>
        <source>A fumen holds a game of up to %L1 pieces, and this one has %L2.</source>
        <translation>Fumen 最多容纳 %L1 个方块的对局，而这一局有 %L2 个。</translation>
    </message>
</context>
<context>
    <name>FumenReader</name>
    <message>
        <source>The fumen&apos;s comments have more than %L1 characters in all.</source>
        <translation>Fumen 的注释总共超过了 %L1 个字符。</translation>
    </message>
</context>
<context>
    <name>JsonScanner</name>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 in column %2 must be a straight double quote (&quot;)</source>
        <translation>第 %2 列的%1应为半角直双引号（&quot;）</translation>
    </message>
    <message>
        <source>%1 in column %2 follows the last item, and must go</source>
        <translation>第 %2 列的%1位于最后一项之后，应删去</translation>
    </message>
    <message>
        <source>a value is missing before %1 in column %2</source>
        <translation>第 %2 列的%1之前缺少一个值</translation>
    </message>
    <message>
        <source>%1 in column %2 starts a comment, and JSON allows none</source>
        <translation>第 %2 列的%1是注释的开头，而 JSON 不允许注释</translation>
    </message>
    <message>
        <source>%1 in column %2 is not closed</source>
        <translation>第 %2 列的%1没有闭合</translation>
    </message>
    <message>
        <source>a comma or a colon is missing before %1 in column %2</source>
        <translation>第 %2 列的%1之前缺少逗号或冒号</translation>
    </message>
    <message>
        <source>%1 in column %2 is no number, true, false or null, and text needs double quotes</source>
        <translation>第 %2 列的%1不是数字、true、false 或 null，而文本需要加双引号</translation>
    </message>
    <message>
        <source>%1 in column %2 must be typed in its plain half-width form</source>
        <translation>第 %2 列的%1应改用普通的半角字符</translation>
    </message>
    <message>
        <source>%1 in column %2 does not belong there</source>
        <translation>第 %2 列不应出现%1</translation>
    </message>
</context>
<context>
    <name>PcCommand</name>
    <message>
        <source>Searching %1-line clears: %L2 positions, about %3% done.</source>
        <translation>正在搜索 %1 行全消：已搜索 %L2 个局面，约完成 %3%。</translation>
    </message>
    <message>
        <source>The board&apos;s first line asks for %1 lines, and the search takes 1 to %2.</source>
        <translation>场地文本的第一行要求消除 %1 行，而搜索只支持 1 到 %2 行。</translation>
    </message>
</context>
<context>
    <name>PerftCommand</name>
    <message>
        <source>Counted %L1 so far, about %2% done.</source>
        <translation>已统计 %L1 种，约完成 %2%。</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>This is not a rule file, or is one from a newer version of Luofang.</source>
        <translation>这不是规则文件，或者来自更新版本的落方。</translation>
    </message>
    <message>
        <source>This is JSON, but not a rule file.</source>
        <translation>这是 JSON，但不是规则文件。</translation>
    </message>
    <message>
        <source>This is not a rule file, or a name in it is misspelt. %1</source>
        <translation>这不是规则文件，或者其中有名称拼写错误。%1</translation>
    </message>
</context>
</TS>
