<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="road_ground" tilewidth="128" tileheight="64" tilecount="24" columns="8">
 <grid orientation="isometric" width="128" height="64" />
 <properties>
  <property name="solid" type="bool" value="false" />
 </properties>
 <image source="road_ground.png" width="1024" height="192" />
</tileset>
