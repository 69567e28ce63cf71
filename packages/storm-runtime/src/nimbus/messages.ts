import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("nimbus", {
  topologyNotAlive: 'Topology "{id}" is no longer running.',
  connectionRefused:
    "Cannot read from Nimbus at {address}: the connection was refused. Check that the port is its Thrift port (6627 by default).",
  unknownHost: "Cannot read from Nimbus at {address}: the host name cannot be resolved.",
  timedOut:
    "Cannot read from Nimbus at {address}: the request timed out. Check that the port is its Thrift port (6627 by default).",
  notAuthorized: "Cannot read from Nimbus at {address}: this user is not authorized to read topologies.",
  leaderUnreachable:
    'Nimbus at {address} does not have topology "{id}", and the leading Nimbus at {leader} accepts no connection from this machine.',
  tlsFailed:
    "Cannot read from Nimbus at {address}: the TLS handshake failed with {exception}. Check the nimbus.thrift.tls.client settings in storm.yaml.",
  saslFailed:
    "Cannot read from Nimbus at {address}: SASL authentication failed with {exception}. Check the login configuration that storm.yaml names.",
  requestFailed:
    "Cannot read from Nimbus at {address}: {exception}. Check that the port is its Thrift port (6627 by default).",
  clientFailed: "The Nimbus client for {address} failed. {cause}",
});
