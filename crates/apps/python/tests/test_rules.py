"""Positions and games."""

import copy
import pickle

import numpy as np
import pytest

from montano import PASS, Game, Position
from support import WHITE_MUST_PASS, WIPE_OUT

START = "-" * 27 + "OX------XO" + "-" * 27 + " X"


def test_a_position_describes_itself():
    position = Position("f5d6c3")
    assert (position.to_move, position.discs, position.empties) == ("white", (5, 2), 57)
    assert position.legal_moves() == ["d3", "f3", "f4", "g5"]
    assert position.legal_actions() == [19, 21, 29, 38]
    assert position.play("D3") == position.play(np.int8(19)) == Position("f5d6c3d3") != position
    assert (position.is_over, position.result) == (False, None)
    assert (Position(WIPE_OUT).result, Position(WIPE_OUT).legal_moves()) == (64, [])
    assert Position(WHITE_MUST_PASS).legal_actions() == [PASS]


@pytest.mark.parametrize("text", ["", START, f"\ufeff{START.lower()}; F5:+0;\r\n", "\n"])
def test_the_start_in_any_form(text):
    assert str(Position(text)) == START


def test_a_transcript_as_people_type_it():
    assert {Position(" F5 D6\nC3\r\n"), Position("f5d6c3")} == {Position("f5d6c3")}


def test_planes_are_the_movers_then_the_opponents_by_row_and_column():
    position = Position("f5")
    board = position.to_array()
    assert np.argwhere(board[0]).tolist() == [[3, 3]]
    assert np.argwhere(board[1]).tolist() == [[3, 4], [4, 3], [4, 4], [4, 5]]
    for form in [board, board.tolist(), np.asfortranarray(board, ">u2")]:
        assert Position.from_array(form, "white") == position


def test_a_game_implies_passes_and_takes_moves_back():
    game = Game(WHITE_MUST_PASS)
    square = game.position.play("pass").legal_moves()[0]
    game.play(square)
    assert (game.moves[-2:], game.transcript) == (["pass", square], WHITE_MUST_PASS + square)
    assert game.positions()[-3] == Position(WHITE_MUST_PASS)
    assert (game.undo(), game.undo(), Game().undo()) == (square, "pass", None)
    assert game == Game(WHITE_MUST_PASS)


def test_classic_rules():
    position = Position(rules="classic")
    assert (position.to_move, position.legal_moves()) == ("white", ["d4", "e4", "d5", "e5"])
    assert len(Position("d4e4d5e5", "classic-free-placement").legal_moves()) == 12
    assert copy.deepcopy(position) == position


def test_pickles():
    from_board = Game(str(Position("f5")))
    from_board.play("d6")
    for thing in [Position("f5"), Game(WHITE_MUST_PASS), Game("d4e4", "classic"), from_board]:
        assert pickle.loads(pickle.dumps(thing)) == thing


@pytest.mark.parametrize(
    ("text", "rules", "message"),
    [
        ("f5d6a1", "othello", "move 3: a1 is illegal: Black can play c3"),
        ("f5z9", "othello", 'move 2: "z9" is not a square'),
        (START[1:], "othello", "found 64 symbols"),
        ("?" + START[1:], "othello", r"'\?' is not a disc"),
        (START, "classic", "as a transcript"),
        ("", "chess", 'rules is "chess": expected "othello" or'),
    ],
)
def test_bad_text(text, rules, message):
    with pytest.raises(ValueError, match=message):
        Position(text, rules)


@pytest.mark.parametrize(
    ("move", "error", "message"),
    [
        ("a1", ValueError, "a1 is illegal: White can play f4 d6 f6"),
        (PASS, ValueError, "pass is illegal"),
        (-1, ValueError, "the action is -1"),
        (10**30, ValueError, "expected 0 to 64"),
        (29.0, TypeError, "not 29.0"),
        (True, TypeError, "not True"),
        (np.array([29, 43]), TypeError, "not array"),
    ],
)
def test_a_bad_move_changes_nothing(move, error, message):
    game = Game("f5")
    with pytest.raises(error, match=message):
        game.play(move)
    assert game == Game("f5")
