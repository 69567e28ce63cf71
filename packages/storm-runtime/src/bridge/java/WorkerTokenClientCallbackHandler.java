package org.apache.storm.security.auth.workertoken;

import java.util.Base64;
import javax.security.auth.Subject;
import org.apache.storm.generated.WorkerToken;
import org.apache.storm.security.auth.ClientAuthUtils;
import org.apache.storm.security.auth.ThriftConnectionType;
import org.apache.storm.security.auth.sasl.SimpleSaslClientCallbackHandler;

/**
 * Replaces Storm's class of this name, which it precedes on the classpath. The digest and Kerberos clients call that
 * class, and in Storm 2.8.3 it uses Subject.getSubject, which throws on Java 25.
 */
public class WorkerTokenClientCallbackHandler extends SimpleSaslClientCallbackHandler {
    public WorkerTokenClientCallbackHandler(WorkerToken token) {
        super(Base64.getEncoder().encodeToString(token.get_info()),
            Base64.getEncoder().encodeToString(token.get_signature()));
    }

    public static WorkerToken findWorkerTokenInSubject(ThriftConnectionType type) {
        Subject subject = Subject.current();
        return subject == null || type.getWtType() == null
            ? null : ClientAuthUtils.findWorkerToken(subject, type.getWtType());
    }
}
