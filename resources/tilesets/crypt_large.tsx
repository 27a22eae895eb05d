<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="crypt_large" tilewidth="661" tileheight="434" tilecount="26" columns="0">
 <tileoffset x="-256" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="shadow" type="bool" value="true" />
  <property name="solid" type="bool" value="true" />
 </properties>
 <tile id="0">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
  <image source="crypt_large/sarcophagus_x.png" width="406" height="151" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x2" />
  </properties>
  <image source="crypt_large/sarcophagus_y.png" width="470" height="152" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
  <image source="crypt_large/sarcophagus_open.png" width="400" height="160" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="4x3" />
  </properties>
  <animation>
   <frame tileid="3" duration="110" />
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
  </animation>
  <image source="crypt_large/great_tomb.png" width="617" height="428" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
  <animation>
   <frame tileid="4" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
  </animation>
  <image source="crypt_large/altar.png" width="417" height="192" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
  <image source="crypt_large/throne.png" width="528" height="285" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="3x2" />
  </properties>
  <image source="crypt_large/organ.png" width="576" height="371" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <animation>
   <frame tileid="7" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
  </animation>
  <image source="crypt_large/stairs_up.png" width="661" height="429" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <animation>
   <frame tileid="8" duration="110" />
   <frame tileid="69" duration="110" />
   <frame tileid="70" duration="110" />
   <frame tileid="71" duration="110" />
  </animation>
  <image source="crypt_large/stairs_up_y.png" width="558" height="430" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
  <image source="crypt_large/reaper.png" width="610" height="349" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
  <image source="crypt_large/great_crystal.png" width="469" height="268" />
 </tile>
 <tile id="11">
  <properties>
   <property name="depth" value="upright" />
   <property name="footprint" value="3x1" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="crypt_large/wide_arch_span_x.png" width="486" height="287" />
 </tile>
 <tile id="12">
  <properties>
   <property name="depth" value="upright" />
   <property name="footprint" value="1x3" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="crypt_large/wide_arch_span_y.png" width="612" height="287" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
  <image source="crypt_large/slime_font.png" width="445" height="214" />
 </tile>
 <tile id="60">
  <properties>
   <property name="footprint" value="4x3" />
  </properties>
  <image source="crypt_large/great_tomb_frame_1.png" width="617" height="434" />
 </tile>
 <tile id="61">
  <properties>
   <property name="footprint" value="4x3" />
  </properties>
  <image source="crypt_large/great_tomb_frame_2.png" width="617" height="432" />
 </tile>
 <tile id="62">
  <properties>
   <property name="footprint" value="4x3" />
  </properties>
  <image source="crypt_large/great_tomb_frame_3.png" width="617" height="430" />
 </tile>
 <tile id="63">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
  <image source="crypt_large/altar_frame_1.png" width="417" height="191" />
 </tile>
 <tile id="64">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
  <image source="crypt_large/altar_frame_2.png" width="417" height="191" />
 </tile>
 <tile id="65">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
  <image source="crypt_large/altar_frame_3.png" width="417" height="192" />
 </tile>
 <tile id="66">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="crypt_large/stairs_up_frame_1.png" width="661" height="429" />
 </tile>
 <tile id="67">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="crypt_large/stairs_up_frame_2.png" width="661" height="429" />
 </tile>
 <tile id="68">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="crypt_large/stairs_up_frame_3.png" width="661" height="429" />
 </tile>
 <tile id="69">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="crypt_large/stairs_up_y_frame_1.png" width="558" height="430" />
 </tile>
 <tile id="70">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="crypt_large/stairs_up_y_frame_2.png" width="558" height="430" />
 </tile>
 <tile id="71">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="crypt_large/stairs_up_y_frame_3.png" width="558" height="430" />
 </tile>
</tileset>
