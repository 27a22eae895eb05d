<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="crypt_decals" tilewidth="160" tileheight="96" tilecount="40" columns="8">
 <tileoffset x="-16" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="solid" type="bool" value="false" />
 </properties>
 <image source="crypt_decals.png" width="1280" height="480" />
 <!-- 0: bones -->
 <!-- 1: more bones -->
 <!-- 2: skull -->
 <!-- 3: skeleton -->
 <!-- 4: chips -->
 <!-- 5: fallen stones -->
 <!-- 6: crack -->
 <!-- 7: another crack -->
 <!-- 8: shards -->
 <!-- 9: candle stubs -->
 <!-- 10: small glowshrooms -->
 <!-- 11: weeds -->
 <!-- 12: drain -->
 <!-- 13: rune circle -->
 <!-- 14: cobweb -->
 <!-- 15: chain -->
 <!-- 16: lost scrolls -->
 <!-- 17: rat -->
 <!-- 18: catwalk along x -->
 <tile id="18">
  <properties>
   <property name="bridge" type="bool" value="true" />
  </properties>
 </tile>
 <!-- 19: more catwalk along x -->
 <tile id="19">
  <properties>
   <property name="bridge" type="bool" value="true" />
  </properties>
 </tile>
 <!-- 20: catwalk along y -->
 <tile id="20">
  <properties>
   <property name="bridge" type="bool" value="true" />
  </properties>
 </tile>
 <!-- 21: more catwalk along y -->
 <tile id="21">
  <properties>
   <property name="bridge" type="bool" value="true" />
  </properties>
 </tile>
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
 <!-- 32: slime bubbles -->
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
</tileset>
