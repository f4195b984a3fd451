package dev.stoa.api.internal.mapping;

import dev.stoa.api.mapping.Shape;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Extensible;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import dev.stoa.api.value.Value;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Derives shapes from Java types and their annotations. */
public final class Shapes {
    private static final Pattern WORD_START = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|_");

    /** Released modes may say false in any of these ways. */
    private static final Pattern FALSE = Pattern.compile("(?i)false|no|off|0|");

    /** Every snapshot spells the same few names of enum constants and records again. */
    private static final Map<String, String> WRITTEN_NAMES = new ConcurrentHashMap<>();

    private Shapes() {}

    private record Limits(long min, long max, int fewest, int most, Optional<Class<?>> refersTo) {
        static final Limits NONE = new Limits(Long.MIN_VALUE, Long.MAX_VALUE, 0, Integer.MAX_VALUE, Optional.empty());

        static Limits on(RecordComponent component) {
            Range range = component.getAnnotation(Range.class);
            Size size = component.getAnnotation(Size.class);
            Ref ref = component.getAnnotation(Ref.class);
            return new Limits(
                    range == null ? NONE.min : range.min(),
                    range == null ? NONE.max : range.max(),
                    size == null ? NONE.fewest : size.min(),
                    size == null ? NONE.most : size.max(),
                    ref == null ? Optional.empty() : Optional.of(ref.value()));
        }

        Limits forItems(Optional<Class<?>> itemsReferTo) {
            return new Limits(min, max, NONE.fewest, NONE.most, itemsReferTo);
        }
    }

    public static Shape of(Class<?> type) {
        return ofClass(type, Limits.NONE);
    }

    static Shape.Field field(RecordComponent component) {
        Type type = component.getGenericType();
        boolean optional = false;
        if (type instanceof ParameterizedType generic && generic.getRawType() == Optional.class) {
            type = generic.getActualTypeArguments()[0];
            optional = true;
        }
        try {
            Shape shape = ofType(type, Limits.on(component));
            Doc doc = component.getAnnotation(Doc.class);
            Optional<Value> fallback = optional ? Optional.empty() : fallback(component, shape);
            if (component.isAnnotationPresent(OmitEmpty.class) && !optional && fallback.isEmpty()) {
                throw new IllegalArgumentException("@OmitEmpty needs a list or map that may be empty, or a @Default.");
            }
            return new Shape.Field(component.getName(), shape, doc == null ? "" : doc.value(), optional, fallback);
        } catch (IllegalArgumentException e) {
            String place = component.getDeclaringRecord().getSimpleName() + "." + component.getName();
            // No cause is chained, since a jar's failure is told by its innermost exception.
            throw new IllegalArgumentException(place + ": " + e.getMessage());
        }
    }

    static String writtenName(String javaName) {
        return WRITTEN_NAMES.computeIfAbsent(
                javaName, name -> WORD_START.matcher(name).replaceAll("-").toLowerCase(Locale.ROOT));
    }

    private static Optional<Value> fallback(RecordComponent component, Shape shape) {
        if (shape instanceof Shape.ListOf list && list.min() == 0) {
            return Optional.of(new Value.Items(List.of()));
        }
        if (shape instanceof Shape.MapOf map && map.min() == 0) {
            return Optional.of(new Value.Fields(Map.of()));
        }
        return Optional.ofNullable(component.getAnnotation(Default.class)).map(given -> parse(given.value(), shape));
    }

