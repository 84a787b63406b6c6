foreach(name AttemptTest DailyTest ProverTest PuzzleTest RatingTest)
    fangkuai_add_test(${name} LINKS fangkuai_learn)
endforeach()
