<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>3.5.16</version>
    <relativePath/>
  </parent>

  <groupId>org.videau</groupId>
  <artifactId>videau</artifactId>
  <version>1.2.0</version>
  <packaging>pom</packaging>
  <name>Videau</name>
  <description>A backgammon club's whole year in one program.</description>
  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <modules>
    <module>rules</module>
    <module>simulator</module>
    <module>features</module>
    <module>app</module>
  </modules>

  <properties>
    <java.version>17</java.version>
    <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
    <!-- Cucumber needs a newer JUnit than Spring Boot's. -->
    <commons-lang3.version>3.20.0</commons-lang3.version>
    <junit-jupiter.version>5.14.5</junit-jupiter.version>
    <!-- Spring Boot's 2.3.232 can lose data while it compacts a file on closing. With 2.5.252, a start no longer finds a garbled row. -->
    <h2.version>2.4.240</h2.version>
    <!-- Spring Boot 3.5 gets no more free fixes, so these follow their own. -->
    <tomcat.version>10.1.59</tomcat.version>
    <jackson-bom.version>2.21.9</jackson-bom.version>
    <postgresql.version>42.7.15</postgresql.version>
    <jooq.version>3.19.40</jooq.version>
    <cucumber.version>7.34.8</cucumber.version>
    <!-- Do not raise it: Flow is commercial from 24.9.22 and from 24.10.8, and 25 needs Java 21. -->
    <vaadin.version>24.9.14</vaadin.version>
    <!-- Most tests use one core, so two run at a time. -->
    <forkCount>2</forkCount>
    <!-- With every core busy, a collector that works alongside the tests only slows them. -->
    <argLine>-XX:+UseSerialGC</argLine>
    <!-- Only app turns this off, so that spring-boot:run works from the root. -->
    <spring-boot.run.skip>true</spring-boot.run.skip>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.cucumber</groupId>
        <artifactId>cucumber-bom</artifactId>
        <version>${cucumber.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>com.vaadin</groupId>
        <artifactId>vaadin-bom</artifactId>
        <version>${vaadin.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.videau</groupId>
        <artifactId>videau-rules</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.videau</groupId>
        <artifactId>videau-simulator</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>info.picocli</groupId>
        <artifactId>picocli</artifactId>
        <version>4.7.7</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <executions>
            <execution>
              <id>default</id>
              <configuration>
                <!-- Libraries give their licences the same names, and a flat jar would keep only one of each. -->
                <transformers combine.children="append">
                  <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                    <resource>META-INF/LICENSE</resource>
                  </transformer>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                    <resource>META-INF/LICENSE.txt</resource>
                  </transformer>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer"/>
                </transformers>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs>
                <arg>-Xlint:rawtypes,unchecked,deprecation</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <!-- One phase later than usual: spring-boot:run builds up to test-compile, and needs no test. -->
            <id>default-testCompile</id>
            <phase>process-test-classes</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <palantirJavaFormat>
              <version>2.103.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <configuration>
          <configLocation>${maven.multiModuleProjectDirectory}/config/checkstyle.xml</configLocation>
          <sourceDirectories>${project.build.sourceDirectory}</sourceDirectories>
          <testSourceDirectories>${project.build.testSourceDirectory}</testSourceDirectories>
          <includeTestSourceDirectory>true</includeTestSourceDirectory>
          <includeResources>false</includeResources>
          <includeTestResources>false</includeTestResources>
        </configuration>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Error Prone here, Javadoc in rules and the rule page in features. Only what is compiled is checked, so clean first. -->
      <id>checks</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.* -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=org.videau -XepOpt:NullAway:UnannotatedSubPackages=org.videau.app.db -Xep:StringSplitter:OFF -Xep:EnumOrdinal:OFF -Xep:OperatorPrecedence:OFF</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.14.4</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>benchmark</id>
      <properties>
        <test>*Benchmark</test>
        <surefire.failIfNoSpecifiedTests>false</surefire.failIfNoSpecifiedTests>
        <argLine>-Xmx512m</argLine>
        <forkCount>1</forkCount>
      </properties>
    </profile>
    <profile>
      <id>crash</id>
      <properties>
        <test>none</test>
        <surefire.failIfNoSpecifiedTests>false</surefire.failIfNoSpecifiedTests>
      </properties>
    </profile>
    <profile>
      <id>spark</id>
      <modules>
        <module>simulator/spark/runtime</module>
        <module>simulator/spark</module>
      </modules>
    </profile>
  </profiles>
</project>
