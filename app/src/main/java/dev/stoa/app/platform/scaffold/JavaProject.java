package dev.stoa.app.platform.scaffold;

import dev.stoa.api.host.HostException;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.app.platform.plugin.ModeJar;
import dev.stoa.data.pack.Ids;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** The Maven project that {@code stoa new mode} or {@code stoa new extension} writes, made of the templates beside this class. */
public record JavaProject(String id, String javaPackage) {
    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9_-]{0,39}");
    private static final String MODE_JAR = "lib/mode.jar";

    /** The id is the folder's name, changed as little as makes it a free id. */
    public static JavaProject named(Path folder, String fallback, Predicate<String> taken) {
        String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
        String wanted =
                ID.matcher(name).matches() ? name : Ids.slug(Ids.slug(name, "").replaceAll("[^a-z0-9]", " "), fallback);
        String id = taken.test(wanted) ? "my-" + wanted : wanted;
        String word = id.replaceAll("[_-]", "");
        return new JavaProject(id, "games." + (SourceVersion.isName(word) ? word : "my" + word));
    }

    public void addMode(NewFolder folder, SdkFiles sdk) {
        add(folder, "mode", id, sdk, List.of("ClimbMode", "ClimbRules", "Climb", "ClimbTest", "ContractTest"));
        addService(folder, GameMode.class, "ClimbMode");
    }

    public void addExtension(NewFolder folder, String modeId, SdkFiles sdk) {
        add(folder, "extension", modeId, sdk, List.of("Extension", "CautiousBot", "CautiousBotTest", "ContractTest"));
        addService(folder, ModeExtension.class, "Extension");
    }

    private void addService(NewFolder folder, Class<?> service, String className) {
        folder.add("src/main/resources/META-INF/services/" + service.getName(), javaPackage + "." + className + "\n");
    }

    private void add(NewFolder folder, String kind, String modeId, SdkFiles sdk, List<String> classes) {
        try {
            Map<String, String> blanks = Map.of(
                    "@id@",
                    id,
                    "@mode@",
                    modeId,
                    "@title@",
                    Ids.title(id),
                    "@package@",
                    javaPackage,
                    "@apiJar@",
                    String.valueOf(sdk.api().getFileName()),
                    "@apiVersion@",
                    ModeJar.API_VERSION,
                    "@modeDependency@\n",
                    sdk.mode().isPresent() ? fill("extension/dependency.xml", Map.of()) : "",
                    "@testJars@\n",
                    sdk.forTests().stream().map(JavaProject::classPathElement).collect(Collectors.joining()));
            folder.add("pom.xml", fill("pom.xml", blanks));
            folder.add("README.md", fill(kind + "/README.md", blanks));
            for (String name : classes) {
                String place =
                        "src/" + (name.endsWith("Test") ? "test" : "main") + "/java/" + javaPackage.replace('.', '/');
                folder.add(place + "/" + name + ".java", fill(kind + "/" + name + ".java", blanks));
            }
            copy(List.of(sdk.api()), "lib/", folder);
            copy(sdk.manuals(), "lib/", folder);
            copy(sdk.forTests(), "lib/test/", folder);
            if (sdk.mode().isPresent()) {
                folder.add(MODE_JAR, Files.readAllBytes(sdk.mode().get()));
            }
        } catch (IOException e) {
            throw new HostException("Stoa's own files cannot be read (" + e.getMessage() + "); install it again.", e);
        }
        folder.add(".gitignore", "target/\n");
    }

    private static String classPathElement(Path jar) {
        return "            <element>${project.basedir}/lib/test/" + jar.getFileName() + "</element>\n";
    }

    private static void copy(List<Path> jars, String place, NewFolder folder) throws IOException {
        for (Path jar : jars) {
            folder.add(place + jar.getFileName(), Files.readAllBytes(jar));
        }
    }

    private static String fill(String template, Map<String, String> blanks) throws IOException {
        try (InputStream in = Objects.requireNonNull(JavaProject.class.getResourceAsStream(template + ".template"))) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
            for (Map.Entry<String, String> blank : blanks.entrySet()) {
                text = text.replace(blank.getKey(), blank.getValue());
            }
            return text;
        }
    }
}
