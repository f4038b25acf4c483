/* Learns the networks of lines/network.py from nothing, by self-play:
 *
 *   cc -O3 -march=native -ffast-math tools/lines_weights.c -lm -o weights
 *   ./weights > resources/five_in_a_row.bin
 *   cc -O3 -march=native -ffast-math -DSIDE=5 -DLINE=4 -DROUNDS=60 tools/lines_weights.c -lm -o weights
 *   ./weights > resources/four_in_a_row.bin
 *
 * Each round plays some games with a small copy of lines/search.py. It then fits the network to the
 * moves that the search tried in recent positions, and to what it found from there on.
 * estimate() must agree with the Python. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef SIDE
#define SIDE 15
#define LINE 5
#endif
#ifndef ROUNDS
#define ROUNDS 1000
#endif

enum { GAMES = 150, BATCHES = 200, BATCH = 256, REMEMBERED = 1500000, LONGEST_GAME = 110 };
enum { FIRST_VISITS = 100, LAST_VISITS = 700, WIDTH = 16, LEAF_FOURS = 6, STRAY_EVERY = 14 };
static const float LEARNING_RATE = 2e-3f, HINDSIGHT = 0.75f;
static const float CURIOSITY = 1, FIRST_CURIOSITY = 1.5f, CONTENTMENT = 0.5f, SHARPNESS = 0.7f;

enum { CELLS = SIDE * SIDE, REACH = LINE - 1, PATTERNS = 1 << 4 * REACH };
enum { HALVES = REACH == 4 ? 121 : 40, ROWS = HALVES * (HALVES + 1) / 2 };
/* Each side has so many filters. The first are squared in each cell, and the rest only add up. */
enum { FILTERS = 8, SQUARED = 4, PLANES = 2 * FILTERS, HIDDEN = 64 };
/* The inputs are the planes, each side's count of each threat below a five, and 1. */
enum { THREATS = 7, COUNTED = THREATS - 2, INPUTS = PLANES + 2 * COUNTED + 1 };
enum { DANGERS = 3, OUTLOOKS = 3 }; /* appeal has its own weights for each pair of these */
/* A filter is kept in 64ths and within these bounds, so that four of them add up in one byte. */
enum { FILTER_ONE = 64, LEAST = -24, MOST = 39 };

#define UP_TO(i, end) for (int i = 0; i < (end); i++)

static float uniform(void) {
  static uint64_t seed = 88172645463325252u;
  seed ^= seed << 13, seed ^= seed >> 7, seed ^= seed << 17;
  return ((seed >> 41) + 0.5f) / (1 << 23);
}

static int below(int n) { return (int)(uniform() * n) % n; }
static float clamp(float x, float low, float high) { return fminf(fmaxf(x, low), high); }

/* ---- Patterns: the cells within reach of a cell in one direction, at two bits each ---- */

enum { EMPTY, MINE, THEIRS, EDGE };
/* What a mark makes, so spaced that a sum of four directions can be taken apart again. */
enum { THREE = 1, OPEN_THREE = 8, FOUR = 64, OPEN_FOUR = 2 * FOUR, FIVE = 1024 };
static const int RIGHT[] = {1, 0, 1, -1}, DOWN[] = {0, 1, 1, 1};

/* By whose view it is, and by a pattern in which X's marks are MINE. */
static uint16_t shape_of[2][PATTERNS], row_of[2][PATTERNS];
/* By row: the row as the other side sees it, and with all beyond their first mark cut off. */
static int opposite[ROWS], room[ROWS];
static bool is_blank[ROWS];

static int shift_of(int step) { return 2 * (step < 0 ? -step - 1 : REACH + step - 1); }
static int at(int pattern, int step) { return pattern >> shift_of(step) & 3; }

static int extent(int pattern, int way, int end) {
  int n = 0;
  while (n < REACH && at(pattern, way * (n + 1)) < end) n++;
  return n;
}

static int row_within(int pattern, int end) {
  int halves[2] = {0};
  UP_TO(half, 2)
    for (int way = 2 * half - 1, n = extent(pattern, way, end); n; n--)
      halves[half] = 3 * halves[half] + 1 + at(pattern, way * n);
  int high = halves[halves[1] > halves[0]], low = halves[0] + halves[1] - high;
  return high * (high + 1) / 2 + low;
}

