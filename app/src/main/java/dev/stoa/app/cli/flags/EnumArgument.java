package dev.stoa.app.cli.flags;

import dev.stoa.api.text.Spelling;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** An enum's constants as the command line spells them: for help, for completion, and for parsing with a suggestion. */
public abstract class EnumArgument<E extends Enum<E>> implements Iterable<String> {
    private final Map<String, E> byWord = new LinkedHashMap<>();

    protected EnumArgument(E[] constants) {
        for (E constant : constants) {
            byWord.put(constant.name().toLowerCase(Locale.ROOT), constant);
        }
    }

    /** Finds a constant, or ends the command with "There is no NOUN 'word'". */
    public final E parse(String noun, String word) {
        E constant = byWord.get(word.toLowerCase(Locale.ROOT));
        if (constant == null) {
            throw new UsageException("There is no " + noun + " '" + word + "'" + Spelling.hint(word, byWord.keySet()));
        }
        return constant;
    }

    @Override
    public final Iterator<String> iterator() {
        return byWord.keySet().iterator();
    }
}
