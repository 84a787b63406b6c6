fangkuai_add_tests(exercises
    TESTS AttemptTest DailyTest ProverTest PuzzleTest RatingTest TacticTest
    LINKS fangkuai_bot_support fangkuai_exercises)
