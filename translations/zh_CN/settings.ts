<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>KeyLabels</name>
    <message>
        <source>Num %1</source>
        <translation>小键盘 %1</translation>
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
        <translation>左摇杆 %1</translation>
    </message>
    <message>
        <source>R stick %1</source>
        <translation>右摇杆 %1</translation>
    </message>
    <message>
        <source>D-pad %1</source>
        <translation>十字键 %1</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>退格</translation>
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
        <translation>瞬间</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>If tapped</source>
        <translation>提前按过时</translation>
    </message>
    <message>
        <source>If tapped or held</source>
        <translation>提前按过或按住时</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>悠闲</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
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
        <translation>自定义</translation>
    </message>
    <message>
        <source>How the keys feel. Rules that count in frames keep their own handling.</source>
        <translation>按键的手感。按帧计时的规则沿用自己的手感。</translation>
    </message>
    <message>
        <source>Shift delay (DAS)</source>
        <translation>移动延迟（DAS）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>按住左或右多久之后，方块开始连续移动。</translation>
    </message>
    <message>
        <source>Shift repeat (ARR)</source>
        <translation>移动间隔（ARR）</translation>
    </message>
    <message>
        <source>The time for each cell of a slide. Instant goes straight to the wall.</source>
        <translation>连续移动时每格所用的时间。“瞬间”会直接移到墙边。</translation>
    </message>
    <message>
        <source>Soft-drop factor</source>
        <translation>软降倍率</translation>
    </message>
    <message>
        <source>How many times as fast the piece falls while you hold soft drop.</source>
        <translation>按住软降时，方块以几倍的速度下落。</translation>
    </message>
    <message>
        <source>DAS cut</source>
        <translation>DAS 打断</translation>
    </message>
    <message>
        <source>A slide rests this long after a turn or a new piece, so that it does not overshoot.</source>
        <translation>旋转或出新块之后，连续移动暂停这么久，以免移过头。</translation>
    </message>
    <message>
        <source>Drop guard</source>
        <translation>防误硬降</translation>
    </message>
    <message>
        <source>Hard drop is ignored this long after a piece locks by itself, so that a late press spares the next piece.</source>
        <translation>方块自行锁定后的这段时间内忽略硬降，按晚了也不会误放下一块。</translation>
    </message>
    <message>
        <source>Initial turn</source>
        <translation>提前旋转</translation>
    </message>
    <message>
        <source>A turn asked for before a piece appears is made as it enters.</source>
        <translation>方块出现前按下的旋转，在它入场时生效。</translation>
    </message>
    <message>
        <source>Initial hold</source>
        <translation>提前暂存</translation>
    </message>
    <message>
        <source>A hold asked for before a piece appears is made as it enters.</source>
        <translation>方块出现前按下的暂存，在它入场时生效。</translation>
    </message>
    <message>
        <source>Click the well, or reach it with Tab, and try your keys. Tab leaves it.</source>
        <translation>点击场地即可试玩，也可用 Tab 键进出。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>墨色</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>宣纸</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>预览数量</translation>
    </message>
    <message>
        <source>The well</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Show where the piece will land</source>
        <translation>显示落点阴影</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>显示网格</translation>
    </message>
    <message>
        <source>Lay the well on its side</source>
        <translation>横放场地</translation>
    </message>
    <message>
        <source>Show the key legend</source>
        <translation>显示按键提示</translation>
    </message>
    <message>
        <source>Count finesse faults</source>
        <translation>统计多余操作</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>无障碍</translation>
    </message>
    <message>
        <source>Mark each piece with its own pattern</source>
        <translation>为每种方块加上不同花纹</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Sample of the look</source>
        <translation>外观示例</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Mute everything</source>
        <translation>全部静音</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Play music during games</source>
        <translation>游戏时播放音乐</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>Fine points</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>The music plays while this tab is open, so that you can set its volume.</source>
        <translation>停留在本页时会播放音乐，方便调节音量。</translation>
    </message>
    <message>
        <source>The language changes at once, even in the middle of a game.</source>
        <translation>语言立即切换，游戏进行中也可以。</translation>
    </message>
