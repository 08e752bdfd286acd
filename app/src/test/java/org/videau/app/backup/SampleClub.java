package org.videau.app.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.Patience.await;
import static org.videau.rules.board.Side.WHITE;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.videau.app.Club;
import org.videau.app.Install;
import org.videau.app.Leagues;
import org.videau.app.Weekend;
import org.videau.app.event.EventDetails;
import org.videau.app.event.EventId;
import org.videau.app.event.EventKind;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalService;
import org.videau.app.event.MatchRules;
import org.videau.app.event.Pace;
import org.videau.app.event.SavedFormatService;
import org.videau.app.event.ShortcutService;
import org.videau.app.event.StoredTournament;
import org.videau.app.journey.Crowd;
import org.videau.app.journey.Screen;
import org.videau.app.league.LeagueSeason;
import org.videau.app.mail.PlayerMailService;
import org.videau.app.mail.PostOffice;
import org.videau.app.money.CashBox;
import org.videau.app.money.CashService;
import org.videau.app.money.ClosingService;
import org.videau.app.money.Movement;
import org.videau.app.money.PrizeService;
import org.videau.app.people.ClubService;
import org.videau.app.people.Contact;
import org.videau.app.people.MemberService;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerDraft;
import org.videau.app.people.PlayerService;
import org.videau.app.people.PrivacyService;
import org.videau.app.people.SheetService;
import org.videau.app.people.StaffService;
import org.videau.app.people.TokenService;
import org.videau.app.phone.AppointmentService;
import org.videau.app.phone.Phone;
import org.videau.app.phone.SelfService;
import org.videau.app.phone.SignUp;
import org.videau.app.phone.SignUpService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Role;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.sheet.Sheet;
import org.videau.app.platform.sheet.SheetKind;
import org.videau.app.play.Experiment;
import org.videau.app.play.GameQueries;
import org.videau.app.play.LabService;
import org.videau.app.play.Level;
import org.videau.app.play.LiveGame;
import org.videau.app.play.LobbyService;
import org.videau.app.play.PerformanceKeeper;
import org.videau.app.play.PlayService;
import org.videau.app.play.RatePrivacyService;
import org.videau.app.play.Recorded;
import org.videau.app.play.TranscriptService;
import org.videau.app.play.Viewer;
import org.videau.app.play.study.KeptMatchService;
import org.videau.app.play.study.RecordingService;
import org.videau.app.programme.ProgrammeService;
import org.videau.app.programme.RegistrationService;
import org.videau.app.programme.Terms;
import org.videau.app.record.DatedMatch;
import org.videau.app.record.ImportService;
import org.videau.app.record.MatchListService;
import org.videau.app.record.Season;
import org.videau.app.record.SeasonId;
import org.videau.app.record.SeasonService;
import org.videau.app.record.Sheets;
import org.videau.app.room.AttendanceFlag;
import org.videau.app.room.AttendanceService;
import org.videau.app.room.EventSchedule;
import org.videau.app.room.Priority;
import org.videau.app.room.TimetableService;
import org.videau.rules.board.Roll;
import org.videau.rules.game.Action;
import org.videau.rules.game.Opening;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.season.Scoring;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Preset;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Teams;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;
import org.videau.simulator.bot.Heuristic;

/** A small club with something in every table. */
final class SampleClub {
    static final String ODD_NAME = "Zoé \"O'Neil\" \\\\ 王 🎲";

    private final Install install;
    private final Club club;

    private SampleClub(Install install) {
        this.install = install;
        this.club = install.get(Club.class);
    }

