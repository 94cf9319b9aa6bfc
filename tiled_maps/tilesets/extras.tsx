<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="extras" tilewidth="16" tileheight="16" tilecount="48" columns="16">
 <image source="extras.png" width="256" height="48" />
 <tile id="0">
  <properties>
   <property name="look" value="bridge_span" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="bridge_span_vertical" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="bridge_shadow" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="bridge_shadow_vertical" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="gloss_deck" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="gloss_deck_vertical" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="bridge_ramp_west" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="bridge_ramp_east" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="bridge_ramp_north" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="bridge_ramp_south" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="gloss" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="gloss_shine" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="gloss_splash" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="12" duration="60" />
   <frame tileid="23" duration="60" />
   <frame tileid="24" duration="60" />
   <frame tileid="25" duration="60" />
   <frame tileid="26" duration="60" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="look" value="balloon" />
  </properties>
  <animation>
   <frame tileid="13" duration="220" />
   <frame tileid="27" duration="220" />
   <frame tileid="28" duration="220" />
   <frame tileid="27" duration="220" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="look" value="balloon_blue" />
  </properties>
  <animation>
   <frame tileid="14" duration="220" />
   <frame tileid="29" duration="220" />
   <frame tileid="30" duration="220" />
   <frame tileid="29" duration="220" />
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="look" value="balloon_green" />
  </properties>
  <animation>
   <frame tileid="15" duration="220" />
   <frame tileid="31" duration="220" />
   <frame tileid="32" duration="220" />
   <frame tileid="31" duration="220" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="balloon_gold" />
  </properties>
  <animation>
   <frame tileid="16" duration="220" />
   <frame tileid="33" duration="220" />
   <frame tileid="34" duration="220" />
   <frame tileid="33" duration="220" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="look" value="balloon_pop" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="17" duration="60" />
   <frame tileid="35" duration="60" />
   <frame tileid="36" duration="60" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="look" value="secret_gem" />
  </properties>
  <animation>
   <frame tileid="18" duration="700" />
   <frame tileid="37" duration="80" />
   <frame tileid="38" duration="120" />
   <frame tileid="39" duration="80" />
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="look" value="secret_gem_found" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="secret_hint" />
  </properties>
  <animation>
   <frame tileid="20" duration="120" />
   <frame tileid="40" duration="120" />
   <frame tileid="41" duration="1500" />
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="look" value="floor_warning" />
  </properties>
  <animation>
   <frame tileid="21" duration="110" />
   <frame tileid="42" duration="110" />
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="look" value="ground_warning" />
  </properties>
  <animation>
   <frame tileid="22" duration="110" />
   <frame tileid="43" duration="110" />
  </animation>
 </tile>
</tileset>
