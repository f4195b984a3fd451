package dev.stoa.app.platform.scaffold;

import dev.stoa.api.host.HostException;
import dev.stoa.api.mode.GameMode;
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
import javax.lang.model.SourceVersion;

/** The project that {@code stoa new mode} writes, made of the templates beside this class. */
public record ModeProject(String id, String javaPackage) {
    private static final Pattern MODE_ID = Pattern.compile("[a-z0-9][a-z0-9_-]{0,39}");

    /** The id is the folder's name, changed as little as makes it a free id. */
    public static ModeProject named(Path folder, Predicate<String> taken) {
        String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
        String wanted = MODE_ID.matcher(name).matches()
                ? name
                : Ids.slug(Ids.slug(name, "").replaceAll("[^a-z0-9]", " "), "my-game");
        String id = taken.test(wanted) ? "my-" + wanted : wanted;
        String word = id.replaceAll("[_-]", "");
        return new ModeProject(id, "games." + (SourceVersion.isName(word) ? word : "my" + word));
    }

    /** The first of the SDK's files is the API's jar. */
    public void addTo(NewFolder folder, List<Path> sdk) {
        Map<String, String> blanks = Map.of(
                "@id@",
                id,
                "@title@",
                Ids.title(id),
                "@package@",
                javaPackage,
                "@apiJar@",
                String.valueOf(sdk.get(0).getFileName()),
                "@apiVersion@",
                ModeJar.API_VERSION);
        String main = "src/main/java/" + javaPackage.replace('.', '/') + "/";
        String test = "src/test/java/" + javaPackage.replace('.', '/') + "/";
        try {
            for (String path : List.of(
                    "pom.xml",
                    "README.md",
                    main + "ClimbMode.java",
                    main + "ClimbRules.java",
                    main + "Climb.java",
                    test + "ClimbTest.java",
                    test + "ContractTest.java")) {
                folder.add(path, fill(path.substring(path.lastIndexOf('/') + 1), blanks));
            }
            for (Path jar : sdk) {
                folder.add("lib/" + jar.getFileName(), Files.readAllBytes(jar));
            }
        } catch (IOException e) {
            throw new HostException("Stoa's own files cannot be read (" + e.getMessage() + "); install it again.", e);
        }
        folder.add("src/main/resources/META-INF/services/" + GameMode.class.getName(), javaPackage + ".ClimbMode\n");
        folder.add(".gitignore", "target/\n");
    }

    private static String fill(String template, Map<String, String> blanks) throws IOException {
        try (InputStream in =
                Objects.requireNonNull(ModeProject.class.getResourceAsStream("mode/" + template + ".template"))) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            for (Map.Entry<String, String> blank : blanks.entrySet()) {
                text = text.replace(blank.getKey(), blank.getValue());
            }
            return text;
        }
    }
}
