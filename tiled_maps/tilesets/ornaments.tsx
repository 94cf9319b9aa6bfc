<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ornaments" tilewidth="16" tileheight="16" tilecount="80" columns="16">
 <image source="ornaments.png" width="256" height="80" />
 <tile id="25">
  <animation>
   <frame tileid="25" duration="70" />
   <frame tileid="47" duration="70" />
   <frame tileid="48" duration="70" />
   <frame tileid="49" duration="70" />
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="150" />
   <frame tileid="50" duration="150" />
   <frame tileid="51" duration="150" />
   <frame tileid="52" duration="150" />
   <frame tileid="53" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="56" duration="150" />
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="450" />
   <frame tileid="57" duration="450" />
   <frame tileid="58" duration="450" />
   <frame tileid="57" duration="450" />
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="450" />
   <frame tileid="59" duration="450" />
   <frame tileid="60" duration="450" />
   <frame tileid="59" duration="450" />
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="160" />
   <frame tileid="61" duration="160" />
   <frame tileid="62" duration="160" />
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="160" />
   <frame tileid="63" duration="160" />
   <frame tileid="64" duration="160" />
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="160" />
   <frame tileid="65" duration="160" />
   <frame tileid="66" duration="160" />
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="160" />
   <frame tileid="67" duration="160" />
   <frame tileid="68" duration="160" />
  </animation>
 </tile>
</tileset>
