<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-luofang-replay">
    <comment>Luofang replay</comment>
    <comment xml:lang="zh_CN">落方回放</comment>
    <comment xml:lang="zh_TW">落方重播</comment>
    <icon name="org.luofang.Luofang"/>
    <glob pattern="*.lfr"/>
  </mime-type>
</mime-info>
