<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="crypt_ground" tilewidth="128" tileheight="64" tilecount="496" columns="16">
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="solid" type="bool" value="false" />
 </properties>
 <image source="crypt_ground.png" width="2048" height="1984" />
 <tile id="306">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="damp" type="corner" tile="52">
   <wangcolor name="damp" color="#3c3c50" tile="52" probability="1" />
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
  <wangset name="floor moss" type="corner" tile="100">
   <wangcolor name="floor moss" color="#567850" tile="100" probability="1" />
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
  <wangset name="rubble" type="corner" tile="148">
   <wangcolor name="rubble" color="#6c6464" tile="148" probability="1" />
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
  <wangset name="red carpet" type="corner" tile="196">
   <wangcolor name="red carpet" color="#8c2838" tile="196" probability="1" />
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
  <wangset name="mosaic" type="corner" tile="244">
   <wangcolor name="mosaic" color="#b8b0a0" tile="244" probability="1" />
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
  <wangset name="bone dust" type="corner" tile="292">
   <wangcolor name="bone dust" color="#b8ac94" tile="292" probability="1" />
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
  <wangset name="slime" type="corner" tile="340">
   <wangcolor name="slime" color="#78b030" tile="340" probability="1" />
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
  <wangset name="flood" type="corner" tile="388">
   <wangcolor name="flood" color="#4890a8" tile="388" probability="1" />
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
  <wangset name="cistern" type="corner" tile="436">
   <wangcolor name="cistern" color="#20546c" tile="436" probability="1" />
   <wangtile tileid="400" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="401" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="402" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="403" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="404" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="405" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="406" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="407" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="408" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="409" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="410" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="411" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="412" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="413" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="414" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="415" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="416" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="417" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="418" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="419" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="420" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="421" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="422" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="423" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="424" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="425" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="426" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="427" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="428" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="429" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="430" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="431" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="432" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="433" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="434" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="435" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="436" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="437" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="438" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="439" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="440" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="441" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="442" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="443" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="444" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="445" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="446" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="447" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="chasm" type="corner" tile="484">
   <wangcolor name="chasm" color="#100c18" tile="484" probability="1" />
   <wangtile tileid="448" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="449" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="450" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="451" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="452" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="453" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="454" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="455" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="456" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="457" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="458" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="459" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="460" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="461" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="462" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="463" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="464" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="465" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="466" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="467" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="468" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="469" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="470" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="471" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="472" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="473" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="474" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="475" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="476" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="477" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="478" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="479" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="480" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="481" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="482" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="483" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="484" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="485" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="486" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="487" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="488" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="489" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="490" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="491" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="492" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="493" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="494" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="495" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