/* It needs the shapes of the patterns that have one more mark. */
static int shape_from(int pattern) {
  int run = 1, fives = 0, fours = 0, open_fours = 0;
  for (int way = -1; way < 2; way += 2)
    for (int n = 1; n <= REACH && at(pattern, way * n) == MINE; n++) run++;
  for (int step = -REACH; step <= REACH; step++)
    if (step && at(pattern, step) == EMPTY) {
      int next = shape_of[0][pattern | MINE << shift_of(step)];
      fives += next == FIVE, fours += next >= FOUR, open_fours += next == OPEN_FOUR;
    }
  if (run >= LINE) return FIVE;
  /* Two broken fours in one line win like an open four, but no open three leads to them. */
  if (fives) return fives == 1 ? FOUR : run == LINE - 1 ? OPEN_FOUR : OPEN_FOUR + THREE;
  return open_fours ? OPEN_THREE : fours ? THREE : 0;
}

static void read_patterns(void) {
  for (int pattern = PATTERNS - 1; pattern >= 0; pattern--) {
    int swapped = (pattern & 0x5555) << 1 | (pattern & 0xAAAA) >> 1, marks = 0;
    int left = extent(pattern, -1, EDGE), right = extent(pattern, 1, EDGE);
    int row = row_of[0][pattern] = row_of[1][swapped] = row_within(pattern, EDGE);
    shape_of[0][pattern] = shape_of[1][swapped] = shape_from(pattern);
    for (int step = -left; step <= right; step++) marks += step && at(pattern, step);
    opposite[row] = row_within(swapped, EDGE), room[row] = row_within(pattern, THEIRS);
    is_blank[row] = !marks || left + right < REACH;
  }
}

/* ---- The rules ---- */

/* A cell that is taken has blank patterns, and so makes nothing for either side. */
typedef struct {
  uint16_t patterns[CELLS][4], makes[2][CELLS];
  uint8_t marks[CELLS];
  int count;
} Position;
static Position empty_board;
static int neighbours[CELLS][4][2 * REACH + 1]; /* -1 beyond the edge */

static void lay_out_board(void) {
  UP_TO(cell, CELLS) UP_TO(way, 4) for (int step = -REACH; step <= REACH; step++) {
    int x = cell % SIDE + step * RIGHT[way], y = cell / SIDE + step * DOWN[way];
    bool is_inside = x >= 0 && x < SIDE && y >= 0 && y < SIDE;
    neighbours[cell][way][REACH + step] = is_inside && step ? y * SIDE + x : -1;
    if (!is_inside) empty_board.patterns[cell][way] |= EDGE << shift_of(step);
  }
}

static void place(Position *position, int cell, int mark) {
  position->marks[cell] = mark, position->count++;
  UP_TO(way, 4) for (int step = -REACH; step <= REACH; step++) {
    int other = neighbours[cell][way][REACH + step];
    if (other < 0 || position->marks[other]) continue;
    int old = position->patterns[other][way], now = old | mark << shift_of(-step);
    position->patterns[other][way] = now;
    UP_TO(side, 2) position->makes[side][other] += shape_of[side][now] - shape_of[side][old];
  }
  UP_TO(way, 4) position->patterns[cell][way] = position->makes[way / 2][cell] = 0;
}

static int mover(const Position *position) { return position->count % 2; }
static void play(Position *position, int cell) { place(position, cell, MINE + mover(position)); }

static int threat(const Position *position, int side, int cell) {
  return cell < 0 ? 0 : position->makes[side][cell];
}

/* The threat as lines/shapes.py ranks it. Without branches, a loop over the cells is vectorised. */
static uint16_t rank_of(uint16_t made) {
  uint16_t threes = made % FOUR;
  return (threes >= OPEN_THREE && made < OPEN_FOUR) + (threes >= 2 * OPEN_THREE && made < FOUR) +
         3 * (made >= FOUR) + 2 * (made >= OPEN_FOUR) + (made >= FIVE);
}

