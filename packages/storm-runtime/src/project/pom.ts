import { STORM_VERSION, SUPERVISOR_JAVA_VERSION } from "../bridge";

const formatPlugin = (name: string, version: string, body = "") => `
      <plugin>
        <artifactId>maven-${name}-plugin</artifactId>
        <version>${version}</version>${body}
      </plugin>`;

/** flux-core is a shaded jar with no dependencies, so unpacking it into the output directory produces an uber jar. */
const UNPACK_FLUX_PLUGIN = formatPlugin(
  "dependency",
  // Version 3.11.0 also reads the parent POM org.apache.storm:flux:2.8.3, which does not resolve.
  "3.10.0",
  `
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals><goal>unpack</goal></goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.apache.storm</groupId>
                  <artifactId>flux-core</artifactId>
                  <version>\${storm.version}</version>
                  <excludes>META-INF/MANIFEST.MF,META-INF/maven/**,META-INF/versions/**</excludes>
                </artifactItem>
              </artifactItems>
              <outputDirectory>\${project.build.outputDirectory}</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>`,
);

export function generatePom(includeFlux: boolean): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.tuplescope</groupId>
  <artifactId>topology</artifactId>
  <version>1.0</version>

  <properties>
    <storm.version>${STORM_VERSION}</storm.version>
    <!-- The jar runs on your supervisors, where Storm 2.8 supports Java ${SUPERVISOR_JAVA_VERSION}. -->
    <maven.compiler.release>${SUPERVISOR_JAVA_VERSION}</maven.compiler.release>
    <maven.compiler.proc>none</maven.compiler.proc>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.storm</groupId>
      <artifactId>storm-client</artifactId>
      <version>\${storm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>topology</finalName>
    <plugins>${formatPlugin("compiler", "3.16.0")}${includeFlux ? UNPACK_FLUX_PLUGIN : ""}
    </plugins>
  </build>
</project>
`;
}
