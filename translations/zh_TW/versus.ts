<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>BotOptions</name>
    <message>
        <source>Thinking time for each piece, in milliseconds.</source>
        <translation>每個方塊的思考時間（毫秒）。</translation>
    </message>
    <message>
        <source>Placements that the built-in bot may weigh for each piece. Without --ms, its play is then the same on every run.</source>
        <translation>內建機器人每個方塊最多評估的落點數。未指定 --ms 時，每次執行的下法都相同。</translation>
    </message>
    <message>
        <source>How long a program may take to start or to answer, in milliseconds. By default %1 and %2.</source>
        <translation>程式啟動或回應的時限（毫秒）。預設分別為 %1 與 %2。</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 與 --%2 不能同時使用。</translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1 被判落敗。%2</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Play two bots against each other.</source>
        <translation>讓兩個機器人對戰。</translation>
    </message>
    <message>
        <source>Side %1: a program that speaks the Tetris Bot Protocol, with its arguments. By default the built-in bot.</source>
        <translation>%1 方：支援 Tetris Bot Protocol 的程式及其引數。預設為內建機器人。</translation>
    </message>
    <message>
        <source>Side %1: this level of the computer, from 1 to 10.</source>
        <translation>%1 方：電腦的這個等級（1 到 10）。</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>對戰局數。</translation>
    </message>
    <message>
        <source>Decides the pieces. By default it is random.</source>
        <translation>決定方塊的順序。預設為隨機。</translation>
    </message>
    <message>
        <source>A game is drawn once both have placed this many. By default %1.</source>
        <translation>雙方都放滿這麼多塊即為平手。預設為 %1。</translation>
    </message>
    <message>
        <source>Save each game as a replay in this folder.</source>
        <translation>將每一局的重播儲存到這個資料夾。</translation>
    </message>
    <message>
        <source>still in play at piece %1</source>
        <translation>進行到第 %1 塊</translation>
    </message>
    <message>
        <source>%1 wins at piece %2</source>
        <translation>%1 在第 %2 塊獲勝</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>A %1, B %2, drawn %3</source>
        <translation>A 勝 %1，B 勝 %2，平手 %3</translation>
    </message>
    <message>
        <source>Game %1 of %2: %3. %4</source>
        <translation>第 %1 局，共 %2 局：%3。%4</translation>
    </message>
</context>
<context>
    <name>PerftCommand</name>
    <message>
        <source>Count the ways to place a queue of pieces.</source>
        <translation>計算一串方塊共有幾種擺法。</translation>
    </message>
    <message>
        <source>The pieces in order, such as TSZ.</source>
        <translation>依序排列的方塊，例如 TSZ。</translation>
    </message>
    <message>
        <source>The queue must have 1 to %1 pieces.</source>
        <translation>序列必須有 1 到 %1 個方塊。</translation>
    </message>
    <message>
        <source>Counting. A queue this long may take hours or more.</source>
        <translation>計算中。這麼長的序列可能要花數小時以上。</translation>
    </message>
</context>
<context>
    <name>RoundResult</name>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Rounds %1 : %2 · Time %3</source>
        <translation>比數 %1 : %2 · 時間 %3</translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1 被判落敗。%2</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <translation>本局平手</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 贏得比賽</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 贏得本局</translation>
    </message>
    <message>
        <source>You lose the match</source>
        <translation>你輸了這場比賽</translation>
    </message>
    <message>
        <source>You lose the round</source>
        <translation>你輸了這一局</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>你贏了這場比賽</translation>
    </message>
    <message>
        <source>You win the round</source>
        <translation>你贏了這一局</translation>
    </message>