static uint16_t strongest(const uint16_t *makes) {
  uint16_t best = 0;
  UP_TO(cell, CELLS) best = makes[cell] > best ? makes[cell] : best;
  return best;
}

static int strongest_near(const Position *position, int side, int cell, int *where) {
  int best = 0;
  UP_TO(way, 4) UP_TO(i, 2 * REACH + 1) {
    int other = neighbours[cell][way][i], made = threat(position, side, other);
    if (made > best) best = made, *where = other;
  }
  return best;
}

/* Whether a four on that cell starts a win by fours, each of which crosses a three. */
static bool starts_chain(const Position *position, int cell, int fours) {
  int side = mover(position), made = threat(position, side, cell), block = 0, unused;
  if (made >= OPEN_FOUR) return true;
  if (made <= FOUR || !fours) return false;
  Position next = *position;
  play(&next, cell), strongest_near(&next, side, cell, &block), play(&next, block);
  if (strongest_near(&next, !side, block, &unused) >= FIVE) return false;
  UP_TO(way, 4) UP_TO(i, 2 * REACH + 1)
    if (starts_chain(&next, neighbours[cell][way][i], fours - 1)) return true;
  return false;
}

static bool in_line(int a, int b) {
  int x = abs(a % SIDE - b % SIDE), y = abs(a / SIDE - b / SIDE);
  return x <= REACH && y <= REACH && (!x || !y || x == y);
}

enum { WON = -1 };

/* Lists the moves that do not plainly lose, and returns their number, or WON. */
static int sensible_moves(const Position *position, int *moves) {
  int side = mover(position), dangers[CELLS], danger_count = 0, count = 0;
  const uint16_t *mine = position->makes[side], *theirs = position->makes[!side];
  int my_best = strongest(mine), their_best = strongest(theirs);
  if (my_best >= FIVE) return WON;
  if (their_best >= OPEN_FOUR) UP_TO(cell, CELLS) {
    if (theirs[cell] >= FIVE) return moves[0] = cell, 1;
    if (theirs[cell] >= OPEN_FOUR) dangers[danger_count++] = cell;
  }
  if (my_best >= 2 * OPEN_THREE) UP_TO(cell, CELLS) if (mine[cell] >= 2 * OPEN_THREE) {
    if (mine[cell] % FOUR >= 2 * OPEN_THREE && their_best < FOUR) return WON;
    if (starts_chain(position, cell, LEAF_FOURS)) return WON;
  }
  if (!danger_count) UP_TO(cell, CELLS) moves[count] = cell, count += !position->marks[cell];
  else UP_TO(cell, CELLS) if ((mine[cell] | theirs[cell]) >= FOUR) {
    bool is_safe = true;
    UP_TO(i, danger_count) is_safe &= in_line(cell, dangers[i]);
    if (is_safe || mine[cell] >= FOUR) moves[count++] = cell;
  }
  return count;
}

/* ---- The network ---- */

/* A number for each plane: the mover's filters, and then the other side's. */
typedef float Planes __attribute__((vector_size(4 * PLANES)));
typedef int Mask __attribute__((vector_size(4 * PLANES)));
#define WHERE(condition, planes) (Planes)((condition) & (Mask)(planes))
#define HELD(sum) (WHERE(sum > 0, sum) - WHERE(sum > 1, sum - 1)) /* from 0 to 1 */

typedef struct { Planes by_sum, by_square; float by_threat[2][THREATS]; } Appeal;
/* A row of filters is learnt in three parts, so that a rare pattern learns from those like it. */
typedef struct {
  float own[2][ROWS][FILTERS], other[2][ROWS][FILTERS], whole[ROWS][FILTERS], hidden[INPUTS][HIDDEN];
  Appeal appeals[DANGERS * OUTLOOKS];
} Weights;
enum { WEIGHTS = sizeof(Weights) / sizeof(float) };
static Weights weights, slopes;
static Planes filters[2][ROWS], filter_slopes[2][ROWS]; /* straight and diagonal */
static Planes is_squared;
/* These scales only help the learning. The file has them multiplied in. */
static const float POOL = 0.1f, APPEAL = 8, PLAIN = 0.5f, THREAT = 0.2f;
static const float AHEAD = 0.6f; /* in log-odds */

