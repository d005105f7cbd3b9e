// Decodes an LZMA stream while it arrives. A module of its own, small enough to be written into the page.
// The whole stream and the whole result lie in memory, so the result is also the dictionary. web/unpack.js drives it.
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))
enum { STATES = 12, FIRST_STATE_AFTER_MATCH = 7, POSITIONS = 16, LONGEST_SYMBOL = 32, SHORTEST_MATCH = 2 };

// The chance that the next bit is 0, in 2048ths, less a half. So memory that starts as zeros means "no idea".
typedef int16_t Chance;
typedef struct {
    Chance is_longer, is_longest, low[POSITIONS][8], middle[POSITIONS][8], high[256];
} Lengths;
static struct {
    Chance is_match[STATES][POSITIONS], is_repeat[STATES], is_older[3][STATES], is_long[STATES][POSITIONS];
    Chance slot[4][64], near[128], aligned[16], literal[16][0x300];
    Lengths match, repeat;
} model;

typedef struct {
    const uint8_t *in;
    uint32_t range, code;
} Coder;

INLINE void refill(Coder *coder) {
    if (coder->range >= 1 << 24) return;
    coder->range <<= 8;
    coder->code = coder->code << 8 | *coder->in++;
}

// For a bit that decides what happens next.
INLINE int decide(Coder *coder, Chance *chance) {
    refill(coder);
    uint32_t odds = *chance + 1024, bound = (coder->range >> 11) * odds;
    if (coder->code < bound) {
        coder->range = bound;
        *chance += (2048 - odds) >> 5;
        return 0;
    }
    coder->range -= bound;
    coder->code -= bound;
    *chance -= odds >> 5;
    return 1;
}

// For a bit of a number. It has no branch, since a processor could not predict one.
INLINE uint32_t digit(Coder *coder, Chance *chance) {
    refill(coder);
    int32_t odds = *chance + 1024;
    uint32_t bound = (coder->range >> 11) * odds, bit = coder->code >= bound, mask = -bit;
    coder->range = bound + ((coder->range - 2 * bound) & mask);
    coder->code -= bound & mask;
    *chance -= (odds - (2017 & ~mask)) >> 5;
    return bit;
}

INLINE uint32_t number(Coder *coder, Chance *tree, int bits) {
    uint32_t node = 1;
    for (int n = 0; n < bits; n++) node = node * 2 + digit(coder, tree + node);
    return node - (1 << bits);
}

INLINE uint32_t reversed_number(Coder *coder, Chance *tree, int bits) {
    uint32_t node = 1, value = 0;
    for (int n = 0; n < bits; n++) {
        uint32_t bit = digit(coder, tree + node);
        node = node * 2 + bit;
        value |= bit << n;
    }
    return value;
}

// A byte that follows a match is modelled on the byte that would have continued it, until the two differ.
INLINE uint32_t byte_unlike(Coder *coder, Chance *tree, uint32_t expected) {
    uint32_t node = 1, agreeing = 0x100;
    for (int n = 0; n < 8; n++) {
        expected <<= 1;
        uint32_t bit = digit(coder, tree + agreeing + (expected & agreeing) + node);
        node = node * 2 + bit;
        agreeing &= ~(expected ^ -bit);
    }
    return node;
}

INLINE uint32_t read_length(Coder *coder, Lengths *lengths, uint32_t position) {
    if (!decide(coder, &lengths->is_longer)) return number(coder, lengths->low[position], 3);
    if (!decide(coder, &lengths->is_longest)) return 8 + number(coder, lengths->middle[position], 3);
    return 16 + number(coder, lengths->high, 8);
}

INLINE uint32_t read_distance(Coder *coder, uint32_t length) {
    uint32_t slot = number(coder, model.slot[length < 3 ? length : 3], 6);
    if (slot < 4) return slot;
    uint32_t bits = slot / 2 - 1, distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + reversed_number(coder, model.near + distance - slot, bits);
    while (bits-- > 4) {
        refill(coder);
        coder->range >>= 1;
        uint32_t bit = coder->code >= coder->range;
        coder->code -= coder->range & -bit;
        distance += bit << bits;
    }
    return distance + reversed_number(coder, model.aligned, 4);
}

// Where the last call stopped.
static struct {
    Coder coder;
    uint32_t at, state, distances[4];
} paused;

// Decodes what it can of the `arrived` bytes, and returns how many bytes of the result are ready, or -1 if the stream
// is damaged. The last call counts LONGEST_SYMBOL spare bytes as arrived.
__attribute__((export_name("decode"))) int decode(const uint8_t *stream, uint32_t arrived, uint8_t *out, uint32_t size,
                                                  int context_bits, int literal_position_bits, int position_bits) {
    if (arrived <= LONGEST_SYMBOL) return 0;
    if (!paused.coder.in) paused.coder = (Coder){stream + 5, -1, __builtin_bswap32(*(uint32_t *)(stream + 1))};
    Coder coder = paused.coder;
    const uint8_t *safe_end = stream + arrived - LONGEST_SYMBOL;
    const uint32_t position_mask = (1 << position_bits) - 1, literal_mask = (1 << literal_position_bits) - 1;
    uint32_t at = paused.at, state = paused.state, *distances = paused.distances;

    while (at < size && coder.in <= safe_end) {
        uint32_t position = at & position_mask, length;
        if (!decide(&coder, &model.is_match[state][position])) {
            uint32_t before = at ? out[at - 1] : 0;
            Chance *tree = model.literal[((at & literal_mask) << context_bits) + (before >> (8 - context_bits))];
            if (state < FIRST_STATE_AFTER_MATCH) out[at] = number(&coder, tree, 8);
            else out[at] = byte_unlike(&coder, tree, out[at - distances[0] - 1]);
            at++;
            state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
            continue;
        }
        int after_literal = state < FIRST_STATE_AFTER_MATCH;
        if (!decide(&coder, &model.is_repeat[state])) {
            length = read_length(&coder, &model.match, position);
            for (int age = 3; age; age--) distances[age] = distances[age - 1];
            distances[0] = read_distance(&coder, length);
            length += SHORTEST_MATCH;
            state = after_literal ? 7 : 10;
        } else {
            int age = 0;
            while (age < 3 && decide(&coder, &model.is_older[age][state])) age++;
            if (!age && !decide(&coder, &model.is_long[state][position])) {
                length = 1;
                state = after_literal ? 9 : 11;
            } else {
                uint32_t distance = distances[age];
                for (; age; age--) distances[age] = distances[age - 1];
                distances[0] = distance;
                length = read_length(&coder, &model.repeat, position) + SHORTEST_MATCH;
                state = after_literal ? 8 : 11;
            }
        }
        if (distances[0] >= at || length > size - at) return -1;
        const uint8_t *from = out + at - distances[0] - 1;
        // Eight bytes at a time may pass the match's end, so the result has spare bytes after it too.
        if (distances[0] >= 8) for (uint32_t n = 0; n < length; n += 8) __builtin_memcpy(out + at + n, from + n, 8);
        else for (uint32_t n = 0; n < length; n++) out[at + n] = from[n];
        at += length;
    }
    paused.coder = coder;
    paused.state = state;
    return paused.at = at;
}
