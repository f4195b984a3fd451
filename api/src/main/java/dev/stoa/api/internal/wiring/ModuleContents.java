package dev.stoa.api.internal.wiring;

import com.google.inject.Binding;
import com.google.inject.CreationException;
import com.google.inject.Module;
import com.google.inject.multibindings.MapBinderBinding;
import com.google.inject.multibindings.MultibinderBinding;
import com.google.inject.multibindings.MultibindingsTargetVisitor;
import com.google.inject.multibindings.OptionalBinderBinding;
import com.google.inject.spi.DefaultBindingTargetVisitor;
import com.google.inject.spi.Element;
import com.google.inject.spi.Elements;
import com.google.inject.spi.Message;
import com.google.inject.spi.ProviderLookup;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a Guice module would bind, found without building anything.
 *
 * @param names the keys that it gives each of its map binders, by the type of the map's values
 * @param types what else it binds without an annotation
 * @param onlyBots whether it binds nothing else
 */
public record ModuleContents(Map<Class<?>, List<String>> names, List<Class<?>> types, boolean onlyBots) {
    /** Throws what the module threw. */
    public static ModuleContents of(Module module) {
        List<Element> elements = Elements.getElements(module);
        List<MapBinderBinding<?>> maps = new ArrayList<>();
        for (Element element : elements) {
            if (element instanceof Message failure) {
                throw new CreationException(List.of(failure));
            }
            if (element instanceof Binding<?> binding) {
                binding.acceptTargetVisitor(new MapFinder()).ifPresent(maps::add);
            }
        }
        Map<Class<?>, List<String>> names = new LinkedHashMap<>();
        List<Element> others = new ArrayList<>(elements);
        for (MapBinderBinding<?> map : maps) {
            Class<?> type = map.getValueTypeLiteral().getRawType();
            if (map.getMapKey().equals(Bots.BOUND)) {
                others.removeIf(map::containsElement);
            } else if (map.getMapKey().getAnnotationType() != null || type == Bot.class) {
                continue;
            }
            names.put(
                    type,
                    map.getEntries(elements).stream()
                            .map(entry -> String.valueOf(entry.getKey()))
                            .toList());
        }
        // A binding to a provider makes Guice look up what that needs, which changes nothing.
        others.removeIf(ProviderLookup.class::isInstance);
        List<Class<?>> types = new ArrayList<>();
        for (Element other : others) {
            if (other instanceof Binding<?> binding && binding.getKey().getAnnotationType() == null) {
                types.add(binding.getKey().getTypeLiteral().getRawType());
            }
        }
        return new ModuleContents(names, types, others.isEmpty());
    }

    public List<String> bots() {
        return names.getOrDefault(Bot.class, List.of());
    }

    private static final class MapFinder extends DefaultBindingTargetVisitor<Object, Optional<MapBinderBinding<?>>>
            implements MultibindingsTargetVisitor<Object, Optional<MapBinderBinding<?>>> {
        @Override
        public Optional<MapBinderBinding<?>> visit(MapBinderBinding<?> map) {
            return Optional.of(map);
        }

        @Override
        public Optional<MapBinderBinding<?>> visit(MultibinderBinding<?> set) {
            return Optional.empty();
        }

        @Override
        public Optional<MapBinderBinding<?>> visit(OptionalBinderBinding<?> optional) {
            return Optional.empty();
        }

        @Override
        protected Optional<MapBinderBinding<?>> visitOther(Binding<?> binding) {
            return Optional.empty();
        }
    }
}