static void assemble_filters(void) {
  UP_TO(slant, 2) UP_TO(row, ROWS) if (!is_blank[row]) UP_TO(f, FILTERS) {
    float parts = weights.own[slant][room[row]][f] + weights.other[slant][room[opposite[row]]][f];
    float sum = FILTER_ONE * (parts + weights.whole[row][f]);
    filters[slant][row][f] = filters[slant][opposite[row]][FILTERS + f] =
        rintf(clamp(sum, LEAST, MOST)) / FILTER_ONE;
  }
}

typedef struct {
  Planes sums[CELLS];
  float inputs[INPUTS], hidden[HIDDEN];
  uint8_t threats[2][CELLS];
  int situation;
} Trace;

/* The mover's log-odds. The trace gets what appeal_of() and the learning need. */
static float estimate(const Position *position, Trace *restrict trace) {
  int side = mover(position);
  const uint16_t *rows = row_of[side];
  Planes squares = {0}, plain = {0};
  UP_TO(cell, CELLS) {
    const uint16_t *it = position->patterns[cell];
    Planes sum = filters[0][rows[it[0]]] + filters[0][rows[it[1]]];
    sum += filters[1][rows[it[2]]] + filters[1][rows[it[3]]];
    trace->sums[cell] = sum, squares += HELD(sum) * HELD(sum), plain += sum;
  }
  Planes pooled = POOL * (is_squared * squares + (1 - is_squared) * PLAIN * plain);
  memcpy(trace->inputs, &pooled, sizeof pooled);
  float *counts = trace->inputs + PLANES, odds = 0;
  UP_TO(who, 2) {
    UP_TO(cell, CELLS) trace->threats[who][cell] = rank_of(position->makes[side ^ who][cell]);
    UP_TO(kind, COUNTED) {
      uint8_t count = 0, rank = kind + 1;
      UP_TO(cell, CELLS) count += trace->threats[who][cell] == rank;
      counts[who * COUNTED + kind] = THREAT * count;
    }
  }
  trace->inputs[INPUTS - 1] = 1;
  float hidden[HIDDEN] = {0};
  UP_TO(i, INPUTS) UP_TO(h, HIDDEN) hidden[h] += trace->inputs[i] * weights.hidden[i][h];
  UP_TO(h, HIDDEN) odds += (h % 2 ? -1 : 1) * fmaxf(trace->hidden[h] = hidden[h], 0);
  /* The danger is an open three, or else a cell that makes two threes, or a four and a three. */
  const float *theirs = counts + COUNTED - 1; /* by rank */
  int danger = theirs[5] ? 2 : theirs[2] || theirs[4];
  trace->situation = danger * OUTLOOKS + (odds > -AHEAD) + (odds > AHEAD);
  return odds;
}

static float appeal_of(const Trace *trace, int cell) {
  const Appeal *it = weights.appeals + trace->situation;
  Planes sum = trace->sums[cell], shares = it->by_square * HELD(sum) * HELD(sum) + it->by_sum * sum;
  float appeal = it->by_threat[0][trace->threats[0][cell]] + it->by_threat[1][trace->threats[1][cell]];
#pragma GCC unroll 1 /* or it is not vectorised */
  UP_TO(p, PLANES) appeal += shares[p];
  return APPEAL * appeal;
}

/* ---- The search. A value is from -1 to 1, for the side to move. ---- */

typedef struct Node {
  struct Node *children;
  Position *position;
  int move, width, visits, ending;
  float prior, total;
} Node;
/* A visit adds one position, and those of any forced moves that follow. */
static Node nodes[LAST_VISITS * (WIDTH + CELLS)], *unused_node;
static Position positions[LAST_VISITS * CELLS / 2], *unused_position;

static float value_of(const Node *node) { return node->ending ? node->ending : node->total / node->visits; }

