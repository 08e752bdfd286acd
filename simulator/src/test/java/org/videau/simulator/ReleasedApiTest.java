package org.videau.simulator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A program written against a release still compiles and links: each line that a release recorded is still true. */
class ReleasedApiTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    static Stream<Path> releases() throws IOException {
        return Files.list(RELEASED);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void nothingPublicHasGoneOrChanged(Path release) throws IOException {
        SortedSet<String> today = signatures();

        assertThat(Files.readAllLines(release)).hasSizeGreaterThan(1000);
        assertThat(Files.readAllLines(release).stream()
                        .filter(line -> !today.contains(line))
                        .toList())
                .as("Released in %s, and now gone or changed. Add and deprecate instead", release.getFileName())
                .isEmpty();
    }

    @Test
    @EnabledIfSystemProperty(
            named = "videau.test.release",
            matches = ".+",
            disabledReason = "Only run to add a release")
    void recordsThisVersion() throws IOException {
        Path release = Files.createDirectories(RELEASED).resolve(System.getProperty("videau.test.release") + ".txt");
        Files.write(release, signatures(), StandardOpenOption.CREATE_NEW);
        nothingPublicHasGoneOrChanged(release);
    }

    private static SortedSet<String> signatures() {
        SortedSet<String> lines = new TreeSet<>();
        new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("org.videau.rules", "org.videau.simulator")
                        .stream()
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(ReleasedApiTest::isVisible)
                        .forEach(type ->
                                factsAbout(type).forEach(fact -> lines.add(brief(type.getName() + ": " + fact))));
        return lines;
    }

    private static Stream<String> factsAbout(Class<?> type) {
        List<String> facts = new ArrayList<>();
        facts.add((type.isInterface() ? "interface" : "class")
                + Arrays.toString(type.getTypeParameters()).replace("[]", ""));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .forEach(parent -> facts.add("is a " + parent.getTypeName()));
        if (!Modifier.isFinal(type.getModifiers()) && !type.isSealed()) {
            // One more abstract method would break a user's own subclass.
            facts.add(Stream.of(type.getMethods())
                    .filter(method -> Modifier.isAbstract(method.getModifiers()))
                    .map(ReleasedApiTest::signature)
                    .sorted()
                    .collect(joining("; ", "can be extended by writing {", "}")));
        }
        Stream.of(type.getDeclaredFields())
                .filter(ReleasedApiTest::isVisible)
                .map(ReleasedApiTest::signature)
                .forEach(facts::add);
        Stream.<Executable>concat(Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(ReleasedApiTest::isVisible)
                .map(ReleasedApiTest::signature)
                .forEach(facts::add);
        return facts.stream();
    }

    private static String signature(Field field) {
        return Modifier.toString(field.getModifiers()) + " "
                + field.getGenericType().getTypeName() + " " + field.getName();
    }

    private static String signature(Executable code) {
        String name = code instanceof Method method
                ? method.getGenericReturnType().getTypeName() + " " + method.getName()
                : "new";
        return Modifier.toString(code.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC))
                + " " + name + "(" + names(code.getGenericParameterTypes()) + (code.isVarArgs() ? " as varargs)" : ")")
                + (code.getExceptionTypes().length == 0 ? "" : " throws " + names(code.getGenericExceptionTypes()));
    }

    private static String names(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(joining(", "));
    }

    private static String brief(String line) {
        return line.replace("org.videau.", "").replace("java.lang.", "").replace("java.util.", "");
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(Member member) {
        return isVisible(member.getModifiers()) && !member.isSynthetic();
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
