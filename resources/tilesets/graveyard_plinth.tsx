<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="graveyard_plinth" tilewidth="128" tileheight="192" tilecount="11" columns="11">
 <tileoffset x="0" y="128" />
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="solid" type="bool" value="false" />
 </properties>
 <image source="graveyard_plinth.png" width="1408" height="192" />
</tileset>