    /** Returns the seat of a match that is under way. */
    static LobbyService.Ticket fill(Install install) {
        SampleClub sample = new SampleClub(install);
        sample.people();
        sample.pastEvents();
        sample.tonight();
        sample.festival();
        sample.requestsAndErasures();
        sample.leagueAndTeams();
        sample.mail();
        install.get(LabService.class).start(ORGANISER, Experiment.dice(1, 1000), true);
        await().until(() -> install.get(LabService.class).jobs().isEmpty());
        await().until(() -> !install.get(PerformanceKeeper.class).keepUp());
        install.get(RatePrivacyService.class)
                .setPublic(install.get(Leagues.class).linkOf("Ann"), true);
        sample.study();
        sample.game(Integer.MAX_VALUE);
        return sample.game(30);
    }

    private void study() {
        String link = install.get(Leagues.class).linkOf("Ann");
        install.get(KeptMatchService.class).keep(link, Replay.of(Transcript.read(Recorded.A_BAD_OPENING)), "sample");
        install.get(RecordingService.class)
                .begin(new Viewer(Actor.VISITOR, club.links().find(link)), "Ann", "Bob", 5, "sample");
    }

    private void people() {
        install.get(StaffService.class).add(ORGANISER, Screen.ORGANISER, Screen.PASSWORD, Role.ORGANISER);
        install.get(TokenService.class).create(ORGANISER, "Website", Role.SCOREKEEPER);
        PlayerDraft odd = new PlayerDraft(ODD_NAME, "Sète", 1612.35);
        Player kept = install.get(PlayerService.class).add(ORGANISER, odd);
        Player duplicate = install.get(PlayerService.class).add(ORGANISER, Club.newcomer());
        install.get(PrivacyService.class)
                .save(ORGANISER, kept.id(), odd, new Contact("", "zoe@example.org", "01 99 00 12 34"));
        install.get(PrivacyService.class).merge(ORGANISER, duplicate.id(), kept.id());
        install.get(ShortcutService.class)
                .recordStandalone(
                        ORGANISER,
                        new EventDetails(
                                "Single",
                                LocalDate.of(2026, 1, 6),
                                MatchRules.FEDERATION,
                                new EventKind.SingleMatch(true),
                                Pace.ONE_SITTING),
                        kept,
                        install.get(PlayerService.class).add(ORGANISER, Club.newcomer()),
                        5,
                        null);
    }

    private void pastEvents() {
        install.get(SavedFormatService.class).save(ORGANISER, "Open d’été", Preset.WEEKEND_OPEN.settings());
        install.get(ClubService.class).setOpening(ORGANISER, Opening.STANDARD);
        for (Format format : Format.values()) {
            StoredTournament event = club.tournaments()
                    .create(
                            ORGANISER,
                            EventDetails.clubNight(format.id(), LocalDate.of(2026, 2, 3)),
                            format.settings(5).withAutomaticRounds(true));
            club.entries()
                    .enterAll(
                            ORGANISER,
                            event.id(),
                            Crowd.names(9)
                                    .lines()
                                    .map(name -> new PlayerDraft(name, "", null))
                                    .toList());
            club.playOut(club.tournaments().draw(ORGANISER, event.id()));
        }
        install.get(SeasonService.class)
                .save(
                        ORGANISER,
                        new Season(
                                SeasonId.NONE,
                                "2026",
                                LocalDate.of(2026, 1, 1),
                                LocalDate.of(2026, 12, 31),
                                Scoring.USUAL));
    }

