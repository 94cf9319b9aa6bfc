<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tall" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <tileoffset x="-8" y="0" />
 <image source="tall.png" width="256" height="96" />
 <tile id="0" type="door">
  <properties>
   <property name="look" value="door" />
   <property name="swing" value="right" />
  </properties>
 </tile>
 <tile id="1" type="door">
  <properties>
   <property name="look" value="door_left" />
   <property name="swing" value="left" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="door_open" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2" duration="35" />
   <frame tileid="9" duration="35" />
   <frame tileid="8" duration="35" />
   <frame tileid="10" duration="35" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="door_left_open" />
  </properties>
 </tile>
 <tile id="4" type="door">
  <properties>
   <property name="look" value="power_door" />
   <property name="powered" type="bool" value="true" />
   <property name="swing" value="right" />
  </properties>
  <animation>
   <frame tileid="4" duration="140" />
   <frame tileid="11" duration="140" />
   <frame tileid="12" duration="140" />
   <frame tileid="13" duration="140" />
  </animation>
 </tile>
 <tile id="5" type="door">
  <properties>
   <property name="look" value="power_door_left" />
   <property name="powered" type="bool" value="true" />
   <property name="swing" value="left" />
  </properties>
  <animation>
   <frame tileid="5" duration="140" />
   <frame tileid="14" duration="140" />
   <frame tileid="15" duration="140" />
   <frame tileid="16" duration="140" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="wave" />
  </properties>
  <animation>
   <frame tileid="6" duration="110" />
   <frame tileid="17" duration="110" />
   <frame tileid="18" duration="110" />
  </animation>
 </tile>
 <tile id="7" type="flag">
  <properties>
   <property name="look" value="flag" />
  </properties>
  <animation>
   <frame tileid="7" duration="150" />
   <frame tileid="19" duration="150" />
   <frame tileid="20" duration="150" />
   <frame tileid="21" duration="150" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="door_open_gone" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8" duration="35" />
   <frame tileid="9" duration="35" />
   <frame tileid="2" duration="35" />
  </animation>
 </tile>
</tileset>
