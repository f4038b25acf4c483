"""Random trees of moves, and all that a record must keep of one."""

from tictactoe_qt import Game
from tictactoe_qt.game.tree import Ending, How

ENDINGS = [
    Ending("draw", How.STATED),
    *(Ending(Game(first=it).first, how) for it in "XO" for how in How),
]


def random_tree(random, variant, texts):
    game = Game(variant, random.choice("XO"))
    if game.position.can_set_up and random.random() < 0.4:
        cells = random.sample(game.legal_moves(), random.randint(1, 2))
        game = Game(variant, game.first, {cell: random.choice("XO") for cell in cells})
    for _ in range(random.choice([0, 1, 2, 9, 30, 60])):
        if random.random() < 0.2:
            game.go(random.randint(0, game.ply))
        if not game.result_on_board:
            cells = [game.position.name_of(it) for it in game.position.moves()]
            game.explore(random.choice(cells[: random.choice([4, 40, 400])]))
    for text in texts:
        random.choice(nodes_of(game)).comment = text
    if not game.position.can_repeat:
        for node in nodes_of(game):
            if not node.position.result() and random.random() < (0.02 if node.children else 0.4):
                node.ending = random.choice(ENDINGS)
    game = game.along(())
    game.go(len(game.line))
    return game


def nodes_of(game):
    return [game.line[0], *(node for _, node in game.line[0].descendants())]


def everything_in(game):
    tree = [(it.move, it.comment, it.ending, len(it.children)) for it in nodes_of(game)]
    about = game.variant, game.first, game.start, game.title, sorted(game.headers)
    return about, game.moves, game.result, tree
