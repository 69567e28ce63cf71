// What the build, the exporters and the players agree on. It imports nothing, so that the build can load it.

/** "design" is the compact player, which is also the embed. "lesson" is the workbench with the lesson pane. */
export type PlayerName = "design" | "lesson";

/** The large parts of a player, which only some designs need. "readers" parses data files, and "analysis" serves lessons. */
export type ExtensionName = "sandbox" | "patterns" | "readers" | "analysis";

/** After a locale, names the translation of "main" alone, which suffices for a page without extensions. */
export const MAIN_TRANSLATION_SUFFIX = ".main";

export const EMBED_PATH = "embed.html";
export const PLAYER_DIRECTORY = "player";

/** The id of the element that holds a page's `DesignContent` or `LessonContent`, as JSON. */
export const CONTENT_ELEMENT_ID = "tuplescope-content";

/**
 * Returns the path of a classic script, relative to the web root.
 *
 * @param partName "main", an `ExtensionName` or a locale.
 */
export const getPartPath = (player: PlayerName, partName: string) => `${PLAYER_DIRECTORY}/${player}/${partName}.js`;

/** The author's choices for the compact player. */
export interface ViewOptions {
  /** The names of the controls to show, from `listControls`. */
  controls: string[];
  /** The key that is followed at the start, with one text for each field. */
  followedKey?: string[] | undefined;
}

export interface DesignContent extends ViewOptions {
  /** The text of a design file. */
  design: string;
  /** Pairs of a spout's id and its data file in base64. */
  dataFiles: [spoutId: string, base64: string][];
}

/** The text of a lesson file, or the id of a built-in lesson, which the player has in the page's language. */
export type LessonContent = { lesson: string } | { builtInLessonId: string };
