package dev.tuplescope.watch;

import dev.tuplescope.probe.Probe;
import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.storm.LocalCluster;
import org.apache.storm.topology.ConfigurableTopology;

/**
 * Runs a user's main class, whose topologies go to a local cluster. The first argument is the class name, and the others
 * are the program's. On SIGTERM it shuts the workers down, so that the final counts are recorded.
 */
public final class Launcher {
    /** Called by the patched {@code Runtime.exit}, on the thread that exits. */
    public static final IntConsumer EXIT_LISTENER = Launcher::handleExit;

    private static final int POLL_INTERVAL_MS = 250;
    /** The time that other threads have to submit, after a main method that started a cluster has returned. */
    private static final int LATE_SUBMISSION_TIMEOUT_MS = 2000;

    private static Thread mainThread;
    private static volatile boolean isExitRequested;

    private Launcher() {}

    public static void premain(String options, Instrumentation instrumentation) throws Exception {
        ClassPatches.applyAll(instrumentation);
    }

    public static void main(String[] args) throws Exception {
        mainThread = Thread.currentThread();
        ProgramLog.install();
        Runtime.getRuntime().addShutdownHook(new Thread(Launcher::shutDown));
        // A bundled Storm 0.x has other package names, so it is neither shadowed nor patched.
        if (ClassLoader.getSystemResource("backtype/storm/StormSubmitter.class") != null) {
            fail(Map.of("type", "backtypeBundled"));
        }
        try {
            ClusterOverrides.install();
            Class<?> mainClass = loadMainClass(args[0]);
            Thread.ofPlatform().daemon().start(Launcher::enforceSubmitTimeout);
            invokeMain(mainClass, Arrays.copyOfRange(args, 1, args.length));
        } catch (Throwable error) {
            Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
            fail(Map.of("type", "mainThrew", "error", Events.serializeError(cause)));
        }
        // Otherwise the JVM exits with the program's last thread, which may still submit.
        if (ClusterOverrides.hasStartedCluster()) {
            exitAfterLastTopology();
        } else {
            Thread.ofPlatform().daemon().start(() -> {
                while (!SubmissionPlugin.hasSubmission()) {
                    sleep(POLL_INTERVAL_MS);
                }
                exitAfterLastTopology();
            });
        }
    }

    private static Class<?> loadMainClass(String name) {
        try {
            return Class.forName(name, false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException _) {
            File jar = new File(System.getProperty("storm.jar"));
            try {
                fail(Map.of("type", "mainClassMissing", "candidates", findSimilarClasses(jar, name)));
            } catch (IOException _) {
                fail(Map.of("type", "invalidJar"));
            }
            throw new AssertionError("fail does not return.");
        }
    }

    /** Returns the classes in {@code jar} with the simple name of {@code name}, in any case, or with Kotlin's suffix. */
    private static List<String> findSimilarClasses(File jar, String name) throws IOException {
        String simpleName = name.replaceAll("\\.(class|java)$", "").replaceAll(".*[./]", "");
        try (JarFile jarFile = new JarFile(jar)) {
            return jarFile.stream().map(JarEntry::getName)
                .filter(path -> path.replaceAll(".*/|(Kt)?\\.class$", "").equalsIgnoreCase(simpleName) && path.endsWith(".class"))
                .map(path -> path.replaceAll("\\.class$", "").replace('/', '.'))
                .limit(3).toList();
        }
    }

    /** Accepts every form of main method that the {@code java} command does. */
    private static void invokeMain(Class<?> mainClass, String[] args) throws Exception {
        Method method = findMainMethod(mainClass, String[].class) instanceof Method found ? found : findMainMethod(mainClass);
        if (method != null) {
            method.setAccessible(true);
            Object receiver = Modifier.isStatic(method.getModifiers()) ? null : createInstance(mainClass);
            method.invoke(receiver, method.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
        } else if (ConfigurableTopology.class.isAssignableFrom(mainClass)) {
            ConfigurableTopology.start((ConfigurableTopology) createInstance(mainClass), args);
        } else {
            fail(Map.of("type", "mainMethodMissing"));
        }
    }

    private static Method findMainMethod(Class<?> type, Class<?>... parameterTypes) {
        try {
            return type.getDeclaredMethod("main", parameterTypes);
        } catch (NoSuchMethodException _) {
            return type.getSuperclass() == null ? null : findMainMethod(type.getSuperclass(), parameterTypes);
        }
    }

    private static Object createInstance(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** The time that the main thread spends in starting a cluster does not count. */
    private static void enforceSubmitTimeout() {
        for (long remainingMs = 1000 * Long.getLong("tuplescope.submitTimeoutSecs"); !SubmissionPlugin.hasSubmission(); ) {
            StackTraceElement[] frames = mainThread.getStackTrace();
            if (remainingMs <= 0) {
                Throwable location = new Throwable("The main thread was here");
                location.setStackTrace(frames);
                fail(Map.of("type", "submitTimeout", "error", Events.serializeError(location)));
            }
            if (Arrays.stream(frames).noneMatch(frame -> frame.getClassName().equals(LocalCluster.class.getName()))) {
                remainingMs -= POLL_INTERVAL_MS;
            }
            sleep(POLL_INTERVAL_MS);
        }
    }

    private static void exitAfterLastTopology() {
        sleep(LATE_SUBMISSION_TIMEOUT_MS);
        Events.send(Map.of("type", "submissionsEnded"));
        while (ClusterOverrides.hasTopology()) {
            sleep(POLL_INTERVAL_MS);
        }
        exit(0);
    }

    private static void handleExit(int exitCode) {
        if (isExitRequested) {
            return;
        }
        boolean isMainThread = Thread.currentThread() == mainThread;
        // A real cluster keeps running a topology whose submitter has exited.
        if (isMainThread && exitCode == 0 && ClusterOverrides.hasImplicitCluster()) {
            exitAfterLastTopology();
            return;
        }
        isExitRequested = true;
        Throwable lastError = isMainThread || exitCode == 0 ? null : ProgramLog.getLastError();
        Events.send(Map.of(
            "type", lastError == null ? "exitCalled" : "threadDied",
            "exitCode", exitCode,
            "thread", Thread.currentThread().getName(),
            "error", Events.serializeError(lastError == null ? new Throwable("System.exit was called here") : lastError)));
    }

    /** Reports {@code failure} and does not return. */
    private static void fail(Map<String, Object> failure) {
        Events.send(failure);
        exit(1);
    }

    private static void exit(int exitCode) {
        isExitRequested = true;
        System.exit(exitCode);
    }

    private static void shutDown() {
        // The workers' shutdown can block in the program's code until the process is killed.
        Probe.flushAll();
        ProgramLog.flush();
        // A worker joins its executors, and the thread that calls System.exit may be one of them.
        if (!isExitRequested) {
            ClusterOverrides.shutDownWorkers();
            Probe.flushAll();
            ProgramLog.flush();
        }
    }

    static void sleep(long durationMs) {
        try {
            Thread.sleep(durationMs);
        } catch (InterruptedException _) {
            // The program interrupted its main thread. Every caller polls, so it sleeps again.
        }
    }
}
