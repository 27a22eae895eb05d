<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="village_walls" tilewidth="192" tileheight="144" tilecount="60" columns="10">
 <tileoffset x="-16" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="shadow" type="bool" value="true" />
  <property name="solid" type="bool" value="true" />
 </properties>
 <image source="village_walls.png" width="1920" height="864" />
 <!-- 0: stone wall 0 -->
 <!-- 1: stone wall 1 -->
 <!-- 2: stone wall 2 -->
 <!-- 3: stone wall 3 -->
 <!-- 4: stone wall 4 -->
 <!-- 5: stone wall 5 -->
 <!-- 6: stone wall 6 -->
 <!-- 7: stone wall 7 -->
 <!-- 8: stone wall 8 -->
 <!-- 9: stone wall 9 -->
 <!-- 10: stone wall 10 -->
 <!-- 11: stone wall 11 -->
 <!-- 12: stone wall 12 -->
 <!-- 13: stone wall 13 -->
 <!-- 14: stone wall 14 -->
 <!-- 15: stone wall 15 -->
 <!-- 16: stone wall 16 -->
 <!-- 17: stone wall 17 -->
 <!-- 18: stone wall 18 -->
 <!-- 19: stone wall 19 -->
 <!-- 20: hedge 0 -->
 <!-- 21: hedge 1 -->
 <!-- 22: hedge 2 -->
 <!-- 23: hedge 3 -->
 <!-- 24: hedge 4 -->
 <!-- 25: hedge 5 -->
 <!-- 26: hedge 6 -->
 <!-- 27: hedge 7 -->
 <!-- 28: hedge 8 -->
 <!-- 29: hedge 9 -->
 <!-- 30: hedge 10 -->
 <!-- 31: hedge 11 -->
 <!-- 32: hedge 12 -->
 <!-- 33: hedge 13 -->
 <!-- 34: hedge 14 -->
 <!-- 35: hedge 15 -->
 <!-- 36: hedge 16 -->
 <!-- 37: hedge 17 -->
 <!-- 38: hedge 18 -->
 <!-- 39: hedge 19 -->
 <!-- 40: fence 0 -->
 <tile id="40">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 41: fence 1 -->
 <tile id="41">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 42: fence 2 -->
 <tile id="42">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 43: fence 3 -->
 <tile id="43">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 44: fence 4 -->
 <tile id="44">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 45: fence 5 -->
 <tile id="45">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 46: fence 6 -->
 <tile id="46">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 47: fence 7 -->
 <tile id="47">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 48: fence 8 -->
 <tile id="48">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 49: fence 9 -->
 <tile id="49">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 50: fence 10 -->
 <tile id="50">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 51: fence 11 -->
 <tile id="51">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 52: fence 12 -->
 <tile id="52">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 53: fence 13 -->
 <tile id="53">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 54: fence 14 -->
 <tile id="54">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 55: fence 15 -->
 <tile id="55">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 56: fence 16 -->
 <tile id="56">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 57: fence 17 -->
 <tile id="57">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 58: fence 18 -->
 <tile id="58">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 59: fence 19 -->
 <tile id="59">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="stone wall" type="edge" tile="15">
   <wangcolor name="stone wall" color="#a8a49c" tile="15" probability="1" />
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
  <wangset name="hedge" type="edge" tile="35">
   <wangcolor name="hedge" color="#3a8438" tile="35" probability="1" />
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
  <wangset name="fence" type="edge" tile="55">
   <wangcolor name="fence" color="#b08250" tile="55" probability="1" />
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
