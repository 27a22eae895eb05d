<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="graveyard_walls" tilewidth="192" tileheight="144" tilecount="60" columns="10">
 <tileoffset x="-16" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="shadow" type="bool" value="true" />
  <property name="solid" type="bool" value="true" />
 </properties>
 <image source="graveyard_walls.png" width="1920" height="864" />
 <!-- 0: iron railing 0 -->
 <tile id="0">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 1: iron railing 1 -->
 <tile id="1">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 2: iron railing 2 -->
 <tile id="2">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 3: iron railing 3 -->
 <tile id="3">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 4: iron railing 4 -->
 <tile id="4">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 5: iron railing 5 -->
 <tile id="5">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 6: iron railing 6 -->
 <tile id="6">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 7: iron railing 7 -->
 <tile id="7">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 8: iron railing 8 -->
 <tile id="8">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 9: iron railing 9 -->
 <tile id="9">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 10: iron railing 10 -->
 <tile id="10">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 11: iron railing 11 -->
 <tile id="11">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 12: iron railing 12 -->
 <tile id="12">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 13: iron railing 13 -->
 <tile id="13">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 14: iron railing 14 -->
 <tile id="14">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 15: iron railing 15 -->
 <tile id="15">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 16: iron railing 16 -->
 <tile id="16">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 17: iron railing 17 -->
 <tile id="17">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 18: iron railing 18 -->
 <tile id="18">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 19: iron railing 19 -->
 <tile id="19">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 20: ruined wall 0 -->
 <!-- 21: ruined wall 1 -->
 <!-- 22: ruined wall 2 -->
 <!-- 23: ruined wall 3 -->
 <!-- 24: ruined wall 4 -->
 <!-- 25: ruined wall 5 -->
 <!-- 26: ruined wall 6 -->
 <!-- 27: ruined wall 7 -->
 <!-- 28: ruined wall 8 -->
 <!-- 29: ruined wall 9 -->
 <!-- 30: ruined wall 10 -->
 <!-- 31: ruined wall 11 -->
 <!-- 32: ruined wall 12 -->
 <!-- 33: ruined wall 13 -->
 <!-- 34: ruined wall 14 -->
 <!-- 35: ruined wall 15 -->
 <!-- 36: ruined wall 16 -->
 <!-- 37: ruined wall 17 -->
 <!-- 38: ruined wall 18 -->
 <!-- 39: ruined wall 19 -->
 <!-- 40: bramble hedge 0 -->
 <!-- 41: bramble hedge 1 -->
 <!-- 42: bramble hedge 2 -->
 <!-- 43: bramble hedge 3 -->
 <!-- 44: bramble hedge 4 -->
 <!-- 45: bramble hedge 5 -->
 <!-- 46: bramble hedge 6 -->
 <!-- 47: bramble hedge 7 -->
 <!-- 48: bramble hedge 8 -->
 <!-- 49: bramble hedge 9 -->
 <!-- 50: bramble hedge 10 -->
 <!-- 51: bramble hedge 11 -->
 <!-- 52: bramble hedge 12 -->
 <!-- 53: bramble hedge 13 -->
 <!-- 54: bramble hedge 14 -->
 <!-- 55: bramble hedge 15 -->
 <!-- 56: bramble hedge 16 -->
 <!-- 57: bramble hedge 17 -->
 <!-- 58: bramble hedge 18 -->
 <!-- 59: bramble hedge 19 -->
 <wangsets>
  <wangset name="iron railing" type="edge" tile="15">
   <wangcolor name="iron railing" color="#4a4c5c" tile="15" probability="1" />
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="4" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="5" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="6" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="7" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="9" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="10" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="11" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="12" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="13" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="14" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="15" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="17" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="18" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="19" wangid="0,0,1,0,0,0,1,0" />
  </wangset>
  <wangset name="ruined wall" type="edge" tile="35">
   <wangcolor name="ruined wall" color="#9aa0a4" tile="35" probability="1" />
   <wangtile tileid="21" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="22" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="23" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="24" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="25" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="26" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="27" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="28" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="29" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="30" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="31" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="32" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="33" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="34" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="35" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="36" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="37" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="38" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="39" wangid="0,0,1,0,0,0,1,0" />
  </wangset>
  <wangset name="bramble hedge" type="edge" tile="55">
   <wangcolor name="bramble hedge" color="#3c5058" tile="55" probability="1" />
   <wangtile tileid="41" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="42" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="43" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="44" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="45" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="46" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="47" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="48" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="49" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="50" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="51" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="52" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="53" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="54" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="55" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="56" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="57" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="58" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="59" wangid="0,0,1,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
