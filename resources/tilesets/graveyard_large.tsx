<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="graveyard_large" tilewidth="692" tileheight="479" tilecount="13" columns="0">
 <tileoffset x="-256" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="shadow" type="bool" value="true" />
  <property name="solid" type="bool" value="true" />
 </properties>
 <tile id="0">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="graveyard_large/mausoleum.png" width="622" height="396" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="graveyard_large/mausoleum_y.png" width="626" height="396" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
  <image source="graveyard_large/willow.png" width="644" height="395" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="graveyard_large/stilt_hut.png" width="654" height="422" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="3x1" />
  </properties>
  <image source="graveyard_large/hearse.png" width="443" height="293" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_large/open_grave.png" width="455" height="187" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
  <image source="graveyard_large/chest_tomb.png" width="411" height="155" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
  <image source="graveyard_large/great_angel.png" width="637" height="369" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
  <image source="graveyard_large/haunted_oak.png" width="692" height="439" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="graveyard_large/fallen_log.png" width="392" height="159" />
 </tile>
 <tile id="10">
  <properties>
   <property name="depth" value="upright" />
   <property name="footprint" value="3x1" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="graveyard_large/wide_gate_span_x.png" width="489" height="306" />
 </tile>
 <tile id="11">
  <properties>
   <property name="depth" value="upright" />
   <property name="footprint" value="1x3" />
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="graveyard_large/wide_gate_span_y.png" width="617" height="306" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
  <image source="graveyard_large/bell_tower.png" width="652" height="479" />
 </tile>
</tileset>