/* Gives a node its most appealing moves. Noise lets the games try what the network overlooks. */
static void offer(Node *node, float noise) {
  static Trace trace;
  int moves[CELLS], count = sensible_moves(node->position, moves);
  float appeals[CELLS], top = -99, total = 0;
  estimate(node->position, &trace);
  UP_TO(i, count) appeals[i] = SHARPNESS * appeal_of(&trace, moves[i]);
  if (noise) UP_TO(i, count) appeals[i] -= noise * logf(-logf(uniform()));
  Node *best = node->children = unused_node;
  UP_TO(i, count) top = fmaxf(top, appeals[i]);
  float least = count > WIDTH ? top - 4.5f : -99; /* the rest are not worth sorting */
  UP_TO(i, count) if (appeals[i] > least) {
    int rank = node->width < WIDTH ? node->width++ : WIDTH - 1;
    for (; rank && best[rank - 1].prior < appeals[i]; rank--) best[rank] = best[rank - 1];
    best[rank] = (Node){.move = moves[i], .prior = appeals[i]};
    if (node->width == WIDTH) least = best[WIDTH - 1].prior;
  }
  unused_node += node->width;
  UP_TO(i, node->width) total += best[i].prior = expf(best[i].prior - top);
  UP_TO(i, node->width) best[i].prior /= total;
}

/* The value without a search, unless there is just one move to follow. */
static float glance(Node *node) {
  static Trace trace;
  int moves[CELLS], count = sensible_moves(node->position, moves);
  if (node->position->count == CELLS) return 0;
  if (count <= 0) return node->ending = count == WON ? 1 : -1;
  if (count > 1) return tanhf(estimate(node->position, &trace) / 2);
  node->width = 1, *(node->children = unused_node++) = (Node){.move = moves[0], .prior = 1};
  return 0;
}

static float visit(Node *node, float noise) {
  float value = node->visits ? 0 : glance(node);
  if (node->visits && !node->width && node->position->count < CELLS) offer(node, noise);
  if (node->width) {
    Node *best = NULL;
    float top = -9, untried = node->visits ? value_of(node) : 0;
    float urge = (noise ? FIRST_CURIOSITY : CURIOSITY) * sqrtf(node->visits) * (1 - CONTENTMENT * untried);
    for (Node *it = node->children; it < node->children + node->width; it++) {
      float score = (it->visits ? -value_of(it) : untried) + urge * it->prior / (1 + it->visits);
      if (!it->ending && score > top) top = score, best = it;
      if (!it->visits) break;
    }
    if (!best->visits) {
      best->position = unused_position++, *best->position = *node->position;
      play(best->position, best->move);
    }
    value = -visit(best, 0);
    int lost = 0;
    if (best->ending) UP_TO(i, node->width) lost += node->children[i].ending > 0;
    node->ending = best->ending < 0 ? 1 : lost == node->width ? -1 : 0;
  }
  node->visits++, node->total += value;
  return value;
}

static Node searched(Position *position, int visits, float noise) {
  Node root = {.position = position};
  unused_node = nodes, unused_position = positions;
  do visit(&root, noise);
  while (root.visits < visits && !root.ending && root.width != 1);
  return root;
}

/* ---- Playing and learning ---- */

typedef struct { uint8_t marks[CELLS], moves[WIDTH]; float shares[WIDTH], value; } Lesson;
static Lesson lessons[REMEMBERED];
static int lesson_count;

/* A few random moves close together. Most openings are drawn again until they look even. */
static Position opening(void) {
  static Trace trace;
  for (float allowed = below(5) ? 0.5f : 9;; allowed += 0.02f) {
    Position position = empty_board;
    int span = SIDE > 9 ? 4 + below(5) : SIDE, margin = SIDE > 9 && below(3) ? 2 : 0;
    int free = SIDE - span - 2 * margin + 1, x = margin + below(free), y = margin + below(free);
    for (int moves = 1 + below(7); moves--;) {
      int row = y + below(span), cell = row * SIDE + x + below(span);
      if (!position.marks[cell]) play(&position, cell);
    }
    if (fabsf(estimate(&position, &trace)) < allowed) return position;
  }
}

