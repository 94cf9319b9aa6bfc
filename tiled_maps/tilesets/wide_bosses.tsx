<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="wide_bosses" tilewidth="48" tileheight="32" tilecount="48" columns="8">
 <image source="wide_bosses.png" width="384" height="192" />
 <tile id="0">
  <properties>
   <property name="look" value="bastion" />
  </properties>
  <animation>
   <frame tileid="0" duration="160" />
   <frame tileid="16" duration="160" />
   <frame tileid="0" duration="160" />
   <frame tileid="17" duration="160" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="bastion_windup" />
  </properties>
  <animation>
   <frame tileid="1" duration="90" />
   <frame tileid="18" duration="90" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="bastion_attack" />
  </properties>
  <animation>
   <frame tileid="2" duration="100" />
   <frame tileid="19" duration="100" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="bastion_stunned" />
  </properties>
  <animation>
   <frame tileid="3" duration="140" />
   <frame tileid="20" duration="140" />
   <frame tileid="21" duration="140" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="bastion_hurt" />
  </properties>
  <animation>
   <frame tileid="4" duration="80" />
   <frame tileid="22" duration="80" />
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="bastion_2" />
  </properties>
  <animation>
   <frame tileid="5" duration="125" />
   <frame tileid="23" duration="125" />
   <frame tileid="24" duration="125" />
   <frame tileid="25" duration="125" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="bastion_2_windup" />
  </properties>
  <animation>
   <frame tileid="6" duration="90" />
   <frame tileid="26" duration="90" />
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="bastion_2_attack" />
  </properties>
  <animation>
   <frame tileid="7" duration="100" />
   <frame tileid="27" duration="100" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="bastion_2_stunned" />
  </properties>
  <animation>
   <frame tileid="8" duration="140" />
   <frame tileid="28" duration="140" />
   <frame tileid="29" duration="140" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="bastion_2_hurt" />
  </properties>
  <animation>
   <frame tileid="9" duration="80" />
   <frame tileid="30" duration="80" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="bastion_3" />
  </properties>
  <animation>
   <frame tileid="10" duration="90" />
   <frame tileid="31" duration="90" />
   <frame tileid="32" duration="90" />
   <frame tileid="33" duration="90" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="bastion_3_windup" />
  </properties>
  <animation>
   <frame tileid="11" duration="90" />
   <frame tileid="34" duration="90" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="bastion_3_attack" />
  </properties>
  <animation>
   <frame tileid="12" duration="100" />
   <frame tileid="35" duration="100" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="look" value="bastion_3_stunned" />
  </properties>
  <animation>
   <frame tileid="13" duration="140" />
   <frame tileid="36" duration="140" />
   <frame tileid="37" duration="140" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="look" value="bastion_3_hurt" />
  </properties>
  <animation>
   <frame tileid="14" duration="80" />
   <frame tileid="38" duration="80" />
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="look" value="bastion_die" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="15" duration="140" />
   <frame tileid="39" duration="140" />
   <frame tileid="40" duration="140" />
   <frame tileid="41" duration="140" />
   <frame tileid="42" duration="140" />
   <frame tileid="43" duration="140" />
   <frame tileid="44" duration="140" />
   <frame tileid="45" duration="140" />
  </animation>
 </tile>
</tileset>
