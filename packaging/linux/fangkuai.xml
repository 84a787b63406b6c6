<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fangkuai-replay">
    <comment>Fangkuai replay</comment>
    <comment xml:lang="zh_CN">方块回放</comment>
    <sub-class-of type="text/plain"/>
    <icon name="fangkuai"/>
    <glob pattern="*.fkreplay"/>
    <magic>
      <match type="string" offset="0:3" value="fangkuai-replay "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-fangkuai-game">
    <comment>Fangkuai custom game</comment>
    <comment xml:lang="zh_CN">方块自定义游戏</comment>
    <sub-class-of type="application/json"/>
    <icon name="fangkuai"/>
    <glob pattern="*.fkgame"/>
  </mime-type>
</mime-info>
