package org.videau.features.steps;

import static org.videau.features.steps.Language.say;

import io.cucumber.datatable.DataTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.videau.rules.Message;
import org.videau.rules.text.Names;

/** A two-column table of options, in French or English. Each is taken once, so that a misspelt one is noticed. */
final class OptionTable {
    private final Map<String, String> options = new LinkedHashMap<>();
    private final List<String> known = new ArrayList<>();

    OptionTable(DataTable table) {
        table.cells()
                .forEach(row -> options.put(Names.fold(row.get(0)), Objects.toString(row.get(row.size() - 1), "")));
    }

    Optional<String> take(String french, String english) {
        known.add(say(french, english));
        return Optional.ofNullable(options.remove(Names.fold(french)))
                .or(() -> Optional.ofNullable(options.remove(Names.fold(english))));
    }

    /** A row such as "Consolante : longueur". There are too many to list them all in a refusal. */
    Optional<String> takeOf(Message part, String french, String english) {
        return Optional.ofNullable(options.remove(Names.fold(part.in(Locale.FRENCH) + " : " + french)))
                .or(() -> Optional.ofNullable(options.remove(Names.fold(part.in(Locale.ENGLISH) + ": " + english))));
    }

    Optional<Boolean> takeSwitch(String french, String english) {
        return take(french, english).map(value -> switch (Names.fold(value)) {
            case "oui", "yes", "on" -> true;
            case "non", "no", "off" -> false;
            default ->
                throw new IllegalArgumentException(
                        "\"" + value + say("\" n'est ni oui ni non.", "\" is not oui, non, yes or no."));
        });
    }

    /** The numbers in the value; words such as "none" or "unlimited" count as 0. */
    Optional<List<Integer>> takeNumbers(String french, String english, int count) {
        return take(french, english).map(value -> {
            List<Integer> numbers = Pattern.compile("\\d{1,9}")
                    .matcher(value)
                    .results()
                    .map(found -> Integer.valueOf(found.group()))
                    .toList();
            if (Names.fold(value).matches("non|aucune?|illimitee?|no|none|off|unlimited")) {
                return Collections.nCopies(count, 0);
            }
            if (numbers.size() != count || value.startsWith("-")) {
                throw new IllegalArgumentException("\"" + say(french, english) + say("\" demande ", "\" takes ") + count
                        + say(" nombre(s) à partir de 0, et non \"", " number(s) from 0 up, not \"") + value + "\".");
            }
            return numbers;
        });
    }

    Optional<Integer> takeNumber(String french, String english) {
        return takeNumbers(french, english, 1).map(numbers -> numbers.get(0));
    }

    void requireAllTaken() {
        if (!options.isEmpty()) {
            throw new IllegalArgumentException(say("Option inconnue ", "Unknown option ") + options.keySet()
                    + say(". Les options sont : ", ". The options are: ") + String.join(", ", known) + ".");
        }
    }
}
