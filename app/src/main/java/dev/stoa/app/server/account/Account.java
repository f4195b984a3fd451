package dev.stoa.app.server.account;

import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.server.guard.CpuBudget;
import dev.stoa.app.server.guard.TokenBucket;

/**
 * A registered player, and the allowances that all their connections share.
 *
 * @param remarks what they may still say or ask of other players
 */
public record Account(String name, StoaHome home, CpuBudget cpu, TokenBucket remarks) {}
