/* The ring's base rules in plain C, as a yardstick for `stoa simulate zombie`: baseline SIZE RUNS */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { GOOD, BAD, ZOMBIE, DRAW };

struct person {
  signed char kind, health;
};

static uint64_t position;

/* SplitMix64, as Stoa's dice are. */
static int roll(unsigned bound) {
  uint64_t bits = position += 0x9e3779b97f4a7c15u;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
  return (int)((bits >> 32) * bound >> 32);
}

static struct person struck(int by, struct person target) {
  if (by == target.kind) return target;
  if (by == ZOMBIE && roll(100) < 10) target.kind = ZOMBIE;
  else if (by == GOOD && target.kind == ZOMBIE && roll(100) < 20) target.kind = roll(100) < 40 ? GOOD : BAD;
  else target.health -= 10;
  return target;
}

static int game(struct person *ring, long alive) {
  for (long i = 0; i < alive; i++) ring[i] = (struct person){roll(3), 100};
  for (int round = 1; round <= 100; round++) {
    long kept = 1;
    int spared = 0;
    for (long i = 1; i < alive; i++) {
      struct person after = spared ? ring[i] : struck(ring[kept - 1].kind, ring[i]);
      spared = after.health <= 0;
      if (!spared) ring[kept++] = after;
    }
    alive = kept;
    if (!spared && (ring[0] = struck(ring[kept - 1].kind, ring[0])).health <= 0) ring++, alive--;
    long alike = 1;
    while (alike < alive && ring[alike].kind == ring->kind) alike++;
    if (alike == alive) return ring->kind;
  }
  return DRAW;
}

int main(int count, char **words) {
  long size = count == 3 ? atol(words[1]) : 0, results[DRAW + 1] = {0};
  struct person *ring = size > 0 ? calloc(size, sizeof *ring) : NULL;
  if (!ring) {
    fputs("usage: baseline SIZE RUNS\n", stderr);
    return 2;
  }
  for (long runs = atol(words[2]); runs > 0; runs--) results[game(ring, size)]++;
  printf("good %ld, bad %ld, zombie %ld, draw %ld\n", results[GOOD], results[BAD], results[ZOMBIE], results[DRAW]);
  return 0;
}
