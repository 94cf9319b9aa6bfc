<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="minions" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="minions.png" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="squidling" />
  </properties>
  <animation>
   <frame tileid="0" duration="140" />
   <frame tileid="10" duration="140" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="spiderling" />
  </properties>
  <animation>
   <frame tileid="1" duration="140" />
   <frame tileid="11" duration="140" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="pup" />
  </properties>
  <animation>
   <frame tileid="2" duration="100" />
   <frame tileid="12" duration="100" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="ink_blob" />
  </properties>
  <animation>
   <frame tileid="3" duration="80" />
   <frame tileid="13" duration="80" />
   <frame tileid="14" duration="80" />
   <frame tileid="15" duration="80" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="silk" />
  </properties>
  <animation>
   <frame tileid="4" duration="80" />
   <frame tileid="16" duration="80" />
   <frame tileid="17" duration="80" />
   <frame tileid="18" duration="80" />
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="bone" />
  </properties>
  <animation>
   <frame tileid="5" duration="80" />
   <frame tileid="19" duration="80" />
   <frame tileid="20" duration="80" />
   <frame tileid="21" duration="80" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="mortar" />
  </properties>
  <animation>
   <frame tileid="6" duration="80" />
   <frame tileid="22" duration="80" />
   <frame tileid="23" duration="80" />
   <frame tileid="24" duration="80" />
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="ink_puddle" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="web" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="shock_wave" />
  </properties>
  <animation>
   <frame tileid="9" duration="80" />
   <frame tileid="25" duration="80" />
  </animation>
 </tile>
</tileset>
