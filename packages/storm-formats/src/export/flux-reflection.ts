import type { Member } from "../parsed-topology/referenced-code";

/** The members of an exported class that convert arguments by their parameter types, as Flux does. */
export const REFLECTION_MEMBERS: Member[] = [
  {
    name: "constructObject",
    text: `private static <T> T constructObject(Class<T> type, Object... values) throws Exception {
    var constructor = selectOverload(type.getName(), java.util.List.of(type.getConstructors()), values);
    return type.cast(constructor.newInstance(convertArguments(constructor, values)));
}`,
  },
  {
    name: "invokeFactory",
    text: `private static Object invokeFactory(Class<?> type, String name, Object... values) throws Exception {
    var method = selectOverload(type.getName() + "." + name, listMethods(type, name), values);
    return method.invoke(null, convertArguments(method, values));
}`,
  },
  {
    name: "invokeMethod",
    text: `private static void invokeMethod(Object target, String name, Object... values) throws Exception {
    var method = selectOverload(target.getClass().getName() + "." + name, listMethods(target.getClass(), name), values);
    method.invoke(target, convertArguments(method, values));
}`,
  },
  {
    name: "setProperty",
    text: `/** Calls the property's setter, or else assigns its public field. */
private static void setProperty(Object target, String name, Object value) throws Exception {
    String setter = "set" + name.substring(0, 1).toUpperCase(java.util.Locale.ROOT) + name.substring(1);
    if (listMethods(target.getClass(), setter).isEmpty()) target.getClass().getField(name).set(target, value);
    else invokeMethod(target, setter, new Object[] {value});
}`,
  },
  {
    name: "toRichBolt",
    text: `/** Wraps a bolt whose class is not known at compile time, as the overloads of TopologyBuilder.setBolt do. */
private static org.apache.storm.topology.IRichBolt toRichBolt(Object bolt) {
    if (bolt instanceof org.apache.storm.topology.IBasicBolt basicBolt)
        return new org.apache.storm.topology.BasicBoltExecutor(basicBolt);
    if (bolt instanceof org.apache.storm.topology.IWindowedBolt windowedBolt)
        return new org.apache.storm.topology.WindowedBoltExecutor(windowedBolt);
    return (org.apache.storm.topology.IRichBolt) bolt;
}`,
  },
  {
    name: "listMethods",
    text: `private static java.util.List<java.lang.reflect.Method> listMethods(Class<?> type, String name) {
    return java.util.Arrays.stream(type.getMethods()).filter(method -> method.getName().equals(name)).toList();
}`,
  },
  {
    name: "selectOverload",
    text: `/** Returns the overload that accepts the values with the fewest conversions. */
private static <E extends java.lang.reflect.Executable> E selectOverload(
        String name, java.util.List<E> overloads, Object[] values) {
    var failure = new IllegalArgumentException("No overload of " + name + " accepts the arguments");
    E selected = null;
    int minConversions = Integer.MAX_VALUE;
    for (E overload : overloads) {
        if (overload.getParameterCount() != values.length) continue;
        try {
            Object[] converted = convertArguments(overload, values);
            int conversions = 0;
            for (int i = 0; i < values.length; i++) if (converted[i] != values[i]) conversions++;
            if (conversions < minConversions) {
                selected = overload;
                minConversions = conversions;
            }
        } catch (IllegalArgumentException mismatch) {
            failure.addSuppressed(mismatch);
        }
    }
    if (selected == null) throw failure;
    return selected;
}`,
  },
  {
    name: "convertArguments",
    text: `private static Object[] convertArguments(java.lang.reflect.Executable overload, Object[] values) {
    Object[] converted = new Object[values.length];
    java.util.Arrays.setAll(converted, i -> convertValue(values[i], overload.getParameterTypes()[i]));
    return converted;
}`,
  },
  {
    name: "convertValue",
    text: `private static Object convertValue(Object value, Class<?> type) {
    Class<?> boxedType = java.lang.invoke.MethodType.methodType(type).wrap().returnType();
    if (value == null ? !type.isPrimitive() : boxedType.isInstance(value)) return value;
    if (type.isArray() && value instanceof java.util.List<?> items) {
        Object array = java.lang.reflect.Array.newInstance(type.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++)
            java.lang.reflect.Array.set(array, i, convertValue(items.get(i), type.getComponentType()));
        return array;
    }
    if (type.isEnum())
        for (Object constant : type.getEnumConstants()) if (((Enum<?>) constant).name().equals(value)) return constant;
    if (value instanceof Number number) {
        if (boxedType == Long.class) return number.longValue();
        if (boxedType == Integer.class) return number.intValue();
        if (boxedType == Short.class) return number.shortValue();
        if (boxedType == Byte.class) return number.byteValue();
        if (boxedType == Double.class) return number.doubleValue();
        if (boxedType == Float.class) return number.floatValue();
    }
    throw new IllegalArgumentException("The argument cannot be converted to " + type.getTypeName());
}`,
  },
];

/** The packages whose enum constants are all in upper case. */
const CONVENTIONAL_PACKAGE = /^(?:java|org\.apache\.(?:storm|kafka|hadoop))\./;

/**
 * Returns true if Flux may convert the Java expression `argument` for a parameter in `className`: a list to an array,
 * a double to a float, or a string to an enum constant.
 */
export function mayNeedConversion(argument: string, className: string): boolean {
  if (/^(?:[\w.]+\.asList\(|-?\d+\.|"[A-Z][A-Z\d_]*"$)/.test(argument)) return true;
  return !CONVENTIONAL_PACKAGE.test(className) && /^"[\p{L}_$][\p{L}\p{N}_$]*"$/u.test(argument);
}
