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
#define ROUNDS 600
#endif

enum { GAMES = 150, BATCHES = 200, BATCH = 256, REMEMBERED = 1200000, LONGEST_GAME = 110 };
enum { FIRST_VISITS = 70, LAST_VISITS = 350, WIDTH = 16, LEAF_FOURS = 6, STRAY_EVERY = 14 };
static const float LEARNING_RATE = 2e-3f, HINDSIGHT = 0.75f, CURIOSITY = 1.2f, SHARPNESS = 0.75f;

enum { CELLS = SIDE * SIDE, REACH = LINE - 1, PATTERNS = 1 << 4 * REACH };
enum { HALVES = REACH == 4 ? 121 : 40, ROWS = HALVES * (HALVES + 1) / 2 };
/* Each side has so many filters. Two are squared in each cell, and the rest only add up. */
enum { FILTERS = 8, PLANES = 2 * FILTERS, HIDDEN = 32 };
enum { THREATS = 7, INPUTS = PLANES + 3 }; /* the planes, each side's threats, and 1 */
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
  int run = 1, fives = 0, best = 0;
  for (int way = -1; way < 2; way += 2)
    for (int n = 1; n <= REACH && at(pattern, way * n) == MINE; n++) run++;
  for (int step = -REACH; step <= REACH; step++)
    if (step && at(pattern, step) == EMPTY) {
      int next = shape_of[0][pattern | MINE << shift_of(step)];
      fives += next == FIVE;
      if (next > best) best = next;
    }
  if (run >= LINE) return FIVE;
  if (fives) return fives > 1 ? OPEN_FOUR : FOUR;
  return best == OPEN_FOUR ? OPEN_THREE : best == FOUR ? THREE : 0;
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

typedef struct { uint16_t patterns[CELLS][4]; uint8_t marks[CELLS]; int count; } Position;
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
    if (other >= 0) position->patterns[other][way] |= mark << shift_of(-step);
  }
}

static int mover(const Position *position) { return position->count % 2; }
static void play(Position *position, int cell) { place(position, cell, MINE + mover(position)); }

static int threat(const Position *position, int side, int cell) {
  if (cell < 0 || position->marks[cell]) return 0;
  const uint16_t *shapes = shape_of[side], *it = position->patterns[cell];
  return shapes[it[0]] + shapes[it[1]] + shapes[it[2]] + shapes[it[3]];
}

/* The threat as lines/shapes.py ranks it. */
static int rank_of(int made) {
  int threes = made % FOUR / OPEN_THREE;
  if (made >= OPEN_FOUR) return 5 + (made >= FIVE);
  return made >= FOUR ? 3 + (threes > 0) : threes < 2 ? threes : 2;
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
  int mine[CELLS], theirs[CELLS], dangers[CELLS], danger_count = 0, count = 0;
  int side = mover(position), my_best = 0, their_best = 0;
  UP_TO(cell, CELLS) {
    mine[cell] = threat(position, side, cell), theirs[cell] = threat(position, !side, cell);
    if (mine[cell] > my_best) my_best = mine[cell];
    if (theirs[cell] > their_best) their_best = theirs[cell], moves[0] = cell;
    if (theirs[cell] >= OPEN_FOUR) dangers[danger_count++] = cell;
  }
  if (my_best >= FIVE) return WON;
  if (their_best >= FIVE) return 1;
  UP_TO(cell, CELLS) {
    if (mine[cell] > FOUR && starts_chain(position, cell, LEAF_FOURS)) return WON;
    if (mine[cell] % FOUR >= 2 * OPEN_THREE && their_best < FOUR) return WON;
    bool is_safe = !position->marks[cell];
    UP_TO(i, danger_count) is_safe &= theirs[cell] >= FOUR && in_line(cell, dangers[i]);
    if (is_safe || mine[cell] >= FOUR) moves[count++] = cell;
  }
  return count;
}

/* ---- The network ---- */

/* A row of filters is learnt in three parts, so that a rare pattern learns from those like it. */
typedef struct {
  float own[2][ROWS][FILTERS], other[2][ROWS][FILTERS], whole[ROWS][FILTERS];
  float by_sum[PLANES], by_square[PLANES], by_threat[2][THREATS], hidden[INPUTS][HIDDEN];
} Weights;
enum { WEIGHTS = sizeof(Weights) / sizeof(float) };
static Weights weights, slopes;
/* Straight and diagonal: the mover's filters, and then the other side's. */
static float filters[2][ROWS][PLANES], filter_slopes[2][ROWS][PLANES];
/* These scales only help the learning. The file has them multiplied in. */
static const float POOL = 0.1f, APPEAL = 8, PLAIN = 0.5f, THREAT = 0.05f;
static const float IS_SQUARED[PLANES] = {1, 1, [FILTERS] = 1, 1};

