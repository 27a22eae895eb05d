<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="graveyard_ground" tilewidth="128" tileheight="64" tilecount="400" columns="16">
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="solid" type="bool" value="false" />
 </properties>
 <image source="graveyard_ground.png" width="2048" height="1600" />
 <tile id="210">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="dark moss" type="corner" tile="52">
   <wangcolor name="dark moss" color="#426c56" tile="52" probability="1" />
   <wangtile tileid="16" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="17" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="19" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="20" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="22" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="23" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="25" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="26" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="27" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="30" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="31" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="32" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="33" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="34" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="36" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="38" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="40" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="41" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="42" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="44" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="45" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="46" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="47" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="49" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="50" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="51" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="withered grass" type="corner" tile="100">
   <wangcolor name="withered grass" color="#84905e" tile="100" probability="1" />
   <wangtile tileid="64" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="67" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="68" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="71" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="72" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="73" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="74" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="75" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="78" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="79" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="80" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="81" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="83" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="85" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="86" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="87" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="88" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="89" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="90" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="91" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="92" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="93" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="94" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="95" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="96" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="97" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="98" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="99" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="101" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="102" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="105" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="107" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="grave dirt" type="corner" tile="148">
   <wangcolor name="grave dirt" color="#86705c" tile="148" probability="1" />
   <wangtile tileid="112" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="113" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="114" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="115" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="116" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="117" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="118" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="119" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="120" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="121" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="122" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="123" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="126" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="127" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="128" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="129" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="130" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="131" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="132" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="133" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="134" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="135" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="136" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="137" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="138" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="139" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="140" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="141" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="142" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="143" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="144" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="145" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="146" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="147" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="148" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="149" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="150" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="151" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="152" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="153" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="154" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="155" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="156" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="157" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="flagstone path" type="corner" tile="196">
   <wangcolor name="flagstone path" color="#9ca0a0" tile="196" probability="1" />
   <wangtile tileid="160" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="161" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="162" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="163" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="164" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="165" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="166" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="167" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="168" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="169" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="170" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="171" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="173" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="174" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="175" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="176" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="177" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="178" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="179" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="180" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="181" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="182" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="183" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="184" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="185" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="186" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="187" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="188" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="189" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="190" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="191" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="192" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="193" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="194" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="195" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="196" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="197" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="198" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="199" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="200" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="201" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="202" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="203" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="204" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="205" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="206" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="207" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="bog mud" type="corner" tile="244">
   <wangcolor name="bog mud" color="#54463a" tile="244" probability="1" />
   <wangtile tileid="208" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="209" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="210" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="211" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="212" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="213" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="214" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="215" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="216" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="217" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="218" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="219" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="220" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="221" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="222" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="223" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="224" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="225" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="226" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="227" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="228" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="229" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="230" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="231" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="232" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="233" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="234" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="235" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="236" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="237" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="238" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="239" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="240" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="241" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="242" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="243" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="244" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="245" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="246" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="247" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="248" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="249" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="250" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="251" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="252" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="253" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="254" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="255" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="bog shallows" type="corner" tile="292">
   <wangcolor name="bog shallows" color="#48888c" tile="292" probability="1" />
   <wangtile tileid="256" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="257" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="258" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="259" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="260" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="261" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="262" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="263" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="264" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="265" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="266" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="267" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="268" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="269" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="270" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="271" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="272" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="273" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="274" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="275" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="276" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="277" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="278" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="279" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="280" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="281" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="282" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="283" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="284" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="285" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="286" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="287" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="288" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="289" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="290" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="291" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="292" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="293" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="294" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="295" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="296" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="297" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="298" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="299" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="300" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="301" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="302" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="murky water" type="corner" tile="340">
   <wangcolor name="murky water" color="#1e4450" tile="340" probability="1" />
   <wangtile tileid="304" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="305" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="306" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="307" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="308" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="309" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="310" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="311" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="312" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="313" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="314" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="315" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="316" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="317" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="318" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="319" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="320" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="321" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="322" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="323" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="324" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="325" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="326" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="327" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="328" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="329" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="330" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="331" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="332" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="333" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="334" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="335" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="336" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="337" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="338" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="339" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="340" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="341" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="342" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="343" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="344" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="345" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="346" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="347" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="348" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="349" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="350" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="duckweed" type="corner" tile="388">
   <wangcolor name="duckweed" color="#88b050" tile="388" probability="1" />
   <wangtile tileid="352" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="353" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="354" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="355" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="356" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="357" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="358" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="359" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="360" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="361" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="362" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="363" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="364" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="365" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="366" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="367" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="368" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="369" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="370" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="371" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="372" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="373" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="374" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="375" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="376" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="377" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="378" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="379" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="380" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="381" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="382" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="383" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="384" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="385" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="386" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="387" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="388" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="389" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="390" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="391" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="392" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="393" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="394" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="395" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="396" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="397" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="398" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="399" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
