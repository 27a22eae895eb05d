<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="village_large" tilewidth="772" tileheight="600" tilecount="25" columns="0">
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
  <image source="village_large/cottage_red.png" width="608" height="387" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="village_large/cottage_blue.png" width="609" height="384" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="4x3" />
  </properties>
  <image source="village_large/cottage_gold.png" width="607" height="416" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="village_large/cottage_green.png" width="610" height="384" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="4x3" />
  </properties>
  <image source="village_large/inn.png" width="670" height="491" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="3x4" />
  </properties>
  <image source="village_large/barn.png" width="692" height="435" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <animation>
   <frame tileid="6" duration="110" />
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
  </animation>
  <image source="village_large/windmill.png" width="646" height="535" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="3x5" />
  </properties>
  <image source="village_large/chapel.png" width="772" height="600" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
  <image source="village_large/well.png" width="519" height="276" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
  <image source="village_large/stall_red.png" width="487" height="241" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x2" />
  </properties>
  <image source="village_large/stall_blue.png" width="530" height="241" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="2x1" />
  </properties>
  <image source="village_large/cart.png" width="381" height="171" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
  <image source="village_large/great_oak.png" width="674" height="438" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="2x2" />
  </properties>
  <image source="village_large/boulders.png" width="434" height="178" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x2" />
  </properties>
  <image source="village_large/tomb.png" width="461" height="150" />
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="opaque" type="bool" value="false" />
  </properties>
  <image source="village_large/boat.png" width="365" height="115" />
 </tile>
 <tile id="60">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="village_large/windmill_frame_1.png" width="645" height="547" />
 </tile>
 <tile id="61">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="village_large/windmill_frame_2.png" width="645" height="554" />
 </tile>
 <tile id="62">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="village_large/windmill_frame_3.png" width="645" height="556" />
 </tile>
 <tile id="63">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="village_large/windmill_frame_4.png" width="645" height="551" />
 </tile>
 <tile id="64">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="village_large/windmill_frame_5.png" width="645" height="551" />
 </tile>
 <tile id="65">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="village_large/windmill_frame_6.png" width="646" height="544" />
 </tile>
 <tile id="66">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="village_large/windmill_frame_7.png" width="645" height="532" />
 </tile>
 <tile id="67">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="village_large/windmill_frame_8.png" width="645" height="516" />
 </tile>
 <tile id="68">
  <properties>
   <property name="footprint" value="3x3" />
  </properties>
  <image source="village_large/windmill_frame_9.png" width="645" height="517" />
 </tile>
</tileset>
