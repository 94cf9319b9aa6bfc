<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lifts" tilewidth="48" tileheight="16" tilecount="4" columns="2">
 <tileoffset x="-16" y="0" />
 <image source="lifts.png" width="96" height="32" />
 <tile id="0" type="lift">
  <properties>
   <property name="look" value="lift" />
  </properties>
  <animation>
   <frame tileid="0" duration="60" />
   <frame tileid="1" duration="60" />
   <frame tileid="2" duration="60" />
   <frame tileid="3" duration="60" />
  </animation>
 </tile>
</tileset>
