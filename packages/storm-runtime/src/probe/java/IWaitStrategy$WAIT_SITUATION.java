package org.apache.storm.policy;

/** Stands for Storm 2.0.0's nested enum at compile time. It is not in the probe's jar. */
public enum IWaitStrategy$WAIT_SITUATION {}
