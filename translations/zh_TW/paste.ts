<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Files</name>
    <message>
        <source>The text cannot be read. The file must be saved as UTF-8.</source>
        <translation>無法讀取文字。檔案必須以 UTF-8 編碼儲存。</translation>
    </message>
</context>
<context>
    <name>FumenGames</name>
    <message>
        <source>A fumen holds a game of up to %L1 pieces, and this one has %L2.</source>
        <translation>Fumen 最多容納 %L1 個方塊的對局，而這一局有 %L2 個。</translation>
    </message>
</context>
<context>
    <name>FumenReader</name>
    <message>
        <source>The fumen&apos;s comments have more than %L1 characters in all.</source>
        <translation>Fumen 的註解總共超過 %L1 個字元。</translation>
    </message>
</context>
<context>
    <name>JsonScanner</name>
    <message>
        <source>“%1” (%2)</source>
        <translation>「%1」（%2）</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>%1 in column %2 must be a straight double quote (&quot;)</source>
        <translation>第 %2 個字元%1應為半形直雙引號（&quot;）</translation>
    </message>
    <message>
        <source>%1 in column %2 follows the last item, and must go</source>
        <translation>第 %2 個字元%1位於最後一項之後，應刪除</translation>
    </message>
    <message>
        <source>a value is missing before %1 in column %2</source>
        <translation>第 %2 個字元%1之前缺少一個值</translation>
    </message>
    <message>
        <source>%1 in column %2 starts a comment, and JSON allows none</source>
        <translation>第 %2 個字元%1是註解的開頭，而 JSON 不允許註解</translation>
    </message>
    <message>
        <source>%1 in column %2 is not closed</source>
        <translation>第 %2 個字元%1沒有成對的結尾</translation>
    </message>
    <message>
        <source>a comma or a colon is missing before %1 in column %2</source>
        <translation>第 %2 個字元處的%1之前缺少逗號或冒號</translation>
    </message>
    <message>
        <source>%1 in column %2 is no number, true, false or null, and text needs double quotes</source>
        <translation>第 %2 個字元處的%1不是數字、true、false 或 null，而文字需要加上雙引號</translation>
    </message>
    <message>
        <source>%1 in column %2 must be typed in its plain half-width form</source>
        <translation>第 %2 個字元%1應改用一般的半形字元</translation>
    </message>
    <message>
        <source>%1 in column %2 does not belong there</source>
        <translation>第 %2 個字元處不應出現%1</translation>
    </message>
</context>
<context>
    <name>PcCommand</name>
    <message>
        <source>Searching %1-line clears: %L2 positions, about %3% done.</source>
        <translation>正在搜尋 %1 行全清：已搜尋 %L2 個局面，約完成 %3%。</translation>
    </message>
    <message>
        <source>The board&apos;s first line asks for %1 lines, and the search takes 1 to %2.</source>
        <translation>盤面文字的第一行要求消除 %1 行，而搜尋僅支援 1 到 %2 行。</translation>
    </message>
</context>
<context>
    <name>PerftCommand</name>
    <message>
        <source>Counted %L1 so far, about %2% done.</source>
        <translation>已計算 %L1 種，約完成 %2%。</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>This is not a rule file, or is one from a newer version of Luofang.</source>
        <translation>這不是規則檔，或是來自較新版本的落方。</translation>
    </message>
    <message>
        <source>This is JSON, but not a rule file.</source>
        <translation>這是 JSON，但不是規則檔。</translation>
    </message>
    <message>
        <source>This is not a rule file, or a name in it is misspelt. %1</source>
        <translation>這不是規則檔，或是其中有名稱拼錯了。%1</translation>
    </message>
</context>
</TS>
