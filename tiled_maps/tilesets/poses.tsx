<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="poses" tilewidth="24" tileheight="24" tilecount="6" columns="6">
 <image source="poses.png" width="144" height="24" />
 <tile id="0">
  <properties>
   <property name="look" value="runner_climb" />
  </properties>
  <animation>
   <frame tileid="0" duration="160" />
   <frame tileid="3" duration="160" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="runner_big_climb" />
  </properties>
  <animation>
   <frame tileid="1" duration="160" />
   <frame tileid="4" duration="160" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="runner_fire_climb" />
  </properties>
  <animation>
   <frame tileid="2" duration="160" />
   <frame tileid="5" duration="160" />
  </animation>
 </tile>
</tileset>
