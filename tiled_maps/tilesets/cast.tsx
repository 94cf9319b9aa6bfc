<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cast" tilewidth="24" tileheight="24" tilecount="400" columns="16">
 <image source="cast.png" width="384" height="600" />
 <tile id="0" type="player">
  <properties>
   <property name="hero" value="painter" />
   <property name="look" value="painter" />
  </properties>
  <animation>
   <frame tileid="0" duration="1600" />
   <frame tileid="127" duration="120" />
  </animation>
 </tile>
 <tile id="1" type="pincer">
  <properties>
   <property name="look" value="pincer" />
  </properties>
  <animation>
   <frame tileid="1" duration="90" />
   <frame tileid="128" duration="90" />
   <frame tileid="129" duration="90" />
   <frame tileid="130" duration="90" />
  </animation>
 </tile>
 <tile id="2" type="pincer">
  <properties>
   <property name="flank" value="lower_right" />
   <property name="look" value="pincer_b" />
  </properties>
  <animation>
   <frame tileid="2" duration="90" />
   <frame tileid="131" duration="90" />
   <frame tileid="132" duration="90" />
   <frame tileid="133" duration="90" />
  </animation>
 </tile>
 <tile id="3" type="intruder">
  <properties>
   <property name="look" value="intruder" />
  </properties>
  <animation>
   <frame tileid="3" duration="110" />
   <frame tileid="134" duration="110" />
   <frame tileid="135" duration="110" />
   <frame tileid="136" duration="110" />
  </animation>
 </tile>
 <tile id="4" type="flier">
  <properties>
   <property name="look" value="flier" />
  </properties>
  <animation>
   <frame tileid="4" duration="110" />
   <frame tileid="137" duration="110" />
   <frame tileid="138" duration="110" />
   <frame tileid="137" duration="110" />
  </animation>
 </tile>
 <tile id="5" type="sprinter">
  <properties>
   <property name="look" value="sprinter" />
  </properties>
  <animation>
   <frame tileid="5" duration="80" />
   <frame tileid="139" duration="80" />
   <frame tileid="140" duration="80" />
  </animation>
 </tile>
 <tile id="6" type="shade">
  <properties>
   <property name="look" value="shade" />
  </properties>
  <animation>
   <frame tileid="6" duration="180" />
   <frame tileid="141" duration="180" />
  </animation>
 </tile>
 <tile id="7" type="player">
  <properties>
   <property name="hero" value="muncher" />
   <property name="look" value="muncher" />
  </properties>
  <animation>
   <frame tileid="7" duration="400" />
   <frame tileid="142" duration="400" />
  </animation>
 </tile>
 <tile id="8" type="stalker">
  <properties>
   <property name="look" value="stalker" />
  </properties>
  <animation>
   <frame tileid="8" duration="100" />
   <frame tileid="143" duration="100" />
   <frame tileid="144" duration="100" />
   <frame tileid="145" duration="100" />
  </animation>
 </tile>
 <tile id="9" type="ambusher">
  <properties>
   <property name="look" value="ambusher" />
  </properties>
  <animation>
   <frame tileid="9" duration="80" />
   <frame tileid="146" duration="80" />
   <frame tileid="147" duration="80" />
   <frame tileid="148" duration="80" />
  </animation>
 </tile>
 <tile id="10" type="flanker">
  <properties>
   <property name="look" value="flanker" />
  </properties>
  <animation>
   <frame tileid="10" duration="150" />
   <frame tileid="149" duration="150" />
   <frame tileid="150" duration="150" />
   <frame tileid="151" duration="150" />
  </animation>
 </tile>
 <tile id="11" type="drifter">
  <properties>
   <property name="look" value="drifter" />
  </properties>
  <animation>
   <frame tileid="11" duration="170" />
   <frame tileid="152" duration="170" />
   <frame tileid="153" duration="170" />
   <frame tileid="154" duration="170" />
  </animation>
 </tile>
 <tile id="12" type="turner">
  <properties>
   <property name="look" value="turner" />
  </properties>
  <animation>
   <frame tileid="12" duration="80" />
   <frame tileid="155" duration="80" />
   <frame tileid="156" duration="80" />
  </animation>
 </tile>
 <tile id="13" type="dawdler">
  <properties>
   <property name="look" value="dawdler" />
  </properties>
  <animation>
   <frame tileid="13" duration="200" />
   <frame tileid="157" duration="200" />
  </animation>
 </tile>
 <tile id="14" type="seeker">
  <properties>
   <property name="look" value="seeker" />
  </properties>
  <animation>
   <frame tileid="14" duration="90" />
   <frame tileid="158" duration="90" />
   <frame tileid="159" duration="90" />
   <frame tileid="160" duration="90" />
  </animation>
 </tile>
 <tile id="15" type="sentry">
  <properties>
   <property name="look" value="sentry" />
  </properties>
  <animation>
   <frame tileid="15" duration="160" />
   <frame tileid="161" duration="160" />
   <frame tileid="15" duration="160" />
   <frame tileid="162" duration="160" />
  </animation>
 </tile>
 <tile id="16" type="creeper">
  <properties>
   <property name="look" value="creeper" />
  </properties>
  <animation>
   <frame tileid="16" duration="110" />
   <frame tileid="163" duration="110" />
   <frame tileid="164" duration="110" />
   <frame tileid="165" duration="110" />
  </animation>
 </tile>
 <tile id="17" type="splitter">
  <properties>
   <property name="look" value="splitter" />
  </properties>
  <animation>
   <frame tileid="17" duration="130" />
   <frame tileid="166" duration="130" />
   <frame tileid="17" duration="130" />
   <frame tileid="167" duration="130" />
  </animation>
 </tile>
 <tile id="18" type="hound">
  <properties>
   <property name="look" value="hound" />
  </properties>
  <animation>
   <frame tileid="18" duration="90" />
   <frame tileid="168" duration="90" />
   <frame tileid="169" duration="90" />
  </animation>
 </tile>
 <tile id="19" type="player">
  <properties>
   <property name="hero" value="thief" />
   <property name="look" value="thief" />
  </properties>
  <animation>
   <frame tileid="19" duration="450" />
   <frame tileid="170" duration="450" />
  </animation>
 </tile>
 <tile id="20" type="cat">
  <properties>
   <property name="look" value="cat" />
  </properties>
  <animation>
   <frame tileid="20" duration="100" />
   <frame tileid="171" duration="100" />
   <frame tileid="172" duration="100" />
   <frame tileid="173" duration="100" />
  </animation>
 </tile>
 <tile id="21" type="boss">
  <properties>
   <property name="look" value="boss" />
  </properties>
  <animation>
   <frame tileid="21" duration="130" />
   <frame tileid="174" duration="130" />
   <frame tileid="175" duration="130" />
   <frame tileid="176" duration="130" />
  </animation>
 </tile>
 <tile id="22" type="chaser">
  <properties>
   <property name="look" value="chaser" />
  </properties>
  <animation>
   <frame tileid="22" duration="70" />
   <frame tileid="177" duration="70" />
   <frame tileid="178" duration="70" />
   <frame tileid="179" duration="70" />
  </animation>
 </tile>
 <tile id="23" type="latecomer">
  <properties>
   <property name="look" value="latecomer" />
  </properties>
  <animation>
   <frame tileid="23" duration="80" />
   <frame tileid="180" duration="80" />
   <frame tileid="181" duration="80" />
   <frame tileid="182" duration="80" />
  </animation>
 </tile>
 <tile id="24" type="player">
  <properties>
   <property name="hero" value="runner" />
   <property name="look" value="runner" />
  </properties>
  <animation>
   <frame tileid="24" duration="400" />
   <frame tileid="183" duration="400" />
  </animation>
 </tile>
 <tile id="25" type="plodder">
  <properties>
   <property name="look" value="plodder" />
  </properties>
  <animation>
   <frame tileid="25" duration="150" />
   <frame tileid="184" duration="150" />
   <frame tileid="185" duration="150" />
   <frame tileid="186" duration="150" />
  </animation>
 </tile>
 <tile id="26" type="spiker">
  <properties>
   <property name="look" value="spiker" />
  </properties>
  <animation>
   <frame tileid="26" duration="150" />
   <frame tileid="187" duration="150" />
   <frame tileid="188" duration="150" />
   <frame tileid="189" duration="150" />
  </animation>
 </tile>
 <tile id="27" type="turtle">
  <properties>
   <property name="look" value="turtle" />
  </properties>
  <animation>
   <frame tileid="27" duration="160" />
   <frame tileid="190" duration="160" />
   <frame tileid="191" duration="160" />
   <frame tileid="190" duration="160" />
  </animation>
 </tile>
 <tile id="28" type="ledger">
  <properties>
   <property name="look" value="ledger" />
  </properties>
  <animation>
   <frame tileid="28" duration="160" />
   <frame tileid="192" duration="160" />
   <frame tileid="193" duration="160" />
   <frame tileid="192" duration="160" />
  </animation>
 </tile>
 <tile id="29" type="hopper">
  <properties>
   <property name="look" value="hopper" />
  </properties>
  <animation>
   <frame tileid="29" duration="110" />
   <frame tileid="194" duration="110" />
   <frame tileid="195" duration="110" />
   <frame tileid="194" duration="110" />
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="look" value="painter_walk" />
  </properties>
  <animation>
   <frame tileid="30" duration="80" />
   <frame tileid="196" duration="80" />
   <frame tileid="197" duration="80" />
   <frame tileid="198" duration="80" />
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="look" value="painter_up" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="painter_walk_up" />
  </properties>
  <animation>
   <frame tileid="32" duration="80" />
   <frame tileid="199" duration="80" />
   <frame tileid="32" duration="80" />
   <frame tileid="200" duration="80" />
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="look" value="painter_push_up" />
  </properties>
  <animation>
   <frame tileid="33" duration="40" />
   <frame tileid="201" duration="40" />
   <frame tileid="33" duration="40" />
   <frame tileid="202" duration="40" />
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="look" value="painter_down" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="look" value="painter_walk_down" />
  </properties>
  <animation>
   <frame tileid="35" duration="80" />
   <frame tileid="203" duration="80" />
   <frame tileid="35" duration="80" />
   <frame tileid="204" duration="80" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="painter_push_down" />
  </properties>
  <animation>
   <frame tileid="36" duration="40" />
   <frame tileid="205" duration="40" />
   <frame tileid="36" duration="40" />
   <frame tileid="206" duration="40" />
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="look" value="painter_push" />
  </properties>
  <animation>
   <frame tileid="37" duration="40" />
   <frame tileid="207" duration="40" />
   <frame tileid="208" duration="40" />
   <frame tileid="209" duration="40" />
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="look" value="painter_die" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="38" duration="150" />
   <frame tileid="210" duration="150" />
   <frame tileid="211" duration="120" />
   <frame tileid="212" duration="120" />
   <frame tileid="213" duration="160" />
   <frame tileid="214" duration="200" />
   <frame tileid="215" duration="300" />
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="look" value="painter_win" />
  </properties>
  <animation>
   <frame tileid="39" duration="120" />
   <frame tileid="216" duration="120" />
   <frame tileid="217" duration="120" />
   <frame tileid="218" duration="120" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="look" value="pincer_left" />
  </properties>
  <animation>
   <frame tileid="40" duration="90" />
   <frame tileid="219" duration="90" />
   <frame tileid="220" duration="90" />
   <frame tileid="221" duration="90" />
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="look" value="pincer_up" />
  </properties>
  <animation>
   <frame tileid="41" duration="90" />
   <frame tileid="222" duration="90" />
   <frame tileid="223" duration="90" />
   <frame tileid="224" duration="90" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="look" value="pincer_down" />
  </properties>
  <animation>
   <frame tileid="42" duration="90" />
   <frame tileid="225" duration="90" />
   <frame tileid="226" duration="90" />
   <frame tileid="227" duration="90" />
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="look" value="pincer_b_left" />
  </properties>
  <animation>
   <frame tileid="43" duration="90" />
   <frame tileid="228" duration="90" />
   <frame tileid="229" duration="90" />
   <frame tileid="230" duration="90" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="look" value="pincer_b_up" />
  </properties>
  <animation>
   <frame tileid="44" duration="90" />
   <frame tileid="231" duration="90" />
   <frame tileid="232" duration="90" />
   <frame tileid="233" duration="90" />
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="look" value="pincer_b_down" />
  </properties>
  <animation>
   <frame tileid="45" duration="90" />
   <frame tileid="234" duration="90" />
   <frame tileid="235" duration="90" />
   <frame tileid="236" duration="90" />
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="look" value="pincer_nest" />
  </properties>
  <animation>
   <frame tileid="46" duration="260" />
   <frame tileid="237" duration="260" />
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="look" value="pincer_flee" />
  </properties>
  <animation>
   <frame tileid="47" duration="50" />
   <frame tileid="238" duration="50" />
   <frame tileid="239" duration="50" />
   <frame tileid="240" duration="50" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="look" value="pincer_flat" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="look" value="muncher_down" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="look" value="muncher_up" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="look" value="muncher_walk" />
  </properties>
  <animation>
   <frame tileid="51" duration="70" />
   <frame tileid="241" duration="70" />
   <frame tileid="242" duration="70" />
   <frame tileid="243" duration="70" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="look" value="muncher_walk_down" />
  </properties>
  <animation>
   <frame tileid="52" duration="70" />
   <frame tileid="244" duration="70" />
   <frame tileid="245" duration="70" />
   <frame tileid="246" duration="70" />
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="look" value="muncher_walk_up" />
  </properties>
  <animation>
   <frame tileid="53" duration="70" />
   <frame tileid="247" duration="70" />
   <frame tileid="53" duration="70" />
   <frame tileid="248" duration="70" />
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="look" value="muncher_die" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="54" duration="180" />
   <frame tileid="249" duration="120" />
   <frame tileid="250" duration="100" />
   <frame tileid="251" duration="80" />
   <frame tileid="252" duration="200" />
   <frame tileid="253" duration="160" />
   <frame tileid="254" duration="100" />
   <frame tileid="255" duration="120" />
   <frame tileid="256" duration="140" />
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="look" value="muncher_win" />
  </properties>
  <animation>
   <frame tileid="55" duration="120" />
   <frame tileid="257" duration="120" />
   <frame tileid="258" duration="120" />
   <frame tileid="259" duration="120" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="look" value="stalker_left" />
  </properties>
  <animation>
   <frame tileid="56" duration="100" />
   <frame tileid="260" duration="100" />
   <frame tileid="261" duration="100" />
   <frame tileid="262" duration="100" />
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="look" value="stalker_up" />
  </properties>
  <animation>
   <frame tileid="57" duration="100" />
   <frame tileid="263" duration="100" />
   <frame tileid="264" duration="100" />
   <frame tileid="265" duration="100" />
  </animation>
 </tile>
 <tile id="58">
  <properties>
   <property name="look" value="stalker_down" />
  </properties>
  <animation>
   <frame tileid="58" duration="100" />
   <frame tileid="266" duration="100" />
   <frame tileid="267" duration="100" />
   <frame tileid="268" duration="100" />
  </animation>
 </tile>
 <tile id="59">
  <properties>
   <property name="look" value="ambusher_left" />
  </properties>
  <animation>
   <frame tileid="59" duration="80" />
   <frame tileid="269" duration="80" />
   <frame tileid="270" duration="80" />
   <frame tileid="271" duration="80" />
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="look" value="ambusher_up" />
  </properties>
  <animation>
   <frame tileid="60" duration="80" />
   <frame tileid="272" duration="80" />
   <frame tileid="273" duration="80" />
   <frame tileid="274" duration="80" />
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="look" value="ambusher_down" />
  </properties>
  <animation>
   <frame tileid="61" duration="80" />
   <frame tileid="275" duration="80" />
   <frame tileid="276" duration="80" />
   <frame tileid="277" duration="80" />
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="look" value="flanker_left" />
  </properties>
  <animation>
   <frame tileid="62" duration="150" />
   <frame tileid="278" duration="150" />
   <frame tileid="279" duration="150" />
   <frame tileid="280" duration="150" />
  </animation>
 </tile>
 <tile id="63">
  <properties>
   <property name="look" value="flanker_up" />
  </properties>
  <animation>
   <frame tileid="63" duration="150" />
   <frame tileid="281" duration="150" />
   <frame tileid="282" duration="150" />
   <frame tileid="283" duration="150" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="look" value="flanker_down" />
  </properties>
  <animation>
   <frame tileid="64" duration="150" />
   <frame tileid="284" duration="150" />
   <frame tileid="285" duration="150" />
   <frame tileid="286" duration="150" />
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="look" value="drifter_left" />
  </properties>
  <animation>
   <frame tileid="65" duration="170" />
   <frame tileid="287" duration="170" />
   <frame tileid="288" duration="170" />
   <frame tileid="289" duration="170" />
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="look" value="drifter_up" />
  </properties>
  <animation>
   <frame tileid="66" duration="170" />
   <frame tileid="290" duration="170" />
   <frame tileid="291" duration="170" />
   <frame tileid="292" duration="170" />
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="look" value="drifter_down" />
  </properties>
  <animation>
   <frame tileid="67" duration="170" />
   <frame tileid="293" duration="170" />
   <frame tileid="294" duration="170" />
   <frame tileid="295" duration="170" />
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="look" value="ghost" />
  </properties>
  <animation>
   <frame tileid="68" duration="180" />
   <frame tileid="296" duration="180" />
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="look" value="ghost_left" />
  </properties>
  <animation>
   <frame tileid="69" duration="180" />
   <frame tileid="297" duration="180" />
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="look" value="ghost_up" />
  </properties>
  <animation>
   <frame tileid="70" duration="180" />
   <frame tileid="298" duration="180" />
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="look" value="ghost_down" />
  </properties>
  <animation>
   <frame tileid="71" duration="180" />
   <frame tileid="299" duration="180" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="look" value="ghost_scared" />
  </properties>
  <animation>
   <frame tileid="72" duration="110" />
   <frame tileid="300" duration="110" />
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="look" value="ghost_flash" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="look" value="eyes" />
  </properties>
  <animation>
   <frame tileid="74" duration="90" />
   <frame tileid="301" duration="90" />
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="look" value="eyes_left" />
  </properties>
  <animation>
   <frame tileid="75" duration="90" />
   <frame tileid="302" duration="90" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="look" value="eyes_up" />
  </properties>
  <animation>
   <frame tileid="76" duration="90" />
   <frame tileid="303" duration="90" />
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="look" value="eyes_down" />
  </properties>
  <animation>
   <frame tileid="77" duration="90" />
   <frame tileid="304" duration="90" />
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="look" value="turner_left" />
  </properties>
  <animation>
   <frame tileid="78" duration="80" />
   <frame tileid="305" duration="80" />
   <frame tileid="306" duration="80" />
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="look" value="turner_up" />
  </properties>
  <animation>
   <frame tileid="79" duration="80" />
   <frame tileid="307" duration="80" />
   <frame tileid="308" duration="80" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="look" value="turner_down" />
  </properties>
  <animation>
   <frame tileid="80" duration="80" />
   <frame tileid="309" duration="80" />
   <frame tileid="310" duration="80" />
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="look" value="seeker_left" />
  </properties>
  <animation>
   <frame tileid="81" duration="90" />
   <frame tileid="311" duration="90" />
   <frame tileid="312" duration="90" />
   <frame tileid="313" duration="90" />
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="look" value="seeker_up" />
  </properties>
  <animation>
   <frame tileid="82" duration="90" />
   <frame tileid="314" duration="90" />
   <frame tileid="315" duration="90" />
   <frame tileid="316" duration="90" />
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="look" value="seeker_down" />
  </properties>
  <animation>
   <frame tileid="83" duration="90" />
   <frame tileid="317" duration="90" />
   <frame tileid="318" duration="90" />
   <frame tileid="319" duration="90" />
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="look" value="sentry_alarm" />
  </properties>
  <animation>
   <frame tileid="84" duration="90" />
   <frame tileid="320" duration="90" />
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="look" value="creeper_still" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="look" value="splinter" />
  </properties>
  <animation>
   <frame tileid="86" duration="90" />
   <frame tileid="321" duration="90" />
   <frame tileid="86" duration="90" />
   <frame tileid="322" duration="90" />
  </animation>
 </tile>
 <tile id="87">
  <properties>
   <property name="look" value="hound_asleep" />
  </properties>
  <animation>
   <frame tileid="87" duration="600" />
   <frame tileid="323" duration="600" />
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="look" value="stunned" />
  </properties>
  <animation>
   <frame tileid="88" duration="140" />
   <frame tileid="324" duration="140" />
   <frame tileid="325" duration="140" />
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="look" value="placeholder" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="look" value="thief_walk" />
  </properties>
  <animation>
   <frame tileid="90" duration="90" />
   <frame tileid="326" duration="90" />
   <frame tileid="327" duration="90" />
   <frame tileid="328" duration="90" />
  </animation>
 </tile>
 <tile id="91">
  <properties>
   <property name="look" value="thief_bounce" />
  </properties>
  <animation>
   <frame tileid="91" duration="130" />
   <frame tileid="329" duration="130" />
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="look" value="thief_die" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="92" duration="135" />
   <frame tileid="330" duration="135" />
   <frame tileid="331" duration="135" />
   <frame tileid="332" duration="135" />
   <frame tileid="333" duration="135" />
   <frame tileid="334" duration="135" />
   <frame tileid="332" duration="135" />
   <frame tileid="333" duration="135" />
   <frame tileid="334" duration="135" />
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="look" value="thief_win" />
  </properties>
  <animation>
   <frame tileid="93" duration="120" />
   <frame tileid="335" duration="120" />
   <frame tileid="336" duration="120" />
   <frame tileid="337" duration="120" />
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="look" value="cat_bounce" />
  </properties>
  <animation>
   <frame tileid="94" duration="130" />
   <frame tileid="338" duration="130" />
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="look" value="cat_stunned" />
  </properties>
  <animation>
   <frame tileid="95" duration="140" />
   <frame tileid="339" duration="140" />
   <frame tileid="340" duration="140" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="look" value="boss_bounce" />
  </properties>
  <animation>
   <frame tileid="96" duration="130" />
   <frame tileid="341" duration="130" />
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="look" value="boss_stunned" />
  </properties>
  <animation>
   <frame tileid="97" duration="140" />
   <frame tileid="342" duration="140" />
   <frame tileid="343" duration="140" />
  </animation>
 </tile>
 <tile id="98">
  <properties>
   <property name="look" value="boss_hiding" />
  </properties>
  <animation>
   <frame tileid="98" duration="400" />
   <frame tileid="344" duration="400" />
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="look" value="runner_walk" />
  </properties>
  <animation>
   <frame tileid="99" duration="80" />
   <frame tileid="345" duration="80" />
   <frame tileid="346" duration="80" />
   <frame tileid="347" duration="80" />
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="look" value="runner_jump" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="look" value="runner_skid" />
  </properties>
  <animation>
   <frame tileid="101" duration="70" />
   <frame tileid="348" duration="70" />
  </animation>
 </tile>
 <tile id="102">
  <properties>
   <property name="look" value="runner_big" />
  </properties>
  <animation>
   <frame tileid="102" duration="400" />
   <frame tileid="349" duration="400" />
  </animation>
 </tile>
 <tile id="103">
  <properties>
   <property name="look" value="runner_big_walk" />
  </properties>
  <animation>
   <frame tileid="103" duration="80" />
   <frame tileid="350" duration="80" />
   <frame tileid="351" duration="80" />
   <frame tileid="352" duration="80" />
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="look" value="runner_big_jump" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="look" value="runner_big_skid" />
  </properties>
  <animation>
   <frame tileid="105" duration="70" />
   <frame tileid="353" duration="70" />
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="look" value="runner_fire" />
  </properties>
  <animation>
   <frame tileid="106" duration="400" />
   <frame tileid="354" duration="400" />
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="look" value="runner_fire_walk" />
  </properties>
  <animation>
   <frame tileid="107" duration="80" />
   <frame tileid="355" duration="80" />
   <frame tileid="356" duration="80" />
   <frame tileid="357" duration="80" />
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="look" value="runner_fire_jump" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="look" value="runner_fire_skid" />
  </properties>
  <animation>
   <frame tileid="109" duration="70" />
   <frame tileid="358" duration="70" />
  </animation>
 </tile>
 <tile id="110">
  <properties>
   <property name="look" value="runner_die" />
   <property name="once" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="110" duration="110" />
   <frame tileid="359" duration="110" />
   <frame tileid="360" duration="110" />
   <frame tileid="361" duration="110" />
   <frame tileid="362" duration="110" />
   <frame tileid="363" duration="110" />
   <frame tileid="364" duration="110" />
   <frame tileid="365" duration="110" />
   <frame tileid="363" duration="110" />
   <frame tileid="364" duration="110" />
   <frame tileid="365" duration="110" />
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="look" value="runner_win" />
  </properties>
  <animation>
   <frame tileid="111" duration="120" />
   <frame tileid="366" duration="120" />
   <frame tileid="367" duration="120" />
   <frame tileid="368" duration="120" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="look" value="runner_big_win" />
  </properties>
  <animation>
   <frame tileid="112" duration="120" />
   <frame tileid="369" duration="120" />
   <frame tileid="370" duration="120" />
   <frame tileid="371" duration="120" />
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="look" value="runner_fire_win" />
  </properties>
  <animation>
   <frame tileid="113" duration="120" />
   <frame tileid="372" duration="120" />
   <frame tileid="373" duration="120" />
   <frame tileid="374" duration="120" />
  </animation>
 </tile>
 <tile id="114">
  <properties>
   <property name="look" value="plodder_out" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="look" value="spiker_out" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="look" value="plodder_flat" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="look" value="turtle_shell" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="look" value="turtle_wiggle" />
  </properties>
  <animation>
   <frame tileid="118" duration="70" />
   <frame tileid="375" duration="70" />
   <frame tileid="376" duration="70" />
  </animation>
 </tile>
 <tile id="119">
  <properties>
   <property name="look" value="turtle_spin" />
  </properties>
  <animation>
   <frame tileid="119" duration="50" />
   <frame tileid="377" duration="50" />
   <frame tileid="378" duration="50" />
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="look" value="turtle_out" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="look" value="pincer_b_nest" />
  </properties>
  <animation>
   <frame tileid="121" duration="260" />
   <frame tileid="379" duration="260" />
  </animation>
 </tile>
 <tile id="122">
  <properties>
   <property name="look" value="pincer_b_flee" />
  </properties>
  <animation>
   <frame tileid="122" duration="50" />
   <frame tileid="380" duration="50" />
   <frame tileid="381" duration="50" />
   <frame tileid="382" duration="50" />
  </animation>
 </tile>
 <tile id="123">
  <properties>
   <property name="look" value="pincer_b_flat" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="look" value="latecomer_bounce" />
  </properties>
  <animation>
   <frame tileid="124" duration="130" />
   <frame tileid="383" duration="130" />
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="look" value="latecomer_stunned" />
  </properties>
  <animation>
   <frame tileid="125" duration="140" />
   <frame tileid="384" duration="140" />
   <frame tileid="385" duration="140" />
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="look" value="chaser_bounce" />
  </properties>
  <animation>
   <frame tileid="126" duration="70" />
   <frame tileid="386" duration="70" />
  </animation>
 </tile>
</tileset>
