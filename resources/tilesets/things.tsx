<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="things" tilewidth="128" tileheight="224" tilecount="108" columns="12" objectalignment="bottom">
 <tileoffset x="0" y="8" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="shadow" type="bool" value="true" />
 </properties>
 <image source="things.png" width="1536" height="2016" />
 <tile id="0" type="portal">
  <animation>
   <frame tileid="0" duration="70" />
   <frame tileid="1" duration="70" />
   <frame tileid="2" duration="70" />
   <frame tileid="3" duration="70" />
   <frame tileid="4" duration="70" />
   <frame tileid="5" duration="70" />
   <frame tileid="6" duration="70" />
   <frame tileid="7" duration="70" />
   <frame tileid="8" duration="70" />
   <frame tileid="9" duration="70" />
   <frame tileid="10" duration="70" />
   <frame tileid="11" duration="70" />
  </animation>
 </tile>
 <tile id="12" type="exit">
  <properties>
   <property name="open" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="12" duration="90" />
   <frame tileid="13" duration="90" />
   <frame tileid="14" duration="90" />
   <frame tileid="15" duration="90" />
   <frame tileid="16" duration="90" />
   <frame tileid="17" duration="90" />
   <frame tileid="18" duration="90" />
   <frame tileid="19" duration="90" />
   <frame tileid="20" duration="90" />
   <frame tileid="21" duration="90" />
   <frame tileid="22" duration="90" />
  </animation>
 </tile>
 <tile id="23" type="exit">
  <properties>
   <property name="open" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="24" type="coin">
  <animation>
   <frame tileid="24" duration="80" />
   <frame tileid="25" duration="80" />
   <frame tileid="26" duration="80" />
   <frame tileid="27" duration="80" />
   <frame tileid="28" duration="80" />
   <frame tileid="29" duration="80" />
   <frame tileid="30" duration="80" />
   <frame tileid="31" duration="80" />
  </animation>
 </tile>
 <tile id="32" type="decoy">
  <animation>
   <frame tileid="32" duration="80" />
   <frame tileid="33" duration="80" />
   <frame tileid="34" duration="80" />
   <frame tileid="35" duration="80" />
  </animation>
 </tile>
 <tile id="36" type="heart">
  <animation>
   <frame tileid="36" duration="110" />
   <frame tileid="37" duration="110" />
   <frame tileid="38" duration="110" />
   <frame tileid="39" duration="110" />
   <frame tileid="40" duration="110" />
   <frame tileid="41" duration="110" />
   <frame tileid="42" duration="110" />
   <frame tileid="43" duration="110" />
   <frame tileid="44" duration="110" />
   <frame tileid="45" duration="110" />
   <frame tileid="46" duration="110" />
   <frame tileid="47" duration="110" />
  </animation>
 </tile>
 <tile id="48" type="key">
  <properties>
   <property name="color" value="red" />
  </properties>
  <animation>
   <frame tileid="48" duration="110" />
   <frame tileid="49" duration="110" />
   <frame tileid="50" duration="110" />
   <frame tileid="51" duration="110" />
   <frame tileid="52" duration="110" />
   <frame tileid="53" duration="110" />
   <frame tileid="54" duration="110" />
   <frame tileid="55" duration="110" />
   <frame tileid="56" duration="110" />
   <frame tileid="57" duration="110" />
   <frame tileid="58" duration="110" />
   <frame tileid="59" duration="110" />
  </animation>
 </tile>
 <tile id="60" type="key">
  <properties>
   <property name="color" value="blue" />
  </properties>
  <animation>
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
   <frame tileid="69" duration="110" />
   <frame tileid="70" duration="110" />
   <frame tileid="71" duration="110" />
  </animation>
 </tile>
 <tile id="72" type="key">
  <properties>
   <property name="color" value="gold" />
  </properties>
  <animation>
   <frame tileid="72" duration="110" />
   <frame tileid="73" duration="110" />
   <frame tileid="74" duration="110" />
   <frame tileid="75" duration="110" />
   <frame tileid="76" duration="110" />
   <frame tileid="77" duration="110" />
   <frame tileid="78" duration="110" />
   <frame tileid="79" duration="110" />
   <frame tileid="80" duration="110" />
   <frame tileid="81" duration="110" />
   <frame tileid="82" duration="110" />
   <frame tileid="83" duration="110" />
  </animation>
 </tile>
 <tile id="84" type="door">
  <properties>
   <property name="axis" value="x" />
   <property name="color" value="none" />
   <property name="open" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="85" type="door">
  <properties>
   <property name="axis" value="x" />
   <property name="color" value="none" />
   <property name="open" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86" type="door">
  <properties>
   <property name="axis" value="y" />
   <property name="color" value="none" />
   <property name="open" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="87" type="door">
  <properties>
   <property name="axis" value="y" />
   <property name="color" value="none" />
   <property name="open" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="88" type="door">
  <properties>
   <property name="axis" value="x" />
   <property name="color" value="red" />
   <property name="open" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="89" type="door">
  <properties>
   <property name="axis" value="x" />
   <property name="color" value="red" />
   <property name="open" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="90" type="door">
  <properties>
   <property name="axis" value="y" />
   <property name="color" value="red" />
   <property name="open" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="91" type="door">
  <properties>
   <property name="axis" value="y" />
   <property name="color" value="red" />
   <property name="open" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92" type="door">
  <properties>
   <property name="axis" value="x" />
   <property name="color" value="blue" />
   <property name="open" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="93" type="door">
  <properties>
   <property name="axis" value="x" />
   <property name="color" value="blue" />
   <property name="open" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="94" type="door">
  <properties>
   <property name="axis" value="y" />
   <property name="color" value="blue" />
   <property name="open" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="95" type="door">
  <properties>
   <property name="axis" value="y" />
   <property name="color" value="blue" />
   <property name="open" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96" type="door">
  <properties>
   <property name="axis" value="x" />
   <property name="color" value="gold" />
   <property name="open" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="97" type="door">
  <properties>
   <property name="axis" value="x" />
   <property name="color" value="gold" />
   <property name="open" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98" type="door">
  <properties>
   <property name="axis" value="y" />
   <property name="color" value="gold" />
   <property name="open" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="99" type="door">
  <properties>
   <property name="axis" value="y" />
   <property name="color" value="gold" />
   <property name="open" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100" type="sign" />
 <tile id="101" type="light" />
 <tile id="102" type="hero" />
 <tile id="103" type="zombie">
  <properties>
   <property name="kind" propertytype="kind" value="walker" />
  </properties>
 </tile>
 <tile id="104" type="zombie">
  <properties>
   <property name="kind" propertytype="kind" value="runner" />
  </properties>
 </tile>
 <tile id="105" type="zombie">
  <properties>
   <property name="kind" propertytype="kind" value="stalker" />
  </properties>
 </tile>
 <tile id="106" type="zombie">
  <properties>
   <property name="kind" propertytype="kind" value="listener" />
  </properties>
 </tile>
 <tile id="107" type="zombie">
  <properties>
   <property name="kind" propertytype="kind" value="crow" />
  </properties>
 </tile>
</tileset>
