import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("stormSession", {
  preparing: "Preparing Storm…",
  startingCluster: "Starting a Storm cluster…",
  startingTasks: "Starting tasks on Storm: {connectedCount} of {taskCount}…",
  keyCountsEvicted: "This key's earlier counts were dropped, and Storm cannot replay them.",
});
