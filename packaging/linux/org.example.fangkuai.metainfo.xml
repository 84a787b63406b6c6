<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.fangkuai</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Fangkuai</name>
  <name xml:lang="zh_CN">方块</name>
  <summary>Stack falling blocks and clear lines</summary>
  <summary xml:lang="zh_CN">堆叠方块，消除整行</summary>
  <description>
    <p>
      Fangkuai is a falling-block game with classic and modern rules. Play for score, race the clock, dig through
      garbage, or take on the computer or a friend, with a keyboard or a gamepad.
    </p>
    <p xml:lang="zh_CN">方块是一款兼具经典与现代规则的消除游戏。你可以用键盘或手柄冲击高分、竞速、挖掘垃圾行，也可以与电脑或朋友对战。</p>
    <p>
      Quit at any moment and continue later. Every game leaves a replay to study, and a coach shows better moves.
    </p>
    <p xml:lang="zh_CN">随时退出，下次接着玩。每一局都会留下回放供你回看，还有教练指出更好的摆法。</p>
  </description>
  <launchable type="desktop-id">fangkuai.desktop</launchable>
  <provides>
    <binary>fangkuai</binary>
    <binary>fangkuai-cli</binary>
    <binary>fangkuai-tbp</binary>
    <mediatype>application/x-fangkuai-replay</mediatype>
    <mediatype>application/x-fangkuai-game</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <languages>
    <lang>en</lang>
    <lang>zh_CN</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
