package org.videau.app.play.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.springframework.core.annotation.Order;
import org.videau.app.event.FixtureId;
import org.videau.app.event.MatchRef;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.Changes;
import org.videau.app.event.ui.TournamentPageExtension;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Downloads;
import org.videau.app.platform.ui.kit.FileDrop;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.play.TranscriptService;
import org.videau.app.play.study.RecordingService;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

/** Lets a match's result come from its transcript. */
@SpringComponent
@Order(60)
class TranscriptUpload implements TournamentPageExtension {
    private static final int FINDINGS_SHOWN = 5;

    private final TranscriptService transcripts;
    private final RecordingService recordings;
    private final Changes changes;

    TranscriptUpload(TranscriptService transcripts, RecordingService recordings, Changes changes) {
        this.transcripts = transcripts;
        this.recordings = recordings;
        this.changes = changes;
    }

    @Override
    public List<Component> matchNotices(StoredTournament event, Pairing pairing, FormDialog dialog) {
        return transcripts.has(event, pairing) ? List.of(Blocks.hint(tr("transcript.held"))) : List.of();
    }

    @Override
    public List<Component> matchActions(StoredTournament event, Pairing pairing, FormDialog dialog) {
        if (event.isForTeams()) {
            return List.of();
        }
        Upload upload = FileDrop.of(
                tr("transcript.attach"),
                Transcript.MAX_MEGABYTES,
                file -> dialog.submit(() -> askWhoIsWho(event, pairing, file)));
        Button type = dialog.choice(
                tr("record.this"), () -> RecordView.open(recordings.of(CurrentUser.actor(), event.ref(pairing.id()))));
        type.setVisible(pairing.entries().size() == 2);
        // The file gives away both error rates, which a scorekeeper may not see.
        if (!transcripts.has(event, pairing) || !CurrentUser.may(Right.ORGANISE)) {
            return transcripts.has(event, pairing) ? List.of(upload) : List.of(type, upload);
        }
        FixtureId match = event.match(pairing.id()).id();
        return List.of(
                Downloads.link(
                        tr("transcript.download"),
                        "match-" + match + ".mat",
                        () -> transcripts.replay(match).toMat().getBytes(UTF_8)),
                dialog.choice(
                        tr("transcript.remove"),
                        () -> changes.make(() -> transcripts.remove(CurrentUser.actor(), event.ref(pairing.id())))),
                type,
                upload);
    }

    void askWhoIsWho(StoredTournament event, Pairing pairing, byte[] file) {
        Replay replay = Replay.of(Transcript.read(file));
        Transcript transcript = replay.transcript();
        // It also refuses a transcript that cannot be this match's, before anything is asked.
        Map<Integer, Outcome> outcomes = pairing.entries().stream()
                .collect(toMap(entry -> entry, entry -> TranscriptService.outcome(event, pairing.id(), replay, entry)));
        Predicate<Integer> reverses = entry -> pairing.winner().occupant().isPresent()
                && !pairing.winner().holds(requireNonNull(outcomes.get(entry)).winner());
        int likely = Collections.max(
                pairing.entries(),
                comparingInt((Integer entry) -> likeness(transcript.left(), event.nameOf(entry))
                                - likeness(transcript.right(), event.nameOf(entry)))
                        .thenComparing(entry -> !reverses.test(entry)));
        RadioButtonGroup<Integer> left =
                new RadioButtonGroup<>(tr("transcript.whoIsLeft", transcript.left()), pairing.entries());
        left.setItemLabelGenerator(event::nameOf);
        Div effect = new Div();
        left.addValueChangeListener(chosen -> effect.setText(tr(
                reverses.test(chosen.getValue()) ? "transcript.reverses" : "transcript.effect",
                event.nameOf(requireNonNull(outcomes.get(chosen.getValue())).winner()))));
        if (reverses.test(likely)) {
            effect.setText(tr(
                    "transcript.contradicts",
                    event.nameOf(pairing.winner().occupant().orElseThrow())));
        } else {
            left.setValue(likely);
        }
        FormDialog dialog = new FormDialog(
                tr("transcript.whoIsWho"),
                new H3(transcript.left() + " " + replay.score() + " " + transcript.right()),
                left,
                effect,
                Blocks.hint(tr("transcript.findings", replay.findings().size())));
        replay.findings().stream()
                .limit(FINDINGS_SHOWN)
                .forEach(finding -> dialog.add(Blocks.hint(
                        tr("transcript.finding", String.valueOf(finding.line()), finding.rule(), finding.message()))));
        MatchRef match = event.ref(pairing.id());
        dialog.confirm(tr("transcript.confirm"), () -> {
            int entry = left.getOptionalValue().orElseThrow(() -> ProblemException.invalid("transcript.sayWho"));
            changes.make(() -> transcripts.attach(CurrentUser.actor(), match, file, entry));
        });
        dialog.open();
    }

    private static int likeness(String written, String name) {
        return (int) Arrays.stream(Names.fold(name).split(" "))
                .filter(Names.fold(written)::contains)
                .count();
    }
}
