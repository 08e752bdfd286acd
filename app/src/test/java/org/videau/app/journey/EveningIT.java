package org.videau.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An evening with a director on a laptop, two players on their phones, and a wall screen. */
class EveningIT {

    @Test
    void fromSignUpToTheSeasonTable(@TempDir Path folder) throws Exception {
        try (Chromium chromium = new Chromium();
                RunningApp app = new RunningApp(folder).start()) {
            Screen desk = chromium.laptop("fr-FR")
                    .createOrganiser(app)
                    .follow("Saisons")
                    .press("Nouvelle saison")
                    .shoot("season-new")
                    .press("Enregistrer");
            desk.follow("Tournois")
                    .press("Nouveau tournoi")
                    .type("Nom", "Soirée du mardi")
                    .choose("Formule", "Double élimination")
                    .press("Créer");
            desk.type("Tapez un nom pour l’inscrire", "Loïc Marchand")
                    .page()
                    .keyboard()
                    .press("Enter");
            desk.sees("Inscription de Loïc")
                    .press("Code QR et inscriptions")
                    .page()
                    .getByLabel("Les joueurs peuvent")
                    .check();
            desk.shoot("share").press("Fermer").follow("Pointage").press("Lien personnel");
            String link = URI.create(desk.page().locator(".copyable").textContent())
                    .getPath()
                    .substring(1);
            desk.press("Fermer");
            Screen wall =
                    chromium.screen("fr-FR", 1920, 1080).open(app.url("wall/1")).shoot("wall-invitation");

            Screen loic = listeningTo(chromium.phone("fr-FR").open(app.url(link)));
            Screen zoe = chromium.phone("fr-FR")
                    .open(app.url("tournaments/1"))
                    .shoot("public-phone")
                    .press("S’inscrire ou pointer");
            zoe.type("Vos prénom et nom", "Zoé Roux").press("Je suis là").sees("Le tirage n’a pas encore eu lieu");
            desk.sees("2 pointés").follow("Direction").press("Faire le tirage").sees("Fin prévue à");
            loic.sees("Table 1").sees("contre Zoé Roux");
            loic.page().waitForFunction("window.notes === 6 && window.buzzes === 1");
            wall.sees("Soirée du mardi").expect(".slide").containsText("Zoé Roux");

            reportConfirmAndDispute(zoe, loic, desk);

            app.kill();
            app.start();
            assertThat(app.output()).doesNotContain("setup/");
            desk.signIn(app, Screen.ORGANISER, Screen.PASSWORD)
                    .follow("Direction")
                    .type("Qui a gagné\u00A0? Tapez quelques lettres", "zoe 5-3");
            desk.sees("Zoé Roux bat Loïc Marchand").page().keyboard().press("Enter");
            desk.sees("déjà un résultat").shoot("desk-again").press("Enregistrer");
            zoe.expect(".status").containsText("Première place");
            loic.sees("vous terminez 2e");
            wall.expect(".slide").containsText("Deuxième place");
            desk.follow("Saisons").expect("tbody tr:first-child").containsText("Zoé Roux13");
        }
    }

    /** Any tap lets the page chime, and it is then heard by counting its notes. */
    private static Screen listeningTo(Screen phone) {
        phone.page().evaluate("""
                () => {
                  Object.assign(window, { notes: 0, buzzes: 0 });
                  OscillatorNode.prototype.start = () => window.notes++;
                  OscillatorNode.prototype.stop = () => {};
                  navigator.vibrate = () => window.buzzes++;
                }
                """);
        return phone.press("Je suis là").sees("Cette page sonnera");
    }

    private static void reportConfirmAndDispute(Screen zoe, Screen loic, Screen desk) {
        zoe.sees("Table 1").shoot("personal").press("J’ai gagné").sees("Envoyé");
        loic.sees("D’après Zoé Roux").shoot("personal-confirm").press("Confirmer");
        zoe.sees("Grande finale").press("Avec le score").press("Zoé Roux");
        loic.press("Ce n’est pas cela").press("Loïc Marchand").sees("La direction va trancher");
        desk.sees("Désaccord")
                .shoot("desk-dispute")
                .page()
                .locator(".report .row", new Page.LocatorOptions().setHasText("D’après Loïc"))
                .getByText("Confirmer")
                .click();
        zoe.sees("Seconde finale");
    }
}
