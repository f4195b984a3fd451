package dev.stoa.ui.terminal;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

/** The signal that a terminal sends when it is resized. Java reaches it only through an unsupported class. */
final class WindowChanges {
    private WindowChanges() {}

    static void listen(Runnable listener) {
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
                            signal.getConstructor(String.class).newInstance("WINCH"),
                            Proxy.newProxyInstance(
                                    WindowChanges.class.getClassLoader(), new Class<?>[] {handler}, call));
        } catch (ReflectiveOperationException unsupported) {
            // On a runtime without the class, the screen keeps its first size.
        }
    }
}
