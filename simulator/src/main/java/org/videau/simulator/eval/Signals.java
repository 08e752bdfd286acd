package org.videau.simulator.eval;

/** The units of a layer that are not silent, with their values. Most are silent, and skipping them is most of the speed. */
final class Signals {
    final int[] units;
    final float[] values;
    int size;

    Signals(int capacity) {
        // One more, since a silent unit is written before it is dropped.
        units = new int[capacity + 1];
        values = new float[capacity + 1];
    }

    void clear() {
        size = 0;
    }

    void add(int unit, float value) {
        units[size] = unit;
        values[size] = value;
        size += value == 0 ? 0 : 1;
    }

    /** Keeps the sums that are not negative. */
    void rectify(float[] sums) {
        int kept = 0;
        for (int unit = 0; unit < sums.length; unit++) {
            units[kept] = unit;
            values[kept] = sums[unit];
            // The sign bit spares a branch that nothing could predict.
            kept += ~Float.floatToRawIntBits(sums[unit]) >>> 31;
        }
        size = kept;
    }

    /** Adds to {@code sums} each unit's row, times its value. Four rows at a time is what the JIT vectorises best. */
    void addRows(float[][] rows, float[] sums) {
        int next = 0;
        for (; next + 3 < size; next += 4) {
            addFourRows(rows, next, sums);
        }
        for (; next < size; next++) {
            addRow(rows[units[next]], values[next], sums);
        }
    }

    private void addFourRows(float[][] rows, int first, float[] sums) {
        float[] rowA = rows[units[first]];
        float[] rowB = rows[units[first + 1]];
        float[] rowC = rows[units[first + 2]];
        float[] rowD = rows[units[first + 3]];
        float a = values[first];
        float b = values[first + 1];
        float c = values[first + 2];
        float d = values[first + 3];
        for (int i = 0; i < sums.length; i++) {
            sums[i] += (a * rowA[i] + b * rowB[i]) + (c * rowC[i] + d * rowD[i]);
        }
    }

    static void addRow(float[] row, float times, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += times * row[i];
        }
    }
}
