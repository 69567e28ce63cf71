package dev.tuplescope.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What reflection says of the class of a key, or of a part of one. */
final class KeyClass {
    private static final ClassValue<KeyClass> CACHE = new ClassValue<KeyClass>() {
        @Override
        protected KeyClass computeValue(Class<?> type) {
            return new KeyClass(type);
        }
    };

    /** The JDK's classes whose toString is their value, and calls no user code. */
    private static final Pattern JDK_VALUE_CLASS = Pattern.compile("java\\.(lang\\.(Boolean|Character|Byte|Short|Integer"
        + "|Long|Float|Double|String(Builder|Buffer)?|Class)|math\\..*|time\\..*|net\\.URI|sql\\.(Date|Time|Timestamp)"
        + "|util\\.(UUID|Date|Locale|concurrent\\.atomic\\.Atomic(Boolean|Integer|Long)))");

    /** The type as Java source spells it, such as {@code byte[]}. */
    final String name;
    final String simpleName;
    final boolean isJdkValue;
    /** True if the class inherits Object's hashCode. */
    final boolean hasIdentityHash;
    /** True for a record with the hashCode that the compiler generates from its components. */
    final boolean hasRecordHash;
    final boolean hasCustomToString;
    /** The instance fields that are not transient. The fields of the JDK's classes are not accessible. */
    final List<Field> fields = new ArrayList<>();

    private KeyClass(Class<?> type) {
        name = type.getTypeName();
        simpleName = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$', name.length() - 2)) + 1);
        isJdkValue = JDK_VALUE_CLASS.matcher(name).matches();
        Method hashCode = findMethod(type, "hashCode");
        Method toString = findMethod(type, "toString");
        hasIdentityHash = hashCode.getDeclaringClass() == Object.class;
        hasRecordHash = isGeneratedForRecord(hashCode);
        hasCustomToString = toString.getDeclaringClass() != Object.class && !isGeneratedForRecord(toString);
        for (Class<?> owner = type; owner != null && owner.getClassLoader() != null; owner = owner.getSuperclass()) {
            addFields(owner);
        }
    }

    static KeyClass of(Object value) {
        return CACHE.get(value instanceof Enum ? ((Enum<?>) value).getDeclaringClass() : value.getClass());
    }

    private void addFields(Class<?> owner) {
        for (Field field : owner.getDeclaredFields()) {
            if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0 && !field.isSynthetic()) {
                try {
                    field.setAccessible(true);
                    fields.add(field);
                } catch (RuntimeException closedModule) {
                    return;
                }
            }
        }
    }

    private static Method findMethod(Class<?> type, String methodName) {
        try {
            return type.getMethod(methodName);
        } catch (NoSuchMethodException error) {
            throw new IllegalStateException(error);
        }
    }

    private static boolean isGeneratedForRecord(Method method) {
        Class<?> superclass = method.getDeclaringClass().getSuperclass();
        return superclass != null && superclass.getName().equals("java.lang.Record") && Modifier.isFinal(method.getModifiers());
    }

    /** Returns the values of {@link #fields} in {@code object}. */
    List<Object> readFields(Object object) {
        List<Object> values = new ArrayList<>(fields.size());
        try {
            for (Field field : fields) {
                values.add(field.get(object));
            }
        } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
        }
        return values;
    }
}
