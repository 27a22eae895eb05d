from iso_runner import MoveTo, Retry, SetDifficulty, Sprint, World, load_level
from iso_runner.level.generate.arena import RANDOM
from iso_runner.storage.contest import Contest, one_of_the_players_levels
from iso_runner.storage.saves import latest_save
from iso_runner.storage.scores import Entry, enter_score, read_scores
from iso_runner.storage.store import Store
from iso_runner.world.modes.classic import Classic
from iso_runner.world.modes.maze import Maze
from iso_runner.world.modes.road import Road
from iso_runner.world.modes.survival import Survival
from tests.sketch import write_level


def play(contest, ticks, *commands):
    for tick in range(ticks):
        contest.step(*commands * (tick == 0))
    return contest.world.rules.score


def scores(contest):
    return [entry.score for entry in read_scores(Store(), contest.board)]


def test_a_table_keeps_the_best_ten_in_order():
    def enter(score, ticks=60):
        return enter_score(Store(), "Road", Entry(score=score, ticks=ticks, seed=1))

    assert [enter(5), enter(9), enter(5), enter(5, ticks=30)] == [1, 1, 3, 2]
    assert [enter(7) for _ in range(9)][-1] == 10
    assert enter(1) == 11
    assert [entry.score for entry in read_scores(Store(), "Road")] == [9] + [7] * 9


def test_each_endless_attempt_counts_once_even_if_it_is_given_up():
    contest = Contest(Store(), World.of_mode(Road(), 1))
    given_up = play(contest, 100)
    lost = play(contest, 2500, Retry())
    assert (contest.world.outcome, contest.place) == ("lost", 1)
    left = play(contest, 60, Retry())
    contest.close()
    assert scores(contest) == [lost, given_up, left]
    assert latest_save(Store()) is None


def test_a_maze_counts_only_when_it_is_won_and_each_size_has_its_table():
    contest = Contest(Store(), World.of_mode(Maze(width=5, height=3), 1))
    assert play(contest, 40, MoveTo((3, 1))) == 100
    won = play(contest, 90, Retry(), MoveTo((4, 1)))
    assert scores(contest) == [won]
    assert scores(Contest(Store(), World.of_mode(Maze(width=7, height=3), 1))) == []


def test_saving_an_arena_never_replaces_a_level(home):
    contest = Contest(Store(), World.of_mode(Classic(arena=RANDOM), 4))
    paths = [contest.save_level(), contest.save_level()]
    assert [path.name for path in paths] == ["arena-4.tmx", "arena-4-2.tmx"]
    assert (load_level(paths[1]).cost == contest.world.level.cost).all()


def test_the_next_game_is_recorded_beside_the_last(tmp_path):
    (tmp_path / "run-2.json").write_text("mine")
    contest = Contest(Store(), World.of_mode(Road(), 1), record=tmp_path / "run.json")
    assert contest.next_recording() == tmp_path / "run-3.json"


def test_one_of_my_levels_is_any_that_can_be_played(home):
    good = {write_level("@.......", home / "levels" / name) for name in ("a.tmx", "b.tmx")}
    write_level("@", home / "levels" / "tiny.tmx")
    (home / "levels" / "broken.tmx").write_text("<map")
    assert {one_of_the_players_levels(Survival(), seed) for seed in range(8)} == {path.resolve() for path in good}


def test_a_score_goes_to_the_table_of_the_easiest_difficulty_of_its_attempt():
    def boards(mode):
        game, seen = Contest(Store(), World.of_mode(mode, 1)), []
        for command in (SetDifficulty("hard"), SetDifficulty("easy"), SetDifficulty("normal"), Retry(), Sprint()):
            game.step(command)
            seen.append(game.board.partition(" (")[2])
        return seen

    assert boards(Survival(arena="random")) == ["hard)", "easy)", "easy)", "", ""]
    assert boards(Road()) == [""] * 5
