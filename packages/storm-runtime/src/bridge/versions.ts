export const STORM_VERSION = "2.8.3";

/** The minimum JDK on the user's machine. It compiles and runs the local bridge, and builds exported projects. */
export const MIN_JDK_VERSION = 25;

/** The class file version of an exported project. It runs on supervisors, and Storm 2.8 supports Java 17 there. */
export const SUPERVISOR_JAVA_VERSION = 17;

/** The minimum Node on supervisors: the task bundle has no polyfills. NodeComponent.java names the same version. */
export const SUPERVISOR_NODE_VERSION = 26;
