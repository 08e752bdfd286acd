package org.videau.app.journey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.videau.rules.tournament.Format;

@Tag("persistence")
class ApiIT {
    private static final String NEW = "{\"name\":\"Open\",\"format\":\"swiss\",\"matchLength\":7}";
    private static EmbeddedApp app;
    private static Api api;

    @BeforeAll
    static void start() throws Exception {
        app = EmbeddedApp.shared();
        api = new Api(app);
    }

    @AfterAll
    static void stop() {
        app.close();
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aScriptRunsEveryFormatToItsEnd(Format format) throws Exception {
        JsonNode end = api.playOut(api.started(format.id(), 5, Crowd.names(9)));
        assertThat(end.get("status").asText()).isEqualTo("finished");
        assertThat(end.get("standings")).hasSize(9);
    }

    @Test
    void repeatingAWriteDoesNoHarm() throws Exception {
        Api.Answer created = api.send("POST", "tournaments", NEW, "Idempotency-Key", "tuesday");
        assertThat(created.status()).isEqualTo(201);
        assertThat(api.send("POST", "tournaments", NEW, "Idempotency-Key", "tuesday"))
                .isEqualTo(created);
        assertThat(api.send("POST", "tournaments", NEW.replace("7", "9"), "Idempotency-Key", "tuesday")
                        .status())
                .isEqualTo(422);
        String path = api.started("knockout", 5, Crowd.names(4));
        JsonNode drawn = api.get(path);
        assertThat(api.send("POST", path + "/roster", Crowd.names(4)).json()).isEqualTo(drawn);
        assertThat(api.send("POST", path + "/start", "").json()).isEqualTo(drawn);
    }

    @Test
    void ofTwoDifferentResultsAtOnceOneWinsAndTheOtherIsTold() throws Exception {
        ExecutorService two = Executors.newFixedThreadPool(2);
        for (JsonNode match : api.ready(api.started("knockout", 5, Crowd.names(16)))) {
            List<Future<Api.Answer>> answers =
                    two.invokeAll(List.of(() -> api.win(match, "a"), () -> api.win(match, "b")));
            assertThat(List.of(
                            answers.get(0).get().status(), answers.get(1).get().status()))
                    .containsExactlyInAnyOrder(200, 409);
            assertThat(api.win(match, answers.get(0).get().status() == 200 ? "a" : "b")
                            .status())
                    .isEqualTo(200);
        }
        two.shutdown();
    }

    @Test
    void everyErrorIsAProblemDocumentThatNamesTheCause() throws Exception {
        String path =
                "tournaments/" + api.send("POST", "tournaments", NEW).json().get("id");
        assertProblem(api.send("POST", "tournaments", "nonsense", "Authorization", "Bearer wrong"), 401, "token");
        assertProblem(api.send("POST", "tournaments", "nonsense"), 400, "JSON");
        assertProblem(api.send("POST", "tournaments", NEW.replace("7", "\"seven\"")), 400, "matchLength");
        assertProblem(api.send("POST", "tournaments", NEW.replace("swiss", "ladder")), 422, "round-robin");
        assertProblem(api.send("POST", path + "/roster", "name;rating\nAnn;1500\nBob;strong"), 422, "Row 3");
        assertProblem(api.send("POST", path + "/start", ""), 422, "two players");
        assertProblem(api.send("GET", "tournaments/999999", ""), 404, "no such");
        assertProblem(api.send("GET", "nothing", ""), 404, "nothing");
    }

    @Test
    void aNameThatLooksLikeCodeComesBackAsItWasSent() throws Exception {
        String name = "=1+1;@A1\"'></title></text><b data-evil>{0}&amp;');drop table player;--/../";
        String body = new ObjectMapper().writeValueAsString(Map.of("name", name, "format", "knockout"));
        assertThat(api.get("tournaments/"
                                + api.send("POST", "tournaments", body).json().get("id"))
                        .get("name")
                        .asText())
                .isEqualTo(name);
    }

    @Test
    void aReadNeedsNoTokenAndAWriteWithoutOneIsChallenged() throws Exception {
        assertThat(api.send("GET", "players", "", "Authorization", "Bearer wrong")
                        .status())
                .isEqualTo(200);
        assertProblem(api.send("POST", "tournaments", NEW, "Authorization", "Basic abc"), 401, "token");
        assertProblem(
                api.send("POST", "tournaments", NEW, "Authorization", "Bearer wrong", "Accept-Language", "fr"),
                401,
                "jeton");
        assertThat(api.send("POST", "tournaments", NEW, "Authorization", "bearer " + Server.API_TOKEN)
                        .status())
                .isEqualTo(201);
    }

    @Test
    void aRosterSaysWhichRowsItLeftOut() throws Exception {
        String path =
                "tournaments/" + api.send("POST", "tournaments", NEW).json().get("id");

        JsonNode answer = api.send("POST", path + "/roster", "Name,Status\nAnn Lee,Paid\nBob Roy,Refunded")
                .json();

        assertThat(answer.get("entries")).hasSize(1);
        assertThat(answer.get("leftOut").toString()).isEqualTo("[{\"line\":3,\"cells\":[\"Bob Roy\",\"Refunded\"]}]");
    }

    @Test
    void anEmptyIdempotencyKeyIsNoKey() throws Exception {
        assertThat(api.send("POST", "tournaments", NEW, "Idempotency-Key", "")
                        .json()
                        .get("id"))
                .isNotEqualTo(api.send("POST", "tournaments", NEW, "Idempotency-Key", "")
                        .json()
                        .get("id"));
    }

    @Test
    void aDateThatCouldNotBeKeptIsRefused() throws Exception {
        assertProblem(
                api.send("POST", "tournaments", NEW.replace("}", ",\"date\":\"+999999999-01-01\"}")), 422, "9999");
    }

    @Test
    void frenchIsFoundFurtherDownTheListOfLanguages() throws Exception {
        assertProblem(api.send("GET", "tournaments/999999", "", "Accept-Language", "de, fr;q=0.9"), 404, "tournoi");
    }

    @Test
    void anAddressThatIsRefusedUnreadIsAProblemDocumentToo() throws Exception {
        assertProblem(api.send("GET", "/tournaments", ""), 400, "//");
    }

    @Test
    void springsOwnErrorsAreInFrenchToo() throws Exception {
        assertProblem(api.send("GET", "nothing", "", "Accept-Language", "fr"), 404, "adresse");
        assertProblem(api.send("GET", "tournaments/one", "", "Accept-Language", "fr"), 400, "valeur");
        assertProblem(api.send("DELETE", "tournaments/1", "", "Accept-Language", "fr"), 405, "méthode");
        assertProblem(
                api.send("POST", "tournaments", NEW, "Content-Type", "text/plain", "Accept-Language", "fr"),
                415,
                "Envoyez");
    }

    @Test
    void openApiDescribesEveryRoute() throws Exception {
        assertThat(api.get("openapi.json").get("paths").fieldNames())
                .toIterable()
                .hasSize(37)
                .contains("/api/v1/matches/{id}/result", "/api/v1/seasons/{id}");
    }

    @Test
    void theManualsExamplesRun(@TempDir Path folder) throws Exception {
        Programs.find("Install curl to run the manual's examples", "curl");
        String examples = Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/api.md")))
                .results()
                .map(block -> block.group(1))
                .collect(joining());
        // The examples count on the ids of a new club.
        app.empty();
        ProcessBuilder shell = new ProcessBuilder("sh", "-ec", examples.replace("http://localhost:8080/", app.url("")))
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment()
                .putAll(Map.of("VIDEAU_API_TOKEN", Server.API_TOKEN, "NO_PROXY", "127.0.0.1", "no_proxy", "127.0.0.1"));
        Process run = shell.start();
        String output = new String(run.getInputStream().readAllBytes(), UTF_8);
        assertThat(run.waitFor()).as(output).isZero();
        assertThat(output).contains("\"status\":\"finished\"", "\"experience\":407");
    }

    private static void assertProblem(Api.Answer answer, int status, String cause) {
        assertThat(answer.status()).as(answer.toString()).isEqualTo(status);
        assertThat(answer.type()).isEqualTo("application/problem+json");
        assertThat(answer.json().get("detail").asText()).contains(cause);
    }
}
