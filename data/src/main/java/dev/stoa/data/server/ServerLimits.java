package dev.stoa.data.server;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Value;
import java.util.Map;

/**
 * What a server allows. Its owner can change each of them in the server's file; docs/server.md explains them.
 */
public record ServerLimits(
        @Default("1000") @Range(min = 1, max = 100_000) int players,
        @Default("500") @Range(min = 1, max = 100_000) int connections,
        @Default("8") @Range(min = 1, max = 1000) int connectionsPerPlayer,
        @Default("200") @Range(min = 1, max = 100_000) int loginsInProgress,
        @Default("120") @Range(min = 1, max = 3600) int loginSeconds,
        @Default("20") @Range(min = 1, max = 1000) int matchesPerPlayer,
        @Default("200") @Range(min = 1, max = 1_000_000) int megabytesPerPlayer,
        @Default("20") @Range(min = 1, max = 1_000_000) int megabytesPerMatch,
        @Default("4096") @Range(min = 100, max = 1_000_000) int inputBytesPerSecond,
        @Default("300") @Range(min = 80, max = 1000) int columns,
        @Default("100") @Range(min = 24, max = 1000) int rows,

        @Default("10000") @Range(min = 1, max = Integer.MAX_VALUE)
        int largestOption,

        @Default("1000") @Range(min = 1, max = Integer.MAX_VALUE)
        int botPlayouts,

        @Default("25") @Range(min = 1, max = 10_000) int corePercentPerPlayer,
        @Default("5") @Range(min = 1, max = 3600) int oddsSeconds,
        @Default("20") @Range(min = 1, max = 3600) int hangSeconds,
        @Default("60") @Range(min = 1, max = 3600) int silenceSeconds) {
    public static final ServerLimits DEFAULT = Mapper.read(new Value.Fields(Map.of()), ServerLimits.class);
}