static void assemble_filters(void) {
  UP_TO(slant, 2) UP_TO(row, ROWS) if (!is_blank[row]) UP_TO(f, FILTERS) {
    float parts = weights.own[slant][room[row]][f] + weights.other[slant][room[opposite[row]]][f];
    float sum = FILTER_ONE * (parts + weights.whole[row][f]);
    filters[slant][row][f] = filters[slant][opposite[row]][FILTERS + f] =
        rintf(clamp(sum, LEAST, MOST)) / FILTER_ONE;
  }
}

typedef struct {
  float sums[CELLS][PLANES], appeal[CELLS], inputs[INPUTS], hidden[HIDDEN];
  uint8_t threats[CELLS][2];
} Trace;

/* The mover's log-odds. The trace gets each cell's appeal, and what learning needs. */
static float estimate(const Position *position, Trace *trace) {
  int side = mover(position), threats[2] = {0};
  const uint16_t *rows = row_of[side];
  float pooled[PLANES] = {0}, odds = 0;
  UP_TO(cell, CELLS) {
    if (position->marks[cell]) continue;
    const uint16_t *it = position->patterns[cell];
    const float *a = filters[0][rows[it[0]]], *b = filters[0][rows[it[1]]];
    const float *c = filters[1][rows[it[2]]], *d = filters[1][rows[it[3]]];
    float appeal = 0;
#pragma GCC unroll 1 /* or it is not vectorised */
    UP_TO(p, PLANES) {
      float sum = trace->sums[cell][p] = a[p] + b[p] + c[p] + d[p], held = clamp(sum, 0, 1);
      pooled[p] += IS_SQUARED[p] * held * held + (1 - IS_SQUARED[p]) * PLAIN * sum;
      appeal += weights.by_square[p] * held * held + weights.by_sum[p] * sum;
    }
    UP_TO(who, 2) {
      int rank = trace->threats[cell][who] = rank_of(threat(position, side ^ who, cell));
      threats[who] += rank, appeal += weights.by_threat[who][rank];
    }
    trace->appeal[cell] = APPEAL * appeal;
  }
  UP_TO(i, INPUTS)
    trace->inputs[i] = i < PLANES ? POOL * pooled[i] : i < PLANES + 2 ? THREAT * threats[i - PLANES] : 1;
  UP_TO(h, HIDDEN) trace->hidden[h] = 0;
  UP_TO(i, INPUTS) UP_TO(h, HIDDEN) trace->hidden[h] += trace->inputs[i] * weights.hidden[i][h];
  UP_TO(h, HIDDEN) odds += (h % 2 ? -1 : 1) * fmaxf(trace->hidden[h], 0);
  return odds;
}

/* ---- The search. A value is from -1 to 1, for the side to move. ---- */

typedef struct Node {
  struct Node *children;
  int move, width, visits, ending;
  float prior, total;
} Node;
static Node nodes[LAST_VISITS * (WIDTH + CELLS)], *unused_node;

static float value_of(const Node *node) { return node->ending ? node->ending : node->total / node->visits; }

/* Gives a node its most appealing moves. Noise lets the games try what the network overlooks. */
static float expand(Node *node, const Position *position, float noise) {
  static Trace trace;
  int moves[CELLS], count = sensible_moves(position, moves);
  if (position->count == CELLS) return 0;
  if (count <= 0) return node->ending = count == WON ? 1 : -1;
  float value = count > 1 ? tanhf(estimate(position, &trace) / 2) : 0, total = 0;
  Node *best = node->children = unused_node;
  UP_TO(i, count) {
    float appeal = count > 1 ? SHARPNESS * trace.appeal[moves[i]] : 0;
    if (noise) appeal -= noise * logf(-logf(uniform()));
    if (node->width == WIDTH && appeal <= best[WIDTH - 1].prior) continue;
    int rank = node->width < WIDTH ? node->width++ : WIDTH - 1;
    for (; rank && best[rank - 1].prior < appeal; rank--) best[rank] = best[rank - 1];
    best[rank] = (Node){.move = moves[i], .prior = appeal};
  }
  unused_node += node->width;
  float top = best->prior;
  UP_TO(i, node->width) total += best[i].prior = expf(best[i].prior - top);
  UP_TO(i, node->width) best[i].prior /= total;
  return value;
}

