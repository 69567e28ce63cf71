import { type Design, listScriptIds } from "@tuplescope/topology";
import { type DataSource, listDataSources } from "./consent";
import { sharedDataTexts } from "./messages";

/** Describes which parts of `design` watchers receive (`shared`) and which they do not (`notShared`). */
export function listSharedData(design: Design): { shared: string[]; notShared: string[] } {
  const { components, edges } = design;
  const listSourceNames = (kind: DataSource["kind"]) => [
    ...new Set(listDataSources(design).flatMap((source) => (source.kind === kind ? source.name : []))),
  ];
  const inlineDataIds = listSourceNames("inline");
  const scriptIds = listScriptIds(design);
  const fileNames = listSourceNames("file");
  const hasImportedSource = [design, ...components, ...edges].some((element) => element.imported);
  return {
    shared: [
      sharedDataTexts.design(),
      inlineDataIds.length > 0 && sharedDataTexts.inlineData({ ids: inlineDataIds }),
      scriptIds.length > 0 && sharedDataTexts.scripts({ ids: scriptIds }),
      sharedDataTexts.runs(),
      fileNames.length > 0 && sharedDataTexts.fileRows({ names: fileNames }),
    ].filter((line) => line !== false),
    notShared: [
      hasImportedSource ? sharedDataTexts.ownImportedSource() : sharedDataTexts.anyImportedSource(),
      sharedDataTexts.otherData(),
      sharedDataTexts.runControl(),
    ],
  };
}
