package dev.tuplescope.watch;

import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_List;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.apache.storm.LocalCluster;
import org.apache.storm.generated.Nimbus;
import org.apache.storm.utils.NimbusClient;
import org.apache.storm.utils.Utils;

/** Inserts calls into the methods of Storm and the JDK that no setting can change. It changes none of the user's classes. */
final class ClassPatches {
    private static final ClassDesc OVERRIDES = describe(ClusterOverrides.class);
    private static final ClassDesc NIMBUS = describe(Nimbus.Iface.class);
    private static final ClassFile CLASS_FILE = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(
        ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader()).cached()));

    /** @param signature The start of the method's name and descriptor. */
    private record Patch(String signature, boolean keepsBody, Consumer<CodeBuilder> prologue)
        implements CodeTransform, Predicate<MethodModel> {
        @Override
        public boolean test(MethodModel method) {
            return (method.methodName().stringValue() + method.methodType().stringValue()).startsWith(signature);
        }

        @Override
        public void atStart(CodeBuilder code) {
            prologue.accept(code);
        }

        @Override
        public void accept(CodeBuilder code, CodeElement element) {
            if (keepsBody) {
                code.with(element);
            }
        }
    }

    private ClassPatches() {}

    static void applyAll(Instrumentation instrumentation) throws Exception {
        ClassDesc builder = describe(LocalCluster.Builder.class);
        instrumentation.redefineClasses(
            patchClass(LocalCluster.class, new Patch("<init>(" + builder.descriptorString() + ")", true, code -> code
                .aload(1).invokestatic(OVERRIDES, "configureCluster", MethodTypeDesc.of(CD_void, builder)))),
            patchClass(NimbusClient.class,
                new Patch("createNimbusClient(", true, code -> code
                    .invokestatic(OVERRIDES, "ensureNimbusOverride", MethodTypeDesc.of(CD_void))),
                // Every constructor that takes a host becomes the constructor of a local client.
                new Patch("<init>(Ljava/util/Map;", false, code -> code
                    .aload(0).invokestatic(OVERRIDES, "getNimbus", MethodTypeDesc.of(NIMBUS))
                    .invokespecial(describe(NimbusClient.class), INIT_NAME, MethodTypeDesc.of(CD_void, NIMBUS))
                    .return_())),
            patchClass(Utils.class, new Patch("findResources(", false, code -> code
                .aload(0).invokestatic(OVERRIDES, "findFirstResource", MethodTypeDesc.of(CD_List, CD_String)).areturn())),
            patchClass(Runtime.class, new Patch("exit(I)", true, ClassPatches::invokeExitListener)));
    }

    /** Uses reflection, because a class of the JDK cannot link to the classpath. */
    private static void invokeExitListener(CodeBuilder code) {
        ClassDesc loader = describe(ClassLoader.class);
        ClassDesc field = describe(Field.class);
        ClassDesc listener = describe(IntConsumer.class);
        code.invokestatic(loader, "getSystemClassLoader", MethodTypeDesc.of(loader))
            .ldc(Launcher.class.getName()).invokevirtual(loader, "loadClass", MethodTypeDesc.of(CD_Class, CD_String))
            .ldc("EXIT_LISTENER").invokevirtual(CD_Class, "getField", MethodTypeDesc.of(field, CD_String))
            .aconst_null().invokevirtual(field, "get", MethodTypeDesc.of(CD_Object, CD_Object))
            .checkcast(listener).iload(1).invokeinterface(listener, "accept", MethodTypeDesc.of(CD_void, CD_int));
    }

    private static ClassDefinition patchClass(Class<?> type, Patch... patches) throws Exception {
        byte[] bytes;
        try (InputStream input = type.getResourceAsStream(type.getSimpleName() + ".class")) {
            bytes = input.readAllBytes();
        }
        for (Patch patch : patches) {
            ClassModel model = CLASS_FILE.parse(bytes);
            if (model.methods().stream().noneMatch(patch)) {
                throw new NoSuchMethodException(type.getName() + "." + patch.signature());
            }
            bytes = CLASS_FILE.transformClass(model, ClassTransform.transformingMethodBodies(patch, patch));
        }
        return new ClassDefinition(type, bytes);
    }

    private static ClassDesc describe(Class<?> type) {
        return ClassDesc.of(type.getName());
    }
}
