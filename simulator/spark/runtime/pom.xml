<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: Spark only runs on its own versions of Netty, Jersey and the rest, which Spring Boot's would replace. -->
  <groupId>org.videau</groupId>
  <artifactId>videau-spark-runtime</artifactId>
  <version>1.2.0</version>
  <packaging>pom</packaging>
  <name>Videau Spark runtime</name>
  <description>Gathers Spark's jars into a home folder, for the cluster test.</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <configuration>
          <outputDirectory>${project.build.directory}/spark-home/jars</outputDirectory>
          <prependGroupId>true</prependGroupId>
          <silent>true</silent>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
