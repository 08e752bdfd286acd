package org.videau.app.operations;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.videau.app.journey.Api;
import org.videau.app.journey.Crowd;

/** Someone who writes until the server dies, and remembers what it acknowledged. */
abstract class CrashWriter {
    private final AtomicInteger acknowledged = new AtomicInteger();

    abstract void writeSome(Api api) throws IOException, InterruptedException;

    /** Checks that nothing acknowledged is lost or half there. Returns how many rated results it found. */
    abstract int audit(Api api) throws IOException, InterruptedException;

    final void acknowledge(Api.Answer answer) {
        assertThat(answer.status()).as(answer.json().toString()).isEqualTo(200);
        acknowledged.incrementAndGet();
    }

    final int acknowledged() {
        return acknowledged.get();
    }

    static List<JsonNode> tournamentsNamed(String name, Api api) throws IOException, InterruptedException {
        List<JsonNode> named = new ArrayList<>();
        for (JsonNode summary : api.get("tournaments")) {
            if (summary.get("name").asText().equals(name)) {
                JsonNode tournament = api.get("tournaments/" + summary.get("id"));
                assertThat(tournament.get("status")).isEqualTo(summary.get("status"));
                assertThat(tournament.get("matches").findValuesAsText("state").contains("ready"))
                        .as("a running tournament can go on")
                        .isEqualTo(summary.get("status").asText().equals("running"));
                named.add(tournament);
            }
        }
        return named;
    }

    /** Enters the results of one tournament after another, in three formats by turns. */
    static final class Results extends CrashWriter {
        private static final List<String> FORMATS = List.of("swiss-knockout", "double-elimination", "last-chance");
        private static final int FIELD = 29;

        private final Map<Long, Integer> winners = new HashMap<>();
        private final Map<String, String> current = new HashMap<>();

        @Override
        void writeSome(Api api) throws IOException, InterruptedException {
            for (String format : FORMATS) {
                List<JsonNode> ready = current.containsKey(format) ? api.ready(current.get(format)) : List.of();
                if (ready.isEmpty()) {
                    current.put(format, api.started(format, 5, Crowd.names(FIELD)));
                }
                for (JsonNode match : ready) {
                    String side = match.get("id").asLong() % 3 == 0 ? "a" : "b";
                    acknowledge(api.win(match, side));
                    winners.put(match.get("id").asLong(), match.get(side).asInt());
                }
            }
        }

        @Override
        int audit(Api api) throws IOException, InterruptedException {
            Map<Long, Integer> stored = new HashMap<>();
            for (JsonNode tournament : tournamentsNamed("Open", api)) {
                assertThat(tournament.get("entries").size())
                        .as("a roster is whole or absent")
                        .isIn(0, FIELD);
                for (JsonNode match : tournament.get("matches")) {
                    if (match.get("state").asText().equals("done")) {
                        assertThat(match.get("winner").asInt())
                                .isIn(match.get("a").asInt(), match.get("b").asInt());
                        stored.put(match.get("id").asLong(), match.get("winner").asInt());
                    }
                }
            }
            assertThat(stored).containsAllEntriesOf(winners);
            return stored.size();
        }
    }

    /** Enters the boards of one knockout between teams after another. */
    static final class Boards extends CrashWriter {
        private static final String SQUADS = IntStream.range(0, 15)
                .mapToObj(seat -> "Team %d;Member %d".formatted(seat / 3, seat))
                .collect(joining("\n"));

        private final Map<Long, Long> winners = new HashMap<>();
        private String current = "";

        @Override
        void writeSome(Api api) throws IOException, InterruptedException {
            List<JsonNode> ready = current.isEmpty() ? List.of() : api.ready(current);
            if (ready.isEmpty()) {
                String path = "tournaments/"
                        + api.send(
                                        "POST",
                                        "tournaments",
                                        "{\"name\":\"Teams\",\"format\":\"knockout\",\"entryKind\":\"team\"}")
                                .json()
                                .get("id");
                api.send("POST", path + "/roster", SQUADS);
                assertThat(api.send("POST", path + "/start", "").status()).isEqualTo(200);
                current = path;
            }
            for (JsonNode meeting : ready) {
                for (JsonNode board : meeting.get("boards")) {
                    JsonNode winner = board.get(board.get("id").asLong() % 2 == 0 ? "a" : "b");
                    acknowledge(api.send(
                            "PUT",
                            "boards/" + board.get("id") + "/result",
                            "{\"winner\":%s,\"version\":%s}".formatted(winner, board.get("version"))));
                    winners.put(board.get("id").asLong(), winner.asLong());
                }
            }
        }

        @Override
        int audit(Api api) throws IOException, InterruptedException {
            Map<Long, Long> stored = new HashMap<>();
            for (JsonNode tournament : tournamentsNamed("Teams", api)) {
                for (JsonNode meeting : tournament.get("matches")) {
                    int before = stored.size();
                    for (JsonNode board : meeting.path("boards")) {
                        if (board.hasNonNull("winner")) {
                            stored.put(
                                    board.get("id").asLong(),
                                    board.get("winner").asLong());
                        }
                    }
                    assertThat(meeting.get("state").asText().equals("done"))
                            .as("a meeting is over exactly when its boards are")
                            .isEqualTo(stored.size() - before == 3);
                }
            }
            assertThat(stored).containsAllEntriesOf(winners);
            return stored.size();
        }
    }

    /** Pays in one euro at a time. A payment that got no answer is sent again with the same key. */
    static final class Payments extends CrashWriter {
        private final String box;
        private final JsonNode payer;

        Payments(Api api) throws IOException, InterruptedException {
            box = "tournaments/"
                    + api.send("POST", "tournaments", "{\"name\":\"Paid\",\"format\":\"knockout\"}")
                            .json()
                            .get("id");
            api.send("POST", box + "/roster", "Ann Payer");
            api.send("POST", box + "/prizes", "{\"name\":\"Main\",\"entryFee\":10000,\"places\":[100]}");
            payer = api.get(box + "/cash").at("/balances/0/player");
        }

        @Override
        void writeSome(Api api) throws IOException, InterruptedException {
            acknowledge(api.send(
                    "POST",
                    box + "/payments",
                    "{\"player\":%s,\"amount\":1}".formatted(payer),
                    "Idempotency-Key",
                    "payment-" + acknowledged()));
        }

        @Override
        int audit(Api api) throws IOException, InterruptedException {
            assertThat(api.get(box + "/cash").get("inTheBox").asInt()).isBetween(acknowledged(), acknowledged() + 1);
            return 0;
        }
    }

    /** Imports one past evening after another. A sheet that got no answer is sent again. */
    static final class Imports extends CrashWriter {
        private static final int ROWS = 20;

        @Override
        void writeSome(Api api) throws IOException, InterruptedException {
            LocalDate day = LocalDate.of(1990, 1, 1).plusDays(acknowledged());
            acknowledge(api.send(
                    "POST",
                    "results/import",
                    IntStream.range(0, ROWS)
                            .mapToObj(row -> "%s,Elder %d,Elder %d,5".formatted(day, row, row + 1))
                            .collect(joining("\n", "Date,Winner,Loser,Length\n", ""))));
        }

        @Override
        int audit(Api api) throws IOException, InterruptedException {
            int stored = api.get("results?to=2020-01-01&size=1").get("total").asInt();
            assertThat(stored)
                    .as("a sheet is whole or absent")
                    .isIn(ROWS * acknowledged(), ROWS * (acknowledged() + 1));
            return stored;
        }
    }
}
