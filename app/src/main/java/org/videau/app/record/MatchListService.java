package org.videau.app.record;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.videau.app.event.EventId;
import org.videau.app.event.TournamentChanged;
import org.videau.app.people.Contact;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.people.PrivacyService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.sheet.Spreadsheet;
import org.videau.app.platform.store.Change;
import org.videau.app.platform.store.ReadCache;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.platform.store.Statements;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.LocalizedText;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.TextLimits;
import org.videau.rules.tournament.Points;

/** Every match in the order in which it was played, which is the order of the ratings. */
@Service
public class MatchListService {
    public static final Topic ANY_MATCH = Topic.of(TournamentChanged.class).or(Topic.of(ImportsChanged.class));

    private static final List<String> HEADINGS = List.of(
            "import.column.DATE",
            "import.column.WINNER",
            "import.column.LOSER",
            "import.column.LENGTH",
            "matches.winnerScore",
            "matches.loserScore",
            "import.column.EVENT",
            "import.column.RATED",
            "matches.winnerClub",
            "matches.loserClub",
            "matches.winnerLicence",
            "matches.loserLicence");

    private final Writes writes;
    private final PlayedMatchRepository played;
    private final ImportRepository imports;
    private final PlayerService players;
    private final PrivacyService privacy;
    private final Clock clock;
    private final Supplier<List<DatedMatch>> all;
    private final Supplier<List<DatedMatch>> imported;

    /** So that a new result costs one small query. */
    private final ReadCache<EventId, List<DatedMatch>> byTournament;

    private final Supplier<List<List<DatedMatch>>> batches;
    private final Statements statements;

    /** It only saves work: any earlier one leads to the same list. */
    private volatile Timeline latest = Timeline.EMPTY;

    MatchListService(
            Writes writes,
            PlayedMatchRepository played,
            ImportRepository imports,
            PlayerService players,
            PrivacyService privacy,
            Clock clock,
            ReadCaches caches,
            Statements statements) {
        this.statements = statements;
        this.writes = writes;
        this.played = played;
        this.imports = imports;
        this.players = players;
        this.privacy = privacy;
        this.clock = clock;
        this.all = caches.single(this::inOrderPlayed);
        this.batches = caches.inBatches(played::tournaments, this::ofAll);
        this.imported = caches.single(imports::matches);
        this.byTournament = caches.byEvent(Integer.MAX_VALUE);
    }

    /** Oldest first. */
    public List<DatedMatch> all() {
        return all.get();
    }

    List<DatedMatch> imported() {
        return imported.get();
    }

    /** Both days are included, and a null one leaves that end open. */
    public List<DatedMatch> between(@Nullable LocalDate from, @Nullable LocalDate to) {
        if (from != null && to != null && to.isBefore(from)) {
            throw ProblemException.invalid("matches.backwards");
        }
        return all().stream()
                .filter(match -> (from == null || !match.day().isBefore(from))
                        && (to == null || !match.day().isAfter(to)))
                .toList();
    }

    public List<DatedMatch> of(EventId tournament) {
        return byTournament.get(
                tournament, id -> requireNonNull(played.byTournament(Set.of(id)).get(id)));
    }

    /** Refused if any of them is no longer as it was shown. */
    public void setDay(Actor actor, List<DatedMatch> shown, LocalDate day) {
        writes.run(actor, Right.ORGANISE, () -> {
            if (TextLimits.date(day).isAfter(LocalDate.now(clock))) {
                throw ProblemException.invalid("import.future", day.toString());
            }
            ProblemException.requireUnchanged(true, Set.copyOf(all()).containsAll(shown));
            for (DatedMatch match : shown) {
                match.source()
                        .tournament()
                        .ifPresentOrElse(
                                event -> statements.about(event, () -> played.setDay(match, day)),
                                () -> imports.setDay(match, day));
            }
            shown.stream()
                    .map(match -> match.source()
                            .tournament()
                            .<Change>map(TournamentChanged::new)
                            .orElseGet(ImportsChanged::new))
                    .distinct()
                    .forEach(writes::announce);
        });
    }

    /** A table that an import reads back. It has licences for an organiser, and for nobody else. */
    public Spreadsheet sheet(List<DatedMatch> matches, Actor reader, Locale locale) {
        Map<Long, Contact> contacts = contactsFor(reader);
        int width = HEADINGS.size() - (reader.may(Right.ORGANISE) ? 0 : 2);
        Map<Boolean, String> yesOrNo = Map.of(
                true,
                LocalizedText.of("matches.yes").in(locale),
                false,
                LocalizedText.of("matches.no").in(locale));
        return Spreadsheet.of(
                locale,
                "export.matches",
                HEADINGS.subList(0, width),
                matches.stream().map(match -> {
                    Player winner = players.get(match.winner());
                    Player loser = players.get(match.loser());
                    Optional<Points> score = Optional.ofNullable(match.score());
                    return List.of(
                                    match.day(),
                                    winner.name(),
                                    loser.name(),
                                    match.length(),
                                    score.<Object>map(Points::a).orElse(""),
                                    score.<Object>map(Points::b).orElse(""),
                                    match.source().name(),
                                    requireNonNull(yesOrNo.get(match.source().rated())),
                                    winner.club(),
                                    loser.club(),
                                    contacts.getOrDefault(winner.id(), Contact.NONE)
                                            .licence(),
                                    contacts.getOrDefault(loser.id(), Contact.NONE)
                                            .licence())
                            .subList(0, width);
                }));
    }

    private Map<Long, Contact> contactsFor(Actor reader) {
        return reader.may(Right.ORGANISE) ? privacy.contacts(reader) : Map.of();
    }

    private List<DatedMatch> ofAll(List<EventId> tournaments) {
        return byTournament.getAll(tournaments, played::byTournament).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<DatedMatch> inOrderPlayed() {
        Timeline next = latest.of(
                Stream.concat(Stream.of(imported.get()), batches.get().stream()).toList());
        latest = next;
        return next.inOrder();
    }
}
