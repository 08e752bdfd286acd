<?xml version="1.0" encoding="UTF-8"?>
<!-- Builds the application with its own Java, for the system that runs this: jpackage can build for no other. -->
<project name="desktop" default="download" basedir="../../..">
  <property name="out" location="target/desktop"/>
  <condition property="system" value="windows"><os family="windows"/></condition>
  <condition property="system" value="macos" else="linux"><os family="mac"/></condition>
  <condition property="icon" value="src/packaging/desktop/videau.ico"><os family="windows"/></condition>
  <condition property="icon" value="src/packaging/desktop/videau.icns" else="src/main/resources/org/videau/app/desktop/videau.png">
    <os family="mac"/>
  </condition>
  <property name="download" location="target/Videau-${version}-${system}-${os.arch}"/>

  <target name="runtime">
    <delete dir="${out}"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--no-header-files --no-man-pages --strip-java-debug-attributes --add-modules"/>
      <arg value="java.se,jdk.accessibility,jdk.charsets,jdk.crypto.ec,jdk.localedata,jdk.management,jdk.net,jdk.unsupported,jdk.zipfs"/>
      <arg value="--output"/>
      <arg file="${out}/runtime"/>
    </exec>
    <!-- Java's own classes, for the window. -->
    <exec executable="${out}/runtime/bin/java" failonerror="true">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>

  <target name="archive" depends="runtime">
    <copy file="target/videau.jar" todir="${out}/program"/>
    <exec executable="${out}/runtime/bin/java" dir="${out}/program" failonerror="true">
      <arg line="-cp videau.jar org.videau.app.desktop.Rehearsal"/>
    </exec>
  </target>

  <target name="application" depends="archive">
    <copy file="../LICENSE" todir="${out}/program"/>
    <exec executable="${java.home}/bin/jpackage" dir="${out}" failonerror="true">
      <arg line="--type app-image --name Videau --vendor Videau --app-version ${version} --runtime-image runtime --input program"/>
      <arg line="--main-jar videau.jar --main-class org.videau.app.desktop.Desktop"/>
      <!-- For the window alone. ServerProcess has the server's. -->
      <arg value="--java-options"/>
      <arg value="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx128m"/>
      <arg value="--icon"/>
      <arg file="${icon}"/>
    </exec>
  </target>

  <target name="download" depends="application">
    <antcall target="pack-${system}"/>
  </target>

  <target name="pack-windows">
    <zip destfile="${download}.zip" basedir="${out}" includes="Videau/**"/>
  </target>

  <!-- Ant's own zip and tar would lose the right to execute. -->
  <target name="pack-macos">
    <exec executable="ditto" dir="${out}" failonerror="true">
      <arg line="-c -k --keepParent Videau.app"/>
      <arg file="${download}.zip"/>
    </exec>
  </target>

  <target name="pack-linux">
    <exec executable="tar" dir="${out}" failonerror="true">
      <arg line="--owner=0 --group=0 -czf"/>
      <arg file="${download}.tar.gz"/>
      <arg value="Videau"/>
    </exec>
  </target>
</project>
