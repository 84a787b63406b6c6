fangkuai_add_tests(learn
    TESTS AttemptTest DailyTest ProverTest PuzzleTest RatingTest
    LINKS fangkuai_learn)