    private static Value parse(String text, Shape shape) {
        try {
            if (shape instanceof Shape.Whole) {
                return new Value.Whole(Long.parseLong(text));
            }
            if (shape instanceof Shape.Decimal) {
                return new Value.Decimal(Double.parseDouble(text));
            }
            return shape instanceof Shape.Flag ? new Value.Flag(flag(text)) : new Value.Chars(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("@Default(\"" + text + "\") must be " + Expectations.of(shape) + ".");
        }
    }

    private static boolean flag(String text) {
        if (!text.equalsIgnoreCase("true") && !FALSE.matcher(text).matches()) {
            throw new IllegalArgumentException(text);
        }
        return Boolean.parseBoolean(text);
    }

    private static Shape ofType(Type type, Limits limits) {
        if (type instanceof Class<?> plain) {
            return ofClass(plain, limits);
        }
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            Limits items = limits.forItems(limits.refersTo());
            if (generic.getRawType() == List.class) {
                return listOf(arguments[0], limits);
            }
            if (generic.getRawType() == Map.class) {
                Shape key = ofType(arguments[0], items);
                if (key instanceof Shape.Chars || key instanceof Shape.Choice) {
                    Shape value = ofType(arguments[1], limits.forItems(Optional.empty()));
                    return new Shape.MapOf(key, value, limits.fewest(), limits.most());
                }
            }
        }
        throw unsupported(type);
    }

    private static Shape listOf(Type item, Limits limits) {
        return new Shape.ListOf(ofType(item, limits.forItems(limits.refersTo())), limits.fewest(), limits.most());
    }

    private static Shape ofClass(Class<?> type, Limits limits) {
        return switch (type.getName()) {
            case "int", "java.lang.Integer" -> new Shape.Whole(asInt(limits.min()), asInt(limits.max()), false);
            case "long", "java.lang.Long" -> new Shape.Whole(limits.min(), limits.max(), true);
            case "double", "java.lang.Double" -> new Shape.Decimal(limits.min(), limits.max());
            case "boolean", "java.lang.Boolean" -> new Shape.Flag();
            case "java.lang.String" -> new Shape.Chars(limits.fewest(), limits.most(), limits.refersTo());
            default ->
                type.isArray() && type != byte[].class ? listOf(type.getComponentType(), limits) : ofDeclared(type);
        };
    }

    private static long asInt(long limit) {
        return Math.max(Integer.MIN_VALUE, Math.min(limit, Integer.MAX_VALUE));
    }

    private static Shape ofDeclared(Class<?> type) {
        if (type == byte[].class) {
            return new Shape.Bytes();
        }
        if (type == Value.class) {
            return new Shape.Anything();
        }
        if (type.isRecord()) {
            return new Shape.Struct(type);
        }
        if (type.isEnum()) {
            Map<String, Object> constants = new LinkedHashMap<>();
            for (Object constant : type.getEnumConstants()) {
                constants.put(writtenName(((Enum<?>) constant).name()), constant);
            }
            return new Shape.Choice(Collections.unmodifiableMap(constants));
        }
        return type.isAnnotationPresent(Extensible.class) ? new Shape.Open(type) : union(List.of(type));
    }

    public static Shape.Union union(List<? extends Class<?>> types) {
        Map<String, Shape.Struct> cases = new LinkedHashMap<>();
        types.forEach(type -> collectCases(type, cases));
        return new Shape.Union(Collections.unmodifiableMap(cases));
    }

    private static void collectCases(Class<?> type, Map<String, Shape.Struct> cases) {
        if (type.isRecord()) {
            Shape.Struct twin = cases.put(writtenName(type.getSimpleName()), new Shape.Struct(type));
            boolean tagged = Stream.of(type.getRecordComponents())
                    .anyMatch(component -> component.getName().equals(Shape.Union.TAG));
            if (tagged || (twin != null && twin.type() != type)) {
                throw new IllegalArgumentException(type.getName()
                        + " cannot be told from the other cases; each needs its own name and no field called 'type'.");
            }
        } else if (type.isSealed() && type.isInterface()) {
            for (Class<?> subtype : type.getPermittedSubclasses()) {
                collectCases(subtype, cases);
            }
        } else {
            throw unsupported(type);
        }
    }

    private static IllegalArgumentException unsupported(Type type) {
        return new IllegalArgumentException(type.getTypeName() + " cannot be stored; use int, long, double, boolean,"
                + " String, byte[], an enum, a record, a sealed interface of records, an array, a List, a Map with string or"
                + " enum keys, or an Optional field.");
    }
}
