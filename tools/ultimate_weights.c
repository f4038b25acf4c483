/* Learns the network of ultimate/network.py from nothing, by self-play:
 *
 *   cc -O3 -march=native -fno-math-errno tools/ultimate_weights.c -lm -o weights
 *   ./weights > resources/ultimate_weights.bin
 *
 * Each round plays some games, and then fits the estimate of recent positions to what the search
 * found from there on. estimate() must agree with the Python. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { ROUNDS = 700, GAMES = 1000, BATCHES = 220, BATCH = 1024, REMEMBERED = 3000000 };
enum { NODES_PER_MOVE = 70, RANDOM_ONE_IN = 9, TABLE_SIZE = 1024 };
static const float LEARNING_RATE = 3e-4f, HINDSIGHT = 0.75f, SUREST = 0.998f, WIN = 1000;

enum { FULL = 511, PATTERNS = 19683, CENTRE = 4 };
enum { MY_PROMISE = 9 * 16, THEIR_PROMISE = MY_PROMISE + 27, WON = THEIR_PROMISE + 27, LOST, DRAWN, KINDS };
enum { SENT = 9 * KINDS, FEATURES = 2 * SENT, FILTERS = 32, SYMMETRIES = 8 };
enum { ONE = 1024 }; /* sums are whole numbers, in these parts of 1 */

#define EACH(i, bits) for (int rest = (bits), i; rest && (i = __builtin_ctz(rest), 1); rest &= rest - 1)
#define UP_TO(i, end) for (int i = 0; i < (end); i++)
#define COUNT __builtin_popcount

static int below(int n) {
  static uint64_t seed = 88172645463325252u;
  seed ^= seed << 13, seed ^= seed >> 7, seed ^= seed << 17;
  return (seed >> 32) * n >> 32;
}

/* Small boards, seen by one side. A pattern has a base 3 digit a square: 1 mine, 2 theirs. */