static float visit(Node *node, Position *position, float noise) {
  float value = node->visits ? 0 : expand(node, position, noise);
  if (node->width && (node->visits || node->width == 1)) {
    Node *best = NULL;
    float top = -9, urge = CURIOSITY * sqrtf(node->visits), untried = node->visits ? value_of(node) : 0;
    for (Node *it = node->children; it < node->children + node->width; it++) {
      float score = (it->visits ? -value_of(it) : untried) + urge * it->prior / (1 + it->visits);
      if (!it->ending && score > top) top = score, best = it;
    }
    play(position, best->move);
    value = -visit(best, position, 0);
    int lost = 0;
    UP_TO(i, node->width) lost += node->children[i].ending > 0;
    node->ending = best->ending < 0 ? 1 : lost == node->width ? -1 : 0;
  }
  node->visits++, node->total += value;
  return value;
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
    Node root = {0};
    unused_node = nodes;
    do {
      Position copy = position;
      visit(&root, &copy, 0.4f);
    } while (root.visits < visits && !root.ending && root.width > 1);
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
  UP_TO(i, count) total += by_appeal[moves[i]] = expf(trace.appeal[moves[i]]);
  UP_TO(i, count) by_appeal[moves[i]] /= total;
  UP_TO(i, WIDTH) if (lesson->shares[i]) {
    by_appeal[lesson->moves[i]] -= lesson->shares[i];
    move_loss += lesson->shares[i] * (logf(total) - trace.appeal[lesson->moves[i]]);
  }
  value_loss += error * error;
  const uint16_t *rows = row_of[mover(&position)];
  UP_TO(cell, CELLS) if (!position.marks[cell]) {
    /* The Python keeps an appeal in one byte, so it is held within bounds. */
    float excess = trace.appeal[cell] - clamp(trace.appeal[cell], -4, 16);
    float slope = APPEAL * (0.2f * by_appeal[cell] + 0.01f * excess), by_sum[PLANES];
#pragma GCC unroll 1
    UP_TO(p, PLANES) {
      float sum = trace.sums[cell][p], held = clamp(sum, 0, 1), squared = IS_SQUARED[p];
      slopes.by_square[p] += squared * slope * held * held, slopes.by_sum[p] += squared * slope * sum;
      float by_square = (sum < 1) * 2 * held * (by_input[p] + slope * weights.by_square[p]);
      by_sum[p] = squared * (by_square + slope * weights.by_sum[p]) + (1 - squared) * PLAIN * by_input[p];
    }
    UP_TO(who, 2) if (trace.threats[cell][who]) slopes.by_threat[who][trace.threats[cell][who]] += slope;
    UP_TO(way, 4) {
      float *row = filter_slopes[way / 2][rows[position.patterns[cell][way]]];
      UP_TO(p, PLANES) row[p] += by_sum[p];
    }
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
  UP_TO(row, ROWS) UP_TO(f, FILTERS) {
    weights.own[0][row][f] = weights.own[1][row][f] = 0.04f * uniform() + 0.01f;
    weights.other[0][row][f] = weights.other[1][row][f] = 0.04f * uniform() + 0.01f;
  }
  UP_TO(p, PLANES) weights.by_square[p] = weights.by_sum[p] = 0.1f * IS_SQUARED[p];
  UP_TO(i, INPUTS) UP_TO(h, HIDDEN) weights.hidden[i][h] = 0.2f * uniform() - 0.1f;
  assemble_filters();
}

static void print_float(float weight) { fwrite(&weight, sizeof weight, 1, stdout); }

static void print_weights(void) {
  UP_TO(p, PLANES) if (IS_SQUARED[p])
    print_float(APPEAL * weights.by_sum[p]), print_float(APPEAL * weights.by_square[p]);
  UP_TO(who, 2) UP_TO(rank, THREATS) print_float(APPEAL * weights.by_threat[who][rank]);
  UP_TO(i, INPUTS) UP_TO(h, HIDDEN) {
    float scale = i < PLANES ? POOL * (IS_SQUARED[i] ? 1 : PLAIN) : i < PLANES + 2 ? THREAT : 1;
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