</context>
<context>
    <name>luofang::BindingTable</name>
    <message>
        <source>Keys and buttons</source>
        <translation>按键与按钮</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1 is set for both “%2” and “%3”, and can do only one.</source>
        <translation>%1 同时用于“%2”和“%3”，只有一个会生效。</translation>
    </message>
    <message>
        <source>Press a button or move a stick for “%1”. Esc cancels.</source>
        <translation>请为“%1”按下按钮或推动摇杆。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Press a key for “%1”.</source>
        <translation>请为“%1”按下一个键。</translation>
    </message>
    <message>
        <source>Press a key for “%1”. Esc cancels.</source>
        <translation>请为“%1”按下一个键。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click a cell or press Enter to set it. Delete clears it.</source>
        <translation>点击格子或按回车进行设置，按 Delete 清除。</translation>
    </message>
    <message>
        <source>That key belongs to the system. Press another.</source>
        <translation>该键由系统使用，请换一个。</translation>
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
        <translation>操作方案</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>双人：左侧玩家</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>双人：右侧玩家</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Reset to defaults</source>
        <translation>恢复默认</translation>
    </message>
</context>
<context>
    <name>luofang::CustomGameDialog</name>
    <message>
        <source>Custom game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>我的规则</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>每局随机</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, or left empty.</source>
        <translation>种子必须是 0 到 %1 之间的整数，也可以留空。</translation>
    </message>
    <message>
        <source>Save rules</source>
        <translation>保存规则</translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation>打开规则</translation>
    </message>
    <message>
        <source>Rule files (*.json);;All files (*)</source>
        <translation>规则文件 (*.json);;所有文件 (*)</translation>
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
        <translation>暂存</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Well and pieces</source>
        <translation>场地与方块</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转系统</translation>
    </message>
    <message>
        <source>Retro, no kicks</source>
        <translation>复古，无踢墙</translation>
    </message>
    <message>
        <source>Arcade (ARS)</source>
        <translation>街机（ARS）</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>宽版</translation>
    </message>
    <message>
        <source>Randomizer</source>
        <translation>出块方式</translation>
    </message>
    <message>
        <source>Bags of seven</source>
        <translation>七块一包</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>完全随机</translation>
    </message>
    <message>
        <source>Retro, few repeats</source>
        <translation>复古，较少重复</translation>
    </message>
    <message>
        <source>Avoids the last four</source>
        <translation>避开最近四块</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>预览数量</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>随等级加快</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>Time for a row</source>
        <translation>下落一行用时</translation>
    </message>
    <message>
        <source>Instant (20G)</source>
        <translation>瞬间（20G）</translation>
    </message>
    <message>
        <source>A piece locks</source>
        <translation>锁定时机</translation>
    </message>
    <message>
        <source>When it cannot fall</source>
        <translation>无法下落时</translation>
    </message>
    <message>
        <source>After a delay that moves restart</source>
        <translation>延迟后，移动可重置</translation>
    </message>
    <message>
        <source>After a delay that falling restarts</source>
        <translation>延迟后，下落可重置</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>锁定延迟</translation>
    </message>
    <message>
        <source>Entry delay</source>
        <translation>出块延迟</translation>
    </message>
    <message>
        <source>Line-clear delay</source>
        <translation>消行延迟</translation>
    </message>
    <message>
        <source> frames</source>
        <translation> 帧</translation>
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
        <translation>设置</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Sound and language</source>
        <translation>声音与语言</translation>
    </message>
</context>
<context>
    <name>luofang::TrialWell</name>
    <message>
        <source>Test well</source>
        <translation>试玩场地</translation>
    </message>
</context>
</TS>
