package org.videau.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.videau.app.TestClock;

/** A small festival, from its programme to its closed cash box. */
class FestivalIT {

    private static final String OTHERS = "Marie-Charlotte de La Tour d’Auvergne\nLoïc Marchand\nInès Nguyen";

    @Test
    void fromRegistrationOnAPhoneToTheClosedCashBox() throws Exception {
        try (EmbeddedApp app = EmbeddedApp.shared();
                Chromium chromium = new Chromium()) {
            Api api = new Api(app);
            api.send("PUT", "club", "{\"name\":\"Cercle du Videau\",\"currency\":\"EUR\"}");
            Screen desk = chromium.laptop("fr-FR").createOrganiser(app);
            plan(desk, api);

            Screen phone = chromium.phone("fr-FR")
                    .open(app.url("festivals/1"))
                    .shoot("festival-phone")
                    .press("S’inscrire")
                    .type("Vos prénom et nom", "Zoé Roux");
            tick(phone, "Open");
            tick(phone, "Doubles");
            phone.type("Partenaire", "Théo Müller").page().keyboard().press("Tab");
            phone.type("Courriel ou téléphone (facultatif)", "zoe@example.org")
                    .shoot("festival-register")
                    .press("M’inscrire")
                    .sees("En attente de l’accord de Théo Müller");
            desk.open(app.url("desk")).press("Former la paire");
            phone.sees("Zoé Roux / Théo Müller")
                    .sees("En attente")
                    .shoot("festival-me")
                    .press("Je suis là");

            desk.follow("Pointage").shoot("festival-attendance");
            for (String name : List.of("Loïc", "Inès", "Théo")) {
                desk.tap(desk.page()
                        .locator("tr:has-text('" + name + "') button.toggle")
                        .first());
            }
            desk.open(app.url("tournaments/1"))
                    .shoot("festival-event")
                    .press("Faire le tirage")
                    .sees("n’ont pas pointé")
                    .shoot("festival-draw")
                    .press("Faire le tirage");
            api.send("POST", "tournaments/2/start", "");
            desk.open(app.url("desk"))
                    .press("Annonce ou pause")
                    .type("Annonce", "Photo de groupe à 18 h, devant la salle.")
                    .press("Enregistrer")
                    .shoot("festival-desk");
            phone.sees("Photo de groupe").sees("J’ai gagné").shoot("festival-me-playing");
            chromium.screen("fr-FR", 1920, 1080)
                    .open(app.url("wall"))
                    .sees("Photo de groupe")
                    .sees("Table 1")
                    .shoot("festival-wall");
            api.playOut("tournaments/1");
            api.playOut("tournaments/2");

            closeTheBox(desk.follow("Caisse"));
            desk.open(app.url("print/cash/festivals/1")).sees("Écart").shoot("festival-sheet");
            assertThat(api.get("festivals/1/cash").toString())
                    .contains("\"feesPaid\":80.0,", "\"prizesPaid\":60.0,", "\"clubShare\":20.0,", "\"counted\":20.0,");
        }
    }

    private static void plan(Screen desk, Api api) throws Exception {
        desk.follow("Tournois")
                .follow("Festivals")
                .press("Nouveau festival")
                .shoot("festival-new")
                .choose("Partir de", "Un programme vide")
                .type("Nom", "Festival d’hiver")
                .type("Lieu", "Salle des Halles, Lyon")
                .date("Premier jour", TestClock.TODAY)
                .type("Frais de participation", "5")
                .press("Créer")
                .sees("Pas encore d’épreuve");
        desk.press("Ajouter une épreuve")
                .type("Nom", "Open")
                .press("Créer")
                .sees("Heure de début")
                .shoot("festival-times")
                .press("Fermer");
        desk.press("Gérer").press("Inscriptions").type("Places", "3");
        tick(desk, "Les joueurs peuvent");
        desk.shoot("festival-terms").press("Enregistrer");
        desk.follow("Open")
                .tab("Dotation")
                .press("Ajouter une dotation")
                .type("Droit d’inscription", "20")
                .type("Parts par place, en %", "70 / 30")
                .shoot("festival-fund")
                .press("Créer")
                .sees("Inscription 20,00");
        api.send("POST", "tournaments/1/roster", OTHERS);
        api.send("POST", "tournaments", "{\"name\":\"Doubles\",\"format\":\"knockout\",\"entryKind\":\"pair\"}");
        api.send("PUT", "festivals/1/events/2", "");
        api.send("PUT", "tournaments/2/registration", "{\"fromPhones\":true}");
        api.send("POST", "tournaments/2/roster", "Loïc Marchand / Inès Nguyen");
    }

