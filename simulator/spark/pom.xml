<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.videau</groupId>
    <artifactId>videau</artifactId>
    <version>1.2.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>videau-spark</artifactId>
  <name>Videau Spark job</name>
  <description>The bulk simulation as an Apache Spark job.</description>

  <properties>
    <start-class>org.videau.spark.SimulationJob</start-class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.videau</groupId>
      <artifactId>videau-simulator</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <outputFile>${project.build.directory}/videau-spark.jar</outputFile>
          <createDependencyReducedPom>false</createDependencyReducedPom>
          <artifactSet>
            <includes>org.videau:*</includes>
          </artifactSet>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
