package org.videau.rules.tournament.stage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.blossom.v5.BlossomVOptions;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.AbstractBaseGraph;
import org.jgrapht.graph.DefaultGraphSpecificsStrategy;
import org.jgrapht.graph.DefaultGraphType;
import org.jgrapht.graph.DefaultWeightedEdge;

/** The cheapest way to pair an even number of vertices. It knows nothing of tournaments. */
final class Matching {
    /** The library takes a larger weight as a sign that there is no matching at all. */
    private static final double LARGEST_WEIGHT = 1 << 20;

    private final int size;
    private final List<Edge> edges = new ArrayList<>();

    /** {@code costs} go from the one that matters most: no saving on later ones makes up for an earlier one. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and there are tens of thousands.
    private record Edge(int first, int second, int[] costs) {}

    /** Edges are never looked up by their ends, and the index for that would cost as much as the matching itself. */
    private static final class UnindexedGraph extends AbstractBaseGraph<Integer, DefaultWeightedEdge> {
        UnindexedGraph() {
            super(
                    null,
                    DefaultWeightedEdge::new,
                    DefaultGraphType.multigraph().asWeighted(),
                    new DefaultGraphSpecificsStrategy<>());
        }
    }

    Matching(int size) {
        this.size = size;
    }

    void allow(int first, int second, int... costs) {
        edges.add(new Edge(first, second, costs));
    }

    /** For each vertex, its partner. */
    int[] partners() {
        double[] units = units();
        Graph<Integer, DefaultWeightedEdge> graph = new UnindexedGraph();
        IntStream.range(0, size).forEach(graph::addVertex);
        for (Edge edge : edges) {
            double weight = 0;
            for (int tier = 0; tier < units.length; tier++) {
                weight += units[tier] * edge.costs()[tier];
            }
            graph.setEdgeWeight(graph.addEdge(edge.first(), edge.second()), weight);
        }
        int[] partners = new int[size];
        for (DefaultWeightedEdge edge : new KolmogorovWeightedPerfectMatching<>(
                        graph, new BlossomVOptions(BlossomVOptions.InitializationType.GREEDY))
                .getMatching()) {
            partners[graph.getEdgeSource(edge)] = graph.getEdgeTarget(edge);
            partners[graph.getEdgeTarget(edge)] = graph.getEdgeSource(edge);
        }
        return partners;
    }

    /** One unit of a cost outweighs the most that all later costs can add up to. Powers of two keep the sums exact. */
    private double[] units() {
        double[] units = new double[edges.get(0).costs().length];
        double unit = 1;
        for (int tier = units.length - 1; tier >= 0; tier--) {
            units[tier] = unit;
            unit *= Long.highestOneBit(2 * mostInAll(tier) + 1);
        }
        double scale = Math.min(1, LARGEST_WEIGHT / units[0]);
        return Arrays.stream(units).map(each -> each * scale).toArray();
    }

    /** Each vertex is in one pair, so the dearest edges of the vertices bound the total. */
    private long mostInAll(int tier) {
        int[] dearest = new int[size];
        for (Edge edge : edges) {
            int last = Math.max(edge.first(), edge.second());
            dearest[last] = Math.max(dearest[last], edge.costs()[tier]);
        }
        return Arrays.stream(dearest).asLongStream().sum();
    }
}
