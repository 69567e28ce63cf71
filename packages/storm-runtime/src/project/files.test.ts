import { importTopology } from "@tuplescope/storm-formats/import";
import { expect, test } from "vitest";
import { createProjectFiles } from "./files";
import { locateIncludes } from "./includes";

const RESOURCES = "src/main/resources/resources";
const NIMBUS_LIMIT_BYTES = 1_048_576;

function createProject(design, format = "flux") {
  const files = createProjectFiles(design, { format, data: [], bundle: new URL("file:///bundle.mjs") });
  return new Map(files.map(({ name, text }) => [name, text]));
}

const createLinesDesign = (...texts) => ({
  name: "Large",
  components: texts.map((text, index) => ({ id: `in${index}`, type: "lines", config: { text } })),
  edges: [],
});

test.each([
  ["flux", "one text of 1.84 MB", ["a line of twenty two c\n".repeat(80_000)]],
  ["java", "one text of 1.84 MB", ["a line of twenty two c\n".repeat(80_000)]],
  ["flux", "eight texts of 150 kB", Array.from({ length: 8 }, (_, index) => `${index}`.repeat(150_000))],
])("a %s project packs %s into the jar", (format, _, texts) => {
  const project = createProject(createLinesDesign("small", ...texts), format);
  const topologyText = project.get(format === "flux" ? "topology.yaml" : [...project.keys()][2]);
  expect(Buffer.byteLength(topologyText)).toBeLessThan(NIMBUS_LIMIT_BYTES / 2);
  expect(topologyText).toContain("small");
  const { configs } = JSON.parse(project.get(`${RESOURCES}/tuplescope.json`));
  expect(configs.length).toBeGreaterThan(0);
  for (const [id, path] of configs)
    expect(JSON.parse(project.get(`${RESOURCES}/${path}`)).text === texts[Number(id.slice(2)) - 1]).toBe(true);
});

test("a project has the includes that its design holds", async () => {
  const text = "spouts:\n  - { id: words, className: com.example.Words }\n";
  const source = "name: main\nincludes:\n  - { file: conf/spouts.yaml }\n";
  const { design } = await importTopology([
    { name: "main.yaml", text: source },
    { name: "spouts.yaml", text },
  ]);
  expect(createProject(design).get("conf/spouts.yaml")).toBe(text);
});

test.each([
  ["./conf/a.yaml", false, "conf/a.yaml"],
  ["/conf/a.yaml", true, "src/main/resources/conf/a.yaml"],
  ["a.yml", true, "src/main/resources/org/apache/storm/flux/parser/a.yml"],
  ["../a.yaml", false, "includes/include-1.yaml"],
  ["/etc/a.yaml", false, "includes/include-1.yaml"],
  ["C:\\a.yaml", false, "includes/include-1.yaml"],
  ["pom.xml", false, "includes/include-1.yaml"],
  ["Topology.yaml", false, "includes/include-1.yaml"],
])("the include %s (resource: %s) is written to %s", (name, isResource, expectedPath) => {
  expect(locateIncludes([{ name, text: "", isResource }], "topology.yaml")).toMatchObject([{ name: expectedPath }]);
});
