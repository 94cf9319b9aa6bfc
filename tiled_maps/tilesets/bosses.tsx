<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="bosses" tilewidth="32" tileheight="32" tilecount="144" columns="16">
 <image source="bosses.png" width="512" height="288" />
 <tile id="0">
  <properties>
   <property name="look" value="blotter" />
  </properties>
  <animation>
   <frame tileid="0" duration="160" />
   <frame tileid="48" duration="160" />
   <frame tileid="49" duration="160" />
   <frame tileid="50" duration="160" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="blotter_windup" />
  </properties>
  <animation>
   <frame tileid="1" duration="90" />
   <frame tileid="51" duration="90" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="blotter_attack" />
  </properties>
  <animation>
   <frame tileid="2" duration="100" />
   <frame tileid="52" duration="100" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="blotter_stunned" />
  </properties>
  <animation>
   <frame tileid="3" duration="140" />
   <frame tileid="53" duration="140" />
   <frame tileid="54" duration="140" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="blotter_hurt" />
  </properties>
  <animation>
   <frame tileid="4" duration="80" />
   <frame tileid="55" duration="80" />
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="blotter_2" />
  </properties>
  <animation>
   <frame tileid="5" duration="125" />
   <frame tileid="56" duration="125" />
   <frame tileid="57" duration="125" />
   <frame tileid="58" duration="125" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="blotter_2_windup" />
  </properties>
  <animation>
   <frame tileid="6" duration="90" />
   <frame tileid="59" duration="90" />
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="blotter_2_attack" />
  </properties>
  <animation>
   <frame tileid="7" duration="100" />
   <frame tileid="60" duration="100" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="blotter_2_stunned" />
  </properties>
  <animation>
   <frame tileid="8" duration="140" />
   <frame tileid="61" duration="140" />
   <frame tileid="62" duration="140" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="blotter_2_hurt" />
  </properties>
  <animation>
   <frame tileid="9" duration="80" />
   <frame tileid="63" duration="80" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="blotter_3" />
  </properties>
  <animation>
   <frame tileid="10" duration="90" />
   <frame tileid="64" duration="90" />
   <frame tileid="65" duration="90" />
   <frame tileid="66" duration="90" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="blotter_3_windup" />
  </properties>
  <animation>
   <frame tileid="11" duration="90" />
   <frame tileid="67" duration="90" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="blotter_3_attack" />
  </properties>
  <animation>
   <frame tileid="12" duration="100" />
   <frame tileid="68" duration="100" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="look" value="blotter_3_stunned" />
  </properties>
  <animation>
   <frame tileid="13" duration="140" />
   <frame tileid="69" duration="140" />
   <frame tileid="70" duration="140" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="look" value="blotter_3_hurt" />
  </properties>
  <animation>
   <frame tileid="14" duration="80" />
   <frame tileid="71" duration="80" />
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="look" value="blotter_die" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="15" duration="140" />
   <frame tileid="72" duration="140" />
   <frame tileid="73" duration="140" />
   <frame tileid="74" duration="140" />
   <frame tileid="75" duration="140" />
   <frame tileid="76" duration="140" />
   <frame tileid="77" duration="140" />
   <frame tileid="78" duration="140" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="weaver" />
  </properties>
  <animation>
   <frame tileid="16" duration="160" />
   <frame tileid="79" duration="160" />
   <frame tileid="80" duration="160" />
   <frame tileid="81" duration="160" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="look" value="weaver_windup" />
  </properties>
  <animation>
   <frame tileid="17" duration="90" />
   <frame tileid="82" duration="90" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="look" value="weaver_attack" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="83" duration="100" />
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="look" value="weaver_stunned" />
  </properties>
  <animation>
   <frame tileid="19" duration="140" />
   <frame tileid="84" duration="140" />
   <frame tileid="85" duration="140" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="weaver_hurt" />
  </properties>
  <animation>
   <frame tileid="20" duration="80" />
   <frame tileid="86" duration="80" />
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="look" value="weaver_2" />
  </properties>
  <animation>
   <frame tileid="21" duration="125" />
   <frame tileid="87" duration="125" />
   <frame tileid="88" duration="125" />
   <frame tileid="89" duration="125" />
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="look" value="weaver_2_windup" />
  </properties>
  <animation>
   <frame tileid="22" duration="90" />
   <frame tileid="90" duration="90" />
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="look" value="weaver_2_attack" />
  </properties>
  <animation>
   <frame tileid="23" duration="100" />
   <frame tileid="91" duration="100" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="weaver_2_stunned" />
  </properties>
  <animation>
   <frame tileid="24" duration="140" />
   <frame tileid="92" duration="140" />
   <frame tileid="93" duration="140" />
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="look" value="weaver_2_hurt" />
  </properties>
  <animation>
   <frame tileid="25" duration="80" />
   <frame tileid="94" duration="80" />
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="look" value="weaver_3" />
  </properties>
  <animation>
   <frame tileid="26" duration="90" />
   <frame tileid="95" duration="90" />
   <frame tileid="96" duration="90" />
   <frame tileid="97" duration="90" />
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="look" value="weaver_3_windup" />
  </properties>
  <animation>
   <frame tileid="27" duration="90" />
   <frame tileid="98" duration="90" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="look" value="weaver_3_attack" />
  </properties>
  <animation>
   <frame tileid="28" duration="100" />
   <frame tileid="99" duration="100" />
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="look" value="weaver_3_stunned" />
  </properties>
  <animation>
   <frame tileid="29" duration="140" />
   <frame tileid="100" duration="140" />
   <frame tileid="101" duration="140" />
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="look" value="weaver_3_hurt" />
  </properties>
  <animation>
   <frame tileid="30" duration="80" />
   <frame tileid="102" duration="80" />
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="look" value="weaver_die" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="31" duration="140" />
   <frame tileid="103" duration="140" />
   <frame tileid="104" duration="140" />
   <frame tileid="105" duration="140" />
   <frame tileid="106" duration="140" />
   <frame tileid="107" duration="140" />
   <frame tileid="108" duration="140" />
   <frame tileid="109" duration="140" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="mastiff" />
  </properties>
  <animation>
   <frame tileid="32" duration="160" />
   <frame tileid="110" duration="160" />
   <frame tileid="32" duration="160" />
   <frame tileid="111" duration="160" />
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="look" value="mastiff_windup" />
  </properties>
  <animation>
   <frame tileid="33" duration="90" />
   <frame tileid="112" duration="90" />
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="look" value="mastiff_attack" />
  </properties>
  <animation>
   <frame tileid="34" duration="100" />
   <frame tileid="113" duration="100" />
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="look" value="mastiff_stunned" />
  </properties>
  <animation>
   <frame tileid="35" duration="140" />
   <frame tileid="114" duration="140" />
   <frame tileid="115" duration="140" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="mastiff_hurt" />
  </properties>
  <animation>
   <frame tileid="36" duration="80" />
   <frame tileid="116" duration="80" />
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="look" value="mastiff_2" />
  </properties>
  <animation>
   <frame tileid="37" duration="125" />
   <frame tileid="117" duration="125" />
   <frame tileid="37" duration="125" />
   <frame tileid="118" duration="125" />
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="look" value="mastiff_2_windup" />
  </properties>
  <animation>
   <frame tileid="38" duration="90" />
   <frame tileid="119" duration="90" />
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="look" value="mastiff_2_attack" />
  </properties>
  <animation>
   <frame tileid="39" duration="100" />
   <frame tileid="120" duration="100" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="look" value="mastiff_2_stunned" />
  </properties>
  <animation>
   <frame tileid="40" duration="140" />
   <frame tileid="121" duration="140" />
   <frame tileid="122" duration="140" />
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="look" value="mastiff_2_hurt" />
  </properties>
  <animation>
   <frame tileid="41" duration="80" />
   <frame tileid="123" duration="80" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="look" value="mastiff_3" />
  </properties>
  <animation>
   <frame tileid="42" duration="90" />
   <frame tileid="124" duration="90" />
   <frame tileid="42" duration="90" />
   <frame tileid="125" duration="90" />
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="look" value="mastiff_3_windup" />
  </properties>
  <animation>
   <frame tileid="43" duration="90" />
   <frame tileid="126" duration="90" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="look" value="mastiff_3_attack" />
  </properties>
  <animation>
   <frame tileid="44" duration="100" />
   <frame tileid="127" duration="100" />
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="look" value="mastiff_3_stunned" />
  </properties>
  <animation>
   <frame tileid="45" duration="140" />
   <frame tileid="128" duration="140" />
   <frame tileid="129" duration="140" />
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="look" value="mastiff_3_hurt" />
  </properties>
  <animation>
   <frame tileid="46" duration="80" />
   <frame tileid="130" duration="80" />
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="look" value="mastiff_die" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="47" duration="140" />
   <frame tileid="131" duration="140" />
   <frame tileid="132" duration="140" />
   <frame tileid="133" duration="140" />
   <frame tileid="134" duration="140" />
   <frame tileid="135" duration="140" />
   <frame tileid="136" duration="140" />
   <frame tileid="137" duration="140" />
  </animation>
 </tile>
</tileset>
