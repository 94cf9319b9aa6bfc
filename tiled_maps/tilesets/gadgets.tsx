<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="gadgets" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="gadgets.png" width="128" height="64" />
 <tile id="0" type="ladder">
  <properties>
   <property name="look" value="ladder" />
  </properties>
 </tile>
 <tile id="1" type="crumbling">
  <properties>
   <property name="look" value="crumbling" />
  </properties>
 </tile>
 <tile id="2" type="key">
  <properties>
   <property name="look" value="key" />
  </properties>
  <animation>
   <frame tileid="2" duration="200" />
   <frame tileid="14" duration="200" />
   <frame tileid="15" duration="200" />
   <frame tileid="2" duration="200" />
  </animation>
 </tile>
 <tile id="3" type="locked_door">
  <properties>
   <property name="look" value="locked_door" />
  </properties>
 </tile>
 <tile id="4" type="switch">
  <properties>
   <property name="look" value="switch" />
  </properties>
 </tile>
 <tile id="5" type="sign">
  <properties>
   <property name="look" value="sign" />
  </properties>
 </tile>
 <tile id="6" type="cannon">
  <properties>
   <property name="look" value="cannon" />
  </properties>
  <animation>
   <frame tileid="6" duration="200" />
   <frame tileid="16" duration="200" />
  </animation>
 </tile>
 <tile id="7" type="spawner">
  <properties>
   <property name="look" value="spawner" />
  </properties>
  <animation>
   <frame tileid="7" duration="120" />
   <frame tileid="17" duration="120" />
   <frame tileid="18" duration="120" />
   <frame tileid="19" duration="120" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="crumbling_cracked" />
  </properties>
  <animation>
   <frame tileid="8" duration="60" />
   <frame tileid="20" duration="60" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="switch_on" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="cannonball" />
  </properties>
  <animation>
   <frame tileid="10" duration="100" />
   <frame tileid="21" duration="100" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="shot" />
  </properties>
  <animation>
   <frame tileid="11" duration="80" />
   <frame tileid="22" duration="80" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="explosion" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="12" duration="60" />
   <frame tileid="23" duration="60" />
   <frame tileid="24" duration="60" />
   <frame tileid="25" duration="60" />
   <frame tileid="26" duration="60" />
   <frame tileid="27" duration="60" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="look" value="alert" />
  </properties>
  <animation>
   <frame tileid="13" duration="150" />
   <frame tileid="28" duration="150" />
  </animation>
 </tile>
</tileset>
