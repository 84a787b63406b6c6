fangkuai_add_tests(moves
    TESTS FloodFillTest InstantPlayTest
    LINKS fangkuai_bot_support)
