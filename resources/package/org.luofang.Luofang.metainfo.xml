<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.luofang.Luofang</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Luofang</name>
  <name xml:lang="zh_CN">落方</name>
  <name xml:lang="zh_TW">落方</name>
  <summary>A falling-block game with a coach</summary>
  <summary xml:lang="zh_CN">带教练的下落方块游戏</summary>
  <summary xml:lang="zh_TW">有教練陪練的落下式方塊遊戲</summary>
  <developer_name>The Luofang authors</developer_name>
  <description>
    <p>Luofang plays modern, classic and arcade rules in marathon, sprint, ultra, dig, zen and daily modes: alone, against a friend or against the computer.</p>
    <p xml:lang="zh_CN">落方提供现代、经典与街机规则，以及马拉松、竞速、限时打分、挖掘、禅和今日一局等模式；可以单人游玩，也可以与朋友或电脑对战。</p>
    <p xml:lang="zh_TW">落方提供現代、經典與街機規則，以及馬拉松、競速、限時打分、挖掘、禪和今日一局等模式；可以單人遊玩，也能與朋友或電腦對戰。</p>
    <p>Every game is recorded. Watch it again, let the coach review it move by move, and practise the moments that went wrong.</p>
    <p xml:lang="zh_CN">每一局都会记录下来。你可以观看回放，请教练逐步复盘，再针对失误的局面反复练习。</p>
    <p xml:lang="zh_TW">每一局都會留下紀錄。你可以觀看重播，請教練逐步覆盤，再針對失誤的盤面反覆練習。</p>
  </description>
  <launchable type="desktop-id">org.luofang.Luofang.desktop</launchable>
  <provides>
    <binary>luofang</binary>
    <binary>luofang-cli</binary>
    <mediatype>application/x-luofang-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
