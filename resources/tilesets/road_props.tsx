<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="road_props" tilewidth="277" tileheight="165" tilecount="10" columns="0">
 <tileoffset x="-64" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="shadow" type="bool" value="true" />
  <property name="solid" type="bool" value="true" />
 </properties>
 <tile id="0">
  <image source="road_props/cones.png" width="185" height="103" />
 </tile>
 <tile id="1">
  <image source="road_props/barrier.png" width="197" height="125" />
 </tile>
 <tile id="2">
  <image source="road_props/drums_red.png" width="207" height="111" />
 </tile>
 <tile id="3">
  <image source="road_props/drums_blue.png" width="207" height="110" />
 </tile>
 <tile id="4">
  <image source="road_props/tyres.png" width="187" height="118" />
 </tile>
 <tile id="5">
  <image source="road_props/block.png" width="200" height="111" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x2" />
  </properties>
  <image source="road_props/wreck_teal.png" width="277" height="165" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x2" />
  </properties>
  <image source="road_props/wreck_cream.png" width="265" height="151" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x2" />
  </properties>
  <image source="road_props/van.png" width="274" height="160" />
 </tile>
 <tile id="9">
  <image source="road_props/guard_rail.png" width="185" height="94" />
 </tile>
</tileset>
