/* Learns the weights of ultimate/evaluation.py from nothing, by self-play:
 *
 *   cc -O3 -march=native tools/ultimate_weights.c -lm -o weights
 *   ./weights > resources/ultimate_weights.json
 *
 * Each round plays a third more games than the last, and then fits the estimate of each position
 * to what the search found from there on. estimate() must agree with the Python. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_GAMES = 300, MOST_GAMES = 25000, SHARING_BELOW = 12000 }; /* in a round */
enum { NODES_PER_MOVE = 350, RANDOM_ONE_IN = 9, PASSES = 3 };
static const float LEARNING_RATE = 0.03f, HINDSIGHT = 0.75f, WIN = 1000;

enum { FULL = 511, PATTERNS = 19683, FREE = 10, REPLY_KINDS = 22, TABLE_SIZE = 4096 };
enum { CHANCE, ATTACK, DEFENCE, BONUS }; /* the columns of a board's row of weights */
enum { MINE, THEIRS, CONSTANT };         /* those of a reply's */
enum { FAMILIES = 3000, REPLIES = FAMILIES + 27 * 27, SCALES = REPLIES + REPLY_KINDS, ROWS = SCALES + 10 };
static float weights[ROWS][4], squared_slopes[ROWS][4];

#define EACH(i, bits) for (int rest = (bits), i; rest && (i = __builtin_ctz(rest), 1); rest &= rest - 1)
#define COUNT __builtin_popcount

static int below(int n) {
  static uint64_t seed = 88172645463325252u;
  seed ^= seed << 13, seed ^= seed >> 7, seed ^= seed << 17;
  return (seed >> 32) * n >> 32;
}

/* Small boards, seen by one side. A pattern has a base 3 digit a square: 1 mine, 2 theirs. */

