<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>KeyLabels</name>
    <message>
        <source>Num %1</source>
        <translation>數字鍵 %1</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>左 %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>右 %1</translation>
    </message>
    <message>
        <source>L stick %1</source>
        <translation>左搖桿 %1</translation>
    </message>
    <message>
        <source>R stick %1</source>
        <translation>右搖桿 %1</translation>
    </message>
    <message>
        <source>D-pad %1</source>
        <translation>十字鍵 %1</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空白鍵</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>倒退鍵</translation>
    </message>
</context>
<context>
    <name>SettingsTabs</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬間</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>If tapped</source>
        <translation>提前按過時</translation>
    </message>
    <message>
        <source>If tapped or held</source>
        <translation>提前按過或按住時</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>預設組合</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>悠閒</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>敏捷</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>How the keys feel. Rules that count in frames keep their own handling.</source>
        <translation>按鍵的手感。以影格計時的規則沿用自己的手感。</translation>
    </message>
    <message>
        <source>Shift delay (DAS)</source>
        <translation>移動延遲（DAS）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>按住左或右多久之後，方塊開始連續移動。</translation>
    </message>
    <message>
        <source>Shift repeat (ARR)</source>
        <translation>移動間隔（ARR）</translation>
    </message>
    <message>
        <source>The time for each cell of a slide. Instant goes straight to the wall.</source>
        <translation>連續移動時每格所花的時間。「瞬間」會直接移到牆邊。</translation>
    </message>
    <message>
        <source>Soft-drop factor</source>
        <translation>軟降倍率</translation>
    </message>
    <message>
        <source>How many times as fast the piece falls while you hold soft drop.</source>
        <translation>按住軟降時，方塊以幾倍的速度落下。</translation>
    </message>
    <message>
        <source>DAS cut</source>
        <translation>DAS 中斷</translation>
    </message>
    <message>
        <source>A slide rests this long after a turn or a new piece, so that it does not overshoot.</source>
        <translation>旋轉或出現新方塊之後，連續移動暫停這麼久，以免移過頭。</translation>
    </message>
    <message>
        <source>Drop guard</source>
        <translation>防誤硬降</translation>
    </message>
    <message>
        <source>Hard drop is ignored this long after a piece locks by itself, so that a late press spares the next piece.</source>
        <translation>方塊自行鎖定後的這段時間內忽略硬降，按晚了也不會誤放下一塊。</translation>
    </message>
    <message>
        <source>Initial turn</source>
        <translation>預先旋轉</translation>
    </message>
    <message>
        <source>A turn asked for before a piece appears is made as it enters.</source>
        <translation>方塊出現前按下的旋轉，在它進場時生效。</translation>
    </message>
    <message>
        <source>Initial hold</source>
        <translation>預先暫存</translation>
    </message>
    <message>
        <source>A hold asked for before a piece appears is made as it enters.</source>
        <translation>方塊出現前按下的暫存，在它進場時生效。</translation>
    </message>
    <message>
        <source>Click the well, or reach it with Tab, and try your keys. Tab leaves it.</source>
        <translation>按一下場地即可試玩，也可用 Tab 鍵進出。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>墨色</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>宣紙</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>主控台</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>預覽數量</translation>
    </message>
    <message>
        <source>The well</source>
        <translation>場地</translation>
    </message>
    <message>
        <source>Show where the piece will land</source>
        <translation>顯示落點影子</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>顯示格線</translation>
    </message>
    <message>
        <source>Lay the well on its side</source>
        <translation>橫放場地</translation>
    </message>
    <message>
        <source>Show the key legend</source>
        <translation>顯示按鍵提示</translation>
    </message>
    <message>
        <source>Count finesse faults</source>
        <translation>計算多餘操作</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>輔助使用</translation>
    </message>
    <message>
        <source>Mark each piece with its own pattern</source>
        <translation>為每種方塊加上不同花紋</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>減少動態效果</translation>
    </message>
    <message>
        <source>Sample of the look</source>
        <translation>外觀範例</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>聲音</translation>
    </message>
    <message>
        <source>Mute everything</source>
        <translation>全部靜音</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Play music during games</source>
        <translation>遊戲時播放音樂</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音樂</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>介面</translation>
    </message>
    <message>
        <source>Fine points</source>
        <translation>細部調整</translation>
    </message>
    <message>
        <source>The music plays while this tab is open, so that you can set its volume.</source>
        <translation>停留在這一頁時會播放音樂，方便調整音量。</translation>
    </message>
    <message>
        <source>The language changes at once, even in the middle of a game.</source>
        <translation>語言立即切換，遊戲進行中也可以。</translation>
    </message>
