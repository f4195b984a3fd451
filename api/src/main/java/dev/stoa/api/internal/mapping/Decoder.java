package dev.stoa.api.internal.mapping;

import dev.stoa.api.mapping.Reading;
import dev.stoa.api.mapping.Shape;
import dev.stoa.api.text.Spelling;
import dev.stoa.api.value.FormerNames;
import dev.stoa.api.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one tree as a record. It goes on past a mismatch, so that all are found; a part that has one reads as null. */
public final class Decoder {
    private final List<String> path = new ArrayList<>();
    private final List<Reading.Mismatch> mismatches = new ArrayList<>();
    private final List<Reading.Reference> references = new ArrayList<>();

    private final List<Class<? extends Record>> subtypes;

    public Decoder(List<Class<? extends Record>> subtypes) {
        this.subtypes = subtypes;
    }

    public <T> Reading<T> read(Value value, Class<T> type) {
        Object result = decode(value, Shape.of(type), "This");
        return new Reading<>(
                mismatches.isEmpty() ? Optional.ofNullable(result).map(type::cast) : Optional.empty(),
                List.copyOf(mismatches),
                List.copyOf(references));
    }

    private @Nullable Object decodeAt(String step, Value value, Shape shape, String subject) {
        path.add(step);
        Object result = decode(value, shape instanceof Shape.Open open ? open.among(subtypes) : shape, subject);
        path.remove(path.size() - 1);
        return result;
    }

    private @Nullable Object decode(Value value, Shape shape, String subject) {
        if (value instanceof Value.Fields object) {
            if (shape instanceof Shape.Struct struct) {
                return record(object.byName(), struct);
            }
            if (shape instanceof Shape.Union union) {
                return oneOf(object.byName(), union);
            }
            if (shape instanceof Shape.MapOf map && within(object.byName().size(), map.min(), map.max())) {
                return map(object.byName(), map);
            }
        }
        if (value instanceof Value.Items items
                && shape instanceof Shape.ListOf list
                && within(items.values().size(), list.min(), list.max())) {
            return list(items.values(), list, subject);
        }
        Object scalar = value instanceof Value.Chars chars ? word(chars.value(), shape) : scalar(value, shape);
        if (shape instanceof Shape.Anything) {
            return value;
        }
        if (scalar == null) {
            refuse(Expectations.mismatch(subject, shape, value));
        }
        return scalar;
    }

    private @Nullable Object word(String text, Shape shape) {
        if (shape instanceof Shape.Chars chars
                && within(text.codePointCount(0, text.length()), chars.min(), chars.max())) {
            chars.refersTo().ifPresent(type -> references.add(new Reading.Reference(List.copyOf(path), type, text)));
            return text;
        }
        return shape instanceof Shape.Choice choice ? choice.constants().get(text) : null;
    }

    private static @Nullable Object scalar(Value value, Shape shape) {
        if (shape instanceof Shape.Whole range && value instanceof Value.Whole whole) {
            if (!within(whole.value(), range.min(), range.max())) {
                return null;
            }
            return range.wide() ? (Object) whole.value() : (Object) (int) whole.value();
        }
        if (shape instanceof Shape.Decimal range) {
            return decimal(value, range);
        }
        if (shape instanceof Shape.Flag && value instanceof Value.Flag flag) {
            return flag.value();
        }
        return shape instanceof Shape.Bytes && value instanceof Value.Bytes bytes ? bytes.toArray() : null;
    }

    private static @Nullable Double decimal(Value value, Shape.Decimal range) {
        double number;
        if (value instanceof Value.Whole whole) {
            number = (double) whole.value();
        } else if (value instanceof Value.Decimal decimal) {
            number = decimal.value();
        } else {
            return null;
        }
        boolean tooLow = range.min() != Long.MIN_VALUE && number < (double) range.min();
        boolean tooHigh = range.max() != Long.MAX_VALUE && number > (double) range.max();
        return tooLow || tooHigh ? null : number;
    }

