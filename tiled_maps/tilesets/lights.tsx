<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lights" tilewidth="96" tileheight="96" tilecount="10" columns="5">
 <tileoffset x="-40" y="40" />
 <image source="lights.png" width="480" height="192" />
 <tile id="0">
  <properties>
   <property name="look" value="glow" />
  </properties>
  <animation>
   <frame tileid="0" duration="400" />
   <frame tileid="4" duration="400" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="glow_power" />
  </properties>
  <animation>
   <frame tileid="1" duration="110" />
   <frame tileid="5" duration="110" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="glow_small" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="power_ring" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3" duration="60" />
   <frame tileid="6" duration="60" />
   <frame tileid="7" duration="60" />
   <frame tileid="8" duration="60" />
   <frame tileid="9" duration="60" />
  </animation>
 </tile>
</tileset>