</context>
<context>
    <name>luofang::BindingTable</name>
    <message>
        <source>Keys and buttons</source>
        <translation>按鍵與按鈕</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>%1 is set for both “%2” and “%3”, and can do only one.</source>
        <translation>%1 同時用於「%2」和「%3」，只有一個會生效。</translation>
    </message>
    <message>
        <source>Press a button or move a stick for “%1”. Esc cancels.</source>
        <translation>請為「%1」按下按鈕或推動搖桿。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Press a key for “%1”.</source>
        <translation>請為「%1」按下一個鍵。</translation>
    </message>
    <message>
        <source>Press a key for “%1”. Esc cancels.</source>
        <translation>請為「%1」按下一個鍵。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click a cell or press Enter to set it. Delete clears it.</source>
        <translation>按一下格子或按 Enter 來設定，按 Delete 清除。</translation>
    </message>
    <message>
        <source>That key belongs to the system. Press another.</source>
        <translation>這個鍵由系統使用，請換一個。</translation>
    </message>
    <message>
        <source>%1 (other player)</source>
        <translation>%1（另一位玩家）</translation>
    </message>
</context>
<context>
    <name>luofang::ControlsTab</name>
    <message>
        <source>Whose controls</source>
        <translation>操作配置</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>鍵盤</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>雙人：左側玩家</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>雙人：右側玩家</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手把</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Reset to defaults</source>
        <translation>還原預設值</translation>
    </message>
</context>
<context>
    <name>luofang::CustomGameDialog</name>
    <message>
        <source>Custom game</source>
        <translation>自訂遊戲</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>我的規則</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>每局隨機</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>以此為基礎</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, or left empty.</source>
        <translation>種子必須是 0 到 %1 之間的整數，也可以留空。</translation>
    </message>
    <message>
        <source>Save rules</source>
        <translation>儲存規則</translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation>開啟規則</translation>
    </message>
    <message>
        <source>Rule files (*.json);;All files (*)</source>
        <translation>規則檔 (*.json);;所有檔案 (*)</translation>
    </message>
</context>
<context>
    <name>luofang::RulesEditor</name>
    <message>
        <source>The player has</source>
        <translation>玩家可用</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>影子</translation>
    </message>
    <message>
        <source>Well and pieces</source>
        <translation>場地與方塊</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋轉系統</translation>
    </message>
    <message>
        <source>Retro, no kicks</source>
        <translation>復古，無踢牆</translation>
    </message>
    <message>
        <source>Arcade (ARS)</source>
        <translation>街機（ARS）</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>寬版</translation>
    </message>
    <message>
        <source>Randomizer</source>
        <translation>出塊方式</translation>
    </message>
    <message>
        <source>Bags of seven</source>
        <translation>七塊一包</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>完全隨機</translation>
    </message>
    <message>
        <source>Retro, few repeats</source>
        <translation>復古，較少重複</translation>
    </message>
    <message>
        <source>Avoids the last four</source>
        <translation>避開最近四塊</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>預覽數量</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>隨等級加快</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Time for a row</source>
        <translation>落下一行的時間</translation>
    </message>
    <message>
        <source>Instant (20G)</source>
        <translation>瞬間（20G）</translation>
    </message>
    <message>
        <source>A piece locks</source>
        <translation>鎖定時機</translation>
    </message>
    <message>
        <source>When it cannot fall</source>
        <translation>無法落下時</translation>
    </message>
    <message>
        <source>After a delay that moves restart</source>
        <translation>延遲後，移動可重設</translation>
    </message>
    <message>
        <source>After a delay that falling restarts</source>
        <translation>延遲後，落下可重設</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>鎖定延遲</translation>
    </message>
    <message>
        <source>Entry delay</source>
        <translation>生成延遲</translation>
    </message>
    <message>
        <source>Line-clear delay</source>
        <translation>消行延遲</translation>
    </message>
    <message>
        <source> frames</source>
        <translation> 影格</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
</context>
<context>
    <name>luofang::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>分類</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外觀</translation>
    </message>
    <message>
        <source>Sound and language</source>
        <translation>聲音與語言</translation>
    </message>
</context>
<context>
    <name>luofang::TrialWell</name>
    <message>
        <source>Test well</source>
        <translation>試玩場地</translation>
    </message>
</context>
</TS>
