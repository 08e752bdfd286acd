package org.videau.app.journey;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.videau.app.TestClock;

/** A season played from phones into the next, and four teams with line-ups. */
class LeagueIT {

    @Test
    void aSeasonAndATeamEventArePlayedFromPhones() throws Exception {
        try (EmbeddedApp app = EmbeddedApp.shared();
                Chromium chromium = new Chromium()) {
            Screen desk = chromium.laptop("fr-FR").createOrganiser(app);
            Screen phone = chromium.phone("fr-FR");
            playASeason(new Api(app), desk, phone);
            playTeams(new Api(app), desk, phone);
        }
    }

    private static void playASeason(Api api, Screen desk, Screen phone) throws Exception {
        desk.follow("Tournois")
                .follow("Ligues")
                .press("Nouvelle ligue")
                .shoot("league-new")
                .press("Créer")
                .sees("Pas encore lancée");
        api.send("POST", "tournaments/1/roster", "Anne Martin\nLuc Bonnet");
        api.send("POST", "tournaments/2/roster", "Zoé Roux\nThéo Müller\nMarie-Charlotte de La Tour d’Auvergne");
        desk.sees("Théo")
                .shoot("league-proposed")
                .press("Lancer l’édition")
                .press("Lancer l’édition")
                .sees("En cours");
        Map<String, String> links = linksOf(desk, api);

        phone.open(links.get("Zoé Roux"))
                .sees("2 matchs à jouer")
                .shoot("league-me")
                .press("Théo")
                .press("Proposer une date");
        // A phone's calendar fills the screen, and takes no typing.
        phone.page()
                .locator("vaadin-date-picker")
                .evaluate(
                        "(picker, day) => { picker.value = day; picker.dispatchEvent(new Event('change')); }",
                        TestClock.TODAY.plusDays(2).toString());
        phone.type("Heure", "19:30")
                .type("Lieu (facultatif)", "Café des Halles")
                .shoot("league-propose")
                .press("Proposer")
                .sees("Date proposée");
        phone.open(links.get("Théo Müller"))
                .press("Zoé")
                .shoot("league-fixture")
                .press("Accepter")
                .sees("Café des Halles");
        for (List<String> match : List.of(List.of("Anne Martin", "Luc Bonnet"), List.of("Zoé Roux", "Théo Müller"))) {
            phone.open(links.get(match.get(0)))
                    .press(match.get(1))
                    .press("Envoyer le résultat")
                    .type(scoreOf(match.get(0)), "11")
                    .type(scoreOf(match.get(1)), "7")
                    .press(match.get(0))
                    .sees("Résultat envoyé");
            phone.open(links.get(match.get(1)))
                    .press(match.get(0))
                    .sees("il comptera tout seul")
                    .shoot("league-confirm")
                    .press("Confirmer")
                    .sees("7–11");
        }
        phone.open(api.app().url("leagues/1")).shoot("league-phone");
        startTheNextSeason(api, desk);
        phone.open(links.get("Zoé Roux")).sees("Un match à jouer").sees("Anne Martin");
    }

    private static String scoreOf(String name) {
        return (name.startsWith("Anne") ? "Score d’" : "Score de ") + name;
    }

    private static void startTheNextSeason(Api api, Screen desk) {
        desk.open(api.app().url("leagues/1"))
                .shoot("league-table")
                .press("Clore l’édition")
                .sees("Les 2 matchs restant")
                .press("Clore l’édition")
                .press("Édition suivante")
                .shoot("league-next")
                .press("Proposer les divisions")
                .sees("Édition 2");
        desk.expect(".divisions .card >> nth=0")
                .containsText(Pattern.compile("Anne Martin.*Zoé Roux.*Monte", Pattern.DOTALL));
        desk.expect(".divisions .card >> nth=1").containsText("Luc Bonnet");
        desk.shoot("league-next-proposed")
                .press("Lancer l’édition")
                .press("Lancer l’édition")
                .sees("En cours");
    }

    private static void playTeams(Api api, Screen desk, Screen phone) throws Exception {
        String event = "tournaments/"
                + api.send(
                                "POST",
                                "tournaments",
                                "{\"name\":\"Interclubs\",\"format\":\"knockout\",\"matchLength\":5,\"entryKind\":\"team\",\"boards\":3,\"lineUps\":true}")
                        .json()
                        .get("id");
        desk.open(api.app().url(event))
                .press("Coller ou importer")
                .type(
                        "Collez une ligne par joueur, avec une colonne Équipe",
                        "Équipe;Nom\n" + squads("Lyon", "Brest", "Nice", "Lille"))
                .sees("Lille C")
                .shoot("team-roster")
                .press("Inscrire")
                .sees("Capitaine")
                .shoot("team-squads")
                .press("Faire le tirage")
                .sees("Compositions attendues");
        Map<String, String> links = linksOf(desk, api);

        for (String team : List.of("Lyon", "Brest", "Nice", "Lille")) {
            phone.open(links.get(team + " A"))
                    .shoot("team-captain")
                    .press("Donner la composition")
                    .choose("Tablier 1", team + " C")
                    .choose("Tablier 3", team + " A")
                    .shoot("team-line-up")
                    .press("Enregistrer")
                    .sees(team + " C, " + team + " B, " + team + " A");
        }
        phone.sees("J’ai gagné").shoot("team-board");
        desk.shoot("team-meetings");
        desk.open(api.app().url("wall"))
                .sees("Lyon C")
                .shoot("team-wall")
                .open(api.app().url("desk"))
                .shoot("team-desk")
                .open(api.app().url(event));
        IntStream.range(0, 6).forEach(board -> desk.recordNextResult());
        desk.press("Compositions").shoot("team-meeting").press("Lancer la rencontre");
        IntStream.range(0, 3).forEach(board -> desk.recordNextResult());

        assertThat(api.get(event).get("status").asText()).isEqualTo("finished");
        desk.shoot("team-finished");
        phone.open(api.app().url(event)).tab("Rencontres").shoot("team-phone");
    }

