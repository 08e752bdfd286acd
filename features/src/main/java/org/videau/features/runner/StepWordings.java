package org.videau.features.runner;

import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterType;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import io.cucumber.cucumberexpressions.Transformer;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.videau.features.steps.Vocabulary;

/** Recognises the wording of a defined step, whatever keyword stands before it. */
final class StepWordings {
    private static final int MOST_WORDS_IN_A_KEYWORD = 3;

    private final List<Expression> steps;

    StepWordings(Collection<String> patterns) {
        ParameterTypeRegistry types = new ParameterTypeRegistry(Locale.ROOT);
        for (Method method : Vocabulary.class.getMethods()) {
            Optional.ofNullable(method.getAnnotation(io.cucumber.java.ParameterType.class))
                    .ifPresent(type -> types.defineParameterType(new ParameterType<>(
                            method.getName(), type.value(), String.class, (Transformer<String>) text -> text)));
        }
        steps = patterns.stream()
                .map(new ExpressionFactory(types)::createExpression)
                .toList();
    }

    boolean endsInAStep(String line) {
        return IntStream.rangeClosed(1, MOST_WORDS_IN_A_KEYWORD)
                .mapToObj(words -> line.replaceFirst("^(\\S+\\s+){" + words + "}", ""))
                .anyMatch(rest -> steps.stream()
                        .anyMatch(step -> step.getRegexp().matcher(rest).matches()));
    }
}
