<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="village_props" tilewidth="388" tileheight="364" tilecount="44" columns="0">
 <tileoffset x="-64" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="shadow" type="bool" value="true" />
  <property name="solid" type="bool" value="true" />
 </properties>
 <tile id="0">
  <image source="village_props/oak.png" width="342" height="275" />
 </tile>
 <tile id="1">
  <image source="village_props/oak_tall.png" width="388" height="316" />
 </tile>
 <tile id="2">
  <image source="village_props/lime.png" width="359" height="276" />
 </tile>
 <tile id="3">
  <image source="village_props/apple_tree.png" width="309" height="233" />
 </tile>
 <tile id="4">
  <image source="village_props/amber_tree.png" width="351" height="287" />
 </tile>
 <tile id="5">
  <image source="village_props/scarlet_tree.png" width="331" height="264" />
 </tile>
 <tile id="6">
  <image source="village_props/cherry_tree.png" width="322" height="251" />
 </tile>
 <tile id="7">
  <image source="village_props/pine.png" width="330" height="301" />
 </tile>
 <tile id="8">
  <image source="village_props/pine_tall.png" width="381" height="364" />
 </tile>
 <tile id="9">
  <image source="village_props/pine_small.png" width="261" height="215" />
 </tile>
 <tile id="10">
  <image source="village_props/dead_tree.png" width="344" height="248" />
 </tile>
 <tile id="11">
  <image source="village_props/dead_tree_2.png" width="347" height="251" />
 </tile>
 <tile id="12">
  <image source="village_props/bush.png" width="192" height="107" />
 </tile>
 <tile id="13">
  <image source="village_props/bush_lime.png" width="194" height="107" />
 </tile>
 <tile id="14">
  <image source="village_props/bush_roses.png" width="196" height="107" />
 </tile>
 <tile id="15">
  <image source="village_props/bush_amber.png" width="192" height="108" />
 </tile>
 <tile id="16">
  <image source="village_props/rocks.png" width="181" height="93" />
 </tile>
 <tile id="17">
  <image source="village_props/rocks_2.png" width="185" height="95" />
 </tile>
 <tile id="18">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="village_props/stump.png" width="177" height="89" />
 </tile>
 <tile id="19">
  <image source="village_props/log_pile.png" width="211" height="125" />
 </tile>
 <tile id="20">
  <properties>
   <property name="cost" type="int" value="2" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="village_props/wheat.png" width="220" height="115" />
 </tile>
 <tile id="21">
  <properties>
   <property name="cost" type="int" value="2" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="village_props/wheat_2.png" width="223" height="110" />
 </tile>
 <tile id="22">
  <properties>
   <property name="cost" type="int" value="2" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="village_props/wheat_3.png" width="231" height="113" />
 </tile>
 <tile id="23">
  <properties>
   <property name="cost" type="int" value="2" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="village_props/reeds.png" width="190" height="106" />
 </tile>
 <tile id="24">
  <properties>
   <property name="cost" type="int" value="2" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="village_props/reeds_2.png" width="190" height="122" />
 </tile>
 <tile id="25">
  <image source="village_props/sunflowers.png" width="222" height="136" />
 </tile>
 <tile id="26">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="village_props/pumpkins.png" width="181" height="77" />
 </tile>
 <tile id="27">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="village_props/pumpkins_2.png" width="177" height="92" />
 </tile>
 <tile id="28">
  <image source="village_props/haystack.png" width="215" height="148" />
 </tile>
 <tile id="29">
  <image source="village_props/bales.png" width="214" height="121" />
 </tile>
 <tile id="30">
  <image source="village_props/barrels.png" width="199" height="124" />
 </tile>
 <tile id="31">
  <image source="village_props/crates.png" width="209" height="141" />
 </tile>
 <tile id="32">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="village_props/lamp_post.png" width="262" height="204" />
 </tile>
 <tile id="33">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="village_props/scarecrow.png" width="245" height="181" />
 </tile>
 <tile id="34">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="village_props/bench_x.png" width="217" height="125" />
 </tile>
 <tile id="35">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="village_props/bench_y.png" width="193" height="124" />
 </tile>
 <tile id="36">
  <image source="village_props/grave_round.png" width="208" height="120" />
 </tile>
 <tile id="37">
  <image source="village_props/grave_round_2.png" width="203" height="122" />
 </tile>
 <tile id="38">
  <image source="village_props/grave_cross.png" width="217" height="131" />
 </tile>
 <tile id="39">
  <image source="village_props/grave_obelisk.png" width="229" height="143" />
 </tile>
 <tile id="40">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="village_props/rail_x_front.png" width="226" height="123" />
 </tile>
 <tile id="41">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="village_props/rail_y_front.png" width="171" height="123" />
 </tile>
 <tile id="42">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="village_props/rail_x_back.png" width="171" height="97" />
 </tile>
 <tile id="43">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="village_props/rail_y_back.png" width="226" height="96" />
 </tile>
</tileset>
