package org.videau.app.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.Patience.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.Club;
import org.videau.app.Install;
import org.videau.app.event.EntryKind;
import org.videau.app.event.EventDetails;
import org.videau.app.event.EventId;
import org.videau.app.event.EventKind;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalId;
import org.videau.app.event.FestivalService;
import org.videau.app.event.MatchRules;
import org.videau.app.event.Pace;
import org.videau.app.journey.Api;
import org.videau.app.journey.RunningApp;
import org.videau.app.money.PrizePool;
import org.videau.app.money.PrizeService;
import org.videau.app.people.Player;
import org.videau.app.room.EventSchedule;
import org.videau.app.room.Priority;
import org.videau.app.room.RoomService;
import org.videau.app.room.TimetableService;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.money.Fees;
import org.videau.rules.tournament.Format;

/** 300 people in 12 events with fees, followed by 200 pages: 140 people's own, 48 of events, and 12 of the programme. */
class FestivalBenchmark {
    private static final int PEOPLE = 300;
    private static final int OWN_PAGES = 140;
    private static final int EVENT_PAGES = 48;
    private static final int PROGRAMME_PAGES = 12;
    private static final int RESULTS = 60;
    private static final int RESULT_EVERY_MILLIS = 1000;
    private static final List<Integer> FIELDS = List.of(128, 108, 64, 64, 64, 32, 8, 8, 8, 8, 8, 8);
    private static final int DOUBLES = 3;

    private final Timings delays = new Timings();
    private final Map<Long, String> links = new HashMap<>();
    private volatile long sentAt;

    @Test
    void aResultReachesThePagesThatShowIt(@TempDir Path folder) throws Exception {
        prepare(folder);
        try (RunningApp app = new RunningApp(folder, "-Xmx512m", RunningApp.AS_SHIPPED).start()) {
            Api api = new Api(app);
            List<Shown> pages = new ArrayList<>();
            for (int index = 0; index < EVENT_PAGES; index++) {
                pages.add(new Watcher(app, "tournaments/" + (1 + index % FIELDS.size()), "fr")
                        .live(counting("\"match done\"")));
            }
            for (String link : links.values()) {
                pages.add(new Page(app, "me/" + link, "en", counting("You beat", "You lost to")).withPush());
            }
            for (int index = 0; index < PROGRAMME_PAGES; index++) {
                pages.add(new Watcher(app, "festivals/1", "fr").live(page -> {}));
            }
            Timings saves = new Timings();
            int expected = 0;
            for (int result = 0; result < RESULTS; result++) {
                expected += enterAResult(api, result, saves);
                int due = expected;
                await().untilAsserted(() -> assertThat(delays.count()).isEqualTo(due));
                Thread.sleep(Math.max(0, RESULT_EVERY_MILLIS - (System.nanoTime() - sentAt) / 1_000_000));
            }
            System.out.printf(
                    "> result on a page: %s%n> result saved: %s%n> live heap: %d MB%n",
                    delays, saves, app.liveMegabytes());
            for (Shown page : pages) {
                page.close();
            }
        }
    }

    /** In the events by turns. Gives the number of pages that must show it. */
    private int enterAResult(Api api, int turn, Timings saves) throws Exception {
        for (int event = turn; ; event++) {
            JsonNode tournament = api.get("tournaments/" + (1 + event % FIELDS.size()));
            // A final would turn its pages to the podium.
            List<JsonNode> open = StreamSupport.stream(tournament.get("matches").spliterator(), false)
                    .filter(match -> Set.of("ready", "waiting")
                            .contains(match.get("state").asText()))
                    .toList();
            Optional<JsonNode> called = open.stream()
                    .filter(match -> open.size() > 1 && !match.get("table").isNull())
                    .findFirst();
            if (called.isPresent()) {
                long players = StreamSupport.stream(tournament.get("entries").spliterator(), false)
                        .filter(entry -> List.of(
                                        called.get().get("a"), called.get().get("b"))
                                .contains(entry.get("id")))
                        .flatMap(entry ->
                                StreamSupport.stream(entry.get("members").spliterator(), false))
                        .filter(member -> links.containsKey(member.asLong()))
                        .count();
                sentAt = System.nanoTime();
                assertThat(api.win(called.get(), "a").status()).isEqualTo(200);
                saves.add(System.nanoTime() - sentAt);
                return EVENT_PAGES / FIELDS.size() + (int) players;
            }
        }
    }

    private Consumer<Shown> counting(String... marks) {
        AtomicInteger shown = new AtomicInteger();
        return page -> {
            while (shown.get() < Stream.of(marks).mapToInt(page::count).sum()) {
                shown.incrementAndGet();
                delays.add(System.nanoTime() - sentAt);
            }
        };
    }

    private void prepare(Path folder) {
        try (Install install = Install.in(folder.resolve("videau-data"))) {
            Club club = install.get(Club.class);
            FestivalService festivals = install.get(FestivalService.class);
            LocalDate today = LocalDate.now();
            Festival draft = new Festival(
                    FestivalId.NONE, "Festival", "Hall", today, today.plusDays(1), Festival.USUAL_END, 1000);
            FestivalId festival = festivals.create(ORGANISER, draft).id();
            List<Player> people = club.players()
                    .findOrAdd(
                            ORGANISER,
                            Stream.generate(Club::newcomer).limit(PEOPLE).toList());
            install.get(RoomService.class).setTableCount(ORGANISER, PEOPLE / 2);
            SeededRandom lot = new SeededRandom(1);
            for (int index = 0, placed = 0; index < FIELDS.size(); placed += FIELDS.get(index++)) {
                boolean division = index < DOUBLES;
                EventId id = festivals
                        .addNew(
                                ORGANISER,
                                festival,
                                new EventDetails(
                                        "Event " + (index + 1),
                                        today,
                                        MatchRules.FEDERATION,
                                        EventKind.of(index == DOUBLES ? EntryKind.PAIR : EntryKind.SINGLE, true),
                                        Pace.ONE_SITTING),
                                (division ? Format.LAST_CHANCE : Format.KNOCKOUT).settings(7))
                        .id();
                install.get(TimetableService.class)
                        .setSchedule(
                                ORGANISER,
                                id,
                                EventSchedule.NONE,
                                EventSchedule.starting(LocalTime.MIDNIGHT, division ? Priority.HIGH : Priority.USUAL));
                install.get(PrizeService.class)
                        .add(ORGANISER, id, PrizePool.of("Fund", 0, new Fees(2000, 0, 10), Club.scale(70, 30)));
                club.entries()
                        .enter(
                                ORGANISER,
                                id,
                                division
                                        ? people.subList(placed, placed + FIELDS.get(index))
                                        : lot.shuffled(people).subList(0, FIELDS.get(index)));
            }
            // The side events first, or the divisions would take every player.
            IntStream.rangeClosed(1, FIELDS.size())
                    .forEach(back -> club.tournaments().draw(ORGANISER, new EventId(FIELDS.size() + 1 - back)));
            links.putAll(club.links()
                    .ofAll(
                            ORGANISER,
                            lot.shuffled(people).subList(0, OWN_PAGES).stream()
                                    .map(Player::id)
                                    .toList()));
        }
    }
}
