<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="effects" tilewidth="16" tileheight="16" tilecount="36" columns="6">
 <image source="effects.png" width="96" height="96" />
 <tile id="0">
  <properties>
   <property name="look" value="puff" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="0" duration="70" />
   <frame tileid="11" duration="70" />
   <frame tileid="12" duration="70" />
   <frame tileid="13" duration="70" />
   <frame tileid="14" duration="70" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="spark" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1" duration="60" />
   <frame tileid="15" duration="60" />
   <frame tileid="16" duration="60" />
   <frame tileid="1" duration="60" />
   <frame tileid="17" duration="60" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="star" />
  </properties>
  <animation>
   <frame tileid="2" duration="120" />
   <frame tileid="18" duration="120" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="splash" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3" duration="60" />
   <frame tileid="19" duration="60" />
   <frame tileid="20" duration="60" />
   <frame tileid="21" duration="60" />
   <frame tileid="22" duration="60" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="heart" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="dust" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5" duration="70" />
   <frame tileid="23" duration="70" />
   <frame tileid="24" duration="70" />
   <frame tileid="25" duration="70" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="ripple" />
  </properties>
  <animation>
   <frame tileid="6" duration="70" />
   <frame tileid="26" duration="70" />
   <frame tileid="27" duration="70" />
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="beacon" />
  </properties>
  <animation>
   <frame tileid="7" duration="300" />
   <frame tileid="28" duration="300" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="pointer" />
  </properties>
  <animation>
   <frame tileid="8" duration="300" />
   <frame tileid="29" duration="300" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="pointer_up" />
  </properties>
  <animation>
   <frame tileid="9" duration="300" />
   <frame tileid="30" duration="300" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="pointer_down" />
  </properties>
  <animation>
   <frame tileid="10" duration="300" />
   <frame tileid="31" duration="300" />
  </animation>
 </tile>
</tileset>
