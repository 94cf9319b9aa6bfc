<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="16" tileheight="16" tilecount="72" columns="12">
 <image source="things.png" width="192" height="96" />
 <tile id="0" type="wall">
  <properties>
   <property name="look" value="wall" />
  </properties>
 </tile>
 <tile id="1" type="bridge">
  <properties>
   <property name="axis" value="horizontal" />
   <property name="look" value="bridge" />
  </properties>
 </tile>
 <tile id="2" type="bridge">
  <properties>
   <property name="axis" value="vertical" />
   <property name="look" value="bridge_vertical" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="paint" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="paint_deck" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="paint_deck_vertical" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="tracks" />
  </properties>
 </tile>
 <tile id="7" type="roller">
  <properties>
   <property name="look" value="roller" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="roller_right" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="roller_left" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="roller_down" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="roller_up" />
  </properties>
 </tile>
 <tile id="12" type="nest">
  <properties>
   <property name="look" value="nest" />
  </properties>
  <animation>
   <frame tileid="12" duration="220" />
   <frame tileid="54" duration="220" />
   <frame tileid="55" duration="220" />
   <frame tileid="56" duration="220" />
  </animation>
 </tile>
 <tile id="13" type="dot">
  <properties>
   <property name="look" value="dot" />
  </properties>
 </tile>
 <tile id="14" type="power_dot">
  <properties>
   <property name="look" value="power_dot" />
  </properties>
  <animation>
   <frame tileid="14" duration="150" />
   <frame tileid="57" duration="150" />
   <frame tileid="58" duration="150" />
   <frame tileid="57" duration="150" />
  </animation>
 </tile>
 <tile id="15" type="fruit">
  <properties>
   <property name="look" value="fruit" />
   <property name="value" type="int" value="100" />
  </properties>
 </tile>
 <tile id="16" type="fruit">
  <properties>
   <property name="look" value="fruit_2" />
   <property name="value" type="int" value="300" />
  </properties>
 </tile>
 <tile id="17" type="fruit">
  <properties>
   <property name="look" value="fruit_3" />
   <property name="value" type="int" value="500" />
  </properties>
 </tile>
 <tile id="18" type="fruit">
  <properties>
   <property name="look" value="fruit_4" />
   <property name="value" type="int" value="500" />
  </properties>
 </tile>
 <tile id="19" type="fruit">
  <properties>
   <property name="look" value="fruit_5" />
   <property name="value" type="int" value="700" />
  </properties>
 </tile>
 <tile id="20" type="gate">
  <properties>
   <property name="look" value="gate" />
  </properties>
 </tile>
 <tile id="21" type="hole">
  <properties>
   <property name="look" value="hole" />
  </properties>
 </tile>
 <tile id="22" type="door">
  <properties>
   <property name="look" value="maze_door" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="look" value="maze_door_open" />
  </properties>
 </tile>
 <tile id="24" type="door">
  <properties>
   <property name="look" value="maze_door_vertical" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="look" value="maze_door_vertical_open" />
  </properties>
 </tile>
 <tile id="26" type="tunnel">
  <properties>
   <property name="look" value="tunnel" />
  </properties>
 </tile>
 <tile id="27" type="no_up">
  <properties>
   <property name="look" value="no_up" />
  </properties>
 </tile>
 <tile id="28" type="place">
  <properties>
   <property name="look" value="place" />
  </properties>
 </tile>
 <tile id="29" type="house">
  <properties>
   <property name="look" value="house" />
  </properties>
 </tile>
 <tile id="30" type="trampoline">
  <properties>
   <property name="look" value="trampoline" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="look" value="trampoline_1" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="trampoline_2" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="look" value="trampoline_3" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="look" value="trampoline_broken" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="look" value="trampoline_bent" />
  </properties>
 </tile>
 <tile id="36" type="loot">
  <properties>
   <property name="look" value="loot_1" />
   <property name="value" type="int" value="100" />
  </properties>
 </tile>
 <tile id="37" type="loot">
  <properties>
   <property name="look" value="loot_2" />
   <property name="value" type="int" value="200" />
  </properties>
 </tile>
 <tile id="38" type="loot">
  <properties>
   <property name="look" value="loot_3" />
   <property name="value" type="int" value="300" />
  </properties>
 </tile>
 <tile id="39" type="loot">
  <properties>
   <property name="look" value="loot_4" />
   <property name="value" type="int" value="400" />
  </properties>
 </tile>
 <tile id="40" type="loot">
  <properties>
   <property name="look" value="loot_5" />
   <property name="value" type="int" value="500" />
  </properties>
 </tile>
 <tile id="41" type="brick">
  <properties>
   <property name="look" value="brick" />
  </properties>
 </tile>
 <tile id="42" type="box">
  <properties>
   <property name="item" value="power" />
   <property name="look" value="box" />
  </properties>
  <animation>
   <frame tileid="42" duration="600" />
   <frame tileid="59" duration="200" />
  </animation>
 </tile>
 <tile id="43" type="box">
  <properties>
   <property name="item" value="coin" />
   <property name="look" value="box_coin" />
  </properties>
  <animation>
   <frame tileid="43" duration="600" />
   <frame tileid="60" duration="200" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="look" value="box_empty" />
  </properties>
 </tile>
 <tile id="45" type="coin">
  <properties>
   <property name="look" value="coin" />
  </properties>
  <animation>
   <frame tileid="45" duration="360" />
   <frame tileid="61" duration="90" />
   <frame tileid="62" duration="90" />
   <frame tileid="61" duration="90" />
  </animation>
 </tile>
 <tile id="46" type="platform">
  <properties>
   <property name="look" value="platform" />
  </properties>
 </tile>
 <tile id="47" type="spikes">
  <properties>
   <property name="look" value="spikes" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="look" value="growth" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="look" value="fire_item" />
  </properties>
  <animation>
   <frame tileid="49" duration="200" />
   <frame tileid="63" duration="200" />
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="look" value="fireball" />
  </properties>
  <animation>
   <frame tileid="50" duration="60" />
   <frame tileid="64" duration="60" />
   <frame tileid="65" duration="60" />
   <frame tileid="66" duration="60" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="look" value="debris" />
  </properties>
  <animation>
   <frame tileid="51" duration="80" />
   <frame tileid="67" duration="80" />
   <frame tileid="68" duration="80" />
   <frame tileid="69" duration="80" />
  </animation>
 </tile>
 <tile id="52" type="checkpoint">
  <properties>
   <property name="look" value="checkpoint" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="look" value="checkpoint_on" />
  </properties>
  <animation>
   <frame tileid="53" duration="180" />
   <frame tileid="70" duration="180" />
  </animation>
 </tile>
</tileset>