typedef struct { short empty, count; uint8_t kinds[11]; bool won, threat; } Board;
static const int LINES[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
static Board boards[PATTERNS];
static bool has_line[512];
static int digits[512], completes[512];

static int reach(int square, int mine, int theirs) {
  int most = 0;
  UP_TO(i, 8) if (LINES[i] >> square & 1 && !(LINES[i] & theirs) && COUNT(LINES[i] & mine) >= most)
    most = 1 + COUNT(LINES[i] & mine);
  return most;
}

static int promise(int mine, int theirs) {
  int lines = 0, squares = COUNT(completes[mine] & ~mine & ~theirs);
  UP_TO(i, 8) lines += !(LINES[i] & theirs);
  return (squares < 2 ? squares : 2) * 9 + lines;
}

static Board board_of(int mine, int theirs) {
  Board board = {.empty = FULL ^ mine ^ theirs};
  if (has_line[mine] || has_line[theirs] || !board.empty)
    return (Board){.count = 1, .kinds = {has_line[mine] ? WON : has_line[theirs] ? LOST : DRAWN}, .won = has_line[mine]};
  board.threat = completes[mine] & board.empty;
  EACH(square, board.empty)
    board.kinds[board.count++] = 16 * square + 4 * reach(square, mine, theirs) + reach(square, theirs, mine);
  board.kinds[board.count++] = MY_PROMISE + promise(mine, theirs);
  board.kinds[board.count++] = THEIR_PROMISE + promise(theirs, mine);
  return board;
}

/* The network. Each filter looks at all eight images of a position, which makes eight lanes. */

typedef short Vector __attribute__((vector_size(32)));
enum { WIDTH = 16, ROW = FILTERS / WIDTH, VECTORS = SYMMETRIES * ROW };
typedef struct { Vector lanes[VECTORS]; } Sums;
static float weights[FEATURES][FILTERS];
static union { short each[FILTERS]; Vector lanes[ROW]; } rounded[FEATURES];
static short images[FEATURES][SYMMETRIES];
static const Vector SIGNS = {1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1};
static int version;

static int image(int cell, int symmetry) {
  int row = symmetry & 1 ? 2 - cell / 3 : cell / 3, column = symmetry & 2 ? 2 - cell % 3 : cell % 3;
  return symmetry & 4 ? column * 3 + row : row * 3 + column;
}

static void round_weights(void) {
  UP_TO(feature, FEATURES) UP_TO(i, FILTERS) rounded[feature].each[i] = rintf(weights[feature][i] * ONE);
  version++;
}

static void set_up(void) {
  UP_TO(bits, 512) {
    UP_TO(i, 8) has_line[bits] |= (bits & LINES[i]) == LINES[i];
    EACH(i, bits) digits[bits] += lround(pow(3, i));
  }
  UP_TO(bits, 512) UP_TO(i, 9) completes[bits] |= has_line[bits | 1 << i] << i;
  UP_TO(mine, 512) UP_TO(theirs, 512)
    if (!(mine & theirs)) boards[digits[mine] + 2 * digits[theirs]] = board_of(mine, theirs);
  UP_TO(feature, FEATURES) UP_TO(symmetry, SYMMETRIES) {
    int kind = feature % KINDS, board = feature % SENT / KINDS;
    if (kind < MY_PROMISE) kind = 16 * image(kind / 16, symmetry) + kind % 16;
    images[feature][symmetry] = feature / SENT * SENT + image(board, symmetry) * KINDS + kind;
  }
  UP_TO(feature, FEATURES) UP_TO(i, FILTERS) weights[feature][i] = (below(21) - 10) / (float)ONE;
  round_weights();
}

/* Lists the features of one board, or those of being sent to it. */
static int list_features(int board, int pattern, bool sent, short *features) {
  if (sent && !boards[pattern].empty) return *features = SENT + CENTRE * KINDS + DRAWN, 1; /* a free choice */
  UP_TO(i, boards[pattern].count) features[i] = sent * SENT + board * KINDS + boards[pattern].kinds[i];
  return boards[pattern].count;
}

static void add_up(const short *features, int count, Sums *sums) {
  UP_TO(symmetry, SYMMETRIES) {
    Vector lanes[ROW] = {0};
    UP_TO(k, count) UP_TO(i, ROW) lanes[i] += rounded[images[features[k]][symmetry]].lanes[i];
    UP_TO(i, ROW) sums->lanes[symmetry * ROW + i] = lanes[i];
  }
}

static const Vector *share(int board, int pattern, bool sent) {
  static Sums shares[9][PATTERNS][2];
  static int versions[9][PATTERNS][2];
  short features[11];
  if (versions[board][pattern][sent] != version) {
    versions[board][pattern][sent] = version;
    add_up(features, list_features(board, pattern, sent, features), &shares[board][pattern][sent]);
  }
  return shares[board][pattern][sent].lanes;
}

/* Even lanes speak for the side to move, and odd lanes against it. */
static inline float log_odds(const Sums *sums) {
  Vector columns = {0};
  short total = 0;
  UP_TO(i, VECTORS) columns += sums->lanes[i] & (sums->lanes[i] > 0);
  columns *= SIGNS;
  UP_TO(i, WIDTH) total += columns[i];
  return (float)total / ONE;
}

/* Positions and their estimates. */

typedef struct { short patterns[9], won, threats; } Side;
typedef struct { Side mover, waiter; short open, sent_to; } Position;
typedef struct { Position position; Sums mine, theirs; } Node;

static void put(Side *side, int board, int pattern) {
  side->patterns[board] = pattern;
  side->won |= boards[pattern].won << board;
  side->threats = (side->threats & ~(1 << board)) | boards[pattern].threat << board;
}

static inline Position after(const Position *p, int move) {
  int board = move / 9, square = move % 9, digit = digits[1 << square];
  Position next = {p->waiter, p->mover, p->open, square};
  put(&next.mover, board, p->waiter.patterns[board] + 2 * digit);
  put(&next.waiter, board, p->mover.patterns[board] + digit);
  next.open ^= !boards[next.mover.patterns[board]].empty << board;
  return next;
}

static int playable(const Position *p) { return p->open >> p->sent_to & 1 ? 1 << p->sent_to : p->open; }
static bool is_decided(const Position *p) { return !p->open || completes[p->mover.won] & p->mover.threats & playable(p); }

static int legal_moves(const Position *p, int *moves) {
  int count = 0;
  EACH(board, playable(p)) EACH(square, boards[p->mover.patterns[board]].empty) moves[count++] = board * 9 + square;
  return count;
}

static Node start(void) {
  Node node = {.position = {.open = FULL, .sent_to = 9}};
  UP_TO(board, 9) UP_TO(i, VECTORS) node.mine.lanes[i] = node.theirs.lanes[i] += share(board, 0, false)[i];
  return node;
}

static inline void replace(const Sums *before, int board, const Side *old, const Side *new, Sums *restrict sums) {
  const Vector *out = share(board, old->patterns[board], false), *in = share(board, new->patterns[board], false);
  UP_TO(i, VECTORS) sums->lanes[i] = before->lanes[i] - out[i] + in[i];
}

static void play(const Node *node, int move, Node *next) {
  next->position = after(&node->position, move);
  replace(&node->theirs, move / 9, &node->position.waiter, &next->position.mover, &next->mine);
  replace(&node->mine, move / 9, &node->position.mover, &next->position.waiter, &next->theirs);
}

/* The log-odds of the mover's expected points after a move. */
static float estimate(const Node *node, int move) {
  Position next = after(&node->position, move);
  if (is_decided(&next)) return next.open ? -WIN : 0;
  Sums sums;
  replace(&node->theirs, move / 9, &node->position.waiter, &next.mover, &sums);
  const Vector *sent = share(next.sent_to, next.mover.patterns[next.sent_to], true);
  UP_TO(i, VECTORS) sums.lanes[i] += sent[i];
  return -log_odds(&sums);
}

/* A small copy of the game's search. */

static int nodes_left;
static uint8_t best_moves[TABLE_SIZE];

static float search(const Node *node, int depth, float alpha, float beta, int *choice) {
  float estimates[81], best = -2 * WIN;
  int moves[81], count = legal_moves(&node->position, moves);
  if (!count) return 0;
  nodes_left--;
  UP_TO(i, count) {
    estimates[i] = estimate(node, moves[i]);
    if (depth == 0 && estimates[i] > best && (best = estimates[i]) >= beta) break;
  }
  if (depth == 0) return best;
  unsigned key = node->position.sent_to;
  UP_TO(board, 9) key = key * 31 + node->position.mover.patterns[board];
  uint8_t *known = &best_moves[key % TABLE_SIZE];
  for (int tried = 0, first = *known; tried < count && best < beta; tried++) {
    int next = -1;
    UP_TO(i, count) {
      if (moves[i] >= 0 && (next < 0 || estimates[i] > estimates[next])) next = i;
      if (moves[i] + 1 == first && first) { next = i; break; }
    }
    float score = estimates[next] + 0.1f + 0.05f * depth;
    if (estimates[next] == -WIN) score = -WIN;
    else if (score > alpha || choice) {
      Node child;
      play(node, moves[next], &child);
      score = -search(&child, depth - 1, -beta, -alpha, NULL);
    }
    if (score > best) best = score;
    if (score > alpha) {
      alpha = score, *known = moves[next] + 1;
      if (choice) *choice = moves[next];
    }
    moves[next] = -1;
  }
  return best;
}

/* Deepens until half of the nodes are spent, since the next depth would spend the rest. */
static float think(const Node *node, int nodes, int *choice) {
  float score = 0;
  nodes_left = nodes;
  memset(best_moves, 0, sizeof best_moves);
  for (int depth = 1; nodes_left > nodes / 2 && fabsf(score) < WIN; depth++)
    score = search(node, depth, -2 * WIN, 2 * WIN, choice);
  return score;
}

/* Learning. */

typedef struct { Position position; float points; } Sample;
static Sample samples[REMEMBERED];
static int sample_count;

static float expected_points(float log_odds) { return 0.5f + (SUREST - 0.5f) * tanhf(log_odds / 2); }

static void play_game(void) {
  Sample game[81];
  bool at_random[81];
  int plies = 0, move, moves[81];
  for (Node next, node = start(); !is_decided(&node.position); node = next, plies++) {
    game[plies] = (Sample){node.position, plies ? expected_points(think(&node, NODES_PER_MOVE, &move)) : 0};
    /* The search estimates bad moves too, so the games must have some. */
    at_random[plies] = plies < 3 || !below(RANDOM_ONE_IN);
    play(&node, at_random[plies] ? moves[below(legal_moves(&node.position, moves))] : move, &next);
  }
  for (int i = plies - 1; i > 0; i--) {
    if (i < plies - 1 && !at_random[i]) /* what follows a random move says nothing of the position */
      game[i].points += HINDSIGHT * (1 - game[i + 1].points - game[i].points);
    samples[sample_count++ % REMEMBERED] = game[i];
  }
}

typedef float Floats __attribute__((vector_size(32)));
static union { float each[FILTERS]; Floats lanes[FILTERS / 8]; } slopes[FEATURES], lane_slopes;
static float momentum[FEATURES][FILTERS], squares[FEATURES][FILTERS];

/* Adds the slopes of one sample's logistic loss, and returns its squared error. */
static float add_slopes(const Sample *sample) {
  const Position *p = &sample->position;
  short features[10 * 11];
  int count = list_features(p->sent_to, p->mover.patterns[p->sent_to], true, features);
  UP_TO(board, 9) count += list_features(board, p->mover.patterns[board], false, features + count);
  Sums sums;
  add_up(features, count, &sums);
  float error = 1 / (1 + expf(-log_odds(&sums))) - sample->points;
  UP_TO(symmetry, SYMMETRIES) {
    UP_TO(i, FILTERS) lane_slopes.each[i] = (sums.lanes[symmetry * ROW + i / WIDTH][i % WIDTH] > 0) * SIGNS[i % WIDTH] * error;
    UP_TO(k, count) {
      Floats *row = slopes[images[features[k]][symmetry]].lanes;
      UP_TO(i, FILTERS / 8) row[i] += lane_slopes.lanes[i];
    }
  }
  return error * error;
}

/* One step of Adam. Returns the mean squared error. */
static float learn(float rate) {
  static int steps;
  float errors = 0;
  rate *= fminf(++steps / 2000.0f, 1); /* long first steps would switch lanes off for good */
  UP_TO(i, BATCH) errors += add_slopes(&samples[below(sample_count < REMEMBERED ? sample_count : REMEMBERED)]);
  UP_TO(feature, FEATURES) UP_TO(i, FILTERS) {
    float slope = slopes[feature].each[i] + 1e-12f; /* without this, unused rows decay into slow denormals */
    momentum[feature][i] += 0.1f * (slope - momentum[feature][i]);
    squares[feature][i] += 0.002f * (slope * slope - squares[feature][i]);
    weights[feature][i] -= rate * momentum[feature][i] / sqrtf(squares[feature][i] + 0.01f);
  }
  memset(slopes, 0, sizeof slopes);
  round_weights();
  return errors / BATCH;
}

static void print_weights(void) {
  UP_TO(feature, FEATURES) UP_TO(i, FILTERS) putchar(rounded[feature].each[i]), putchar(rounded[feature].each[i] >> 8);
}

int main(void) {
  set_up();
  UP_TO(round, ROUNDS) {
    float errors = 0;
    UP_TO(game, GAMES) play_game();
    UP_TO(batch, BATCHES) errors += learn(LEARNING_RATE * (ROUNDS - round) / ROUNDS);
    fprintf(stderr, "round %d, squared error %.5f\n", round + 1, errors / BATCHES);
  }
  print_weights();
}
