package dev.stoa.ui.terminal;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

/** Listens to signals such as {@code WINCH} and {@code INT}. Java reaches them only through an unsupported class. */
public final class Signals {
    private Signals() {}

    /** The listener takes the place of what the signal would do. Where it cannot, the signal stays as it is. */
    public static void listen(String name, Runnable listener) {
        InvocationHandler call = (proxy, method, arguments) -> {
            listener.run();
            return null;
        };
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            signal.getMethod("handle", signal, handler)
                    .invoke(
                            null,
                            signal.getConstructor(String.class).newInstance(name),
                            Proxy.newProxyInstance(Signals.class.getClassLoader(), new Class<?>[] {handler}, call));
        } catch (ReflectiveOperationException unsupported) {
            // The runtime lacks the class, or the system the signal.
        }
    }
}
