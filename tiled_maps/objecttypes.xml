<?xml version='1.0' encoding='utf-8'?>
<objecttypes>
 <objecttype name="box" color="#3cb4e6">
  <property name="count" type="float" default="1" />
  <property name="item" type="string" default="power" />
 </objecttype>
 <objecttype name="brick" color="#3cb4e6" />
 <objecttype name="bridge" color="#3cb4e6">
  <property name="axis" type="string" default="horizontal" propertytype="wiles.bridge.axis" />
 </objecttype>
 <objecttype name="checkpoint" color="#3cb4e6" />
 <objecttype name="coin" color="#3cb4e6" />
 <objecttype name="door" color="#3cb4e6">
  <property name="open" type="bool" default="false" />
  <property name="powered" type="bool" default="false" />
  <property name="shuts_after" type="string" default="0s" />
  <property name="swing" type="string" default="right" propertytype="wiles.door.swing" />
 </objecttype>
 <objecttype name="dot" color="#3cb4e6" />
 <objecttype name="flag" color="#3cb4e6" />
 <objecttype name="gate" color="#3cb4e6" />
 <objecttype name="hole" color="#3cb4e6">
  <property name="to" type="object" default="0" />
 </objecttype>
 <objecttype name="house" color="#3cb4e6" />
 <objecttype name="ladder" color="#3cb4e6" />
 <objecttype name="loot" color="#3cb4e6">
  <property name="value" type="float" default="100" />
 </objecttype>
 <objecttype name="nest" color="#3cb4e6" />
 <objecttype name="no_up" color="#3cb4e6" />
 <objecttype name="place" color="#3cb4e6" />
 <objecttype name="platform" color="#3cb4e6" />
 <objecttype name="player" color="#3cb4e6">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="hero" type="string" default="" />
  <property name="recovery" type="string" default="168 ticks" />
  <property name="script" type="string" default="" propertytype="wiles.player.script" />
 </objecttype>
 <objecttype name="power_dot" color="#3cb4e6" />
 <objecttype name="roller" color="#3cb4e6">
  <property name="to" type="object" default="0" />
 </objecttype>
 <objecttype name="spikes" color="#3cb4e6" />
 <objecttype name="trampoline" color="#3cb4e6" />
 <objecttype name="tunnel" color="#3cb4e6" />
 <objecttype name="wall" color="#3cb4e6" />
 <objecttype name="ambusher" color="#f0506e">
  <property name="corner" type="object" default="0" />
  <property name="fright_haste" type="float" default="0.62" />
  <property name="haste" type="float" default="0.94" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="release" type="float" default="0" />
  <property name="state" type="string" default="housed" propertytype="wiles.ambusher.state" />
  <property name="tunnel_haste" type="float" default="0.5" />
 </objecttype>
 <objecttype name="boss" color="#f0506e">
  <property name="away_time" type="string" default="4s" />
  <property name="haste" type="float" default="0.9" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="hide_time" type="string" default="2s" />
  <property name="patience" type="float" default="2" />
  <property name="ransom" type="float" default="1000" />
  <property name="spur" type="float" default="0.1" />
  <property name="stagger" type="string" default="16 ticks" />
  <property name="state" type="string" default="starting" propertytype="wiles.boss.state" />
  <property name="stun_time" type="string" default="3s" />
 </objecttype>
 <objecttype name="box_item" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="points" type="float" default="1000" />
  <property name="state" type="string" default="sprouting" propertytype="wiles.box_item.state" />
 </objecttype>
 <objecttype name="cannon" color="#f0506e">
  <property name="aims" type="bool" default="false" />
  <property name="channel" type="string" default="" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="interval" type="string" default="2.5s" />
  <property name="range" type="float" default="16" />
  <property name="shot_speed" type="string" default="5 tiles/s" />
  <property name="state" type="string" default="" propertytype="wiles.cannon.state" />
 </objecttype>
 <objecttype name="cannonball" color="#f0506e">
  <property name="aim" type="string" default="" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="pace" type="string" default="5 tiles/s" />
  <property name="state" type="string" default="flying" propertytype="wiles.cannonball.state" />
 </objecttype>
 <objecttype name="cat" color="#f0506e">
  <property name="away_time" type="string" default="4s" />
  <property name="haste" type="float" default="0.9" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="patience" type="float" default="2" />
  <property name="spur" type="float" default="0.1" />
  <property name="stagger" type="string" default="16 ticks" />
  <property name="state" type="string" default="starting" propertytype="wiles.cat.state" />
  <property name="stun_time" type="string" default="3s" />
 </objecttype>
 <objecttype name="chain_prize" color="#3cb4e6">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="" propertytype="wiles.chain_prize.state" />
  <property name="stays" type="string" default="10s" />
  <property name="value" type="float" default="300" />
 </objecttype>
 <objecttype name="chaser" color="#f0506e">
  <property name="away_time" type="string" default="4s" />
  <property name="haste" type="float" default="0.9" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="lateness" type="string" default="70s" />
  <property name="patience" type="float" default="2" />
  <property name="sprint" type="float" default="1.15" />
  <property name="spur" type="float" default="0.1" />
  <property name="stagger" type="string" default="16 ticks" />
  <property name="state" type="string" default="starting" propertytype="wiles.chaser.state" />
  <property name="stun_time" type="string" default="3s" />
 </objecttype>
 <objecttype name="creeper" color="#f0506e">
  <property name="haste" type="float" default="0.8" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="frozen" propertytype="wiles.creeper.state" />
 </objecttype>
 <objecttype name="crumbling" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="holds" type="string" default="36 ticks" />
  <property name="returns" type="string" default="3s" />
  <property name="state" type="string" default="whole" propertytype="wiles.crumbling.state" />
 </objecttype>
 <objecttype name="dawdler" color="#f0506e">
  <property name="chance" type="float" default="0.5" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="walking" propertytype="wiles.dawdler.state" />
 </objecttype>
 <objecttype name="drifter" color="#f0506e">
  <property name="corner" type="object" default="0" />
  <property name="fright_haste" type="float" default="0.62" />
  <property name="haste" type="float" default="0.94" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="nerve" type="float" default="8" />
  <property name="release" type="string" default="" />
  <property name="state" type="string" default="housed" propertytype="wiles.drifter.state" />
  <property name="tunnel_haste" type="float" default="0.5" />
 </objecttype>
 <objecttype name="fireball" color="#f0506e">
  <property name="flight" type="string" default="15 tiles/s" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="points" type="float" default="200" />
  <property name="skip" type="string" default="9.75 tiles/s" />
  <property name="state" type="string" default="skipping" propertytype="wiles.fireball.state" />
 </objecttype>
 <objecttype name="flanker" color="#f0506e">
  <property name="corner" type="object" default="0" />
  <property name="fright_haste" type="float" default="0.62" />
  <property name="haste" type="float" default="0.94" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="partner" type="object" default="0" />
  <property name="release" type="string" default="" />
  <property name="state" type="string" default="housed" propertytype="wiles.flanker.state" />
  <property name="tunnel_haste" type="float" default="0.5" />
 </objecttype>
 <objecttype name="flier" color="#f0506e">
  <property name="bounty" type="float" default="1000" />
  <property name="comes_at" type="float" default="0.5" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="lurking" propertytype="wiles.flier.state" />
  <property name="stay" type="string" default="20s" />
 </objecttype>
 <objecttype name="fraidy" color="#f0506e">
  <property name="away_time" type="string" default="4s" />
  <property name="haste" type="float" default="0.9" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="patience" type="float" default="2" />
  <property name="spur" type="float" default="0.1" />
  <property name="stagger" type="string" default="16 ticks" />
  <property name="state" type="string" default="starting" propertytype="wiles.fraidy.state" />
  <property name="stun_time" type="string" default="3s" />
 </objecttype>
 <objecttype name="fruit" color="#3cb4e6">
  <property name="appears" type="string" default="0.29, 0.7" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="waiting" propertytype="wiles.fruit.state" />
  <property name="stays" type="string" default="9.5s" />
  <property name="value" type="float" default="100" />
 </objecttype>
 <objecttype name="ghost" color="#f0506e">
  <property name="corner" type="object" default="0" />
  <property name="fright_haste" type="float" default="0.62" />
  <property name="haste" type="float" default="0.94" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="release" type="float" default="0" />
  <property name="state" type="string" default="housed" propertytype="wiles.ghost.state" />
  <property name="tunnel_haste" type="float" default="0.5" />
 </objecttype>
 <objecttype name="hopper" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="hop" type="float" default="3" />
  <property name="nap" type="string" default="5s" />
  <property name="slide" type="string" default="13.125 tiles/s" />
  <property name="state" type="string" default="walking" propertytype="wiles.hopper.state" />
  <property name="stroll" type="string" default="1.875 tiles/s" />
 </objecttype>
 <objecttype name="hound" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="stamina" type="string" default="5s" />
  <property name="state" type="string" default="asleep" propertytype="wiles.hound.state" />
 </objecttype>
 <objecttype name="intruder" color="#f0506e">
  <property name="bounty" type="float" default="1000" />
  <property name="comes_at" type="float" default="0.5" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="lurking" propertytype="wiles.intruder.state" />
  <property name="stay" type="string" default="20s" />
 </objecttype>
 <objecttype name="key" color="#f0506e">
  <property name="colour" type="string" default="plain" propertytype="wiles.key.colour" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="lock" type="string" default="" />
  <property name="state" type="string" default="" propertytype="wiles.key.state" />
 </objecttype>
 <objecttype name="latecomer" color="#f0506e">
  <property name="away_time" type="string" default="4s" />
  <property name="haste" type="float" default="0.9" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="lateness" type="string" default="1s" />
  <property name="patience" type="float" default="2" />
  <property name="spur" type="float" default="0.1" />
  <property name="stagger" type="string" default="16 ticks" />
  <property name="state" type="string" default="starting" propertytype="wiles.latecomer.state" />
  <property name="stun_time" type="string" default="3s" />
 </objecttype>
 <objecttype name="ledger" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="nap" type="string" default="5s" />
  <property name="slide" type="string" default="13.125 tiles/s" />
  <property name="state" type="string" default="walking" propertytype="wiles.ledger.state" />
  <property name="stroll" type="string" default="1.875 tiles/s" />
 </objecttype>
 <objecttype name="life" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="points" type="float" default="1000" />
  <property name="state" type="string" default="sprouting" propertytype="wiles.life.state" />
 </objecttype>
 <objecttype name="lift" color="#f0506e">
  <property name="channel" type="string" default="" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="pace" type="string" default="2 tiles/s" />
  <property name="pause" type="string" default="1s" />
  <property name="route" type="object" default="0" />
  <property name="state" type="string" default="going" propertytype="wiles.lift.state" />
  <property name="travel" type="object" default="0" />
 </objecttype>
 <objecttype name="locked_door" color="#f0506e">
  <property name="channel" type="string" default="" />
  <property name="colour" type="string" default="plain" propertytype="wiles.locked_door.colour" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="lock" type="string" default="" />
  <property name="state" type="string" default="shut" propertytype="wiles.locked_door.state" />
 </objecttype>
 <objecttype name="newcomer" color="#3cb4e6">
  <property name="becomes" type="string" default="dawdler" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="" propertytype="wiles.newcomer.state" />
 </objecttype>
 <objecttype name="pincer" color="#f0506e">
  <property name="delay" type="string" default="64 ticks" />
  <property name="flank" type="string" default="upper_left" propertytype="wiles.pincer.flank" />
  <property name="haste" type="float" default="0.9" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="rest" type="string" default="3s" />
  <property name="state" type="string" default="nesting" propertytype="wiles.pincer.state" />
  <property name="top_haste" type="float" default="1.05" />
 </objecttype>
 <objecttype name="plodder" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="walking" propertytype="wiles.plodder.state" />
  <property name="stroll" type="string" default="1.875 tiles/s" />
 </objecttype>
 <objecttype name="power" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="points" type="float" default="1000" />
  <property name="state" type="string" default="sprouting" propertytype="wiles.power.state" />
 </objecttype>
 <objecttype name="seeker" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="walking" propertytype="wiles.seeker.state" />
 </objecttype>
 <objecttype name="sentry" color="#f0506e">
  <property name="beat" type="object" default="0" />
  <property name="eyesight" type="float" default="8" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="patrolling" propertytype="wiles.sentry.state" />
 </objecttype>
 <objecttype name="shade" color="#f0506e">
  <property name="bounty" type="float" default="1000" />
  <property name="comes_at" type="float" default="0.5" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="lurking" propertytype="wiles.shade.state" />
  <property name="stay" type="string" default="20s" />
 </objecttype>
 <objecttype name="sign" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="range" type="float" default="2" />
  <property name="state" type="string" default="unread" propertytype="wiles.sign.state" />
  <property name="text" type="string" default="Give this sign a property named text." />
 </objecttype>
 <objecttype name="spawner" color="#f0506e">
  <property name="cap" type="float" default="3" />
  <property name="channel" type="string" default="" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="interval" type="string" default="3s" />
  <property name="makes" type="string" default="plodder" />
  <property name="state" type="string" default="" propertytype="wiles.spawner.state" />
  <property name="total" type="float" default="0" />
 </objecttype>
 <objecttype name="spiker" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="walking" propertytype="wiles.spiker.state" />
  <property name="stroll" type="string" default="1.875 tiles/s" />
 </objecttype>
 <objecttype name="splinter" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="life" type="string" default="12s" />
  <property name="state" type="string" default="darting" propertytype="wiles.splinter.state" />
 </objecttype>
 <objecttype name="splitter" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="lumbering" propertytype="wiles.splitter.state" />
  <property name="trigger" type="float" default="7" />
 </objecttype>
 <objecttype name="sprinter" color="#f0506e">
  <property name="bounty" type="float" default="1000" />
  <property name="comes_at" type="float" default="0.5" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="lurking" propertytype="wiles.sprinter.state" />
  <property name="stay" type="string" default="10s" />
 </objecttype>
 <objecttype name="stalker" color="#f0506e">
  <property name="corner" type="object" default="0" />
  <property name="fright_haste" type="float" default="0.62" />
  <property name="haste" type="float" default="0.94" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="release" type="float" default="0" />
  <property name="state" type="string" default="housed" propertytype="wiles.stalker.state" />
  <property name="tunnel_haste" type="float" default="0.5" />
 </objecttype>
 <objecttype name="switch" color="#f0506e">
  <property name="channel" type="string" default="switch" />
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="lasts" type="string" default="0s" />
  <property name="state" type="string" default="released" propertytype="wiles.switch.state" />
 </objecttype>
 <objecttype name="turner" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="state" type="string" default="walking" propertytype="wiles.turner.state" />
 </objecttype>
 <objecttype name="turtle" color="#f0506e">
  <property name="heading" type="string" default="" propertytype="wiles.direction" />
  <property name="nap" type="string" default="5s" />
  <property name="slide" type="string" default="13.125 tiles/s" />
  <property name="state" type="string" default="walking" propertytype="wiles.turtle.state" />
  <property name="stroll" type="string" default="1.875 tiles/s" />
 </objecttype>
</objecttypes>