    private void tonight() {
        StoredTournament event = club.knockout(8);
        EventId id = event.id();
        AttendanceService attendance = install.get(AttendanceService.class);
        attendance.setInRoom(ORGANISER, id, true);
        attendance.mark(ORGANISER, id, club.playerOf(id, 1), AttendanceFlag.CHECKED_IN, true);
        attendance.mark(ORGANISER, id, club.playerOf(id, 1), AttendanceFlag.PAID, true);
        attendance.setDeadline(ORGANISER, id, List.of(3), LocalDate.of(2026, 3, 10));
        install.get(PrizeService.class).add(ORGANISER, id, Club.fund("Main", 8000, 70, 30));
        int reporter = event.tournament().pairing(2).entries().get(0);
        String link = install.get(Club.class).linksOf(id, List.of(reporter)).get(reporter);
        install.get(SelfService.class).report(link, event.ref(2), reporter, null);
        install.get(TranscriptService.class)
                .attach(
                        ORGANISER,
                        event.ref(1),
                        "5 point match\nGame 1\nZoé : 4  b : 0\n1) 31: 8/5 6/5\n    Wins 1 point".getBytes(UTF_8),
                        event.tournament().pairing(1).entries().get(0));
        install.sql()
                .update(
                        "insert into person_link (salt, token_hash, only_event, player_id) values ('', 'of the first release', ?, ?)",
                        id.value(),
                        club.personOf(id, 1));
        SeasonService seasons = install.get(SeasonService.class);
        seasons.countIn(
                ORGANISER,
                id,
                seasons.countedIn(event),
                seasons.countedIn(event).isEmpty() ? Set.copyOf(seasons.all()) : Set.of(),
                BigDecimal.ONE,
                new BigDecimal("0.75"));
        Sheet sheet = Sheets.read(
                SheetKind.RESULTS, "Date,Winner,Loser,Length~2024-11-23,Ann Lee,Bob Roy,5", "column.A=DATE");
        install.get(ImportService.class).importAll(ORGANISER, sheet, false);
        install.get(SheetService.class).remember(ORGANISER, sheet);
        long ann = install.get(PlayerService.class)
                .lookUp(new PlayerDraft("Ann Lee", "", null))
                .exact()
                .orElseThrow()
                .id();
        install.get(MemberService.class)
                .importAll(ORGANISER, Sheets.read(SheetKind.MEMBERS, "Annie Leigh", "player.annie-leigh=" + ann));
        MatchListService matches = install.get(MatchListService.class);
        DatedMatch past = matches.all().get(0);
        install.get(ImportService.class)
                .correct(
                        ORGANISER,
                        past,
                        DatedMatch.imported(0, past.day(), "", true, past.winner(), past.loser(), 7, null));
        matches.setDay(ORGANISER, List.of(matches.all().get(1)), LocalDate.of(2025, 1, 1));
        install.sql()
                .update("insert into api_request values ('key', 'request', ?, current_timestamp, null)", id.value());
    }

    private void festival() {
        Festival festival = install.get(ProgrammeService.class)
                .createWeekend(
                        ORGANISER, Weekend.costing(500), new ProgrammeService.WeekendFees(4000, 1000), Locale.FRENCH);
        List<StoredTournament> events = install.get(FestivalService.class).eventsOf(festival.id());
        EventId doubles = events.get(2).id();
        RegistrationService registration = install.get(RegistrationService.class);
        registration.setTerms(ORGANISER, doubles, registration.termsOf(doubles), Terms.upTo(2), true);
        club.enter(doubles, "Ann Lee / Bob Roy", "Cleo Diaz / Dan Li", "Eve Ito / Fay Orr");
        registration.noteContact(ORGANISER, doubles, club.named("Ann Lee").id(), "ann@example.org");
        TimetableService timetable = install.get(TimetableService.class);
        timetable.setSchedule(
                ORGANISER,
                doubles,
                timetable.scheduleOf(events.get(2)),
                new EventSchedule(
                        Optional.empty(),
                        Map.of(new Round(Flight.MAIN, 1), Weekend.SUNDAY.atTime(11, 0)),
                        Priority.LOW));
        timetable.announce(ORGANISER, "Photo à midi");
        install.get(ClubService.class).setCurrency(ORGANISER, "CHF");
        CashService cash = install.get(CashService.class);
        CashBox box = CashBox.of(festival);
        cash.pay(ORGANISER, box, cash.ledger(ORGANISER, box).balances().get(0), false, 1500);
        cash.move(ORGANISER, box, Movement.Kind.FLOAT, "", 5000);
        install.get(ClosingService.class).close(ORGANISER, box, 6450);
        club.tournaments().draw(ORGANISER, doubles);
        club.entries().setPartner(ORGANISER, doubles, 1, club.personOf(doubles, 1), Club.newcomer());
        events.stream()
                .filter(event -> !event.id().equals(doubles))
                .forEach(event -> club.tournaments().delete(ORGANISER, event.id()));
    }