typedef struct { short row, own_row, empty; bool won, closed, threat, winnable; } Board;
static const int LINES[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
static Board boards[PATTERNS];
static bool has_line[512];
static int digits[512], completes[512], marks_of_row[FAMILIES], board_rows;
static int lines_through[9], partners[9][4][2];

static int least_image(int marks) {
  int least = marks;
  for (int turn = 0; turn < 8; turn++) { /* the fourth is a reflection */
    int image = 0;
    EACH(i, marks) {
      int row = i % 9 / 3, column = i % 3;
      image |= 1 << (i / 9 * 9 + (turn == 3 ? row * 3 + 2 - column : column * 3 + 2 - row));
    }
    if ((marks = image) < least) least = marks;
  }
  return least;
}

/* Below 27: the squares that would win the board, up to two, and the lines that are not blocked. */
static int promise(int mine, int theirs) {
  int lines = 0, squares = COUNT(completes[mine] & ~mine & ~theirs);
  for (int i = 0; i < 8; i++) lines += !(LINES[i] & theirs);
  return (squares < 2 ? squares : 2) * 9 + lines;
}

static void add_board(int mine, int theirs) {
  int marks = mine | theirs << 9, least = least_image(marks);
  Board *board = &boards[digits[mine] + 2 * digits[theirs]];
  board->empty = FULL ^ mine ^ theirs;
  board->won = has_line[mine];
  board->closed = board->won || has_line[theirs] || !board->empty;
  board->threat = !board->closed && completes[mine] & board->empty;
  board->winnable = !board->closed && has_line[FULL ^ theirs];
  if (least < marks) board->own_row = boards[digits[least & FULL] + 2 * digits[least >> 9]].own_row;
  else marks_of_row[board->own_row = board_rows++] = board->closed ? -1 : marks;
  board->row = board->closed ? board->own_row : FAMILIES + promise(mine, theirs) * 27 + promise(theirs, mine);
  weights[board->row][CHANCE] = board->won ? 1 : board->threat ? 0.4f : board->winnable * 0.2f;
}

/* A rare pattern learns little, so until now it has shared a row with all of equal promise. */
static void stop_sharing(void) {
  for (Board *board = boards; board < boards + PATTERNS; board++) {
    memmove(weights[board->own_row], weights[board->row], sizeof *weights);
    board->row = board->own_row;
  }
}

static void set_up(void) {
  for (int bits = 0; bits <= FULL; bits++) {
    for (int i = 0; i < 8; i++) has_line[bits] |= (bits & LINES[i]) == LINES[i];
    EACH(i, bits) digits[bits] += lround(pow(3, i));
  }
  for (int bits = 0; bits <= FULL; bits++) EACH(i, FULL) completes[bits] |= has_line[bits | 1 << i] << i;
  for (int i = 0; i < 8; i++) EACH(board, LINES[i]) {
    int *pair = partners[board][lines_through[board]++];
    EACH(other, LINES[i] ^ 1 << board) *pair++ = other;
  }
  for (int theirs = 0; theirs <= FULL; theirs++)
    for (int mine = 0; mine <= FULL; mine++) if (!(mine & theirs)) add_board(mine, theirs);
  for (int row = REPLIES; row < SCALES; row++) weights[row][MINE] = weights[row][THEIRS] = 1;
  for (int row = SCALES; row < ROWS; row++) weights[row][0] = 5;
}

/* Positions and their estimates. */

typedef struct { short patterns[9], won, threats; float chances[9], prospects; } Side;
typedef struct { Side mover, waiter; short open, playable; } Position;

static float stake(const Side *side, int board) {
  float sum = 0;
  for (int i = 0; i < lines_through[board]; i++)
    sum += side->chances[partners[board][i][0]] * side->chances[partners[board][i][1]];
  return sum;
}

static void put(Side *side, int board, int pattern) {
  float chance = weights[boards[pattern].row][CHANCE];
  side->prospects += stake(side, board) * (chance - side->chances[board]);
  side->patterns[board] = pattern, side->chances[board] = chance;
  side->won |= boards[pattern].won << board;
  side->threats = (side->threats & ~(1 << board)) | boards[pattern].threat << board;
}

static void play(const Position *before, int move, Position *after) {
  int board = move / 9, square = move % 9, digit = digits[1 << square];
  after->mover = before->waiter, after->waiter = before->mover;
  put(&after->mover, board, before->waiter.patterns[board] + 2 * digit);
  put(&after->waiter, board, before->mover.patterns[board] + digit);
  after->open = before->open ^ boards[after->mover.patterns[board]].closed << board;
  after->playable = after->open >> square & 1 ? 1 << square : after->open;
}

static int legal_moves(const Position *p, int *moves) {
  int count = 0;
  EACH(board, p->playable) EACH(square, boards[p->mover.patterns[board]].empty) moves[count++] = board * 9 + square;
  return count;
}

static int winning_boards(const Side *side) { return completes[side->won] & side->threats; }
static bool is_decided(const Position *p) { return !p->open || winning_boards(&p->mover) & p->playable; }
static bool is_free(const Position *p) { return p->playable & (p->playable - 1); }
static Board target(const Position *p) { return boards[p->mover.patterns[__builtin_ctz(p->playable)]]; }

static int reply_row(const Position *p) {
  int deadly = winning_boards(&p->waiter);
  return REPLIES + (deadly ? FREE + 1 : 0) + (is_free(p) ? FREE : COUNT(target(p).empty & p->open & ~deadly));
}

/* The log-odds of the mover's expected points. */
static float estimate(const Position *p) {
  if (is_decided(p)) return p->open ? WIN : 0;
  const float *reply = weights[reply_row(p)], *board = weights[target(p).row];
  float lead = reply[MINE] * p->mover.prospects - reply[THEIRS] * p->waiter.prospects + reply[CONSTANT];
  int sent_to = __builtin_ctz(p->playable);
  if (!is_free(p))
    lead += board[ATTACK] * stake(&p->mover, sent_to) + board[DEFENCE] * stake(&p->waiter, sent_to) + board[BONUS];
  return lead * weights[SCALES + COUNT(p->open)][0];
}

/* A small copy of the game's search. */

static int nodes_left;
static uint8_t best_moves[TABLE_SIZE];

static float search(const Position *p, int depth, float alpha, float beta, int *choice) {
  Position children[81];
  float estimates[81], best = -2 * WIN;
  int moves[81], count = legal_moves(p, moves);
  if (!count) return 0;
  nodes_left--;
  for (int i = 0; i < count; i++) {
    play(p, moves[i], &children[i]);
    estimates[i] = -estimate(&children[i]);
    if (depth == 0 && estimates[i] > best && (best = estimates[i]) >= beta) break;
  }
  if (depth == 0) return best;
  uint32_t key = (uint32_t)(fabsf(p->mover.prospects + 3 * p->waiter.prospects) * 1e5f) + p->playable;
  uint8_t *known = &best_moves[key % TABLE_SIZE];
  for (int tried = 0, first = *known; tried < count && best < beta; tried++) {
    int next = -1;
    for (int i = 0; i < count; i++) {
      if (moves[i] >= 0 && (next < 0 || estimates[i] > estimates[next])) next = i;
      if (moves[i] + 1 == first && first) { next = i; break; }
    }
    float score = estimates[next] + 0.1f + 0.05f * depth;
    if (is_decided(&children[next])) score = estimates[next];
    else if (score > alpha || choice) score = -search(&children[next], depth - 1, -beta, -alpha, NULL);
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
static float think(const Position *p, int *choice) {
  float score = 0;
  nodes_left = NODES_PER_MOVE;
  memset(best_moves, 0, sizeof best_moves);
  for (int depth = 1; nodes_left > NODES_PER_MOVE / 2 && fabsf(score) < WIN; depth++)
    score = search(p, depth, -2 * WIN, 2 * WIN, choice);
  return score;
}

/* Learning. */

typedef struct { short patterns[2][9], open, playable; float points; } Sample;
static Sample samples[4 * MOST_GAMES * 81];
static int sample_count;

static float expected_points(float log_odds) { return (1 + tanhf(log_odds / 2)) / 2; }

static Position position_of(const Sample *sample) {
  Position p = {.open = sample->open, .playable = sample->playable};
  EACH(board, FULL) put(&p.mover, board, sample->patterns[0][board]), put(&p.waiter, board, sample->patterns[1][board]);
  return p;
}

static void play_game(void) {
  Sample *game = samples + sample_count;
  bool at_random[81];
  int plies = 0, move, moves[81];
  for (Position next, p = position_of(&(Sample){.open = FULL, .playable = FULL}); !is_decided(&p); p = next) {
    game[plies] = (Sample){.open = p.open, .playable = p.playable, .points = expected_points(think(&p, &move))};
    memcpy(game[plies].patterns[0], p.mover.patterns, sizeof p.mover.patterns);
    memcpy(game[plies].patterns[1], p.waiter.patterns, sizeof p.waiter.patterns);
    /* The search estimates bad moves too, so the games must have some. */
    if ((at_random[plies] = plies < 3 || !below(RANDOM_ONE_IN))) move = moves[below(legal_moves(&p, moves))];
    play(&p, move, &next);
    plies++;
  }
  for (int i = plies - 2; i >= 0; i--) /* what follows a random move says nothing of the position */
    if (!at_random[i]) game[i].points += HINDSIGHT * (1 - game[i + 1].points - game[i].points);
  sample_count += plies;
}

/* One step of AdaGrad. Rows that most positions share see many steps, so theirs are longer. */
static void nudge(int row, int column, float slope, float rate) {
  squared_slopes[row][column] += slope * slope;
  rate *= row >= SCALES ? 6 : row >= REPLIES ? 2 : 1;
  weights[row][column] -= rate * slope / sqrtf(squared_slopes[row][column] + 0.1f);
}

/* Logistic regression, through the products in estimate(). Returns the squared error. */
static float learn(const Sample *sample, float rate) {
  Position p = position_of(sample);
  int reply = reply_row(&p), scale = SCALES + COUNT(p.open), sent_to = __builtin_ctz(p.playable);
  float log_odds = estimate(&p), error = expected_points(log_odds) - sample->points;
  float slope = error * weights[scale][0];
  for (int theirs = 0; theirs < 2; theirs++) {
    const Side *side = theirs ? &p.waiter : &p.mover;
    float sign = theirs ? -1 : 1, effects[9];
    EACH(board, p.open) effects[board] = sign * weights[reply][MINE + theirs] * stake(side, board);
    if (!is_free(&p)) {
      for (int i = 0; i < 2 * lines_through[sent_to]; i++) {
        const int *pair = partners[sent_to][i / 2];
        if (p.open >> pair[i % 2] & 1)
          effects[pair[i % 2]] += weights[target(&p).row][ATTACK + theirs] * side->chances[pair[1 - i % 2]];
      }
      nudge(target(&p).row, ATTACK + theirs, slope * stake(side, sent_to), rate);
    }
    EACH(board, p.open) if (boards[side->patterns[board]].winnable)
      nudge(boards[side->patterns[board]].row, CHANCE, slope * effects[board], rate);
    nudge(reply, MINE + theirs, slope * sign * side->prospects, rate);
  }
  if (!is_free(&p)) nudge(target(&p).row, BONUS, slope, rate);
  nudge(reply, CONSTANT, slope, rate);
  nudge(scale, 0, error * log_odds / weights[scale][0], rate);
  return error * error;
}

/* Fits the games of about the last four rounds, and returns the mean squared error. */
static double fit(void) {
  int recent = sample_count / 3 * 2, steps = recent * PASSES;
  double errors = 0;
  memset(squared_slopes, 0, sizeof squared_slopes);
  for (int step = 0; step < steps; step++)
    errors += learn(&samples[sample_count - 1 - below(recent)], LEARNING_RATE * (1.02f - (float)step / steps));
  return errors / steps;
}

static void print_weights(void) {
  printf("{\"scales\": [");
  for (int row = SCALES; row < ROWS; row++) printf("%s%.3f", row > SCALES ? ", " : "", weights[row][0]);
  printf("],\n\"replies\": [");
  for (int row = REPLIES; row < SCALES; row++)
    printf("%s\n[%.3f, %.3f, %.3f]", row > REPLIES ? "," : "", weights[row][0], weights[row][1], weights[row][2]);
  printf("],\n\"boards\": {");
  for (int row = 0; row < board_rows; row++) {
    const float *w = weights[row];
    if (marks_of_row[row] >= 0)
      printf("%s\n\"%d\": [%.3f, %.3f, %.3f, %.3f]", row ? "," : "", marks_of_row[row], w[0], w[1], w[2], w[3]);
  }
  printf("}}\n");
}

int main(void) {
  set_up();
  for (int games = FIRST_GAMES; games <= MOST_GAMES; games += games / 3) {
    for (int game = 0; game < games; game++) play_game();
    if (games >= SHARING_BELOW) stop_sharing();
    fprintf(stderr, "%d positions, squared error %.5f\n", sample_count, fit());
  }
  print_weights();
}
