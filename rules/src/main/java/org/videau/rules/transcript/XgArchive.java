package org.videau.rules.transcript;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;

/**
 * The wrapping of an {@code .xg} file: a header and a thumbnail, some zlib streams, their index, and a trailer that says where those are.
 * Nothing is unpacked ahead of its reader, so a size that lies costs no memory.
 */
final class XgArchive {
    private static final int TRAILER = 36;
    private static final int INDEX_ENTRY = 532;
    /** The match, its summary, its rollouts and its comments, with room to spare. */
    private static final int MOST_FILES = 64;

    private static final String MATCH = "temp.xg";

    private XgArchive() {}

    /** The match's records, one after another. */
    static InputStream match(byte[] file) throws IOException {
        int end = file.length - TRAILER;
        require(end > 0);
        ByteBuffer trailer = ByteBuffer.wrap(file, end, TRAILER).slice().order(ByteOrder.LITTLE_ENDIAN);
        int files = trailer.getInt(4);
        int indexSize = trailer.getInt(12);
        int streamsSize = trailer.getInt(16);
        require(files <= MOST_FILES && indexSize >= 0 && streamsSize >= 0 && (long) indexSize + streamsSize <= end);
        int start = end - indexSize - streamsSize;
        CRC32 sum = new CRC32();
        sum.update(file, start, end - start);
        require((int) sum.getValue() == trailer.getInt(0));

        try (InputStream index = part(file, end - indexSize, indexSize, trailer.get(20) != 0)) {
            for (int count = 0; count < files; count++) {
                ByteBuffer entry = next(index, INDEX_ENTRY);
                require(entry.hasRemaining());
                if (shortText(entry, 0).equalsIgnoreCase(MATCH)) {
                    int size = entry.getInt(516);
                    int offset = entry.getInt(520);
                    require(size >= 0 && offset >= 0 && (long) offset + size <= streamsSize);
                    return part(file, start + offset, size, entry.get(528) == 0);
                }
            }
        }
        throw new IOException("No match in the archive");
    }

    /** A whole record, or an empty buffer at the end. */
    static ByteBuffer next(InputStream records, int size) throws IOException {
        byte[] bytes = records.readNBytes(size);
        require(bytes.length == 0 || bytes.length == size);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Pascal's: a length, and then so many bytes. */
    static String shortText(ByteBuffer fields, int offset) {
        return Charset.forName("windows-1252")
                .decode(fields.slice(offset + 1, Byte.toUnsignedInt(fields.get(offset))))
                .toString();
    }

    static void require(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException("Not as the format has it");
        }
    }

    private static InputStream part(byte[] file, int offset, int size, boolean packed) {
        InputStream bytes = new ByteArrayInputStream(file, offset, size);
        return packed ? new InflaterInputStream(bytes) : bytes;
    }
}