static void play_game(int visits) {
  Position position = opening();
  Lesson *taught[CELLS] = {0};
  float values[CELLS], value = 0;
  bool strayed[CELLS] = {0};
  int start = position.count;
  while (position.count < CELLS && position.count < LONGEST_GAME) {
    Node root = searched(&position, visits, 0.4f);
    value = values[position.count] = value_of(&root);
    if (!root.width) break;
    Lesson lesson = {0};
    float total = 0, top = -1;
    int move = 0;
    UP_TO(i, root.width) {
      Node *it = root.children + i;
      float share = root.ending > 0 ? it->ending < 0 : it->ending > 0 && !root.ending ? 0 : it->visits;
      /* The mean of all visits is dragged down by the bad moves that were tried. */
      if (share > top && share && !root.ending) values[position.count] = -value_of(it);
      if (share > top) top = share, move = it->move;
      lesson.moves[i] = it->move, total += lesson.shares[i] = powf(share, 1.3f);
    }
    if (root.width > 1 && total) {
      UP_TO(i, WIDTH) lesson.shares[i] /= total;
      memcpy(lesson.marks, position.marks, CELLS);
      *(taught[position.count] = &lessons[lesson_count++ % REMEMBERED]) = lesson;
    }
    if (root.width == 1 && !root.ending) values[position.count] = 9; /* not searched */
    /* A search has to estimate what follows poor moves too. */
    if ((strayed[position.count] = root.width > 1 && !root.ending && !below(STRAY_EVERY)))
      move = root.children[below(root.width)].move;
    play(&position, move), value = -value;
  }
  if (position.count == CELLS) value = 0;
  for (int ply = position.count - 1; ply >= start; ply--) {
    if (fabsf(values[ply]) == 1 || strayed[ply]) value = values[ply];
    else value = values[ply] > 1 ? -value : (1 - HINDSIGHT) * values[ply] - HINDSIGHT * value;
    if (taught[ply]) taught[ply]->value = value;
  }
}

static float value_loss, move_loss;

static void add_slopes(const Lesson *lesson) {
  static Trace trace;
  Position position = empty_board;
  UP_TO(cell, CELLS) if (lesson->marks[cell]) place(&position, cell, lesson->marks[cell]);
  float error = tanhf(estimate(&position, &trace) / 2) - 0.995f * lesson->value;
  float by_input[INPUTS] = {0}, by_hidden[HIDDEN], by_appeal[CELLS] = {0}, total = 0;
  UP_TO(h, HIDDEN) by_hidden[h] = trace.hidden[h] > 0 ? h % 2 ? -error : error : 0;
  UP_TO(i, INPUTS) UP_TO(h, HIDDEN) {
    slopes.hidden[i][h] += by_hidden[h] * trace.inputs[i];
    by_input[i] += POOL * by_hidden[h] * weights.hidden[i][h];
  }
  int moves[CELLS], count = sensible_moves(&position, moves);
  float appeals[CELLS];
  UP_TO(cell, CELLS) appeals[cell] = appeal_of(&trace, cell);
  UP_TO(i, count) total += by_appeal[moves[i]] = expf(appeals[moves[i]]);
  UP_TO(i, count) by_appeal[moves[i]] /= total;
  UP_TO(i, WIDTH) if (lesson->shares[i]) {
    by_appeal[lesson->moves[i]] -= lesson->shares[i];
    move_loss += lesson->shares[i] * (logf(total) - appeals[lesson->moves[i]]);
  }
  value_loss += error * error;
  Planes by_plane;
  memcpy(&by_plane, by_input, sizeof by_plane);
  const Appeal *appeal = weights.appeals + trace.situation;
  Appeal *appeal_slopes = slopes.appeals + trace.situation;
  const uint16_t *rows = row_of[mover(&position)];
  UP_TO(cell, CELLS) if (!position.marks[cell]) {
    /* The Python keeps an appeal in one byte, so it is held within bounds. */
    float excess = appeals[cell] - clamp(appeals[cell], -4, 16);
    float slope = APPEAL * (0.2f * by_appeal[cell] + 0.01f * excess);
    Planes sum = trace.sums[cell], held = HELD(sum);
    appeal_slopes->by_square += is_squared * slope * held * held;
    appeal_slopes->by_sum += is_squared * slope * sum;
    UP_TO(who, 2) if (trace.threats[who][cell])
      appeal_slopes->by_threat[who][trace.threats[who][cell]] += slope;
    Planes by_square = WHERE(sum < 1, 2 * held * (by_plane + slope * appeal->by_square));
    Planes by_sum = is_squared * (by_square + slope * appeal->by_sum) + (1 - is_squared) * PLAIN * by_plane;
    UP_TO(way, 4) filter_slopes[way / 2][rows[position.patterns[cell][way]]] += by_sum;
  }
}

