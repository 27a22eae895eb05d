<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="graveyard_props" tilewidth="363" tileheight="333" tilecount="56" columns="0">
 <tileoffset x="-64" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="shadow" type="bool" value="true" />
  <property name="solid" type="bool" value="true" />
 </properties>
 <tile id="0">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/headstone_round.png" width="209" height="130" />
 </tile>
 <tile id="1">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/headstone_gothic.png" width="217" height="141" />
 </tile>
 <tile id="2">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/headstone_cross.png" width="220" height="141" />
 </tile>
 <tile id="3">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/headstone_ringed.png" width="228" height="140" />
 </tile>
 <tile id="4">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/headstone_broken.png" width="190" height="122" />
 </tile>
 <tile id="5">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/headstone_twin.png" width="197" height="121" />
 </tile>
 <tile id="6">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/headstone_skull.png" width="216" height="136" />
 </tile>
 <tile id="7">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/wooden_cross.png" width="215" height="130" />
 </tile>
 <tile id="8">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/headstone_round_y.png" width="186" height="130" />
 </tile>
 <tile id="9">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/headstone_gothic_y.png" width="178" height="131" />
 </tile>
 <tile id="10">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/headstone_cross_y.png" width="187" height="144" />
 </tile>
 <tile id="11">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/restless_grave.png" width="190" height="121" />
 </tile>
 <tile id="12">
  <image source="graveyard_props/obelisk.png" width="272" height="221" />
 </tile>
 <tile id="13">
  <image source="graveyard_props/weeping_angel.png" width="296" height="200" />
 </tile>
 <tile id="14">
  <image source="graveyard_props/urn_pedestal.png" width="224" height="151" />
 </tile>
 <tile id="15">
  <image source="graveyard_props/gnarled_tree.png" width="336" height="278" />
 </tile>
 <tile id="16">
  <image source="graveyard_props/gnarled_tree_2.png" width="335" height="269" />
 </tile>
 <tile id="17">
  <image source="graveyard_props/swamp_tree.png" width="363" height="270" />
 </tile>
 <tile id="18">
  <image source="graveyard_props/swamp_tree_2.png" width="323" height="237" />
 </tile>
 <tile id="19">
  <image source="graveyard_props/yew.png" width="294" height="230" />
 </tile>
 <tile id="20">
  <image source="graveyard_props/dark_pine.png" width="356" height="333" />
 </tile>
 <tile id="21">
  <image source="graveyard_props/plum_tree.png" width="341" height="274" />
 </tile>
 <tile id="22">
  <image source="graveyard_props/rust_tree.png" width="342" height="262" />
 </tile>
 <tile id="23">
  <image source="graveyard_props/bramble_bush.png" width="195" height="107" />
 </tile>
 <tile id="24">
  <image source="graveyard_props/heather_bush.png" width="195" height="107" />
 </tile>
 <tile id="25">
  <image source="graveyard_props/mossy_rocks.png" width="188" height="105" />
 </tile>
 <tile id="26">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/rotten_stump.png" width="192" height="124" />
 </tile>
 <tile id="27">
  <properties>
   <property name="cost" type="int" value="2" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/bulrushes.png" width="193" height="112" />
 </tile>
 <tile id="28">
  <properties>
   <property name="cost" type="int" value="2" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/bulrushes_2.png" width="207" height="112" />
 </tile>
 <tile id="29">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/glowshrooms_blue.png" width="191" height="122" />
 </tile>
 <tile id="30">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/glowshrooms_violet.png" width="199" height="127" />
 </tile>
 <tile id="31">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/jack_o_lantern.png" width="198" height="119" />
 </tile>
 <tile id="32">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/jack_o_lanterns.png" width="187" height="106" />
 </tile>
 <tile id="33">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/lantern_post.png" width="274" height="204" />
 </tile>
 <tile id="34">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="34" duration="110" />
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
  </animation>
  <image source="graveyard_props/grave_brazier.png" width="215" height="164" />
 </tile>
 <tile id="35">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="35" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
   <frame tileid="69" duration="110" />
  </animation>
  <image source="graveyard_props/swamp_torch.png" width="222" height="186" />
 </tile>
 <tile id="36">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="36" duration="110" />
   <frame tileid="70" duration="110" />
   <frame tileid="71" duration="110" />
   <frame tileid="72" duration="110" />
   <frame tileid="73" duration="110" />
   <frame tileid="74" duration="110" />
  </animation>
  <image source="graveyard_props/cauldron.png" width="210" height="151" />
 </tile>
 <tile id="37">
  <image source="graveyard_props/gate_pillar.png" width="297" height="236" />
 </tile>
 <tile id="38">
  <properties>
   <property name="depth" value="upright" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/gate_span_x.png" width="299" height="241" />
 </tile>
 <tile id="39">
  <properties>
   <property name="depth" value="upright" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/gate_span_y.png" width="299" height="241" />
 </tile>
 <tile id="40">
  <image source="graveyard_props/coffins.png" width="205" height="116" />
 </tile>
 <tile id="60">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/grave_brazier_frame_1.png" width="215" height="170" />
 </tile>
 <tile id="61">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/grave_brazier_frame_2.png" width="215" height="164" />
 </tile>
 <tile id="62">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/grave_brazier_frame_3.png" width="215" height="170" />
 </tile>
 <tile id="63">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/grave_brazier_frame_4.png" width="215" height="164" />
 </tile>
 <tile id="64">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/grave_brazier_frame_5.png" width="215" height="170" />
 </tile>
 <tile id="65">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/swamp_torch_frame_1.png" width="222" height="189" />
 </tile>
 <tile id="66">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/swamp_torch_frame_2.png" width="222" height="186" />
 </tile>
 <tile id="67">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/swamp_torch_frame_3.png" width="222" height="189" />
 </tile>
 <tile id="68">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/swamp_torch_frame_4.png" width="222" height="186" />
 </tile>
 <tile id="69">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/swamp_torch_frame_5.png" width="222" height="189" />
 </tile>
 <tile id="70">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/cauldron_frame_1.png" width="210" height="154" />
 </tile>
 <tile id="71">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/cauldron_frame_2.png" width="210" height="151" />
 </tile>
 <tile id="72">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/cauldron_frame_3.png" width="210" height="154" />
 </tile>
 <tile id="73">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/cauldron_frame_4.png" width="210" height="151" />
 </tile>
 <tile id="74">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_props/cauldron_frame_5.png" width="210" height="154" />
 </tile>
</tileset>