    private void requestsAndErasures() {
        EventId doubles = club.doubles(Format.KNOCKOUT);
        install.get(AttendanceService.class).setSelfService(ORGANISER, doubles, true);
        SignUp withAPartner = new SignUp(List.of(new SignUp.Choice(doubles, Optional.of(Club.newcomer()))), "", false);
        for (String name : List.of("Ann Lee", "Gus New")) {
            install.get(SignUpService.class)
                    .signUp(
                            new PlayerDraft(name, "", null),
                            withAPartner,
                            new Phone("room", name, Optional.empty(), true));
        }
        long gone = club.named("Hal Gone").id();
        club.links().of(ORGANISER, gone);
        install.get(PrivacyService.class).anonymise(ORGANISER, gone);
    }

    private void leagueAndTeams() {
        Leagues setUp = install.get(Leagues.class);
        LeagueSeason season = setUp.started(3);
        EventId first = season.divisions().get(0).tournament();
        setUp.beat(first, "Ann", "Bob");
        setUp.seasons().addCup(ORGANISER, season.id(), "Cup");
        AppointmentService arrangements = install.get(AppointmentService.class);
        arrangements.share(setUp.linkOf("Ann"), "ann@example.org");
        arrangements.propose(
                setUp.linkOf("Ann"),
                setUp.between(first, "Ann", "Cleo"),
                setUp.club().today().plusDays(2).atTime(19, 30),
                "Chez Zoé");

        EventId teams = setUp.teams(
                        Format.ROUND_ROBIN, new Teams(2, true), "Red Ann Bob", "Blue Cleo Dan", "Green Eve Fay")
                .id();
        setUp.meetings().start(ORGANISER, setUp.between(teams, "Red", "Blue"));
        setUp.beat(teams, "Cleo", "Ann");
        setUp.meetings()
                .setLineUp(
                        ORGANISER,
                        setUp.between(teams, "Red", "Green"),
                        setUp.entryOf(teams, "Red"),
                        setUp.lineUp("- Ann"));
    }

    private void mail() {
        try (PostOffice post = new PostOffice(install.application()).open()) {
            install.get(PlayerMailService.class).askForLink("zoe@example.org", Locale.FRENCH, "room", "phone");
            post.now();
        }
    }

    private LobbyService.Ticket game(int actions) {
        LobbyService.Ticket seat = install.get(LobbyService.class)
                .open(
                        MatchOptions.match(actions > 100 ? 1 : 3).build(),
                        LobbyService.Opponent.COMPUTER,
                        Level.BEGINNER,
                        "Inès",
                        "here");
        play(install, seat, actions);
        return seat;
    }

    /** Plays White until the match has so many actions, or ends. */
    static LiveGame play(Install install, LobbyService.Ticket seat, int actions) {
        PlayService play = install.get(PlayService.class);
        GameQueries games = install.get(GameQueries.class);
        play.addToDice(seat.game(), seat.key(), Secrets.token());
        LiveGame game = games.get(seat.game());
        while (!game.hasEnded() && game.log().actions().size() < actions) {
            Action action = game.match().toAct().isEmpty() ? null : Heuristic.act(game.match(), () -> new Roll(1, 1));
            if (action == null || action instanceof Action.RollDice) {
                play.roll(seat.game(), seat.key(), game.log().version(), WHITE);
            } else {
                play.act(seat.game(), seat.key(), game.log().version(), WHITE, side -> action);
            }
            game = games.get(seat.game());
        }
        return game;
    }
}
