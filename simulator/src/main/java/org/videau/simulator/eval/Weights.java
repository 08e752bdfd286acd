package org.videau.simulator.eval;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.videau.rules.dice.SeededRandom;

/** All that the engine has learnt: a network for each {@link Stage}, and one that shortlists plays. Immutable. */
public final class Weights {
    /** "VID2". It changes with the inputs or the shape of a network. */
    private static final int FORMAT = 0x56494432;

    /** In the order of the stages. */
    final List<Network> judges;

    final Network shortlist;

    private final long games;

    Weights(List<Network> judges, Network shortlist, long games) {
        this.judges = judges;
        this.shortlist = shortlist;
        this.games = games;
    }

    private static Weights blank(long games) {
        return new Weights(
                Stream.of(Stage.values())
                        .map(stage -> stage == Stage.RACE
                                ? new Network(Inputs.COUNT, 128, 32, Endings.COUNT)
                                : new Network(Inputs.COUNT, 384, 64, 64, Endings.COUNT))
                        .toList(),
                new Network(ShortlistInputs.COUNT, PackedShortlist.UNITS, 1),
                games);
    }

    /** Those that come with the program. */
    public static Weights shipped() {
        return Shipped.WEIGHTS;
    }

    private static final class Shipped {
        static final Weights WEIGHTS = load();

        private static Weights load() {
            try (InputStream in = requireNonNull(Weights.class.getResourceAsStream("weights.bin"))) {
                return read(in);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Where training starts. */
    public static Weights untrained(SeededRandom random) {
        Weights weights = blank(0);
        weights.networks().forEach(network -> network.randomise(random));
        return weights;
    }

    /** The games of self-play that went into them. */
    public long games() {
        return games;
    }

    /** Reads what {@link #write} wrote, and refuses anything else. */
    public static Weights read(InputStream source) throws IOException {
        int length = blank(0).length();
        ByteBuffer bytes = ByteBuffer.wrap(source.readNBytes(length + 1));
        if (bytes.limit() != length || bytes.getInt() != FORMAT) {
            throw new IOException("not the weights of this version, or cut short");
        }
        if (bytes.getInt(length - Integer.BYTES) != checksum(bytes)) {
            throw new IOException("the weights are damaged");
        }
        Weights weights = blank(bytes.getLong());
        FloatBuffer floats = bytes.asFloatBuffer();
        weights.rows().forEach(floats::get);
        return weights;
    }

    public void write(OutputStream out) throws IOException {
        byte[] file = new byte[length()];
        ByteBuffer bytes = ByteBuffer.wrap(file).putInt(FORMAT).putLong(games);
        FloatBuffer floats = bytes.asFloatBuffer();
        rows().forEach(floats::put);
        bytes.putInt(file.length - Integer.BYTES, checksum(bytes));
        out.write(file);
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes.slice(0, bytes.limit() - Integer.BYTES));
        return (int) checksum.getValue();
    }

    private int length() {
        return 2 * Integer.BYTES
                + Long.BYTES
                + Float.BYTES * rows().stream().mapToInt(row -> row.length).sum();
    }

    private List<float[]> rows() {
        return networks().flatMap(network -> network.rows().stream()).toList();
    }

    private Stream<Network> networks() {
        return Stream.concat(judges.stream(), Stream.of(shortlist));
    }
}
