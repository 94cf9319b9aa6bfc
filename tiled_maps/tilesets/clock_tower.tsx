<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="clock_tower" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="clock_tower.png" width="256" height="176" />
 <tile id="0" type="wall" />
 <tile id="1" type="wall" />
 <tile id="2" type="wall" />
 <tile id="3" type="wall" />
 <tile id="4" type="wall" />
 <tile id="5" type="wall" />
 <tile id="6" type="wall" />
 <tile id="7" type="wall" />
 <tile id="8" type="wall" />
 <tile id="9" type="wall" />
 <tile id="10" type="wall" />
 <tile id="11" type="wall" />
 <tile id="12" type="wall" />
 <tile id="13" type="wall" />
 <tile id="14" type="wall" />
 <tile id="15" type="wall" />
 <tile id="16" type="wall" />
 <tile id="17" type="wall" />
 <tile id="18" type="wall" />
 <tile id="19" type="wall" />
 <tile id="20" type="wall" />
 <tile id="21" type="wall" />
 <tile id="22" type="wall" />
 <tile id="23" type="wall" />
 <tile id="24" type="wall" />
 <tile id="25" type="wall" />
 <tile id="26" type="wall" />
 <tile id="27" type="wall" />
 <tile id="28" type="wall" />
 <tile id="29" type="wall" />
 <tile id="30" type="wall" />
 <tile id="31" type="wall" />
 <tile id="32" type="wall" />
 <tile id="33" type="wall" />
 <tile id="34" type="wall" />
 <tile id="35" type="wall" />
 <tile id="36" type="wall" />
 <tile id="37" type="wall" />
 <tile id="38" type="wall" />
 <tile id="39" type="wall" />
 <tile id="40" type="wall" />
 <tile id="41" type="wall" />
 <tile id="42" type="wall" />
 <tile id="43" type="wall" />
 <tile id="44" type="wall" />
 <tile id="45" type="wall" />
 <tile id="46" type="wall" />
 <tile id="47" type="wall" />
 <tile id="48" type="wall" />
 <tile id="49" type="wall" />
 <tile id="50" type="wall" />
 <tile id="51" type="wall" />
 <tile id="52" type="wall" />
 <tile id="53" type="wall" />
 <tile id="54" type="wall" />
 <tile id="55" type="wall" />
 <tile id="56" type="wall" />
 <tile id="57" type="wall" />
 <tile id="58" type="wall" />
 <tile id="59" type="wall" />
 <tile id="60" type="wall" />
 <tile id="61" type="wall" />
 <tile id="62" type="wall" />
 <tile id="63" type="wall" />
 <tile id="64" type="wall" />
 <tile id="65" type="wall" />
 <tile id="66" type="wall" />
 <tile id="67" type="wall" />
 <tile id="68" type="wall" />
 <tile id="69" type="wall" />
 <tile id="70" type="wall" />
 <tile id="71" type="wall" />
 <tile id="72" type="wall" />
 <tile id="73" type="wall" />
 <tile id="74" type="wall" />
 <tile id="75" type="wall" />
 <tile id="76" type="wall" />
 <tile id="77" type="wall" />
 <tile id="78" type="wall" />
 <tile id="79" type="wall" />
 <tile id="80" type="wall" />
 <tile id="81" type="wall" />
 <tile id="82" type="wall" />
 <tile id="83" type="wall" />
 <tile id="84" type="wall" />
 <tile id="85" type="wall" />
 <tile id="86" type="wall" />
 <tile id="87" type="wall" />
 <tile id="88" type="wall" />
 <tile id="89" type="wall" />
 <tile id="90" type="wall" />
 <tile id="91" type="wall" />
 <tile id="92" type="wall" />
 <tile id="93" type="wall" />
 <tile id="102">
  <animation>
   <frame tileid="102" duration="220" />
   <frame tileid="133" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="135" duration="220" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="220" />
   <frame tileid="136" duration="220" />
   <frame tileid="137" duration="220" />
   <frame tileid="138" duration="220" />
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="160" />
   <frame tileid="139" duration="160" />
   <frame tileid="140" duration="160" />
   <frame tileid="141" duration="160" />
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="160" />
   <frame tileid="142" duration="160" />
   <frame tileid="143" duration="160" />
   <frame tileid="144" duration="160" />
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="160" />
   <frame tileid="145" duration="160" />
   <frame tileid="146" duration="160" />
   <frame tileid="147" duration="160" />
   <frame tileid="148" duration="160" />
   <frame tileid="147" duration="160" />
   <frame tileid="146" duration="160" />
   <frame tileid="145" duration="160" />
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="220" />
   <frame tileid="149" duration="220" />
   <frame tileid="150" duration="220" />
   <frame tileid="151" duration="220" />
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="220" />
   <frame tileid="152" duration="220" />
   <frame tileid="153" duration="220" />
   <frame tileid="154" duration="220" />
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="160" />
   <frame tileid="155" duration="160" />
   <frame tileid="156" duration="160" />
   <frame tileid="157" duration="160" />
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="160" />
   <frame tileid="158" duration="160" />
   <frame tileid="159" duration="160" />
   <frame tileid="160" duration="160" />
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="160" />
   <frame tileid="161" duration="160" />
   <frame tileid="162" duration="160" />
   <frame tileid="163" duration="160" />
   <frame tileid="164" duration="160" />
   <frame tileid="163" duration="160" />
   <frame tileid="162" duration="160" />
   <frame tileid="161" duration="160" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="girders" type="mixed" tile="0">
   <wangcolor name="girders" color="#fcc444" tile="0" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="9" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="11" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="13" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="15" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="17" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="18" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="19" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="20" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="21" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="22" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="23" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="24" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="25" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="26" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="27" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="28" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="29" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="30" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="31" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="33" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="34" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="35" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="37" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="38" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="40" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="41" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="42" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="43" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="44" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="45" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="brick walls" type="mixed" tile="47">
   <wangcolor name="brick walls" color="#fcc444" tile="47" probability="1" />
   <wangtile tileid="47" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="48" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="49" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="50" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="51" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="52" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="53" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="54" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="55" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="56" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="57" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="58" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="59" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="60" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="61" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="62" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="63" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="64" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="65" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="66" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="67" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="68" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="69" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="70" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="71" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="72" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="73" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="74" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="75" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="76" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="77" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="78" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="79" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="80" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="81" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="82" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="83" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="84" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="85" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="86" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="87" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="88" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="89" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="90" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="91" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="92" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="93" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
