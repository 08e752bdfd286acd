package org.videau.app.mail;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.time.Clock;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;
import org.videau.app.event.Participant;
import org.videau.app.event.ReportService;
import org.videau.app.event.ResultReport;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.people.ClubService;
import org.videau.app.people.Contact;
import org.videau.app.people.PrivacyService;
import org.videau.app.platform.text.EmailAddress;
import org.videau.app.platform.text.LocalizedText;
import org.videau.app.programme.RegistrationService;
import org.videau.app.room.AttendanceService;
import org.videau.app.room.DeskState;
import org.videau.rules.Translatable;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;

/** Works out from the club's facts what players are to be told. News that has no wording here is no longer true. */
@Component
record Newsdesk(
        TournamentService tournaments,
        ReportService reports,
        AttendanceService attendance,
        RegistrationService registration,
        PrivacyService privacy,
        ClubService club,
        OutboxRepository addresses,
        Clock clock) {
    private static final int DAYS_OF_NOTICE = 7;

    /** The address of {@code route} follows the text. For a link, the player's token completes it. */
    record Wording(LocalizedText subject, LocalizedText text, String route) {}

    /** {@code known} if the club's records hold it. Otherwise anyone may have typed it at sign-up. */
    record Address(String email, boolean known) {}

    /** The results to confirm and the near deadlines, of those whom mail can reach. */
    Set<News> standing() {
        List<News> found = tournaments.unfinished().stream()
                .filter(event -> event.status() == StoredTournament.Status.RUNNING)
                .flatMap(event -> foundIn(tournaments.get(event.id())).keySet().stream())
                .toList();
        Map<Long, Contact> contacts = found.isEmpty() ? Map.of() : privacy.contacts(Outbox.FOR_THE_CLUB);
        return found.stream()
                .filter(news -> {
                    String email =
                            contacts.getOrDefault(news.player(), Contact.NONE).email();
                    return !email.isEmpty() && !addresses.hasStopped(email);
                })
                .collect(toSet());
    }

    Optional<Wording> wording(News news) {
        if (news.kind() == News.Kind.LINK) {
            return Optional.of(new Wording(
                    LocalizedText.of("ready.linkSubject", club.profile().shownName()),
                    LocalizedText.of("letter.link"),
                    "me/"));
        }
        return tournaments.unfinished().stream()
                .filter(event -> event.id().equals(news.event()))
                .findFirst()
                .map(event -> tournaments.get(event.id()))
                .flatMap(event ->
                        news.isFound() ? Optional.ofNullable(foundIn(event).get(news)) : place(event, news.player()));
    }

    /** An address typed at sign-up only ever hears of the place that it was typed for. */
    Optional<Address> addressFor(News news) {
        String known = privacy.contact(Outbox.FOR_THE_CLUB, news.player()).email();
        if (!known.isEmpty()) {
            return Optional.of(new Address(known, true));
        }
        return Optional.of(news)
                .filter(any -> news.kind() == News.Kind.PLACE)
                .map(any ->
                        registration.contacts(Outbox.FOR_THE_CLUB, news.event()).get(news.player()))
                .filter(EmailAddress::isValid)
                .map(typed -> new Address(typed, false));
    }

    private Optional<Wording> place(StoredTournament event, long person) {
        LocalDate day = event.details().date();
        boolean holdsIt = event.tournament().activeEntries().stream().anyMatch(entry -> entry.has(person));
        return !holdsIt || (event.tournament().isDrawn() && day.isBefore(LocalDate.now(clock)))
                ? Optional.empty()
                : Optional.of(new Wording(
                        LocalizedText.of("letter.placeSubject", event.name()),
                        LocalizedText.of("letter.place", event.name(), day(day)),
                        "tournaments/" + event.id()));
    }

    /** These hold no personal link: a mail scanner that opened it would start the days to dispute a result. */
    private Map<News, Wording> foundIn(StoredTournament event) {
        Map<News, Wording> found = new HashMap<>();
        reports.all().stream()
                .filter(report -> report.part().event().equals(event.id())
                        && !report.sent().disputed())
                .forEach(report -> addResult(found, report));
        DeskState desk = attendance.stateOf(event.id());
        LocalDate today = LocalDate.now(clock);
        event.tournament().pairings().stream()
                .filter(pairing -> desk.deadline(pairing)
                        .filter(due -> !due.isBefore(today) && !due.isAfter(today.plusDays(DAYS_OF_NOTICE)))
                        .isPresent())
                .filter(pairing ->
                        pairing.isPlayable() && reports.of(event, pairing).isEmpty())
                .collect(groupingBy(pairing -> desk.deadline(pairing).orElseThrow()))
                .forEach((due, matches) -> addDeadline(found, event, due, matches));
        return found;
    }

    private void addResult(Map<News, Wording> found, ResultReport report) {
        StoredTournament part = tournaments.get(report.part());
        Points score = report.score();
        String points = score == null ? "" : ", " + (score.a() > score.b() ? score : score.swapped());
        int days = reports.daysToDispute(part.id());
        Wording wording = new Wording(
                LocalizedText.of("letter.resultSubject", part.name()),
                LocalizedText.of(
                        "letter.result",
                        part.nameOf(report.from()),
                        part.name(),
                        LocalizedText.of("report.claim", part.nameOf(report.winner())),
                        points,
                        days),
                "me");
        String detail = part.match(report.fixture()).id() + " " + report.winner() + points;
        part.tournament().pairing(report.fixture()).entries().stream()
                .filter(entry -> entry != report.from())
                .flatMap(entry -> part.tournament().entry(entry).members().stream())
                .forEach(person -> found.put(new News(News.Kind.RESULT, person, part.id(), detail), wording));
    }

    /** One mail lists all of someone's matches for that date. A team's goes to its captain, who arranges the meeting. */
    private void addDeadline(Map<News, Wording> found, StoredTournament event, LocalDate due, List<Pairing> matches) {
        String detail = due + (due.isAfter(LocalDate.now(clock).plusDays(1)) ? " week" : " eve");
        for (Entry entry : event.tournament().activeEntries()) {
            String opponents = matches.stream()
                    .filter(pairing -> pairing.involves(entry.id()))
                    .map(pairing -> "- " + event.nameOf(new Participant(event, entry).opponentIn(pairing)))
                    .collect(joining("\n"));
            if (!opponents.isEmpty()) {
                Wording wording = new Wording(
                        LocalizedText.of("letter.deadlineSubject", event.name(), day(due)),
                        LocalizedText.of("letter.deadline", event.name(), day(due), opponents),
                        "me");
                (event.isForTeams() ? List.of(entry.person()) : entry.members())
                        .forEach(
                                person -> found.put(new News(News.Kind.DEADLINE, person, event.id(), detail), wording));
            }
        }
    }

    private static Translatable day(LocalDate date) {
        return language -> DateTimeFormatter.ofPattern("EEEE d MMMM", language).format(date);
    }
}
