<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="my_art" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="my_art.png" width="64" height="16" />
 <tile id="0" type="snail">
  <properties>
   <property name="look" value="snail" />
  </properties>
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="2" duration="260" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="snail_shell" />
  </properties>
 </tile>
</tileset>
