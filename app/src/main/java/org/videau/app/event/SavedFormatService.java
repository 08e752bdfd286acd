package org.videau.app.event;

import static java.util.Comparator.comparing;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.TextLimits;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Settings;
import org.videau.simulator.event.FormatFile;

/** The formats that a club has saved by name. An event takes a copy, so nothing here changes an event. */
@Service
public class SavedFormatService {
    private static final int MOST = 30;

    private final Writes writes;
    private final SavedFormatRepository formats;

    SavedFormatService(Writes writes, SavedFormatRepository formats) {
        this.writes = writes;
        this.formats = formats;
    }

    /** By name. */
    public List<FormatFile> all() {
        return formats.all().stream()
                .sorted(comparing(FormatFile::name, Names.ORDER))
                .toList();
    }

    public Optional<FormatFile> named(String name) {
        return formats.all().stream()
                .filter(format -> Names.fold(format.name()).equals(Names.fold(name)))
                .findFirst();
    }

    /** In the place of any that has that name. */
    public void save(Actor actor, String name, Settings settings) {
        writes.run(actor, Right.ORGANISE, () -> {
            FormatFile format = new FormatFile(TextLimits.required(name, "formats.name"), settings);
            if (Arrays.stream(Format.values())
                    .anyMatch(usual -> Names.fold(usual.id()).equals(Names.fold(format.name())))) {
                throw ProblemException.invalid("formats.builtIn", format.name());
            }
            delete(actor, format.name());
            if (formats.all().size() >= MOST) {
                throw ProblemException.invalid("formats.tooMany", MOST);
            }
            formats.add(format);
        });
    }

    public void delete(Actor actor, String name) {
        writes.run(actor, Right.ORGANISE, () -> named(name).ifPresent(old -> formats.delete(old.name())));
    }
}