/* One step of Adam. */
static void learn(float rate, int recent) {
  static float means[WEIGHTS], squares[WEIGHTS];
  UP_TO(i, BATCH) add_slopes(&lessons[(lesson_count - 1 - below(recent)) % REMEMBERED]);
  UP_TO(slant, 2) UP_TO(row, ROWS) if (!is_blank[row]) UP_TO(f, FILTERS) {
    float slope = filter_slopes[slant][row][f] + filter_slopes[slant][opposite[row]][FILTERS + f];
    float now = FILTER_ONE * filters[slant][row][f];
    slope *= !((now <= LEAST) & (slope > 0)) & !((now >= MOST) & (slope < 0));
    slopes.own[slant][room[row]][f] += slope, slopes.other[slant][room[opposite[row]]][f] += slope;
    slopes.whole[row][f] += slope + 0.08f * weights.whole[row][f];
  }
  float *weight = (float *)&weights, *slope = (float *)&slopes;
  UP_TO(i, WEIGHTS) {
    means[i] += 0.1f * (slope[i] - means[i]), squares[i] += 0.005f * (slope[i] * slope[i] - squares[i]);
    weight[i] -= rate * means[i] / (sqrtf(squares[i]) + 0.1f), slope[i] = 0;
  }
  memset(filter_slopes, 0, sizeof filter_slopes);
  assemble_filters();
}

static void set_up(void) {
  read_patterns(), lay_out_board();
  UP_TO(p, PLANES) is_squared[p] = p % FILTERS < SQUARED;
  UP_TO(row, ROWS) UP_TO(f, FILTERS) {
    weights.own[0][row][f] = weights.own[1][row][f] = 0.04f * uniform() + 0.01f;
    weights.other[0][row][f] = weights.other[1][row][f] = 0.04f * uniform() + 0.01f;
  }
  UP_TO(i, DANGERS * OUTLOOKS) weights.appeals[i].by_square = weights.appeals[i].by_sum = 0.1f * is_squared;
  UP_TO(i, INPUTS) UP_TO(h, HIDDEN) weights.hidden[i][h] = 0.2f * uniform() - 0.1f;
  assemble_filters();
}

static void print_float(float weight) { fwrite(&weight, sizeof weight, 1, stdout); }

static void print_weights(void) {
  for (const Appeal *it = weights.appeals; it < weights.appeals + DANGERS * OUTLOOKS; it++) {
    UP_TO(p, PLANES) if (is_squared[p])
      print_float(APPEAL * it->by_sum[p]), print_float(APPEAL * it->by_square[p]);
    UP_TO(who, 2) UP_TO(rank, THREATS) print_float(APPEAL * it->by_threat[who][rank]);
  }
  UP_TO(i, INPUTS) UP_TO(h, HIDDEN) {
    float scale = i < PLANES ? POOL * (is_squared[i] ? 1 : PLAIN) : i < INPUTS - 1 ? THREAT : 1;
    print_float(scale * weights.hidden[i][h]);
  }
  UP_TO(row, ROWS) UP_TO(slant, 2) UP_TO(f, FILTERS) putchar(FILTER_ONE * filters[slant][row][f] - LEAST);
}

static void learn_round(int round) {
  float progress = (float)round / ROUNDS;
  int before = lesson_count;
  UP_TO(game, GAMES) play_game(FIRST_VISITS + (LAST_VISITS - FIRST_VISITS) * progress);
  int recent = fminf(REMEMBERED, lesson_count - 0.6f * before);
  value_loss = move_loss = 0;
  UP_TO(batch, BATCHES) learn(LEARNING_RATE * fminf(1, 1.5f * (1.02f - progress)), recent);
  fprintf(stderr, "round %d: %d positions, value %.4f, moves %.3f\n", round, lesson_count,
          value_loss / BATCHES / BATCH, move_loss / BATCHES / BATCH);
}

int main(void) {
  set_up();
  UP_TO(round, ROUNDS) learn_round(round);
  print_weights();
}
