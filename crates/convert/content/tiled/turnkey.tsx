<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Turnkey" tilewidth="32" tileheight="32" tilecount="16" columns="8">
 <image source="turnkey.png" width="256" height="64"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall_west"/>
 <tile id="2" type="wall_north"/>
 <tile id="3" type="corner_west"/>
 <tile id="4" type="corner_north"/>
 <tile id="5" type="door_west"/>
 <tile id="6" type="door_north"/>
 <tile id="7" type="door_south"/>
 <tile id="8" type="door_east"/>
 <tile id="9" type="pit"/>
 <tile id="10" type="ice"/>
 <tile id="11" type="start"/>
 <tile id="12" type="chest">
  <properties>
   <property name="contents" value=""/>
   <property name="trap" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="13" type="enemy">
  <properties>
   <property name="kind" value="skeleton"/>
  </properties>
 </tile>
 <tile id="14" type="sign">
  <properties>
   <property name="text" value=""/>
  </properties>
 </tile>
 <tile id="15" type="lever">
  <properties>
   <property name="switch" value="gate"/>
  </properties>
 </tile>
</tileset>