    private @Nullable Object list(List<Value> items, Shape.ListOf shape, String subject) {
        List<Object> read = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            Object item = decodeAt(Integer.toString(i), items.get(i), shape.item(), "An item of " + subject);
            if (item != null) {
                read.add(item);
            }
        }
        return read.size() == items.size() ? List.copyOf(read) : null;
    }

    private @Nullable Object map(Map<String, Value> entries, Shape.MapOf shape) {
        Map<Object, Object> read = new LinkedHashMap<>();
        entries.forEach((name, value) -> {
            Object key = decodeAt(name, new Value.Chars(name), shape.key(), "A key");
            Object item = decodeAt(name, value, shape.value(), Expectations.quote(name));
            if (key != null && item != null) {
                read.put(key, item);
            }
        });
        return read.size() == entries.size() ? Collections.unmodifiableMap(read) : null;
    }

    private @Nullable Object oneOf(Map<String, Value> fields, Shape.Union union) {
        Map<String, Value> rest = new LinkedHashMap<>(fields);
        Value tag = rest.remove(Shape.Union.TAG);
        if (tag == null) {
            refuse("The field 'type' is missing"
                    + Spelling.choices("", union.cases().keySet()));
            return null;
        }
        Shape names = new Shape.Choice(new LinkedHashMap<>(union.cases()));
        return decodeAt(Shape.Union.TAG, presentName(tag, union), names, "'type'") instanceof Shape.Struct struct
                ? record(rest, struct)
                : null;
    }

    /** A name that a case has now wins over one that another once had. */
    private static Value presentName(Value tag, Shape.Union union) {
        if (!(tag instanceof Value.Chars name) || union.cases().containsKey(name.value())) {
            return tag;
        }
        return union.cases().entrySet().stream()
                .filter(each -> Stream.ofNullable(each.getValue().type().getAnnotation(FormerNames.class))
                        .anyMatch(former -> List.of(former.value()).contains(name.value())))
                .<Value>map(each -> new Value.Chars(each.getKey()))
                .findFirst()
                .orElse(tag);
    }

    private @Nullable Object record(Map<String, Value> given, Shape.Struct struct) {
        RecordAccess access = RecordAccess.of(struct.type());
        int mismatchesBefore = mismatches.size();
        Set<String> misspelt = refuseUnknown(given.keySet(), access.names());
        List<Object> components = new ArrayList<>();
        for (Shape.Field field : access.fields()) {
            Value value = given.getOrDefault(field.name(), field.fallback().orElse(null));
            String subject = (given.containsKey(field.name()) ? "'" : "The mode's @Default for '") + field.name() + "'";
            Object read = value == null ? null : decodeAt(field.name(), value, field.shape(), subject);
            if (field.optional()) {
                components.add(Optional.ofNullable(read));
            } else if (read != null) {
                components.add(read);
            } else if (value == null && !misspelt.contains(field.name())) {
                refuse("The field '" + field.name() + "' is missing; it takes " + Expectations.of(field.shape()) + ".");
            }
        }
        if (mismatches.size() > mismatchesBefore) {
            return null;
        }
        try {
            return access.construct(components);
        } catch (IllegalArgumentException e) {
            refuse(String.valueOf(e.getMessage()));
            return null;
        }
    }

    /** Returns the fields that the unknown ones were meant to be, which need not be reported as missing too. */
    private Set<String> refuseUnknown(Set<String> given, List<String> known) {
        Set<String> meant = new HashSet<>();
        for (String name : given) {
            if (!known.contains(name)) {
                List<String> place = new ArrayList<>(path);
                place.add(name);
                Optional<String> nearest = Spelling.nearest(name, known);
                // A hint cuts a long list short, but a record's fields are few enough to give in full.
                String hint = nearest.isPresent() ? Spelling.hint(name, known) : Spelling.choices(name, known);
                String message = "There is no field " + Expectations.quote(name) + hint;
                mismatches.add(new Reading.Mismatch(List.copyOf(place), true, message));
                nearest.ifPresent(meant::add);
            }
        }
        return meant;
    }

    private void refuse(String message) {
        mismatches.add(new Reading.Mismatch(List.copyOf(path), false, message));
    }

    private static boolean within(long number, long min, long max) {
        return min <= number && number <= max;
    }
}