    private static void closeTheBox(Screen desk) {
        desk.sees("Reste à encaisser").shoot("festival-cash");
        for (Locator due = desk.page().locator(".people button.soft"); due.count() > 0; ) {
            desk.tap(due.first()).shoot("festival-balance");
            desk.tap(desk.page().locator(".settle vaadin-button"))
                    .expect(".settle vaadin-button")
                    .hasCount(0);
        }
        desk.press("Clore la caisse")
                .sees("devrait contenir 20,00")
                .type("Montant compté", "20")
                .press("Clore la caisse")
                .sees("Caisse clôturée")
                .shoot("festival-cash-closed");
    }

    private static void tick(Screen screen, String label) {
        screen.tap(screen.page()
                .locator("vaadin-dialog-overlay vaadin-checkbox label")
                .getByText(label));
    }

    @Test
    @Tag("persistence")
    void aScriptDoesTheSame() throws Exception {
        try (EmbeddedApp app = EmbeddedApp.shared()) {
            Api api = new Api(app);
            String weekend = "{\"name\":\"June\",\"firstDay\":\"2031-06-07\",\"fee\":2.5,\"weekend\":{\"sideFee\":10}}";
            assertThat(api.send("POST", "festivals", weekend, "Idempotency-Key", "june")
                            .status())
                    .isEqualTo(201);
            assertThat(api.send("POST", "festivals", weekend, "Idempotency-Key", "june")
                            .json()
                            .toString())
                    .startsWith("{\"id\":1,")
                    .contains("\"events\":[1,2,3,4,5]", "\"from\":\"2031-06-07T13:00");
            api.send("PUT", "tournaments/3/registration", "{\"capacity\":2,\"closes\":\"2031-06-06T18:00\"}");
            assertThat(api.send("POST", "tournaments/3/roster", "Ann / Bob\nCleo / Dan\nEve / Fay\nGus / Ann")
                            .json()
                            .get("detail")
                            .asText())
                    .contains("Row 4", "Ann");

            JsonNode doubles = api.send(
                            "POST", "tournaments/3/roster", "Ann Lee,Bob Roy\nCleo Diaz,Dan Li\nEve Ito,Fay Orr")
                    .json();
            assertThat(doubles.get("entries").findValues("members")).hasToString("[[1,2], [3,4]]");
            assertThat(api.get("tournaments/3/registration").get("waiting")).hasToString("[[5,6]]");
            api.send("DELETE", "tournaments/3/registration/1", "");
            assertThat(api.send("DELETE", "tournaments/3/registration/2", "")
                            .json()
                            .get("waiting"))
                    .isEmpty();
            assertThat(api.send(
                                    "PUT",
                                    "tournaments/3/times",
                                    "{\"priority\":\"high\",\"rounds\":[{\"flight\":\"main\",\"round\":1,\"notBefore\":\"2031-06-08T11:00\"}]}")
                            .json()
                            .toString())
                    .contains("high", "2031-06-08T11:00");

            keepTheBox(api);
            setUpTheRoom(api);
        }
    }

    private static void keepTheBox(Api api) throws Exception {
        for (int repeat = 0; repeat < 2; repeat++) {
            api.send("POST", "festivals/1/payments", "{\"player\":3,\"amount\":12.5}", "Idempotency-Key", "cleo");
        }
        assertThat(api.send("POST", "festivals/1/payments", "{\"player\":4,\"amount\":0.001}")
                        .status())
                .isEqualTo(422);
        api.send("POST", "tournaments/3/prizes", "{\"name\":\"Cup\",\"added\":15,\"places\":[100]}");
        assertThat(api.send("POST", "tournaments/3/start", "")
                        .json()
                        .at("/matches/0/table")
                        .isNull())
                .isTrue();
        api.playOut("tournaments/3");
        assertThat(api.get("tournaments/3/prizes").findValues("prizes").stream()
                        .flatMap(prizes -> prizes.findValues("amount").stream()))
                .extracting(JsonNode::asDouble)
                .containsExactly(30.0, 10.0, 15.0);
        assertThat(api.send("PUT", "tournaments/3/cash", "{\"counted\":12.5}")
                        .json()
                        .toString())
                .contains("\"inTheBox\":12.5", "\"counted\":12.5");

        assertThat(api.withoutAToken("festivals/1/cash").statusCode()).isEqualTo(401);
        assertThat(api.withoutAToken("tournaments/3/registration").body())
                .contains("waiting")
                .doesNotContain("contacts");
    }

    private static void setUpTheRoom(Api api) throws Exception {
        assertThat(api.send("PUT", "room", "{\"tables\":3,\"announcement\":\"Hello\"}")
                        .json())
                .hasToString("{\"tables\":3,\"paused\":false,\"announcement\":\"Hello\"}");
        assertThat(api.get(api.started("knockout", 5, "Ann Lee\nBob Roy"))
                        .at("/matches/0/table")
                        .asInt())
                .isEqualTo(1);
    }
}
