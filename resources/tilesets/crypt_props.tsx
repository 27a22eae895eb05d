<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="crypt_props" tilewidth="307" tileheight="234" tilecount="48" columns="0">
 <tileoffset x="-64" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="shadow" type="bool" value="true" />
  <property name="solid" type="bool" value="true" />
 </properties>
 <tile id="0">
  <image source="crypt_props/pillar.png" width="298" height="222" />
 </tile>
 <tile id="1">
  <image source="crypt_props/pillar_broken.png" width="210" height="132" />
 </tile>
 <tile id="2">
  <image source="crypt_props/pillar_banner.png" width="299" height="222" />
 </tile>
 <tile id="3">
  <image source="crypt_props/knight.png" width="252" height="190" />
 </tile>
 <tile id="4">
  <image source="crypt_props/knight_y.png" width="246" height="190" />
 </tile>
 <tile id="5">
  <image source="crypt_props/mourner.png" width="249" height="191" />
 </tile>
 <tile id="6">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/urns.png" width="206" height="135" />
 </tile>
 <tile id="7">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/urns_2.png" width="209" height="135" />
 </tile>
 <tile id="8">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/bone_pile.png" width="177" height="101" />
 </tile>
 <tile id="9">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/skull_pile.png" width="189" height="105" />
 </tile>
 <tile id="10">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/candles.png" width="183" height="131" />
 </tile>
 <tile id="11">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="11" duration="110" />
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
  </animation>
  <image source="crypt_props/candelabra.png" width="240" height="171" />
 </tile>
 <tile id="12">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="12" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
   <frame tileid="69" duration="110" />
  </animation>
  <image source="crypt_props/crypt_torch.png" width="223" height="184" />
 </tile>
 <tile id="13">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="13" duration="110" />
   <frame tileid="70" duration="110" />
   <frame tileid="71" duration="110" />
   <frame tileid="72" duration="110" />
   <frame tileid="73" duration="110" />
   <frame tileid="74" duration="110" />
  </animation>
  <image source="crypt_props/crypt_brazier.png" width="216" height="174" />
 </tile>
 <tile id="14">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="14" duration="110" />
   <frame tileid="75" duration="110" />
   <frame tileid="76" duration="110" />
   <frame tileid="77" duration="110" />
   <frame tileid="78" duration="110" />
   <frame tileid="79" duration="110" />
  </animation>
  <image source="crypt_props/ghost_brazier.png" width="216" height="174" />
 </tile>
 <tile id="15">
  <image source="crypt_props/crystals_blue.png" width="199" height="138" />
 </tile>
 <tile id="16">
  <image source="crypt_props/crystals_violet.png" width="199" height="138" />
 </tile>
 <tile id="17">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/chest.png" width="201" height="112" />
 </tile>
 <tile id="18">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/chest_open.png" width="195" height="146" />
 </tile>
 <tile id="19">
  <image source="crypt_props/rubble_heap.png" width="183" height="102" />
 </tile>
 <tile id="20">
  <image source="crypt_props/stalagmites.png" width="216" height="158" />
 </tile>
 <tile id="21">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/cage.png" width="231" height="159" />
 </tile>
 <tile id="22">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/lectern.png" width="220" height="133" />
 </tile>
 <tile id="23">
  <image source="crypt_props/upright_coffin.png" width="254" height="181" />
 </tile>
 <tile id="24">
  <image source="crypt_props/arch_pillar.png" width="307" height="234" />
 </tile>
 <tile id="25">
  <properties>
   <property name="depth" value="upright" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="crypt_props/arch_span_x.png" width="302" height="231" />
 </tile>
 <tile id="26">
  <properties>
   <property name="depth" value="upright" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="crypt_props/arch_span_y.png" width="300" height="231" />
 </tile>
 <tile id="27">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/cave_glowshrooms.png" width="198" height="129" />
 </tile>
 <tile id="60">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/candelabra_frame_1.png" width="240" height="172" />
 </tile>
 <tile id="61">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/candelabra_frame_2.png" width="240" height="172" />
 </tile>
 <tile id="62">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/candelabra_frame_3.png" width="240" height="171" />
 </tile>
 <tile id="63">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/candelabra_frame_4.png" width="240" height="170" />
 </tile>
 <tile id="64">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/candelabra_frame_5.png" width="240" height="170" />
 </tile>
 <tile id="65">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/crypt_torch_frame_1.png" width="223" height="188" />
 </tile>
 <tile id="66">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/crypt_torch_frame_2.png" width="223" height="184" />
 </tile>
 <tile id="67">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/crypt_torch_frame_3.png" width="223" height="188" />
 </tile>
 <tile id="68">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/crypt_torch_frame_4.png" width="223" height="184" />
 </tile>
 <tile id="69">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/crypt_torch_frame_5.png" width="223" height="188" />
 </tile>
 <tile id="70">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/crypt_brazier_frame_1.png" width="216" height="179" />
 </tile>
 <tile id="71">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/crypt_brazier_frame_2.png" width="216" height="174" />
 </tile>
 <tile id="72">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/crypt_brazier_frame_3.png" width="216" height="179" />
 </tile>
 <tile id="73">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/crypt_brazier_frame_4.png" width="216" height="174" />
 </tile>
 <tile id="74">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/crypt_brazier_frame_5.png" width="216" height="179" />
 </tile>
 <tile id="75">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/ghost_brazier_frame_1.png" width="216" height="179" />
 </tile>
 <tile id="76">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/ghost_brazier_frame_2.png" width="216" height="174" />
 </tile>
 <tile id="77">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/ghost_brazier_frame_3.png" width="216" height="179" />
 </tile>
 <tile id="78">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/ghost_brazier_frame_4.png" width="216" height="174" />
 </tile>
 <tile id="79">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="crypt_props/ghost_brazier_frame_5.png" width="216" height="179" />
 </tile>
</tileset>
