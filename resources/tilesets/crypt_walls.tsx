<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="crypt_walls" tilewidth="192" tileheight="144" tilecount="80" columns="10">
 <tileoffset x="-16" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="shadow" type="bool" value="true" />
  <property name="solid" type="bool" value="true" />
 </properties>
 <image source="crypt_walls.png" width="1920" height="1152" />
 <!-- 0: crypt wall 0 -->
 <!-- 1: crypt wall 1 -->
 <!-- 2: crypt wall 2 -->
 <!-- 3: crypt wall 3 -->
 <!-- 4: crypt wall 4 -->
 <!-- 5: crypt wall 5 -->
 <!-- 6: crypt wall 6 -->
 <!-- 7: crypt wall 7 -->
 <!-- 8: crypt wall 8 -->
 <!-- 9: crypt wall 9 -->
 <!-- 10: crypt wall 10 -->
 <!-- 11: crypt wall 11 -->
 <!-- 12: crypt wall 12 -->
 <!-- 13: crypt wall 13 -->
 <!-- 14: crypt wall 14 -->
 <!-- 15: crypt wall 15 -->
 <!-- 16: crypt wall 16 -->
 <!-- 17: crypt wall 17 -->
 <!-- 18: crypt wall 18 -->
 <!-- 19: crypt wall 19 -->
 <!-- 20: crypt wall 20 -->
 <!-- 21: crypt wall 21 -->
 <!-- 22: crypt wall 22 -->
 <!-- 23: crypt wall 23 -->
 <!-- 30: niche wall 0 -->
 <!-- 31: niche wall 1 -->
 <!-- 32: niche wall 2 -->
 <!-- 33: niche wall 3 -->
 <!-- 34: niche wall 4 -->
 <!-- 35: niche wall 5 -->
 <!-- 36: niche wall 6 -->
 <!-- 37: niche wall 7 -->
 <!-- 38: niche wall 8 -->
 <!-- 39: niche wall 9 -->
 <!-- 40: niche wall 10 -->
 <!-- 41: niche wall 11 -->
 <!-- 42: niche wall 12 -->
 <!-- 43: niche wall 13 -->
 <!-- 44: niche wall 14 -->
 <!-- 45: niche wall 15 -->
 <!-- 46: niche wall 16 -->
 <!-- 47: niche wall 17 -->
 <!-- 48: niche wall 18 -->
 <!-- 49: niche wall 19 -->
 <!-- 50: niche wall 20 -->
 <!-- 51: niche wall 21 -->
 <!-- 52: niche wall 22 -->
 <!-- 53: niche wall 23 -->
 <!-- 60: iron bars 0 -->
 <tile id="60">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 61: iron bars 1 -->
 <tile id="61">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 62: iron bars 2 -->
 <tile id="62">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 63: iron bars 3 -->
 <tile id="63">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 64: iron bars 4 -->
 <tile id="64">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 65: iron bars 5 -->
 <tile id="65">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 66: iron bars 6 -->
 <tile id="66">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 67: iron bars 7 -->
 <tile id="67">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 68: iron bars 8 -->
 <tile id="68">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 69: iron bars 9 -->
 <tile id="69">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 70: iron bars 10 -->
 <tile id="70">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 71: iron bars 11 -->
 <tile id="71">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 72: iron bars 12 -->
 <tile id="72">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 73: iron bars 13 -->
 <tile id="73">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 74: iron bars 14 -->
 <tile id="74">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 75: iron bars 15 -->
 <tile id="75">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 76: iron bars 16 -->
 <tile id="76">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 77: iron bars 17 -->
 <tile id="77">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 78: iron bars 18 -->
 <tile id="78">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <!-- 79: iron bars 19 -->
 <tile id="79">
  <properties>
   <property name="opaque" type="bool" value="false" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="crypt wall" type="edge" tile="15">
   <wangcolor name="crypt wall" color="#c8b490" tile="15" probability="1" />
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
   <wangtile tileid="18" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="20" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="21" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="22" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="23" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="niche wall" type="edge" tile="45">
   <wangcolor name="niche wall" color="#e8dcc0" tile="45" probability="1" />
   <wangtile tileid="31" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="32" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="33" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="34" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="35" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="36" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="37" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="38" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="39" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="40" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="41" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="42" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="43" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="44" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="45" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="46" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="47" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="48" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="49" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="50" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="51" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="52" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="53" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="iron bars" type="edge" tile="75">
   <wangcolor name="iron bars" color="#4a4c5c" tile="75" probability="1" />
   <wangtile tileid="61" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="62" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="63" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="64" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="65" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="66" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="67" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="68" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="69" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="70" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="71" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="72" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="73" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="74" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="75" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="76" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="77" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="78" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="79" wangid="0,0,1,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
