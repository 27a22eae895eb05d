<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="graveyard_decals" tilewidth="160" tileheight="96" tilecount="48" columns="8">
 <tileoffset x="-16" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="solid" type="bool" value="false" />
 </properties>
 <image source="graveyard_decals.png" width="1280" height="576" />
 <!-- 0: pale lilies -->
 <!-- 1: nightshade -->
 <!-- 2: blood roses -->
 <!-- 3: moss tufts -->
 <!-- 4: more moss tufts -->
 <!-- 5: withered tufts -->
 <!-- 6: grey pebbles -->
 <!-- 7: rust leaves -->
 <!-- 8: plum leaves -->
 <!-- 9: stray bones -->
 <!-- 10: stray skull -->
 <!-- 11: small glowshrooms -->
 <!-- 12: grave slab along y -->
 <!-- 13: grave slab along x -->
 <!-- 14: ferns -->
 <!-- 15: twigs -->
 <!-- 16: bog lilies -->
 <!-- 17: frog -->
 <!-- 18: boardwalk along x -->
 <tile id="18">
  <properties>
   <property name="bridge" type="bool" value="true" />
  </properties>
 </tile>
 <!-- 19: more boardwalk along x -->
 <tile id="19">
  <properties>
   <property name="bridge" type="bool" value="true" />
  </properties>
 </tile>
 <!-- 20: boardwalk along y -->
 <tile id="20">
  <properties>
   <property name="bridge" type="bool" value="true" />
  </properties>
 </tile>
 <!-- 21: more boardwalk along y -->
 <tile id="21">
  <properties>
   <property name="bridge" type="bool" value="true" />
  </properties>
 </tile>
 <!-- 22: candle stubs -->
 <!-- 23: red toadstools -->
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
 <!-- 32: bubbles -->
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
 <!-- 40: more bubbles -->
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
