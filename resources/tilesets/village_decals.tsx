<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="village_decals" tilewidth="160" tileheight="96" tilecount="48" columns="8">
 <tileoffset x="-16" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="solid" type="bool" value="false" />
 </properties>
 <image source="village_decals.png" width="1280" height="576" />
 <!-- 0: daisies -->
 <!-- 1: more daisies -->
 <!-- 2: poppies -->
 <!-- 3: cornflowers -->
 <!-- 4: pinks -->
 <!-- 5: buttercups -->
 <!-- 6: tufts -->
 <!-- 7: more tufts -->
 <!-- 8: other tufts -->
 <!-- 9: pebbles -->
 <!-- 10: more pebbles -->
 <!-- 11: amber leaves -->
 <!-- 12: scarlet leaves -->
 <!-- 13: petals -->
 <!-- 14: toadstools -->
 <!-- 15: cabbages -->
 <!-- 16: lily pads -->
 <!-- 17: more lily pads -->
 <!-- 18: planks along x -->
 <tile id="18">
  <properties>
   <property name="bridge" type="bool" value="true" />
  </properties>
 </tile>
 <!-- 19: more planks along x -->
 <tile id="19">
  <properties>
   <property name="bridge" type="bool" value="true" />
  </properties>
 </tile>
 <!-- 20: planks along y -->
 <tile id="20">
  <properties>
   <property name="bridge" type="bool" value="true" />
  </properties>
 </tile>
 <!-- 21: more planks along y -->
 <tile id="21">
  <properties>
   <property name="bridge" type="bool" value="true" />
  </properties>
 </tile>
 <!-- 22: ducks -->
 <!-- 23: straw -->
 <!-- 24: ripples -->
 <tile id="24">
  <animation>
   <frame tileid="24" duration="160" />
   <frame tileid="25" duration="160" />
   <frame tileid="26" duration="160" />
   <frame tileid="27" duration="160" />
   <frame tileid="28" duration="160" />
   <frame tileid="29" duration="160" />
   <frame tileid="30" duration="160" />
   <frame tileid="31" duration="160" />
  </animation>
 </tile>
 <!-- 32: ripples -->
 <tile id="32">
  <animation>
   <frame tileid="32" duration="160" />
   <frame tileid="33" duration="160" />
   <frame tileid="34" duration="160" />
   <frame tileid="35" duration="160" />
   <frame tileid="36" duration="160" />
   <frame tileid="37" duration="160" />
   <frame tileid="38" duration="160" />
   <frame tileid="39" duration="160" />
  </animation>
 </tile>
 <!-- 40: ripples -->
 <tile id="40">
  <animation>
   <frame tileid="40" duration="160" />
   <frame tileid="41" duration="160" />
   <frame tileid="42" duration="160" />
   <frame tileid="43" duration="160" />
   <frame tileid="44" duration="160" />
   <frame tileid="45" duration="160" />
   <frame tileid="46" duration="160" />
   <frame tileid="47" duration="160" />
  </animation>
 </tile>
</tileset>
