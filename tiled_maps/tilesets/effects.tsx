<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="effects" tilewidth="16" tileheight="16" tilecount="18" columns="6">
 <image source="effects.png" width="96" height="48" />
 <tile id="0">
  <properties>
   <property name="look" value="puff" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="0" duration="70" />
   <frame tileid="5" duration="70" />
   <frame tileid="6" duration="70" />
   <frame tileid="7" duration="70" />
   <frame tileid="8" duration="70" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="spark" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1" duration="60" />
   <frame tileid="9" duration="60" />
   <frame tileid="10" duration="60" />
   <frame tileid="1" duration="60" />
   <frame tileid="11" duration="60" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="star" />
  </properties>
  <animation>
   <frame tileid="2" duration="120" />
   <frame tileid="12" duration="120" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="splash" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3" duration="60" />
   <frame tileid="13" duration="60" />
   <frame tileid="14" duration="60" />
   <frame tileid="15" duration="60" />
   <frame tileid="16" duration="60" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="heart" />
  </properties>
 </tile>
</tileset>