</context>
<context>
    <name>SoloCommand</name>
    <message>
        <source>Piece %1 of %2: lines %3, attack %4</source>
        <translation>第 %1 塊，共 %2 塊：消行 %3，攻擊 %4</translation>
    </message>
    <message>
        <source>A program that speaks the Tetris Bot Protocol, with its arguments. By default the built-in bot plays.</source>
        <translation>支援 Tetris Bot Protocol 的程式及其引數。預設使用內建機器人。</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>要放置的方塊數。</translation>
    </message>
    <message>
        <source>Play as this level of the computer, from 1 to 10.</source>
        <translation>以電腦的這個等級（1 到 10）遊玩。</translation>
    </message>
    <message>
        <source>Save the game as a replay.</source>
        <translation>將這一局儲存為重播。</translation>
    </message>
    <message>
        <source>Let a bot play alone: for attack, unless --mode says otherwise.</source>
        <translation>讓機器人獨自遊玩：除非指定 --mode，否則以攻擊為目標。</translation>
    </message>
</context>
<context>
    <name>TbpCommand</name>
    <message>
        <source>Offer the built-in bot to another game, over the Tetris Bot Protocol.</source>
        <translation>透過 Tetris Bot Protocol 將內建機器人提供給其他遊戲。</translation>
    </message>
</context>
<context>
    <name>TbpReader</name>
    <message>
        <source>A line is longer than %1 KiB.</source>
        <translation>有一行超過 %1 KiB。</translation>
    </message>
    <message>
        <source>“%1” is not a JSON object with a type.</source>
        <translation>「%1」不是帶有 type 的 JSON 物件。</translation>
    </message>
    <message>
        <source>In the message “%1”, the field “%2” is missing or not valid.</source>
        <translation>訊息「%1」的欄位「%2」遺漏或無效。</translation>
    </message>
</context>
<context>
    <name>TbpReferee</name>
    <message>
        <source>It played an illegal move: %1 at %2. %3</source>
        <translation>它下了不合規則的一步：%1 放在 %2。%3</translation>
    </message>
    <message>
        <source>It found no move.</source>
        <translation>它已無處可放。</translation>
    </message>
    <message>
        <source>That piece is not at hand.</source>
        <translation>手上沒有這個方塊。</translation>
    </message>
    <message>
        <source>Those cells are not free.</source>
        <translation>這些格子不是空位。</translation>
    </message>
    <message>
        <source>The piece cannot come to rest there.</source>
        <translation>方塊無法落在那裡。</translation>
    </message>
</context>
<context>
    <name>TbpResponder</name>
    <message>
        <source>The piece that was played is not at hand, or does not fit.</source>
        <translation>所放的方塊不在手上，或是放不下。</translation>
    </message>
    <message>
        <source>The queue is too long.</source>
        <translation>序列太長。</translation>
    </message>
</context>
<context>
    <name>VersusNames</name>
    <message>
        <source>First day</source>
        <translation>初來乍到</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休閒</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>熟手</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>好手</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>專家</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大師</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>冠軍</translation>
    </message>
    <message>
        <source>Beyond human</source>
        <translation>超越人類</translation>
    </message>
    <message>
        <source>Never holds or spins.</source>
        <translation>不用暫存，也不會旋入。</translation>
    </message>
    <message>
        <source>Holds, but does not spin.</source>
        <translation>會用暫存，但不會旋入。</translation>
    </message>
    <message>
        <source>Holds, tucks and spins.</source>
        <translation>會暫存、側插與旋入。</translation>
    </message>
    <message>
        <source>Misjudges, and sometimes misdrops.</source>
        <translation>會判斷錯誤，偶爾還會誤放。</translation>
    </message>
    <message>
        <source>Misjudges now and then.</source>
        <translation>偶爾判斷錯誤。</translation>
    </message>
    <message>
        <source>Makes no slips.</source>
        <translation>從不失手。</translation>
    </message>
    <message>
        <source>About %1 pieces a minute. %2 %3</source>
        <translation>每分鐘約 %1 塊。%2%3</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>攻擊/分</translation>
    </message>
    <message>
        <source>Garbage cleared</source>
        <translation>已清垃圾行</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
</context>
<context>
    <name>luofang::DuelKeyTable</name>
    <message>
        <source>Gamepad</source>
        <translation>手把</translation>
    </message>
</context>
<context>
    <name>luofang::ScoreBanner</name>
    <message>
        <source>Rounds: %1 to %2, first to %3</source>
        <translation>比數 %1 比 %2，先贏 %3 局</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>先贏 %1 局</translation>
    </message>
