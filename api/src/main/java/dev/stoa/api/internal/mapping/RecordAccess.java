package dev.stoa.api.internal.mapping;

import dev.stoa.api.mapping.Shape;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Value;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes records of one type apart and puts them together. Reflection runs once for each type. */
public final class RecordAccess {
    private static final ClassValue<RecordAccess> BY_TYPE = new ClassValue<>() {
        @Override
        protected RecordAccess computeValue(Class<?> type) {
            return new RecordAccess(type);
        }
    };

    private final List<Shape.Field> fields = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final List<Method> accessors = new ArrayList<>();
    private final Map<String, Value> omitted = new HashMap<>();
    /** The type of each component that has arrays, by its position. */
    private final Map<Integer, Type> withArrays = new HashMap<>();

    private final Constructor<?> constructor;

    private RecordAccess(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] parameters = new Class<?>[components.length];
        for (int i = 0; i < components.length; i++) {
            Shape.Field field = Shapes.field(components[i]);
            fields.add(field);
            if (components[i].isAnnotationPresent(OmitEmpty.class)) {
                field.fallback().ifPresent(empty -> omitted.put(field.name(), empty));
            }
            if (ArrayFields.occurIn(components[i].getGenericType())) {
                withArrays.put(i, components[i].getGenericType());
            }
            names.add(components[i].getName());
            parameters[i] = components[i].getType();
            Method accessor = components[i].getAccessor();
            accessor.setAccessible(true);
            accessors.add(accessor);
        }
        try {
            constructor = type.getDeclaredConstructor(parameters);
            constructor.setAccessible(true);
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(type.getName() + " has no canonical constructor.", e);
        }
    }

    public static RecordAccess of(Class<?> type) {
        return BY_TYPE.get(type);
    }

    public List<Shape.Field> fields() {
        return Collections.unmodifiableList(fields);
    }

    List<String> names() {
        return Collections.unmodifiableList(names);
    }

    /** By field, the value that is left out when the record is written. */
    Map<String, Value> omitted() {
        return Collections.unmodifiableMap(omitted);
    }

    Object component(Object record, int index) {
        Method accessor = accessors.get(index);
        try {
            Object value = accessor.invoke(record);
            if (value == null) {
                throw new IllegalArgumentException(record.getClass().getSimpleName() + "." + accessor.getName()
                        + " is null; use an Optional for what may be absent.");
            }
            return value;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Could not read " + accessor, e);
        }
    }

    /** Builds a record. What its constructor throws arrives as an {@link IllegalArgumentException}. */
    Object construct(List<Object> components) {
        Object[] arguments = components.toArray();
        withArrays.forEach((index, type) -> arguments[index] = ArrayFields.restore(arguments[index], type));
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof IllegalArgumentException refusal && refusal.getMessage() != null) {
                throw refusal;
            }
            throw new IllegalArgumentException(String.valueOf(e.getCause()), e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Could not call " + constructor, e);
        }
    }
}