    private static String squads(String... teams) {
        return Stream.of(teams)
                .flatMap(team -> Stream.of("A", "B", "C").map(member -> team + ";" + team + " " + member))
                .collect(joining("\n"));
    }

    /** By name, from the slips that an organiser hands out. */
    private static Map<String, String> linksOf(Screen desk, Api api) {
        String before = desk.page().url();
        Map<String, String> links =
                desk.open(api.app().url("print/links")).page().locator(".slips section").all().stream()
                        .collect(toMap(
                                slip -> slip.locator("h2").textContent(),
                                slip -> api.app()
                                        .url(URI.create(slip.locator("a").getAttribute("href"))
                                                .getPath()
                                                .substring(1))));
        desk.open(before);
        return links;
    }

    @Test
    @Tag("persistence")
    void aScriptRunsALeagueOfTeams() throws Exception {
        try (EmbeddedApp app = EmbeddedApp.shared()) {
            Api api = new Api(app);
            String league =
                    "{\"name\":\"Cup\",\"season\":\"2031\",\"firstDay\":\"2031-01-01\",\"lastDay\":\"2031-06-30\",\"divisions\":[\"A\",\"B\"],\"boards\":2}";
            for (int repeat = 0; repeat < 2; repeat++) {
                assertThat(api.send("POST", "leagues", league, "Idempotency-Key", "cup")
                                .json()
                                .get("id")
                                .asInt())
                        .isEqualTo(1);
            }
            api.send("POST", "tournaments/1/roster", squads("Lyon", "Brest"));
            api.send("POST", "tournaments/2/roster", squads("Nice", "Lille"));
            api.send("POST", "leagues/1/start", "");
            assertThat(api.get("leagues/1").at("/seasons/0/divisions/1/up")).hasToString("[]");
            JsonNode first = api.ready("tournaments/1").get(0);
            assertThat(api.send("PUT", "matches/" + first.get("id") + "/line-up", "{\"entry\":1,\"players\":[3,null]}")
                            .json()
                            .at("/boards/0")
                            .toString())
                    .containsPattern("\"[ab]\":3,");
            assertThat(api.send("PUT", "tournaments/1/deadlines", "[{\"flight\":\"group\",\"round\":2}]")
                            .status())
                    .isEqualTo(422);
            assertThat(api.send(
                                    "PUT",
                                    "tournaments/1/deadlines",
                                    "[{\"flight\":\"group\",\"round\":1,\"due\":\"2031-02-01\"}]")
                            .status())
                    .isEqualTo(200);
            promoteTheWinnersOfTheSecondDivision(api);
        }
    }

    private static void promoteTheWinnersOfTheSecondDivision(Api api) throws Exception {
        JsonNode meeting = api.ready("tournaments/2").get(0);
        assertThat(api.win(meeting, "a").status()).isEqualTo(422);

        for (JsonNode board : meeting.get("boards")) {
            assertThat(api.send(
                                    "PUT",
                                    "boards/" + board.get("id") + "/result",
                                    "{\"winner\":%s,\"version\":%s}".formatted(board.get("b"), board.get("version")))
                            .json()
                            .get("winner"))
                    .isEqualTo(board.get("b"));
        }
        assertThat(api.get("tournaments/2").at("/matches/0/winner")).isEqualTo(meeting.get("b"));
        assertThat(api.send("POST", "leagues/1/close", "{\"forfeit\":true}")
                        .json()
                        .at("/seasons/0/divisions/1/up/0"))
                .isEqualTo(meeting.get("b"));

        JsonNode next = api.send(
                        "POST",
                        "leagues/1/seasons",
                        "{\"name\":\"Autumn\",\"firstDay\":\"2031-07-01\",\"lastDay\":\"2031-12-31\"}")
                .json();
        assertThat(api.get("tournaments/" + next.at("/seasons/0/divisions/0/tournament"))
                        .get("entries")
                        .findValuesAsText("name"))
                .hasSize(2)
                .containsAnyOf("Nice", "Lille");
    }
}