</context>
<context>
    <name>luofang::VersusArena</name>
    <message>
        <source>Versus match</source>
        <translation>對戰比賽</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再比一場</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation>請教練覆盤</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>觀看重播</translation>
    </message>
    <message>
        <source>Change opponent</source>
        <translation>更換對手</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>結束比賽</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
</context>
<context>
    <name>luofang::VersusSeries</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer %1: %2</source>
        <translation>電腦 %1 級：%2</translation>
    </message>
</context>
<context>
    <name>luofang::VersusSetup</name>
    <message>
        <source>Both sides get the same pieces. Your clears cancel the garbage that is coming, and send the rest across. The last one standing wins.</source>
        <translation>雙方拿到的方塊相同。消行會先抵銷即將到來的垃圾行，其餘的送給對手。撐到最後的一方獲勝。</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>A bot program</source>
        <translation>機器人程式</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1 級，共 %2 級</translation>
    </message>
    <message>
        <source>The computer&apos;s level</source>
        <translation>電腦的等級</translation>
    </message>
    <message>
        <source>Share the keyboard, or take a gamepad each. Change the keys in Settings.</source>
        <translation>可以共用鍵盤，也可以各拿一支手把。按鍵可在設定中變更。</translation>
    </message>
    <message>
        <source>Any program that speaks the Tetris Bot Protocol can be your opponent. It runs on this computer with your rights, so pick one that you trust.</source>
        <translation>任何支援 Tetris Bot Protocol 的程式都能當你的對手。它會以你的權限在這台電腦上執行，請選擇你信任的程式。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Its path, and any arguments</source>
        <translation>路徑與引數</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>瀏覽…</translation>
    </message>
    <message>
        <source>Time for each piece</source>
        <translation>每塊思考時間</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>獲勝所需局數</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Start match</source>
        <translation>開始比賽</translation>
    </message>
    <message>
        <source>Choose a bot program</source>
        <translation>選擇機器人程式</translation>
    </message>
</context>
<context>
    <name>luofang::tbp::Host</name>
    <message>
        <source>The Tetris Bot Protocol needs rules with a field of 10 by 40 cells, SRS turns, hold and a preview.</source>
        <translation>Tetris Bot Protocol 需要具備 10×40 場地、SRS 旋轉、暫存與預覽的規則。</translation>
    </message>
    <message>
        <source>It refused to play, giving the reason “%1”.</source>
        <translation>它拒絕對戰，理由是「%1」。</translation>
    </message>
    <message>
        <source>It did not answer within %1 s.</source>
        <translation>它未在 %1 秒內回應。</translation>
    </message>
    <message>
        <source>It was not ready within %1 s. Does it speak the Tetris Bot Protocol?</source>
        <translation>它未在 %1 秒內就緒。它支援 Tetris Bot Protocol 嗎？</translation>
    </message>
</context>
<context>
    <name>luofang::tbp::Program</name>
    <message>
        <source>It could not be started: %1</source>
        <translation>程式無法啟動：%1</translation>
    </message>
    <message>
        <source>No program is named.</source>
        <translation>尚未指定程式。</translation>
    </message>
    <message>
        <source>Write “./%1” for a program in the current folder.</source>
        <translation>目前資料夾中的程式請寫成「./%1」。</translation>
    </message>
    <message>
        <source>The program “%1” was not found.</source>
        <translation>找不到程式「%1」。</translation>
    </message>
    <message>
        <source>The file “%1” is not executable.</source>
        <translation>檔案「%1」無法執行。</translation>
    </message>
    <message>
        <source>It flooded its output.</source>
        <translation>它的輸出量過大。</translation>
    </message>
    <message>
        <source>It broke the protocol. %1</source>
        <translation>它違反了通訊協定。%1</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>它當掉了。</translation>
    </message>
    <message>
        <source>It quit too early, with status %1.</source>
        <translation>它提早結束，結束代碼為 %1。</translation>
    </message>
    <message>
        <source>%1 Its log ends: “%2”</source>
        <translation>%1記錄的結尾：「%2」</translation>
    </message>
</context>
</TS>
