/* The All inPlay experiment as a plain C program: allinplay SEED ROUNDS [carried].
 * Prints the counts for five players, royal flush first. It shares no code with pokerodds. */
#include <stdio.h>
#include <stdlib.h>

enum { ROYAL, STRAIGHT_FLUSH, QUADS, FULL_HOUSE, FLUSH, STRAIGHT, TRIPS, TWO_PAIR, PAIR, HIGH_CARD };

/* Cards are 4 * rank + suit. A seat's cards lie five places apart. */
static int category(const int *card) {
    int matches = 0, ranks = 0, flush = 1;
    for (int a = 0; a < 25; a += 5) {
        ranks |= 1 << card[a] / 4;
        flush &= card[a] % 4 == card[0] % 4;
        for (int b = 0; b < a; b += 5) matches += card[a] / 4 == card[b] / 4;
    }
    if (matches) return (int[]){0, PAIR, TWO_PAIR, TRIPS, FULL_HOUSE, 0, QUADS}[matches];
    int straight = ranks == 31 * (ranks & -ranks) || ranks == 0x100f;
    if (straight && flush) return ranks == 0x1f00 ? ROYAL : STRAIGHT_FLUSH;
    return flush ? FLUSH : straight ? STRAIGHT : HIGH_CARD;
}

int main(int argc, char **argv) {
    if (argc < 3) return 2;
    srand(strtoul(argv[1], NULL, 10));
    long rounds = atol(argv[2]), counts[10] = {0};
    int deck[52];
    for (long round = 0; round < rounds; round++) {
        if (round == 0 || argc == 3)
            for (int place = 0; place < 52; place++) deck[place] = place;
        for (int pass = 0; pass < 10; pass++)
            for (int place = 0; place < 52; place++) {
                int other = rand() % 52, card = deck[place];
                deck[place] = deck[other];
                deck[other] = card;
            }
        for (int seat = 0; seat < 5; seat++) counts[category(deck + seat)]++;
    }
    for (int row = 0; row < 10; row++) printf("%ld\n", counts[row]);
}
